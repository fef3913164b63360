import type { NumberFormat } from '../../language/host-type';
import { axesOf } from '../../math/euler';
import { transpose } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import { anglesByCalls, type FloatFormat } from '../number-style';
import { matrixName, vectorName } from '../shading/glsl-style';
import { wholePen, type Header, type Pen, type Slot, type Spelling } from '../spelling';

function vectorOf(format: NumberFormat) {
  return (components: Vector, pen: Pen) => `glm::${vectorName(format, components.length)}(${pen.numbers(components)})`;
}

function spellingOf(format: FloatFormat): Spelling {
  const vector = vectorOf(format);
  const quat = format === 'f32' ? 'quat' : 'dquat';
  const [mat3, mat4] = [3, 4].map((size) => matrixName(format, size, size));
  const quaternion: Spelling['quaternion'] = ([x, y, z, w], pen) =>
    `glm::${quat}(${pen.numbers(pen.convention?.quaternionOrder === 'xyzw' ? [x, y, z, w] : [w, x, y, z])})`;
  const axisAngle = (axis: Vector, radians: number, pen: Pen) =>
    `glm::angleAxis(${pen.radians(radians)}, ${vector(axis, pen)})`;
  const call = (name: string) => (code: string) => `glm::${name}(${code})`;
  return {
    format,
    numbers: () => anglesByCalls('glm::radians', 'glm::degrees'),
    vector,
    quaternion,
    euler(angles, order, pen) {
      if (order === 'ZYX') return `glm::${quat}(glm::${vectorName(format, 3)}(${angles.map(pen.radians).join(', ')}))`;
      // A product needs no experimental header, as `eulerAngleXYZ` would.
      const axes = order === order.toUpperCase() ? axesOf(order) : axesOf(order).toReversed();
      const turns = axes.map((axis) => axisAngle([0, 0, 0].with(axis, 1), angles[axis], pen));
      return `(${turns.join(' * ')})`;
    },
    axisAngle,
    matrix: (matrix, pen) =>
      `glm::${matrixName(format, matrix.length, matrix[0].length)}(${pen.numbers(transpose(matrix).flat())})`,
    transform({ translation, rotation, scale }, pen) {
      const moved = `glm::translate(glm::${mat4}(${pen.number(1)}), ${vector(translation, pen)})`;
      return `glm::scale(${moved} * glm::mat4_cast(${quaternion(rotation, pen)}), ${vector(scale, pen)})`;
    },
    lookRotation: (forward, up, pen) => `glm::quatLookAt(${vector(forward, pen)}, ${vector(up, pen)})`,
    conversions: {
      [quat]: [call('mat3_cast'), call('mat4_cast')],
      [mat3]: [call('quat_cast'), call(mat4)],
      [mat4]: [call('quat_cast'), call(mat3)],
    },
  };
}

const header = (path: string, neededBy: RegExp, includedBy: RegExp): Header => ({
  folder: 'glm',
  path,
  neededBy,
  includedBy,
});

const MATRIX: Slot = { types: 'glm.mat4' };
const POSITION: Slot = { types: 'glm.vec3', role: 'position' };

export const SPELLING: Spelling = {
  ...spellingOf('f32'),
  forType({ format }) {
    if (format === 'f32' || format === 'f64') return spellingOf(format);
    return { ...spellingOf('f32'), vector: (components, pen) => vectorOf(format)(components, wholePen(pen)) };
  },
  headers: [
    header('glm.hpp', /glm::/, /(?:^|\/)(?:glm|ext)\.hpp$|\bgtx\//),
    header(
      'gtc/matrix_transform.hpp',
      /glm::(?:translate|scale)\(/,
      /(?:^|\/)ext\.hpp$|\bgt[cx]\/(?:matrix_)?transform\./,
    ),
    header('gtc/quaternion.hpp', /glm::(?:d?quat|angleAxis|mat\d_cast)/, /(?:^|\/)ext\.hpp$|\bgt[cx]\/quaternion\./),
  ],
  parameters: {
    translate: [MATRIX, POSITION],
    scale: [MATRIX, { types: 'glm.vec3', role: 'scale' }],
    lookAt: [POSITION, POSITION, { types: 'glm.vec3', role: 'direction' }],
  },
};
