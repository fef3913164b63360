import { optional, type Parameter } from '../../language/signature';
import { normalizeOrZero } from '../../math/affine';
import { filled, multiplyComponents, resized } from '../../math/components';
import { angleBetween, perpendicular, project, reflect } from '../../math/direction';
import { applyMatrix } from '../../math/matrix';
import type { Quat } from '../../math/quaternion';
import { alignQuat, fromTo, lookRotation } from '../../math/rotation';
import { roundHalfEven } from '../../math/rounding';
import { slerpBySines } from '../../math/unchecked-rotation';
import {
  add,
  cross,
  cross2,
  dot,
  length,
  lengthSquared,
  lerpVectors,
  mapComponents,
  negate,
  normalize,
  ORIGIN,
  scale,
  subtract,
  toVec3,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec2,
  type Vec3,
  type Vector,
} from '../../math/vector';
import {
  accessor,
  arrayOf,
  AXES_BY_NAME,
  bool,
  double,
  engineError,
  float,
  FLOAT_LIMITS,
  fn,
  getter,
  long,
  measured,
  mutator,
  oneOf,
  swizzleIndices,
  unspecified,
  within,
  type Accessor,
  type Binding,
} from '../toolkit';
import { bindInPlace, bindItems, bindObject, bindTwins, ofSize, sequence } from './objects';
import { rotationOf } from './rotations';
import type { Types } from './types';

const TRACKS = { ...AXES_BY_NAME, '-X': negate(UNIT_X), '-Y': negate(UNIT_Y), '-Z': negate(UNIT_Z) };

const like = (other: Vector, vector: Vector) => ofSize<Vector>(other, vector.length);
const spatial = (vector: Vector) => ofSize<Vec3>(vector, 3);

/** The operators that a Vector and a Color share. */
export function bindLinear<V extends Vector>(V: Binding<V>): void {
  const divided = (vector: V, divisor: number) =>
    divisor === 0 ? engineError('This divides by zero.') : scale(vector, 1 / divisor);
  bindObject(V, (vector) => vector);
  bindItems(
    V,
    (vector) => vector,
    (numbers) => numbers as V,
  );
  bindInPlace(V, '+', V, (a, b) => add(a, ofSize<V>(b, a.length)), 'add');
  bindInPlace(V, '-', V, (a, b) => subtract(a, ofSize<V>(b, a.length)), 'subtract');
  bindInPlace(V, '*', float, scale, 'multiply');
  bindInPlace(V, '/', float, divided);
  V.operators({
    '*': fn([float, V], V, (factor, vector) => scale(vector, factor), 'multiply'),
    '-': fn([V], V, negate),
    '+': fn([V], V, (vector) => vector),
  });
}

export function bindVector(types: Types): void {
  const { Vector: V, Quaternion } = types;
  const longEnough = (vector: Vector) =>
    vector.length < 2 ? engineError('A Vector needs at least 2 numbers.') : vector;
  const product = (a: Vector, b: Vector) => dot(a, like(b, a));
  const withLength = (vector: Vector, size: number) =>
    size < 0 ? engineError('A length must not be negative.') : scale(normalizeOrZero(vector), size);
  bindLinear(V);
  bindInPlace(V, '*', V, (a, b) => multiplyComponents(a, like(b, a)));
  bindTwins(V, 'normalized', 'normalize', normalized, 'normalize');
  for (const size of [2, 3, 4])
    bindTwins(V, `to_${size}d`, `resize_${size}d`, (vector) =>
      resized<Vector>(size === 4 ? [...toVec3(vector), vector.at(3) ?? 1] : vector, size),
    );
  V.constructors(fn([optional(sequence)], V, (numbers = ORIGIN) => longEnough(numbers), 'components'))
    .computedProperties((name) => swizzle(V, name))
    .properties({
      'length|magnitude': accessor(double, length, withLength),
      length_squared: getter(double, lengthSquared),
    })
    .operators({
      '@': fn([V, V], double, product, 'dot'),
      '<': fn([V, V], bool, (a, b) => length(a) < length(b)),
      '>': fn([V, V], bool, (a, b) => length(a) > length(b)),
    })
    .methods({
      dot: fn([V, sequence], double, product, 'dot'),
      cross: [
        fn([sized(V, 2), sequence], double, (a, b) => cross2(ofSize<Vec2>(a, 2), ofSize<Vec2>(b, 2))),
        fn([V, sequence], V, (a, b) => cross(spatial(a), spatial(b)), 'cross'),
      ],
      angle: fn(
        [V, sequence, optional(double)],
        measured(double),
        (a, b, fallback) => angleOr(angleBetween(a.slice(0, 3), like(b, a).slice(0, 3)), fallback),
        'angle',
      ),
      angle_signed: fn(
        [V, sequence, optional(double)],
        measured(double),
        (a, b, fallback) => {
          const [from, to] = [ofSize<Vec2>(a, 2), ofSize<Vec2>(b, 2)];
          return angleOr(length(from) * length(to) === 0 ? NaN : Math.atan2(cross2(to, from), dot(from, to)), fallback);
        },
        'angle',
      ),
      lerp: fn([V, sequence, float], V, (a, b, factor) => lerpVectors(a, like(b, a), factor), 'lerp'),
      slerp: fn([V, sequence, float], V, slerpDirections, 'slerp'),
      project: fn([V, sequence], V, (a, b) => project(a, like(b, a)), {
        meaning: 'project',
        whyNotFinite: 'It projects onto a zero vector.',
      }),
      reflect: fn(
        [V, sequence],
        V,
        (vector, mirror) =>
          vector.length > 3
            ? unspecified('Blender reflects only in 2D and 3D.')
            : reflect(toVec3(vector), normalizeOrZero(toVec3(mirror))).slice(0, vector.length),
        'reflect',
      ),
      orthogonal: fn([V], V, (vector) =>
        vector.length === 2 ? perpendicular(ofSize<Vec2>(vector, 2)) : orthogonal(spatial(vector)),
      ),
      rotate: mutator([V, rotationOf(types)], (vector, rotation) =>
        vector.length === rotation.length
          ? applyMatrix(rotation, vector)
          : unspecified('Blender rotates only a vector of the size of the rotation.'),
      ),
      rotation_difference: fn(
        [V, sequence],
        Quaternion,
        (a, b) =>
          fromTo(spatial(a), spatial(b), normalize(orthogonal(spatial(a)))) ??
          unspecified('A zero vector has no direction.'),
      ),
      to_track_quat: fn(
        [V, oneOf(['X', 'Y', 'Z', '-X', '-Y', '-Z']), oneOf(['X', 'Y', 'Z'])],
        Quaternion,
        (vector, track, up) => trackTo(spatial(vector), TRACKS[track], AXES_BY_NAME[up]),
        { names: 'self track up' },
      ),
      to_tuple: fn([V, optional(long)], arrayOf(double), (vector, places = -1) =>
        places < 0 ? vector : vector.map((each) => roundHalfEven(each * 10 ** places) / 10 ** places),
      ),
      resized: fn([V, long], V, (vector, size) => resized<Vector>(vector, smallSize(size))),
      resize: mutator([V, long], (vector, size) => resized<Vector>(vector, smallSize(size))),
      negate: mutator([V], negate),
      zero: mutator([V], (vector) => vector.map(() => 0)),
    });
  V.statics.add({ Fill: fn([long, optional(float)], V, (size, value = 0) => filled<Vector>(smallSize(size), value)) });
}

/** Blender allows longer vectors, which are no geometry. */
const smallSize = (size: number) =>
  size >= 2 && size <= 4 ? size : unspecified('Only vectors of 2 to 4 numbers are followed.');

function sized(V: Binding<Vector>, size: number): Parameter<Vector> {
  return { label: V.label, read: (value) => (V.unwrap(value)?.length === size ? V.unwrap(value) : undefined) };
}

function angleOr(angle: number, fallback: number | undefined): number {
  return Number.isNaN(angle) ? (fallback ?? engineError('A zero vector has no angle.')) : angle;
}

/** A single letter is a number. Several give a copy, and can be assigned to if none repeats. */
function swizzle(V: Binding<Vector>, name: string): Accessor<Vector> | undefined {
  const picks = name.length <= 4 ? swizzleIndices(name, ['xyzw'], 4) : undefined;
  if (!picks) return undefined;
  const get = (vector: Vector) => picks.map((index) => vector[within(index, vector.length)]);
  const set = (vector: Vector, values: Vector) =>
    picks.reduce((changed, index, at) => changed.with(within(index, vector.length), values[at]), vector);
  if (picks.length === 1)
    return accessor<Vector, number>(
      double,
      (vector) => get(vector)[0],
      (vector, value) => set(vector, [value]),
    );
  return accessor<Vector, Vector>({ ...V, ...sequence }, get, (vector, values) =>
    set(vector, ofSize<Vector>(values, picks.length)),
  );
}

function slerpDirections(from: Vector, to: Vector, factor: number): Vector {
  const [start, end] = [normalize(from), normalize(like(to, from))];
  return dot(start, end) > FLOAT_LIMITS.f32.epsilon - 1
    ? slerpBySines(start, end, factor, 1 - 1e-4)
    : engineError('Blender does not blend zero or opposite vectors.');
}

/** Blender's perpendicular: the largest component fills the other two places, and their negated sum takes its place. */
function orthogonal(vector: Vec3): Vec3 {
  const sizes = vector.map(Math.abs);
  const largest = sizes.lastIndexOf(Math.max(...sizes));
  return mapComponents(vector, (own, axis) => (axis === largest ? own - dot(vector, [1, 1, 1]) : vector[largest]));
}

/** Turns `track` to the direction, and `up` towards +Z. The sign is that of the shortest turn, twisted the short way. */
function trackTo(direction: Vec3, track: Vec3, up: Vec3): Quat {
  if (dot(track, up) !== 0) return engineError('The tracking axis and the up axis must differ.');
  const [rotation, swing] = [lookRotation({ forward: track, up }, direction, UNIT_Z), fromTo(track, direction)];
  return rotation && swing
    ? alignQuat(rotation, swing)
    : unspecified('Blender does not say how it rolls when it looks along Z.');
}

/** The fourth component of a 4D vector stays as it is. */
function normalized(vector: Vector): Vector {
  return vector.length === 4 ? [...normalizeOrZero(vector.slice(0, 3)), vector[3]] : normalizeOrZero(vector);
}
