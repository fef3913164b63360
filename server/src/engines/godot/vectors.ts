import { optional, type Parameter } from '../../language/signature';
import { normalizeOrZero, outerProduct } from '../../math/affine';
import { clampLowFirst, greater, lesser } from '../../math/comparisons';
import { distanceSquared, filled } from '../../math/components';
import { clampLength, moveVectorTowards, project, reflect, rotate2, slerpVectors } from '../../math/direction';
import { snapToStep } from '../../math/engine-forms';
import { floorMod, lerp } from '../../math/scalar';
import { rotateAbout } from '../../math/unchecked-rotation';
import {
  addScaled,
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
  subtract,
  type Vec2,
  type Vec3,
  type Vector,
} from '../../math/vector';
import {
  anySize,
  bindArithmetic,
  bindIndexing,
  bool,
  constants,
  eachComponent,
  engineError,
  float,
  fn,
  formulas,
  fromComponents,
  isInteger,
  long,
  measured,
  onComponents,
  radians,
  sizeOf,
  unitAxis,
  type Binding,
} from '../toolkit';
import {
  bezierDerivative,
  bezierInterpolate,
  cubicInterpolate,
  EPSILON,
  isNormalized,
  isZeroApprox,
  unit,
} from './scalars';
import { bindFields, bindVariant, real, type Types } from './types';

const DIRECTIONS_2D = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] } as const;
const DIRECTIONS_3D = {
  UP: [0, 1, 0],
  DOWN: [0, -1, 0],
  LEFT: [-1, 0, 0],
  RIGHT: [1, 0, 0],
  FORWARD: [0, 0, -1],
  BACK: [0, 0, 1],
} as const;
const MODEL_DIRECTIONS = {
  MODEL_TOP: [0, 1, 0],
  MODEL_BOTTOM: [0, -1, 0],
  MODEL_LEFT: [1, 0, 0],
  MODEL_RIGHT: [-1, 0, 0],
  MODEL_FRONT: [0, 0, 1],
  MODEL_REAR: [0, 0, -1],
} as const;

export const headingOf = ([x, y]: Vector): number => Math.atan2(y, x);

export function bindVectors({ Vector2, Vector3, Vector4, Vector2i, Vector3i, Vector4i, Basis }: Types): void {
  bindPair(Vector2, Vector2i, 'x y');
  bindPair(Vector3, Vector3i, 'x y z');
  bindPair(Vector4, Vector4i, 'x y z w');
  bindDirections(Vector2);
  bindDirections(Vector3);
  for (const V of [Vector2, Vector2i]) {
    V.methods({ aspect: fn([V], real, ([x, y]) => x / y) }).statics.add(constants(V, DIRECTIONS_2D));
  }
  for (const V of [Vector3, Vector3i]) V.statics.add(constants(V, DIRECTIONS_3D));
  for (const V of [anySize(Vector3), anySize(Vector4)]) V.methods({ inverse: eachComponent(V, 'v', (x) => 1 / x) });
  bindPlanar(Vector2);
  bindSpatial(Vector3);
  Vector3.methods({ outer: fn([Vector3, Vector3], Basis, outerProduct) });
}

function bindAnyVector<V extends Vector>(V: Binding<V>, names: string): void {
  const size = sizeOf(V);
  const [suffix, scalar] = isInteger(V.type.format) ? ['i', long] : ['f', real];
  const withScalars = (name: string, compute: (...numbers: number[]) => number) => ({
    [name]: eachComponent(V, 'v'.repeat(compute.length), compute),
    [name + suffix]: eachComponent(V, 'v'.padEnd(compute.length, 's'), compute),
  });
  bindVariant(V, filled<V>(size, 0), (vector) => vector);
  bindFields(V, names);
  bindIndexing(V);
  bindArithmetic(V, 'v+v v-v v*v v/v v*s s*v v/s -v +v');
  const order = (holds: (difference: number) => boolean) =>
    fn([V, V], bool, (a, b) => holds(subtract(a, b).find((difference) => difference !== 0) ?? 0));
  V.constructors(fromComponents(V, names))
    .operators({
      '<': order((d) => d < 0),
      '<=': order((d) => d <= 0),
      '>': order((d) => d > 0),
      '>=': order((d) => d >= 0),
    })
    .methods({ ...withScalars('min', lesser), ...withScalars('max', greater) })
    .methods({ ...withScalars('clamp', clampLowFirst), ...withScalars('snapped', snapToStep) })
    .methods(formulas('abs sign', onComponents(V)))
    .methods({
      length: fn([V], real, length),
      length_squared: fn([V], scalar, lengthSquared),
      distance_to: fn([V, V], real, distance),
      distance_squared_to: fn([V, V], scalar, distanceSquared),
      min_axis_index: fn([V], long, (vector) => vector.lastIndexOf(Math.min(...vector))),
      max_axis_index: fn([V], long, (vector) => vector.indexOf(Math.max(...vector))),
    });
  V.statics
    .add(constants(V, { ZERO: filled<V>(size, 0), ONE: filled<V>(size, 1) }))
    .add(constants(long, Object.fromEntries(names.split(' ').map((name, at) => [`AXIS_${name.toUpperCase()}`, at]))));
}

/** A number that turns an integer vector into a float one. A math comment's whole numbers do not. */
const fractional: Parameter<number> = {
  label: 'float',
  read: (value) =>
    value.kind === 'number' && (value.format ? !isInteger(value.format) : !Number.isInteger(value.value))
      ? value.value
      : undefined,
};

function bindPair<V extends Vector>(V: Binding<V>, Whole: Binding<V>, names: string): void {
  const truncated = (vector: V) => mapComponents(vector, Math.trunc);
  bindAnyVector(V, names);
  bindAnyVector(Whole, names);
  bindArithmetic(Whole, 'v%v v%s');
  Whole.convertsFrom(V, truncated).operators({
    '*': [fn([Whole, fractional], V, scale), fn([fractional, Whole], V, (factor, vector) => scale(vector, factor))],
    '/': fn([Whole, fractional], V, (vector, divisor) =>
      divisor === 0
        ? engineError('This divides a vector of integers by zero.')
        : mapComponents(vector, (x) => x / divisor),
    ),
  });
  V.convertsFrom(Whole, (vector) => vector)
    .methods(formulas('floor ceil round:roundaway posmodv:floormod', onComponents(V)))
    .methods({
      normalized: fn([V], V, normalizeOrZero, 'normalize'),
      is_normalized: fn([V], bool, isNormalized),
      is_zero_approx: fn([V], bool, (vector) => vector.every(isZeroApprox)),
      dot: fn([V, V], real, dot, 'dot'),
      direction_to: fn([V, V], V, (from, to) => normalizeOrZero(subtract(to, from))),
      lerp: fn([V, V, float], V, lerpVectors, 'lerp'),
      posmod: eachComponent(V, 'vs', floorMod),
      cubic_interpolate: eachComponent(V, 'vvvvs', cubicInterpolate),
    });
  V.statics.add({ INF: V.of(filled<V>(sizeOf(V), Infinity)) });
}

/** What Vector2 and Vector3 have, and Vector4 lacks. */
function bindDirections<V extends Vector>(V: Binding<V>): void {
  const normal = unitAxis(V);
  V.methods({
    project: fn([V, V], V, project, { meaning: 'project', whyNotFinite: 'It projects onto a zero vector.' }),
    bounce: fn([V, normal], V, (vector, n) => reflect(vector, unit(n)), 'reflect'),
    reflect: fn([V, normal], V, (vector, n) => subtract(scale(unit(n), 2 * dot(vector, n)), vector)),
    slide: fn([V, normal], V, (vector, n) => addScaled(vector, unit(n), -dot(vector, n))),
    limit_length: fn([V, optional(float)], V, (vector, most = 1) => clampLength(vector, 0, most)),
    move_toward: fn([V, V, float], V, (from, to, step) =>
      distance(from, to) < EPSILON ? to : moveVectorTowards(from, to, step),
    ),
    bezier_interpolate: eachComponent(V, 'vvvvs', bezierInterpolate),
    bezier_derivative: eachComponent(V, 'vvvvs', bezierDerivative),
  });
}

function bindPlanar(V: Binding<Vec2>): void {
  const angleTo = (from: Vec2, to: Vec2) => Math.atan2(cross2(from, to), dot(from, to));
  const slerp = (from: Vec2, to: Vec2, weight: number) =>
    length(from) * length(to) === 0
      ? lerpVectors(from, to, weight)
      : scale(rotate2(normalize(from), angleTo(from, to) * weight), lerp(length(from), length(to), weight));
  V.methods({
    cross: fn([V, V], real, cross2),
    angle: fn([V], measured(real), headingOf),
    angle_to: fn([V, V], measured(real), angleTo, 'angle'),
    angle_to_point: fn([V, V], measured(real), (from, to) => headingOf(subtract(to, from))),
    rotated: fn([V, radians(float)], V, rotate2, 'rotate'),
    orthogonal: fn([V], V, ([x, y]) => [y, -x]),
    slerp: fn([V, V, float], V, slerp, 'slerp'),
  }).statics.add({ from_angle: fn([radians(float)], V, (angle) => rotate2([1, 0], angle)) });
}

function bindSpatial(V: Binding<Vec3>): void {
  const angleTo = (from: Vec3, to: Vec3) => Math.atan2(length(cross(from, to)), dot(from, to));
  const signedAngleTo = (from: Vec3, to: Vec3, axis: Vec3) =>
    (dot(cross(from, to), axis) < 0 ? -1 : 1) * angleTo(from, to);
  const slerp = (from: Vec3, to: Vec3, weight: number) =>
    (length(cross(from, to)) === 0 ? lerpVectors : slerpVectors)(from, to, weight);
  V.methods({
    cross: fn([V, V], V, cross, 'cross'),
    angle_to: fn([V, V], measured(real), angleTo, 'angle'),
    signed_angle_to: fn([V, V, V], measured(real), signedAngleTo, 'angle'),
    rotated: fn(
      [V, unitAxis(V), radians(float)],
      V,
      (vector, axis, angle) => rotateAbout(vector, unit(axis), angle),
      'rotate',
    ),
    slerp: fn([V, V, float], V, slerp, 'slerp'),
  }).statics.add(constants(V, MODEL_DIRECTIONS));
}
