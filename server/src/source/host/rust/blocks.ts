import type { Span } from '../../../language/span';
import type { NameNode } from '../../../language/syntax';
import { blockOf, byRule, evaluated, expression, optional, statements } from '../lowering/lower';
import { withBindings } from '../lowering/opaque';
import { isBroken } from '../lowering/recovery';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { BlockStatement, HostExpression, HostStatement } from '../tree';
import { gateOf } from './context';
import { condition } from './patterns';

// In Rust a block, an `if` and a `match` are statements or values by where they stand.

const NEVER_VALUES =
  /_(?:item|declaration|statement|definition)$|^(?:for|while|loop|return|break|continue)_expression$/;

export function block(node: Syntax): BlockStatement {
  return blockOf(node.span, blockParts(node, false).statements);
}

export function blockValue(node: Syntax, names: readonly NameNode[] = []): HostExpression {
  const { span } = node;
  const parts = node.type === 'block' ? blockParts(node, true) : { statements: [], result: node };
  return {
    kind: 'block-expression',
    span,
    statements: withBindings(blockOf(span, parts.statements), names).statements,
    result: optional(parts.result),
  };
}

/** The statements of a block, and the expression that ends it where its value is wanted. */
export function blockParts(node: Syntax, wantsValue: boolean): { statements: HostStatement[]; result?: Syntax } {
  if (node.child('label')) throw new NotUnderstood();
  const last = node.children.at(-1);
  const tail = last?.type === 'expression_statement' && !last.has(';') ? last.first : last;
  const isValue = wantsValue && last && tail && !NEVER_VALUES.test(tail.type) && !gateOf(last);
  // After an error, what comes last may be the end of a longer expression.
  if (!isValue || (isBroken(node) && node.children.slice(-2).some(isBroken)))
    return { statements: statements(node, node.children, gated) };
  return { statements: statements(node, node.children.slice(0, -1), gated), result: tail };
}

function gated(node: Syntax): HostStatement | readonly HostStatement[] {
  const lowered = asStatement(node, node.span);
  const gate = gateOf(node);
  if (!gate) return lowered;
  const whenTrue = { ...blockOf(node.span, [lowered].flat()), unscoped: true };
  return {
    kind: 'if',
    span: node.span,
    condition: { kind: 'unresolved', span: gate.span, spelling: gate.first.code, isCondition: true },
    whenTrue,
  };
}

export function asStatement(node: Syntax, span: Span): HostStatement | readonly HostStatement[] {
  if (node.type === 'macro_invocation' && /^(?:panic|unreachable|todo|unimplemented)!/.test(node.code))
    return { kind: 'throw', span };
  const isStatement = node.source.dialect.statements[node.type] ?? NEVER_VALUES.test(node.type);
  return isStatement ? byRule(node) : evaluated(expression(node), span);
}

export function asOneStatement(node: Syntax): HostStatement {
  const lowered = asStatement(node, node.span);
  return 'kind' in lowered ? lowered : blockOf(node.span, lowered);
}

/** A jump, or an `if` without `else`, where a value is wanted. */
export function statementValue(node: Syntax): HostExpression {
  return { kind: 'block-expression', span: node.span, statements: [asOneStatement(node)] };
}

export function ifValue(node: Syntax): HostExpression {
  const otherwise = node.field('alternative');
  if (!otherwise) return statementValue(node);
  const { test, names } = condition(node.need('condition'));
  const whenTrue = blockValue(node.need('consequence'), names);
  return { kind: 'conditional', span: node.span, condition: test, whenTrue, whenFalse: expression(otherwise.first) };
}
