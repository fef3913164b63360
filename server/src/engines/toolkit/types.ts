import type { EngineId } from '../../conventions/engines';
import { anglesOfRotation, type EulerForm } from '../../conventions/euler-forms';
import type { NumberFormat } from '../../language/host-type';
import { inheritedTraits } from '../../language/matrix-roles';
import { booleanValue, listValue, stringValue, type Value, type VectorValue } from '../../language/value';
import { affine, rotationMatrix2 } from '../../math/affine';
import { decompose } from '../../math/decompose';
import { resizeMatrix, type Matrix } from '../../math/matrix';
import type { Quat } from '../../math/quaternion';
import { toDegrees, toRadians } from '../../math/scalar';
import type { Shape } from '../../math/shapes/shape';
import { compose, type Transform } from '../../math/transform';
import { mapComponents, toVec3, type Vec3, type Vector } from '../../math/vector';
import { bindType, field, type Accessor, type Binding, type Representation } from './binding';
import { exampleDegrees, exampleFraction, exampleRotation, exampleTransform, exampleVector } from './examples';
import { hold, isInteger, isSigned } from './formats';
import { untyped } from './parameters';

/** What an engine's types share. Spread it to vary one: `{ ...UNITY, format: 'i32' }`. */
export interface Kind {
  readonly engine: EngineId;
  readonly format: NumberFormat;
  readonly isReference?: boolean;
  readonly isPose?: boolean;
  readonly usesRowVectors?: boolean;
}

const holdAll = <V extends Vector>(vector: V, format: NumberFormat) => mapComponents(vector, (x) => hold(x, format));

export function vectorType<V extends Vector>(
  kind: Kind,
  name: string,
  size: V['length'],
  role?: VectorValue['role'],
): Binding<V> {
  const { format } = kind;
  const fits = (vector: Vector): vector is V =>
    vector.length === size && (!isInteger(format) || vector.every(Number.isInteger));
  return bindType<V>({
    ...kind,
    name,
    kind: 'vector',
    unwrap: (value) => (value.kind === 'vector' && fits(value.value) ? value.value : undefined),
    wrap: (vector) => ({ kind: 'vector', value: holdAll(vector, format), role }),
    example(variant) {
      const vector = exampleVector(size, variant);
      const color = vector.map((x, channel) => (channel === 3 ? 1 : Math.abs(x) / 5));
      return (role === 'color' && !isInteger(format) ? color : isSigned(format) ? vector : vector.map(Math.abs)) as V;
    },
  });
}

/** The data is always x, y, z, w. */
export function quatType(kind: Kind, name: string): Binding<Quat> {
  return bindType<Quat>({
    ...kind,
    name,
    kind: 'quat',
    unwrap: (value) => (value.kind === 'quat' ? value.value : undefined),
    wrap: (quat) => ({ kind: 'quat', value: holdAll(quat, kind.format) }),
    example: exampleRotation,
  });
}

/** The data is always the rows of the form that acts on column vectors, and the sizes are of that form. */
export function matrixType(kind: Kind, name: string, height: number, width = height): Binding<Matrix> {
  const fits = (matrix: Matrix) => matrix.length === height && matrix[0].length === width;
  const binding = bindType<Matrix>({
    ...kind,
    name,
    kind: 'matrix',
    unwrap: (value) => (value.kind === 'matrix' && fits(value.value) ? value.value : undefined),
    wrap: (matrix) => ({ kind: 'matrix', value: matrix.map((row) => holdAll(row, kind.format)) }),
    example: (variant) => resizeMatrix(compose(exampleTransform(variant)), height, width),
  });
  binding.write = (matrix, { args }) => Object.assign(binding.of(matrix), inheritedTraits(matrix, args));
  return binding;
}

/** Euler angles in one fixed form, as the engine holds them. A plain vector or rotation converts to it. */
export function eulerType(kind: Kind, name: string, form: EulerForm): Binding<Vec3> {
  const inDegrees = form.unit === 'degrees';
  return bindType<Vec3>({
    ...kind,
    name,
    kind: 'euler',
    unwrap: (value) => (value.kind === 'euler' ? value.value : undefined),
    wrap: (angles) => ({ kind: 'euler', value: holdAll(angles, kind.format), form }),
    example: (variant) => mapComponents(exampleDegrees(variant), (angle) => (inDegrees ? angle : toRadians(angle))),
  }).convertsFrom(untyped, (value) => {
    if (value.kind === 'quat') return anglesOfRotation(value.value, form);
    if (value.kind !== 'vector' || value.value.length !== 3) return undefined;
    return toVec3(inDegrees && value.angle === 'written' ? value.value.map(toDegrees) : value.value);
  });
}

/** Translation, rotation and scale. A plain matrix converts to it, if it has no more than those. */
export function transformType(kind: Kind, name: string): Binding<Transform> {
  const { format } = kind;
  return bindType<Transform>({
    ...kind,
    name,
    kind: 'transform',
    unwrap: (value) => (value.kind === 'transform' ? value.value : undefined),
    wrap: ({ translation, rotation, scale }) => ({
      kind: 'transform',
      value: {
        translation: holdAll(translation, format),
        rotation: holdAll(rotation, format),
        scale: holdAll(scale, format),
      },
    }),
    example: exampleTransform,
  }).convertsFrom(untyped, (value) => {
    const isSpatial = value.kind === 'matrix' && value.value.length === 4 && value.value[0].length === 4;
    const parts = isSpatial ? decompose(value.value) : undefined;
    return parts?.sheared ? undefined : parts;
  });
}

/**
 * A shape like the example, in kind and dimension. It is rounded as its members are read, not as it is held,
 * since the engine may store a box by other numbers than its corners.
 */
export function shapeType<S extends Shape>(kind: Kind, name: string, example: S): Binding<S> {
  const dimension = (shape: Shape) => Object.values(shape).find(Array.isArray)?.length;
  const fits = (shape: Shape): shape is S => shape.kind === example.kind && dimension(shape) === dimension(example);
  return bindType<S>({
    ...kind,
    name,
    kind: 'shape',
    unwrap: (value) => (value.kind === 'shape' && fits(value.value) ? value.value : undefined),
    wrap: (shape) => ({ kind: 'shape', value: shape }),
    example: () => example,
  });
}

/** A struct of other types, with its fields bound: `recordType(THREE, 'Spherical', { radius: double, phi: double })`. */
export function recordType<T extends object>(
  kind: Kind,
  name: string,
  members: { readonly [Key in keyof T]: Binding<T[Key]> },
): Binding<T> {
  const keys = Object.keys(members) as (keyof T & string)[];
  const gather = (valueOf: (key: keyof T & string, position: number) => Value | undefined) => {
    const entries = keys.map((key, position) => {
      const value = valueOf(key, position);
      return [key, value && members[key].unwrap(value)] as const;
    });
    return entries.every(([, data]) => data !== undefined) ? (Object.fromEntries(entries) as T) : undefined;
  };
  const representation: Representation<T> = {
    ...kind,
    name,
    kind: 'record',
    unwrap: (value) => (value.kind === 'record' ? gather((key) => value.value.get(key)) : undefined),
    wrap: (data) => ({ kind: 'record', value: new Map(keys.map((key) => [key, members[key].of(data[key])])) }),
    example: (variant) => gather((key, position) => members[key].type.example(variant + position)) as T,
  };
  const fields = keys.map((key): [string, Accessor<T>] => [key, field<T, typeof key>(members[key], key)]);
  return bindType(representation).fields(Object.fromEntries(fields));
}

/** The members are its static constants, and the data is the member's name. */
export function enumType<const Member extends string>(
  kind: Kind,
  name: string,
  members: readonly Member[],
): Binding<Member> {
  const binding = bindType<Member>({
    ...kind,
    name,
    kind: 'string',
    isReference: false,
    unwrap: (value) => members.find((member) => value.kind === 'string' && value.value === member),
    wrap: stringValue,
    example: () => members[0],
  });
  binding.statics.add(Object.fromEntries(members.map((member) => [member, binding.of(member)])));
  return binding;
}

/** A transform of the plane, held as a 3×3 matrix whose last row is (0, 0, 1). */
export function planarAffineType(kind: Kind, name: string): Binding<Matrix> {
  const binding = matrixType(kind, name, 3);
  const example = (variant = 0) =>
    binding.of(affine(rotationMatrix2(exampleFraction(variant)), exampleVector(2, variant)));
  Object.assign(binding.type, { example });
  return binding;
}

export function booleansIn(value: Value): Vector | undefined {
  const isBooleans = value.kind === 'list' && value.value.every(({ kind }) => kind === 'boolean');
  return isBooleans ? value.value.map((item) => Number(item.kind === 'boolean' && item.value)) : undefined;
}

/** A vector of booleans, held as 0 and 1 and shown as a list. */
export function maskType(engine: EngineId, name: string, size: number): Binding<Vector> {
  return bindType<Vector>({
    name,
    engine,
    kind: 'list',
    format: 'u8',
    unwrap: (value) => [booleansIn(value)].find((items) => items?.length === size),
    wrap: (items) => listValue(items.map((item) => booleanValue(item !== 0))),
    example: () => [1, 0, 1, 1].slice(0, size),
  });
}
