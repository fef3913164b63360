import type { Analysis } from '../analysis/analysis';
import type { Entry } from '../analysis/entries';
import { UnitCache } from '../analysis/unit-cache';
import { joinSpans } from '../language/span';
import { describeValue, textToCopy } from './reading';
import { describeBasis } from './reading/basis';

export interface Lens {
  /** It stands above the line that holds this. */
  readonly offset: number;
  /** The start of the statement whose value it reads. */
  readonly subject: number;
  readonly reading: string;
  readonly copy: string;
}

/** Entries on lines that follow each other. */
export function findRuns({ entries, text }: Analysis): Entry[][] {
  const runs: Entry[][] = [];
  const { all } = entries;
  for (const [position, entry] of all.entries()) {
    const gap = position === 0 ? undefined : text.slice(all[position - 1].comment.end, entry.comment.start);
    if (gap !== undefined && /^[^\r\n]*(?:(?:\r\n?|\n)[^\S\r\n]*)?$/.test(gap)) runs[runs.length - 1].push(entry);
    else runs.push([entry]);
  }
  return runs;
}

const KEPT = new UnitCache<Lens>({
  offsetOf: ({ offset }) => offset,
  moved: (lens, by) => ({ ...lens, offset: lens.offset + by, subject: lens.subject + by }),
});

/** The reading of a run's last value; nothing if none of its entries shows one. */
export function lensOf(analysis: Analysis, run: readonly Entry[], digits: number): Lens | undefined {
  const span = joinSpans(run[0].comment, run[run.length - 1].comment);
  return KEPT.get(analysis, span, digits, () => readRun(analysis, run, digits)).at(0);
}

function readRun(analysis: Analysis, run: readonly Entry[], digits: number): Lens[] {
  const last = run.findLast((entry) => analysis.resultOf(entry).shown);
  const { shown, notes = [] } = last ? analysis.resultOf(last) : {};
  if (!last || !shown) return [];
  const basis = describeBasis(shown, digits);
  const reading = describeValue(shown.value, analysis.conventionAt(last.span.start), digits);
  // A bare true or false says little; the note beside it has the plane or the margin.
  const reasons = shown.value.kind === 'boolean' ? notes.slice(-1) : [];
  return [
    {
      // Above the first line of a sheet's paragraph, it would read as that line's value.
      offset: (analysis.language === 'gmath' ? last : run[0]).comment.start,
      subject: last.span.start,
      reading: [reading, ...reasons, ...(basis === undefined ? [] : [basis])].join(' · '),
      copy: textToCopy(shown.value, digits),
    },
  ];
}
