import type { Call } from '../../language/call';
import { listOf } from '../../language/data-types';
import type { Parameter, Result } from '../../language/signature';
import { NOTHING, stringValue, type Value } from '../../language/value';
import type { ClipDepth } from '../../math/camera';
import type { Handedness } from '../../math/frame';
import type { EngineData, EngineParameter, EngineResult } from './functions';

/** An argument that the function overwrites. The function receives a setter: `enter(distance)`. */
export function out<T>(data: EngineData<T>): EngineParameter<(written: T) => void> {
  return {
    label: data.label,
    type: data.type,
    access: 'out',
    read(value, call) {
      return value.kind === 'nothing' || data.read(value, call) !== undefined ? setter(this, data, call) : undefined;
    },
  };
}

export interface Reference<T> {
  readonly value: T;
  readonly set: (written: T) => void;
}

/** An argument that the function reads and may change, a receiver included. */
export function ref<T>(data: EngineData<T>): EngineParameter<Reference<T>> {
  return {
    label: data.label,
    type: data.type,
    access: 'inout',
    read(argument, call) {
      const value = data.read(argument, call);
      return value === undefined ? undefined : { value, set: setter(this, data, call) };
    },
  };
}

function setter<T>(parameter: Parameter, result: Result<T>, call: Call): (written: T) => void {
  return (written) => call.write(call.overload.parameters.indexOf(parameter), result.write(written, call));
}

/** An object that the function holds on to, as `new Ray(origin)` does in three.js. */
export function kept<P extends Parameter>(parameter: P): P {
  return { ...parameter, isKept: true };
}

/** An angle, or a vector of angles, in degrees. The function receives it as written. */
export function degrees<P extends Parameter>(parameter: P): P {
  return { ...parameter, unit: 'degrees' };
}

export function radians<P extends Parameter>(parameter: P): P {
  return { ...parameter, unit: 'radians' };
}

/** Takes whichever of several types fits, as the data that they share. */
export function either<T>(...choices: readonly Parameter<T>[]): EngineParameter<T> {
  const first = (attempt: (choice: Parameter<T>) => T | undefined) =>
    choices.reduce<T | undefined>((found, choice) => found ?? attempt(choice), undefined);
  return {
    label: choices.map(({ label }) => label).join(' | '),
    read: (value, call) => first((choice) => choice.read(value, call)),
    coerce: (value, call) => first((choice) => choice.coerce?.(value, call)),
  };
}

/** Several results as one list: a tuple of Rust or Python. */
export function tuple<const T extends readonly unknown[]>(
  ...items: { [Position in keyof T]: Result<T[Position]> }
): EngineResult<T> {
  return {
    label: `(${items.map(({ label }) => label).join(', ')})`,
    write: (data, call) => ({ kind: 'list', value: items.map((item, at) => item.write(data[at], call)) }),
  };
}

/** A result that may be `null` or `None`. */
export function nullable<T>(result: Result<T>): EngineResult<T | undefined> {
  return {
    label: `${result.label}?`,
    write: (data, call) => (data === undefined ? NOTHING : result.write(data, call)),
  };
}

/** A result in radians, which is shown with its degrees too. */
export function measured<T>(result: EngineResult<T>): EngineResult<T> {
  return marked(result, (value) =>
    value.kind === 'number' || value.kind === 'vector' ? { ...value, angle: 'measured' } : value,
  );
}

/** A vector result that is drawn as a position, not as an arrow. */
export function point<T>(result: EngineResult<T>): EngineResult<T> {
  return marked(result, (value) => (value.kind === 'vector' ? { ...value, role: 'point' } : value));
}

/** A matrix result that is a projection with this clip range. */
export function projection<T>(result: EngineResult<T>, clipDepth: ClipDepth, reversedZ?: boolean): EngineResult<T> {
  return marked(result, (value) =>
    value.kind === 'matrix' ? { ...value, clipDepth, reversedZ, role: undefined } : value,
  );
}

/** A result that, if it is a 4×4 matrix, is the view matrix of a camera of this handedness. */
export function viewing<T>(result: EngineResult<T>, handedness: Handedness): EngineResult<T> {
  return marked(result, (value) =>
    value.kind === 'matrix' && value.value.length === 4 ? { ...value, role: 'view', handedness } : value,
  );
}

function marked<T>(result: EngineResult<T>, mark: (value: Value) => Value): EngineResult<T> {
  return { label: result.label, type: result.type, write: (data, call) => mark(result.write(data, call)) };
}

/** One of a few strings. */
export function oneOf<const Text extends string>(texts: readonly Text[]): EngineData<Text> {
  return {
    label: texts.map((text) => `'${text}'`).join(' | '),
    read: (value) => texts.find((text) => value.kind === 'string' && value.value === text),
    write: stringValue,
  };
}

/** A value of the expression language, as a `given` supplies it. Host code makes no vector without a type. */
export const untyped: Parameter<Value> = { label: 'value', read: (value) => (value.type ? undefined : value) };

export function several<P extends Parameter>(count: number, parameter: P): P[] {
  return Array.from({ length: count }, () => parameter);
}

/** An array of the host language, whose items all have one type. */
export function arrayOf<T>(item: EngineData<T>): EngineData<readonly T[]> {
  return { ...listOf(item), label: `${item.label}[]` };
}
