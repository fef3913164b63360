import type { SourceRange } from '../../../server/src/protocol/scene';

/** One replacement, in offsets of the text before it. */
export interface Change {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

/** Where a place is after the changes, which apply in order. Returns undefined if its text has been deleted. */
export function placeAfter(place: SourceRange, changes: readonly Change[]): SourceRange | undefined {
  let { start, end } = place;
  for (const { rangeOffset: from, rangeLength, text } of changes) {
    const to = from + rangeLength;
    // Deleting one character is typing, which must not lose a cursor's place.
    if (text === '' && rangeLength > 1 && from <= start && start < to && end <= to) return undefined;
    const growth = text.length - rangeLength;
    const isCursor = start === end;
    if (to <= start) start += growth;
    else if (from < start) start = from;
    if (from < end) end = Math.max(end, to) + growth;
    end = isCursor ? start : Math.max(start, end);
  }
  return { uri: place.uri, start, end };
}

export function isSamePlace(a: SourceRange, b: SourceRange): boolean {
  return a.uri === b.uri && a.start === b.start && a.end === b.end;
}
