import { required, type Syntax } from '../parsing/syntax';
import type { BlockStatement, HostStatement, Modifier } from '../tree';
import { blockOf, statements } from './lower';
import { isInFunction } from './statements';

// What C, C++, C# and the shading languages make of an `#if` that the file does not settle.

/** An `#if` that the preprocessor left in, whose condition it has replaced by `C` and an index. */
export function unresolvedIf(node: Syntax): HostStatement | HostStatement[] {
  const test = node.field('condition');
  const alternative = node.field('alternative');
  const inside = statements(
    node,
    node.children.filter(({ start }) => start !== test?.start && start !== alternative?.start),
  );
  const rest = alternative ? unresolvedIf(alternative) : [];
  if (!isInFunction(node)) return inside.concat(rest);
  // A comment beside the `#endif` is outside.
  const closing = node.all.findLast(({ type }) => type === '#endif');
  const span = { start: node.span.start, end: closing?.span.start ?? node.span.end };
  const whenTrue: BlockStatement = {
    ...blockOf({ start: span.start, end: alternative?.span.start ?? span.end }, inside),
    unscoped: true,
  };
  if (!test) return whenTrue;
  const spelling = required(node.source.conditions.at(Number(test.text.slice(1))));
  const whenFalse = Array.isArray(rest) ? undefined : rest;
  return {
    kind: 'if',
    span,
    condition: { kind: 'unresolved', span: test.span, spelling, isCondition: true },
    whenTrue,
    whenFalse,
  };
}

/** `conditional`, for a declaration under an unresolved `#if` outside any function. */
export function conditionality(node: Syntax): Modifier[] {
  if (isInFunction(node)) return [];
  for (let above = node.parent; above; above = above.parent) {
    if (above.type.startsWith('preproc_')) return ['conditional'];
    // Where a class exists at all, so do its members.
    if (above.type.endsWith('declaration_list') && !/namespace|linkage/.test(above.parent?.type ?? '')) break;
  }
  return [];
}
