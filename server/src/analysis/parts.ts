import type { Span } from '../language/span';
import type { Analysis } from './analysis';

/** The most characters of code in one part. */
const MAX_PART_LENGTH = 4000;

/**
 * A span cut into parts that each hold at most one entry and stay within one function or table, so that work on them
 * can pause often and be kept. Features give what touches a span, so whoever joins their answers keeps only those that
 * start in the part.
 */
export function partsOf(analysis: Analysis, span: Span): Span[] {
  const entries = analysis.entries.within(span).slice(1);
  const borders = analysis.code?.unitsIn(span).flatMap(({ start, end }) => [start, end + 1]) ?? [];
  const cuts = [...entries.map(({ comment }) => comment.start), ...borders.filter((cut) => cut <= span.end)];
  const parts: Span[] = [];
  let { start } = span;
  for (const cut of [...cuts.sort((first, second) => first - second), span.end + 1]) {
    while (start < cut) {
      const next = analysis.code ? Math.min(cut, start + MAX_PART_LENGTH) : cut;
      parts.push({ start, end: next - 1 });
      start = next;
    }
  }
  return parts;
}
