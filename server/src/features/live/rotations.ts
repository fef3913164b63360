import type { Analysis } from '../../analysis/analysis';
import { LiveCode } from '../../flow/live/live-code';
import { display } from '../../language/display';
import type { LiveResult } from '../../protocol/debugger';
import { blankCommentsAndStrings } from '../../source/comments';
import { pathsIn, spellPath, startsWith } from '../../source/debugger';
import { LineIndex } from '../../source/lines';
import { readingOf } from '../reading';

/** Few digits, since a reading shares its line with the debugger's own inline values. */
const READING_DIGITS = 4;

/** What each rotation means, beside the last line up to the stop that names it and leaves it as it is now. */
export function readRotations(analysis: Analysis): LiveResult['readings'] {
  const { code, language, text } = analysis;
  if (!(code instanceof LiveCode) || language === 'gmath') return [];
  const { stop } = code;
  const [blanked, lines] = [blankCommentsAndStrings(text, language), new LineIndex(text)];
  const passed = stop.body.pieces.filter(({ span }) => span.start < stop.place.line.end);
  const byLine = new Map<number, string[]>();
  for (const finding of code.values.all) {
    if (!('value' in finding) || (finding.value.kind !== 'quat' && finding.value.kind !== 'euler')) continue;
    const { path, value } = finding;
    const { span } =
      passed.findLast(({ span }) =>
        pathsIn(blanked.slice(span.start, span.end)).some((each) => startsWith(each, path)),
      ) ?? {};
    const isOnStop = span !== undefined && span.end > stop.place.line.start;
    if (!span || (!isOnStop && code.factAt(finding, { start: span.end, end: span.end }).status !== 'known')) continue;
    const { line } = lines.positionOf(isOnStop ? stop.place.offset : span.end);
    const [meaning] = readingOf(value, analysis.conventionAt(span.start), READING_DIGITS);
    byLine.set(line, [
      ...(byLine.get(line) ?? []),
      `${spellPath(path)}: ${display(value, READING_DIGITS)} · ${meaning}`,
    ]);
  }
  return [...byLine].map(([line, readings]) => ({ line, text: readings.join('; ') }));
}
