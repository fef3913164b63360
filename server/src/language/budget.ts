import { describeLimit, LIMITS, type Limit } from './limits';
import { Refusal } from './problem';

/** Refuses an amount before any work is done for it. NaN is refused too. */
export function requireWithin(limit: Limit, amount: number): void {
  if (!(amount <= limit.max)) throw new Refusal('limit-exceeded', describeLimit(limit));
}

/** The work that one evaluation may still do. A step is about one operation on one value. */
export class Budget {
  private steps = 0;
  private depth = 0;

  constructor(private readonly maxSteps: number = LIMITS.steps.max) {}

  get spent(): number {
    return this.steps;
  }

  spend(steps = 1): void {
    this.steps += steps;
    if (!(this.steps <= this.maxSteps)) {
      throw new Refusal('limit-exceeded', describeLimit({ ...LIMITS.steps, max: this.maxSteps }));
    }
  }

  /** Runs the body of a user's function, one call deeper. */
  descend<T>(body: () => T): T {
    requireWithin(LIMITS.callDepth, this.depth + 1);
    this.depth++;
    try {
      return body();
    } finally {
      this.depth--;
    }
  }
}
