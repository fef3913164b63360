import type { Call } from '../../language/call';
import { optional, theCall, type Overload } from '../../language/signature';
import { NOTHING } from '../../language/value';
import { affine, gramSchmidt, invertAffine, linearPart, normalizeOrZero } from '../../math/affine';
import { multiplyComponents } from '../../math/components';
import { decompose } from '../../math/decompose';
import { fromEuler } from '../../math/euler';
import { columnOf, identity, multiplyMatrices, resizeMatrix, type Matrix } from '../../math/matrix';
import { NO_ROTATION, rotateVector, type Quat } from '../../math/quaternion';
import { toDegrees, toRadians } from '../../math/scalar';
import {
  compose,
  rotationMatrix,
  scalingMatrix,
  transformAffine,
  transformDirection,
  type Transform,
} from '../../math/transform';
import {
  add,
  distance,
  mapComponents,
  normalize,
  scale,
  subtract,
  toVec3,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec3,
  type Vector,
} from '../../math/vector';
import {
  accessor,
  anySize,
  bindType,
  bool,
  degrees,
  entriesOf,
  exampleFraction,
  exampleTransform,
  exampleVector,
  field,
  float,
  fn,
  measured,
  mutator,
  nothing,
  point,
  radians,
  transformType,
  unitAxis,
  unitQuat,
  unspecified,
  type Accessor,
  type Binding,
  type EngineOverload,
  type Names,
  type Table,
} from '../toolkit';
import { eulerOf, inverseOf, lookingAt, quatOf, rotationOf, turnAbout } from './rotations';
import { isZeroApprox } from './scalars';
import { angleTowards, planarParts, planarTransform, spatialParts } from './transforms';
import { GODOT, real, type Types } from './types';
import { headingOf } from './vectors';

const NODES_3D = `Node3D CharacterBody3D RigidBody3D StaticBody3D AnimatableBody3D VehicleBody3D PhysicsBody3D Area3D Camera3D
  MeshInstance3D Marker3D SpringArm3D RayCast3D CollisionShape3D Sprite3D Label3D DirectionalLight3D OmniLight3D SpotLight3D
  PathFollow3D Skeleton3D`;
const NODES_2D = `Node2D CharacterBody2D RigidBody2D StaticBody2D AnimatableBody2D PhysicsBody2D Area2D Camera2D Sprite2D
  AnimatedSprite2D Marker2D RayCast2D CollisionShape2D Line2D Polygon2D PathFollow2D`;

/** A node keeps the angles that it was given, so that they read back unwrapped. */
interface Pose extends Transform {
  readonly angles?: Vec3;
}

/** The poses of nodes. A node is taken to have no parent, so its global members are its local ones. */
export function bindNodes(names: Names, types: Types): void {
  const [Node2D, Node3D] = [poseType('Node2D'), poseType('Node3D')];
  bindNode2D(Node2D, types);
  bindNode3D(Node3D, types);
  names.types({ [NODES_2D.replace(/\s+/g, '|')]: Node2D, [NODES_3D.replace(/\s+/g, '|')]: Node3D });
  names.addDistinctive(Node3D, 'rotate_x rotate_y rotate_z rotate_object_local global_rotate look_at_from_position');
  for (const V of [types.Vector3, types.Vector2]) names.addDistinctive(V, 'rotated');
  names.angleMembers = {
    radians: /\b(?:global_)?rotation(?:\.[xyz])?$/,
    degrees: /\b(?:global_)?rotation_degrees(?:\.[xyz])?$/,
  };
}

function poseType(name: string): Binding<Pose> {
  const plain = transformType({ ...GODOT, isReference: true, isPose: true }, name);
  return bindType<Pose>({
    ...{ ...GODOT, name, kind: 'transform', isReference: true, isPose: true },
    unwrap: plain.unwrap,
    wrap(pose) {
      const value = plain.of(pose);
      return value.kind === 'transform' ? { ...value, value: { ...pose, ...value.value } } : value;
    },
    example: (variant) =>
      name === 'Node3D'
        ? exampleTransform(variant)
        : planarPose(exampleVector(2, variant), exampleFraction(variant), [1, 1]),
  }).convertsFrom({ ...plain, read: (value, call) => plain.coerce?.(value, call) }, (pose) => pose);
}

const withAngles = (pose: Pose, angles: Vec3): Pose => ({ ...pose, angles, rotation: fromEuler(angles, 'YXZ') });
const turned = (pose: Pose, rotation: Quat): Pose => ({ ...pose, angles: undefined, rotation: normalize(rotation) });
const moved = (pose: Pose, by: Vector): Pose => ({ ...pose, translation: add(pose.translation, toVec3(by)) });

/** The engine reads it from the basis, in which a mirror has become a half turn. */
const quaternionOf = (pose: Pose) => rotationOf(linearPart(compose(pose)));

/** The angles that were set, unless something else has turned the node since. */
function keptAngles({ angles, rotation }: Pose): Vec3 | undefined {
  return angles && distance(fromEuler(angles, 'YXZ'), rotation) < 1e-6 ? angles : undefined;
}

const SHEARED = 'A sheared transform has no position, rotation and scale to follow.';

/** Binds properties together with their `get_…` and `set_…` methods. */
function bindProperties(N: Binding<Pose>, table: Table<Accessor<Pose>>): void {
  N.properties(table);
  for (const [name, bind] of entriesOf(table)) {
    const { get, set } = bind(N, name);
    const assigning = (overload: Overload): EngineOverload => ({
      ...overload,
      parameters: overload.parameters.with(0, { ...N, access: 'inout' }),
      result: nothing,
      run(data, call) {
        call.write(0, overload.run(data, call));
        return NOTHING;
      },
    });
    N.methods({ [`get_${name}`]: get.overloads, [`set_${name}`]: set?.overloads.map(assigning) ?? [] });
  }
}

function bindNode3D(N: Binding<Pose>, { Vector3: V, Quaternion, Basis, Transform3D }: Types): void {
  const [axis, angle, aim] = [unitAxis(V), radians(float), [optional(V), optional(bool), theCall] as const];
  const derived = (pose: Pose, call: Call) => eulerOf(rotationMatrix(quaternionOf(pose)), 'YXZ', call);
  const kept = (pose: Pose, call: Call) => keptAngles(pose) ?? derived(pose, call);
  const inDegrees = (get: typeof kept) =>
    accessor<Pose, Vec3>(
      degrees(V),
      (pose, call) => mapComponents(get(pose, call), toDegrees),
      (pose, angles) => withAngles(pose, mapComponents(angles, toRadians)),
    );
  const fromMatrix = (matrix: Matrix): Pose =>
    decompose(matrix)?.sheared ? unspecified(SHEARED) : spatialParts(matrix);
  // Setting the whole transform makes the node work out its angles and scale again.
  const placed = (pose: Pose, translation: Vec3) => spatialParts(compose({ ...pose, translation }));
  const shifted = (pose: Pose, by: Vector) => placed(pose, moved(pose, by).translation);
  const rotate = (pose: Pose, about: Vec3, by: number) =>
    spatialParts(affine(multiplyMatrices(turnAbout(about, by), linearPart(compose(pose))), pose.translation));
  const lookAt = (pose: Pose, target: Vec3, up: Vec3 | undefined, modelFront: boolean | undefined, call: Call) =>
    turned(pose, quatOf(lookingAt(subtract(target, pose.translation), up, modelFront, call)));
  bindProperties(N, {
    position: field({ ...V, ...point(V) }, 'translation'),
    global_position: accessor({ ...V, ...point(V) }, (pose) => pose.translation, placed),
    rotation: accessor(radians(V), kept, withAngles),
    rotation_degrees: inDegrees(kept),
    global_rotation: accessor(radians(V), derived, (pose, angles) => turned(pose, fromEuler(angles, 'YXZ'))),
    global_rotation_degrees: inDegrees(derived),
    quaternion: accessor(unitQuat(Quaternion), quaternionOf, turned),
    scale: field(V, 'scale'),
    'basis|global_basis': accessor(
      Basis,
      (pose) => linearPart(compose(pose)),
      (pose, basis) => fromMatrix(affine(basis, pose.translation)),
    ),
    'transform|global_transform': accessor<Pose, Matrix>(Transform3D, compose, (_, matrix) => fromMatrix(matrix)),
  });
  N.convertsFrom(Transform3D, fromMatrix).methods({
    to_global: fn([N, V], point(V), (pose, at) => transformAffine(compose(pose), at), 'transform'),
    to_local: fn([N, V], point(V), (pose, at) => transformAffine(invertAffine(compose(pose), inverseOf), at)),
    'translate|translate_object_local': mutator([N, V], (pose, by) =>
      shifted(pose, transformDirection(compose(pose), by)),
    ),
    global_translate: mutator([N, V], shifted),
    'rotate|global_rotate': mutator([N, axis, angle], rotate),
    rotate_x: mutator([N, angle], (pose, by) => rotate(pose, UNIT_X, by)),
    rotate_y: mutator([N, angle], (pose, by) => rotate(pose, UNIT_Y, by)),
    rotate_z: mutator([N, angle], (pose, by) => rotate(pose, UNIT_Z, by)),
    rotate_object_local: mutator([N, axis, angle], (pose, about, by) =>
      fromMatrix(multiplyMatrices(compose(pose), resizeMatrix(turnAbout(about, by), 4))),
    ),
    scale_object_local: mutator([N, V], (pose, factors) =>
      spatialParts(multiplyMatrices(compose(pose), scalingMatrix(factors))),
    ),
    look_at: mutator([N, V, ...aim], lookAt),
    look_at_from_position: mutator([N, V, V, ...aim], (pose, translation, ...rest) =>
      lookAt({ ...pose, translation }, ...rest),
    ),
    orthonormalize: mutator([N], (pose) =>
      spatialParts(affine(gramSchmidt(linearPart(compose(pose))), pose.translation)),
    ),
    set_identity: mutator([N], () => spatialParts(identity(4))),
  });
}

/** A node of the plane lies at z = 0 and turns about Z. */
function planarPose(position: Vector, angle: number, [width, height]: Vector): Pose {
  return withAngles({ translation: toVec3(position), rotation: NO_ROTATION, scale: [width, height, 1] }, [0, 0, angle]);
}

function bindNode2D(N: Binding<Pose>, { Vector2, Transform2D }: Types): void {
  const [V, angle] = [anySize(Vector2), radians(real)];
  const derived = (pose: Pose) => headingOf(rotateVector(pose.rotation, UNIT_X));
  const angleOf = (pose: Pose) => keptAngles(pose)?.[2] ?? derived(pose);
  const withAngle = (pose: Pose, value: number) => withAngles(pose, [0, 0, Math.fround(value)]);
  const matrixOf = (pose: Pose) => planarTransform(angleOf(pose), pose.scale, 0, pose.translation.slice(0, 2));
  const rescaled = (pose: Pose, [width, height]: Vector): Pose => ({ ...pose, scale: [width, height, 1] });
  const angleTo = (pose: Pose, target: Vector) => angleTowards(matrixOf(pose), target, pose.scale);
  const moveAlong = (axis: number) =>
    mutator([N, float, optional(bool)], (pose, by, isScaled) => {
      const direction = columnOf(matrixOf(pose), axis);
      return moved(pose, scale(isScaled ? direction : normalizeOrZero(direction), by));
    });
  const fromMatrix = (matrix: Matrix) => {
    const { origin, rotation, factors, skew } = planarParts(matrix);
    return isZeroApprox(skew) ? planarPose(origin, rotation, factors) : unspecified(SHEARED);
  };
  const globalAngle = (pose: Pose) => planarParts(matrixOf(pose)).rotation;
  bindProperties(N, {
    'position|global_position': accessor(
      { ...V, ...point(V) },
      (pose) => pose.translation.slice(0, 2),
      (pose, at) => ({ ...pose, translation: toVec3(at) }),
    ),
    rotation: accessor(angle, angleOf, withAngle),
    rotation_degrees: accessor(
      degrees(real),
      (pose) => toDegrees(angleOf(pose)),
      (pose, value) => withAngle(pose, toRadians(value)),
    ),
    global_rotation: accessor(angle, globalAngle, withAngle),
    global_rotation_degrees: accessor(
      degrees(real),
      (pose) => toDegrees(globalAngle(pose)),
      (pose, value) => withAngle(pose, toRadians(value)),
    ),
    scale: accessor(V, (pose) => pose.scale.slice(0, 2), rescaled),
    'transform|global_transform': accessor(Transform2D, matrixOf, (_, matrix) => fromMatrix(matrix)),
  });
  N.convertsFrom(Transform2D, fromMatrix).methods({
    to_global: fn([N, V], point(V), (pose, at) => transformAffine(matrixOf(pose), at), 'transform'),
    to_local: fn([N, V], point(V), (pose, at) => transformAffine(invertAffine(matrixOf(pose), inverseOf), at)),
    'translate|global_translate': mutator([N, V], moved),
    rotate: mutator([N, angle], (pose, by) => withAngle(pose, angleOf(pose) + by)),
    apply_scale: mutator([N, V], (pose, ratio) => rescaled(pose, multiplyComponents(ratio, pose.scale))),
    get_angle_to: fn([N, V], measured(real), angleTo),
    look_at: mutator([N, V], (pose, target) => withAngle(pose, angleOf(pose) + angleTo(pose, target))),
    move_local_x: moveAlong(0),
    move_local_y: moveAlong(1),
  });
}
