import { LIMITS } from '../../../language/limits';
import type { Span } from '../../../language/span';
import { Misparsed, NotUnderstood, type Syntax } from '../parsing/syntax';
import type { BlockStatement, ExpressionStatement, HostExpression, HostStatement } from '../tree';
import { opaque, opaqueStatement } from './opaque';
import { lowerChain } from './operators';
import { spoiledRuns } from './recovery';

/** Lowers by the node's dialect. What that does not understand becomes opaque. */
export function expression(node: Syntax): HostExpression {
  if (node.depth > LIMITS.nesting.max) return opaque(node);
  return orOpaque(node, chainOrOperand);
}

function chainOrOperand(node: Syntax): HostExpression {
  return lowerChain(node, operand) ?? operand(node);
}

function operand(node: Syntax): HostExpression {
  const rule = node.source.dialect.expressions[node.type];
  return rule ? orOpaque(node, rule) : opaque(node);
}

function orOpaque(node: Syntax, lower: (node: Syntax) => HostExpression): HostExpression {
  try {
    return withinMacro(node, lower(node));
  } catch (error) {
    if (error instanceof NotUnderstood) return opaque(node);
    throw error;
  }
}

/** A mere part of a macro's expansion gets an empty span, or a hover would show it as the macro's value. */
function withinMacro(node: Syntax, lowered: HostExpression): HostExpression {
  const { parsed } = node.source;
  if (!parsed.splits(node.start) && !parsed.splits(node.end)) return lowered;
  return { ...lowered, span: { start: lowered.span.start, end: lowered.span.start } };
}

/** For nodes that stand side by side, but are lowered each inside the next. */
export function withinNesting<T>(links: readonly T[]): readonly T[] {
  if (links.length > LIMITS.nesting.max) throw new NotUnderstood();
  return links;
}

export function optional(node: Syntax | undefined): HostExpression | undefined {
  return node && expression(node);
}

/** For what is lowered as a whole or not at all: a statement, or a part of a declaration that is lowered late. */
export function orIfMisread<T>(lower: () => T, otherwise: () => T): T {
  try {
    return lower();
  } catch (error) {
    if (error instanceof NotUnderstood || error instanceof Misparsed) return otherwise();
    throw error;
  }
}

/** The statements among some children of a node. Those that broken syntax may have spoiled become opaque. */
export function statements(
  container: Syntax,
  nodes: readonly Syntax[] = container.children,
  lowerOne: (node: Syntax) => HostStatement | readonly HostStatement[] = byRule,
): HostStatement[] {
  const lowered: HostStatement[] = [];
  const runs = spoiledRuns(container, nodes);
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const last = runs.get(index);
    if (last !== undefined) {
      lowered.push(opaqueStatement(node, nodes[last]));
      index = last;
      continue;
    }
    const result = orIfMisread(
      () => lowerOne(node),
      () => opaqueStatement(node),
    );
    if ('kind' in result) lowered.push(result);
    else for (const each of result) lowered.push(each);
  }
  return lowered;
}

export function byRule(node: Syntax): HostStatement | readonly HostStatement[] {
  // With no `if` before it, a grammar may take `else` for a name: `else x = 5` declares an `x`.
  if (startsWithElse(node)) return opaqueStatement(node);
  const rule = node.source.dialect.statements[node.type];
  return rule && node.depth <= LIMITS.nesting.max ? rule(node) : opaqueStatement(node);
}

function startsWithElse({ source: { parsed }, start }: Syntax): boolean {
  return parsed.text.slice(start, start + 1) === 'e' && /^(?:else|elif)\b/.test(parsed.text.slice(start, start + 5));
}

/** One statement in a place of its own, such as a branch. */
export function statement(node: Syntax): HostStatement {
  const lowered = statements(node.parent ?? node, [node]);
  const only = lowered.length === 1 && lowered[0].kind !== 'variable';
  return only ? lowered[0] : blockOf(node.span, lowered);
}

export function block(node: Syntax): BlockStatement {
  return blockOf(node.span, statements(node));
}

export function blockOf(span: Span, inside: readonly HostStatement[]): BlockStatement {
  return { kind: 'block', span, statements: inside };
}

export function evaluated(value: HostExpression, span = value.span): ExpressionStatement {
  return { kind: 'expression', span, expression: value };
}

export const nothing = (): readonly HostStatement[] => [];
