import { PatchedText, type TextView } from './text-view';

/** The one stretch in which two versions of a text differ, named as tree-sitter names it. */
export interface Difference {
  readonly startIndex: number;
  readonly oldEndIndex: number;
  readonly newEndIndex: number;
}

/** A shorter text is read whole after each edit, which is as quick as finding the edit. */
export const LONG_TEXT = 20_000;
const COMPARED_AT_ONCE = 2 ** 15;

export function differenceBetween(before: TextView, after: TextView): Difference {
  const patches = [before, after].filter((text) => text instanceof PatchedText);
  const baseOf = (text: TextView) => (text instanceof PatchedText ? text.base : text);
  if (patches.length === 0 || baseOf(before) !== baseOf(after))
    return differenceOfStrings(before.slice(0), after.slice(0));
  const head = Math.min(...patches.map(({ start }) => start));
  const tail = Math.min(...patches.map(({ base, end }) => base.length - end));
  const inner = differenceOfStrings(before.slice(head, before.length - tail), after.slice(head, after.length - tail));
  return {
    startIndex: head + inner.startIndex,
    oldEndIndex: head + inner.oldEndIndex,
    newEndIndex: head + inner.newEndIndex,
  };
}

function differenceOfStrings(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  const startIndex = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const tail = (text: string, from: number, to: number) => text.slice(text.length - to, text.length - from);
  const suffix = sharedLength(shorter - startIndex, (from, to) => tail(before, from, to) === tail(after, from, to));
  return { startIndex, oldEndIndex: before.length - suffix, newEndIndex: after.length - suffix };
}

/** How far an edit moves what follows it. */
export const shiftOf = ({ oldEndIndex, newEndIndex }: Difference): number => newEndIndex - oldEndIndex;

/** Compares whole slices first, which the engine does many times faster than a loop over characters. */
function sharedLength(most: number, same: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = COMPARED_AT_ONCE; step >= 1; step /= 2) {
    while (length + step <= most && same(length, length + step)) length += step;
  }
  return length;
}
