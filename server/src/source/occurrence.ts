import type { Span } from '../language/span';
import { differenceBetween, LONG_TEXT, shiftOf } from './difference';
import { editedSpans } from './placed-list';
import type { TextView } from './text-view';

/** No match may be longer, with what it looks at before and behind. */
const LONGEST_MATCH = 1000;

/** A long text, and the patterns that have no match in it. */
interface Searched {
  readonly text: string;
  readonly lacking: WeakSet<RegExp>;
  /** The patterns that the text before lacked, and the only stretch in which this one can have them. */
  readonly edit?: { readonly lacked: WeakSet<RegExp>; readonly surroundings: string };
}

let latest: Searched = { text: '', lacking: new WeakSet() };

/** Whether a pattern with short matches has one in a text. After an edit of a text that had none, it is sought only there. */
export function occursIn(text: string, pattern: RegExp): boolean {
  if (text.length < LONG_TEXT) return text.search(pattern) >= 0;
  if (text !== latest.text) {
    const edit = { lacked: latest.lacking, surroundings: aroundEdit(latest.text, text) };
    latest = { text, lacking: new WeakSet(), edit };
  }
  const { lacking, edit } = latest;
  const isRuledOut = lacking.has(pattern) || (edit?.lacked.has(pattern) && edit.surroundings.search(pattern) < 0);
  const occurs = !isRuledOut && text.search(pattern) >= 0;
  if (!occurs) lacking.add(pattern);
  return occurs;
}

function aroundEdit(before: string, after: string): string {
  const { startIndex, newEndIndex } = differenceBetween(before, after);
  return after.slice(Math.max(0, startIndex - LONGEST_MATCH), newEndIndex + LONGEST_MATCH);
}

/** For each pattern, the last long text that was searched. */
const searched = new WeakMap<RegExp, { readonly text: TextView; readonly matches: readonly Span[] }>();

/** The matches of a global pattern, which must be short and never overlap. After an edit they are sought only there. */
export function occurrencesIn(text: TextView, pattern: RegExp): readonly Span[] {
  if (text.length < LONG_TEXT) return matchesIn(text, pattern, 0, text.length);
  const before = searched.get(pattern) ?? { text: '', matches: [] };
  const edit = differenceBetween(before.text, text);
  const [startIndex, newEndIndex] = [Math.max(0, edit.startIndex - LONGEST_MATCH), edit.newEndIndex + LONGEST_MATCH];
  const stretch = { startIndex, oldEndIndex: newEndIndex - shiftOf(edit), newEndIndex };
  const matches = editedSpans(before.matches, stretch, matchesIn(text, pattern, startIndex, newEndIndex));
  searched.set(pattern, { text, matches });
  return matches;
}

/** Those that start between two offsets. */
function matchesIn(text: TextView, pattern: RegExp, from: number, to: number): Span[] {
  const offset = Math.max(0, from - LONGEST_MATCH);
  return Array.from(text.slice(offset, to + LONGEST_MATCH).matchAll(pattern), ({ 0: { length }, index }) => ({
    start: offset + index,
    end: offset + index + length,
  })).filter(({ start }) => from <= start && start < to);
}
