import type { Call } from '../../language/call';
import { theCall } from '../../language/signature';
import { columnLengths, originOf } from '../../math/affine';
import { composeUnchecked, inverseOrZero } from '../../math/engine-forms';
import {
  buildMatrix,
  columnOf,
  determinant,
  identity,
  multiplyMatrices,
  resizeMatrix,
  transpose,
  type Matrix,
} from '../../math/matrix';
import { orthographic, perspectiveOffCenter } from '../../math/projection';
import { NO_ROTATION } from '../../math/quaternion';
import { quatFromMatrix } from '../../math/rotation';
import { entriesOfQuat } from '../../math/rotation-entries';
import { scalingMatrix, translationMatrix, type Transform } from '../../math/transform';
import { axisAngleMatrix } from '../../math/unchecked-rotation';
import {
  add,
  cross,
  length,
  mapComponents,
  negate,
  normalize,
  subtract,
  toVec3,
  tryNormalize,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec3,
  type Vector,
} from '../../math/vector';
import {
  accessor,
  byEntries,
  chained,
  checkClipPlanes,
  checkDepthRange,
  double,
  finiteFar,
  fn,
  fromEntries,
  mapEntries,
  OPENGL,
  out,
  part,
  perspectiveFar,
  projection,
  radians,
  scaleEntries,
  several,
  unitAxis,
  unitQuat,
  unspecified,
  withLine,
  type Binding,
} from '../toolkit';
import { assigns, bindArrays, bindBinary, bindCopying, numbers } from './members';
import { quatOfEuler } from './rotations';
import type { Types } from './types';

/** How far `lookAt` nudges a direction of view that lies along the up vector. */
const NUDGE = 1e-4;

export const normalMatrixOf = (matrix: Matrix): Matrix => transpose(inverseOrZero(basisOf(matrix)));
export const axisLengths = (matrix: Matrix): Vec3 => toVec3(columnLengths(basisOf(matrix)));
export const positionOf = (matrix: Matrix): Vec3 => toVec3(originOf(matrix));

const basisOf = (matrix: Matrix) => resizeMatrix(matrix, 3);
const isFlat = (matrix: Matrix) => determinant(basisOf(matrix)) === 0;
const withPosition = (matrix: Matrix, position: Vector) => withLine(matrix, 'columns', 3, position);
const unscaledBasis = (matrix: Matrix, scale: Vec3) => mapEntries(basisOf(matrix), (x, _, axis) => x / scale[axis]);

/** Shear is not removed, and a mirror makes the scale along X negative. */
export function decomposed(matrix: Matrix): Transform {
  const translation = positionOf(matrix);
  if (isFlat(matrix)) return { translation, rotation: NO_ROTATION, scale: [1, 1, 1] };
  const mirror = Math.sign(determinant(basisOf(matrix)));
  const scale = mapComponents(axisLengths(matrix), (size, axis) => (axis === 0 ? mirror * size : size));
  return { translation, rotation: quatFromMatrix(unscaledBasis(matrix, scale)), scale };
}

/** The 3×3 rotation whose +Z points from the target to the eye. */
export function lookBasis(eye: Vec3, target: Vec3, up: Vec3, call: Call): Matrix {
  let back = length(subtract(eye, target)) === 0 ? UNIT_Z : normalize(subtract(eye, target));
  if (length(cross(up, back)) === 0) {
    call.note('The direction of view lies along the up vector, so three.js tilts it by 0.0001 to find a right.');
    back = normalize(add(back, Math.abs(up[2]) === 1 ? [NUDGE, 0, 0] : [0, 0, NUDGE]));
  }
  const right = tryNormalize(cross(up, back)) ?? cross(up, back);
  return transpose([right, cross(back, right), back]);
}

export function bindMatrices(types: Types): void {
  bindSquare(types.Matrix3, 3);
  bindSquare(types.Matrix4, 4);
  bindMatrix3(types);
  bindMatrix4(types);
  bindProjections(types);
}

function bindSquare(M: Binding<Matrix>, size: number): void {
  const stored = (matrix: Matrix) => transpose(matrix).flat();
  const fromStored = (entries: Vector) =>
    entries.length === size * size
      ? fromEntries(entries, size, 'columns')
      : unspecified('The count of elements is wrong.');
  const entries = several(size * size, double);
  bindCopying(M, stored);
  bindArrays(M, size * size, stored, fromStored);
  bindBinary(M, ['multiply', 'multiplyMatrices'], multiplyMatrices, 'multiply');
  M.constructors(
    fn([], M, () => identity(size)),
    byEntries(M, 'rows'),
  )
    .properties({ elements: part(accessor(numbers, stored, (_, elements) => fromStored(elements))) })
    .methods({
      set: assigns([M, ...entries], (...listed) => fromEntries(listed, size, 'rows')),
      identity: assigns([M], () => identity(size)),
      premultiply: chained([M, M], (first, second) => multiplyMatrices(second, first)),
      multiplyScalar: chained([M, double], scaleEntries),
      determinant: fn([M], double, determinant),
      transpose: chained([M], transpose),
      invert: chained([M, theCall], (matrix, call) => {
        if (determinant(matrix) === 0) call.note('The matrix is singular, so three.js gives all zeros.');
        return inverseOrZero(matrix);
      }),
    });
}

function bindMatrix3({ Matrix3: M, Matrix4, Vector2 }: Types): void {
  const [angle, two] = [radians(double), [double, double] as const];
  const turn = (by: number) => axisAngleMatrix(UNIT_Z, by);
  M.methods({
    setFromMatrix4: assigns([M, Matrix4], basisOf),
    getNormalMatrix: assigns([M, Matrix4], normalMatrixOf),
    makeTranslation: [assigns([M, ...two], (...by) => translationMatrix(by)), assigns([M, Vector2], translationMatrix)],
    makeRotation: assigns([M, angle], turn),
    makeScale: assigns([M, ...two], (...factors) => scalingMatrix(factors)),
    translate: chained([M, ...two], (matrix, ...by) => multiplyMatrices(translationMatrix(by), matrix)),
    rotate: chained([M, angle], (matrix, by) => multiplyMatrices(turn(-by), matrix)),
    scale: chained([M, ...two], (matrix, ...factors) => multiplyMatrices(scalingMatrix(factors), matrix)),
    setUvTransform: assigns([M, ...two, ...two, angle, ...two], (x, y, width, height, by, ...center) =>
      [
        translationMatrix(add(center, [x, y])),
        scalingMatrix([width, height]),
        turn(-by),
        translationMatrix(negate(center)),
      ].reduce((second, first) => multiplyMatrices(second, first)),
    ),
  });
}

function bindMatrix4({ Matrix4: M, Matrix3, Vector3: V, Quaternion, Euler }: Types): void {
  const [angle, three] = [radians(double), [double, double, double] as const];
  const widened = (basis: Matrix) => resizeMatrix(basis, 4);
  const about = (axis: Vec3) => assigns([M, angle], (by) => widened(axisAngleMatrix(axis, by)));
  M.methods({
    setFromMatrix3: assigns([M, Matrix3], widened),
    makeBasis: assigns([M, V, V, V], (...axes) => widened(transpose(axes))),
    makeTranslation: [assigns([M, ...three], (...by) => translationMatrix(by)), assigns([M, V], translationMatrix)],
    makeScale: assigns([M, ...three], (...factors) => scalingMatrix(factors)),
    makeShear: assigns([M, ...three, ...three], (xy, xz, yx, yz, zx, zy) =>
      widened(fromEntries([1, xy, xz, yx, 1, yz, zx, zy, 1], 3, 'columns')),
    ),
    makeRotationX: about(UNIT_X),
    makeRotationY: about(UNIT_Y),
    makeRotationZ: about(UNIT_Z),
    makeRotationAxis: assigns([M, unitAxis(V), angle], (axis, by) => widened(axisAngleMatrix(axis, by)), 'axisAngle'),
    makeRotationFromEuler: assigns([M, Euler], (euler) => widened(entriesOfQuat(quatOfEuler(euler)))),
    makeRotationFromQuaternion: assigns([M, unitQuat(Quaternion)], (quat) => widened(entriesOfQuat(quat))),
    extractRotation: assigns([M, M], (from) =>
      isFlat(from) ? identity(4) : widened(unscaledBasis(from, axisLengths(from))),
    ),
    compose: assigns([M, V, unitQuat(Quaternion), V], (translation, rotation, scale) =>
      composeUnchecked({ translation, rotation, scale }),
    ),
    setPosition: [chained([M, V], withPosition), chained([M, ...three], (matrix, ...at) => withPosition(matrix, at))],
    copyPosition: chained([M, M], (matrix, from) => withPosition(matrix, positionOf(from))),
    scale: chained([M, V], (matrix, factors) => mapEntries(matrix, (x, _, axis) => x * (factors.at(axis) ?? 1))),
    lookAt: chained(
      [M, V, V, V, theCall],
      (matrix, eye, target, up, call) => {
        const basis = lookBasis(eye, target, up, call);
        return buildMatrix(4, 4, (row, column) => basis.at(row)?.at(column) ?? matrix[row][column]);
      },
      { names: 'this eye target up' },
    ),
    determinantAffine: fn([M], double, (matrix) => determinant(basisOf(matrix))),
    getMaxScaleOnAxis: fn([M], double, (matrix) => Math.max(...axisLengths(matrix))),
    decompose: fn(
      [M, out(V), out(Quaternion), out(V)],
      M,
      (matrix, setPosition, setRotation, setScale) => {
        const { translation, rotation, scale } = decomposed(matrix);
        setPosition(translation);
        setRotation(rotation);
        setScale(scale);
        return matrix;
      },
      { returns: 0 },
    ),
    extractBasis: fn(
      [M, out(V), out(V), out(V)],
      M,
      (matrix, ...setters) => {
        setters.forEach((set, axis) => set(toVec3(columnOf(isFlat(matrix) ? identity(3) : matrix, axis))));
        return matrix;
      },
      { returns: 0 },
    ),
  });
}

function bindProjections({ Matrix4 }: Types): void {
  const builder = (build: typeof orthographic, check: typeof checkClipPlanes) =>
    assigns(
      [
        { ...Matrix4, ...projection(Matrix4, OPENGL.clipDepth) },
        double,
        double,
        double,
        double,
        double,
        double,
        theCall,
      ],
      (left, right, top, bottom, near, far, call) => {
        check(call, near, far, 5);
        return build(
          { left, right, top, bottom, near, far: build === orthographic ? finiteFar(far) : perspectiveFar(far) },
          OPENGL,
        );
      },
      { names: 'this left right top bottom near far', whyNotFinite: 'Two opposite sides of the volume are the same.' },
    );
  Matrix4.methods({
    makePerspective: builder(perspectiveOffCenter, checkClipPlanes),
    makeOrthographic: builder(orthographic, checkDepthRange),
  });
}
