import type { Analysis } from '../../analysis/analysis';
import type { Entry } from '../../analysis/entries';
import type { Span } from '../../language/span';
import { tracesAround, walkTrace, type Trace } from '../../language/trace';
import type { Value } from '../../language/value';

/** What a hover is about. */
export interface HoverTarget {
  /** The text to highlight. */
  readonly span: Span;
  readonly trace: Trace;
}

/** The sub-expression under the pointer; over a definition's name or a check, the whole statement. */
export function subjectInEntry(analysis: Analysis, entry: Entry, offset: number): HoverTarget | undefined {
  const traces = analysis.tracesOf(entry);
  const character = { start: offset, end: offset + 1 };
  const inner = traces.flatMap((trace) => tracesAround(trace, character)).at(-1);
  const trace = inner ?? traces.find(({ span }) => span.end > offset) ?? traces.at(-1);
  return trace && { span: inner?.span ?? entry.span, trace };
}

/** The smallest piece of math around the pointer. Nothing on other code, where the language's own hover needs the room. */
export function subjectInCode(analysis: Analysis, offset: number): HoverTarget | undefined {
  const character = { start: offset, end: offset + 1 };
  for (const { target, trace } of analysis.code?.linesIn(character).toReversed() ?? []) {
    const around = tracesAround(trace, character);
    if (around.length === 0 && target && target.span.start <= offset && offset < target.span.end) {
      return isMath(trace) ? { span: target.span, trace } : undefined;
    }
    // A literal says nothing new, so the pointer passes through it to the expression that it is part of.
    const inner = around.findLast(({ form }) => form !== 'literal');
    if (inner) return isMath(inner) ? { span: inner.span, trace: inner } : undefined;
  }
  return undefined;
}

function isMath(trace: Trace): boolean {
  const { fact, form } = trace;
  if (fact.status === 'failed') return false;
  if (fact.status === 'known') return isMathValue(fact.value) || (isScalar(fact.value) && involvesGeometry(trace));
  // With an unknown argument, the call was made with an example, which shows what kind of value it gives.
  if (trace.call && isMathValue(trace.call.value)) return true;
  const examples = fact.inputs.map(({ example }) => example);
  if (examples.length === 0) return fact.reason !== undefined && trace.operands.some(involvesGeometry);
  if (examples.some((example) => example && isGeometry(example))) return true;
  return (
    form === 'operator' &&
    examples.every((example) => example?.kind === 'number') &&
    (involvesGeometry(trace) || examples.some(isMathValue))
  );
}

function isScalar({ kind }: Value): boolean {
  return kind === 'number' || kind === 'boolean';
}

function isGeometry({ kind }: Value): boolean {
  return ['vector', 'quat', 'euler', 'matrix', 'transform', 'shape', 'camera', 'complex'].includes(kind);
}

/** JavaScript and Lua hold whole numbers as float64, so there a whole number counts as a plain integer. */
function isMathValue(value: Value): boolean {
  return isGeometry(value) || (value.kind === 'number' && (value.format === 'f32' || !Number.isInteger(value.value)));
}

function involvesGeometry(trace: Trace): boolean {
  return walkTrace(trace).some(({ fact }) => fact.status === 'known' && isMathValue(fact.value));
}
