// The marks that group digits also part numbers, or stand before decimals. So a text that may have thousands separators
// is read twice, as written and without them, and the two sets of readings are weighed against each other.

import type { Span } from '../../language/span';
import type { PastedReading } from './reading';
import type { DecimalMark } from './tree';

interface Notation {
  /** The characters that may group digits. */
  readonly separators: string;
  readonly decimalMark: DecimalMark;
}

const SPACES = ' \u00a0\u2009\u202f';
const NOTATIONS: readonly Notation[] = [
  { separators: ',', decimalMark: '.' },
  { separators: '.', decimalMark: ',' },
  { separators: `${SPACES}'’_`, decimalMark: '.' },
  { separators: `${SPACES}'’_`, decimalMark: ',' },
];

const DOUBT =
  'A mark between digits may be a thousands separator here. Take those out, and write a comma and a space between numbers.';

/** Reads a cleaned text whose decimal mark is known. */
type Read = (text: string, decimalMark: DecimalMark) => PastedReading[];

/**
 * Adds the readings in which numbers have thousands separators to those of the text as written, and takes out any that
 * they rule out. `cleaned` is `text` without its noise, at the same offsets.
 */
export function withDigitGroups(
  asWritten: readonly PastedReading[],
  text: string,
  cleaned: string,
  read: Read,
): PastedReading[] {
  const ruledOut = new Set<PastedReading>();
  const added: PastedReading[] = [];
  for (const notation of NOTATIONS) {
    const grouped = groupedNumbers(text, notation).filter(({ start }) => cleaned[start] === text[start]);
    if (grouped.length === 0) continue;
    const joined = withoutSeparators(cleaned, grouped, notation);
    const asWrittenIn = indexBySpan(asWritten, ({ span }) => span);
    const groupedIn = indexBySpan(grouped, (span) => span);
    for (const reading of read(joined, notation.decimalMark)) {
      const numbers = groupedIn(reading.span).map((span) => sliceOf(text, span));
      const value = { written: sliceOf(text, reading.span), joined: sliceOf(joined, reading.span), numbers };
      const rivals = asWrittenIn(reading.span);
      if (numbers.length === 0 || (rivals.length > 0 && !mayBeGrouped(value, notation))) continue;
      if (isSurelyGrouped(value))
        for (const rival of rivals.filter((each) => !takesForDecimals(each, numbers))) ruledOut.add(rival);
      const isInDoubt = rivals.some((rival) => !ruledOut.has(rival));
      const label = `${reading.label.replace(/, with decimal commas$/, '')}, with thousands separators`;
      added.push({ ...reading, label, doubt: isInDoubt ? DOUBT : undefined });
    }
  }
  return [...asWritten.filter((reading) => !ruledOut.has(reading)), ...added];
}

const sliceOf = (text: string, { start, end }: Span) => text.slice(start, end);

/** Gives a function that finds the items which overlap a span, in time that does not grow with their number. */
function indexBySpan<T>(items: readonly T[], spanOf: (item: T) => Span): (span: Span) => T[] {
  const byOffset: T[][] = [];
  for (const item of items)
    for (let offset = spanOf(item).start; offset < spanOf(item).end; offset++) (byOffset[offset] ??= []).push(item);
  return ({ start, end }) => [...new Set(byOffset.slice(start, end).flat())];
}

/** The stretches that have the form of one grouped number: `1,234,567.5`. */
function groupedNumbers(text: string, { separators, decimalMark }: Notation): Span[] {
  const [separator, decimals] = [`[${separators}]`, String.raw`(?:[${decimalMark}]\d+)?`];
  const number = String.raw`[1-9]\d{0,2}(?:${separator}\d{3})+${decimals}`;
  const pattern = String.raw`(?<![\w.]|\d,|\d${separator})${number}(?!\w|[.,]\d|${separator}\d)`;
  return Array.from(text.matchAll(new RegExp(pattern, 'g')), ({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
  }));
}

/** Leading zeros take the separators' room, so that every offset stays. */
function withoutSeparators(text: string, numbers: readonly Span[], { decimalMark }: Notation): string {
  const pieces = numbers.map((span, position) => {
    const digits = sliceOf(text, span).replace(decimalMark === '.' ? /[^\d.]/g : /[^\d,]/g, '');
    return text.slice(numbers[position - 1]?.end ?? 0, span.start) + digits.padStart(span.end - span.start, '0');
  });
  return pieces.join('') + text.slice(numbers[numbers.length - 1].end);
}

/** The text of a value that has a reading once its thousands separators are taken out. */
interface GroupedValue {
  readonly written: string;
  readonly joined: string;
  /** Those of its numbers that have separators, as written. */
  readonly numbers: readonly string[];
}

const NUMBER = /\d+(?:[.,]\d+)?/g;
/** It may as well be a number with three decimals. */
const THREE_DECIMALS = /^\d+[.,]\d{3}$/;

/** Whether the reading is worth offering, although the text has another as it is written. */
function mayBeGrouped({ written, joined, numbers }: GroupedValue, { separators, decimalMark }: Notation): boolean {
  const all = joined.match(NUMBER) ?? [];
  // `100,200,300` and `100 200` are vectors.
  if (all.length === 1)
    return new RegExp(String.raw`^\d+(?:\D\d{3}[${decimalMark}]\d+|[^\d. ]\d{3})$`).test(numbers[0]);
  // No mark both groups digits and parts the numbers of one list.
  if (numbers.some((number) => number.includes(' ')) && /\d +[-+]?\d/.test(joined)) return written.startsWith('<');
  if (decimalMark === '.' && /\d,[-+]?\d/.test(joined)) return false;
  if (!numbers.every((number) => THREE_DECIMALS.test(number))) return true;
  // A point is the usual decimal mark, and a log of named components gives each the same decimals.
  return separators === ',' && !(written.includes('=') && numbers.length === all.length);
}

/** Whether nobody would have meant the groups of digits for numbers of their own. */
function isSurelyGrouped({ written, joined, numbers }: GroupedValue): boolean {
  const decimals = (joined.match(NUMBER) ?? []).map((number) => number.replace(/^\d+[.,]?/, '').length);
  const isFormatted = /[)\]}]$/.test(written) && decimals.every((count) => count > 0 && count === decimals[0]);
  const isTableRow = /[\t;]/.test(written);
  // .NET puts a space after each separator between `<` and `>`.
  if (written.startsWith('<') || (decimals.length > 2 && (isFormatted || isTableRow))) return true;
  return numbers.some((number) => /^\d+(?:[^\d ,.]|\D0)/.test(number));
}

/** Whether a reading leaves these numbers whole, by taking their commas for decimal marks. */
function takesForDecimals({ label }: PastedReading, numbers: readonly string[]): boolean {
  return label.endsWith('with decimal commas') && numbers.every((number) => THREE_DECIMALS.test(number));
}
