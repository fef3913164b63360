import type { Analysis } from '../../analysis/analysis';
import { display } from '../../language/display';
import { DEFAULT_DIGITS } from '../../language/display/numbers';
import type { Known } from '../../language/fact';
import { overlaps, type Span } from '../../language/span';
import type { Value } from '../../language/value';
import { lineAround } from '../../source/lines';
import { hintOf, HINT_ROOM, type Hint } from '../hints';
import type { Experiment } from './experiment';
import { knownIn } from './subject';

/** Every line has a hint, so they are kept short unless the setting asks for more digits. The tooltip has them all. */
const USUAL_DIGITS = 4;
const FEWEST_DIGITS = 3;

/** The value beside each line of the function that was taken, and the iteration beside each loop. */
export function trialHints({ tried, trial, shown }: Experiment, span: Span, digits: number): Hint[] {
  const { text, entries } = tried;
  const endOfLine = (offset: number) => lineAround(text, offset).end;
  const hints = new Map<number, Hint>();
  const own = (tried.code?.linesIn(trial.span) ?? []).filter(
    (line) =>
      line.span.start >= trial.head.end && tried.code?.functionAt(line.span.end)?.span.start === trial.span.start,
  );
  for (const line of own) {
    const known = knownIn(line.trace);
    const offset = endOfLine(line.span.end);
    if (known && !isEcho(tried, line.trace.span, known, digits))
      hints.set(offset, hintOfLine(tried, offset, known, digits));
    else if (line.trace.fact.status !== 'known' && line.kind !== 'expression') hints.delete(offset);
  }
  for (const [{ span: loop, body }, { count, turn }] of shown.loops) {
    const offset = endOfLine(loop.start);
    const label = `iteration ${turn + 1} of ${count}`;
    const isOneLine = body.end <= offset;
    if (count > 0 && !isOneLine)
      hints.set(offset, { offset, label, tooltip: 'Choose another in the Game Math panel.' });
  }
  // A math comment shows its own result at the end of the line.
  return [...hints.values()].filter(
    ({ offset }) => overlaps(span, { start: offset, end: offset }) && !entries.at(offset),
  );
}

/** Whether the line shows its value already, as `speed = 5` does. */
function isEcho({ text }: Analysis, { start, end }: Span, { value, assumptions }: Known, digits: number): boolean {
  const numbers = (written: string) =>
    written
      .match(/-?(?<![\w.])\d*\.?\d+|true|false/g)
      ?.map((each) => String(Number(each) || each.replace(/^-?[0.]+$/, '0')))
      .join();
  return assumptions.length === 0 && numbers(text.slice(start, end)) === numbers(display(value, digits));
}

/** The inputs are in the panel, so the label only says that something is assumed. A long value gets fewer digits. */
function hintOfLine(analysis: Analysis, offset: number, known: Known, digits: number): Hint {
  const hint = hintOf(analysis, offset, known, digits);
  if (known.assumptions.length === 0) return hint;
  const labelWith = (count: number) => `assumed: ${briefly(analysis, offset, known.value, count)}`;
  let count = digits > DEFAULT_DIGITS ? digits : Math.min(digits, USUAL_DIGITS);
  while (count > FEWEST_DIGITS && labelWith(count).length > HINT_ROOM) count--;
  return { ...hint, label: labelWith(count) };
}

function briefly(analysis: Analysis, offset: number, value: Value, digits: number): string {
  if (value.kind !== 'transform')
    return hintOf(analysis, offset, { status: 'known', value, assumptions: [] }, digits).label;
  const { translation, rotation } = value.value;
  const [at, turned] = [
    display({ kind: 'vector', value: translation }, digits),
    display({ kind: 'quat', value: rotation }, digits),
  ];
  return `at ${at}, ${turned}`;
}
