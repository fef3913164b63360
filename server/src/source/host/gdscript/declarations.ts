import { inAnyScript } from '../../any-script';
import { attributesOf } from '../lowering/attributes';
import { lazyClass, variable } from '../lowering/declarations';
import { name, namedType } from '../lowering/expressions';
import { lazyFunction } from '../lowering/functions';
import { indentedSpan, spanWith } from '../lowering/indentation';
import { optional, statements } from '../lowering/lower';
import { nameAt } from '../lowering/opaque';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier, ParameterNode, TypeNode } from '../tree';

const isMember = (node: Syntax) => node.parent?.type !== 'body';

export function variableDeclaration(node: Syntax): HostStatement {
  const title = node.need('name');
  const modifiers: Modifier[] = isMember(node) ? ['public'] : [];
  if (node.type === 'const_statement') modifiers.push('constant');
  if (node.field('static')) modifiers.push('static');
  if (node.field('setget')) modifiers.push('indirect');
  if (isMember(node) && isExported(node)) modifiers.push('serialized');
  const value = node.field('value');
  const span = node.field('setget') ? { start: node.span.start, end: (value ?? title).span.end } : node.span;
  return variable({ span, pattern: name(title), type: type(node.field('type')), modifiers }, value);
}

function isExported(node: Syntax): boolean {
  const annotations = [...attributesOf(node), ...node.childrenOf('annotations')];
  return (
    node.type.startsWith('export') ||
    annotations.some((each) => /@export(?!_(?:group|subgroup|category))/.test(each.code))
  );
}

/** A setter's or getter's own code may write other members. */
export function withAccessors(node: Syntax): HostStatement[] {
  const accessors = node.field('setget')?.children.filter((each) => each.field('body')) ?? [];
  const title = node.need('name');
  return [
    variableDeclaration(node),
    ...accessors.map((accessor) => {
      const role = accessor.type === 'set_body' ? 'setter' : 'getter';
      const list = accessor.child('parameters');
      const body = accessor.need('body');
      return lazyFunction(accessor, {
        name: nameAt(title.span, `@${title.text}_${role}`),
        body,
        bodySpan: indentedSpan(accessor, body),
        parameterList: list,
        signature: () => ({ parameters: list ? parameters(list) : [], modifiers: ['public', 'indirect'] }),
      });
    }),
  ];
}

export function functionDeclaration(node: Syntax): HostStatement {
  const title = node.field('name') ?? required(node.after('func'));
  const parameterList = node.need('parameters');
  const body = node.field('body');
  return lazyFunction(node, {
    name: name(title),
    body,
    bodySpan: body && indentedSpan(node, body),
    parameterList,
    signature: () => ({
      parameters: parameters(parameterList),
      modifiers: node.child('static_keyword') ? ['public', 'static'] : ['public'],
      role: title.text === '_init' ? 'constructor' : undefined,
      result: type(node.field('return_type')),
    }),
  });
}

export function innerClass(node: Syntax): HostStatement {
  const body = node.need('body');
  const base = node.field('extends') ?? body.child('extends_statement');
  const span = spanWith(node, { span: indentedSpan(node, body) });
  const head = {
    span,
    name: name(node.need('name')),
    form: 'class',
    bases: base ? [namedType(base.first)] : [],
    modifiers: ['public'],
  } as const;
  return lazyClass(head, () => statements(body));
}

export function enumeration(node: Syntax): HostStatement {
  const { span } = node;
  const title = node.field('name');
  const members = node
    .need('body')
    .children.map((each) => ({ name: name(each.need('left')), initialiser: optional(each.field('right')) }));
  return {
    kind: 'enum',
    span,
    name: nameAt(title?.span ?? span, title?.text ?? ''),
    scoped: title !== undefined,
    members,
    modifiers: ['public'],
  };
}

export function parameters(list: Syntax): ParameterNode[] {
  return list.children.map((node) => {
    if (node.type === 'variadic_parameter') throw new NotUnderstood();
    const pattern = name(node.type === 'identifier' ? node : node.first);
    return { span: node.span, pattern, type: type(node.field('type')), initialiser: optional(node.field('value')) };
  });
}

export function type(node: Syntax | undefined): TypeNode | undefined {
  if (!node || node.text === 'Variant') return undefined;
  if (node.type === 'inferred_type') return { span: node.span, path: '' };
  const item = inAnyScript(/^Array\[(\w+)\]$/).exec(node.code)?.[1];
  return item ? { span: node.span, path: item, lengths: [undefined] } : namedType(node);
}
