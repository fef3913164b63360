import { optional, theCall } from '../../language/signature';
import { multiplyComponents } from '../../math/components';
import { decompose } from '../../math/decompose';
import type { Matrix } from '../../math/matrix';
import { conjugate, multiplyQuats, NO_ROTATION, rotateVector, type Quat } from '../../math/quaternion';
import { compose, type Transform } from '../../math/transform';
import { add, lerpVectors, mapComponents, negate, ORIGIN, scale, subtract, type Vec3 } from '../../math/vector';
import { AXES_BY_NAME, bool, float, fn, mutator, point, unitQuat, unspecified } from '../toolkit';
import { inverseOrIdentity } from './matrix';
import { areNear } from './members';
import { areSameRotation, fastLerp, isNormalizedQuat, normalizedQuat } from './quaternion';
import { quatOfRotator, rotatorOfQuat } from './rotator';
import { SMALL_NUMBER } from './scalars';
import type { Types } from './types';

const ONE: Vec3 = [1, 1, 1];
export const transformOf = (rotation = NO_ROTATION, translation = ORIGIN, factors = ONE): Transform => ({
  translation,
  rotation,
  scale: factors,
});

/** The reciprocal of each component, or zero where the component is nearly zero. */
const reciprocal = (factors: Vec3) =>
  mapComponents(factors, (factor) => (Math.abs(factor) <= SMALL_NUMBER ? 0 : 1 / factor));
const unrotate = ({ rotation }: Transform, vector: Vec3) => rotateVector(conjugate(rotation), vector);
const toWorldVector = (frame: Transform, vector: Vec3) =>
  rotateVector(frame.rotation, multiplyComponents(frame.scale, vector));
const toWorldPoint = (frame: Transform, at: Vec3) => add(toWorldVector(frame, at), frame.translation);
const toLocalVector = (frame: Transform, vector: Vec3) =>
  multiplyComponents(unrotate(frame, vector), reciprocal(frame.scale));
const toLocalPoint = (frame: Transform, at: Vec3) => toLocalVector(frame, subtract(at, frame.translation));
const unscaled = (transform: Transform): Transform => ({ ...transform, scale: ONE });

function refuseMirrors(...transforms: Transform[]): void {
  if (transforms.some((each) => each.scale.some((factor) => factor < 0))) {
    unspecified('With a negative scale, Unreal rebuilds the result from matrices, which is not followed here.');
  }
}

/** Scales multiply axis by axis, so a rotated child of an unevenly scaled parent is not sheared. */
function product(child: Transform, parent: Transform): Transform {
  refuseMirrors(child, parent);
  const rotation = multiplyQuats(parent.rotation, child.rotation);
  return transformOf(rotation, toWorldPoint(parent, child.translation), multiplyComponents(child.scale, parent.scale));
}

/** A true inverse only for an even scale. */
function inverse(transform: Transform): Transform {
  if (reciprocal(transform.scale).every((factor) => factor === 0))
    return unspecified('A scale of zero has no inverse.');
  const undoing = transformOf(conjugate(transform.rotation), ORIGIN, reciprocal(transform.scale));
  return { ...undoing, translation: toWorldVector(undoing, negate(transform.translation)) };
}

function relative(transform: Transform, parent: Transform): Transform {
  refuseMirrors(transform, parent);
  if (!isNormalizedQuat(parent.rotation)) return transformOf();
  const rotation = multiplyQuats(conjugate(parent.rotation), transform.rotation);
  return transformOf(
    rotation,
    toLocalPoint(parent, transform.translation),
    multiplyComponents(transform.scale, reciprocal(parent.scale)),
  );
}

function relativeReverse(child: Transform, whole: Transform): Transform {
  const rotation = multiplyQuats(whole.rotation, conjugate(child.rotation));
  const factors = multiplyComponents(whole.scale, reciprocal(child.scale));
  // The engine scales after it turns here, and before it turns everywhere else.
  const offset = multiplyComponents(factors, rotateVector(rotation, child.translation));
  return transformOf(rotation, subtract(whole.translation, offset), factors);
}

function blend(from: Transform, to: Transform, fraction: number): Transform {
  if (!(fraction >= 0 && fraction <= 1)) return unspecified('Blend takes an alpha from 0 to 1.');
  if (fraction === 0 || fraction === 1) return fraction === 0 ? from : to;
  const rotation = normalizedQuat(fastLerp(from.rotation, to.rotation, fraction));
  return transformOf(
    rotation,
    lerpVectors(from.translation, to.translation, fraction),
    lerpVectors(from.scale, to.scale, fraction),
  );
}

function ofMatrix(matrix: Matrix): Transform {
  const parts = decompose(matrix);
  if (!parts || parts.sheared) return unspecified('This matrix is not made of a scale, a rotation and a translation.');
  return transformOf(parts.rotation, parts.translation, parts.scale);
}

export function bindTransform(types: Types): void {
  const { Transform: T, Vector: V, Quat: Q, Rotator: R, Matrix: M, real } = types;
  const parts = { names: 'Rotation Translation Scale3D' };
  const tolerance = optional(real);
  const arePlacedAlike = (a: Transform, b: Transform, most?: number) =>
    areNear(a.translation, b.translation, most) && areSameRotation(a.rotation, b.rotation, most);
  T.defaultsTo(transformOf(), 'declared')
    .constructors(
      fn([], T, transformOf),
      fn([T], T, (copy) => copy),
      fn([M], T, ofMatrix),
    )
    .constructors(fn([V], T, (translation) => transformOf(NO_ROTATION, translation)))
    .constructors(fn([unitQuat(Q), optional(V), optional(V)], T, transformOf, parts))
    .constructors(
      fn([R, optional(V), optional(V)], T, (rotator, at, size) => transformOf(quatOfRotator(rotator), at, size), parts),
    )
    .braces()
    .operators({
      '*': [fn([T, T], T, product, 'multiply'), fn([T, Q], T, (child, turn) => product(child, transformOf(turn)))],
    })
    .methods({
      Inverse: fn([T], T, inverse),
      GetRelativeTransform: fn([T, T], T, relative),
      GetRelativeTransformReverse: fn([T, T], T, relativeReverse),
      SetToRelativeTransform: mutator([T, T], relative),
      Blend: mutator([T, T, T, float], (_, from, to, fraction) => blend(from, to, fraction)),
      BlendWith: mutator([T, T, float], blend),
      ToMatrixWithScale: fn([T], M, compose),
      ToMatrixNoScale: fn([T], M, (transform) => compose(unscaled(transform))),
      ToInverseMatrixWithScale: fn([T, theCall], M, (transform, call) => inverseOrIdentity(compose(transform), call)),
      EqualsNoScale: fn([T, T, tolerance], bool, arePlacedAlike),
      Equals: fn(
        [T, T, tolerance],
        bool,
        (a, b, most) => arePlacedAlike(a, b, most) && areNear(a.scale, b.scale, most),
      ),
      ContainsNaN: fn(
        [T],
        bool,
        (transform) => ![...transform.translation, ...transform.rotation, ...transform.scale].every(Number.isFinite),
      ),
    });
  T.statics.add({
    Identity: T.of(transformOf()),
    AddTranslations: fn([T, T], V, (a, b) => add(a.translation, b.translation)),
    SubtractTranslations: fn([T, T], V, (a, b) => subtract(a.translation, b.translation)),
  });
  bindParts(types);
  bindMappings(types);
}

function bindParts({ Transform: T, Vector: V, Quat: Q, Rotator: R, real }: Types): void {
  const turned = (transform: Transform, rotation: Quat): Transform => ({ ...transform, rotation });
  const moved = (transform: Transform, translation: Vec3): Transform => ({ ...transform, translation });
  T.methods({
    'GetLocation|GetTranslation': fn([T], point(V), ({ translation }) => translation),
    GetRotation: fn([T], Q, ({ rotation }) => rotation),
    Rotator: fn([T, theCall], R, ({ rotation }, call) => rotatorOfQuat(rotation, call)),
    GetScale3D: fn([T], V, (transform) => transform.scale),
    GetDeterminant: fn([T], real, ({ scale: [x, y, z] }) => x * y * z),
    GetMaximumAxisScale: fn([T], real, (transform) => Math.max(...transform.scale.map(Math.abs))),
    GetMinimumAxisScale: fn([T], real, (transform) => Math.min(...transform.scale.map(Math.abs))),
    IsRotationNormalized: fn([T], bool, ({ rotation }) => isNormalizedQuat(rotation)),
    'SetLocation|SetTranslation': mutator([T, V], moved),
    SetRotation: mutator([T, Q], turned),
    SetScale3D: mutator([T, V], (transform, factors) => ({ ...transform, scale: factors })),
    SetComponents: mutator([T, Q, V, V], (_, ...components) => transformOf(...components)),
    SetIdentity: mutator([T], () => transformOf()),
    AddToTranslation: mutator([T, V], (transform, by) => moved(transform, add(transform.translation, by))),
    ConcatenateRotation: mutator([T, Q], (transform, turn) =>
      turned(transform, multiplyQuats(transform.rotation, turn)),
    ),
    NormalizeRotation: mutator([T], (transform) => turned(transform, normalizedQuat(transform.rotation))),
    MultiplyScale3D: mutator([T, V], (transform, by) => ({
      ...transform,
      scale: multiplyComponents(transform.scale, by),
    })),
    GetScaled: [
      fn([T, V], T, (transform, by) => ({ ...transform, scale: multiplyComponents(transform.scale, by) })),
      fn([T, real], T, (transform, by) => ({ ...transform, scale: scale(transform.scale, by) })),
    ],
    RemoveScaling: mutator([T], (transform) => turned(unscaled(transform), normalizedQuat(transform.rotation))),
    ScaleTranslation: [
      mutator([T, V], (transform, by) => moved(transform, multiplyComponents(transform.translation, by))),
      mutator([T, real], (transform, by) => moved(transform, scale(transform.translation, by))),
    ],
  });
}

function bindMappings({ Transform: T, Vector: V, Quat: Q, Axis }: Types): void {
  const mappings = {
    TransformPosition: [point(V), toWorldPoint],
    TransformVector: [V, toWorldVector],
    InverseTransformPosition: [point(V), toLocalPoint],
    InverseTransformVector: [V, toLocalVector],
  } as const;
  for (const [name, [result, map]] of Object.entries(mappings)) {
    const meaning = name.startsWith('Inverse') ? undefined : 'transform';
    T.methods({
      [name]: fn([T, V], result, map, meaning),
      [`${name}NoScale`]: fn([T, V], result, (transform, vector) => map(unscaled(transform), vector)),
    });
  }
  T.methods({
    TransformRotation: fn([T, Q], Q, ({ rotation }, turn) => multiplyQuats(rotation, turn)),
    InverseTransformRotation: fn([T, Q], Q, ({ rotation }, turn) => multiplyQuats(conjugate(rotation), turn)),
    GetScaledAxis: fn([T, Axis], V, (transform, axis) => toWorldVector(transform, AXES_BY_NAME[axis])),
    GetUnitAxis: fn([T, Axis], V, ({ rotation }, axis) => rotateVector(rotation, AXES_BY_NAME[axis])),
  });
}
