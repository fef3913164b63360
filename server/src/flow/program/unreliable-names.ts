import type { Span } from '../../language/span';
import type { Outline } from '../../source/host/symbols/outline';
import type { HostStatement } from '../../source/host/tree';
import { bodyHolds, childrenOf, declaredNames, hoistedNames, type HostNode, namesIn } from '../../source/host/walk';
import { type HostRules, rulesOf } from '../languages';

/** The nodes after each of whose children the recorder marks the state. */
const MARKING = /^(?:block|block-expression|class|function|if|loop|each|switch|try)$/;

/**
 * The names whose recorded values do not hold for a comment, as inside a statement that has partly run. The span is the comment's
 * line, up to the comment.
 */
export function unreliableNames(line: Span, outline: Outline): readonly string[] {
  const { items } = outline;
  const rules = rulesOf(outline);
  return items
    .slice(outline.itemPositionAt(line.start), outline.itemPositionAt(line.end) + 1)
    .flatMap(({ statement }) => unreliableIn(statement, line, rules));
}

function unreliableIn(node: HostNode, line: Span, rules: HostRules): readonly string[] {
  const offset = line.end;
  if (offset <= node.span.start || node.span.end <= line.start) return [];
  const isInside = offset < node.span.end;
  // Code that is not understood may declare anew whatever it mentions.
  if (node.kind === 'opaque' && node.mentions) return isInside ? node.mentions : [];
  // In the head of a function, or beside its end, a reader means the parameter.
  if (node.kind === 'function' && !bodyHolds(node, offset))
    return node.parameters.flatMap(({ pattern }) => namesIn(pattern)).map(({ name }) => name);
  const children = childrenOf(node);
  const names = children.flatMap((child) => unreliableIn(child, line, rules));
  if (node.kind === 'class') return [...names, ...membersOf(node.members, offset, rules)];
  // Inside a statement, and beside a `return`, the recorded state is the one from before the statement.
  const isUnderWay = isInside || node.kind === 'return';
  const done = children.filter(({ kind, span }) => span.end <= offset && kind !== 'function');
  return isUnderWay && !MARKING.test(node.kind) ? [...names, ...done.flatMap(writtenBy)] : names;
}

/** The body of a class inside a function is not interpreted, so its members may hide the function's names. */
function membersOf(members: readonly HostStatement[], offset: number, rules: HostRules): string[] {
  const isInMethod = members.some((member) => member.kind === 'function' && bodyHolds(member, offset));
  if (isInMethod && !rules.implicitThis) return [];
  return [...members.flatMap(declaredNames), ...hoistedNames(members, rules)].map(({ name }) => name);
}

function writtenBy(node: HostNode): string[] {
  if (node.kind === 'closure') return [];
  const inside = childrenOf(node).flatMap(writtenBy);
  return node.kind === 'assign' ? [...rootsOf(node.target), ...inside] : inside;
}

function rootsOf(target: HostNode): string[] {
  return target.kind === 'name' ? [target.name] : childrenOf(target).flatMap(rootsOf);
}
