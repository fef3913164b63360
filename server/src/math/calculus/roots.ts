import { evenPoints, probePoints, tidy, type RealFunction } from './real-function';

export interface RootSearch {
  /** The lowest in the range. */
  readonly root?: number;
  /** A place before it where the sign changes at a pole or a jump. */
  readonly leap?: number;
}

const INTERVALS = 128;
const MAX_HALVINGS = 200;
const GOLDEN = (3 - Math.sqrt(5)) / 2;

/** Finds where f crosses or touches zero. The ends need not differ in sign. */
export function findRoot(f: RealFunction, from: number, to: number, landmarks: readonly number[] = []): RootSearch {
  const points = probePoints(f, from, to, INTERVALS, [0, ...landmarks]);
  const values = points.map(f);
  if (values[0] === 0 && !underflows(f, from, to)) return { root: from };
  const isRoot = (x: number, share: number) => {
    const nearby = [x - (to - from) / 1024, x + (to - from) / 1024].filter((at) => at >= from && at <= to);
    return nearby.some((at) => Math.abs(f(x)) <= share * Math.abs(f(at)) && Number.isFinite(f(at)));
  };
  let leap: number | undefined;
  for (let at = 1; at < points.length; at++) {
    const [before, here] = [values[at - 1], values[at]];
    const after = values.at(at + 1) ?? NaN;
    if (before === 0) continue;
    let end = points[at];
    if (here / before > 0 && here / before < 1 && here / after > 0 && here / after <= 1) {
      end = lowestPoint((x) => f(x) * Math.sign(here), points[at - 1], points[at + 1]);
      if (f(end) / here > 0 && isRoot(end, 1e-18)) return { root: end, leap };
    }
    if (Object.is(Math.sign(f(end)), Math.sign(before))) continue;
    const [low, high] = narrow(f, points[at - 1], end);
    if (f(high) === 0) {
      if (Math.abs(f(low)) < 1e-300 && f(points[Math.min(at + 1, points.length - 1)]) === 0) continue;
      const tidied = tidy({ value: high, error: 1e-12 * Math.max(Math.abs(high), to - from) });
      return { root: f(end) === 0 && after !== 0 ? end : f(tidied) === 0 ? tidied : high, leap };
    }
    const crosses = f(low) < 0 !== f(high) < 0 && !Number.isNaN(f(low) - f(high));
    if (crosses && isRoot(low, 0.01) && isRoot(high, 0.01)) {
      return { root: Math.abs(f(low)) < Math.abs(f(high)) ? low : high, leap };
    }
    if (before * f(end) < 0) leap ??= high;
  }
  // An end that misses zero by rounding alone, as x² − 2 does at √2.
  return { root: [from, to].find((end) => f(end) !== 0 && isRoot(end, 1e-11) && isStraight(f, end, from, to)), leap };
}

function isStraight(f: RealFunction, end: number, from: number, to: number): boolean {
  const inward = ((end === from ? 1 : -1) * (to - from)) / 1024;
  return Math.abs(f(end + inward) / f(end + inward / 2)) < 10;
}

/** Whether a zero at `from` is only the far tail of something too small for a float, as with exp(−x²). */
function underflows(f: RealFunction, from: number, to: number): boolean {
  const firstOther = evenPoints(from, to, INTERVALS).find((x) => f(x) !== 0);
  if (firstOther === undefined) return false;
  const [low, high] = narrow(f, from, firstOther);
  return Math.abs(f(high)) < 1e-300 && low - from > (to - from) / 1024;
}

/** Halves down to neighbouring floats, of which the lower has the sign that f has at `low`, and the upper has not. */
function narrow(f: RealFunction, low: number, high: number): [number, number] {
  const sign = Math.sign(f(low));
  for (let count = 0; count < MAX_HALVINGS; count++) {
    const middle = low + (high - low) / 2;
    if (middle === low || middle === high) break;
    const found = Math.sign(f(middle));
    if (found === sign || Object.is(found, sign)) low = middle;
    else high = middle;
  }
  return [low, high];
}

/** Golden-section search. It stops at the first value that is not above zero. */
function lowestPoint(f: RealFunction, low: number, high: number): number {
  for (let count = 0; count < MAX_HALVINGS / 2; count++) {
    const [left, right] = [low + GOLDEN * (high - low), high - GOLDEN * (high - low)];
    const [atLeft, atRight] = [f(left), f(right)];
    if (atLeft <= 0 || atRight <= 0) return atLeft <= 0 ? left : right;
    if (atLeft < atRight) high = right;
    else low = left;
  }
  return low;
}
