import type { Analysis } from '../../analysis/analysis';
import type { Known } from '../../language/fact';
import { encloses, isSameSpan, type Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import { lineAround } from '../../source/lines';
import { SourceText } from '../scene/source-text';
import { statementsAt } from '../scene/statements';
import type { Experiment } from './experiment';

/** The expression that is drawn and plotted. */
export interface PlottedExpression {
  readonly name: string;
  /** The selection in the editor that picks this expression. */
  readonly selection: Span;
  readonly span: Span;
}

/**
 * What stands at the cursor, even on a path that this run does not take. On a line without any, it is the nearest line
 * above that has a value, and outside the function the last.
 */
export function plottedExpressionAt(
  { analysis, tried, trial }: Experiment,
  cursor: Span | undefined,
): PlottedExpression | undefined {
  const isInside = cursor !== undefined && encloses(trial.span, cursor);
  const own = isInside ? (subjectIn(tried, cursor, true) ?? untakenSubject(analysis, tried, cursor)) : undefined;
  if (own) return own;
  const valued = (tried.code?.linesIn(trial.span) ?? []).filter(
    ({ span, trace, kind }) => span.start >= trial.head.end && kind !== 'condition' && knownIn(trace),
  );
  const above = isInside ? valued.findLast(({ span }) => span.start <= cursor.start) : undefined;
  const line = above ?? valued.at(-1);
  return line && subjectIn(tried, { start: line.span.start, end: line.span.start }, true);
}

/** Undefined if that run does not reach it. */
export function traceOf(analysis: Analysis, { selection, span }: PlottedExpression): Trace | undefined {
  return statementsAt(analysis, selection).findLast((statement) => isSameSpan(statement.span, span))?.trace;
}

export function knownIn(trace: Trace | undefined): Known | undefined {
  const fact = trace?.fact;
  return fact?.status === 'known' && fact.value.kind !== 'nothing' && fact.value.kind !== 'function' ? fact : undefined;
}

function subjectIn(analysis: Analysis, selection: Span, needsMath: boolean): PlottedExpression | undefined {
  const statement = statementsAt(analysis, selection).findLast(({ trace }) => !needsMath || isOfInterest(trace));
  if (!statement) return undefined;
  const { name, span, trace } = statement;
  return { name: name ?? new SourceText(analysis).spelling(trace?.span ?? span), selection, span };
}

/** A line that is only a call has no value in any run, so it is not reported as not taken. */
function isOfInterest(trace: Trace | undefined): boolean {
  return knownIn(trace) !== undefined || (trace?.fact.status !== 'known' && trace?.form !== 'call');
}

function untakenSubject(analysis: Analysis, tried: Analysis, cursor: Span): PlottedExpression | undefined {
  const isReached = statementsAt(tried, lineAround(tried.text, cursor.start)).length > 0;
  return isReached ? undefined : subjectIn(analysis, cursor, false);
}
