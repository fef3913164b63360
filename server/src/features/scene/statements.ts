import type { Analysis } from '../../analysis/analysis';
import type { Entry } from '../../analysis/entries';
import { describeUnknown } from '../../analysis/result';
import type { CodeLine } from '../../flow/host-code';
import { encloses, overlaps, type Span } from '../../language/span';
import { tracesAround, type Trace } from '../../language/trace';
import { lineAround } from '../../source/lines';

/** Something in the text that has, or should have, a value. */
export interface Statement {
  /** What it defines, declares or assigns. */
  readonly name?: string;
  /** Nothing for a math comment, and for a part of an expression. */
  readonly kind?: CodeLine['kind'];
  readonly span: Span;
  /** What finds it again. */
  readonly pin: Span;
  /** Nothing where it does not parse. */
  readonly trace?: Trace;
  /** Why it has no value. */
  readonly trouble?: string;
  /** Its value is not that of its line, but of the whole object that the line changes. */
  readonly isFinalState?: boolean;
  /** Its object may be elsewhere in the end: a later line changes it in an unknown way, or its parent is unknown. */
  readonly mayChange?: boolean;
}

/** What a cursor's line, or a selection, asks to see. A selection within one expression asks for that part alone. */
export function statementsAt(analysis: Analysis, selection: Span): Statement[] {
  const isCursor = selection.start === selection.end;
  const span = isCursor ? lineAround(analysis.text, selection.start) : trimmed(analysis.text, selection);
  const comments = analysis.entries.within(span).flatMap((entry) => statementsOf(analysis, entry));
  const code = (analysis.code?.linesIn(span) ?? []).map(({ kind, target, span, trace }): Statement => ({
    kind,
    name: target?.name,
    span,
    pin: startOf(span),
    trace,
    trouble: troubleOf(trace),
  }));
  const all = [...comments, ...code].sort((a, b) => a.span.start - b.span.start);
  const touched = all.filter((statement) => overlaps(statement.span, isCursor ? selection : span));
  const { trace } = touched.findLast((statement) => encloses(statement.span, span)) ?? {};
  const part = trace && !isCursor && tracesAround(trace, span).at(-1);
  if (part && part !== trace) return [{ span: part.span, pin: part.span, trace: part, trouble: troubleOf(part) }];
  return touched.length > 0 ? touched : all;
}

function startOf({ start }: Span): Span {
  return { start, end: start };
}

function statementsOf(analysis: Analysis, entry: Entry): Statement[] {
  const { statement, problem } = entry.parsed;
  if (problem) return [{ span: entry.span, pin: startOf(entry.span), trouble: problem.message }];
  return analysis.tracesOf(entry).map((trace, index) => {
    const start = statement.kind === 'given' ? statement.bindings[index].target.span.start : entry.span.start;
    const span = { start, end: trace.span.end };
    return { name: entry.keys.at(index), span, pin: startOf(span), trace, trouble: troubleOf(trace) };
  });
}

function troubleOf({ fact }: Trace): string | undefined {
  if (fact.status === 'known') return undefined;
  return fact.status === 'failed' ? fact.problem.message : describeUnknown(fact);
}

function trimmed(text: string, { start, end }: Span): Span {
  const selected = text.slice(start, end);
  const first = end - selected.trimStart().length;
  return { start: first, end: Math.max(first, start + selected.trimEnd().length) };
}
