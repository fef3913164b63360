import { axesOf } from '../../math/euler';
import { transpose } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import type { FloatFormat } from '../number-style';
import { wholePen, type Pen, type Slot, type Spelling } from '../spelling';

const POSITION: Slot = { types: 'Vec3', role: 'position' };
const SCALE: Slot = { types: 'Vec3', role: 'scale' };
const ROTATION: Slot = { types: 'Quat' };

/** glam's types of one precision. `whole` is the type that is built from a translation, a rotation and a scale. */
function glamSpelling(format: FloatFormat, whole?: string): Spelling {
  const prefix = format === 'f64' ? 'D' : '';
  const [Quat, Mat3, Mat4] = ['Quat', 'Mat3', 'Mat4'].map((name) => prefix + name);
  const vector = (components: Vector, pen: Pen) => `${prefix}Vec${components.length}::new(${pen.numbers(components)})`;
  const quaternion: Spelling['quaternion'] = (quat, pen) => `${Quat}::from_xyzw(${pen.numbers(quat)})`;
  const hasBevy = (pen: Pen) => format === 'f32' && pen.has('Transform');
  return {
    format,
    vector,
    quaternion,
    euler(angles, order, pen) {
      const name = order === order.toUpperCase() ? order : `${order.toUpperCase()}Ex`;
      const inOrder = axesOf(order).map((axis) => pen.radians(angles[axis]));
      return `${Quat}::from_euler(EulerRot::${name}, ${inOrder.join(', ')})`;
    },
    axisAngle: (axis, radians, pen) => `${Quat}::from_axis_angle(${vector(axis, pen)}, ${pen.radians(radians)})`,
    matrix(matrix, pen) {
      const columns = transpose(matrix).map((column) => vector(column, pen));
      if (matrix.length === 2 && columns.length === 3) return `${prefix}Affine2::from_cols(${columns.join(', ')})`;
      if (columns.length !== matrix.length) return undefined;
      return `${prefix}Mat${columns.length}::from_cols(${columns.join(', ')})`;
    },
    transform({ translation, rotation, scale }, pen) {
      const [moved, turned, scaled] = [vector(translation, pen), quaternion(rotation, pen), vector(scale, pen)];
      return whole === undefined && hasBevy(pen)
        ? `Transform::from_translation(${moved}).with_rotation(${turned}).with_scale(${scaled})`
        : `${whole ?? Mat4}::from_scale_rotation_translation(${scaled}, ${turned}, ${moved})`;
    },
    lookRotation: (forward, up, pen) =>
      hasBevy(pen)
        ? `Transform::IDENTITY.looking_to(${vector(forward, pen)}, ${vector(up, pen)}).rotation`
        : `${Quat}::look_to_rh(${vector(forward, pen)}, ${vector(up, pen)}).inverse()`,
    conversions: {
      [Quat]: [Mat3, Mat4, whole ?? 'Transform'].map(
        (type) => (code) => `${type}::${type === 'Transform' ? 'from_rotation' : 'from_quat'}(${code})`,
      ),
      [Mat3]: [(code) => `${Mat4}::from_mat3(${code})`],
      [Mat4]: [(code) => `${Mat3}::from_mat4(${code})`, (code) => `${whole ?? Mat4}::from_mat4(${code})`],
    },
  };
}

export const SPELLING: Spelling = {
  ...glamSpelling('f32'),
  forType({ name, kind, format }) {
    const spelling = glamSpelling(format === 'f64' ? 'f64' : 'f32', /Mat4|Affine3/.test(name) ? name : undefined);
    if (kind !== 'vector' || !/^(?:[IU]\d*Vec\d|Vec3A)$/.test(name)) return spelling;
    const vector = (components: Vector, pen: Pen) =>
      `${name}::new(${(format === 'f32' ? pen : wholePen(pen)).numbers(components)})`;
    return { ...spelling, vector };
  },
  modules: [
    {
      paths: ['bevy.math', 'bevy_math', 'glam'],
      names: `Vec2 Vec3 Vec3A Vec4 Quat Mat2 Mat3 Mat4 Affine2 Affine3A EulerRot IVec2 IVec3 IVec4 UVec2 UVec3 UVec4
        DVec2 DVec3 DVec4 DQuat DMat2 DMat3 DMat4 DAffine2 DAffine3`,
    },
    { paths: ['bevy.prelude', 'bevy_transform.prelude'], names: 'Transform' },
  ],
  members: { translation: POSITION, scale: SCALE, rotation: ROTATION },
  parameters: {
    'from_translation|with_translation|looking_at|look_at': [POSITION],
    from_xyz: [{ ...POSITION, isSpread: true }],
    'from_scale|with_scale': [SCALE],
    'with_rotation|rotate_local': [ROTATION],
    from_scale_rotation_translation: [SCALE, ROTATION, POSITION],
  },
};
