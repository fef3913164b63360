import type { Call } from '../../language/call';
import { optional, theCall, type Parameter } from '../../language/signature';
import type { TransformValue } from '../../language/value';
import { normalizeOrZero } from '../../math/affine';
import { decompose } from '../../math/decompose';
import { composeUnchecked, inverseOrZero } from '../../math/engine-forms';
import { columnOf, identity, multiplyMatrices, type Matrix } from '../../math/matrix';
import { fromAxisAngle, multiplyQuats, NO_ROTATION, rotateVector, type Quat } from '../../math/quaternion';
import { quatFromMatrix } from '../../math/rotation';
import { entriesOfQuat } from '../../math/rotation-entries';
import { transformPoint, type Transform } from '../../math/transform';
import { addScaled, ORIGIN, scale, toVec3, UNIT_Y, type Vec3 } from '../../math/vector';
import {
  accessor,
  AXES_BY_NAME,
  bindType,
  bool,
  chained,
  double,
  exampleTransform,
  field,
  fn,
  mutator,
  out,
  part,
  point,
  radians,
  ref,
  unitAxis,
  unitQuat,
  untyped,
  type Binding,
  type EngineData,
} from '../toolkit';
import { decomposed, lookBasis, positionOf } from './matrices';
import { eulerOfMatrix, quatOfEuler } from './rotations';
import { THREE, type EulerAngles, type Types } from './types';

/**
 * An Object3D without a parent. Its value is a transform that carries the rest along.
 * The matrices are as the last update left them, and the angles as they were last set or derived.
 */
export interface SceneObject extends Transform {
  readonly euler: EulerAngles;
  readonly up: Vec3;
  readonly matrix: Matrix;
  readonly matrixWorld: Matrix;
}

export const NEW_OBJECT: SceneObject = {
  ...{ translation: ORIGIN, rotation: NO_ROTATION, scale: [1, 1, 1] },
  ...{ euler: { angles: ORIGIN, order: 'XYZ' }, up: UNIT_Y, matrix: identity(4), matrixWorld: identity(4) },
};

export interface ObjectClass<T extends SceneObject> {
  readonly name: string;
  /** What the constructor gives without arguments. */
  readonly fresh: T;
  /** The sign of its own Z along which it faces. */
  readonly facing: 1 | -1;
  /** What `updateMatrixWorld` does. */
  readonly update: (object: T) => T;
  /** Set only for a camera. */
  readonly lensOf?: (object: T) => TransformValue['lens'];
}

export function withMatrices<T extends SceneObject>(object: T): T {
  return { ...object, matrix: composeUnchecked(object), matrixWorld: composeUnchecked(object) };
}

/** Object3D, and the classes that add nothing to its math. Lights are left out, since they start and aim otherwise. */
export function createObjects(types: Types) {
  const Object3D = objectType({ name: 'Object3D', fresh: NEW_OBJECT, facing: 1, update: withMatrices }, types);
  const anything: Parameter = optional({ label: 'any', read: (value) => value });
  Object3D.constructors(fn([anything, anything], Object3D, () => NEW_OBJECT));
  return { 'Object3D|Group|Scene|Bone|Mesh|Points|Line|LineSegments|Sprite': Object3D };
}

export function objectType<T extends SceneObject>(kind: ObjectClass<T>, types: Types): Binding<T> {
  const placed = ({ translation, rotation, scale }: Transform) =>
    kind.update(turned({ ...kind.fresh, translation, scale }, rotation));
  const isWhole = (pose: Transform): pose is T => 'matrixWorld' in pose;
  const binding = bindType<T>({
    ...THREE,
    name: kind.name,
    kind: 'transform',
    isPose: true,
    unwrap: (value) =>
      value.kind !== 'transform' ? undefined : value.type && isWhole(value.value) ? value.value : placed(value.value),
    wrap: (object) => ({ kind: 'transform', value: object, lens: kind.lensOf?.(object) }),
    example: (variant) => placed(exampleTransform(variant)),
  }).convertsFrom(untyped, (value) => {
    const parts = value.kind === 'matrix' && value.value.flat().length === 16 ? decompose(value.value) : undefined;
    return parts && !parts.sheared ? placed(parts) : undefined;
  });
  bindMoves(binding, types);
  bindWorld(binding, kind, types);
  return binding;
}

function turned<T extends SceneObject>(object: T, rotation: Quat): T {
  return { ...object, rotation, euler: eulerOfMatrix(entriesOfQuat(rotation), object.euler.order) };
}

function bindMoves<T extends SceneObject>(O: Binding<T>, { Vector3: V, Quaternion, Euler, Matrix4 }: Types): void {
  const [angle, axis, rotation] = [radians(double), unitAxis(V), unitQuat(Quaternion)];
  const turnLocally = (object: T, about: Vec3, by: number) =>
    turned(object, multiplyQuats(object.rotation, fromAxisAngle(about, by)));
  const turnInWorld = (object: T, quat: Quat) => turned(object, multiplyQuats(quat, object.rotation));
  const move = (object: T, along: Vec3, by: number): T => ({
    ...object,
    translation: addScaled(object.translation, rotateVector(object.rotation, along), by),
  });
  O.properties({
    position: part(field<T, 'translation'>({ ...V, ...point(V) }, 'translation')),
    scale: part(field<T, 'scale'>(V, 'scale')),
    up: part(field<T, 'up'>(V, 'up')),
    matrix: part(field<T, 'matrix'>(Matrix4, 'matrix')),
    matrixWorld: part(field<T, 'matrixWorld'>(Matrix4, 'matrixWorld')),
    quaternion: part(
      accessor<T, Quat>(
        Quaternion,
        (object) => object.rotation,
        (object, quat) => turned(object, quat),
      ),
    ),
    rotation: part(
      accessor<T, EulerAngles>(
        Euler,
        (object) => object.euler,
        (object, euler) => ({ ...object, euler, rotation: quatOfEuler(euler) }),
      ),
    ),
  }).methods({
    rotateOnAxis: chained([O, axis, angle], turnLocally),
    rotateOnWorldAxis: chained([O, axis, angle], (object, about, by) => turnInWorld(object, fromAxisAngle(about, by))),
    applyQuaternion: chained([O, rotation], turnInWorld),
    translateOnAxis: chained([O, V, double], move),
    setRotationFromQuaternion: mutator([O, rotation], (object, quat) => turned(object, quat)),
    setRotationFromEuler: mutator([O, Euler], (object, euler) => turned(object, quatOfEuler(euler))),
    setRotationFromMatrix: mutator([O, Matrix4], (object, matrix) => turned(object, quatFromMatrix(matrix))),
    setRotationFromAxisAngle: mutator([O, axis, angle], (object, about, by) =>
      turned(object, fromAxisAngle(about, by)),
    ),
    updateMatrix: mutator([O], (object) => ({ ...object, matrix: composeUnchecked(object) })),
    applyMatrix4: mutator([O, Matrix4], (object, by) => {
      const matrix = multiplyMatrices(by, composeUnchecked(object));
      const parts = decomposed(matrix);
      return turned({ ...object, ...parts, matrix }, parts.rotation);
    }),
  });
  for (const [letter, unit] of Object.entries(AXES_BY_NAME)) {
    O.methods({
      [`rotate${letter}`]: chained([O, angle], (object, by) => turnLocally(object, unit, by)),
      [`translate${letter}`]: chained([O, double], (object, by) => move(object, unit, by)),
    });
  }
}

/** The members that bring the matrices up to date before they answer. */
function bindWorld<T extends SceneObject>(O: Binding<T>, { update, facing }: ObjectClass<T>, types: Types): void {
  const { Vector3: V, Quaternion } = types;
  const reading = <R>(target: EngineData<R>, read: (matrixWorld: Matrix) => R) =>
    fn(
      [ref(O), out(target)],
      target,
      (object, set) => {
        const answer = read(composeUnchecked(object.value));
        object.set(update(object.value));
        set(answer);
        return answer;
      },
      { returns: 1 },
    );
  const mapping = (matrixFor: (matrixWorld: Matrix) => Matrix) =>
    fn(
      [ref(O), ref(V)],
      V,
      (object, vector) => {
        const answer = transformPoint(matrixFor(composeUnchecked(object.value)), vector.value);
        object.set(update(object.value));
        vector.set(answer);
        return answer;
      },
      { returns: 1, meaning: 'transform' },
    );
  // three.js updates the matrices before it turns the object, so they do not include the turn.
  const lookAt = (object: T, target: Vec3, call: Call) => {
    const [back, front] = facing < 0 ? [object.translation, target] : [target, object.translation];
    return turned(update(object), quatFromMatrix(lookBasis(back, front, object.up, call)));
  };
  O.methods({
    updateMatrixWorld: mutator([O, optional(bool)], (object) => update(object)),
    updateWorldMatrix: fn([ref(O), optional(bool), optional(bool)], bool, (object) => {
      object.set(update(object.value));
      return true;
    }),
    localToWorld: mapping((matrix) => matrix),
    worldToLocal: mapping(inverseOrZero),
    getWorldPosition: reading(V, positionOf),
    getWorldQuaternion: reading(Quaternion, (matrix) => decomposed(matrix).rotation),
    getWorldScale: reading(V, (matrix) => decomposed(matrix).scale),
    getWorldDirection: reading(V, (matrix) => scale(normalizeOrZero(toVec3(columnOf(matrix, 2))), facing)),
    lookAt: [
      mutator([O, V, theCall], lookAt),
      mutator([O, double, double, double, theCall], (object, x, y, z, call) => lookAt(object, [x, y, z], call)),
    ],
    clone: fn([O], O, (object) => turned(object, object.rotation)),
  });
}
