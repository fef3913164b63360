import type { Fact } from '../../language/fact';
import { Refusal } from '../../language/problem';

/** Past any of these the interpreter does not fail: what it has not worked out is unknown. */
export const FLOW_LIMITS = {
  /** Steps for one function. Its remaining lines then have no value. */
  steps: 500_000,
  /** Steps for one function, and for one of its statements, after which calls are not followed and loops not counted. */
  thoroughSteps: 40_000,
  thoroughStatementSteps: 25_000,
  /** Steps after which a call with unknown arguments, which seldom gives a value, is not followed. */
  speculativeSteps: 3_000,
  iterations: 1_000,
  /** Iterations of a loop after an unknown condition may already have ended it. */
  uncertainIterations: 16,
  callDepth: 32,
  /** Constants that are defined by way of each other. */
  definitionDepth: 40,
  listLength: 4_096,
  /** Headers that are parsed for one file. A name that a further one may declare is unknown. */
  includedFiles: 100,
  /** Other files that stay parsed. */
  parsedFiles: 300,
} as const;

export const TOO_LONG: Fact = { status: 'unknown', inputs: [], reason: 'The code is too long to follow.' };

/** Returns the fallback if the work runs out of steps, or out of stack, as deep nesting and calls together can. */
export function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
    if (isTooDeep || (error instanceof Refusal && error.code === 'limit-exceeded')) return fallback;
    throw error;
  }
}
