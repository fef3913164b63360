import { isAffine } from '../../math/decompose';
import { transpose, type Matrix } from '../../math/matrix';
import { compose } from '../../math/transform';
import type { Vector } from '../../math/vector';
import type { Pen, Slot, Spelling } from '../spelling';

const vector = (components: Vector, pen: Pen) => `Vector${components.length}(${pen.numbers(components)})`;
const quaternion: Spelling['quaternion'] = (quat, pen) => `Quaternion(${pen.numbers(quat)})`;
const columns = (matrix: Matrix, pen: Pen) =>
  transpose(matrix)
    .map((column) => vector(column, pen))
    .join(', ');

const POSITION: Slot = { types: 'Vector3 Vector2', role: 'position' };
const ANGLES: Slot = { types: 'Vector3 float', role: 'angles' };

export const SPELLING: Spelling = {
  format: 'f32',
  // The engine's functions take an int for a float.
  numbers: () => ({ point: '' }),
  vector,
  quaternion,
  euler(angles, order, pen) {
    const written = `Vector3(${angles.map(pen.radians).join(', ')})`;
    if (order === 'YXZ') return `Quaternion.from_euler(${written})`;
    return order === order.toUpperCase() ? `Quaternion(Basis.from_euler(${written}, EULER_ORDER_${order}))` : undefined;
  },
  axisAngle: (axis, radians, pen) => `Quaternion(${vector(axis, pen)}, ${pen.radians(radians)})`,
  matrix(matrix, pen) {
    if (matrix.length === 2 && matrix[0].length === 3) return `Transform2D(${columns(matrix, pen)})`;
    if (matrix.length !== matrix[0].length || matrix.length < 3) return undefined;
    if (matrix.length === 3) return `Basis(${columns(matrix, pen)})`;
    return isAffine(matrix)
      ? `Transform3D(${columns(matrix.slice(0, 3), pen)})`
      : `Projection(${columns(matrix, pen)})`;
  },
  transform({ translation, rotation, scale }, pen) {
    const rigid = `Transform3D(Basis(${quaternion(rotation, pen)}), ${vector(translation, pen)})`;
    return scale.every((factor) => pen.number(factor) === '1') ? rigid : `${rigid}.scaled_local(${vector(scale, pen)})`;
  },
  lookRotation: (forward, up, pen) => `Quaternion(Basis.looking_at(${vector(forward, pen)}, ${vector(up, pen)}))`,
  forType: ({ name }) =>
    /^Vector\di$/.test(name)
      ? { ...SPELLING, vector: (components, pen) => `${name}(${pen.numbers(components)})` }
      : undefined,
  conversions: {
    Quaternion: [(code) => `Basis(${code})`, (code) => `Transform3D(Basis(${code}), Vector3.ZERO)`],
    Basis: [(code) => `${code}.get_rotation_quaternion()`, (code) => `Transform3D(${code}, Vector3.ZERO)`],
    Transform3D: [(code) => `Projection(${code})`],
  },
  members: {
    'position|global_position|origin': POSITION,
    scale: { types: 'Vector3 Vector2', role: 'scale' },
    'rotation|rotation_degrees': { ...ANGLES, twin: 'quaternion' },
    'global_rotation|global_rotation_degrees': ANGLES,
    velocity: { types: 'Vector3 Vector2' },
    'fov|spot_angle': { types: 'float', unit: 'degrees' },
    'floor_max_angle|wall_min_slide_angle|skew': { types: 'float', unit: 'radians' },
    quaternion: { types: 'Quaternion' },
    'basis|global_basis': { types: 'Basis' },
    'transform|global_transform': { types: 'Transform3D Transform2D' },
  },
  parameters: {
    'look_at|to_local|to_global|translate|global_translate|translated|translated_local': [POSITION],
    'scaled|scaled_local|scale_object_local': [{ types: 'Vector3 Vector2', role: 'scale' }],
  },
};

const shaderVector = (components: Vector, pen: Pen) => `vec${components.length}(${pen.numbers(components)})`;

/** Its shaders have square matrices alone, and build them from columns alone. */
function shaderMatrix(matrix: Matrix, pen: Pen): string {
  const written = transpose(matrix).map((column) => shaderVector(column, pen));
  return `mat${matrix.length}(${written.join(', ')})`;
}

export const SHADER_SPELLING: Spelling = {
  format: 'f32',
  vector: shaderVector,
  quaternion: shaderVector,
  matrix: (matrix, pen) => (matrix.length === matrix[0].length ? shaderMatrix(matrix, pen) : undefined),
  transform: (transform, pen) => shaderMatrix(compose(transform), pen),
};
