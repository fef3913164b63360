import { callFunction, type Call } from '../../language/call';
import { formatNumber } from '../../language/display/numbers';
import type { Evaluation } from '../../language/evaluation';
import { Refusal } from '../../language/problem';
import type { PlotData } from '../../language/plot-data';
import { typeName } from '../../language/type-names';
import { listValue, numberValue, type FunctionValue, type RecordValue, type Value } from '../../language/value';
import { isFiniteBody, simulate, type Acceleration, type Body, type Method } from '../../math/motion/integrators';
import { solveAndCheck } from '../../math/motion/ode';
import { length, type Vector } from '../../math/vector';
import { requireSameSize, sizeMismatch } from '../refusals';
import { componentsGiven, probe } from './probe';
import { numericOf, recordAbout } from './results';

/** What a solver's own arithmetic costs for each call of the user's function. */
const SOLVER_STEPS = 4;

export function accelerationOf(given: Value, evaluation: Evaluation): Acceleration {
  return (time, position, velocity) => {
    evaluation.budget.spend(SOLVER_STEPS);
    const args = [numberValue(time), numericOf(position), numericOf(velocity)];
    const pull = componentsGiven(given.kind === 'function' ? callFunction(given.value, args, evaluation).value : given);
    if (pull.length === 1 && pull[0] === 0) return position.map(() => 0);
    requireSameSize(position, pull);
    return pull;
  };
}

export function simulation(
  acceleration: Value,
  start: Body,
  dt: number,
  steps: number,
  method: Method,
  call: Call,
): RecordValue {
  requireSameSize(start.position, start.velocity);
  const bodies = simulate(accelerationOf(acceleration, call.evaluation), start, dt, steps, method);
  const last = bodies[bodies.length - 1];
  if (!isFiniteBody(last)) {
    throw new Refusal(
      'no-solution',
      `The simulation blows up: it is no longer finite after step ${bodies.length - 1}.`,
      {
        hint: 'Take fewer steps to watch it happen, or a shorter dt to prevent it.',
      },
    );
  }
  const [position, velocity] = [numericOf(last.position), numericOf(last.velocity)];
  const positions = listValue(bodies.map((body) => numericOf(body.position)));
  const velocities = listValue(bodies.map((body) => numericOf(body.velocity)));
  return recordAbout(
    { kind: 'simulation', acceleration, method, dt, bodies },
    { position, velocity, positions, velocities },
    (show) => `position: ${show(position)}, velocity: ${show(velocity)}`,
  );
}

export function solution(f: FunctionValue, y0: Value, duration: number, call: Call): RecordValue {
  const start = flatten(y0);
  const requireFit = (slope: Vector) => {
    if (slope.length === start.length) return slope;
    throw sizeMismatch(
      `The state has ${start.length} numbers, but the function gives ${slope.length}.`,
      'Give one rate for each.',
    );
  };
  requireFit(flatten(call.invoke(f.value, numberValue(0), y0)));
  const rate = (time: number, state: Vector) => {
    call.budget.spend(SOLVER_STEPS + start.length ** 2);
    const slope = state.every(Number.isFinite)
      ? probe(f, [numberValue(time), shapedLike(y0, state)], call.evaluation)
      : undefined;
    return slope ? requireFit(flatten(slope)) : start.map(() => NaN);
  };
  const { times, states, isComplete, isReliable } = solveAndCheck(rate, start, duration);
  const [time, state] = [times[times.length - 1], states[states.length - 1]];
  if (!isComplete) {
    const fate = length(state) > 10 * length(start) ? 'blows up' : 'cannot be followed further';
    throw new Refusal('no-solution', `The solution ${fate} at t = ${formatNumber(time, 4)}.`, {
      hint: 'End the duration before then.',
      parameter: 2,
    });
  }
  call.budget.spend(states.length);
  const steps = {
    times: listValue(times.map(numberValue)),
    states: listValue(states.map((each) => shapedLike(y0, each))),
  };
  return withFinal({ kind: 'solution', times, states }, steps, { final: shapedLike(y0, state) }, isReliable, call);
}

const TOO_SENSITIVE =
  'Errors grow too fast for the end to be trusted, as in chaos. The picture shows the kind of motion; for a number, shorten the duration.';

/** A record that holds its final fields only where the solver vouches for them. */
export function withFinal(
  subject: PlotData,
  always: Record<string, Value>,
  final: Record<string, Value>,
  isReliable: boolean,
  call: Call,
): RecordValue {
  if (isReliable) {
    const summary: RecordValue['summary'] = (show) =>
      Object.entries(final)
        .map(([name, value]) => `${name}: ${show(value)}`)
        .join(', ');
    return recordAbout(subject, { ...final, ...always }, summary);
  }
  call.note(TOO_SENSITIVE);
  const withheld = new Map(Object.keys(final).map((name) => [name, TOO_SENSITIVE]));
  return { ...recordAbout(subject, always, () => 'chaotic: the end cannot be predicted'), withheld };
}

function flatten(state: Value): Vector {
  const parts = state.kind === 'list' ? state.value : [state];
  const stray = parts.length === 0 ? state : parts.find(({ kind }) => kind !== 'number' && kind !== 'vector');
  if (!stray) return parts.flatMap(componentsGiven);
  throw new Refusal('type-mismatch', `A state is made of numbers and vectors, not ${typeName(stray)}.`, {
    hint: 'For a body, use [position, velocity].',
  });
}

function shapedLike(model: Value, components: Vector): Value {
  if (model.kind !== 'list') return numericOf(components);
  let taken = 0;
  return listValue(
    model.value.map((part) => numericOf(components.slice(taken, (taken += componentsGiven(part).length)))),
  );
}
