import type { AngleUnit } from '../../conventions/engines';
import type { NumberFormat } from '../../language/host-type';
import type { Parameter } from '../../language/signature';
import type { NumberValue } from '../../language/value';
import { fract, roundHalfAway, roundHalfEven, roundHalfUp } from '../../math/rounding';
import { clamp, floorMod, inverseLerp, saturate, smoothstep, step, toDegrees, toRadians } from '../../math/scalar';
import { hold } from './formats';
import { fn, type EngineData, type EngineOverload, type EngineResult, type Overloads, type Traits } from './functions';
import { entriesOf, type Table } from './namespace';
import { measured } from './parameters';
import { anyNumber } from './scalars';

/** A function of plain numbers, with what every engine's binding of it should say. */
export interface Formula extends Traits {
  readonly compute: (...numbers: number[]) => number;
  /** For a function that jumps, where rounding each step to float32 can land on the other side. */
  readonly inFloat32?: (...numbers: number[]) => number;
  /** The number of arguments, where `compute.length` does not give it. */
  readonly arity?: number;
  /** The unit of its arguments. */
  readonly unit?: AngleUnit;
  readonly givesRadians?: boolean;
}

export const arityOf = ({ arity, compute }: Formula): number => arity ?? compute.length;

/** The function to call for numbers of this format. */
export function computeIn({ compute, inFloat32 }: Formula, format: string | undefined): Formula['compute'] {
  return (format === 'f32' ? inFloat32 : undefined) ?? compute;
}

const outsideUnit = 'Its argument lies outside −1 to 1. Rounding can do that to a dot product, so clamp it first.';
const notPositive = 'Its argument is not above 0.';
const zeroDivisor = 'It divides by zero.';

/** By the name that most languages give them, in lower case. */
export const FORMULAS = {
  sin: { compute: Math.sin, unit: 'radians' },
  cos: { compute: Math.cos, unit: 'radians' },
  tan: { compute: Math.tan, unit: 'radians' },
  asin: { compute: Math.asin, givesRadians: true, whyNotFinite: outsideUnit },
  acos: { compute: Math.acos, givesRadians: true, whyNotFinite: outsideUnit },
  atan: { compute: Math.atan, givesRadians: true },
  atan2: { compute: Math.atan2, givesRadians: true, names: 'y x' },
  sinh: { compute: Math.sinh },
  cosh: { compute: Math.cosh },
  tanh: { compute: Math.tanh },
  asinh: { compute: Math.asinh },
  acosh: { compute: Math.acosh, whyNotFinite: 'Its argument is below 1.' },
  atanh: { compute: Math.atanh, whyNotFinite: 'Its argument does not lie between −1 and 1.' },
  radians: { compute: toRadians, unit: 'degrees', meaning: 'toRadians' },
  degrees: { compute: toDegrees, unit: 'radians', meaning: 'toDegrees' },
  sqrt: { compute: Math.sqrt, whyNotFinite: 'Its argument is negative.' },
  rsqrt: { compute: (x) => 1 / Math.sqrt(x), whyNotFinite: notPositive },
  cbrt: { compute: Math.cbrt },
  hypot: { compute: Math.hypot },
  square: { compute: (x) => x * x },
  rcp: { compute: (x) => 1 / x, whyNotFinite: zeroDivisor },
  pow: {
    compute: (base, exponent) => (base === 1 ? 1 : base ** exponent),
    whyNotFinite: 'A negative base has no fractional power, zero has no negative one, or the result is too large.',
  },
  exp: { compute: Math.exp },
  exp2: { compute: (x) => 2 ** x },
  exp10: { compute: (x) => 10 ** x },
  expm1: { compute: Math.expm1 },
  ldexp: { compute: (x, exponent) => x * 2 ** exponent },
  log: { compute: Math.log, whyNotFinite: notPositive },
  log2: { compute: Math.log2, whyNotFinite: notPositive },
  log10: { compute: Math.log10, whyNotFinite: notPositive },
  log1p: { compute: Math.log1p },
  logbase: { compute: (x, base) => Math.log(x) / Math.log(base), whyNotFinite: notPositive },
  /** .NET has no logarithm to a base of 1, and to one of 0 or infinity only that of 1. */
  checkedlogbase: {
    compute: (x, base) =>
      base === 1 || (x !== 1 && (base === 0 || base === Infinity)) ? NaN : Math.log(x) / Math.log(base),
    whyNotFinite: 'The number or the base is not positive, or the base is 1.',
  },
  abs: { compute: Math.abs },
  sign: { compute: (x) => Number(x > 0) - Number(x < 0) },
  copysign: { compute: (size, sign) => (sign < 0 || Object.is(sign, -0) ? -Math.abs(size) : Math.abs(size)) },
  floor: { compute: Math.floor },
  ceil: { compute: Math.ceil },
  trunc: { compute: Math.trunc },
  roundaway: { compute: roundHalfAway },
  roundeven: { compute: roundHalfEven },
  roundup: { compute: roundHalfUp },
  fract: { compute: fract },
  /** The remainder with the dividend's sign. */
  fmod: { compute: (x, y) => x % y, whyNotFinite: zeroDivisor },
  floormod: { compute: floorMod, whyNotFinite: zeroDivisor },
  /** The same, as shaders compute it: `mod(1.0, 0.1)` is 0, though 0.1 is held as a little more than a tenth. */
  mod: {
    compute: (x, y) => x - y * Math.floor(x / y),
    inFloat32: (x, y) => x - Math.fround(y * Math.floor(Math.fround(x / y))),
    whyNotFinite: zeroDivisor,
  },
  remainder: { compute: (x, y) => x - y * roundHalfEven(x / y), whyNotFinite: zeroDivisor },
  fma: { compute: (a, b, c) => a * b + c },
  /** This minimum and maximum give NaN if either argument is NaN. */
  min: { compute: Math.min },
  max: { compute: Math.max },
  /** This minimum and maximum ignore a NaN argument. */
  fmin: { compute: (a, b) => (Number.isNaN(b) || a < b ? a : b) },
  fmax: { compute: (a, b) => (Number.isNaN(b) || a > b ? a : b) },
  /** Where the lower bound exceeds the upper, the result is the upper. */
  clamp: { compute: clamp },
  saturate: { compute: saturate },
  lerp: { compute: (a, b, t) => a + (b - a) * t, meaning: 'lerp' },
  inverselerp: { compute: inverseLerp, whyNotFinite: 'The two ends are equal.' },
  step: { compute: step },
  smoothstep: { compute: smoothstep, whyNotFinite: 'The two edges are equal.' },
} satisfies Record<string, Formula>;

const BY_NAME: ReadonlyMap<string, Formula> = new Map(Object.entries(FORMULAS));

/**
 * Binds many formulas at once. `list` is spaced; each entry is the engine's name, and then `:formula` unless that is the
 * same in lower case: `formulas('Sin Cos Round:roundeven', on(float))`.
 */
export function formulas(list: string, bind: (formula: Formula) => Overloads): Table<Overloads> {
  const entries = list
    .trim()
    .split(/\s+/)
    .map((entry) => {
      const [name, key = name.toLowerCase()] = entry.split(':');
      const formula = BY_NAME.get(key);
      if (!formula) throw new Error(`There is no formula ${key}.`);
      return [name, bind(formula)] as const;
    });
  return Object.fromEntries(entries);
}

/** Binds a formula with all its arguments of one kind. `run` receives their data, and applies `formula.compute`. */
export function bindFormula<T, R>(
  formula: Formula,
  parameter: Parameter<T>,
  result: EngineResult<R>,
  run: (args: T[]) => R,
): EngineOverload {
  const { unit, givesRadians, meaning, names, whyNotFinite } = formula;
  const parameters = Array.from({ length: arityOf(formula) }, () => ({ ...parameter, unit }));
  return fn(parameters, givesRadians ? measured(result) : result, (...args) => run(args), {
    meaning,
    names,
    whyNotFinite,
  });
}

/** On one scalar type, with a result of that type or another: `on(float, int)` for `FloorToInt`. */
export function on(scalar: EngineData<number>, result: EngineResult<number> = scalar) {
  return (formula: Formula): EngineOverload =>
    bindFormula(formula, scalar, result, (args) => computeIn(formula, scalar.type?.format)(...args));
}

const heldNumber: EngineResult<readonly [number, NumberFormat]> = {
  label: 'number',
  write: ([value, format]) => ({ kind: 'number', value: hold(value, format), format }),
};

/** On any scalars, as a template does. `choose` gives the format to compute in, from those of the arguments. */
export function onAny(choose: (formats: NumberFormat[]) => NumberFormat) {
  return (formula: Formula): EngineOverload =>
    bindFormula<NumberValue, readonly [number, NumberFormat]>(formula, anyNumber, heldNumber, (args) => {
      const format = choose(args.map((each) => each.format ?? 'f64'));
      return [computeIn(formula, format)(...args.map(({ value }) => hold(value, format))), format];
    });
}

/** Binds each formula of a table. */
export const bindEach = (table: Table<Formula>, bind: (formula: Formula) => Overloads): Table<Overloads> =>
  Object.fromEntries(entriesOf(table).map(([name, formula]) => [name, bind(formula)]));
