import type { Analysis } from '../analysis/analysis';
import type { Entry } from '../analysis/entries';
import { UnitCache } from '../analysis/unit-cache';
import { isExplicit } from '../analysis/result';
import type { Problem } from '../language/problem';
import type { Span } from '../language/span';
import type { Settings } from '../protocol/settings';
import { findWarnings } from './warnings';

const KEPT = new UnitCache<Problem>();

/** What Problems shows for a part of a document, in order. A quiet failure shows only where `wasTypedIn` says so. */
export function findProblems(
  analysis: Analysis,
  span: Span,
  { disabledWarnings }: Settings,
  wasTypedIn: (entry: Entry) => boolean = () => false,
): Problem[] {
  // A quiet entry that nobody has typed in need not even be evaluated.
  const heard = analysis.entries
    .within(span)
    .filter((entry) => (entry.text !== '' && wasTypedIn(entry)) || isExplicit(entry, analysis.language));
  return KEPT.get(analysis, span, `${heard.length} ${disabledWarnings.join()}`, () =>
    [
      ...heard.flatMap((entry) => analysis.resultOf(entry).problem ?? []),
      ...findWarnings(analysis, span, disabledWarnings),
    ].sort((a, b) => a.span.start - b.span.start),
  );
}
