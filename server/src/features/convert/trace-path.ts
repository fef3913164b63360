import type { Analysis } from '../../analysis/analysis';
import { encloses, type Span } from '../../language/span';
import { tracesAround, type Trace } from '../../language/trace';
import { setterOf } from '../destination';
import { isOnNumber } from './nearby-text';

/**
 * From a whole expression down to the part that a cursor is in, or to the part that a selection is.
 * Empty for a selection that is no expression, so that nothing outside a selection is ever converted.
 */
export function pathAt(analysis: Analysis, cursor: Span): readonly Trace[] {
  const { text } = analysis;
  const span = trimmed(text, cursor);
  const traces = analysis.tracesIn(span);
  const path = traces.map((trace) => tracesAround(trace, span)).findLast(({ length }) => length > 0) ?? [];
  if (span.start < span.end) {
    const inner = withoutParentheses(text, span);
    const around = traces.flatMap((trace) => tracesAround(trace, inner));
    const depth = around.findIndex((trace) => encloses(span, trace.span));
    if (depth >= 0) return around.slice(0, depth + 1);
    // A whole statement stands for its expression.
    const lines = analysis.code?.linesIn(span).filter((line) => encloses(span, line.trace.span)) ?? [];
    const entries = analysis.entries.within(span).filter((entry) => encloses(span, entry.span));
    const whole = [...lines.map(({ trace }) => trace), ...entries.flatMap((entry) => analysis.tracesOf(entry))];
    const hasValue = whole.length === 1 && (whole[0].fact.status === 'known' || setterOf(analysis, whole[0])?.known);
    return hasValue ? whole : [];
  }
  // The parts of a macro's expansion stand nowhere in the text.
  const written = path.filter((trace) => trace.span.start < trace.span.end);
  if (written.length > 0) return upToSetter(analysis, written);
  // On the name that is defined, or after the end of the statement.
  const entry = analysis.entries.at(span.start);
  if (entry) return analysis.tracesOf(entry).slice(-1);
  // A number that has no trace, as in an attribute, is not the value of the declaration around it.
  if (isOnNumber(text, span.start)) return [];
  const line = analysis.code?.linesIn(span).findLast(({ target, trace }) => target ?? setterOf(analysis, trace));
  return line ? [line.trace] : [];
}

/** A cursor on the object that a call overwrites is on the call: the object's old value is of no interest. */
function upToSetter(analysis: Analysis, path: readonly Trace[]): readonly Trace[] {
  const depth = path.findIndex(
    (trace, at) => at + 1 < path.length && setterOf(analysis, trace)?.receiver === path[at + 1],
  );
  return depth < 0 ? path : path.slice(0, depth + 1);
}

function trimmed(text: string, { start, end }: Span): Span {
  const selected = text.slice(start, end);
  const kept = selected.trim().replace(/;$/, '');
  const from = kept === '' ? start : start + selected.length - selected.trimStart().length;
  return { start: from, end: from + kept.length };
}

/** Parentheses leave no trace. Those of a tuple, or of `(a) * (b)`, do lie within the trace that is then found. */
function withoutParentheses(text: string, span: Span): Span {
  let { start, end } = span;
  while (start < end - 1 && /[(\s]/.test(text[start])) start++;
  while (end > start + 1 && /[)\s]/.test(text[end - 1])) end--;
  return { start, end };
}
