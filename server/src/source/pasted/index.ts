import { requireWithin } from '../../language/budget';
import { LIMITS } from '../../language/limits';
import { numberValue } from '../../language/value';
import { isInBrokenGrid } from './broken-runs';
import { clean } from './clean';
import { frameIn, type Context } from './context';
import { withDigitGroups } from './digit-groups';
import { frameUsing, markedFrame } from './forms';
import { quaternionMeaning } from './numbers';
import type { Knowledge, PastedReading } from './reading';
import { readRobotXml } from './robot-xml';
import { scan } from './scan';
import { parseNumber, parseTree, type DecimalMark } from './tree';
import { simplify } from './unions';

export { eulerFormIn, eulerMeaning, isNearlyUnit, quaternionMeaning, readAngles, vectorMeaning } from './numbers';
export { NUMBER_KINDS, type Knowledge, type Meaning, type PastedReading, type VectorRole } from './reading';
export { transformMeaning } from './transforms';

const COMMA_NOTE = ', with decimal commas';
const COMMA_DOUBT =
  'A comma between digits may be a decimal mark here. Write a point for that, and a space after each comma between numbers.';

/**
 * Every reading of the values in text from a log, a debugger, an inspector or a data file, in the order of the text.
 * Several readings with one span are several meanings of one value. None means that the text holds no value for sure.
 * Refuses a text past the limit of a statement's length.
 */
export function readPasted(text: string, knowledge: Knowledge = {}): PastedReading[] {
  requireWithin(LIMITS.statementLength, text.length);
  const cleaned = clean(text);
  const context: Context = { ...knowledge, before: '', marked: markedFrame(text) };
  const sums = readSums(cleaned, context);
  if (sums.length > 0) return sums;
  const elements = readRobotXml(cleaned, context);
  if (elements.length > 0) return elements.flatMap(({ span, meanings }) => meanings.map((each) => ({ ...each, span })));

  const attempts = decimalMarksOf(cleaned).map((mark) => readWith(mark, cleaned, context));
  // The decimal mark that accounts for more of the digits is the one in use. If both do, both stand.
  const scores = attempts.map((readings) => digitsCovered(readings, cleaned));
  const tied = attempts.filter((_, position) => scores[position] === Math.max(...scores));
  const best = tied
    .flat()
    .map((each) => (tied.length > 1 && each.label.endsWith(COMMA_NOTE) ? { ...each, doubt: COMMA_DOUBT } : each));
  const all = withDigitGroups(best, text, cleaned, (joined, mark) => readWith(mark, joined, context));
  const distinct = new Map(all.map((reading) => [`${reading.span.start} ${reading.label}`, reading]));
  return [...distinct.values()].sort((a, b) => a.span.start - b.span.start);
}

/** Why a value in the text has no reading, where it is plain that one is damaged: a sentence. */
export function faultOfPasted(text: string): string | undefined {
  const cleaned = clean(text);
  const tree = simplify(parseTree(cleaned, decimalMarksOf(cleaned).at(-1) ?? '.'));
  const context = { before: '', marked: markedFrame(text) };
  return [...readRobotXml(cleaned, context), ...scan(tree, context)].find(({ fault }) => fault !== undefined)?.fault;
}

function readWith(mark: DecimalMark, text: string, context: Context): PastedReading[] {
  const tree = simplify(parseTree(text, mark));
  const note = mark === ',' ? COMMA_NOTE : '';
  const [only] = tree.items;
  if (tree.items.length === 1 && only.kind === 'number' && only.text === text.trim())
    return [{ value: numberValue(only.value), label: `number${note}`, frame: context.frame, span: only.span }];
  const finds = scan(tree, context).filter(({ isLoose, span }) => !isLoose || !isInBrokenGrid(text, span.start));
  return finds.flatMap(({ span, meanings }) =>
    meanings.map((meaning) => {
      const hasComma = /\d,\d/.test(text.slice(span.start, span.end));
      return { ...meaning, span, label: meaning.label + (hasComma ? note : '') };
    }),
  );
}

/** A comma between digits may be a decimal mark, unless its bracket or line has a chain of them or a decimal point. */
function decimalMarksOf(text: string): DecimalMark[] {
  const pieces = text.split(/[()[\]{}<>\n]/).filter((piece) => /\d,\d/.test(piece));
  if (pieces.length === 0 || pieces.some((piece) => /\d,-?\d+,-?\d|\d,-?\d+\.\d|\.\d+,\d/.test(piece))) return ['.'];
  // No whole number is written with a leading zero.
  return pieces.every((piece) => /\d,0\d/.test(piece)) ? [','] : ['.', ','];
}

function digitsCovered(readings: readonly PastedReading[], text: string): number {
  const spans = new Map(readings.map(({ span }) => [span.start, span.end]));
  return [...spans].reduce((sum, [start, end]) => sum + text.slice(start, end).replace(/\D/g, '').length, 0);
}

const UNSIGNED = String.raw`\d{1,20}(?:[.,]\d{0,20})?(?:e[-+]?\d{1,3})?`;
const TERM = String.raw`\s{0,4}([-+]\s{0,4}-?${UNSIGNED})\s?`;
const SUM = new RegExp(String.raw`(?<![\w.])(-?${UNSIGNED})${TERM}i${TERM}j${TERM}k\b`, 'gi');

/** `1 + 2i + 3j + 4k`, as Visual Studio shows a GLM quaternion. */
function readSums(text: string, context: Context): PastedReading[] {
  return Array.from(text.matchAll(SUM), (match) => {
    const terms = match.slice(1).map((term) => parseNumber(term.replace(/\s|\+(?=\s*-)/g, '').replace('--', '')));
    const span = { start: match.index, end: match.index + match[0].length };
    return { ...quaternionMeaning(terms, 'wxyz', frameIn(context, frameUsing('sum'))), span };
  });
}
