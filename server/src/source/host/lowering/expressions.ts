import { joinSpans } from '../../../language/span';
import type { NameNode } from '../../../language/syntax';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostArgument, HostExpression, OpaqueNode, TypeNode } from '../tree';
import { expression, withinNesting } from './lower';
import { inert, nameAt, unknownResult } from './opaque';
import { operatorAt, type Piece, postfixTarget } from './operators';
import { binary, endOf } from './synthetic';

// The expressions that most grammars build alike.

export function name(node: Syntax): NameNode {
  return nameAt(node.span, node.text);
}

export function renamed(as: string): (node: Syntax) => NameNode {
  return ({ span }) => nameAt(span, as);
}

export function boolean({ span, text }: Syntax): HostExpression {
  return { kind: 'boolean', span, value: text.toLowerCase() === 'true' };
}

export function nullValue({ span }: Syntax): HostExpression {
  return { kind: 'null', span };
}

/** Only a plain string has a value: the math needs no more than `'YXZ'`. */
export function string(node: Syntax): HostExpression {
  const value = plainString(node);
  return value === undefined ? inert(node) : { kind: 'string', span: node.span, value };
}

export function plainString({ text }: Syntax): string | undefined {
  return /^(?:"[^"\\\r\n]*"|'[^'\\\r\n]*'|`[^`\\\r\n]*`)$/.test(text) ? text.slice(1, -1) : undefined;
}

export function group(node: Syntax, inner = node.first): HostExpression {
  return { kind: 'group', span: node.span, inner: expression(inner) };
}

export function sequence(kind: 'tuple' | 'list'): (node: Syntax) => HostExpression {
  return (node) => ({ kind, span: node.span, items: node.children.map(expression) });
}

export function member(node: Syntax, target: Syntax, property: Syntax): HostExpression {
  const lowered = expression(postfixTarget(target));
  return { kind: 'member', span: node.span, target: lowered, name: property.text, nameSpan: property.span };
}

export function index(node: Syntax, target: Syntax, indices: readonly Syntax[]): HostExpression {
  const lowered = expression(postfixTarget(target));
  return { kind: 'index', span: node.span, target: lowered, indices: indices.map(expression) };
}

export function positional(node: Syntax): HostArgument {
  return { value: expression(node) };
}

export function spread(node: Syntax): OpaqueNode {
  return { ...unknownResult(node.span, [expression(node.first)]), spreads: true };
}

export function assignment(node: Syntax): HostExpression {
  const sign = required(node.all.find(({ named, text }) => !named && text.endsWith('='))).text;
  const target = expression(assignedTarget(node.need('left')));
  const value = expression(node.need('right'));
  return { kind: 'assign', span: node.span, target, operator: sign.slice(0, -1) || undefined, value };
}

/** `*p` is the one operator expression that can be written to. */
function assignedTarget(node: Syntax): Syntax {
  return node.text.startsWith('*') ? node : postfixTarget(node);
}

/** `++x` and `x--`. */
export function increment(node: Syntax): HostExpression {
  const [first, second] = node.all;
  const [sign, operand] = /^(?:\+\+|--)$/.test(first.type) ? [first, second] : [second, first];
  if (!/^(?:\+\+|--)$/.test(sign.type)) throw new NotUnderstood();
  const yieldsOld = sign === second;
  const target = expression(yieldsOld ? postfixTarget(operand) : assignedTarget(operand));
  const value = { kind: 'number', span: endOf(sign.span), value: 1, whole: true } as const;
  return { kind: 'assign', span: node.span, target, operator: sign.type[0], value, yieldsOld };
}

/** Evaluates each in turn, and gives the last. */
export function commaSeparated(nodes: readonly Syntax[]): HostExpression | undefined {
  if (nodes.length === 0) return undefined;
  return withinNesting(nodes)
    .map(expression)
    .reduce((left, right) => binary(joinSpans(left.span, right.span), ',', left, right));
}

/** A record if every key is plain text. `keyOf` gives nothing for an entry whose key is not. */
export function dictionary(node: Syntax, keyOf: (entry: Syntax) => string | undefined): HostExpression {
  const { span, children } = node;
  const keys = children.map(keyOf);
  if (!keys.every((key) => key !== undefined)) {
    return unknownResult(
      span,
      children.flatMap((entry) => entry.children.map(expression)),
    );
  }
  return {
    kind: 'record',
    span,
    fields: keys.map((name, index) => ({ name, value: expression(children[index].last) })),
  };
}

/** The pieces of `a ? b : c`, or of `a if b else c`. */
export function ternary(left: Syntax, middle: Syntax, right: Syntax): Piece[] {
  return [left, { ...operatorAt(middle, '?'), middle: expression(middle) }, right];
}

export function conditionalPieces(node: Syntax): Piece[] {
  return ternary(node.need('condition'), node.need('consequence'), node.need('alternative'));
}

/** A type that is nothing but a name, however its parts are joined. */
export function namedType({ span, code }: Syntax): TypeNode {
  const path = code.replaceAll('::', '.').replace(/^(?:global)?\./, '');
  return { span, path: /^[\p{ID_Continue}$.]+$/u.test(path) ? path : '?' };
}

/** Whether the arguments or indices of an optional chain assign, which they do only if the chain gets that far. */
export function assignsIfReached(chain: Syntax, operands: Syntax | undefined): boolean {
  return chain.mentions('?', /\?\./) && /\+\+|--|[^=!<>]=(?![=>])|\b(?:ref|out)\s/.test(operands?.code ?? '');
}

/** A value that goes on under names which we do not follow, and may be changed through them. */
export function handedOn(node: Syntax): HostExpression {
  return unknownResult(node.span, [expression(node)]);
}
