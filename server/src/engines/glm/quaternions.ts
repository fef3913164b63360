import { xyzForm } from '../../conventions/euler-forms';
import type { Call } from '../../language/call';
import type { NumberFormat } from '../../language/host-type';
import { theCall } from '../../language/signature';
import { safeAsin } from '../../math/comparisons';
import { areIdentical } from '../../math/components';
import { normalizeOrIdentity, quatByPivot } from '../../math/engine-forms';
import { transpose, type Matrix } from '../../math/matrix';
import { aheadSign } from '../../math/projection';
import {
  conjugate,
  fromAxisAngle,
  invertQuat,
  multiplyQuats,
  NO_ROTATION,
  quatPower,
  rotateVector,
  type Quat,
} from '../../math/quaternion';
import { alignQuat, fromTo } from '../../math/rotation';
import { rotationMatrix } from '../../math/transform';
import { quatExp, quatLog, scaledQuatOfMatrix, slerpBySines } from '../../math/unchecked-rotation';
import {
  cross,
  dot,
  length,
  lengthSquared,
  lerpVectors,
  normalize,
  scale,
  toVec3,
  tryNormalize,
  UNIT_X,
  UNIT_Z,
  type Vec3,
  type Vec4,
} from '../../math/vector';
import {
  bindArithmetic,
  bindComponents,
  bindEquality,
  bindIndexing,
  checkLook,
  checkShortWay,
  engineError,
  eulerIn,
  fn,
  fromComponents,
  hold,
  int,
  measured,
  noteGimbalLock,
  radians,
  rotationMatrix4,
  unitAxis,
  unitQuat,
  unspecified,
  type Namespace,
} from '../toolkit';
import type { Setup } from './setup';
import { fromArray, type Precision } from './types';

const EULER_FORM = xyzForm('ZYX', 'radians');
/** Above this dot product two quaternions are the same, as far as float32 can tell. */
const SAME = 1 - 2 ** -23;

export function bindQuaternionType(
  glm: Namespace,
  { real, vec3, vec4, mat3, mat4, quat: Q }: Precision,
  setup: Setup,
): void {
  const rotation = unitQuat(Q);
  const turn4 = (quat: Quat, vector: Vec4): Vec4 => [...rotateVector(quat, toVec3(vector)), vector[3]];
  bindComponents(Q, 'x y z w');
  bindIndexing(Q, setup.storesScalarFirst ? [3, 0, 1, 2] : undefined);
  bindArithmetic(Q, 'v+v v-v -v +v v*s s*v v/s');
  bindEquality(Q, areIdentical);
  Q.constructors(
    fromComponents(Q, setup.quaternionOrder.split('').join(' ')),
    fn([radians(vec3)], Q, (angles) => quatOfEuler(angles, real.type.format), eulerIn(EULER_FORM, 'eulerAngles')),
    fn([real, vec3], Q, (w, vector) => [...vector, w], { names: 'w xyz' }),
    fn([vec3, vec3], Q, shortestArc, { names: 'from to' }),
    [mat3, mat4].map((M) => fn([M], Q, fromMatrix)),
    fn([Q], Q, (quat) => quat),
  )
    .braces()
    .convertsFrom(vec3, (angles) => quatOfEuler(angles, real.type.format))
    .convertsFrom(mat3, fromMatrix)
    .convertsFrom(mat4, fromMatrix)
    .methods({ length: fn([Q], int, () => 4) })
    .operators({
      '*': [
        fn([Q, Q], Q, multiplyQuats, 'multiply'),
        fn([rotation, vec3], vec3, rotateVector, 'rotate'),
        fn([rotation, vec4], vec4, turn4),
        fn([vec3, rotation], vec3, (vector, quat) => rotateVector(invertQuat(quat), vector)),
        fn([vec4, rotation], vec4, (vector, quat) => turn4(invertQuat(quat), vector)),
      ],
    });
  if (setup.initialises) Q.defaultsTo(NO_ROTATION, 'declared').constructors(fn([], Q, () => NO_ROTATION));
  mat3.constructors(fn([rotation], mat3, rotationMatrix)).castsFrom(Q, rotationMatrix);
  mat4.constructors(fn([rotation], mat4, rotationMatrix4)).castsFrom(Q, rotationMatrix4);
  glm.types({ [Q.label]: Q, [real.type.format === 'f32' ? 'fquat|f32quat' : 'f64quat']: Q }).add({
    [`identity<glm.${Q.label}>|identity<${Q.label}>`]: fn([], Q, () => NO_ROTATION),
    rotate: [fn([rotation, vec3], vec3, rotateVector, 'rotate'), fn([rotation, vec4], vec4, turn4)],
  });
  if (real.type.format !== 'f32') return;
  glm.add({
    make_quat: fromArray(Q, 4, ([a, b, c, d]): Quat => (setup.storesScalarFirst ? [b, c, d, a] : [a, b, c, d])),
  });
}

export function bindQuaternionFunctions(
  glm: Namespace,
  { real, vec3, mat3, mat4, quat: Q }: Precision,
  setup: Setup,
): void {
  const [angle, rotation] = [radians(real), unitQuat(Q)];
  const lookAt = (ahead: number) =>
    fn(
      [unitAxis(vec3), vec3, theCall],
      Q,
      (direction, up, call) => {
        checkLook(call, direction, up, 1);
        const z = scale(direction, ahead);
        const side = cross(up, z);
        // GLM clamps the length from below, so where NaN is due it gives a finite quaternion that is no rotation.
        const x = scale(side, 1 / Math.sqrt(Math.max(1e-5, lengthSquared(side))));
        return fromMatrix(transpose([x, cross(z, x), z]));
      },
      { names: 'direction up' },
    );
  const part = (axis: number) => fn([rotation, theCall], measured(real), (quat, call) => eulerAngles(quat, call)[axis]);
  glm.add({
    angleAxis: fn([angle, unitAxis(vec3)], Q, (by, axis) => fromAxisAngle(axis, by), {
      meaning: 'axisAngle',
      names: 'angle axis',
    }),
    rotate: fn([Q, angle, vec3], Q, (quat, by, axis) =>
      multiplyQuats(quat, fromAxisAngle(Math.abs(length(axis) - 1) > 0.001 ? normalize(axis) : axis, by)),
    ),
    rotation: fn([unitAxis(vec3), unitAxis(vec3)], Q, rotationBetween, { names: 'from to' }),
    quatLookAt: lookAt(aheadSign(setup.handedness)),
    quatLookAtRH: lookAt(-1),
    quatLookAtLH: lookAt(1),
    'mat3_cast|toMat3': fn([rotation], mat3, rotationMatrix),
    'mat4_cast|toMat4': fn([rotation], mat4, rotationMatrix4),
    'quat_cast|toQuat': [mat3, mat4].map((M) => fn([M], Q, fromMatrix)),
    eulerAngles: fn([rotation, theCall], measured(vec3), eulerAngles),
    pitch: part(0),
    yaw: part(1),
    roll: part(2),
    angle: fn([Q], measured(real), angleOf),
    axis: fn([Q], vec3, ([x, y, z, w]) => (w * w >= 1 ? UNIT_Z : scale<Vec3>([x, y, z], 1 / Math.sqrt(1 - w * w)))),
    conjugate: fn([Q], Q, conjugate),
    inverse: fn([Q], Q, invertQuat, { whyNotFinite: 'The quaternion is zero.' }),
    normalize: fn([Q], Q, normalizeOrIdentity),
    length: fn([Q], real, length),
    length2: fn([Q], real, lengthSquared),
    dot: fn([Q, Q], real, dot),
    cross: fn([Q, Q], Q, multiplyQuats),
    exp: fn([Q], Q, (quat) => quatExp([...notReal(quat), 0])),
    log: fn([Q], Q, (quat) => quatLog([...notReal(quat), quat[3]])),
    pow: fn([Q, real], Q, (quat, exponent) =>
      quat[3] < 0 ? unspecified('Versions of GLM differ where w is negative.') : quatPower(quat, exponent),
    ),
    shortMix: fn([Q, Q, real], Q, (a, b, t) => (t >= 1 ? b : slerpBySines(a, alignQuat(b, a), Math.max(t, 0), SAME))),
    slerp: fn([rotation, rotation, real], Q, (a, b, t) => slerpBySines(a, alignQuat(b, a), t, SAME), 'slerp'),
    mix: fn(
      [rotation, rotation, real, theCall],
      Q,
      (a, b, t, call) => {
        checkShortWay(call, a, b, 'glm::slerp');
        return slerpBySines(a, b, t, SAME);
      },
      { meaning: 'slerp', whyNotFinite: 'The quaternions are opposite.' },
    ),
    lerp: fn(
      [Q, Q, real, theCall],
      Q,
      (a, b, t, call) => {
        checkShortWay(call, a, b, 'glm::slerp');
        return t >= 0 && t <= 1
          ? lerpVectors(a, b, t)
          : engineError('GLM asserts that the fraction lies from 0 to 1.', 2);
      },
      'lerp',
    ),
    fastMix: fn([Q, Q, real, theCall], Q, (a, b, t, call) => {
      checkShortWay(call, a, b, 'glm::slerp');
      return normalize(lerpVectors(a, b, t));
    }),
  });
}

/** Rounds after every step, as GLM does, since the last digits decide what `eulerAngles` gives at the pole. */
function quatOfEuler(angles: Vec3, format: NumberFormat): Quat {
  const [[sx, sy, sz], [cx, cy, cz]] = [Math.sin, Math.cos].map((wave) =>
    angles.map((angle) => hold(wave(angle / 2), format)),
  );
  const product = (a: number, b: number, c: number) => hold(hold(a * b, format) * c, format);
  return [
    product(sx, cy, cz) - product(cx, sy, sz),
    product(cx, sy, cz) + product(sx, cy, sz),
    product(cx, cy, sz) - product(sx, sy, cz),
    product(cx, cy, cz) + product(sx, sy, sz),
  ];
}

/** The largest component comes out positive; on a tie w, then x, then y. */
function fromMatrix(matrix: Matrix): Quat {
  const squareOf = (pivot: number) => Math.fround(scaledQuatOfMatrix(matrix, pivot)[pivot]);
  const pivot = [3, 0, 1, 2].reduce((best, next) => (squareOf(next) > squareOf(best) ? next : best));
  return quatByPivot(matrix, pivot);
}

function eulerAngles([x, y, z, w]: Quat, call: Call): Vec3 {
  const pitch = [2 * (y * z + w * x), w * w - x * x - y * y + z * z];
  const yaw = safeAsin(2 * (w * y - x * z));
  if (length(pitch) > 1e-3) {
    return [Math.atan2(pitch[0], pitch[1]), yaw, Math.atan2(2 * (x * y + w * z), w * w + x * x - y * y - z * z)];
  }
  noteGimbalLock(call);
  return (
    anglesAtPole([x, y, z, w]) ??
    unspecified('Gimbal lock: this near a yaw of ±90°, GLM’s pitch and roll hang on rounding noise.')
  );
}

/** Where the terms of pitch and roll cancel exactly in float32, the roll is 0 and the pitch takes the rest. */
function anglesAtPole([x, y, z, w]: Quat): Vec3 | undefined {
  const { fround } = Math;
  const side = Math.sign(w * y - x * z);
  const rollCosine = [x * x, -y * y, -z * z].reduce((sum, term) => fround(sum + fround(term)), fround(w * w));
  // Before 1.0, a cosine that rounding leaves below 0 gives a roll of π.
  if (w !== side * y || x !== -side * z || rollCosine < 0 || fround(w) !== w) return undefined;
  return [2 * Math.atan2(x, w), safeAsin(2 * fround(fround(w * y) - fround(x * z))), 0];
}

function angleOf(quat: Quat): number {
  const threshold = Math.cos(0.5);
  if (quat[3] < -threshold) return unspecified('Versions of GLM differ for a rotation of nearly a full turn.');
  return 2 * (quat[3] > threshold ? Math.asin(length(toVec3(quat))) : Math.acos(quat[3]));
}

function notReal(quat: Quat): Vec3 {
  return length(toVec3(quat)) > 1e-6
    ? toVec3(quat)
    : unspecified('Versions of GLM differ for a quaternion without an axis.');
}

function shortestArc(from: Vec3, to: Vec3): Quat {
  const [x, y, z] = from;
  const halfTurnAxis = normalize<Vec3>(Math.abs(x) > Math.abs(z) ? [-y, x, 0] : [0, -z, y]);
  return fromTo(from, to, halfTurnAxis) ?? NO_ROTATION;
}

function rotationBetween(from: Vec3, to: Vec3): Quat {
  const cosine = dot(from, to);
  if (cosine >= SAME) return NO_ROTATION;
  if (cosine < -SAME)
    return fromAxisAngle(tryNormalize(cross(UNIT_Z, from)) ?? normalize(cross(UNIT_X, from)), Math.PI);
  const size = Math.sqrt(2 * (1 + cosine));
  return [...scale(cross(from, to), 1 / size), size / 2];
}
