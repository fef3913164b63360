import type { HostLanguage } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { findComments } from '../../source/comments';
import { countWhile } from '../../source/lines';

/** Where a debugger says that a frame is paused. */
export interface PausePosition {
  /** The versions of the file that the program may be running. Its line numbers are theirs. */
  readonly texts: readonly string[];
  /** Counts from 1, as the column does. */
  readonly line: number;
  readonly column: number;
  readonly isMidLine: boolean;
}

export interface PausedLine {
  /** The code of the paused line; of several lines where the versions disagree. */
  readonly line: Span;
  /** The debugger's column, or else the start of the line. */
  readonly offset: number;
}

/**
 * The place in today's text, into which the user may have typed comments since the program started.
 * Undefined if the code itself has changed, so that the text no longer tells what the program does.
 */
export function findPausedLine(text: string, language: HostLanguage, position: PausePosition): PausedLine | undefined {
  const today = codeOf(text, language);
  const places: PausedLine[] = [];
  for (const version of new Set(position.texts)) {
    const { characters, offsets } = version === text ? today : codeOf(version, language);
    const line = lineOf(version, position.line);
    if (!line || characters !== today.characters) return undefined;
    const countBefore = (offset: number) => countWhile(offsets, (each) => each < offset);
    const [first, last] = [countBefore(line.start), countBefore(line.end) - 1];
    if (last < first) continue;
    const column = Math.min(Math.max(countBefore(line.start + position.column - 1), first), last);
    places.push({ line: { start: today.offsets[first], end: today.offsets[last] + 1 }, offset: today.offsets[column] });
  }
  if (places.length === 0) return undefined;
  const start = Math.min(...places.map(({ line }) => line.start));
  return { line: { start, end: Math.max(...places.map(({ line }) => line.end)) }, offset: places[0].offset };
}

/** A text without its comments and spaces, and where each character that remains stands. */
function codeOf(text: string, language: HostLanguage): { characters: string; offsets: number[] } {
  const [words, offsets]: [string[], number[]] = [[], []];
  let from = 0;
  for (const { start, end } of [...findComments(text, language), { start: text.length, end: text.length }]) {
    for (const { 0: word, index } of text.slice(from, start).matchAll(/\S+/g)) {
      words.push(word);
      for (let position = 0; position < word.length; position++) offsets.push(from + index + position);
    }
    from = end;
  }
  return { characters: words.join(''), offsets };
}

function lineOf(text: string, number: number): Span | undefined {
  let count = 0;
  for (const { 1: line, index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g))
    if (++count === number) return { start: index, end: index + line.length };
  return undefined;
}
