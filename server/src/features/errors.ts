import type { Analysis } from '../analysis/analysis';
import type { Entry } from '../analysis/entries';
import type { Problem } from '../language/problem';

/** The failures among some entries, in order. A sheet has no other problems. */
export function findErrors(analysis: Analysis, entries: readonly Entry[] = analysis.entries.all): Problem[] {
  return entries.map((entry) => analysis.resultOf(entry).problem).filter((problem) => problem !== undefined);
}
