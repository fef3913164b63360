import { greater, lesser } from '../../math/comparisons';
import { areIdentical, filled, multiplyComponents, resized } from '../../math/components';
import {
  angleBetween,
  moveVectorTowards,
  perpendicular,
  project,
  reflect,
  reject,
  slerpVectors,
  turnTowards,
} from '../../math/direction';
import { turnWithin } from '../../math/engine-forms';
import { clamp, moveTowards, saturate, toDegrees } from '../../math/scalar';
import {
  cross,
  cross2,
  distance,
  dot,
  length,
  lengthSquared,
  lerpVectors,
  mapComponents,
  normalize,
  scale,
  toVec3,
  type Vec2,
  type Vec3,
  type Vec4,
  type Vector,
} from '../../math/vector';
import {
  areParallel,
  bindArithmetic,
  bindComponents,
  bindEquality,
  bindIndexing,
  bool,
  constants,
  float,
  FLOAT_LIMITS,
  fn,
  FORMULAS,
  fromComponents,
  getter,
  mutator,
  nothing,
  perComponent,
  radians,
  ref,
  scalarOf,
  sizeOf,
  unspecified,
  type Binding,
} from '../toolkit';
import { smoothDamp } from './smooth-damp';
import type { Types } from './types';

/** Vectors this close are equal, and one this short has no direction. */
const EPSILON = 1e-5;
const DIRECTIONS_2D = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] } as const;
const DIRECTIONS_3D = {
  up: [0, 1, 0],
  down: [0, -1, 0],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  forward: [0, 0, 1],
  back: [0, 0, -1],
} as const;

export const normalized = <V extends Vector>(vector: V): V =>
  length(vector) > EPSILON ? normalize(vector) : scale(vector, 0);
export const areClose = (a: Vector, b: Vector): boolean => distance(a, b) < EPSILON;

export function bindVectors({ Vector2, Vector3, Vector4, Vector2Int, Vector3Int }: Types): void {
  bindFloatVector(Vector2, 'x y');
  bindFloatVector(Vector3, 'x y z');
  bindFloatVector(Vector4, 'x y z w');
  bindIntVector(Vector2Int, Vector2, 'x y');
  bindIntVector(Vector3Int, Vector3, 'x y z');
  bindDirections(Vector2);
  bindDirections(Vector3);
  for (const V of [Vector2, Vector2Int]) V.statics.add(constants(V, DIRECTIONS_2D));
  for (const V of [Vector3, Vector3Int]) V.statics.add(constants(V, DIRECTIONS_3D));
  for (const V of [Vector3, Vector3Int]) V.constructors(fromComponents(V, 'x y'));
  Vector4.constructors(fromComponents(Vector4, 'x y z'), fromComponents(Vector4, 'x y'));

  for (const V of [Vector3, Vector4]) Vector2.convertsFrom<Vector>(V, (vector) => resized<Vec2>(vector, 2));
  for (const V of [Vector2, Vector4]) Vector3.convertsFrom<Vector>(V, toVec3);
  for (const V of [Vector2, Vector3]) Vector4.convertsFrom<Vector>(V, (vector) => resized<Vec4>(vector, 4));
  Vector2Int.castsFrom(Vector3Int, ([x, y]) => [x, y]);
  Vector3Int.castsFrom(Vector2Int, toVec3);

  bindArithmetic(Vector2, 'v*v v/v');
  Vector2.methods({ SqrMagnitude: fn([Vector2], float, lengthSquared) }).statics.add({
    Perpendicular: fn([Vector2], Vector2, perpendicular),
    SignedAngle: fn([Vector2, Vector2], float, (a, b) => signed(degreesBetween(a, b), cross2(a, b)), 'angle'),
  });
  Vector4.statics.add({ Project: fn([Vector4, Vector4], Vector4, project, 'project') });
  bindSpatial(Vector3);
}

function bindAnyVector<V extends Vector>(V: Binding<V>, names: string): void {
  const size = sizeOf(V);
  const components = names.split(' ').map(() => scalarOf(V));
  bindComponents(V, names);
  bindIndexing(V);
  bindArithmetic(V, 'v+v v-v -v v*s s*v v/s');
  V.defaultsTo(filled<V>(size, 0))
    .constructors(
      fromComponents(V, names),
      fn([], V, () => filled<V>(size, 0)),
    )
    .properties({ magnitude: getter(float, length), sqrMagnitude: getter(scalarOf(V), lengthSquared) })
    .methods({
      Set: mutator([V, ...components], (_, ...values) => resized<V>(values, size)),
      Scale: mutator([V, V], multiplyComponents),
      Equals: fn([V, V], bool, areIdentical),
    });
  V.statics.add(constants(V, { zero: filled<V>(size, 0), one: filled<V>(size, 1) })).add({
    Distance: fn([V, V], float, distance),
    Scale: fn([V, V], V, multiplyComponents),
    Min: perComponent(V, lesser),
    Max: perComponent(V, greater),
  });
}

function bindFloatVector<V extends Vector>(V: Binding<V>, names: string): void {
  const everywhere = (value: number) => filled<V>(sizeOf(V), value);
  const blend = { meaning: 'lerp', names: 'a b t' } as const;
  bindAnyVector(V, names);
  bindEquality(V, areClose);
  V.properties({ normalized: getter(V, normalized, 'normalize') }).methods({ Normalize: mutator([V], normalized) });
  V.statics.add(constants(V, { positiveInfinity: everywhere(Infinity), negativeInfinity: everywhere(-Infinity) })).add({
    kEpsilon: float.of(EPSILON),
    Dot: fn([V, V], float, dot, 'dot'),
    Magnitude: fn([V], float, length),
    SqrMagnitude: fn([V], float, lengthSquared),
    Normalize: fn([V], V, normalized, 'normalize'),
    Lerp: fn([V, V, float], V, (a, b, t) => lerpVectors(a, b, saturate(t)), blend),
    LerpUnclamped: fn([V, V, float], V, lerpVectors, blend),
    MoveTowards: fn([V, V, float], V, moveVectorTowards, { names: 'current target maxDistanceDelta' }),
  });
}

function bindIntVector<V extends Vector>(V: Binding<V>, Floats: Binding<V>, names: string): void {
  const rounded = (round: (value: number) => number) => fn([Floats], V, (vector) => mapComponents(vector, round));
  bindAnyVector(V, names);
  bindArithmetic(V, 'v*v');
  bindEquality(V, areIdentical);
  Floats.convertsFrom(V, (vector) => vector);
  V.methods({
    Clamp: mutator([V, V, V], (vector, low, high) =>
      mapComponents(vector, (x, at) =>
        low[at] > high[at]
          ? unspecified('Versions of Unity differ where min is above max.')
          : clamp(x, low[at], high[at]),
      ),
    ),
  }).statics.add({
    FloorToInt: rounded(Math.floor),
    CeilToInt: rounded(Math.ceil),
    RoundToInt: rounded(FORMULAS.roundeven.compute),
  });
}

/** What Vector2 and Vector3 have, and Vector4 lacks. */
function bindDirections<V extends Vector>(V: Binding<V>): void {
  V.statics.add({
    Angle: fn([V, V], float, degreesBetween, 'angle'),
    Reflect: fn([V, V], V, reflect, 'reflect'),
    ClampMagnitude: fn([V, float], V, (vector, most) =>
      length(vector) > Math.abs(most) ? scale(normalize(vector), most) : vector,
    ),
    SmoothDamp: smoothDamp(
      V,
      (vector) => vector,
      (vector) => vector as V,
    ),
  });
}

function bindSpatial(V: Binding<Vec3>): void {
  const isZero = (vector: Vec3) => lengthSquared(vector) < FLOAT_LIMITS.f32.least;
  V.statics.add({
    Cross: fn([V, V], V, cross, 'cross'),
    Project: fn([V, V], V, (vector, onto) => (isZero(onto) ? [0, 0, 0] : project(vector, onto)), 'project'),
    ProjectOnPlane: fn([V, V], V, (vector, normal) => (isZero(normal) ? vector : reject(vector, normal))),
    SignedAngle: fn([V, V, V], float, (a, b, axis) => signed(degreesBetween(a, b), dot(axis, cross(a, b))), 'angle'),
    Slerp: fn([V, V, float], V, (a, b, t) => slerpVectors(a, notOpposite(a, b), saturate(t)), 'slerp'),
    SlerpUnclamped: fn([V, V, float], V, (a, b, t) => slerpVectors(a, notOpposite(a, b), t), 'slerp'),
    RotateTowards: fn([V, V, radians(float), float], V, rotateTowards, {
      names: 'current target maxRadiansDelta maxMagnitudeDelta',
    }),
    OrthoNormalize: fn([ref(V), ref(V)], nothing, (normal, tangent) => {
      const [first, second] = [normalize(normal.value), normalize(reject(tangent.value, normal.value))];
      if (!(length(cross(normal.value, tangent.value)) > EPSILON))
        unspecified('Unity picks a tangent of its own here.');
      normal.set(first);
      tangent.set(second);
    }),
  });
}

function degreesBetween(a: Vector, b: Vector): number {
  return length(a) * length(b) < 1e-15 ? 0 : toDegrees(angleBetween(a, b));
}

const signed = (size: number, sign: number) => (sign >= 0 ? size : -size);

export function notOpposite(from: Vec3, to: Vec3): Vec3 {
  const isOpposite = dot(from, to) < 0 && areParallel(from, to);
  return isOpposite ? unspecified('The directions are opposite, and Unity does not say which way it turns.') : to;
}

function rotateTowards(from: Vec3, to: Vec3, maxRadians: number, maxGrowth: number): Vec3 {
  if (length(from) < EPSILON || length(to) < EPSILON)
    return unspecified('Unity documents this only for non-zero vectors.');
  if (maxRadians < 0 && areParallel(from, to))
    return unspecified('Unity does not say which way it turns from the target.');
  const turned = turnTowards(normalize(from), notOpposite(from, to), turnWithin(maxRadians, angleBetween(from, to)));
  return scale(turned, moveTowards(length(from), length(to), maxGrowth));
}
