import { xyzForm, type EulerForm } from '../../conventions/euler-forms';
import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import type { Call } from '../../language/call';
import { theCall, type Parameter } from '../../language/signature';
import { quatByPivot } from '../../math/engine-forms';
import { axesOf, fromEulerSequence, toEulerSequence, type EulerOrder, type EulerSequence } from '../../math/euler';
import { transpose, type Matrix } from '../../math/matrix';
import { conjugate, fromAxisAngle, multiplyQuats, NO_ROTATION, type Quat } from '../../math/quaternion';
import { alignQuat, angleBetweenRotations, fromRotationVector, nlerp } from '../../math/rotation';
import { sandwich } from '../../math/sandwich';
import { clamp } from '../../math/scalar';
import { slerpBySines } from '../../math/unchecked-rotation';
import {
  cross,
  dot,
  length,
  lengthSquared,
  negate,
  normalize,
  scale,
  toVec3,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec3,
} from '../../math/vector';
import {
  arrayOf,
  bindArithmetic,
  bindComponents,
  bool,
  enumType,
  FLOAT_LIMITS,
  fn,
  fromComponents,
  measured,
  noteGimbalLock,
  once,
  radians,
  scalarOf,
  tuple,
  unitAxis,
  unitQuat,
  unspecified,
  type Binding,
} from '../toolkit';
import { orthonormalPair } from './angles';
import { bindComparisons, bindCopy, bindStableInterpolation, numbersOf } from './traits';
import { BEVY, type Floats } from './types';
import { isUnit } from './vectors';

const INTRINSIC = [...INTRINSIC_ORDERS, 'XYX', 'XZX', 'YXY', 'YZY', 'ZXZ', 'ZYZ'];
const FLOAT32_STEP = FLOAT_LIMITS.f32.epsilon;

export const eulerRot = once(() => {
  const EulerRot = enumType(BEVY, 'EulerRot', [...INTRINSIC, ...INTRINSIC.map((order) => `${order}Ex`)]);
  bindCopy(EulerRot, 'YXZ');
  return EulerRot;
});

const sequenceOf = (name: string) => (name.endsWith('Ex') ? name.slice(0, 3).toLowerCase() : name) as EulerSequence;

/** The orders of three different axes, which alone have a form to convert from and one range to read back in. */
const threeAxes: Parameter<EulerOrder> = {
  label: 'EulerRot',
  read(value) {
    const name = eulerRot().unwrap(value);
    return name && INTRINSIC_ORDERS.some((order) => name.startsWith(order))
      ? (sequenceOf(name) as EulerOrder)
      : undefined;
  },
};

function eulerForm(call: Call): EulerForm {
  const order = threeAxes.read(call.args[0], call) ?? 'YXZ';
  const [first, second, third] = order.toLowerCase();
  return { ...xyzForm(order, 'radians'), labels: [first, second, third], axes: axesOf(order) };
}

/** Binds the constructors that quaternions and matrices share, and `to_euler` where the type can give its rotation. */
export function bindRotationBuilders<T>(
  T: Binding<T>,
  V: Binding<Vec3>,
  ofQuat: (quat: Quat) => T,
  toQuat?: (data: T) => Quat,
): void {
  const [S, angle] = [scalarOf(V), radians(scalarOf(V))];
  const about = (axis: Vec3) => fn([angle], T, (by) => ofQuat(fromAxisAngle(axis, by)));
  const build = (sequence: EulerSequence, ...angles: Vec3) => ofQuat(fromEulerSequence(sequence, angles));
  T.statics.add({ from_rotation_x: about(UNIT_X), from_rotation_y: about(UNIT_Y), from_rotation_z: about(UNIT_Z) });
  if (!toQuat) return;
  T.statics.add({
    from_euler: [
      fn([threeAxes, angle, angle, angle], T, build, { meaning: 'euler', eulerForm, names: 'order a b c' }),
      fn([eulerRot(), angle, angle, angle], T, (name, ...angles) => build(sequenceOf(name), ...angles)),
    ],
  });
  T.methods({
    to_euler: fn([T, threeAxes, theCall], tuple(measured(S), measured(S), measured(S)), (data, order, call) => {
      const quat = toQuat(data);
      if (!isUnit(quat)) return unspecified('glam gives angles only for a rotation without scale.');
      const { angles, locked } = toEulerSequence(quat, order, V.type.format === 'f32' ? 16 * FLOAT32_STEP : undefined);
      if (locked) noteGimbalLock(call);
      return locked && order !== order.toUpperCase()
        ? unspecified('glam does not say which angles it gives at the pole.')
        : angles;
    }),
  });
}

/** Reads the upper left 3×3. glam picks its pivot by the signs on the diagonal, and that decides the sign of the result. */
export function quatOfAxes(matrix: Matrix): Quat {
  const [xx, yy, zz] = [0, 1, 2].map((axis) => matrix[axis][axis]);
  const pivot = zz <= 0 ? Number(yy - xx > 0) : 2 + Number(yy + xx > 0);
  return quatByPivot(matrix, pivot);
}

/** Expects unit vectors. */
export function rotationArc(from: Vec3, to: Vec3): Quat {
  const cosine = dot(from, to);
  if (cosine > 1 - 2 * FLOAT32_STEP) return NO_ROTATION;
  return cosine < 2 * FLOAT32_STEP - 1
    ? [...orthonormalPair(from)[1], 0]
    : normalize<Quat>([...cross(from, to), 1 + cosine]);
}

export function slerpQuats(from: Quat, to: Quat, fraction: number): Quat {
  return Math.abs(dot(from, to)) > 1 - FLOAT32_STEP
    ? nlerp(from, to, fraction)
    : slerpBySines(from, alignQuat(to, from), fraction);
}

function angleApart(a: Quat, b: Quat): number {
  return isUnit(a) && isUnit(b) ? angleBetweenRotations(a, b) : 2 * Math.acos(Math.min(1, Math.abs(dot(a, b))));
}

/** glam's angle runs from 0 to a full turn, where the library's stops at a half turn. */
function axisAngleOf(quat: Quat): readonly [Vec3, number] {
  const size = length(toVec3(quat));
  return size < 1e-8 ? [UNIT_X, 0] : [normalize(toVec3(quat)), 2 * Math.atan2(size, quat[3])];
}

export function bindQuaternion({ Q, V2, V3, M3, M4, A3 }: Floats): void {
  const [S, rotation, direction] = [scalarOf(Q), unitQuat(Q), unitAxis(V3)];
  const product = fn([Q, Q], Q, multiplyQuats, 'multiply');
  const rotated = fn([rotation, V3], V3, sandwich, 'rotate');
  bindCopy(Q, NO_ROTATION);
  bindComparisons(Q, (quat) => quat);
  bindComponents(Q, 'x y z w');
  bindArithmetic(Q, 'v+v v-v v*s v/s -v');
  bindRotationBuilders(
    Q,
    V3,
    (quat) => quat,
    (quat) => quat,
  );
  bindStableInterpolation(Q, slerpQuats);
  Q.operators({ '*': [product, rotated] }).methods({
    mul_quat: product,
    mul_vec3: rotated,
    conjugate: fn([Q], Q, conjugate),
    inverse: fn([rotation], Q, conjugate),
    dot: fn([Q, Q], S, dot),
    length: fn([Q], S, length),
    length_squared: fn([Q], S, lengthSquared),
    length_recip: fn([Q], S, (quat) => 1 / length(quat)),
    normalize: fn([Q], Q, normalize, { whyNotFinite: 'The quaternion is zero.' }),
    is_normalized: fn([Q], bool, isUnit),
    is_near_identity: fn([Q], bool, (quat) => angleApart(quat, NO_ROTATION) < 0.0028471446),
    angle_between: fn([rotation, rotation], measured(S), angleApart, 'angle'),
    lerp: fn([rotation, rotation, S], Q, nlerp, 'nlerp'),
    slerp: fn([rotation, rotation, S], Q, slerpQuats, 'slerp'),
    rotate_towards: fn([rotation, rotation, S], Q, (from, to, step) =>
      angleApart(from, to) <= 1e-4 ? to : slerpQuats(from, to, clamp(step / angleApart(from, to), -1, 1)),
    ),
    to_axis_angle: fn([Q], tuple(V3, measured(S)), axisAngleOf),
    to_scaled_axis: fn([Q], V3, (quat) => scale(...axisAngleOf(quat))),
    to_array: fn([Q], arrayOf(S), (quat) => quat),
    xyz: fn([Q], V3, toVec3),
  });
  Q.statics.add({
    IDENTITY: Q.of(NO_ROTATION),
    from_xyzw: fromComponents(Q, 'x y z w'),
    'from_array|from_slice|from_vec4': fn([numbersOf<Quat>(4)], Q, (quat) => quat),
    from_axis_angle: fn([direction, radians(S)], Q, fromAxisAngle, { meaning: 'axisAngle', names: 'axis angle' }),
    from_scaled_axis: fn([V3], Q, fromRotationVector),
    'from_mat3|from_mat3a': fn([M3], Q, quatOfAxes),
    from_mat4: fn([M4], Q, quatOfAxes),
    'from_affine3|from_affine3a': fn([A3], Q, quatOfAxes),
    from_rotation_axes: fn([V3, V3, V3], Q, (...axes) => quatOfAxes(transpose(axes))),
    from_rotation_arc: fn([direction, direction], Q, rotationArc, { names: 'from to' }),
    from_rotation_arc_colinear: fn([direction, direction], Q, (from, to) =>
      rotationArc(from, dot(from, to) < 0 ? negate(to) : to),
    ),
    from_rotation_arc_2d: fn([unitAxis(V2), unitAxis(V2)], Q, (from, to) =>
      dot(from, to) < 2 * FLOAT32_STEP - 1 ? [0, 0, 1, 0] : rotationArc(toVec3(from), toVec3(to)),
    ),
  });
}
