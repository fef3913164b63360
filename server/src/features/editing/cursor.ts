import type { Analysis } from '../../analysis/analysis';
import type { DocumentScope } from '../../analysis/scope';
import { parseStatement } from '../../language/parser/statements';
import type { Callable } from '../../language/signature';
import type { CallNode, Expression } from '../../language/syntax';
import { childrenOf, expressionsOf, pathOf } from '../../language/tree';
import type { Value } from '../../language/value';
import { lineAround } from '../../source/lines';

/** A statement as far as it is typed. */
export interface Cursor {
  /** From the statement's start up to the cursor. */
  readonly typed: string;
  /** The nodes that end at the cursor, the outermost first. */
  readonly nodes: readonly Expression[];
  readonly scope: DocumentScope;
  /** The value of a part of the statement, if it has one. */
  valueOf(node: Expression): Value | undefined;
}

/** Returns undefined outside math comments and sheets, where the host's own tools answer, and in a remark or a string. */
export function cursorAt(analysis: Analysis, offset: number): Cursor | undefined {
  const { text, entries, language } = analysis;
  const line = lineAround(text, offset);
  const entry = entries.within({ start: line.start, end: offset }).at(-1);
  if (!entry && language !== 'gmath') return undefined;
  const isAfterMark = !entry || offset > text.indexOf('=', entry.comment.start) || language === 'gmath';
  const trailing = text.slice(Math.min(entry?.span.end ?? line.start, offset), offset);
  if (!isAfterMark || trailing.trim() !== '') return undefined;

  const origin = Math.min(entry?.span.start ?? offset, offset);
  const typed = text.slice(origin, offset);
  if (/["']/.test(typed.replace(/"(?:[^"\\]|\\.)*"|'[^']*'/g, ''))) return undefined;
  const { statement } = parseStatement(typed, origin, { skipsRemarks: language === 'gmath' });
  const nodes: Expression[] = [];
  for (let node = expressionsOf(statement).at(-1); node?.span.end === offset; node = childrenOf(node).at(-1))
    nodes.push(node);
  return {
    typed,
    nodes,
    scope: analysis.scopeAt(origin),
    valueOf(node) {
      const { fact } = analysis.trace(node, origin);
      return fact.status === 'known' ? fact.value : undefined;
    },
  };
}

export interface OpenCall {
  readonly node: CallNode;
  readonly callable: Callable;
  /** Whether the first parameter is taken by what stands before the dot. */
  readonly hasReceiver: boolean;
}

/** The innermost call whose arguments the cursor is among. */
export function openCallAt(cursor: Cursor): OpenCall | undefined {
  const node = cursor.nodes
    .filter((candidate) => candidate.kind === 'call')
    .findLast(({ span, args }) => args.at(-1)?.value.span.end === span.end || !cursor.typed.endsWith(')'));
  if (!node) return undefined;
  const { callee } = node;
  const fact = cursor.scope.find(pathOf(callee) ?? '');
  if (fact?.status === 'known' && fact.value.kind === 'function')
    return { node, callable: fact.value.value, hasReceiver: false };
  const callable =
    callee.kind === 'member'
      ? (cursor.valueOf(callee.target)?.type?.method(callee.name) ?? cursor.scope.method(callee.name))
      : cursor.scope.builtInFunction(pathOf(callee) ?? '');
  return callable && { node, callable, hasReceiver: callee.kind === 'member' };
}
