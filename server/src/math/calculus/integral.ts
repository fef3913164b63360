import { Heap } from '../heap';
import { evenPoints, probePoints, tidy, type RealFunction } from './real-function';

export type Area =
  | { readonly kind: 'value'; readonly value: number }
  | { readonly kind: 'undefined' | 'unsettled'; readonly near: number };

const mirrored = (half: number[], sign: number) => [...half.map((x) => sign * x), ...half.toReversed().slice(1)];

/** The 15-point Kronrod rule on −1..1, and the 7-point Gauss rule on every second one of its nodes. */
const NODES = mirrored(
  [
    0.9914553711208126, 0.9491079123427585, 0.8648644233597691, 0.7415311855993945, 0.5860872354676911,
    0.4058451513773972, 0.20778495500789848, 0,
  ],
  -1,
);
const KRONROD = mirrored(
  [
    0.022935322010529224, 0.06309209262997856, 0.10479001032225019, 0.14065325971552592, 0.1690047266392679,
    0.19035057806478542, 0.20443294007529889, 0.20948214108472782,
  ],
  1,
);
const GAUSS = mirrored(
  [0, 0.1294849661688697, 0, 0.27970539148927664, 0, 0.3818300505051189, 0, 0.4179591836734694],
  1,
);
/** The weights that carry the polynomial through the nodes on to −1. */
const TO_LOWER_EDGE = NODES.map((node) =>
  NODES.reduce((product, other) => (other === node ? product : (product * (-1 - other)) / (node - other)), 1),
);
const TO_UPPER_EDGE = TO_LOWER_EDGE.toReversed();

const FIRST_PANELS = 16;
const MAX_SPLITS = 4000;
/** Errors as shares of the integral of |f|: what is aimed at, and what is still given as an answer. */
const AIM = 1e-11;
const ACCEPTED = 2e-7;
const ACCEPTED_IF_NOISY = 5e-7;
const MAX_STALLS = 8;

/** A stretch of the range, in a variable of its own where it reaches to infinity. */
interface Stretch {
  readonly f: RealFunction;
  readonly place: RealFunction;
}

interface Panel {
  readonly stretch: Stretch;
  readonly from: number;
  readonly to: number;
  readonly value: number;
  readonly magnitude: number;
  readonly error: number;
  /** How many nodes had no finite value. */
  readonly holes: number;
}

/** Adaptive Gauss–Kronrod quadrature, with `from` below `to`. Either may be infinite, and f may be singular at them. */
export function integrate(f: RealFunction, from: number, to: number, landmarks: readonly number[] = []): Area {
  const open = new Heap<Panel>((a, b) => a.holes > b.holes || (a.holes === b.holes && a.error > b.error));
  const tooNarrow: Panel[] = [];
  const total = (part: 'value' | 'magnitude' | 'error') =>
    [...open.items, ...tooNarrow].reduce((sum, panel) => sum + panel[part], 0);
  const middleOf = (panel: Panel) => panel.stretch.place((panel.from + panel.to) / 2);
  for (const panel of firstPanels(f, from, to, landmarks)) open.push(panel);

  let negligible = 0;
  let stalls = 0;
  const accepted = () => (stalls > MAX_STALLS ? ACCEPTED_IF_NOISY : ACCEPTED);
  for (let splits = 0; splits < MAX_SPLITS; splits++) {
    if (splits % 16 === 0) {
      if (stalls > MAX_STALLS && total('error') <= accepted() * total('magnitude')) break;
      negligible = (AIM * total('magnitude')) / Math.sqrt(open.items.length);
    }
    const [worst] = open.items;
    if (open.items.length === 0 || (worst.holes === 0 && worst.error <= negligible)) break;
    if (worst.holes > 2) {
      return { kind: Math.abs(middleOf(worst)) < 1e100 ? 'undefined' : 'unsettled', near: middleOf(worst) };
    }
    open.pop();
    const middle = (worst.from + worst.to) / 2;
    if (worst.to - worst.from < Math.max(100 * Number.EPSILON * Math.abs(middle), 1e-290)) {
      tooNarrow.push(worst);
      continue;
    }
    const [lower, upper] = [measure(worst.stretch, worst.from, middle), measure(worst.stretch, middle, worst.to)];
    open.push(lower);
    open.push(upper);
    // A small error that splitting leaves in both halves is noise, as float32 code has.
    if (Math.min(lower.error, upper.error) > worst.error / 8 && worst.error < 1e-5 * worst.magnitude) stalls++;
  }
  const [value, magnitude, error] = [total('value'), total('magnitude'), total('error')];
  const isZero = Math.abs(value) <= error && error < 1e-6;
  const isResolved = isZero || error <= Math.max(1e-5 * Math.abs(value), 1e-14 * magnitude);
  if (error <= accepted() * magnitude && magnitude < Infinity && isResolved) {
    return { kind: 'value', value: tidy({ value, error: error + 8 * Number.EPSILON * magnitude }) };
  }
  const worst = [...open.items, ...tooNarrow].reduce((a, b) => (b.error > a.error ? b : a));
  return { kind: 'unsettled', near: middleOf(worst) };
}

function firstPanels(f: RealFunction, from: number, to: number, landmarks: readonly number[]): Panel[] {
  const marks = [from, to, 0, ...landmarks].filter((mark) => Number.isFinite(mark) && mark >= from && mark <= to);
  const low = Number.isFinite(from) ? from : Math.min(...marks) - 1 - Math.abs(Math.min(...marks));
  const high = Number.isFinite(to) ? to : Math.max(...marks) + 1 + Math.abs(Math.max(...marks));
  const between = (stretch: Stretch, points: number[]) =>
    points.slice(1).map((point, at) => measure(stretch, points[at], point));
  // The far end lies at t = 0, where floats are densest.
  const tail = (start: number, side: number) => {
    const reach = Math.max(1, Math.abs(start));
    const place = (t: number) => start + (side * reach * (1 - t)) / t;
    return between({ place, f: (t) => (t > 0 ? (f(place(t)) * reach) / t / t : NaN) }, evenPoints(0, 1, 8));
  };
  return [
    ...between({ f, place: (x) => x }, probePoints(f, low, high, FIRST_PANELS, marks)),
    ...(low > from ? tail(low, -1) : []),
    ...(high < to ? tail(high, 1) : []),
  ];
}

function measure(stretch: Stretch, from: number, to: number): Panel {
  const half = (to - from) / 2;
  const found = NODES.map((node) => stretch.f(from + half * (1 + node)));
  const values = found.map((value) => (Number.isFinite(value) ? value : 0));
  const weigh = (weights: readonly number[]) => values.reduce((sum, value, at) => sum + value * weights[at], 0);
  // Neither rule sees a jump between the outermost node and the edge, so the edges are checked as well.
  const misfits = [stretch.f(from) - weigh(TO_LOWER_EDGE), stretch.f(to) - weigh(TO_UPPER_EDGE)];
  const largest = Math.max(...values.map(Math.abs));
  const unseen = misfits.reduce((sum, misfit) => sum + (Number.isFinite(misfit) ? Math.abs(misfit) : largest), 0);
  return {
    stretch,
    from,
    to,
    value: half * weigh(KRONROD),
    magnitude: half * values.reduce((sum, value, at) => sum + Math.abs(value) * KRONROD[at], 0),
    error: half * (Math.abs(weigh(KRONROD) - weigh(GAUSS)) + unseen * (1 + NODES[0])),
    holes: found.filter((value) => !Number.isFinite(value)).length,
  };
}
