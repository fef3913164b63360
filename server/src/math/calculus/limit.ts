import { Extrapolation } from './extrapolation';
import { extrapolateAboveNoise, isNoisy } from './noisy-limit';
import { tidy, type Estimate, type RealFunction } from './real-function';

export type Approach =
  | ({ readonly kind: 'value' } & Estimate)
  /** The function has no values on that side. */
  | { readonly kind: 'absent' }
  | { readonly kind: 'unbounded'; readonly sign: number }
  | { readonly kind: 'unsettled' };

/** No round numbers, so that steps do not fall in time with a periodic function. */
const FIRST_STEP = 0.4731;
const RATIO = 1.93;
const MAX_STEPS = 240;
/** The counts of steps after which float32, a square, and then a plain sum may have rounded the step away. */
const FLOAT32_RUNS_OUT = 12;
const SQUARES_RUN_OUT = 22;
const FLOATS_RUN_OUT = 48;
const TOLERANCE = 2e-6;
/** Float32 code gives fewer digits, and only those are shown. */
const NOISY_TOLERANCE = 2e-4;
/** Too rough for an answer, but enough to know that a later flat run elsewhere is only rounding. */
const ROUGH_TOLERANCE = 0.02;

/** Where the function heads as its argument nears x from below (side −1) or above (+1). x may be infinite. */
export function approach(f: RealFunction, x: number, side: number): Approach {
  const atStep: RealFunction = (step) => f(Number.isFinite(x) ? x + side * step : -side / step);
  const steps = stepsTowards(x);
  const height = Number.isFinite(x) ? f(x) : NaN;
  const found = readValues(valuesNearing(atStep, steps), height);
  if ((found.kind === 'value' && found.value === height) || !isNoisy(atStep, steps.slice(0, 3))) return found;

  const estimate = extrapolateAboveNoise(atStep, steps.slice(0, FLOATS_RUN_OUT), RATIO);
  const size = Math.min(1, Math.abs(atStep(steps[0])));
  if (estimate && estimate.error <= NOISY_TOLERANCE * Math.max(Math.abs(estimate.value), size))
    return { kind: 'value', value: tidy(estimate), error: estimate.error };
  return found.kind === 'value' ? { kind: 'unsettled' } : found;
}

/** `height` is the function's value at the place itself. */
function readValues(values: readonly number[], height: number): Approach {
  if (values.length < 4) return values.length === 0 ? { kind: 'absent' } : { kind: 'unsettled' };
  // Steps that never shrink go on for ever, however small they are beside the value: 1e6 + log(x).
  const settled =
    keepsGoing(values.slice(8), 0.8) && keepsGoing(values.slice(-8), 0.98) ? undefined : settledValue(values);
  const isHeight = (value: number, error = 0) => Math.abs(value - height) <= 10 * error + TOLERANCE * Math.abs(value);
  if (settled && isHeight(values[values.length - 1])) {
    return isHeight(settled.value, settled.error) ? { kind: 'value', value: height, error: 0 } : { kind: 'unsettled' };
  }
  if (settled?.isExact) return { kind: 'value', value: tidy(settled), error: settled.error };
  const gaps = values.slice(-8).map((value) => Math.abs(value - height));
  // Floats may run out before a slow approach, as that of a square root, has settled.
  if (gaps.every((gap, at) => at === 0 || gap < 0.9 * gaps[at - 1])) {
    return { kind: 'value', value: height, error: 0 };
  }
  const last = values.slice(-8);
  return keepsGoing(last, 0.999) ? { kind: 'unbounded', sign: Math.sign(last[1] - last[0]) } : { kind: 'unsettled' };
}

export function agree(a: Estimate, b: Estimate): boolean {
  const gap = Math.abs(a.value - b.value);
  return gap < Infinity && gap <= 10 * (a.error + b.error) + 1e-9 * Math.abs(a.value) + 1e-30;
}

/** Distances from x, or for an infinite x their reciprocals, down to where floats can no longer tell them. */
function stepsTowards(x: number): number[] {
  const shortest = Number.isFinite(x) ? 1e-14 * Math.abs(x) : 0;
  const steps: number[] = [];
  for (
    let step = FIRST_STEP * Math.max(1, shortest * 1e10);
    step >= shortest && steps.length < MAX_STEPS;
    step /= RATIO
  )
    steps.push(step);
  return steps;
}

/** The last run of finite values. */
function valuesNearing(atStep: RealFunction, steps: readonly number[]): number[] {
  let values: number[] = [];
  let hasEnded = false;
  for (const step of steps) {
    const value = atStep(step);
    if (Number.isFinite(value) && hasEnded) values = [];
    hasEnded = !Number.isFinite(value);
    if (!hasEnded) values.push(value);
  }
  return values;
}

/**
 * Values may settle and then leave again. If they leave steadily, that is the function's doing, and the search goes on.
 * If they scatter, it is rounding, as in (1 − cos x)/x², and what they had settled on stands.
 */
function settledValue(values: readonly number[]): (Estimate & { readonly isExact: boolean }) | undefined {
  const extrapolation = new Extrapolation(RATIO);
  const estimates = values.map((value) => extrapolation.add(value));
  let best: ReturnType<typeof settledValue>;
  let bestAt = 0;
  let largest = 0;
  for (let at = 2; at < values.length; at++) {
    const { value } = estimates[at];
    const error = Math.max(estimates[at].error, Math.abs(value - estimates[at - 1].value), estimates[at - 1].error / 8);
    largest = Math.max(largest, Math.abs(values[at]));
    const reach = best ? ROUGH_TOLERANCE * Math.abs(best.value) + 2 * Math.abs(values[bestAt] - best.value) : Infinity;
    if (best && Math.abs(values[at] - best.value) > reach + 10 * best.error) {
      if (scatters(values.slice(bestAt, at + 3), best.value) || collapses(values, bestAt, at)) break;
      best = undefined;
    }
    // Far enough out every float is a whole number, which stills a function such as fract.
    const isStilled = at > FLOATS_RUN_OUT && values[at] === values[at - 1];
    const isExact = error <= TOLERANCE * Math.max(Math.abs(value), 0.01 * Math.min(largest, 1));
    const isBetter = !best || (error < best.error && agree(best, { value, error }));
    if (!best && values[at] === 0 && dropsOut(values, at, largest)) break;
    if (!isStilled && isBetter && (isExact || error <= ROUGH_TOLERANCE * Math.abs(value))) {
      [best, bestAt] = [{ value, error: error + 4 * Number.EPSILON * Math.abs(value), isExact }, at];
    }
  }
  return best && Math.abs(best.value) <= 30 * best.error ? { ...best, value: 0 } : best;
}

/** Whether the values turn back more than once on their way off. */
function scatters(values: readonly number[], around: number): boolean {
  const steps = changes(values).filter((step) => Math.abs(step) > 1e-13 * Math.abs(around));
  return steps.filter((step, at) => at > 0 && step > 0 !== steps[at - 1] > 0).length > 1;
}

/** Whether values that had closed in on something leap away from it, at a depth where cancellation does that. */
function collapses(values: readonly number[], settledAt: number, leftAt: number): boolean {
  const [before, last] = changes(values.slice(leftAt - 2, leftAt + 1));
  return (
    (leftAt > SQUARES_RUN_OUT || values[leftAt] === 0) &&
    values[0] !== values[settledAt] &&
    !(last / before > 1 && last / before < 100)
  );
}

/** Whether restless values end by dropping to exactly 0, as a difference does once its two sides round alike. */
function dropsOut(values: readonly number[], at: number, largest: number): boolean {
  const last = values.findLastIndex((value) => value !== 0);
  return at > last && last > FLOAT32_RUNS_OUT && values[last] !== values[0] && Math.abs(values[last]) > 1e-3 * largest;
}

/** Whether each change goes the way of the one before, and is at least this share of it. */
function keepsGoing(values: readonly number[], share: number): boolean {
  return changes(values).every((step, at, steps) => at === 0 || step / steps[at - 1] > share);
}

function changes(values: readonly number[]): number[] {
  return values.slice(1).map((value, at) => value - values[at]);
}
