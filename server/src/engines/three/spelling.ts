import type { Vector } from '../../math/vector';
import { anglesByCalls } from '../number-style';
import type { Pen, Slot, Spelling } from '../spelling';

const vector = (components: Vector, pen: Pen) => `new Vector${components.length}(${pen.numbers(components)})`;
const quaternion: Spelling['quaternion'] = (quat, pen) => `new Quaternion(${pen.numbers(quat)})`;

/** The last argument of a call that takes an order. It is left out only where both it and the object's are the default. */
function orderArgument(order: string, { convention }: Pen): string {
  return order === 'XYZ' && (convention?.eulerOrder ?? order) === order ? '' : `, '${order}'`;
}

const make = (type: string, method: string) => (code: string) => `new ${type}().${method}(${code})`;
const makeEuler = (method: string) => (code: string, pen: Pen) =>
  make('Euler', method)(code + orderArgument(pen.convention?.eulerOrder ?? 'XYZ', pen));

const POSITION: Slot = { types: 'Vector3', role: 'position' };
const SCALE: Slot = { types: 'Vector3', role: 'scale' };
const QUATERNION: Slot = { types: 'Quaternion' };

export const SPELLING: Spelling = {
  format: 'f64',
  numbers: () => anglesByCalls('MathUtils.degToRad', 'MathUtils.radToDeg'),
  vector,
  quaternion,
  euler(angles, order, pen) {
    const intrinsic = order === order.toUpperCase() ? order : order.toUpperCase().split('').reverse().join('');
    return `new Euler(${angles.map(pen.radians).join(', ')}${orderArgument(intrinsic, pen)})`;
  },
  axisAngle: (axis, radians, pen) => `new Quaternion().setFromAxisAngle(${vector(axis, pen)}, ${pen.radians(radians)})`,
  matrix(matrix, pen) {
    const size = matrix.length;
    if (size < 3 || matrix[0].length !== size) return undefined;
    return `new Matrix${size}().set(${pen.numbers(matrix.flat())})`;
  },
  transform: ({ translation, rotation, scale }, pen) =>
    `new Matrix4().compose(${vector(translation, pen)}, ${quaternion(rotation, pen)}, ${vector(scale, pen)})`,
  lookRotation(forward, up, pen) {
    const look = `new Matrix4().lookAt(new Vector3(), ${vector(forward, pen)}, ${vector(up, pen)})`;
    return `new Quaternion().setFromRotationMatrix(${look})`;
  },
  conversions: {
    Euler: [make('Quaternion', 'setFromEuler'), make('Matrix4', 'makeRotationFromEuler')],
    Quaternion: [makeEuler('setFromQuaternion'), make('Matrix4', 'makeRotationFromQuaternion')],
    Matrix3: [make('Matrix4', 'setFromMatrix3')],
    Matrix4: [
      make('Quaternion', 'setFromRotationMatrix'),
      makeEuler('setFromRotationMatrix'),
      make('Matrix3', 'setFromMatrix4'),
    ],
  },
  modules: [
    { paths: ['three'], global: 'THREE', names: 'Vector2 Vector3 Vector4 Quaternion Euler Matrix3 Matrix4 MathUtils' },
  ],
  members: {
    position: POSITION,
    scale: SCALE,
    rotation: { types: 'Euler', twin: 'quaternion' },
    quaternion: { ...QUATERNION, twin: 'rotation' },
    'matrix|matrixWorld': { types: 'Matrix4' },
    fov: { types: 'number', unit: 'degrees' },
    'minPolarAngle|maxPolarAngle|minAzimuthAngle|maxAzimuthAngle': { types: 'number', unit: 'radians' },
  },
  parameters: {
    'lookAt|setPosition|localToWorld|worldToLocal': [POSITION],
    compose: [POSITION, QUATERNION, SCALE],
    'applyQuaternion|setRotationFromQuaternion|setFromQuaternion|makeRotationFromQuaternion': [QUATERNION],
    'applyEuler|setRotationFromEuler|setFromEuler|makeRotationFromEuler': [{ types: 'Euler' }],
    'applyMatrix4|setRotationFromMatrix|setFromRotationMatrix': [{ types: 'Matrix4' }],
  },
  setters: {
    names: /^(?:set|copy|compose|setFrom\w+|make\w+)$/,
    callFor: (code) => code.replace(/^new \w+(?:\(\)\.|(?=\())/, (made) => (made.endsWith('.') ? '' : 'set')),
  },
};
