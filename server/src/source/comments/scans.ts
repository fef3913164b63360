import type { HostLanguage } from '../../conventions/languages';
import { type Difference, differenceBetween, LONG_TEXT, shiftOf } from '../difference';
import { lineAround } from '../lines';
import { PlacedList, type Placing } from '../placed-list';
import { ROOT_MODES } from './language-rules';
import { REACH, scan, type Region } from './scanner';

/** The comments and strings of one text. */
export interface Scan {
  readonly text: string;
  readonly language: HostLanguage;
  readonly regions: PlacedList<Region>;
  /** The regions that these were made from, and the only stretch in which they were sought anew. */
  readonly origin?: { readonly regions: PlacedList<Region>; readonly stretch: Difference };
  /** The text without them, once that has been asked for. */
  code?: string;
}

const REGIONS: Placing<Region> = {
  offsetOf: ({ start }) => start,
  moved: ({ kind, start, end, isOutermost }, by) => ({ kind, start: start + by, end: end + by, isOutermost }),
};

/** Several parts ask about one version of a file in turn. Scans of short pieces between them must not displace it. */
const latest: { long?: Scan; short?: Scan } = {};

/** A long text is scanned only around the place where it differs from the last one. */
export function scanOf(text: string, language: HostLanguage): Scan {
  const size = text.length < LONG_TEXT ? 'short' : 'long';
  const before = latest[size]?.language === language ? latest[size] : undefined;
  if (before?.text === text) return before;
  return (latest[size] =
    before && size === 'long'
      ? rescan(before, text)
      : { text, language, regions: new PlacedList(REGIONS, scan(text, ROOT_MODES[language])) });
}

/** Starts at a region that is out of the edit's reach, and stops at the first such one that both texts have. */
function rescan({ text: oldText, language, regions }: Scan, text: string): Scan {
  const edit = differenceBetween(oldText, text);
  const shift = shiftOf(edit);
  const reachStart = lineAround(text, Math.max(0, edit.startIndex - REACH)).start;
  const reachEnd = lineAround(text, Math.min(text.length, edit.newEndIndex + REACH)).end;

  let count = regions.countBefore(reachStart);
  while (count > 0 && !regions.get(count - 1).isOutermost) count--;
  const startIndex = count > 0 ? regions.get(count - 1).start : 0;
  let newEndIndex = text.length;
  const fresh = scan(text, ROOT_MODES[language], startIndex, (offset) => {
    const position = offset > reachEnd ? regions.countBefore(offset - shift) : regions.length;
    const old = position < regions.length ? regions.get(position) : undefined;
    if (old?.isOutermost && old.start === offset - shift) newEndIndex = offset;
    return newEndIndex === offset;
  });
  const stretch = { startIndex, oldEndIndex: newEndIndex - shift, newEndIndex };
  return { text, language, regions: regions.edited(stretch, fresh), origin: { regions, stretch } };
}
