import { deltaAngle, floorMod } from './scalar';

/** The sines of the school angles in a quarter turn, by their count of 15° steps. */
const SCHOOL_SINES = new Map([
  [0, 0],
  [2, 0.5],
  [3, Math.SQRT1_2],
  [4, Math.sqrt(3) / 2],
  [6, 1],
]);
const STEP = Math.PI / 12;
/** Beyond this many steps, neighbouring floats lie too far apart to say that one was meant as a school angle. */
const MAX_STEPS = 1e7;

/** Exact at multiples of 30° and 45°, where `Math.sin(Math.PI)` leaves 1.2e-16. */
export function sine(radians: number): number {
  return schoolSine(radians, 0) ?? Math.sin(radians);
}

/** Exact at multiples of 30° and 45°. */
export function cosine(radians: number): number {
  return schoolSine(radians, 6) ?? Math.cos(radians);
}

/** Exact at multiples of 45°, and so infinite at odd quarter turns. */
export function tangent(radians: number): number {
  return schoolSine(radians, 0) === undefined ? Math.tan(radians) : sine(radians) / cosine(radians);
}

/** `floorMod`, for angles: 1080° holds 120° nine times exactly, although their radians do not quite. */
export function angleRemainder(radians: number, divisor: number): number {
  const remainder = floorMod(radians, divisor);
  const rounding = 4 * Number.EPSILON * Math.abs(radians);
  return Math.min(Math.abs(remainder), Math.abs(divisor - remainder)) <= rounding ? 0 : remainder;
}

/** `deltaAngle`, but exactly 0 or π for angles that are whole or half turns apart. */
export function turnBetween(fromRadians: number, toRadians: number): number {
  const turn = deltaAngle(fromRadians, toRadians);
  const rounding = 2 * Number.EPSILON * (Math.abs(fromRadians) + Math.abs(toRadians));
  if (Math.abs(turn) <= rounding) return 0;
  return Math.PI - Math.abs(turn) <= rounding ? Math.PI : turn;
}

function schoolSine(radians: number, stepsAhead: number): number | undefined {
  const steps = Math.round(radians / STEP);
  const isWhole = Math.abs(radians - steps * STEP) <= 4 * Number.EPSILON * Math.abs(radians);
  if (!isWhole || Math.abs(steps) > MAX_STEPS) return undefined;
  const inTurn = (((steps + stepsAhead) % 24) + 24) % 24;
  const size = SCHOOL_SINES.get(6 - Math.abs(6 - (inTurn % 12)));
  return size !== undefined && inTurn > 12 ? -size : size;
}
