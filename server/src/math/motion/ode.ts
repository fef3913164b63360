import { length, distance, type Vector } from '../vector';
import { dormandPrince, stiffStep, type Rate } from './ode-steps';

export interface Solution {
  /** The start, and the end of each step. */
  readonly times: readonly number[];
  readonly states: readonly Vector[];
  /** False where the steps shrank to nothing at the last time: the solution blows up or stops being defined there. */
  readonly isComplete: boolean;
}

/** At least this many steps, so that a short push is noticed and the steps draw a smooth curve. */
const FEWEST_STEPS = 128;
/** How often stability, not accuracy, must have held the explicit method back before the implicit one takes over. */
const STIFF_STEPS = 100;
/** A state this far below its own peak counts as 0. */
const VANISHED = 1e-24;

/** Solves y′ = rate(t, y) from t = 0 with steps that keep the relative error of each within the tolerance. */
export function solveOde(rate: Rate, start: Vector, duration: number, tolerance: number): Solution {
  const [times, states] = [[0], [start]];
  let [time, state, slope] = [0, start, rate(0, start)];
  let peak = length(start);
  let step = duration / FEWEST_STEPS / 16;
  let stiffSteps = 0;
  while (time !== duration) {
    const isLast = Math.abs(step) >= Math.abs(duration - time);
    if (isLast) step = duration - time;
    else if (Math.abs(step) < Math.max(4e-16 * Math.abs(time), 1e-40 * Math.abs(duration))) break;
    const trial = (stiffSteps > STIFF_STEPS ? stiffStep : dormandPrince)(rate, time, state, slope, step);
    // A jump in the rate is passed once the step is too short to matter, though no step is exact across it.
    const isTiny = Math.abs(step) < 1e-13 * Math.abs(time);
    const floor = Math.max(0.01 * length(trial.state), VANISHED * peak, isTiny ? 1 : 1e-290);
    const errors = trial.error.map((error, at) => Math.abs(error) / (tolerance * Math.max(Math.abs(state[at]), floor)));
    const excess = trial.state.every(Number.isFinite) ? Math.max(...errors) : NaN;
    if (excess <= 1) {
      time = isLast ? duration : time + step;
      ({ state, slope } = trial);
      peak = Math.max(peak, length(state));
      if (trial.isStiff) stiffSteps++;
      times.push(time);
      states.push(length(state) < VANISHED * peak ? state.map(() => 0) : state);
    }
    const growth = Number.isNaN(excess) ? 0.2 : Math.min(4, Math.max(0.2, 0.85 * excess ** -0.2));
    step = Math.sign(duration) * Math.min(Math.abs(step) * growth, Math.abs(duration) / FEWEST_STEPS);
  }
  return { times, states, isComplete: time === duration };
}

const TOLERANCE = 1e-9;
const CHECK_TOLERANCE = 1e-7;
/** The finer solution's error is about a hundredth of the gap between the two, so this leaves it six digits. */
const MAX_GAP = 1e-4;

export interface CheckedSolution extends Solution {
  /** False where errors grow so fast, as in chaos, that the last state has no six digits to trust. */
  readonly isReliable: boolean;
}

/** Error control bounds each step's error, not what becomes of it. A second, coarser solution measures that. */
export function solveAndCheck(rate: Rate, start: Vector, duration: number): CheckedSolution {
  const solution = solveOde(rate, start, duration, TOLERANCE);
  if (!solution.isComplete) return { ...solution, isReliable: false };
  const check = solveOde(rate, start, duration, CHECK_TOLERANCE);
  const [final, other] = [solution, check].map(({ states }) => states[states.length - 1]);
  const recent = solution.states.slice(-4).reduce((most, state) => Math.max(most, length(state)), 1e-12);
  return { ...solution, isReliable: check.isComplete && distance(final, other) <= MAX_GAP * recent };
}
