import { joinSpans } from '../../../language/span';
import { conditionality } from '../lowering/directives';
import { name } from '../lowering/expressions';
import { type FunctionParts, type Signature } from '../lowering/functions';
import { optional, statements } from '../lowering/lower';
import { modifiersFrom, spelledModifiers } from '../lowering/modifiers';
import { hiding, nameAt, identifiersIn } from '../lowering/opaque';
import { isBroken } from '../lowering/recovery';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { Modifier, ParameterNode } from '../tree';
import { enclosingClass, publicity, typeParametersOf } from './context';
import { memberInitialisers } from './member-initialisers';
import {
  type Declarator,
  declaredType,
  ownerPath,
  qualifiedParts,
  readDeclarator,
  specifiers,
  valueParametersOf,
  withoutTemplateArguments,
} from './types';

const BEFORE_NAME = spelledModifiers({ static: 'static', virtual: 'virtual' });
const AFTER_PARAMETERS = spelledModifiers({ constant: 'const', virtual: 'override' });

/** A definition or a prototype. */
export function functionParts(node: Syntax, declarator: Declarator): FunctionParts {
  const parts = qualifiedParts(required(declarator.name));
  const last = parts[parts.length - 1];
  const call = declarator.call ?? (last.type === 'operator_cast' ? last.need('declarator') : undefined);
  const spelled =
    last.type === 'operator_cast' ? `operator ${last.need('type').code}` : withoutTemplateArguments(last).code;
  const owner = ownerPath(parts);
  const body = node.field('body');
  const hasInitialisers = body && call && node.source.parsed.text.slice(call.end, body.start).includes(':');
  const initialisers = hasInitialisers ? node.child('field_initializer_list') : undefined;
  return {
    name: nameAt(last.span, spelled),
    owner,
    body,
    bodySpan: body && joinSpans((initialisers ?? body).span, body.span),
    parameterList: call,
    signature: () =>
      signature(
        node,
        declarator,
        required(call),
        owner?.split('.').at(-1) ?? enclosingClass(node)?.field('name')?.text,
      ),
    lowerBody(block) {
      if (block.type !== 'compound_statement') throw new NotUnderstood();
      return [
        ...hiding((initialisers ?? block).span, valueParametersOf(node)),
        ...memberInitialisers(initialisers, required(call)),
        ...statements(block),
      ];
    },
  };
}

function signature(node: Syntax, declarator: Declarator, call: Syntax, className: string | undefined): Signature {
  const last = required(qualifiedParts(required(declarator.name)).at(-1));
  const after = specifiers(call);
  const modifiers: Modifier[] = [
    ...modifiersFrom(specifiers(node), BEFORE_NAME),
    ...modifiersFrom(after, AFTER_PARAMETERS),
    ...publicity(node),
    ...conditionality(node),
  ].filter((modifier) => modifier !== 'virtual' || !after.includes('final'));
  const isConstructor = !node.field('type') && last.text === className;
  const hasResult = node.field('type') !== undefined;
  const isMacro = !hasResult && !isConstructor && last.type !== 'destructor_name';
  const brokenHead = node.all.some((part) => part.type !== 'compound_statement' && isBroken(part));
  if (
    isMacro ||
    brokenHead ||
    last.type === 'template_function' ||
    node.mentions('co_', /\bco_(?:await|yield|return)\b/)
  ) {
    modifiers.push('indirect');
  }
  if (node.has('default_method_clause')) modifiers.push('defaulted');
  const trailing = call.child('trailing_return_type');
  return {
    parameters: parameters(call.need('parameters')),
    modifiers,
    role: isConstructor ? 'constructor' : undefined,
    typeParameters: typeParametersOf(node),
    result: trailing ? declaredType(trailing.first) : hasResult ? declaredType(node, declarator.layers) : undefined,
  };
}

export function parameters(list: Syntax): ParameterNode[] {
  if (isBroken(list)) throw new NotUnderstood();
  const written = list.all.filter(({ named, type, text }) => (named ? text !== 'void' : type === '...'));
  return written.map((node) => {
    const { span } = node;
    if (node.type === '...' || node.type === 'variadic_parameter_declaration') {
      return {
        span,
        pattern: { kind: 'unknown', span, names: identifiersIn(node.field('declarator') ?? node) },
        passing: 'rest',
      };
    }
    const declarator = readDeclarator(node.field('declarator'));
    const words = specifiers(node);
    const both = words.includes('inout') || (words.includes('in') && words.includes('out'));
    const type = declarator.call ? { span, path: '?' } : declaredType(node, declarator.layers);
    const decays = type.lengths && ['c', 'cpp'].includes(node.source.language);
    return {
      span,
      pattern: declarator.name ? name(declarator.name) : { kind: 'unknown', span, names: [] },
      // An array parameter of C is the caller's own array.
      type: decays ? { span: type.span, path: '?', indirection: 'pointer', readOnly: type.readOnly } : type,
      initialiser: optional(node.field('default_value')),
      passing: both ? 'ref' : words.includes('out') ? 'out' : undefined,
    };
  });
}
