import type { Span } from '../language/span';

/** Both count from 0. */
export interface LinePosition {
  readonly line: number;
  readonly column: number;
}

/** The line that holds the offset, without its line break. */
export function lineAround(text: string, offset: number): Span {
  let [start, end] = [offset, offset];
  while (start > 0 && !isLineBreak(text[start - 1])) start--;
  while (end < text.length && !isLineBreak(text[end])) end++;
  return { start, end };
}

function isLineBreak(character: string): boolean {
  return character === '\n' || character === '\r';
}

/** Turns offsets into lines and columns, for any of the three kinds of line break. */
export class LineIndex {
  private readonly starts = [0];

  constructor(text: string) {
    for (const match of text.matchAll(/\r\n?|\n/g)) this.starts.push(match.index + match[0].length);
  }

  positionOf(offset: number): LinePosition {
    const line = countWhile(this.starts, (start) => start <= offset) - 1;
    return { line, column: offset - this.starts[line] };
  }
}

/** By bisection: the length of the leading run of items for which the test holds. It must hold for no later item. */
export function countWhile<T>(items: readonly T[], test: (item: T, position: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle], middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The line break that a text uses, for lines that we add to it. */
export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** A copy of a piece of a text, to be kept. The piece itself would keep the whole text in memory. */
export function detached(piece: string): string {
  return ` ${piece}`.slice(1);
}
