import { rotationOfAngles } from '../../conventions/euler-forms';
import { Y_UP_LEFT_HANDED } from '../../conventions/axes';
import type { Call } from '../../language/call';
import { optional } from '../../language/signature';
import { areIdentical } from '../../math/components';
import { normalizeOrIdentity } from '../../math/engine-forms';
import { conjugate, fromAxisAngle, multiplyQuats, NO_ROTATION, rotateVector, type Quat } from '../../math/quaternion';
import { alignQuat, angleBetweenRotations, fromTo, lookRotation, nlerp } from '../../math/rotation';
import { saturate, toDegrees, toRadians } from '../../math/scalar';
import { slerpBySines } from '../../math/unchecked-rotation';
import { dot, length, mapComponents, toVec3, tryNormalize, UNIT_X, UNIT_Y, UNIT_Z, type Vec3 } from '../../math/vector';
import {
  accessor,
  areParallel,
  bindComponents,
  bindEquality,
  bindIndexing,
  bool,
  degrees,
  eulerIn,
  float,
  fn,
  fromComponents,
  getter,
  mutator,
  nothing,
  out,
  readAngles,
  unitQuat,
  unspecified,
} from '../toolkit';
import { EULER_FORM, type Types } from './types';
import { notOpposite } from './vectors';

/** Quaternions whose dot product is within this of 1 are equal. */
const EPSILON = 1e-6;
/** Radians from the pole within which Unity reports a gimbal lock. */
export const POLE = 2e-3;

export const fromDegrees = (angles: Vec3): Quat => rotationOfAngles(angles, EULER_FORM);

/** From 0 up to 360, except that an angle just below 0 stays there. */
export function eulerAngles(rotation: Quat, call: Call): Vec3 {
  const angles = readAngles(normalizeOrIdentity(rotation), EULER_FORM, call, POLE);
  return mapComponents(angles, (angle) => (angle < toDegrees(-1e-4) ? angle + 360 : angle));
}

export function angleAxis(angle: number, axis: Vec3): Quat {
  const unit = tryNormalize(axis);
  return unit ? fromAxisAngle(unit, toRadians(angle)) : NO_ROTATION;
}

export function fromToRotation(from: Vec3, to: Vec3): Quat {
  return fromTo(from, notOpposite(from, to)) ?? unspecified('Unity does not say what a zero direction gives.');
}

/** Unity falls back on the shortest turn where the directions are parallel, so that is no mistake here. */
export function look(forward: Vec3, up: Vec3 = UNIT_Y): Quat {
  if (length(forward) === 0) return NO_ROTATION;
  const upright = areParallel(forward, up) ? undefined : lookRotation(Y_UP_LEFT_HANDED, forward, up);
  return upright ?? fromToRotation(UNIT_Z, forward);
}

export function bindQuaternion({ Quaternion: Q, Vector3 }: Types): void {
  const [angle, rotation] = [degrees(float), unitQuat(Q)];
  const blend = (meaning: 'slerp' | 'nlerp', limit: (t: number) => number) =>
    fn(
      [rotation, rotation, float],
      Q,
      (a, b, t) => (meaning === 'slerp' ? slerp : nlerp)(requireUnit(a), requireUnit(b), limit(t)),
      {
        meaning,
        names: 'a b t',
      },
    );
  bindComponents(Q, 'x y z w');
  bindIndexing(Q);
  bindEquality(Q, (a, b) => dot(a, b) > 1 - EPSILON);
  Q.defaultsTo([0, 0, 0, 0])
    .constructors(
      fromComponents(Q, 'x y z w'),
      fn([], Q, () => [0, 0, 0, 0]),
    )
    .operators({
      '*': [fn([Q, Q], Q, multiplyQuats, 'multiply'), fn([rotation, Vector3], Vector3, rotateVector, 'rotate')],
    })
    .properties({
      eulerAngles: accessor(degrees(Vector3), eulerAngles, (_, angles) => fromDegrees(angles)),
      normalized: getter(Q, normalizeOrIdentity),
    })
    .methods({
      Set: mutator([Q, float, float, float, float], (_, x, y, z, w) => [x, y, z, w]),
      Normalize: mutator([Q], normalizeOrIdentity),
      SetLookRotation: mutator([Q, Vector3, optional(Vector3)], (_, forward, up) => look(forward, up)),
      SetFromToRotation: mutator([Q, Vector3, Vector3], (_, from, to) => fromToRotation(from, to)),
      ToAngleAxis: fn([Q, out(float), out(Vector3)], nothing, (quat, setAngle, setAxis) => {
        setAngle(toDegrees(2 * Math.atan2(length(toVec3(requireUnit(quat))), quat[3])));
        setAxis(tryNormalize(toVec3(quat)) ?? UNIT_X);
      }),
      Equals: fn([Q, Q], bool, areIdentical),
    });
  Q.statics.add({
    identity: Q.of(NO_ROTATION),
    kEpsilon: float.of(EPSILON),
    Euler: [
      fn([angle, angle, angle], Q, (x, y, z) => fromDegrees([x, y, z]), eulerIn(EULER_FORM, 'x y z')),
      fn([degrees(Vector3)], Q, fromDegrees, eulerIn(EULER_FORM, 'euler')),
    ],
    AngleAxis: fn([angle, Vector3], Q, angleAxis, { meaning: 'axisAngle', names: 'angle axis' }),
    LookRotation: fn([Vector3, optional(Vector3)], Q, look, { names: 'forward upwards' }),
    FromToRotation: fn([Vector3, Vector3], Q, fromToRotation, { names: 'fromDirection toDirection' }),
    Inverse: fn([rotation], Q, (quat) => conjugate(requireUnit(quat))),
    Normalize: fn([Q], Q, normalizeOrIdentity),
    Dot: fn([Q, Q], float, dot),
    Angle: fn([Q, Q], float, degreesApart, 'angle'),
    Slerp: blend('slerp', saturate),
    SlerpUnclamped: blend('slerp', (t) => t),
    Lerp: blend('nlerp', saturate),
    LerpUnclamped: blend('nlerp', (t) => t),
    RotateTowards: fn([rotation, rotation, angle], Q, rotateTowards, { names: 'from to maxDegreesDelta' }),
  });
}

/** Refuses a quaternion that is not of unit length, for the functions that are documented only for rotations. */
export function requireUnit(quat: Quat): Quat {
  if (Math.abs(length(quat) - 1) < 1e-3) return quat;
  return unspecified('Unity does not say what this gives for a quaternion that is not of unit length.');
}

function slerp(from: Quat, to: Quat, fraction: number): Quat {
  return slerpBySines(from, alignQuat(to, from), fraction);
}

function degreesApart(a: Quat, b: Quat): number {
  const cosine = Math.abs(dot(a, b));
  if (cosine > 1 - EPSILON) return 0;
  const areUnit = Math.abs(length(a) * length(b) - 1) < EPSILON;
  return toDegrees(areUnit ? angleBetweenRotations(a, b) : 2 * Math.acos(cosine));
}

function rotateTowards(from: Quat, to: Quat, maxDegrees: number): Quat {
  const apart = degreesApart(from, to);
  return apart === 0 ? to : slerp(requireUnit(from), requireUnit(to), Math.min(1, maxDegrees / apart));
}
