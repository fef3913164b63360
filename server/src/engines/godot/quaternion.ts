import { optional, theCall } from '../../language/signature';
import { safeAcos } from '../../math/comparisons';
import { fromEuler } from '../../math/euler';
import { conjugate, fromAxisAngle, multiplyQuats, NO_ROTATION, rotateVector, type Quat } from '../../math/quaternion';
import { fromRotationVector, fromTo } from '../../math/rotation';
import { rotationMatrix } from '../../math/transform';
import { slerpBySines } from '../../math/unchecked-rotation';
import { dot, length, lengthSquared, normalize, scale, toVec3, type Vec3 } from '../../math/vector';
import {
  bindArithmetic,
  bindIndexing,
  bool,
  checkShortWay,
  eulerIn,
  float,
  fn,
  fromComponents,
  long,
  measured,
  radians,
  unitAxis,
  unitQuat,
  unspecified,
} from '../toolkit';
import { EULER_FORM, eulerOf, orderOf, quatOf, slerpQuats } from './rotations';
import { EPSILON, failedCheck, isNormalized, unit } from './scalars';
import { bindFields, bindVariant, real, type Types } from './types';

export function bindQuaternion({ Quaternion: Q, Vector3: V, Basis }: Types): void {
  const rotation = unitQuat(Q);
  const axisOf = (quat: Quat) =>
    scale(toVec3(quat), Math.abs(quat[3]) > 1 - EPSILON ? 1 : 1 / Math.sqrt(1 - quat[3] ** 2));
  const angleOf = (quat: Quat) => 2 * safeAcos(quat[3]);
  bindVariant(Q, NO_ROTATION, (quat) => quat);
  bindFields(Q, 'x y z w');
  bindIndexing(Q);
  bindArithmetic(Q, 'v+v v-v v*s s*v v/s -v +v');
  Q.convertsFrom(Basis, quatOf)
    .constructors(
      fromComponents(Q, 'x y z w'),
      fn([unitAxis(V), radians(float)], Q, (axis, angle) => fromAxisAngle(normalize(unit(axis)), angle), {
        meaning: 'axisAngle',
        names: 'axis angle',
      }),
      fn([V, V], Q, shortestArc, { names: 'arc_from arc_to' }),
    )
    .operators({
      '*': [
        fn([Q, Q], Q, multiplyQuats, 'multiply'),
        fn([rotation, V], V, (quat, vector) => rotateVector(unit(quat), vector), 'rotate'),
        fn([V, rotation], V, (vector, quat) => rotateVector(conjugate(unit(quat)), vector)),
      ],
    })
    .methods({
      length: fn([Q], real, length),
      length_squared: fn([Q], real, lengthSquared),
      normalized: fn([Q], Q, normalize, { whyNotFinite: 'The quaternion is zero.' }),
      is_normalized: fn([Q], bool, isNormalized),
      dot: fn([Q, Q], real, dot),
      inverse: fn([rotation], Q, (quat) => conjugate(unit(quat))),
      angle_to: fn([Q, Q], measured(real), (a, b) => safeAcos(2 * Math.fround(dot(a, b)) ** 2 - 1), 'angle'),
      get_axis: fn([Q], V, axisOf),
      get_angle: fn([Q], measured(real), angleOf),
      get_euler: fn([rotation, optional(long), theCall], measured(V), (quat, order, call) =>
        eulerOf(rotationMatrix(normalize(unit(quat))), orderOf(order), call),
      ),
      log: fn([Q], Q, (quat) => [...scale(axisOf(quat), angleOf(quat)), 0]),
      exp: fn([Q], Q, (quat) => (length(toVec3(quat)) < EPSILON ? NO_ROTATION : fromRotationVector(toVec3(quat)))),
      slerp: fn([rotation, rotation, float], Q, slerpQuats, 'slerp'),
      slerpni: fn([rotation, rotation, float, theCall], Q, (from, to, weight, call) => {
        if (Math.abs(dot(unit(from), unit(to))) > 0.9999) return from;
        checkShortWay(call, from, to, 'slerp');
        return slerpBySines(from, to, weight);
      }),
    });
  Q.statics.add({
    IDENTITY: Q.of(NO_ROTATION),
    from_euler: fn([radians(V)], Q, (angles) => fromEuler(angles, 'YXZ'), eulerIn(EULER_FORM, 'euler')),
  });
}

/** The cosine above which the engine takes two directions for one: four steps of a float32 below 1. */
const ALMOST_ONE = 0.99999975;

function shortestArc(from: Vec3, to: Vec3): Quat {
  const rotation = fromTo(from, to) ?? failedCheck('A direction is zero.');
  const cosine = dot(normalize(from), normalize(to));
  if (cosine < EPSILON - 1) return unspecified('Versions of Godot 4 turn opposite directions about different axes.');
  return Math.fround(cosine) > ALMOST_ONE ? NO_ROTATION : rotation;
}
