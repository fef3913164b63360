import type { Vector } from '../../math/vector';
import type { Pen, Spelling } from '../spelling';
import { reversed } from './types';

const vector = (components: Vector, pen: Pen) => `Vector((${pen.numbers(components)}))`;
const quaternion: Spelling['quaternion'] = ([x, y, z, w], pen) => `Quaternion((${pen.numbers([w, x, y, z])}))`;
const orderName = (order: string) => (order === order.toUpperCase() ? reversed(order) : order.toUpperCase());

function toEuler(code: string, { convention }: Pen): string {
  const name = orderName(convention?.eulerOrder ?? 'ZYX');
  return `${code}.to_euler(${name === 'XYZ' ? '' : `'${name}'`})`;
}

const toQuaternion = (code: string) => `${code}.to_quaternion()`;
const toMatrices = [(code: string) => `${code}.to_matrix()`, (code: string) => `${code}.to_matrix().to_4x4()`];

export const SPELLING: Spelling = {
  format: 'f32',
  numbers: () => ({ point: '' }),
  vector,
  quaternion,
  euler: (angles, order, pen) => toQuaternion(`Euler((${angles.map(pen.radians).join(', ')}), '${orderName(order)}')`),
  axisAngle: (axis, radians, pen) => `Quaternion((${pen.numbers(axis)}), ${pen.radians(radians)})`,
  matrix: (matrix, pen) => `Matrix((${matrix.map((row) => `(${pen.numbers(row)})`).join(', ')}))`,
  transform: ({ translation, rotation, scale }, pen) =>
    `Matrix.LocRotScale(${vector(translation, pen)}, ${quaternion(rotation, pen)}, ${vector(scale, pen)})`,
  conversions: {
    Quaternion: [toEuler, ...toMatrices],
    Matrix: [toQuaternion, toEuler, (code) => `${code}.to_3x3()`, (code) => `${code}.to_4x4()`],
  },
  modules: [{ paths: ['mathutils'], names: 'Vector Quaternion Euler Matrix' }],
  members: {
    'location|delta_location|co': { types: 'Vector', role: 'position' },
    'scale|delta_scale|dimensions': { types: 'Vector', role: 'scale' },
    // An object heeds only the member that its `rotation_mode` names, so these two are no twins.
    'rotation_euler|delta_rotation_euler': { types: 'Euler', role: 'angles' },
    'rotation_quaternion|delta_rotation_quaternion': { types: 'Quaternion' },
    'matrix_world|matrix_local|matrix_basis': { types: 'Matrix' },
  },
  namedArguments: {
    location: { types: 'Vector', role: 'position' },
    scale: { types: 'Vector', role: 'scale' },
    rotation: { types: 'Euler', role: 'angles', unit: 'radians' },
  },
};
