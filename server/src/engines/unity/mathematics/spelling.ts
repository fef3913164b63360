import { transpose } from '../../../math/matrix';
import { toRadians } from '../../../math/scalar';
import type { Vector } from '../../../math/vector';
import { anglesByCalls } from '../../number-style';
import type { Pen, Spelling } from '../../spelling';

const vector = (components: Vector, pen: Pen) => `new float${components.length}(${pen.numbers(components)})`;
const quaternion: Spelling['quaternion'] = (quat, pen) => `new quaternion(${pen.numbers(quat)})`;

/** For places that want the types of Unity.Mathematics. Its `quaternion.Euler` has Unity's order, but takes radians. */
export const MATHEMATICS_SPELLING: Spelling = {
  format: 'f32',
  numbers: () => ({ pi: 'math.PI', ...anglesByCalls('math.radians', 'math.degrees') }),
  vector,
  quaternion,
  euler: (degrees, order, pen) =>
    order === 'YXZ' ? `quaternion.Euler(${degrees.map(toRadians).map(pen.radians).join(', ')})` : undefined,
  axisAngle: (axis, radians, pen) => `quaternion.AxisAngle(${vector(axis, pen)}, ${pen.radians(radians)})`,
  matrix(matrix, pen) {
    const columns = transpose(matrix).map((column) => vector(column, pen));
    const size = matrix.length;
    return size > 2 && columns.length === size ? `new float${size}x${size}(${columns.join(', ')})` : undefined;
  },
  transform: ({ translation, rotation, scale }, pen) =>
    `float4x4.TRS(${vector(translation, pen)}, ${quaternion(rotation, pen)}, ${vector(scale, pen)})`,
  lookRotation: (forward, up, pen) => `quaternion.LookRotation(${vector(forward, pen)}, ${vector(up, pen)})`,
  conversions: {
    quaternion: [(code) => `new float3x3(${code})`, (code) => `new float4x4(${code}, float3.zero)`],
    'float3x3|float4x4': [(code) => `new quaternion(${code})`],
  },
};
