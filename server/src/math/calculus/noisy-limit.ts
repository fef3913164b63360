// Limits of functions whose rounding is far coarser than float64's, as that of float32 code is. From close up their
// values are rounding alone, so the limit is extrapolated from the steps at which the rounding is still slight.
import { Extrapolation } from './extrapolation';
import type { Estimate, RealFunction } from './real-function';

/** Beside a value, rounding below this share is float64's own. */
const LEAST_NOISE = 1e-9;
/** Past this share, a value is too rough to extrapolate from. */
const MAX_NOISE = 1e-4;

/** How much extrapolation magnifies the rounding of its values. */
const NOISE_GAIN = 10;

/** The sixth difference cancels all that is smooth over so short a stretch. */
const SIXTH_DIFFERENCE = [1, -6, 15, -20, 15, -6, 1];
const SPACING = 0.0031;

/** Whether a function of the step has such rounding at each of the steps. */
export function isNoisy(f: RealFunction, steps: readonly number[]): boolean {
  return steps.every((step) => {
    const share = noiseAt(f, step) / Math.abs(f(step));
    return share > LEAST_NOISE && share < 0.1;
  });
}

/** What a function of the step nears as the step shrinks by `ratio` each time. */
export function extrapolateAboveNoise(f: RealFunction, steps: readonly number[], ratio: number): Estimate | undefined {
  const extrapolation = new Extrapolation(ratio);
  let best: Estimate | undefined;
  let [previous, largest, noise] = [NaN, 0, 0];
  for (const step of steps) {
    const height = f(step);
    // From close up the values rest on one float, where rounding is at its worst and does not show.
    noise = Math.max(noise, noiseAt(f, step));
    largest = Math.max(largest, Math.abs(height));
    if (!(noise <= MAX_NOISE * largest)) break;
    const { value, error: own } = extrapolation.add(height);
    const error = Math.max(own, Math.abs(value - previous) / 4) + NOISE_GAIN * noise;
    previous = value;
    if (!(error < Infinity)) continue;
    // A closer look that plainly disagrees has found detail that the longer steps passed over.
    if (!best || error < best.error || Math.abs(value - best.value) > 10 * (error + best.error))
      best = { value, error };
  }
  return best;
}

/** About the size of one rounding. Of several differences the largest counts, since one may cancel by chance. */
function noiseAt(f: RealFunction, step: number): number {
  const values = Array.from({ length: 12 }, (_, at) => f(step * (1 + at * SPACING)));
  const differences = values
    .slice(SIXTH_DIFFERENCE.length - 1)
    .map((_, first) => SIXTH_DIFFERENCE.reduce((sum, weight, at) => sum + weight * values[first + at], 0));
  return Math.max(...differences.map(Math.abs)) / 30;
}
