import { requireWithin } from '../language/budget';
import type { Outcome } from '../language/evaluate';
import { NONE } from '../language/fact';
import { LIMITS } from '../language/limits';
import { Refusal } from '../language/problem';
import type { Span } from '../language/span';
import type { Value } from '../language/value';

/** Limits the total size of one version's results, which could fill the memory even if each keeps to its own limits. */
export class ResultQuota {
  private items = 0;

  /** The same outcome if it fits in the quota, and otherwise a failure at the span. */
  admit(outcome: Outcome, span: Span): Outcome {
    try {
      if (outcome.fact.status === 'known') this.items = countWith(outcome.fact.value, this.items, 0);
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { fact: { status: 'failed', problem: { code: error.code, span, message: error.message } }, notes: NONE };
    }
  }
}

/** A list counts each time that it occurs, as it does for whatever writes the value out. */
function countWith(value: Value, before: number, depth: number): number {
  let count = before;
  if (value.kind === 'shape') count += lengthOfArraysIn(value.value);
  else if (value.kind === 'record' && value.subject) count += lengthOfArraysIn(value.subject);
  if (value.kind === 'list' || value.kind === 'record') {
    requireWithin(LIMITS.nesting, depth + 1);
    for (const part of value.value.values()) count = countWith(part, count + 1, depth + 1);
  }
  requireWithin(LIMITS.keptItems, count);
  return count;
}

function lengthOfArraysIn(data: object): number {
  return Object.values(data).reduce<number>((sum, part) => sum + (Array.isArray(part) ? part.length : 0), 0);
}
