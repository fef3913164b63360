import { xyzForm } from '../../conventions/euler-forms';
import type { Call } from '../../language/call';
import { optional, theCall } from '../../language/signature';
import { listValue, stringValue } from '../../language/value';
import { areIdentical, withComponent } from '../../math/components';
import { normalizeOrIdentity } from '../../math/engine-forms';
import type { Matrix } from '../../math/matrix';
import { conjugate, fromAxisAngle, multiplyQuats, NO_ROTATION, type Quat } from '../../math/quaternion';
import { alignQuat, nlerp, quatFromMatrix } from '../../math/rotation';
import { entriesOfQuat, eulerOfEntries, quatOfAngles } from '../../math/rotation-entries';
import { slerpBySines } from '../../math/unchecked-rotation';
import { cross, dot, type Vec3 } from '../../math/vector';
import {
  accessor,
  bool,
  chained,
  double,
  field,
  fn,
  measured,
  noteGimbalLock,
  radians,
  unitAxis,
  unitQuat,
  unspecified,
  type Order,
  type Traits,
} from '../toolkit';
import { assigns, bindBinary, bindCopying, numbers } from './members';
import { order, type EulerAngles, type Types } from './types';

/** The sine of the middle angle from which three reports a gimbal lock. */
const LOCK_SINE = 0.9999999;
/** The dot product from which `slerp` blends in a straight line. */
const STRAIGHT_DOT = 0.9995;

export const quatOfEuler = (euler: EulerAngles): Quat => quatOfAngles(euler.angles, euler.order);

export function eulerOfMatrix(matrix: Matrix, wanted: Order, call?: Call): EulerAngles {
  const { angles, locked } = eulerOfEntries(matrix, wanted, LOCK_SINE);
  if (locked && call) noteGimbalLock(call);
  return { angles, order: wanted };
}

export function bindQuaternion({ Quaternion: Q, Vector3: V, Euler, Matrix4 }: Types): void {
  const rotation = unitQuat(Q);
  bindBinary(Q, ['multiply', 'multiplyQuaternions'], multiplyQuats, 'multiply');
  Q.methods({
    identity: assigns([Q], () => NO_ROTATION),
    'invert|conjugate': chained([Q], conjugate),
    normalize: chained([Q], normalizeOrIdentity, 'normalize'),
    premultiply: chained([Q, Q], (first, second) => multiplyQuats(second, first)),
    setFromEuler: assigns([Q, Euler], quatOfEuler),
    setFromAxisAngle: assigns([Q, unitAxis(V), radians(double)], fromAxisAngle, {
      meaning: 'axisAngle',
      names: 'this axis angle',
    }),
    setFromRotationMatrix: assigns([Q, Matrix4], quatFromMatrix),
    setFromUnitVectors: assigns([Q, unitAxis(V), unitAxis(V)], betweenUnits),
    angleTo: fn([Q, Q], measured(double), angleApart, 'angle'),
    slerp: chained([Q, rotation, double], slerp, 'slerp'),
    slerpQuaternions: chained(
      [Q, rotation, rotation, double],
      (receiver, from, to, fraction) =>
        // three.js first copies the start into the receiver, which overwrites the end if that is the receiver itself.
        areIdentical(receiver, to) && !areIdentical(to, NO_ROTATION) && !areIdentical(to, from)
          ? unspecified('If the receiver is also the end of the blend, the result is the start.')
          : slerp(from, to, fraction),
      'slerp',
    ),
    rotateTowards: chained([Q, rotation, radians(double)], (from, to, step) => {
      const angle = angleApart(from, to);
      return angle === 0 ? from : slerp(from, to, Math.min(1, step / angle));
    }),
  });
}

const angleApart = (a: Quat, b: Quat) => 2 * Math.acos(Math.min(1, Math.abs(dot(a, b))));

function slerp(from: Quat, to: Quat, fraction: number): Quat {
  if (Math.abs(dot(from, to)) >= STRAIGHT_DOT) return nlerp(from, to, fraction);
  return slerpBySines(from, alignQuat(to, from), fraction);
}

function betweenUnits(from: Vec3, to: Vec3): Quat {
  const w = dot(from, to) + 1;
  if (!(w < 1e-8)) return normalizeOrIdentity([...cross(from, to), w]);
  const [x, y, z] = from;
  return normalizeOrIdentity(Math.abs(x) > Math.abs(z) ? [-y, x, 0, 0] : [0, -z, y, 0]);
}

export function bindEuler({ Euler: E, Quaternion, Vector3, Matrix4 }: Types): void {
  const [angle, anyOrder] = [radians(double), optional(order)];
  const about = (axis: number) =>
    accessor<EulerAngles, number>(
      { ...angle, ...measured(double) },
      (euler) => euler.angles[axis],
      (euler, value) => ({ ...euler, angles: withComponent(euler.angles, axis, value) }),
    );
  const traits = (names: string): Traits => ({
    names,
    meaning: 'euler',
    eulerForm: ({ value }) => (value.kind === 'euler' ? value.form : xyzForm('XYZ', 'radians')),
  });
  const build = (x = 0, y = 0, z = 0, wanted: Order = 'XYZ'): EulerAngles => ({ angles: [x, y, z], order: wanted });

  bindCopying(E);
  E.statics.add({ DEFAULT_ORDER: stringValue('XYZ') });
  E.fields({ x: about(0), y: about(1), z: about(2), order: field(order, 'order') })
    .constructors(fn([angle, angle, angle, anyOrder], E, build, traits('x y z order')))
    .constructors(fn([optional(angle), optional(angle)], E, build, { names: 'x y' }))
    .methods({
      set: [
        chained([E, angle, angle, angle], (euler, x, y, z) => build(x, y, z, euler.order), traits('this x y z')),
        assigns([E, angle, angle, angle, order], build, traits('this x y z order')),
      ],
      setFromVector3: chained([E, radians(Vector3), anyOrder], (euler, angles, wanted) =>
        build(...angles, wanted ?? euler.order),
      ),
      setFromRotationMatrix: chained([E, Matrix4, anyOrder, theCall], (euler, matrix, wanted, call) =>
        eulerOfMatrix(matrix, wanted ?? euler.order, call),
      ),
      setFromQuaternion: chained([E, unitQuat(Quaternion), anyOrder, theCall], (euler, quat, wanted, call) =>
        eulerOfMatrix(entriesOfQuat(quat), wanted ?? euler.order, call),
      ),
      reorder: chained([E, order, theCall], (euler, wanted, call) =>
        eulerOfMatrix(entriesOfQuat(quatOfEuler(euler)), wanted, call),
      ),
      equals: fn([E, E], bool, (a, b) => a.order === b.order && areIdentical(a.angles, b.angles)),
      fromArray: chained([E, numbers], (euler, array) =>
        array.length === 3 ? build(array[0], array[1], array[2], euler.order) : unspecified('This needs three angles.'),
      ),
      toArray: fn(
        [E],
        {
          label: 'array',
          write: (euler: EulerAngles) => listValue([...euler.angles.map(double.of), stringValue(euler.order)]),
        },
        (euler) => euler,
      ),
    });
}
