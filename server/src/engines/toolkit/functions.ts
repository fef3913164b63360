import type { EulerForm } from '../../conventions/euler-forms';
import type { Call } from '../../language/call';
import type { HostType } from '../../language/host-type';
import {
  overload,
  type Callable,
  type Meaning,
  type Overload,
  type OverloadTraits,
  type Parameter,
  type Result,
} from '../../language/signature';
import { NOTHING, type Value } from '../../language/value';

export interface EngineParameter<T = unknown> extends Parameter<T> {
  /** Set where the parameter takes only this type. */
  readonly type?: HostType;
  /** The function holds on to the object itself. */
  readonly isKept?: boolean;
  /** Left out, the engine reads this run-time input instead: `Time.deltaTime`. The parameter needs a name. */
  readonly defaultInput?: string;
}

export interface EngineResult<T> extends Result<T> {
  readonly type?: HostType;
}

export type EngineData<T> = EngineParameter<T> & EngineResult<T>;

export interface EngineOverload extends Overload {
  readonly parameters: readonly EngineParameter[];
  readonly result: { readonly label: string; readonly type?: HostType };
  /** The parameter whose very object is the result. */
  readonly returns?: number;
}

export interface Traits extends OverloadTraits {
  /** The parameters' names in order, spaced: `'w x y z'`. A method's receiver counts. */
  readonly names?: string;
  readonly returns?: number;
  /** The sentence that the hover shows when finite arguments give NaN or infinity. */
  readonly whyNotFinite?: string;
}

/** What a table holds under one name: an overload, or several, of which the first that fits is called. */
export type Overloads = EngineOverload | readonly EngineOverload[];

/** The arguments that `overload` hands to the function for these parameters. */
export type Data<P extends readonly Parameter[]> = Parameters<Parameters<typeof overload<P, unknown>>[2]>;

/** Its result is a type parameter of its own in the binders, so that a literal `[x, y, z]` is read as a tuple. */
type Computation<Arguments extends readonly unknown[], Computed> = (...data: Arguments) => Computed;
type Change<T, Arguments extends readonly unknown[], Computed> = (receiver: T, ...data: Arguments) => Computed;

/** Binds a function on plain data: `fn([Vector3, Vector3], float, dot, 'dot')`. */
export function fn<const P extends readonly Parameter[], T, const Computed extends T = T>(
  parameters: P,
  result: EngineResult<T>,
  compute: Computation<Data<P>, Computed>,
  traits: Traits | Meaning = {},
): EngineOverload {
  const { names, whyNotFinite, ...rest }: Traits = typeof traits === 'string' ? { meaning: traits } : traits;
  const bound = overload<P, T>(parameters, whyNotFinite ? explaining(result, whyNotFinite) : result, compute, rest);
  if (names === undefined) return bound;
  const words = names.split(' ');
  return { ...bound, parameters: parameters.map((each, at) => ({ ...each, name: words.at(at) ?? each.name })) };
}

function explaining<T>(result: EngineResult<T>, why: string): EngineResult<T> {
  const write = (data: T, call: Call) => {
    const value = result.write(data, call);
    const areFinite = isFinite(value) && (!call.writes || [...call.writes.values()].every(isFinite));
    if (!areFinite && call.args.every(isFinite)) call.note(why);
    return value;
  };
  return { ...result, write };
}

function isFinite(value: Value): boolean {
  if (value.kind === 'number') return Number.isFinite(value.value);
  const numbers: unknown[] = 'value' in value ? [value.value].flat(2) : [];
  return numbers.every((entry) => typeof entry !== 'number' || Number.isFinite(entry));
}

/** A method that replaces its receiver with what `compute` gives, and returns nothing. */
export function mutator<T, const P extends readonly Parameter[], const Computed extends T = T>(
  parameters: readonly [EngineData<T>, ...P],
  compute: Change<NoInfer<T>, Data<P>, Computed>,
  traits?: Traits | Meaning,
): EngineOverload {
  return changing<T, P>(parameters, compute, traits, false);
}

/** A method that replaces its receiver with what `compute` gives, and returns that receiver. */
export function chained<T, const P extends readonly Parameter[], const Computed extends T = T>(
  parameters: readonly [EngineData<T>, ...P],
  compute: Change<NoInfer<T>, Data<P>, Computed>,
  traits?: Traits | Meaning,
): EngineOverload {
  return { ...changing<T, P>(parameters, compute, traits, true), returns: 0 };
}

function changing<T, P extends readonly Parameter[]>(
  [receiver, ...others]: readonly [EngineData<T>, ...P],
  compute: (receiver: T, ...data: Data<P>) => T,
  traits: Traits | Meaning | undefined,
  returnsReceiver: boolean,
): EngineOverload {
  const write = (data: T, call: Call) => {
    const value = receiver.write(data, call);
    call.write(0, value);
    return returnsReceiver ? value : NOTHING;
  };
  const parameters: readonly Parameter[] = [{ ...receiver, access: 'inout' }, ...others];
  const run = (...[first, ...data]: unknown[]) => compute(first as T, ...(data as Data<P>));
  return fn(parameters, { ...(returnsReceiver ? receiver : nothing), write }, run, traits);
}

/** The result of a function that returns none. */
export const nothing: EngineResult<unknown> = { label: 'void', write: () => NOTHING };

export function isValue(entry: Overloads | Value): entry is Value {
  return 'kind' in entry;
}

/** The function that a table's entry stands for, after any overloads that the name already has. */
export function callableOf(name: string, overloads: Overloads, earlier?: Callable): Callable {
  return { name, overloads: [...(earlier?.overloads ?? []), ...[overloads].flat()] };
}

/** The traits of a function that takes Euler angles in this form. */
export function eulerIn(form: EulerForm, names?: string): Traits {
  return { meaning: 'euler', eulerForm: () => form, names };
}
