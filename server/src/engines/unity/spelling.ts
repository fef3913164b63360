import { transpose } from '../../math/matrix';
import { toDegrees } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import { wholePen, type Pen, type Slot, type Spelling } from '../spelling';
import { MATHEMATICS_SPELLING } from './mathematics/spelling';

const vector = (components: Vector, pen: Pen) => `new Vector${components.length}(${pen.numbers(components)})`;
const quaternion: Spelling['quaternion'] = (quat, pen) => `new Quaternion(${pen.numbers(quat)})`;

const POSITION: Slot = { types: 'Vector3 Vector2', role: 'position' };
const SCALE: Slot = { types: 'Vector3', role: 'scale' };
const ANGLES: Slot = { types: 'Vector3', role: 'angles' };
/** A `Rigidbody2D` has a float for its rotation. */
const ROTATION: Slot = { types: 'Quaternion float', unit: 'degrees' };
const VECTOR: Slot = { types: 'Vector3 Vector2' };

export const SPELLING: Spelling = {
  format: 'f32',
  numbers: (format) =>
    format === 'f32'
      ? {
          pi: 'Mathf.PI',
          toRadians: (degrees) => `${degrees} * Mathf.Deg2Rad`,
          toDegrees: (radians) => `${radians} * Mathf.Rad2Deg`,
        }
      : {},
  vector,
  quaternion,
  euler: (angles, order, pen) => (order === 'YXZ' ? `Quaternion.Euler(${pen.numbers(angles)})` : undefined),
  axisAngle: (axis, radians, pen) => `Quaternion.AngleAxis(${pen.number(toDegrees(radians))}, ${vector(axis, pen)})`,
  matrix(matrix, pen) {
    const columns = transpose(matrix).map((column) => vector(column, pen));
    return matrix.length === 4 && columns.length === 4 ? `new Matrix4x4(${columns.join(', ')})` : undefined;
  },
  transform: ({ translation, rotation, scale }, pen) =>
    `Matrix4x4.TRS(${vector(translation, pen)}, ${quaternion(rotation, pen)}, ${vector(scale, pen)})`,
  lookRotation: (forward, up, pen) => `Quaternion.LookRotation(${vector(forward, pen)}, ${vector(up, pen)})`,
  forType({ name, format }) {
    if (/^(?:float\d|quaternion)/.test(name)) return MATHEMATICS_SPELLING;
    if (!/^(?:Vector\dInt|Color|Color32|int\d)$/.test(name)) return undefined;
    const numbers = (components: Vector, pen: Pen) => (format === 'f32' ? pen : wholePen(pen)).numbers(components);
    return { ...SPELLING, vector: (components, pen) => `new ${name}(${numbers(components, pen)})` };
  },
  conversions: { Quaternion: [(code) => `Matrix4x4.Rotate(${code})`], Matrix4x4: [(code) => `${code}.rotation`] },
  modules: [
    {
      paths: ['UnityEngine'],
      names: 'Vector2 Vector3 Vector4 Vector2Int Vector3Int Color Color32 Quaternion Matrix4x4 Mathf',
    },
    { paths: ['Unity.Mathematics'], names: 'float2 float3 float4 int2 int3 int4 float3x3 float4x4 quaternion math' },
  ],
  members: {
    'position|localPosition': POSITION,
    localScale: SCALE,
    eulerAngles: { ...ANGLES, twin: 'rotation' },
    localEulerAngles: { ...ANGLES, twin: 'localRotation' },
    'rotation|localRotation': ROTATION,
    'forward|up|right': { types: 'Vector3', role: 'direction' },
    'velocity|linearVelocity': VECTOR,
    'fieldOfView|spotAngle|innerSpotAngle|slopeLimit|steerAngle': { types: 'float', unit: 'degrees' },
  },
  parameters: {
    TRS: [POSITION, ROTATION, SCALE],
    'SetPositionAndRotation|SetLocalPositionAndRotation': [POSITION, ROTATION],
    'MovePosition|Translate|TransformPoint|InverseTransformPoint': [POSITION],
    MoveRotation: [ROTATION],
    Instantiate: [{ types: '' }, POSITION, { types: 'Quaternion' }],
    'AddForce|AddRelativeForce': [VECTOR],
  },
  namedArguments: { position: POSITION, rotation: { types: 'Quaternion' } },
};
