import { Budget } from '../../../language/budget';
import { Evaluation } from '../../../language/evaluation';
import type { PlotDataOf } from '../../../language/plot-data';
import { problemIn } from '../../../library/change/probe';
import { accelerationOf } from '../../../library/change/trajectories';
import type { Body } from '../../../math/motion/integrators';
import { solveOde } from '../../../math/motion/ode';
import { distance, length, toVec3, type Vector } from '../../../math/vector';
import type { Marker, Series } from '../../../protocol/charts';
import type { Mark } from '../../../protocol/marks';
import type { Picture } from '../../../protocol/scene';
import { subjectOf } from '../arguments';
import type { Exhibit } from '../exhibit';
import { brief, dots, drawing, flatSpace, line } from '../marks';
import { chart, componentSeries, MAX_DOTS, type Named } from './charts';
import { filmOf, stepFinder } from './films';

type Simulation = PlotDataOf<'simulation'>;

interface Track extends Named {
  readonly isExact: boolean;
  readonly times: readonly number[];
  readonly bodies: readonly Body[];
}

const MAX_RUNS = 8;
/** The exact solution is an aid, and is left out rather than hold up typing. */
const EXACT_STEPS = 250_000;
const EXACT_TOLERANCE = 1e-7;

/** A simulation, or a list of them, laid over the exact solution. */
export function simulationPictures(exhibit: Exhibit): Picture[] | undefined {
  const items = exhibit.value.kind === 'list' ? exhibit.value.value : [exhibit.value];
  const runs = items.flatMap((item) => subjectOf(item, 'simulation') ?? []).slice(0, MAX_RUNS);
  const size = runs.at(0)?.bodies[0].position.length;
  if (size === undefined || runs.some(({ bodies, dt }) => bodies[0].position.length !== size || dt === 0))
    return undefined;
  if (items.length > runs.length) exhibit.note(`Only ${runs.length} of the ${items.length} items are drawn.`);

  const stepped = runs.map(({ method, dt, bodies }, at): Track => {
    const name = `${method}, ${describeStep(dt)}`;
    const ink = at === 0 ? exhibit.ink : (`series:${exhibit.name}[${at}]` as const);
    return { name, ink, isExact: false, times: bodies.map((_, step) => step * dt), bodies };
  });
  const duration = runs
    .map(({ bodies, dt }) => (bodies.length - 1) * dt)
    .reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  const tracks = [...exactTracks(exhibit, runs, duration), ...stepped];
  const over = (part: keyof Body) =>
    tracks.flatMap((track) =>
      componentSeries(
        track,
        lookOf(track),
        track.times,
        track.bodies.map((body) => body[part]),
      ),
    );
  const isThrown = size === 1 && runs.every(({ acceleration }) => acceleration.kind !== 'function');
  const charts = [
    chart('Position', 'seconds', over('position'), { plays: true, markers: isThrown ? tracks.flatMap(peakOf) : [] }),
    chart('Velocity', 'seconds', over('velocity'), { plays: true }),
  ];
  if (size === 1) return charts;
  for (const { name, ink, bodies } of tracks)
    exhibit.addPart(name, exhibit.show({ kind: 'vector', value: bodies[bodies.length - 1].position }), ink);
  return [pathDrawing(exhibit, tracks, size, duration), ...charts];
}

function describeStep(dt: number): string {
  const hertz = 1 / dt;
  return hertz > 1 && Math.abs(hertz - Math.round(hertz)) < 1e-4 ? `${Math.round(hertz)} Hz` : `dt ${brief(dt)}`;
}

function lookOf({ isExact, times }: Track): Series['look'] {
  return isExact ? 'dashed' : times.length <= MAX_DOTS ? 'steps' : 'line';
}

/** One for each different motion among the runs. */
function exactTracks(exhibit: Exhibit, runs: readonly Simulation[], duration: number): Track[] {
  const { convention, clockSeconds } = exhibit.workshop.evaluation;
  const evaluation = new Evaluation(convention, new Budget(EXACT_STEPS), clockSeconds);
  const startOf = ({ bodies: [start] }: Simulation) => [...start.position, ...start.velocity];
  const tracks: Track[] = [];
  try {
    for (const [at, run] of runs.entries()) {
      const isRepeat = (other: Simulation) =>
        other.acceleration === run.acceleration && distance(startOf(other), startOf(run)) === 0;
      if (runs.slice(0, at).some(isRepeat)) continue;
      const accelerate = accelerationOf(run.acceleration, evaluation);
      const split = (state: Vector): Body => ({
        position: state.slice(0, state.length / 2),
        velocity: state.slice(state.length / 2),
      });
      const rate = (time: number, state: Vector) => {
        const { position, velocity } = split(state);
        return [...velocity, ...accelerate(time, position, velocity)];
      };
      const { times, states } = solveOde(rate, startOf(run), duration, EXACT_TOLERANCE);
      const track: Track = { name: 'exact', ink: 'guide', isExact: true, times, bodies: states.map(split) };
      if (!tracks.some((other) => JSON.stringify(other.bodies) === JSON.stringify(track.bodies))) tracks.push(track);
    }
  } catch (error) {
    const problem = problemIn(error);
    if (!problem) throw error;
    exhibit.note(`The exact solution is left out. ${problem.message}`);
  }
  return tracks;
}

/** Under constant gravity, the highest step; or for the exact solution, the top of the parabola. */
function peakOf({ times, bodies, isExact, ink }: Track): Marker[] {
  const top = bodies.reduce((best, { position }, at) => (position[0] > bodies[best].position[0] ? at : best), 0);
  if (top === 0 || top === bodies.length - 1) return [];
  const [[height], [speed]] = [bodies[top].position, bodies[top].velocity];
  const rest = isExact ? (speed * times[top]) / (bodies[0].velocity[0] - speed) : 0;
  const y = height + (speed * rest) / 2;
  return [{ x: times[top] + rest, y, label: `peak ${brief(y)}`, ink, hollow: isExact }];
}

function pathDrawing(exhibit: Exhibit, tracks: readonly Track[], size: number, duration: number): Picture {
  const marks = tracks.flatMap(({ bodies, ink, isExact }): Mark[] => {
    const points = bodies.map(({ position }) => toVec3(position));
    const steps = !isExact && points.length <= MAX_DOTS ? [dots(points, { ink, weight: 'fine' })] : [];
    return [line(points, { ink, dashed: isExact }), ...steps];
  });
  const stepped = tracks
    .filter(({ isExact }) => !isExact)
    .map((track) => ({ ...track, stepAt: stepFinder(track.times) }));
  const film = filmOf(duration, (time) =>
    stepped.map(({ stepAt, bodies, ink, name }) => {
      const { position, velocity } = bodies[stepAt(time)];
      return dots([toVec3(position)], {
        ink,
        weight: 'bold',
        label: stepped.length > 1 ? name : `speed ${brief(length(velocity))}`,
      });
    }),
  );
  return { ...drawing('Path', size === 2 ? flatSpace(exhibit.convention) : 'world', marks), film };
}
