import type { NumberFormat } from '../../language/host-type';
import { optional } from '../../language/signature';
import { snapToStep } from '../../math/engine-forms';
import { ceilPowerOfTwo, floorPowerOfTwo, isPowerOfTwo } from '../../math/power-of-two';
import {
  bindEach,
  bool,
  commonFormat,
  double,
  float,
  fn,
  formulas,
  FORMULAS,
  int,
  isInteger,
  long,
  nothing,
  on,
  onAny,
  out,
  radians,
  uint,
  unspecified,
  type Namespace,
} from '../toolkit';
import { bindLines } from './lines';
import { exactly, REAL, SMALL_NUMBER, TEMPLATES, wrap } from './scalars';
import type { Types } from './types';

const STANDARD = `Sin Cos Tan Atan Sinh Cosh Tanh Sqrt InvSqrt:rsqrt Pow Exp Exp2 Loge:log Log2 Frac:fract CopySign
  DegreesToRadians:radians RadiansToDegrees:degrees FloorToFloat:floor CeilToFloat:ceil TruncToFloat:trunc
  RoundToFloat:roundup RoundHalfToEven:roundeven RoundHalfFromZero:roundaway`;
const roundings = (suffix: string) =>
  `FloorTo${suffix}:floor CeilTo${suffix}:ceil TruncTo${suffix}:trunc RoundTo${suffix}:roundup`;

/** Floats stay floats, also beside integers. A double among the arguments makes the call a double one. */
const realFormat = (formats: readonly NumberFormat[]): NumberFormat => (formats.includes('f64') ? 'f64' : 'f32');

/** For templates that compute otherwise on integers. */
const unlessIntegers = (formats: readonly NumberFormat[]): NumberFormat =>
  formats.every(isInteger) ? unspecified('This function is followed only for floats.') : realFormat(formats);

export function bindFMath(FMath: Namespace, types: Types): void {
  const real = onAny(realFormat);
  FMath.add(formulas(STANDARD, real))
    .add(bindEach(REAL, real))
    .add(
      bindEach(
        { Wrap: { compute: wrap }, GridSnap: { compute: snapToStep }, Floor: FORMULAS.floor },
        onAny(unlessIntegers),
      ),
    )
    .add(
      bindEach(
        TEMPLATES,
        onAny((formats) => formats.reduce(commonFormat)),
      ),
    )
    .add(formulas(roundings('Int'), (formula) => [on(exactly(double), long)(formula), on(float, int)(formula)]))
    .add(formulas(roundings('Int32'), on(double, int)))
    .add(formulas(roundings('Double'), on(double)));
  for (const [name, scalar] of Object.entries({ float, double, int32: int })) {
    FMath.add(
      Object.fromEntries(Object.entries(TEMPLATES).map(([key, formula]) => [`${key}<${name}>`, on(scalar)(formula)])),
    );
  }
  for (const [name, scalar] of Object.entries({ float, double }))
    FMath.add(formulas(`DegreesToRadians<${name}>:radians RadiansToDegrees<${name}>:degrees`, on(scalar)));
  FMath.add({
    IsNaN: fn([double], bool, Number.isNaN),
    IsFinite: fn([double], bool, Number.isFinite),
    IsNearlyZero: fn([double, optional(double)], bool, (value, most = SMALL_NUMBER) => Math.abs(value) <= most),
    IsNearlyEqual: fn([double, double, optional(double)], bool, (a, b, most = SMALL_NUMBER) => Math.abs(a - b) <= most),
    IsWithin: fn([double, double, double], bool, (value, min, max) => value >= min && value < max),
    IsWithinInclusive: fn([double, double, double], bool, (value, min, max) => value >= min && value <= max),
    IsPowerOfTwo: fn([uint], bool, (value) => value === 0 || isPowerOfTwo(value)),
    RoundUpToPowerOfTwo: fn([uint], uint, (value) => ceilPowerOfTwo(value || 1)),
    CeilLogTwo: fn([uint], uint, (value) => Math.log2(ceilPowerOfTwo(value || 1))),
    FloorLog2: fn([uint], uint, (value) => Math.log2(floorPowerOfTwo(value || 1))),
    DivideAndRoundUp: fn([exactly(int), exactly(int)], int, (dividend, divisor) => (dividend + divisor - 1) / divisor),
    SinCos: [exactly(double), float].map((scalar) =>
      fn([out(scalar), out(scalar), radians(scalar)], nothing, (setSine, setCosine, angle) => {
        setSine(Math.sin(angle));
        setCosine(Math.cos(angle));
      }),
    ),
  });
  bindLines(FMath, types);
}
