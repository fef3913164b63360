// What Rust's and Bevy's traits give many of the types.
import type { HostType } from '../../language/host-type';
import type { Parameter } from '../../language/signature';
import type { Value } from '../../language/value';
import { areIdentical, filled } from '../../math/components';
import { subtract, type Vector } from '../../math/vector';
import { bindEquality, bool, callableOf, float, fn, mutator, scalarOf, type Binding, type Overloads } from '../toolkit';

/**
 * Binds what Rust gives every one of these types. `Some(x)` and `Ok(x)` are held as x itself, and `None` and errors as
 * nothing, so unwrapping one is no change.
 */
export function bindCopy<T>(T: Binding<T>, initial?: T): void {
  const same = fn([T], T, (data) => data);
  const ignored: Parameter<Value> = { label: 'fallback', read: (value) => value };
  T.methods({ 'clone|unwrap|unwrap_or_default|ok': same, 'expect|unwrap_or': fn([T, ignored], T, (data) => data) });
  T.statics.add({ from: same });
  if (initial !== undefined) T.defaultsTo(initial).statics.add({ default: fn([], T, () => initial) });
}

/** Binds the comparisons of a type that is made of floats. */
export function bindComparisons<T>(T: Binding<T>, numbers: (data: T) => Vector): void {
  bindEquality(T, (a, b) => areIdentical(numbers(a), numbers(b)));
  T.methods({
    is_finite: fn([T], bool, (data) => numbers(data).every(Number.isFinite)),
    is_nan: fn([T], bool, (data) => numbers(data).some(Number.isNaN)),
    abs_diff_eq: fn([T, T, scalarOf(T)], bool, (a, b, most) =>
      subtract(numbers(a), numbers(b)).every((gap) => Math.abs(gap) <= most),
    ),
  });
}

/** An array or a tuple that holds so many numbers, counting those of the vectors and arrays inside it. */
export function numbersOf<V extends Vector>(count: V['length']): Parameter<V> {
  const flatten = (value: Value): Vector => {
    if (value.kind === 'number' || value.kind === 'vector' || value.kind === 'quat') return [value.value].flat();
    return value.kind === 'list' ? value.value.flatMap(flatten) : [NaN, ...filled<Vector>(count, NaN)];
  };
  return {
    label: `[_; ${count}]`,
    read: (value) => (value.kind !== 'number' && flatten(value).length === count ? (flatten(value) as V) : undefined),
  };
}

/** Binds `smooth_nudge` and its kin, which Bevy builds on a blend that does not depend on the frame rate. */
export function bindStableInterpolation<T>(T: Binding<T>, blend: (from: T, to: T, fraction: number) => T): void {
  T.methods({
    interpolate_stable: fn([T, T, float], T, blend),
    interpolate_stable_assign: mutator([T, T, float], blend),
    smooth_nudge: mutator(
      [T, T, float, float],
      (from, to, rate, delta) => blend(from, to, 1 - Math.exp(-rate * delta)),
      {
        names: 'self target decay_rate delta',
      },
    ),
  });
}

/** Adds methods by a lookup function, where there are too many names to list. Listed methods come first. */
export function bindComputedMethods(
  { type }: { readonly type: HostType },
  find: (name: string) => Overloads | undefined,
): void {
  const listed = type.method.bind(type);
  type.method = (name) => {
    const overloads = listed(name) ? undefined : find(name);
    return overloads ? callableOf(name, overloads) : listed(name);
  };
}
