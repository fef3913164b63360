import { transpose } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import { anglesByCalls } from '../number-style';
import { wholePen, type Pen, type Slot, type Spelling } from '../spelling';

const USUAL_TYPES = 'FVector2D FVector FVector4 FQuat FRotator FPlane FMatrix FTransform FRotationMatrix';
const FLOAT_TYPES =
  'FVector2f FVector3f FVector4f FQuat4f FRotator3f FPlane4f FMatrix44f FTransform3f FRotationMatrix44f';

function spellingOf(types: string): Spelling {
  const [Vector2, Vector3, Vector4, Quat, Rotator, Plane, Matrix, Transform, RotationMatrix] = types.split(' ');
  const vector = (components: Vector, pen: Pen) =>
    `${[Vector2, Vector3, Vector4][components.length - 2]}(${pen.numbers(components)})`;
  const quaternion: Spelling['quaternion'] = (quat, pen) => `${Quat}(${pen.numbers(quat)})`;
  const construct = (type: string) => (code: string) => `${type}(${code})`;
  const call = (method: string) => (code: string) => `${code}.${method}()`;
  return {
    // The engine's own code gives float literals to its types of doubles too.
    format: 'f32',
    numbers: (format) => ({
      ...anglesByCalls('FMath::DegreesToRadians', 'FMath::RadiansToDegrees'),
      ...(format === 'f32' && { point: '.', pi: 'PI' }),
    }),
    vector,
    quaternion,
    euler: (angles, order, pen) => (order === 'ZYX' ? `${Rotator}(${pen.numbers(angles)})` : undefined),
    axisAngle: (axis, radians, pen) => `${Quat}(${vector(axis, pen)}, ${pen.radians(radians)})`,
    matrix(matrix, pen) {
      const rows = transpose(matrix).map((row) => `${Plane}(${pen.numbers(row)})`);
      return matrix.length === 4 && rows.length === 4 ? `${Matrix}(${rows.join(', ')})` : undefined;
    },
    transform: ({ translation, rotation, scale }, pen) =>
      `${Transform}(${quaternion(rotation, pen)}, ${vector(translation, pen)}, ${vector(scale, pen)})`,
    lookRotation: (forward, up, pen) =>
      `${RotationMatrix}::MakeFromXZ(${vector(forward, pen)}, ${vector(up, pen)}).ToQuat()`,
    conversions: {
      [Rotator]: [construct(Quat), construct(Transform), construct(`${RotationMatrix}::Make`)],
      [Quat]: [construct(Rotator), construct(Transform), construct(`${RotationMatrix}::Make`)],
      [Matrix]: [call('ToQuat'), call('Rotator'), construct(Transform)],
      [Transform]: [call('ToMatrixWithScale')],
    },
  };
}

const POSITION: Slot = { types: 'FVector', role: 'position' };
const SCALE: Slot = { types: 'FVector', role: 'scale' };
const ROTATION: Slot = { types: 'FRotator FQuat' };
const DEGREES: Slot = { types: 'float', unit: 'degrees' };

export const SPELLING: Spelling = {
  ...spellingOf(USUAL_TYPES),
  forType({ name }) {
    if (FLOAT_TYPES.split(' ').includes(name)) return spellingOf(FLOAT_TYPES);
    if (!name.startsWith('FInt')) return undefined;
    return { ...SPELLING, vector: (components, pen) => `${name}(${wholePen(pen).numbers(components)})` };
  },
  members: {
    'RelativeLocation|SocketOffset|TargetOffset': POSITION,
    RelativeScale3D: SCALE,
    FieldOfView: DEGREES,
    'RelativeRotation|RotationRate': { types: 'FRotator' },
  },
  parameters: {
    'SetActorLocation|SetWorldLocation|SetRelativeLocation|SetLocation|SetTranslation|AddActorWorldOffset': [POSITION],
    'SetActorScale3D|SetWorldScale3D|SetRelativeScale3D|SetScale3D': [SCALE],
    'SetActorRotation|SetWorldRotation|SetRelativeRotation|AddLocalRotation|AddRelativeRotation': [ROTATION],
    'SetActorLocationAndRotation|SetWorldLocationAndRotation|SetRelativeLocationAndRotation': [POSITION, ROTATION],
    'SetActorTransform|SetWorldTransform|SetRelativeTransform': [{ types: 'FTransform' }],
    SetControlRotation: [{ types: 'FRotator' }],
    SpawnActor: [{ types: '' }, { types: '' }, { types: 'FRotator' }],
    'SetFieldOfView|SetWalkableFloorAngle': [DEGREES],
    FTransform: [ROTATION, POSITION, SCALE],
  },
};
