import { extentOf } from '../chance/statistics';
import { probePoints, type RealFunction } from './real-function';

export interface Graph {
  readonly xs: readonly number[];
  /** NaN marks a gap: no value, a jump or a pole. */
  readonly ys: readonly number[];
  /** The heights worth showing: all of them, except the climb into a pole. */
  readonly heights: readonly [low: number, high: number];
}

/** No round number, so that the points do not fall in time with a periodic function. */
const INTERVALS = 157;
const GLANCE_INTERVALS = 13;
/** A stretch that still bends after this many halvings holds a jump or a pole. */
const ROUNDS = 26;
const MAX_POINTS = 12_000;
/** How far the line may stray from the function, as a share of the usual heights, or of a height far beyond them. */
const FLATNESS = 0.001;
const FLATNESS_BEYOND = 0.03;
/** The share of the range beside a pole that is left to run off the chart. */
const POLE_MARGIN = 0.015;

type Stretch = readonly [from: number, to: number];

/** Samples more closely where the graph bends. It pauses after each point, with a way to get the graph so far. */
export function* sampleGraph(
  f: RealFunction,
  from: number,
  to: number,
  landmarks: readonly number[],
): Generator<() => Graph> {
  const heights = new Map<number, number>();
  const take = (x: number) => {
    const y = f(x);
    heights.set(x, Number.isFinite(y) ? y : NaN);
  };
  const at = (x: number) => heights.get(x) ?? NaN;
  let breaks: Stretch[] = [];
  const graph = () => assemble(heights, breaks, to - from);

  probePoints(f, from, to, GLANCE_INTERVALS, []).forEach(take);
  yield graph;
  for (const x of probePoints(f, from, to, INTERVALS, landmarks)) {
    take(x);
    yield graph;
  }
  const usual = usualSpan([...heights.values()]);
  const points = [...heights.keys()].sort((a, b) => a - b);
  let open = points.slice(1).map((x, index): Stretch => [points[index], x]);

  for (let round = 0; round < ROUNDS; round++) {
    if (heights.size + open.length > MAX_POINTS) return;
    const bent: Stretch[] = [];
    for (const [a, b] of open) {
      take((a + b) / 2);
      if (bends([a, (a + b) / 2, b].map(at), usual)) bent.push([a, b]);
      yield graph;
    }
    open = bent.flatMap(([a, b]): Stretch[] => [
      [a, (a + b) / 2],
      [(a + b) / 2, b],
    ]);
  }
  breaks = open.filter(([a, b]) => !(Math.abs(at(b) - at(a)) <= FLATNESS * usual));
}

function bends(three: readonly number[], usual: number): boolean {
  if (three.some(Number.isNaN)) return !three.every(Number.isNaN);
  const [left, middle, right] = three;
  const rise = Math.max(Math.abs(middle - left), Math.abs(right - middle));
  const allowed = Math.max(
    FLATNESS * usual,
    rise > usual ? FLATNESS_BEYOND * Math.abs(middle) : 0,
    1e-12 * Math.abs(middle),
  );
  return Math.abs(middle - (left + right) / 2) > allowed;
}

/** The span of the middle four fifths, or of all where those are level. */
function usualSpan(values: readonly number[]): number {
  const rising = values.filter(Number.isFinite).sort((a, b) => a - b);
  const spans = [0.1, 0]
    .map((cut) => Math.floor(cut * rising.length))
    .map((cut) => rising[rising.length - 1 - cut] - rising[cut]);
  return spans[0] > 1e-6 * spans[1] || spans[0] > 1e-6 ? spans[0] : spans[1] || 0;
}

function assemble(heights: ReadonlyMap<number, number>, breaks: readonly Stretch[], width: number): Graph {
  const gaps = breaks.map(([a, b]) => [(a + b) / 2, NaN] as const);
  const points = [...new Map([...gaps, ...heights])].sort(([a], [b]) => a - b);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];

  /** Beside a jump the function has come to rest; beside a pole it still climbs by about as much as it has so far. */
  const climbs = (edge: number, away: number) => {
    let far = edge;
    while (!Number.isNaN(ys[far + away] + 0) && Math.abs(xs[far] - xs[edge]) < 1e-7 * width) far += away;
    const isClose = Math.abs(xs[far] - xs[edge]) < 1e-5 * width;
    return isClose && Math.abs(ys[edge]) > 1.1 * Math.abs(ys[far]);
  };
  const poles = xs.filter((_, index) => Number.isNaN(ys[index]) && (climbs(index - 1, -1) || climbs(index + 1, 1)));
  let next = 0;
  const clear = ys.filter((_, index) => {
    while (next < poles.length && poles[next] < xs[index] - POLE_MARGIN * width) next++;
    return !(poles[next] < xs[index] + POLE_MARGIN * width);
  });
  return { xs, ys, heights: extentOf(clear.some(Number.isFinite) ? clear : ys) };
}
