import {
  type Binding,
  bool,
  commonFormat,
  constants,
  double,
  engineError,
  enumType,
  float,
  FLOAT_LIMITS,
  fn,
  type Formula,
  formulas,
  hold,
  int,
  Names,
  Namespace,
  on,
  onAny,
  radians,
  rangeOf,
  SCALARS,
  tuple,
} from '../../../engines/toolkit';
import { optional } from '../../../language/signature';
import { roundHalfAway, roundHalfEven } from '../../../math/rounding';
import { clamp } from '../../../math/scalar';

const REAL = `Sin Cos Tan Asin Acos Atan Atan2 Sinh Cosh Tanh Asinh Acosh Atanh Sqrt Cbrt Pow Exp Log Log2 Log10 CopySign
  Floor Ceiling:ceil Truncate:trunc IEEERemainder:remainder FusedMultiplyAdd:fma`;
const INTEGERS = {
  ...{ i8: 'sbyte|System.SByte', i16: 'short|System.Int16', i32: 'int|System.Int32', i64: 'long|System.Int64' },
  ...{ u8: 'byte|System.Byte', u16: 'ushort|System.UInt16', u32: 'uint|System.UInt32', u64: 'ulong|System.UInt64' },
} as const;
const ROUNDINGS = {
  ToEven: roundHalfEven,
  AwayFromZero: roundHalfAway,
  ToZero: Math.trunc,
  ToNegativeInfinity: Math.floor,
  ToPositiveInfinity: Math.ceil,
};
type Rounding = keyof typeof ROUNDINGS;

const CLAMP: Formula = {
  compute: (value, low, high) =>
    low > high ? engineError('Clamp throws when min is above max.') : clamp(value, low, high),
};

/** `Math`, `MathF` and the static members of C#'s scalar types. */
export function dotnetNames(): Names {
  const names = new Names();
  const MidpointRounding = enumType(
    { engine: 'generic', format: 'i32' },
    'MidpointRounding',
    Object.keys(ROUNDINGS) as Rounding[],
  );
  const template = onAny((formats) => formats.reduce(commonFormat));
  const system = names.at('System').types({ MidpointRounding });
  bindReal(system.at('Math'), double, MidpointRounding)
    .add(formulas('Abs Min Max', template))
    .add({ Clamp: template(CLAMP) });
  bindReal(system.at('MathF'), float, MidpointRounding).add(formulas('Abs Min Max', on(float)));
  for (const [space, T] of [
    ['Math', double],
    ['MathF', float],
  ] as const)
    system.at(space).add({ PI: T.of(Math.PI) });

  for (const [spellings, T, limits] of [
    ['float|System.Single', float, FLOAT_LIMITS.f32],
    ['double|System.Double', double, FLOAT_LIMITS.f64],
  ] as const) {
    const statics = bindReal(new Namespace(T.type), T, MidpointRounding)
      .add(formulas('Abs Min Max Lerp Hypot Exp2 DegreesToRadians:radians RadiansToDegrees:degrees', on(T)))
      .add(constants(T, { Pi: Math.PI, Epsilon: limits.least, MaxValue: limits.greatest, MinValue: -limits.greatest }))
      .add(constants(T, { PositiveInfinity: Infinity, NegativeInfinity: -Infinity, NaN }))
      .add({ Clamp: on(T)(CLAMP), IsNaN: fn([T], bool, Number.isNaN), IsFinite: fn([T], bool, Number.isFinite) })
      .add({ IsInfinity: fn([T], bool, (value) => Math.abs(value) === Infinity) });
    names.types({ [spellings]: { statics } });
  }
  for (const [format, spellings] of Object.entries(INTEGERS)) {
    const T = SCALARS[format as keyof typeof INTEGERS];
    const [MinValue, MaxValue] = rangeOf(T.type.format);
    const statics = new Namespace(T.type).add(formulas('Abs Min Max', on(T))).add({ Clamp: on(T)(CLAMP) });
    if (Number.isSafeInteger(MaxValue)) statics.add(constants(T, { MinValue, MaxValue }));
    names.types({ [spellings]: { statics } });
  }
  // Projects open System implicitly.
  names.types({ 'bool|System.Boolean': bool }).opened.push('System');
  return names;
}

function bindReal(space: Namespace, T: Binding<number>, MidpointRounding: Binding<Rounding>): Namespace {
  const round = (value: number, digits: number, mode: Rounding = 'ToEven') => {
    if (digits < 0 || digits > (T === float ? 6 : 15)) return engineError('Round throws for this many digits.', 1);
    return ROUNDINGS[mode](hold(value * 10 ** digits, T.type.format)) / 10 ** digits;
  };
  return space
    .add(formulas(REAL, on(T)))
    .add(formulas('Log:checkedlogbase', on(T)))
    .add(constants(T, { E: Math.E, Tau: 2 * Math.PI }))
    .add({
      Round: [
        fn([T, optional(MidpointRounding)], T, (value, mode) => round(value, 0, mode)),
        fn([T, int, optional(MidpointRounding)], T, round),
      ],
      Sign: fn([T], int, (value) => (Number.isNaN(value) ? engineError('Sign throws for NaN.') : Math.sign(value))),
      SinCos: fn([radians(T)], tuple(T, T), (angle) => [Math.sin(angle), Math.cos(angle)]),
    });
}
