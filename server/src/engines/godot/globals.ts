import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import { repeated, type Meaning, type Parameter } from '../../language/signature';
import type { NumberValue } from '../../language/value';
import { clampLowFirst, greater, lesser } from '../../math/comparisons';
import { easeInOut, easeOut } from '../../math/curves/easing';
import { snapToStep, turnWithin } from '../../math/engine-forms';
import { ceilPowerOfTwo } from '../../math/power-of-two';
import { fract } from '../../math/rounding';
import { clamp, floorMod, lerp, moveTowards, remap, saturate, smoothstep, TAU } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import {
  anyNumber,
  anySize,
  bool,
  constants,
  double,
  engineError,
  fn,
  formulas,
  FORMULAS,
  isInteger,
  long,
  measured,
  on,
  radians,
  several,
  unspecified,
  type EngineOverload,
  type EngineParameter,
  type EngineResult,
  type Formula,
  type Names,
  type Traits,
} from '../toolkit';
import {
  angleDifference,
  bezierDerivative,
  bezierInterpolate,
  cubicInterpolate,
  isEqualApprox,
  isZeroApprox,
  lerpAngle,
} from './scalars';
import type { Types } from './types';

const DECIBELS_PER_NEPER = 20 / Math.LN10;

/** GDScript's global functions and constants. Its numbers have 64 bits. */
export function bindGlobals(names: Names, types: Types): void {
  const [F, I, angle] = [double, long, radians(double)];
  const numbers = (compute: (...values: number[]) => number, traits?: Traits | Meaning, T = F) =>
    fn(several(compute.length, T), T, compute, traits);
  const clamped = (formula: Formula, low: number, high: number) =>
    on(F)({ ...formula, compute: (value) => formula.compute(clamp(value, low, high)) });
  const methodsOf = (name: string) =>
    Object.values(types)
      .flatMap(({ type }) => (type.kind === 'shape' ? [] : (type.method(name)?.overloads ?? [])))
      // A global function takes its arguments as they are, so a `Vector2i` does not become a `Vector2`.
      .map((overload) => ({ ...overload, parameters: overload.parameters.map(unconverted) }));
  const wrapi = numbers((value, low, high) => (low === high ? low : low + floorMod(value - low, high - low)), {}, I);

  names.types({ float: F, int: I, bool });
  names.add(constants(F, { PI: Math.PI, TAU, INF: Infinity, NAN: NaN }));
  names.add(constants(I, Object.fromEntries(INTRINSIC_ORDERS.map((order, index) => [`EULER_ORDER_${order}`, index]))));
  names.add(constants(I, { SIDE_LEFT: 0, SIDE_TOP: 1, SIDE_RIGHT: 2, SIDE_BOTTOM: 3 }));
  names.add(formulas('sin cos tan atan atan2 sinh cosh tanh asinh sqrt pow exp log fmod fposmod:floormod', on(F)));
  names.add(formulas('deg_to_rad:radians rad_to_deg:degrees inverse_lerp:inverselerp', on(F)));
  names.add(formulas('absi:abs signi:sign abs sign', on(I)));
  names.add(formulas('absf|abs:abs signf|sign:sign', on(F)));
  names.add({ 'floor|ceil|round': numbers((whole) => whole, {}, I), snapped: fn([F, I], I, snapToStep) });
  names.add(formulas('floorf|floor:floor ceilf|ceil:ceil roundf|round:roundaway lerpf:lerp', on(F)));
  for (const V of [anySize(types.Vector2i), anySize(types.Vector3i), anySize(types.Vector4i)]) {
    const typed: Parameter<Vector> = { label: V.label, read: (value) => value.type && V.unwrap(value) };
    names.add({ 'floor|ceil|round': fn([typed], V, (whole) => whole) });
  }
  names.add(formulas('floori:floor ceili:ceil roundi:roundaway', on(F, I)));
  names.add({
    asin: clamped(FORMULAS.asin, -1, 1),
    acos: clamped(FORMULAS.acos, -1, 1),
    acosh: clamped(FORMULAS.acosh, 1, Infinity),
    atanh: clamped(FORMULAS.atanh, -1, 1),
    min: chosen((values) => values.reduce((least, each) => (each.value < least.value ? each : least))),
    max: chosen((values) => values.reduce((most, each) => (each.value > most.value ? each : most))),
    clamp: fn([anyNumber, anyNumber, anyNumber], asItIs, (value, low, high) => {
      const raised = value.value < low.value ? low : value;
      return raised.value > high.value ? high : raised;
    }),
    minf: numbers(lesser),
    maxf: numbers(greater),
    clampf: numbers(clampLowFirst),
    mini: numbers(lesser, {}, I),
    maxi: numbers(greater, {}, I),
    clampi: numbers(clampLowFirst, {}, I),
    'wrapi|wrap': wrapi,
    'wrapf|wrap': numbers(wrap),
    posmod: fn([I, I], I, (x, y) => (y === 0 ? engineError('This divides an integer by zero.') : floorMod(x, y))),
    'snappedf|snapped': numbers(snapToStep),
    snappedi: fn([F, I], I, snapToStep),
    nearest_po2: fn([I], I, (value) => (value <= 0 ? 0 : ceilPowerOfTwo(value))),
    pingpong: numbers((value, span) =>
      span === 0 ? 0 : Math.abs(fract((value - span) / (2 * span)) * 2 * span - span),
    ),
    remap: numbers(remap, { whyNotFinite: 'The two ends of the input range are equal.' }),
    smoothstep: numbers((from, to, value) =>
      isEqualApprox(from, to)
        ? unspecified('Versions of Godot 4 differ where the edges are equal.')
        : smoothstep(from, to, value),
    ),
    ease: numbers(ease),
    move_toward: numbers(moveTowards, { names: 'from to delta' }),
    angle_difference: fn([angle, angle], measured(F), angleDifference),
    lerp_angle: fn([angle, angle, F], measured(F), lerpAngle),
    rotate_toward: fn([angle, angle, F], measured(F), rotateToward),
    cubic_interpolate: numbers(cubicInterpolate, { names: 'from to pre post weight' }),
    cubic_interpolate_angle: numbers(cubicInterpolateAngle),
    bezier_interpolate: numbers(bezierInterpolate),
    bezier_derivative: numbers(bezierDerivative),
    linear_to_db: numbers((linear) => Math.log(linear) * DECIBELS_PER_NEPER),
    db_to_linear: numbers((decibels) => Math.exp(decibels / DECIBELS_PER_NEPER)),
    is_equal_approx: fn([F, F], bool, isEqualApprox),
    is_zero_approx: fn([F], bool, isZeroApprox),
    is_nan: fn([F], bool, Number.isNaN),
    is_inf: fn([F], bool, (value) => Math.abs(value) === Infinity),
    is_finite: fn([F], bool, Number.isFinite),
  });
  names.add({
    step_decimals: fn([F], I, stepDecimals),
    lerp: fn([anyNumber, anyNumber, F], F, lerpAlike, { meaning: 'lerp', names: 'from to weight' }),
  });
  for (const name of ['abs', 'sign', 'floor', 'ceil', 'round', 'snapped', 'lerp'])
    names.add({ [name]: methodsOf(name) });
}

const unconverted = (parameter: EngineParameter): EngineParameter =>
  parameter.type?.kind === 'vector' ? { ...parameter, coerce: undefined } : parameter;

/** A number of a math comment is neither an int nor a float, and goes with both. */
function lerpAlike(from: NumberValue, to: NumberValue, weight: number): number {
  if (from.format && to.format && isInteger(from.format) !== isInteger(to.format))
    engineError('Godot stops the script where lerp gets a float and an int. Write both as floats, or use lerpf.');
  return lerp(from.value, to.value, weight);
}

/** The place of the first digit after the point that is not zero. */
function stepDecimals(step: number): number {
  const fraction = fract(Math.abs(step));
  return Math.max(
    0,
    Array.from({ length: 10 }, (_, place) => 0.9999 / 10 ** place).findIndex((least) => fraction >= least),
  );
}

const asItIs: EngineResult<NumberValue> = { label: 'number', write: (value) => value };

/** Gives one of two or more arguments, which keeps its own type. */
function chosen(choose: (values: NumberValue[]) => NumberValue): EngineOverload {
  return fn([anyNumber, repeated(anyNumber)], asItIs, (first, others) => choose([first, ...others]));
}

function cubicInterpolateAngle(from: number, to: number, before: number, after: number, weight: number): number {
  const start = from % TAU;
  const end = lerpAngle(start, to, 1);
  return cubicInterpolate(start, end, lerpAngle(start, before, 1), lerpAngle(end, after, 1), weight);
}

function wrap(value: number, low: number, high: number): number {
  const wrapped = low + floorMod(value - low, high - low);
  return isZeroApprox(high - low) || isEqualApprox(wrapped, high) ? low : wrapped;
}

/** A curve above 1 eases in, one between 0 and 1 eases out, and a negative one does both. */
function ease(value: number, curve: number): number {
  const [t, power] = [saturate(value), (exponent: number) => (x: number) => x ** exponent];
  if (curve === 0) return 0;
  if (curve < 0) return easeInOut(power(-curve))(t);
  return curve < 1 ? easeOut(power(1 / curve))(t) : power(curve)(t);
}

function rotateToward(from: number, to: number, step: number): number {
  const difference = angleDifference(from, to);
  return from + turnWithin(step, Math.abs(difference)) * (difference >= 0 ? 1 : -1);
}
