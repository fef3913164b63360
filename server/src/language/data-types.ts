import { rotationOfAngles } from '../conventions/euler-forms';
import { invertAffine } from '../math/affine';
import type { Camera } from '../math/camera';
import type { Complex } from '../math/complex';
import { transpose, type Matrix } from '../math/matrix';
import type { Quat } from '../math/quaternion';
import { compose } from '../math/transform';
import type { Vec2, Vec3, Vec4, Vector } from '../math/vector';
import type { DataType } from './signature';
import {
  angleValue,
  booleanValue,
  complexValue,
  listValue,
  matrixValue,
  numberValue,
  quatValue,
  stringValue,
  vectorValue,
  type Value,
  type ValueOf,
} from './value';

/** A vector's components, or the two to four numbers of a list, which Python's engines take for a vector. */
export function asVector(value: Value): Vector | undefined {
  if (value.kind !== 'list') return value.kind === 'vector' ? value.value : undefined;
  const numbers = value.value.flatMap((item) => (item.kind === 'number' ? [item.value] : []));
  return numbers.length === value.value.length && numbers.length >= 2 && numbers.length <= 4 ? numbers : undefined;
}

/** An engine's Euler angles count as the rotation that they stand for. */
export function asQuat(value: Value): Quat | undefined {
  if (value.kind === 'euler') return rotationOfAngles(value.value, value.form);
  return value.kind === 'quat' ? value.value : undefined;
}

/** An engine's transform counts as its matrix. */
export function asMatrix(value: Value): Matrix | undefined {
  if (value.kind === 'transform') return compose(value.value);
  return value.kind === 'matrix' ? value.value : undefined;
}

/** An engine's camera object counts as the camera that it renders with, which leaves out its scale. */
export function asCamera(value: Value): Camera | undefined {
  if (value.kind === 'camera') return value.value;
  if (value.kind !== 'transform' || !value.lens) return undefined;
  return { ...value.lens, view: invertAffine(compose({ ...value.value, scale: [1, 1, 1] }), transpose) };
}

export function asComplex(value: Value): Complex | undefined {
  if (value.kind === 'number') return [value.value, 0];
  return value.kind === 'complex' ? value.value : undefined;
}

export const anything: DataType<Value> = { label: 'value', read: (value) => value, write: (value) => value };

/** The whole value of one kind, marks and all. */
export function valueOf<Kind extends Value['kind']>(kind: Kind): DataType<ValueOf<Kind>> {
  const isOfKind = (value: Value): value is ValueOf<Kind> => value.kind === kind;
  return { label: kind, read: (value) => (isOfKind(value) ? value : undefined), write: (value) => value };
}

export const number: DataType<number> = {
  label: 'number',
  read: (value) => (value.kind === 'number' ? value.value : undefined),
  write: numberValue,
};

/** Radians. As a result it is a plain number, shown with its degrees too. */
export const angle: DataType<number> = {
  ...number,
  label: 'angle',
  unit: 'radians',
  write: (radians) => angleValue(radians, 'measured'),
};

export const boolean: DataType<boolean> = {
  label: 'boolean',
  read: (value) => (value.kind === 'boolean' ? value.value : undefined),
  write: booleanValue,
};

export const string: DataType<string> = {
  label: 'string',
  read: (value) => (value.kind === 'string' ? value.value : undefined),
  write: stringValue,
};

export const vector: DataType<Vector> = {
  label: 'vector',
  read: (value) => (value.kind === 'vector' ? value.value : undefined),
  write: vectorValue,
};

function sizedVector<V extends Vector>(size: V['length']): DataType<V> {
  return {
    label: `vec${size}`,
    read: (value) => (value.kind === 'vector' && value.value.length === size ? (value.value as V) : undefined),
    write: vectorValue,
  };
}

export const vec2 = sizedVector<Vec2>(2);
export const vec3 = sizedVector<Vec3>(3);
export const vec4 = sizedVector<Vec4>(4);
export const complex: DataType<Complex> = { label: 'complex', read: asComplex, write: complexValue };
export const quat: DataType<Quat> = { label: 'quat', read: asQuat, write: quatValue };
export const matrix: DataType<Matrix> = { label: 'matrix', read: asMatrix, write: matrixValue };

export function listOf<T>(item: DataType<T>): DataType<readonly T[]> {
  return {
    label: item.label === anything.label ? 'list' : `[${item.label}]`,
    read(value, call) {
      if (value.kind !== 'list') return undefined;
      call.budget.spend(value.value.length);
      const items = value.value.map((entry) => item.read(entry, call));
      return items.every((entry) => entry !== undefined) ? items : undefined;
    },
    write: (items, call) => listValue(items.map((entry) => item.write(entry, call))),
  };
}
