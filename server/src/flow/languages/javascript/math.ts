import { bool, constants, double, fn, formulas, FORMULAS, input, Names, on } from '../../../engines/toolkit';
import { repeated } from '../../../language/signature';

const FUNCTIONS = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh sqrt cbrt exp expm1 log log2 log10
  log1p abs floor ceil trunc round:roundup`;

/** `Math` and the constants of `Number`. */
export function javascriptNames(): Names {
  const names = new Names();
  const { PI, E, SQRT2, SQRT1_2, LN2, LN10, LOG2E, LOG10E } = Math;
  const { EPSILON, MAX_VALUE, MIN_VALUE, MAX_SAFE_INTEGER, POSITIVE_INFINITY, NEGATIVE_INFINITY } = Number;
  const ofMany = (combine: (...values: number[]) => number) =>
    fn([repeated(double)], double, (values) => combine(...values));
  names
    .at('Math')
    .add(formulas(FUNCTIONS, on(double)))
    .add(constants(double, { PI, E, SQRT2, SQRT1_2, LN2, LN10, LOG2E, LOG10E }))
    .add({ min: ofMany(Math.min), max: ofMany(Math.max), hypot: ofMany(Math.hypot) })
    .add({ sign: fn([double], double, Math.sign), fround: fn([double], double, Math.fround) })
    .add({ pow: on(double)({ ...FORMULAS.pow, compute: Math.pow }), imul: fn([double, double], double, Math.imul) });
  names
    .at('Number')
    .add(constants(double, { EPSILON, MAX_VALUE, MIN_VALUE, MAX_SAFE_INTEGER, POSITIVE_INFINITY, NEGATIVE_INFINITY }))
    .add({ isInteger: fn([double], bool, Number.isInteger) });
  for (const space of [names, names.at('Number')]) {
    space.add({ isNaN: fn([double], bool, Number.isNaN), isFinite: fn([double], bool, Number.isFinite) });
  }
  names.add(constants(double, { Infinity, NaN })).types({ number: double, boolean: bool });
  names.addInputs({
    'Math.random()': input(double, 0.4),
    'performance.now()|Date.now()': input(double, 1500),
    'window.innerWidth': input(double, 1920),
    'window.innerHeight': input(double, 1080),
    'window.devicePixelRatio': input(double, 1),
  });
  return names;
}
