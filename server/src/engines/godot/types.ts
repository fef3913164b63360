import { boxBetween } from '../../math/box';
import { areIdentical } from '../../math/components';
import type { Plane } from '../../math/shapes/shape';
import type { Vec2, Vec3, Vec4, Vector } from '../../math/vector';
import {
  bindEquality,
  bool,
  component,
  double,
  fn,
  isInteger,
  long,
  matrixType,
  planarAffineType,
  quatType,
  shapeType,
  vectorType,
  type Binding,
  type EngineData,
  type Kind,
} from '../toolkit';
import { areEqualApprox } from './scalars';

export const GODOT: Kind = { engine: 'godot', format: 'f32' };
const INTEGERS: Kind = { ...GODOT, format: 'i32' };

/** A number that the engine computes in 32 bits, and hands to GDScript as one of its 64-bit floats. */
export const real: EngineData<number> = {
  ...double,
  write: (value) => double.of(Math.fround(value)),
};

/** The built-in types, without members until the files beside this one bind them. */
export function createTypes() {
  const [square, cube] = [boxBetween([-1, -1], [3, 2]), boxBetween([-1, 0, -2], [3, 2, 4])];
  return {
    Vector2: vectorType<Vec2>(GODOT, 'Vector2', 2),
    Vector3: vectorType<Vec3>(GODOT, 'Vector3', 3),
    Vector4: vectorType<Vec4>(GODOT, 'Vector4', 4),
    Vector2i: vectorType<Vec2>(INTEGERS, 'Vector2i', 2),
    Vector3i: vectorType<Vec3>(INTEGERS, 'Vector3i', 3),
    Vector4i: vectorType<Vec4>(INTEGERS, 'Vector4i', 4),
    Color: vectorType<Vec4>(GODOT, 'Color', 4, 'color'),
    Quaternion: quatType(GODOT, 'Quaternion'),
    Basis: matrixType(GODOT, 'Basis', 3),
    Transform2D: planarAffineType(GODOT, 'Transform2D'),
    Transform3D: matrixType(GODOT, 'Transform3D', 4),
    Projection: matrixType(GODOT, 'Projection', 4),
    Rect2: shapeType(GODOT, 'Rect2', square),
    Rect2i: shapeType(INTEGERS, 'Rect2i', square),
    AABB: shapeType(GODOT, 'AABB', cube),
    Plane: shapeType<Plane>(GODOT, 'Plane', { kind: 'plane', normal: [0, 1, 0], offset: 0 }),
  };
}

export type Types = ReturnType<typeof createTypes>;

/** Binds the components as fields of GDScript's own number types. */
export function bindFields<V extends Vector>(V: Binding<V>, names: string): void {
  const scalar = isInteger(V.type.format) ? long : real;
  V.fields(Object.fromEntries(names.split(' ').map((name, index) => [name, component<V>(scalar, index)])));
}

/** Binds what every built-in type has: a default, a copying constructor, and comparisons of its numbers. */
export function bindVariant<T>(T: Binding<T>, initial: T, numbers: (data: T) => Vector): void {
  bindEquality(T, (a, b) => areIdentical(numbers(a), numbers(b)));
  T.defaultsTo(initial, 'declared').constructors(
    fn([], T, () => initial),
    fn([T], T, (data) => data),
  );
  if (isInteger(T.type.format) || T.type.name === 'Projection') return;
  T.methods({ is_equal_approx: fn([T, T], bool, (a, b) => areEqualApprox(numbers(a), numbers(b))) });
  if (T.type.name !== 'Color') T.methods({ is_finite: fn([T], bool, (data) => numbers(data).every(Number.isFinite)) });
}
