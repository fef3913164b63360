import type { Known } from '../../language/fact';
import type { WarningCode } from '../../language/problem';
import type { Trace } from '../../language/trace';

/** A mistake that a rule is sure of, before it is known whether an earlier one explains it. */
export interface Suspicion {
  readonly code: WarningCode;
  readonly message: string;
  readonly hint?: string;
  /** The expression to underline. */
  readonly at: Trace;
  /** The values that make it a mistake. */
  readonly causes: readonly Trace[];
}

/** A warning rests on exact values alone. */
export function exactValueOf({ fact }: Trace): Known['value'] | undefined {
  return fact.status === 'known' && fact.assumptions.length === 0 ? fact.value : undefined;
}

/** The longest chain of variables that a value is followed back through. */
const MAX_CHAIN_LENGTH = 16;

/** The expression that a value was first written as, past variables and conversions. */
export function originOf(trace: Trace): Trace {
  let origin = trace;
  for (let step = 0; step < MAX_CHAIN_LENGTH; step++) {
    const earlier = origin.form === 'cast' ? origin.operands.at(0) : origin.definition?.();
    if (!earlier) break;
    origin = earlier;
  }
  return origin;
}
