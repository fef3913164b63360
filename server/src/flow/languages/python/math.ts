import {
  anyNumber,
  arityOf,
  bool,
  constants,
  double,
  type EngineData,
  engineError,
  fn,
  type Formula,
  formulas,
  input,
  isInteger,
  long,
  Names,
  on,
  onAny,
} from '../../../engines/toolkit';
import { listOf } from '../../../language/data-types';
import { optional, repeated } from '../../../language/signature';
import type { NumberValue } from '../../../language/value';
import { roundHalfEven } from '../../../math/rounding';
import { distance } from '../../../math/vector';

const FUNCTIONS = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh sqrt cbrt pow exp exp2 expm1 log log2
  log10 log1p ldexp fabs:abs copysign fmod remainder radians degrees`;

const scalar: EngineData<NumberValue> = { ...anyNumber, write: (value) => value };

/** The `math` module, and the built-in functions of numbers. */
export function pythonNames(): Names {
  const names = new Names();
  const raising = (formula: Formula) => on(double)(withErrors(formula));
  const numbers = listOf(double);
  names
    .at('math')
    .add(formulas(FUNCTIONS, raising))
    .add(formulas('log:logbase', raising))
    .add(formulas('floor ceil trunc', on(double, long)))
    .add(constants(double, { pi: Math.PI, tau: 2 * Math.PI, e: Math.E, inf: Infinity, nan: NaN }))
    .add({
      hypot: fn([repeated(double)], double, (sides) => Math.hypot(...sides)),
      dist: fn([numbers, numbers], double, (a, b) =>
        a.length === b.length ? distance(a, b) : engineError('The points differ in size.'),
      ),
      isnan: fn([double], bool, Number.isNaN),
      isfinite: fn([double], bool, Number.isFinite),
      isinf: fn([double], bool, (value) => Math.abs(value) === Infinity),
    });
  const extreme = (beats: (a: number, b: number) => boolean) => {
    const best = (items: readonly NumberValue[]) =>
      items.length === 0
        ? engineError('The sequence is empty.')
        : items.reduce((a, b) => (beats(b.value, a.value) ? b : a));
    return [
      fn([listOf(scalar)], scalar, best),
      fn([scalar, repeated(scalar)], scalar, (first, rest) => best([first, ...rest])),
    ];
  };
  const like = (model: readonly NumberValue[], value: number) =>
    (model.every(({ format }) => isInteger(format)) ? long : double).of(value) as NumberValue;
  names
    .types({ float: double, int: long, bool })
    .add(
      formulas(
        'abs',
        onAny(([format]) => format),
      ),
    )
    .add({
      min: extreme((a, b) => a < b),
      max: extreme((a, b) => a > b),
      sum: fn([listOf(scalar)], scalar, (items) =>
        like(
          items,
          items.reduce((total, { value }) => total + value, 0),
        ),
      ),
      round: [
        fn([double], long, roundHalfEven),
        fn([scalar, optional(long)], scalar, (value, places = 0) =>
          like([value], roundToEvenPlaces(value.value, places)),
        ),
      ],
    });
  names.addInputs({ 'random.random()': input(double, 0.4) });
  names.customary.push('math');
  return names;
}

/** Python raises where C gives NaN or infinity. */
function withErrors(formula: Formula): Formula {
  const compute = (...args: number[]) => {
    const result = formula.compute(...args);
    if (Number.isFinite(result) || !args.every(Number.isFinite)) return result;
    return engineError(`Python raises an error here. ${formula.whyNotFinite ?? 'The result is too large.'}`);
  };
  return { ...formula, compute, arity: arityOf(formula) };
}

/** Judges by the exact binary value, so 2.675 goes down; only a true tie goes to the even digit. */
function roundToEvenPlaces(value: number, places: number): number {
  if (places < 0) return roundHalfEven(value / 10 ** -places) * 10 ** -places;
  if (places > 22 || !(Math.abs(value) < 1e15)) return value;
  const isTie = Math.abs((value * 2 ** (places + 1)) % 2) === 1;
  return isTie ? roundHalfEven(value * 10 ** places) / 10 ** places : Number(value.toFixed(places));
}
