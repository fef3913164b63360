import { optional, theCall } from '../../language/signature';
import { safeAcos } from '../../math/comparisons';
import { quatByPivot } from '../../math/engine-forms';
import { trace, type Matrix } from '../../math/matrix';
import { conjugate, fromAxisAngle, multiplyQuats, NO_ROTATION, rotateVector, type Quat } from '../../math/quaternion';
import { alignQuat, fromRotationVector, swingTwist, toRotationVector } from '../../math/rotation';
import { quatExp, slerpBySines } from '../../math/unchecked-rotation';
import {
  cross,
  dot,
  length,
  lengthSquared,
  lerpVectors,
  negate,
  scale,
  toVec3,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec3,
  type Vector,
} from '../../math/vector';
import {
  bindArithmetic,
  bool,
  degrees,
  eulerIn,
  fn,
  measured,
  mutator,
  nothing,
  out,
  radians,
  rotationMatrix4,
  unitAxis,
  unitQuat,
  unspecified,
} from '../toolkit';
import { areNear, bindStruct, safeNormal } from './members';
import { EULER_VECTOR_FORM, eulerOfRotator, quatOfRotator, rotatorOfEuler, rotatorOfQuat } from './rotator';
import { safeAtan2, SMALL_NUMBER, wrap } from './scalars';
import type { Types } from './types';

/** The dot product from which `Slerp` blends in a straight line. */
const STRAIGHT_DOT = 0.9999;

export const normalizedQuat = (quat: Quat, tolerance?: number): Quat => safeNormal(quat, tolerance, NO_ROTATION);
export const isNormalizedQuat = (quat: Quat): boolean => Math.abs(1 - lengthSquared(quat)) < 0.01;
export const areSameRotation = (a: Vector, b: Vector, tolerance?: number): boolean =>
  areNear(a, b, tolerance) || areNear(a, negate(b), tolerance);
export const angularDistance = (a: Quat, b: Quat): number => safeAcos(2 * dot(a, b) ** 2 - 1);
export const slerp = (from: Quat, to: Quat, fraction: number): Quat => normalizedQuat(rawSlerp(from, to, fraction));
/** The result is not normalised. To take the short way, Unreal negates the start, not the end. */
export const fastLerp = (from: Quat, to: Quat, fraction: number): Quat =>
  lerpVectors(alignQuat(from, to), to, fraction);

const rawSlerp = (from: Quat, to: Quat, fraction: number) =>
  slerpBySines(from, alignQuat(to, from), fraction, STRAIGHT_DOT);
const angleOf = (quat: Quat) => 2 * safeAcos(quat[3]);
const axisOf = (quat: Quat) => safeNormal(toVec3(quat), SMALL_NUMBER, UNIT_X);

export function quatOfMatrix(matrix: Matrix): Quat {
  const diagonal = [0, 1, 2].map((axis) => matrix[axis][axis]);
  const axes = [0, 1, 2].map((axis) => matrix.slice(0, 3).map((row) => row[axis]));
  if (axes.some((axis) => Math.abs(1 - lengthSquared(axis)) > 1e-4)) {
    return unspecified('A matrix with scale has no defined quaternion in Unreal. Take the scale out first.');
  }
  const pivot = trace(matrix.slice(0, 3)) > 0 ? 3 : diagonal.indexOf(Math.max(...diagonal));
  return quatByPivot(matrix, pivot);
}

/** `sizes` is the product of the two lengths. */
export function findBetween(from: Vec3, to: Vec3, sizes = length(from) * length(to)): Quat {
  const w = sizes + dot(from, to);
  if (w < 1e-6 * sizes)
    return unspecified('The directions are opposite, and versions of Unreal turn about different axes.');
  return normalizedQuat([...cross(from, to), w]);
}

export function bindQuaternion(types: Types): void {
  const { Quat: Q, Vector: V, Rotator: R, Matrix: M, real, ForceInit } = types;
  const [rotation, tolerance] = [unitQuat(Q), optional(real)];
  const turned = (axis: Vec3) => fn([rotation], V, (quat) => rotateVector(quat, axis));
  const rotating = fn([rotation, V], V, rotateVector, 'rotate');
  bindStruct(Q, 'X Y Z W', areSameRotation);
  bindArithmetic(Q, 'v+v v-v v*s s*v v/s -v');
  Q.constructors(
    fn([unitAxis(V), radians(real)], Q, fromAxisAngle, { meaning: 'axisAngle', names: 'Axis AngleRad' }),
    fn([R], Q, quatOfRotator),
    fn([M], Q, quatOfMatrix),
    fn([ForceInit], Q, (mode) => [0, 0, 0, mode === 'ForceInit' ? 1 : 0]),
  )
    .operators({ '*': [fn([Q, Q], Q, multiplyQuats, 'multiply'), rotating], '|': fn([Q, Q], real, dot, 'dot') })
    .methods({
      RotateVector: rotating,
      UnrotateVector: fn([rotation, V], V, (quat, vector) => rotateVector(conjugate(quat), vector)),
      'GetAxisX|GetForwardVector|Vector': turned(UNIT_X),
      'GetAxisY|GetRightVector': turned(UNIT_Y),
      'GetAxisZ|GetUpVector': turned(UNIT_Z),
      Rotator: fn([rotation, theCall], R, rotatorOfQuat),
      Euler: fn([rotation, theCall], V, (quat, call) => eulerOfRotator(rotatorOfQuat(quat, call))),
      ToMatrix: fn([rotation], M, rotationMatrix4),
      Inverse: fn([rotation], Q, conjugate),
      Log: fn([rotation], Q, (quat) => [
        ...scale(toVec3(quat), Math.abs(quat[3]) < 1 ? Math.acos(quat[3]) / Math.sqrt(1 - quat[3] ** 2) : 1),
        0,
      ]),
      Exp: fn([Q], Q, (quat) => quatExp([...toVec3(quat), 0])),
      Size: fn([Q], real, length),
      SizeSquared: fn([Q], real, lengthSquared),
      GetNormalized: fn([Q, tolerance], Q, normalizedQuat, 'normalize'),
      Normalize: mutator([Q, tolerance], normalizedQuat),
      IsNormalized: fn([Q], bool, isNormalizedQuat),
      IsIdentity: fn([Q, tolerance], bool, (quat, most = SMALL_NUMBER) => areSameRotation(quat, NO_ROTATION, most)),
      EnforceShortestArcWith: mutator([Q, Q], alignQuat),
    });
  bindAngles(types);
  bindBuilders(types);
}

function bindAngles({ Quat: Q, Vector: V, real }: Types): void {
  const angle = measured(real);
  Q.methods({
    GetAngle: fn([Q], angle, angleOf),
    GetRotationAxis: fn([Q], V, axisOf),
    AngularDistance: fn([Q, Q], angle, angularDistance, 'angle'),
    ToAxisAndAngle: fn([Q, out(V), out(real)], nothing, (quat, setAxis, setAngle) => {
      setAxis(axisOf(quat));
      setAngle(angleOf(quat));
    }),
    ToRotationVector: fn([unitQuat(Q)], V, (quat) =>
      quat[3] < 0
        ? unspecified('W is negative, and versions of Unreal differ on which way round this goes.')
        : toRotationVector(quat),
    ),
    GetTwistAngle: fn([Q, unitAxis(V)], angle, (quat, axis) =>
      wrap(2 * safeAtan2(dot(axis, quat), quat[3]), -Math.PI, Math.PI),
    ),
    ToSwingTwist: fn([Q, V, out(Q), out(Q)], nothing, (quat, axis, setSwing, setTwist) => {
      if (Math.abs(1 - length(axis)) > 1e-4) unspecified('The twist axis must have unit length.', 1);
      const { swing, twist } = swingTwist(quat, axis);
      setSwing(swing);
      setTwist(twist);
    }),
  });
}

function bindBuilders({ Quat: Q, Vector: V, Rotator: R, real }: Types): void {
  const blend = [unitQuat(Q), unitQuat(Q), real] as const;
  const error = (a: Quat, b: Quat) => (Math.abs(dot(a, b)) < 0.9999999 ? Math.acos(Math.abs(dot(a, b))) / Math.PI : 0);
  Q.statics.types({ FReal: real }).add({
    Identity: Q.of(NO_ROTATION),
    MakeFromEuler: fn([degrees(V)], Q, (euler) => quatOfRotator(rotatorOfEuler(euler)), eulerIn(EULER_VECTOR_FORM)),
    MakeFromRotator: fn([R], Q, quatOfRotator),
    MakeFromRotationVector: fn([V], Q, fromRotationVector),
    'FindBetween|FindBetweenVectors': fn([V, V], Q, (from, to) => findBetween(from, to)),
    FindBetweenNormals: fn([unitAxis(V), unitAxis(V)], Q, (from, to) => findBetween(from, to, 1)),
    Slerp: fn(blend, Q, slerp, 'slerp'),
    Slerp_NotNormalized: fn(blend, Q, rawSlerp, 'slerp'),
    SlerpFullPath: fn(blend, Q, (from, to, fraction) =>
      normalizedQuat(safeAcos(dot(from, to)) < 1e-4 ? from : slerpBySines(from, to, fraction)),
    ),
    FastLerp: fn(blend, Q, fastLerp, 'nlerp'),
    Error: fn([Q, Q], real, error),
    ErrorAutoNormalize: fn([Q, Q], real, (a, b) => error(normalizedQuat(a), normalizedQuat(b))),
  });
}
