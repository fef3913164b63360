import { name } from '../lowering/expressions';
import { type FunctionParts, initialising, lazyFunction, returning, type Signature } from '../lowering/functions';
import { evaluated, expression, optional, statements } from '../lowering/lower';
import { nameAt } from '../lowering/opaque';
import { startOf } from '../lowering/synthetic';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { FunctionDeclaration, HostStatement, ParameterNode } from '../tree';
import { modifiersOf, modifierWords } from './modifiers';
import { identifier, type } from './types';

export function typeParametersOf(node: Syntax): string[] | undefined {
  return node.child('type_parameter_list')?.children.map((parameter) => parameter.need('name').text);
}

/** A method, local function, operator or constructor. */
export function method(node: Syntax): FunctionDeclaration {
  return lazyFunction(node, methodParts(node));
}

function methodParts(node: Syntax): FunctionParts {
  const symbol = node.field('operator');
  const title = symbol ?? node.field('name') ?? node.need('type');
  const converts = node.type === 'conversion_operator_declaration';
  const spelled = symbol ? `operator${symbol.text}` : converts ? `operator ${title.text}` : title.text;
  const parameterList = node.need('parameters');
  const result = () => node.field('returns') ?? node.field('type');
  return {
    name: nameAt(title.span, node.type === 'destructor_declaration' ? `~${spelled}` : spelled),
    body: node.field('body'),
    parameterList,
    signature(): Signature {
      const returned = result();
      const isIndirect =
        node.mentions('yield', /\byield (?:return|break)\b/) ||
        node.mentions('Conditional', /\[(?:System\.Diagnostics\.)?Conditional\b/) ||
        node.child('explicit_interface_specifier');
      return {
        parameters: parameters(parameterList),
        modifiers: modifiersOf(node).concat(
          isIndirect ? ['indirect'] : [],
          /^\(\s*(?:ref\s+|in\s+)?this\b/.test(parameterList.code) ? ['extension'] : [],
        ),
        role: node.type === 'constructor_declaration' ? 'constructor' : undefined,
        typeParameters: typeParametersOf(node),
        result: returned && type(returned),
      };
    },
    lowerBody(body) {
      const chained = node.child('constructor_initializer');
      const before = chained ? [chainedConstructor(chained, spelled)] : [];
      return [...before, ...bodyStatements(body, (result()?.text ?? 'void') !== 'void')];
    },
  };
}

function chainedConstructor(node: Syntax, className: string): HostStatement {
  const args = node.last.children;
  if (args.some(({ all }) => all.length !== 1)) throw new NotUnderstood();
  const values = args.map(({ all }) => expression(all[0]));
  return evaluated(initialising(node.span, node.has('base') ? 'super' : className, values));
}

/** Only its getter, as `operator[]`. */
export function indexer(node: Syntax): FunctionDeclaration {
  const getter = node.field('accessors')?.children.find((each) => each.field('name')?.text === 'get');
  const parameterList = node.need('parameters');
  return lazyFunction(node, {
    name: nameAt(parameterList.span, 'operator[]'),
    body: getter ? getter.field('body') : node.field('value'),
    parameterList,
    signature: () => ({
      parameters: parameters(parameterList),
      modifiers: modifiersOf(node),
      result: type(node.need('type')),
    }),
    lowerBody: (body) => bodyStatements(body, true),
  });
}

/** One accessor of a property, or the `=> …` that stands for its getter. */
export function accessor(property: Syntax, node: Syntax, body: Syntax | undefined): FunctionDeclaration {
  const gets = node === property || node.need('name').text === 'get';
  const valueType = property.need('type');
  const { span } = node;
  return lazyFunction(node, {
    name: name(property.need('name')),
    body,
    signature: () => ({
      role: gets ? 'getter' : 'setter',
      parameters: gets ? [] : [{ span, pattern: nameAt(startOf(span), 'value'), type: type(valueType) }],
      modifiers: node.mentions('yield', /\byield /) ? [...modifiersOf(property), 'indirect'] : modifiersOf(property),
      result: gets ? type(valueType) : undefined,
    }),
    lowerBody: (inside) => bodyStatements(inside, gets),
  });
}

function bodyStatements(body: Syntax, returns: boolean): HostStatement[] {
  if (body.type === 'block') return statements(body);
  const value = body.all[body.all.length - 1];
  return [returns ? returning(value) : evaluated(expression(value))];
}

export function parameters(list: Syntax): ParameterNode[] {
  if (list.type === 'implicit_parameter') return [{ span: list.span, pattern: name(list) }];
  if (list.hasError) throw new NotUnderstood();
  const listed = list.childrenOf('parameter').map((node): ParameterNode => {
    const words = modifierWords(node);
    const declared = node.field('type');
    const lowered = declared && type(declared);
    return {
      span: node.span,
      pattern: identifier(node.need('name')),
      type: lowered && words.includes('in') ? { ...lowered, indirection: 'reference', readOnly: true } : lowered,
      initialiser: optional(node.after('=')),
      passing: words.includes('out') ? 'out' : words.includes('ref') ? 'ref' : undefined,
    };
  });
  const rest = list.field('name');
  const restType = list.field('type');
  return rest
    ? [...listed, { span: rest.span, pattern: name(rest), type: restType && type(restType), passing: 'rest' }]
    : listed;
}
