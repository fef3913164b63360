import {
  bool,
  commonFormat,
  constants,
  double,
  float,
  FLOAT_LIMITS,
  fn,
  type Formula,
  formulas,
  int,
  isInteger,
  long,
  Names,
  type Namespace,
  on,
  onAny,
  rangeOf,
  SCALARS,
  unspecified,
} from '../../../engines/toolkit';
import type { NumberFormat } from '../../../language/host-type';
import { clampLowFirst } from '../../../math/comparisons';

const REAL = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh sqrt cbrt hypot pow exp exp2 expm1 log log2
  log10 log1p ldexp fabs:abs copysign floor ceil trunc round:roundaway rint:roundeven nearbyint:roundeven fmod remainder
  fma fmin fmax`;

/** Plain `char` and `long` are left out: their sign and width depend on the platform. */
const TYPES: Readonly<Record<NumberFormat, string>> = {
  f32: 'float',
  f64: 'double',
  i8: 'signed char|int8_t',
  i16: 'short|short int|signed short|int16_t',
  i32: 'int|signed|signed int|int32_t',
  i64: 'long long|long long int|int64_t|ptrdiff_t',
  u8: 'unsigned char|uint8_t',
  u16: 'unsigned short|unsigned short int|uint16_t',
  u32: 'unsigned|unsigned int|uint32_t',
  u64: 'unsigned long long|uint64_t|size_t',
};

const NUMBERS = { pi: Math.PI, e: Math.E, sqrt2: Math.SQRT2, sqrt3: Math.sqrt(3), ln2: Math.LN2, ln10: Math.LN10 };

/** Only floats stay floats: an integer among the arguments makes the call a double one. */
const overloaded = onAny((formats) => (formats.every((format) => format === 'f32') ? 'f32' : 'f64'));
const template = onAny((formats) => formats.reduce(commonFormat));

/** `<math.h>`, and for C++ `<cmath>`, `<algorithm>`, `<numbers>` and `<limits>`. */
export function cNames(language: 'c' | 'cpp'): Names {
  const names = new Names();
  const floatFunctions = Object.entries(formulas(REAL, on(float))).map(([name, bound]) => [`${name}f`, bound] as const);
  for (const space of language === 'c' ? [names] : [names, names.at('std')]) {
    space.add(formulas(REAL, language === 'c' ? on(double) : overloaded)).add(Object.fromEntries(floatFunctions));
    space.add(formulas('lround:roundaway lroundf:roundaway llround:roundaway', on(double, long))).add({
      isnan: fn([double], bool, Number.isNaN),
      isfinite: fn([double], bool, Number.isFinite),
      isinf: fn([double], bool, (value) => Math.abs(value) === Infinity),
    });
    for (const [format, spellings] of Object.entries(TYPES))
      space.types({ [spellings]: SCALARS[format as NumberFormat] });
  }
  const { f32, f64 } = FLOAT_LIMITS;
  names
    .types({ bool })
    // Outside `std`, whether `abs` cuts off a float depends on the headers.
    .add({ abs: fn([{ label: 'int', read: int.unwrap }], int, Math.abs) })
    .add(constants(double, { M_PI: Math.PI, M_PI_2: Math.PI / 2, M_PI_4: Math.PI / 4, M_1_PI: 1 / Math.PI }))
    .add(constants(double, { M_2_PI: 2 / Math.PI, M_E: Math.E, M_SQRT2: Math.SQRT2, M_SQRT1_2: Math.SQRT1_2 }))
    .add(constants(double, { M_LN2: Math.LN2, M_LN10: Math.LN10, DBL_EPSILON: f64.epsilon, DBL_MAX: f64.greatest }))
    .add(
      constants(float, {
        FLT_EPSILON: f32.epsilon,
        FLT_MAX: f32.greatest,
        FLT_MIN: f32.leastNormal,
        INFINITY: Infinity,
      }),
    )
    .add(constants(int, { INT_MIN: rangeOf('i32')[0], INT_MAX: rangeOf('i32')[1] }));
  if (language === 'cpp') bindStandardLibrary(names.at('std'));
  names.customary.push('std');
  return names;
}

function bindStandardLibrary(std: Namespace): void {
  const clamp: Formula = {
    compute: (value, low, high) =>
      high < low ? unspecified('The bounds of std::clamp must be in order.') : clampLowFirst(value, low, high),
  };
  const ordering = (bind: typeof template, suffix = '') =>
    std.add({
      [`min${suffix}`]: bind({ compute: (a, b) => (b < a ? b : a) }),
      [`max${suffix}`]: bind({ compute: (a, b) => (a < b ? b : a) }),
      [`clamp${suffix}`]: bind(clamp),
    });
  ordering(template).add(formulas('abs', template)).add(formulas('lerp', overloaded));
  std.add({ hypot: overloaded({ compute: (x, y, z) => Math.hypot(x, y, z) }) });
  std.at('numbers').add(constants(double, NUMBERS));
  for (const scalar of [float, double, int]) {
    const { name, format } = scalar.type;
    ordering(on(scalar), `<${name}>`);
    const { epsilon, greatest, leastNormal } = FLOAT_LIMITS[format === 'f32' ? 'f32' : 'f64'];
    const [lowest, max] = isInteger(format) ? rangeOf(format) : [-greatest, greatest];
    const limits: Record<string, number> = isInteger(format)
      ? { lowest, max, min: lowest }
      : { lowest, max, min: leastNormal, epsilon, infinity: Infinity };
    for (const [limit, value] of Object.entries(limits))
      std.at(`numeric_limits<${name}>`).add({ [limit]: fn([], scalar, () => value) });
    if (isInteger(format)) continue;
    for (const [constant, value] of Object.entries(NUMBERS))
      std.at('numbers').add({ [`${constant}_v<${name}>`]: scalar.of(value) });
  }
}
