import { repeated } from '../../language/signature';
import { linearToSrgb, srgbToLinear } from '../../math/color';
import { clampLowFirst, greater, lesser } from '../../math/comparisons';
import { ceilPowerOfTwo, isPowerOfTwo } from '../../math/power-of-two';
import { floorMod, inverseLerp, lerp, moveTowards, saturate, smoothstep } from '../../math/scalar';
import {
  bool,
  constants,
  conversionFactor,
  degrees,
  float,
  FLOAT_LIMITS,
  fn,
  formulas,
  FORMULAS,
  int,
  on,
  unspecified,
  type Namespace,
} from '../toolkit';
import { smoothDamp } from './smooth-damp';

export const clampedLerp = (from: number, to: number, fraction: number) => lerp(from, to, saturate(fraction));
export const clampedInverseLerp = (from: number, to: number, value: number) =>
  from === to ? 0 : saturate(inverseLerp(from, to, value));

/** The native curves leave sRGB above 1, in a way that is not documented. */
const withinUnit = (channel: number) =>
  channel >= 0 && channel <= 1 ? channel : unspecified('Unity documents this conversion only from 0 to 1.');
export const gammaToLinear = (channel: number) => srgbToLinear(withinUnit(channel));
export const linearToGamma = (channel: number) => linearToSrgb(withinUnit(channel));

export function bindMathf(Mathf: Namespace): void {
  const angle = degrees(float);
  const scalars = [int, float];
  Mathf.add(constants(float, { PI: Math.PI, Infinity, NegativeInfinity: -Infinity, Epsilon: FLOAT_LIMITS.f32.least }))
    .add({ Deg2Rad: conversionFactor('f32', 'radians'), Rad2Deg: conversionFactor('f32', 'degrees') })
    .add(formulas('Abs', on(int)))
    .add(formulas('Abs Sin Cos Tan Asin Acos Atan Atan2 Sqrt Pow Exp Log Log10 Ceil Floor Round:roundeven', on(float)))
    .add(formulas('Log:checkedlogbase Clamp01:saturate LerpUnclamped:lerp', on(float)))
    .add(formulas('CeilToInt:ceil FloorToInt:floor RoundToInt:roundeven', on(float, int)))
    .add({
      Min: scalars.map((T) => fn([T, repeated(T)], T, (first, rest) => rest.reduce(lesser, first))),
      Max: scalars.map((T) => fn([T, repeated(T)], T, (first, rest) => rest.reduce(greater, first))),
      Clamp: scalars.map((T) => fn([T, T, T], T, clampLowFirst, { names: 'value min max' })),
      Sign: fn([float], float, (value) => (value >= 0 ? 1 : -1)),
      Lerp: fn([float, float, float], float, clampedLerp, { meaning: 'lerp', names: 'a b t' }),
      InverseLerp: fn([float, float, float], float, clampedInverseLerp, { names: 'a b value' }),
      SmoothStep: fn([float, float, float], float, (from, to, t) => lerp(from, to, smoothstep(0, 1, t))),
      MoveTowards: fn([float, float, float], float, stepTowards),
      Repeat: fn([float, float], float, repeat),
      PingPong: fn([float, float], float, (t, length) => length - Math.abs(repeat(t, 2 * length) - length)),
      DeltaAngle: fn([angle, angle], float, deltaDegrees),
      LerpAngle: fn([angle, angle, float], float, (from, to, t) => from + deltaDegrees(from, to) * saturate(t)),
      MoveTowardsAngle: fn([angle, angle, angle], float, (from, to, most) => {
        const turn = deltaDegrees(from, to);
        return Math.abs(turn) < most ? to : stepTowards(from, from + turn, most);
      }),
      SmoothDamp: smoothDamp(
        float,
        (value) => [value],
        ([value]) => value,
      ),
      SmoothDampAngle: smoothDamp(
        float,
        (value) => [value],
        ([value]) => value,
        (from, to) => from + deltaDegrees(from, to),
      ),
      Approximately: fn([float, float], bool, approximately),
      GammaToLinearSpace: fn([float], float, gammaToLinear),
      LinearToGammaSpace: fn([float], float, linearToGamma),
      IsPowerOfTwo: fn([int], bool, (value) => value === 0 || isPowerOfTwo(value)),
      NextPowerOfTwo: fn([int], int, nextPowerOfTwo),
      ClosestPowerOfTwo: fn([int], int, (value) => {
        const above = nextPowerOfTwo(value);
        return value < 0.75 * above ? above / 2 : above;
      }),
    });
}

/** Unity takes the sign of 0 as 1, so a negative step leaves even a target that has been reached. */
function stepTowards(from: number, to: number, most: number): number {
  return from === to && most < 0 ? from + most : moveTowards(from, to, most);
}

function repeat(value: number, length: number): number {
  return clampLowFirst(FORMULAS.mod.inFloat32(value, length), 0, length);
}

/** Above −180 and up to 180. */
function deltaDegrees(from: number, to: number): number {
  const turn = floorMod(to - from, 360);
  return turn > 180 ? turn - 360 : turn;
}

function approximately(a: number, b: number): boolean {
  return Math.abs(b - a) < Math.max(1e-6 * Math.max(Math.abs(a), Math.abs(b)), 8 * FLOAT_LIMITS.f32.least);
}

function nextPowerOfTwo(value: number): number {
  if (value < 0) return unspecified('Unity does not say what this gives for a negative number.');
  return value === 0 ? 0 : ceilPowerOfTwo(value);
}
