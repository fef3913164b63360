import { xyzForm, type EulerForm } from '../../conventions/euler-forms';
import { matrixValue, vectorValue } from '../../language/value';
import type { Matrix } from '../../math/matrix';
import { toRadians } from '../../math/scalar';
import { compose } from '../../math/transform';
import { mapComponents, type Vec3, type Vector } from '../../math/vector';
import {
  bindType,
  exampleDegrees,
  exampleTransform,
  exampleVector,
  quatType,
  vectorType,
  type Kind,
  type Order,
} from '../toolkit';

/** An `Euler`. Blender names an order by the turn that comes first, so its `XYZ` is our `ZYX`. */
export interface Angles {
  readonly angles: Vec3;
  readonly order: Order;
}

export const reversed = (order: string): Order => order.toUpperCase().split('').reverse().join('') as Order;
export const formOf = (order: Order): EulerForm => xyzForm(reversed(order), 'radians');

const BLENDER: Kind = { engine: 'blender', format: 'f32', isReference: true };
export const inFloat32 = <V extends Vector>(vector: V) => mapComponents(vector, Math.fround);

/** The types of `mathutils`. One `Vector` and one `Matrix` serve for every size. */
export function createTypes() {
  const anyMatrix = (name: string) =>
    bindType<Matrix>({
      ...{ ...BLENDER, name, kind: 'matrix' },
      unwrap: (value) => (value.kind === 'matrix' ? value.value : undefined),
      wrap: (matrix) => matrixValue(matrix.map(inFloat32)),
      example: (variant) => compose(exampleTransform(variant)),
    });
  return {
    Vector: bindType<Vector>({
      ...{ ...BLENDER, name: 'Vector', kind: 'vector' },
      unwrap: (value) => (value.kind === 'vector' ? value.value : undefined),
      wrap: (vector) => vectorValue(inFloat32(vector)),
      example: (variant) => exampleVector(3, variant),
    }),
    Euler: bindType<Angles>({
      ...{ ...BLENDER, name: 'Euler', kind: 'euler' },
      unwrap: (value) =>
        value.kind === 'euler' ? { angles: value.value, order: reversed(value.form.order) } : undefined,
      wrap: ({ angles, order }) => ({ kind: 'euler', value: inFloat32(angles), form: formOf(order) }),
      example: (variant) => ({ angles: mapComponents(exampleDegrees(variant), toRadians), order: 'XYZ' }),
    }),
    Quaternion: quatType(BLENDER, 'Quaternion'),
    Matrix: anyMatrix('Matrix'),
    /** The type of `m.row` and `m.col`. The rows of its data are the rows or columns that it lists. */
    MatrixAccess: anyMatrix('MatrixAccess'),
    Color: vectorType<Vec3>(BLENDER, 'Color', 3, 'color'),
  };
}

export type Types = ReturnType<typeof createTypes>;
