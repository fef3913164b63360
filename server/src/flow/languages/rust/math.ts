import {
  type Binding,
  bool,
  constants,
  engineError,
  FLOAT_LIMITS,
  fn,
  formulas,
  FORMULAS,
  int,
  isInteger,
  Names,
  Namespace,
  on,
  type Overloads,
  radians,
  rangeOf,
  SCALARS,
  type Table,
  tuple,
  uint,
} from '../../../engines/toolkit';
import type { NumberFormat } from '../../../language/host-type';
import type { Parameter } from '../../../language/signature';
import { signum } from '../../../math/comparisons';
import { clamp, floorMod } from '../../../math/scalar';

const FLOAT_METHODS = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh sqrt cbrt hypot powf:pow exp exp2
  exp_m1:expm1 ln:log ln_1p:log1p log:logbase log2 log10 abs copysign floor ceil trunc round:roundaway
  round_ties_even:roundeven mul_add:fma recip:rcp min:fmin max:fmax to_radians:radians to_degrees:degrees`;

const CONSTS = {
  ...{ PI: Math.PI, TAU: 2 * Math.PI, E: Math.E, SQRT_2: Math.SQRT2, FRAC_1_SQRT_2: Math.SQRT1_2 },
  ...Object.fromEntries([2, 3, 4, 6, 8].map((divisor) => [`FRAC_PI_${divisor}`, Math.PI / divisor])),
  ...{ FRAC_1_PI: 1 / Math.PI, FRAC_2_PI: 2 / Math.PI, FRAC_2_SQRT_PI: 2 / Math.sqrt(Math.PI) },
  ...{ LN_2: Math.LN2, LN_10: Math.LN10, LOG2_E: Math.LOG2E, LOG10_E: Math.LOG10E },
};

/** The methods and constants of Rust's floats and integers. */
export function rustNames(): Names {
  const names = new Names();
  for (const T of Object.values(SCALARS)) {
    const { format } = T.type;
    const statics = new Namespace(T.type).add(methodsOf(T)).add({ from: fn([T], T, (value) => value) });
    if (format === 'f32' || format === 'f64') {
      const { epsilon: EPSILON, greatest: MAX, leastNormal: MIN_POSITIVE } = FLOAT_LIMITS[format];
      statics.add(
        constants(T, { EPSILON, MAX, MIN: -MAX, MIN_POSITIVE, INFINITY: Infinity, NEG_INFINITY: -Infinity, NAN: NaN }),
      );
      statics.at('consts').add(constants(T, CONSTS));
    } else if (Number.isSafeInteger(rangeOf(format)[1])) {
      statics.add(constants(T, { MIN: rangeOf(format)[0], MAX: rangeOf(format)[1] }));
    }
    names.types({ [`${format}|std.${format}|core.${format}`]: { statics } });
    names.addNumberMethods(receivedBy(format, methodsOf(T)));
  }
  names.types({ bool, usize: SCALARS.u64, isize: SCALARS.i64 }).customary.push('std.f64.consts');
  return names;
}

function methodsOf(T: Binding<number>): Table<Overloads> {
  const whole = isInteger(T.type.format);
  const euclid = (a: number, b: number) =>
    whole && b === 0 ? engineError('This divides an integer by zero.') : floorMod(a, Math.abs(b));
  const shared = {
    rem_euclid: fn([T, T], T, euclid),
    div_euclid: fn([T, T], T, (a, b) => Math.round((a - euclid(a, b)) / b)),
    clamp: fn([T, T, T], T, (value, low, high) =>
      low <= high ? clamp(value, low, high) : engineError('clamp panics unless min ≤ max.'),
    ),
  };
  if (whole) {
    const saturating = (value: number) => clamp(value, ...rangeOf(T.type.format));
    return {
      ...shared,
      ...formulas('abs signum:sign min max', on(T)),
      pow: fn([T, uint], T, (base, exponent) => base ** exponent),
      saturating_add: fn([T, T], T, (a, b) => saturating(a + b)),
      saturating_sub: fn([T, T], T, (a, b) => saturating(a - b)),
    };
  }
  return {
    ...shared,
    ...formulas(FLOAT_METHODS, on(T)),
    powi: fn([T, int], T, FORMULAS.pow.compute),
    fract: fn([T], T, (value) => value - Math.trunc(value)),
    signum: fn([T], T, signum),
    sin_cos: fn([radians(T)], tuple(T, T), (angle) => [Math.sin(angle), Math.cos(angle)]),
    is_nan: fn([T], bool, Number.isNaN),
    is_finite: fn([T], bool, Number.isFinite),
    is_infinite: fn([T], bool, (value) => Math.abs(value) === Infinity),
  };
}

/** Narrows each method to receivers of one format, since the receiver alone decides the type. */
function receivedBy(format: NumberFormat, methods: Table<Overloads>): Table<Overloads> {
  const narrow = (receiver: Parameter): Parameter => ({
    ...receiver,
    read: (value, call) =>
      value.kind === 'number' && (value.format ?? 'f64') === format ? receiver.read(value, call) : undefined,
    coerce: undefined,
  });
  const narrowed = Object.entries(methods).map(([name, overloads]) => {
    const bound = [overloads]
      .flat()
      .map((each) => ({ ...each, parameters: each.parameters.with(0, narrow(each.parameters[0])) }));
    return [name, bound] as const;
  });
  return Object.fromEntries(narrowed);
}
