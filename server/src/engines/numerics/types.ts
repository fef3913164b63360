import { areIdentical } from '../../math/components';
import type { Plane } from '../../math/shapes/shape';
import { UNIT_Y, type Vec2, type Vec3, type Vec4, type Vector } from '../../math/vector';
import {
  bindEquality,
  bool,
  fn,
  matrixType,
  planarAffineType,
  quatType,
  shapeType,
  vectorType,
  type Binding,
  type Kind,
} from '../toolkit';

const NUMERICS: Kind = { engine: 'numerics', format: 'f32', usesRowVectors: true };

/** Without members until the files beside this one bind them. */
export function createTypes() {
  return {
    Vector2: vectorType<Vec2>(NUMERICS, 'Vector2', 2),
    Vector3: vectorType<Vec3>(NUMERICS, 'Vector3', 3),
    Vector4: vectorType<Vec4>(NUMERICS, 'Vector4', 4),
    Quaternion: quatType(NUMERICS, 'Quaternion'),
    Matrix3x2: planarAffineType(NUMERICS, 'Matrix3x2'),
    Matrix4x4: matrixType(NUMERICS, 'Matrix4x4', 4),
    Plane: shapeType<Plane>(NUMERICS, 'Plane', { kind: 'plane', normal: UNIT_Y, offset: 0 }),
  };
}

export type Types = ReturnType<typeof createTypes>;

/** Binds what every struct has: its zero, and exact equality. */
export function bindStruct<T>(T: Binding<T>, zero: T, numbers: (data: T) => Vector): void {
  const equal = (a: T, b: T) => areIdentical(numbers(a), numbers(b));
  bindEquality(T, equal);
  T.defaultsTo(zero)
    .constructors(fn([], T, () => zero))
    .methods({ Equals: fn([T, T], bool, (a, b) => numbers(a).every((each, at) => [each].includes(numbers(b)[at]))) });
}

/** Binds each operator under its name too: `Vector3.Add`. */
export function bindOperatorNames({ type, statics }: Pick<Binding<unknown>, 'type' | 'statics'>): void {
  for (const [name, symbol] of Object.entries({ Add: '+', 'Subtract|Negate': '-', Multiply: '*', Divide: '/' })) {
    const operator = type.operator(symbol);
    if (operator) statics.add({ [name]: operator.overloads });
  }
}
