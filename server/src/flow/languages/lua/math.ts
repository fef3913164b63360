import { constants, double, engineError, fn, formulas, input, Names, on } from '../../../engines/toolkit';
import { repeated } from '../../../language/signature';
import { clamp } from '../../../math/scalar';

const FUNCTIONS = `sin cos tan asin acos atan atan2 sinh cosh tanh sqrt pow exp log log10 abs floor ceil fmod rad:radians
  deg:degrees sign round:roundaway lerp`;

/** Lua's `math`, with Luau's additions. `atan(y, x)` and `log(x, base)` are left out: Lua 5.1 ignores the second argument. */
export function luaNames(): Names {
  const names = new Names();
  names
    .at('math')
    .add(formulas(FUNCTIONS, on(double)))
    .add(constants(double, { pi: Math.PI, huge: Infinity }))
    .add({
      min: fn([repeated(double)], double, (values) => values.reduce((a, b) => (b < a ? b : a))),
      max: fn([repeated(double)], double, (values) => values.reduce((a, b) => (b > a ? b : a))),
      clamp: fn([double, double, double], double, (value, low, high) =>
        low <= high ? clamp(value, low, high) : engineError('math.clamp raises an error when min is above max.'),
      ),
    });
  names.addInputs({ 'math.random()': input(double, 0.4) });
  return names;
}
