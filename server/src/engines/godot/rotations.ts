import { xyzForm } from '../../conventions/euler-forms';
import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import type { Call } from '../../language/call';
import { columnLengths, diagonalMatrix, gramSchmidt } from '../../math/affine';
import { withComponent } from '../../math/components';
import { axesOf, toEuler } from '../../math/euler';
import {
  determinant,
  identity,
  invertUnchecked,
  multiplyMatrices,
  trace,
  transpose,
  type Matrix,
} from '../../math/matrix';
import type { Quat } from '../../math/quaternion';
import { alignQuat, quatFromMatrix } from '../../math/rotation';
import { eulerOfEntries } from '../../math/rotation-entries';
import { axisAngleMatrix, scaledQuatOfMatrix, slerpBySines } from '../../math/unchecked-rotation';
import { cross, negate, normalize, scale, toVec3, UNIT_Y, type Vec3, type Vector } from '../../math/vector';
import { checkLook, noteGimbalLock, scaleEntries, unspecified, within, type Order } from '../toolkit';
import { areEqualApprox, EPSILON, failedCheck, isZeroApprox, unit } from './scalars';

export const EULER_FORM = xyzForm('YXZ', 'radians');
/** Radians from the pole within which the engine reports a gimbal lock. */
const POLE = 7e-4;

/** The constants `EULER_ORDER_…` count through the orders alphabetically. */
export const orderOf = (index = INTRINSIC_ORDERS.indexOf('YXZ')) =>
  INTRINSIC_ORDERS[within(index, INTRINSIC_ORDERS.length)];

export const turnAbout = (axis: Vec3, angle: number): Matrix => axisAngleMatrix(unit(axis), angle);
export const scaledLocally = (basis: Matrix, factors: Vector): Matrix =>
  multiplyMatrices(basis, diagonalMatrix(factors));

/** A mirror makes all three factors negative. */
export const scaleOf = (basis: Matrix): Vec3 => toVec3(scale(columnLengths(basis), Math.sign(determinant(basis))));

export function rotationOf(basis: Matrix): Quat {
  const sign = Math.sign(determinant(basis));
  return sign === 0 ? failedCheck('The basis is singular.') : quatOf(scaleEntries(gramSchmidt(basis), sign));
}

export function inverseOf(linear: Matrix): Matrix {
  return determinant(linear) === 0 ? failedCheck('The matrix is singular.') : invertUnchecked(linear);
}

/** Turns −Z to the target, or +Z for a model's front. */
export function lookingAt(target: Vec3, upward: Vec3 | undefined, modelFront: boolean | undefined, call: Call): Matrix {
  const up = upward ?? UNIT_Y;
  if (target.every(isZeroApprox)) return failedCheck('There is no direction to look in.');
  if (!checkLook(call, target, up)) return failedCheck('The up vector is zero or lies along the direction of view.');
  const back = normalize(modelFront ? target : negate(target));
  const right = normalize(cross(up, back));
  return transpose([right, cross(back, right), back]);
}

/** The angles of a rotation without scale. A turn about X alone in YXZ, or about Y alone in XYZ, keeps its whole angle. */
export function eulerOf(basis: Matrix, order: Order, call: Call): Vec3 {
  if (!isRotation(basis) || !areEqualApprox(columnLengths(basis), [1, 1, 1])) {
    return unspecified('Godot documents the angles only for a basis without scale or shear.');
  }
  const { angles, alternative, locked } = toEuler(quatFromMatrix(basis), order, POLE);
  if (locked) {
    noteGimbalLock(call);
    return order.startsWith('ZX') ? unspecified('Godot does not say which angles it gives at the pole.') : angles;
  }
  const axis = axesOf(order)[1];
  const isPure = basis.every((row, at) =>
    [row[axis], basis[axis][at]].every((each) => Math.fround(each) === Number(at === axis)),
  );
  // From the entries, as the engine has it, so that a zero's sign decides between a half turn of π and one of −π.
  if (!isPure || (order !== 'YXZ' && order !== 'XYZ')) return eulerOfEntries(basis, order, 1).angles;
  const isBeyond = basis[(axis + 1) % 3][(axis + 1) % 3] < 0;
  return withComponent<Vec3>([0, 0, 0], axis, (isBeyond ? alternative : angles)[axis]);
}

export function isConformal(linear: Matrix): boolean {
  const products = multiplyMatrices(transpose(linear), linear);
  return areEqualApprox(scaleEntries(identity(linear.length), products[0][0]).flat(), products.flat());
}

const isRotation = (basis: Matrix) => isConformal(basis) && Math.abs(determinant(basis) - 1) < 1e-3;

/** At a tie the earlier axis is the pivot, which decides the sign of a half turn. */
export function quatOf(basis: Matrix): Quat {
  if (!isRotation(basis)) return failedCheck('The basis has scale or shear.');
  const diagonal = basis.map((row, at) => Math.fround(row[at]));
  return normalize(scaledQuatOfMatrix(basis, trace(basis) > 0 ? 3 : diagonal.indexOf(Math.max(...diagonal))));
}

export const slerpQuats = (from: Quat, to: Quat, weight: number): Quat =>
  slerpBySines(unit(from), alignQuat(unit(to), from), weight, 1 - EPSILON);
