import { type Span, touches } from '../language/span';
import type { Analysis } from './analysis';

/** Tells where an answer stands in the text, and moves it. */
interface Placing<T> {
  offsetOf(answer: T): number;
  moved(answer: T, by: number): T;
}

/**
 * One feature's answers about the insides of functions and tables, which outlive edits of other functions. They must
 * survive JSON. Without a placing, only the absence of any answer is kept.
 */
export class KeptAnswers<T> {
  private readonly byUnit = new WeakMap<object, Map<string, { start: number; answers: readonly T[] }>>();

  constructor(private readonly placing?: Placing<T>) {}

  /** `options` spells whatever else the answers depend on. */
  about(analysis: Analysis, span: Span, options: string | number, work: () => T[]): T[] {
    const around = analysis.lastingUnitAround(span);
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
