import { resizeMatrix, transpose } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import type { Pen, Slot, Spelling } from '../spelling';

const vector = (components: Vector, pen: Pen) => `new Vector${components.length}(${pen.numbers(components)})`;
const quaternion: Spelling['quaternion'] = (quat, pen) => `new Quaternion(${pen.numbers(quat)})`;

const POSITION: Slot = { types: 'Vector3 Vector2', role: 'position' };

export const SPELLING: Spelling = {
  format: 'f32',
  vector,
  quaternion,
  euler: ([pitch, yaw, roll], order, pen) =>
    order === 'YXZ'
      ? `Quaternion.CreateFromYawPitchRoll(${[yaw, pitch, roll].map(pen.radians).join(', ')})`
      : undefined,
  axisAngle: (axis, radians, pen) => `Quaternion.CreateFromAxisAngle(${vector(axis, pen)}, ${pen.radians(radians)})`,
  matrix(matrix, pen) {
    if (matrix.length === 2 && matrix[0].length === 3) return `new Matrix3x2(${pen.numbers(transpose(matrix).flat())})`;
    if (matrix.length < 3 || matrix.length !== matrix[0].length) return undefined;
    return `new Matrix4x4(${pen.numbers(transpose(resizeMatrix(matrix, 4)).flat())})`;
  },
  transform: ({ translation, rotation, scale }, pen) =>
    `(Matrix4x4.CreateScale(${pen.numbers(scale)}) * Matrix4x4.CreateFromQuaternion(${quaternion(rotation, pen)}) * Matrix4x4.CreateTranslation(${pen.numbers(translation)}))`,
  lookRotation: (forward, up, pen) =>
    `Quaternion.CreateFromRotationMatrix(Matrix4x4.CreateWorld(Vector3.Zero, ${vector(forward, pen)}, ${vector(up, pen)}))`,
  conversions: {
    Quaternion: [(code) => `Matrix4x4.CreateFromQuaternion(${code})`],
    Matrix4x4: [(code) => `Quaternion.CreateFromRotationMatrix(${code})`],
  },
  modules: [{ paths: ['System.Numerics'], names: 'Vector2 Vector3 Vector4 Quaternion Matrix3x2 Matrix4x4' }],
  parameters: {
    CreateTranslation: [POSITION],
    CreateScale: [{ types: 'Vector3 Vector2 float', role: 'scale' }],
    CreateLookAt: [POSITION, POSITION, { types: 'Vector3', role: 'direction' }],
  },
};
