import type { Convention } from '../conventions/engines';
import { Budget } from './budget';
import { Halt, mergeByName, NONE, type Assumption, type Fact, type Known } from './fact';
import type { Value } from './value';

/** What all the calls of one evaluation share: its convention, its budget, and the assumptions made so far. */
export class Evaluation {
  private assumptions: readonly Assumption[] = NONE;
  private files: readonly string[] | undefined;

  constructor(
    readonly convention: Convention,
    readonly budget = new Budget(),
    /** What `clock()` reads. */
    readonly clockSeconds = 0,
  ) {}

  /** Takes the value of a fact, and with it the fact's assumptions. Halts where there is no value. */
  use(fact: Fact): Value {
    if (fact.status !== 'known') throw new Halt(fact);
    if (fact.assumptions.length > 0) this.assumptions = mergeByName(this.assumptions, fact.assumptions);
    if (fact.files) this.files = [...new Set([...(this.files ?? []), ...fact.files])];
    return fact.value;
  }

  conclude(value: Value): Known {
    return { status: 'known', value, assumptions: this.assumptions, files: this.files };
  }

  /** For a part whose own assumptions are wanted. It spends from the same budget. */
  fork(): Evaluation {
    return new Evaluation(this.convention, this.budget, this.clockSeconds);
  }
}
