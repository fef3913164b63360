import type { AngleUnit } from '../conventions/engines';
import type { EulerForm } from '../conventions/euler-forms';
import type { Call } from './call';
import type { AngleMark, Value } from './value';

/** What a function needs of one argument, and how that becomes plain data. */
export interface Parameter<T = unknown> {
  /** The type as signatures show it: `vec3`, `number`, `FRotator`. */
  readonly label: string;
  /** Undefined where the value does not fit, so that the next overload is tried. It may also refuse the value outright. */
  read(value: Value, call: Call): T | undefined;
  /** An implicit conversion, tried only when no overload fits without one. */
  coerce?(value: Value, call: Call): T | undefined;
  readonly name?: string;
  /** The textbook's shorter name, which a named argument may use too: `r` for `radius`. */
  readonly alias?: string;
  /** A `repeated` parameter takes all remaining arguments. `call` takes none, and receives the call itself. */
  readonly count?: 'optional' | 'repeated' | 'call';
  /** Marks an angle, or a vector of angles. A written angle is converted for a parameter in degrees. */
  readonly unit?: AngleUnit;
  /** Host code only: the function overwrites this argument, or reads and then changes it. */
  readonly access?: 'out' | 'inout';
}

/** How plain data becomes a value again. */
export interface Result<T> {
  readonly label: string;
  write(data: T, call: Call): Value;
}

export type DataType<T> = Parameter<T> & Result<T>;

/** What an overload is in geometric terms, whichever engine names it. Pictures, handles and conversions go by this. */
export type Meaning =
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'dot'
  | 'cross'
  | 'angle'
  | 'normalize'
  | 'project'
  | 'reflect'
  | 'refract'
  | 'lerp'
  | 'slerp'
  | 'nlerp'
  | 'rotate'
  | 'transform'
  | 'raycast'
  | 'lighting'
  /** Builds a vector, or a quaternion from x, y, z, w. */
  | 'components'
  | 'wxyz'
  | 'axisAngle'
  | 'euler'
  | 'toRadians'
  | 'toDegrees';

export interface OverloadTraits {
  readonly meaning?: Meaning;
  /** With the meaning `euler`: how to read its three angles, or its vector of them. */
  readonly eulerForm?: (call: Call) => EulerForm;
}

export interface Overload extends OverloadTraits {
  readonly parameters: readonly Parameter[];
  readonly result: { readonly label: string };
  run(data: readonly unknown[], call: Call): Value;
  scalarForm?(): ScalarForm | undefined;
}

/** A function's shortcut for one to three plain numbers. Where it gives NaN or throws, the overload itself is called. */
export interface ScalarForm {
  readonly arity: number;
  /** Arguments past its arity are 0. */
  readonly compute: (x: number, y: number, z: number) => number;
  readonly angle?: AngleMark;
  readonly steps: number;
}

/** Any function: the library's, an engine's, a comment's or the user's code's. The first overload that fits is called. */
export interface Callable {
  readonly name: string;
  readonly summary?: string;
  readonly overloads: readonly Overload[];
  /** Tried when no overload fits: the library's function behind an engine's of the same name. */
  readonly otherwise?: Callable;
}

type DataOf<Parameters extends readonly Parameter[]> = {
  -readonly [Position in keyof Parameters]: Parameters[Position] extends Parameter<infer T>
    ? Parameters[Position] extends { readonly count: 'optional' }
      ? T | undefined
      : Parameters[Position] extends { readonly count: 'repeated' }
        ? T[]
        : T
    : never;
};

/** Binds a function on plain data: `overload([vec3, vec3], vec3, cross)`. */
export function overload<const Parameters extends readonly Parameter[], T>(
  parameters: Parameters,
  result: Result<T>,
  compute: (...data: DataOf<Parameters>) => NoInfer<T>,
  traits?: OverloadTraits,
): Overload {
  // `read` of each parameter made the data, so the cast restates what the types above have checked.
  const run: Overload['run'] = (data, call) => result.write(compute(...(data as DataOf<Parameters>)), call);
  return { parameters, result, run, ...traits };
}

export function named<P extends Parameter>(name: string, parameter: P, alias?: string): P {
  return alias === undefined ? { ...parameter, name } : { ...parameter, name, alias };
}

/** The function receives `undefined` where it is left out. */
export function optional<T>(parameter: Parameter<T>): Parameter<T> & { readonly count: 'optional' } {
  return { ...parameter, count: 'optional' };
}

/** One or more arguments, which the function receives as an array. */
export function repeated<T>(parameter: Parameter<T>): Parameter<T> & { readonly count: 'repeated' } {
  return { ...parameter, count: 'repeated' };
}

/** Goes last in a list of parameters, and hands the function its `Call`: convention, budget, notes. */
export const theCall: Parameter<Call> = { label: '', count: 'call', read: (_, call) => call };

/** The parameters that a user supplies. */
export function visibleParameters({ parameters }: Overload): readonly Parameter[] {
  return parameters.filter(({ count }) => count !== 'call');
}

export function describeParameter({ name, label, count }: Parameter): string {
  const mark = count === 'optional' ? '?' : count === 'repeated' ? '…' : '';
  return name === undefined ? `${label}${mark}` : `${name}${mark}: ${label}`;
}

export function describeOverload(name: string, overload: Overload): string {
  return `${name}(${visibleParameters(overload).map(describeParameter).join(', ')})`;
}
