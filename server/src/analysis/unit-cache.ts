import { type Span, touches } from '../language/span';
import type { Analysis } from './analysis';

/** Tells where an answer stands in the text, and moves it. */
interface Placing<T> {
  offsetOf(answer: T): number;
  moved(answer: T, by: number): T;
}

/**
 * Caches one feature's answers about a function or table across edits of other functions. The answers must be plain
 * JSON. Without a `Placing` they cannot be moved, so only an empty list of answers is cached.
 */
export class UnitCache<T> {
  private readonly byUnit = new WeakMap<object, Map<string, { start: number; answers: readonly T[] }>>();

  constructor(private readonly placing?: Placing<T>) {}

  /** The cached answers about a span, or else those of `work`. `options` is the rest of the cache key. */
  get(analysis: Analysis, span: Span, options: string | number, work: () => T[]): T[] {
    const around = analysis.reusableUnitAround(span);
    if (!around) return work();
    const { placing } = this;
    const { start } = around.span;
    const key = `${span.start - start} ${span.end - start} ${options}`;
    const known = this.byUnit.get(around.identity) ?? new Map<string, { start: number; answers: readonly T[] }>();
    const kept = known.get(key);
    if (kept) return kept.answers.map((answer) => placing?.moved(answer, start - kept.start) ?? answer);
    const answers = work();
    if (answers.every((answer) => placing && touches(around.span, placing.offsetOf(answer)))) {
      // Copied, since a piece of a text keeps the whole of that version in memory.
      known.set(key, { start, answers: JSON.parse(JSON.stringify(answers)) as T[] });
      this.byUnit.set(around.identity, known);
    }
    return answers;
  }
}
