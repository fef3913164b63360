import type { Parameter } from '../../language/signature';
import { filled, resized, withComponent } from '../../math/components';
import { mapComponents, negate, type Vector } from '../../math/vector';
import { accessor, getter, type Accessor, type Binding } from './binding';
import { isInteger } from './formats';
import { fn, type EngineData, type EngineOverload, type Traits } from './functions';
import { engineError, within } from './refusals';
import { bool, int, scalarOf } from './scalars';

export const sizeOf = (binding: Pick<Binding<Vector>, 'type'>): number => {
  const example = binding.type.example();
  return 'value' in example && Array.isArray(example.value) ? example.value.length : 0;
};

export function component<V extends Vector>(scalar: EngineData<number>, index: number): Accessor<V> {
  return accessor<V, number>(
    scalar,
    (vector) => vector[index],
    (vector, value) => withComponent(vector, index, value),
  );
}

/** Binds the components as fields, in the order of the data: `'x y z'`, or with other names `'x|r y|g'`. */
export function bindComponents<V extends Vector>(binding: Binding<V>, names: string): void {
  const fields = names.split(' ').map((name, index) => [name, component<V>(scalarOf(binding), index)] as const);
  binding.fields(Object.fromEntries(fields));
}

/** Takes one scalar for each name, and pads with `padding`. A quaternion whose names start with w takes w first. */
export function fromComponents<V extends Vector>(binding: Binding<V>, names: string, padding = 0): EngineOverload {
  const size = sizeOf(binding);
  const isScalarFirst = binding.type.kind === 'quat' && /^w/i.test(names);
  const build = (...values: number[]) =>
    resized<V>(isScalarFirst ? [...values.slice(1), values[0]] : values, size, padding);
  const parameters = names.split(' ').map(() => scalarOf(binding));
  return fn(parameters, binding, build, { names, meaning: isScalarFirst ? 'wxyz' : 'components' });
}

/** Takes one scalar for all components. */
export function splat<V extends Vector>(binding: Binding<V>): EngineOverload {
  const size = sizeOf(binding);
  return fn([scalarOf(binding)], binding, (value) => filled<V>(size, value));
}

/** Binds `v[i]`, to read and to write. `order` gives the place in the data for each index: `[3, 0, 1, 2]` puts w first. */
export function bindIndexing<V extends Vector>(binding: Binding<V>, order?: readonly number[]): void {
  const scalar = scalarOf(binding);
  const place = (vector: V, index: number) => order?.[within(index, vector.length)] ?? within(index, vector.length);
  binding.operators({
    '[]': fn([binding, int], scalar, (vector, index) => vector[place(vector, index)]),
    '[]=': fn([binding, int, scalar], binding, (vector, index, value) =>
      withComponent(vector, place(vector, index), value),
    ),
  });
}

export type ArithmeticSymbol = '+' | '-' | '*' | '/' | '%';

/** One operator on two numbers, as C computes it. The result is yet to be held in its format. */
export function operate(symbol: ArithmeticSymbol, a: number, b: number, onIntegers: boolean): number {
  if (symbol === '+') return a + b;
  if (symbol === '-') return a - b;
  if (symbol === '*') return a * b;
  if (onIntegers && b === 0) return engineError('This divides an integer by zero.');
  return symbol === '/' ? a / b : a % b;
}

export const OPERATOR_TRAITS: Readonly<Record<ArithmeticSymbol, Traits>> = {
  '+': { meaning: 'add' },
  '-': { meaning: 'subtract' },
  '*': { meaning: 'multiply' },
  '/': { whyNotFinite: 'It divides by zero.' },
  '%': { whyNotFinite: 'It divides by zero.' },
};

/** Binds component-wise operators. In `forms`, v is the vector and s a scalar: `'v+v v-v -v v*s s*v v/s'`. */
export function bindArithmetic<V extends Vector>(binding: Binding<V>, forms: string): void {
  const scalar = scalarOf(binding);
  const [size, onIntegers] = [sizeOf(binding), isInteger(binding.type.format)];
  const at = (operand: Vector | number, index: number) => (typeof operand === 'number' ? operand : operand[index]);
  for (const form of forms.split(' ')) {
    if (form === '-v') binding.operators({ '-': fn([binding], binding, negate) });
    else if (form === '+v') binding.operators({ '+': fn([binding], binding, (vector) => vector) });
    else {
      const symbol = form[1] as ArithmeticSymbol;
      const [left, right] = [form[0], form[2]].map((letter): Parameter<Vector | number> =>
        letter === 'v' ? binding : scalar,
      );
      const run = (a: Vector | number, b: Vector | number) =>
        mapComponents(filled<V>(size, 0), (_, index) => operate(symbol, at(a, index), at(b, index), onIntegers));
      binding.operators({ [symbol]: fn([left, right], binding, run, OPERATOR_TRAITS[symbol]) });
    }
  }
}

/** Binds `==` and `!=`. */
export function bindEquality<T>(binding: Binding<T>, equal: (a: T, b: T) => boolean): void {
  binding.operators({
    '==': fn([binding, binding], bool, equal),
    '!=': fn([binding, binding], bool, (a, b) => !equal(a, b)),
  });
}

/**
 * Binds swizzles such as `zyx`, of letters from any one alphabet. `ofSize` gives the type of the result.
 * One that repeats no component can be assigned to.
 */
export function bindSwizzles<V extends Vector>(
  binding: Binding<V>,
  alphabets: readonly string[],
  ofSize: (size: number) => EngineData<Vector> | undefined,
): void {
  binding.computedProperties((name) => {
    const picks = swizzleIndices(name, alphabets, sizeOf(binding));
    const result = picks && ofSize(picks.length);
    if (!result) return undefined;
    const get = (vector: V) => picks.map((index) => vector[index]);
    const set = (vector: V, values: Vector) =>
      mapComponents(vector, (old, index) => (picks.includes(index) ? values[picks.indexOf(index)] : old));
    return new Set(picks).size === picks.length ? accessor(result, get, set) : getter(result, get);
  });
}

/** Undefined unless every letter is among the first `size` of one alphabet. */
export function swizzleIndices(name: string, alphabets: readonly string[], size: number): number[] | undefined {
  return alphabets
    .map((alphabet) => name.split('').map((letter) => alphabet.slice(0, size).indexOf(letter)))
    .find((picks) => !picks.includes(-1));
}

/** The same binding, typed for vectors of any size, such as a box's corners. The caller must pass the right size. */
export function anySize<V extends Vector>(binding: Binding<V>): Binding<Vector> {
  return binding as unknown as Binding<Vector>;
}
