import { diffLines } from 'diff';
import { distance } from 'fastest-levenshtein';
import type { SourceRange } from '../../../server/src/protocol/scene';
import { placeAfter, type Change } from './places';

/** Texts that differ in more lines than this are compared as one replaced block, since diffing takes quadratic time. */
const MAX_DIFF_LINES = 2000;
/** Only this much of a line is compared for likeness. */
const MAX_COMPARED_LENGTH = 200;

interface Line {
  readonly start: number;
  readonly text: string;
}

/** Lines that were replaced by others, with the offset at which the block ends in each text. */
interface Hunk {
  readonly removed: Line[];
  readonly added: Line[];
  oldEnd: number;
  newEnd: number;
}

type Relocation = (place: SourceRange) => SourceRange | undefined;

/**
 * Follows places through an edit. Reverting a file, a checkout or moving lines replaces whole lines at once, and the
 * changes then say nothing of where a place in those lines went, so the two texts are compared.
 */
export function acrossEdit(before: string, after: string, changes: readonly Change[]): Relocation {
  const replacedLines = changes.filter(({ rangeOffset, rangeLength }) =>
    before.slice(rangeOffset, rangeOffset + rangeLength).includes('\n'),
  );
  const isReplaced = (offset: number) =>
    replacedLines.some(({ rangeOffset, rangeLength }) => rangeOffset <= offset && offset < rangeOffset + rangeLength);
  const insertsText = changes.some(({ text }) => text.trim() !== '');
  let compared: Relocation | undefined;
  return (place) =>
    insertsText && (isReplaced(place.start) || isReplaced(place.end))
      ? (compared ??= acrossVersions(before, after))(place)
      : placeAfter(place, changes);
}

/** Finds places of one text in another version of it. A place whose line is gone gives undefined. */
export function acrossVersions(before: string, after: string): Relocation {
  const hunks = hunksOf(before, after);
  const locate = (offset: number): { offset: number; isGone?: true } => {
    for (const hunk of hunks) {
      const line = hunk.removed.findLast(({ start }) => start <= offset);
      if (!line || (offset >= hunk.oldEnd && hunk.oldEnd < before.length)) continue;
      const successor = successorOf(line, hunk, hunks);
      if (!successor) return { offset: hunk.added.at(0)?.start ?? hunk.newEnd, isGone: true };
      return { offset: successor.start + columnAfter(offset - line.start, line.text, successor.text) };
    }
    const previous = hunks.findLast(({ oldEnd }) => oldEnd <= offset);
    return { offset: previous ? offset - previous.oldEnd + previous.newEnd : offset };
  };
  return ({ uri, start, end }) => {
    const [first, last] = [locate(start), locate(end)];
    if (first.isGone && last.isGone) return undefined;
    return { uri, start: first.offset, end: Math.max(first.offset, last.offset) };
  };
}

/** The line that holds a place's start, which can find the place again where the earlier text is not at hand. */
export function lineOf(text: string, { start }: SourceRange): Line {
  const lineStart = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1;
  const lineEnd = text.indexOf('\n', start);
  return { start: lineStart, text: text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd + 1) };
}

/** Moves a place to the nearest line that reads as its own did. Returns undefined if there is none. */
export function findByLine(text: string, place: SourceRange, line: Line): SourceRange | undefined {
  const same = linesOf(text, 0).filter((other) => other.text.trimEnd() === line.text.trimEnd());
  const found = leastBy(same, ({ start }) => Math.abs(start - line.start));
  const shift = found && found.start - line.start;
  return shift === undefined ? undefined : { uri: place.uri, start: place.start + shift, end: place.end + shift };
}

function hunksOf(before: string, after: string): Hunk[] {
  const parts = diffLines(before, after, { maxEditLength: MAX_DIFF_LINES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const hunks: Hunk[] = [];
  let [oldEnd, newEnd] = [0, 0];
  let hunk: Hunk | undefined;
  for (const { value, removed, added } of parts) {
    if (!removed && !added) hunk = undefined;
    else if (!hunk) hunks.push((hunk = { removed: [], added: [], oldEnd, newEnd }));
    const lines = hunk ? linesOf(value, removed ? oldEnd : newEnd) : [];
    for (const line of lines) hunk?.[removed ? 'removed' : 'added'].push(line);
    if (!added) oldEnd += value.length;
    if (!removed) newEnd += value.length;
    if (hunk) [hunk.oldEnd, hunk.newEnd] = [oldEnd, newEnd];
  }
  return hunks;
}

/** What a removed line has become: the same line elsewhere, or the line in its place that is most like it. */
function successorOf(line: Line, { removed, added }: Hunk, hunks: readonly Hunk[]): Line | undefined {
  const same = hunks.flatMap((hunk) => hunk.added).filter(({ text }) => text.trim() === line.text.trim());
  if (same.length > 0) return leastBy(same, ({ start }) => Math.abs(start - line.start));
  const closest = leastBy(added, (other) => difference(line, other));
  if (!closest || difference(line, closest) > 0.5) return undefined;
  return removed.some((rival) => difference(rival, closest) < difference(line, closest)) ? undefined : closest;
}

/** From 0 for the same text to 1 for nothing in common. */
function difference(first: Line, second: Line): number {
  const [a, b] = [first, second].map(({ text }) => text.trim().slice(0, MAX_COMPARED_LENGTH));
  return distance(a, b) / Math.max(a.length, b.length, 1);
}

/** A column keeps its distance from the end if the rest of the line is the same, and else from the indentation. */
function columnAfter(column: number, before: string, after: string): number {
  const [rest, line] = [before.slice(column).trimEnd(), after.trimEnd()];
  if (line.endsWith(rest)) return line.length - rest.length;
  const indent = (text: string) => text.length - text.trimStart().length;
  return Math.min(Math.max(column - indent(before) + indent(after), 0), line.length);
}

function linesOf(text: string, offset: number): Line[] {
  return [...text.matchAll(/[^\n]*\n|[^\n]+/g)].map((match) => ({ start: offset + match.index, text: match[0] }));
}

function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(measures.reduce((a, b) => Math.min(a, b), Infinity))];
}
