import { optional, theCall } from '../../language/signature';
import {
  affine,
  gramSchmidt,
  invertAffine,
  linearPart,
  normalizeOrZero,
  originOf,
  rotationMatrix2,
  transformBox,
} from '../../math/affine';
import { safeAcos } from '../../math/comparisons';
import { multiplyComponents } from '../../math/components';
import {
  columnOf,
  determinant,
  identity,
  multiplyMatrices,
  resizeMatrix,
  transpose,
  type Matrix,
} from '../../math/matrix';
import {
  compose,
  scalingMatrix,
  transformAffine,
  transformDirection,
  translationMatrix,
  type Transform,
} from '../../math/transform';
import {
  dot,
  length,
  lerpVectors,
  normalize,
  scale,
  subtract,
  toVec3,
  type Vec2,
  type Vector,
} from '../../math/vector';
import {
  accessor,
  anySize,
  bool,
  float,
  fn,
  int,
  line,
  measured,
  point,
  radians,
  rotationMatrix4,
  scaleEntries,
  sizeOf,
  unitAxis,
  withEntry,
  within,
  withLine,
  type Binding,
} from '../toolkit';
import { inverseOf, isConformal, lookingAt, rotationOf, scaleOf, slerpQuats, turnAbout } from './rotations';
import { lerpAngle } from './scalars';
import { bindVariant, real, type Types } from './types';
import { headingOf } from './vectors';

export function bindTransforms(types: Types): void {
  bindAffine(types.Transform2D, anySize(types.Vector2));
  bindAffine(types.Transform3D, anySize(types.Vector3));
  bindTransform2D(types);
  bindTransform3D(types);
}

/** What the transforms of the plane and of space share. */
function bindAffine(T: Binding<Matrix>, V: Binding<Vector>): void {
  const size = sizeOf(V);
  const axes = ['x', 'y', 'z'].slice(0, size);
  const fromColumns = (...columns: Vector[]) => affine(transpose(columns.slice(0, size)), columns[size]);
  const scaled = (matrix: Matrix, factor: number) =>
    affine(scaleEntries(linearPart(matrix), factor), scale(originOf(matrix), factor));
  const bothWays = (name: string, build: (vector: Vector) => Matrix) => ({
    [name]: fn([T, V], T, (matrix, vector) => multiplyMatrices(build(vector), matrix)),
    [`${name}_local`]: fn([T, V], T, (matrix, vector) => multiplyMatrices(matrix, build(vector))),
  });
  bindVariant(T, identity(size + 1), (matrix) => matrix.flat());
  T.constructors(fn([...axes.map(() => V), V], T, fromColumns))
    .fields({ origin: line({ ...V, ...point(V) }, 'columns', size, size) })
    .operators({
      '*': [
        fn([T, T], T, multiplyMatrices, 'multiply'),
        fn([T, V], point(V), transformAffine, 'transform'),
        fn([V, T], point(V), (at, matrix) => transformAffine(invertAffine(matrix, transpose), at)),
        fn([T, float], T, scaled),
      ],
      '/': fn([T, float], T, (matrix, divisor) => scaled(matrix, 1 / divisor)),
    })
    .methods({ ...bothWays('translated', translationMatrix), ...bothWays('scaled', scalingMatrix) })
    .methods({
      inverse: fn([T], T, (matrix) => invertAffine(matrix, transpose)),
      affine_inverse: fn([T], T, (matrix) => invertAffine(matrix, inverseOf)),
      orthonormalized: fn([T], T, (matrix) => affine(gramSchmidt(linearPart(matrix)), originOf(matrix))),
    });
  T.statics.add({ IDENTITY: T.of(identity(size + 1)) });
  axes.forEach((name, at) =>
    T.statics.add({ [`FLIP_${name.toUpperCase()}`]: T.of(withEntry(identity(size + 1), at, at, -1)) }),
  );
}

export function planarTransform(rotation: number, [width, height]: Vector, skew: number, origin: Vector): Matrix {
  const [x, y] = [rotation, rotation + skew];
  return affine(
    transpose([scale([Math.cos(x), Math.sin(x)], width), scale([-Math.sin(y), Math.cos(y)], height)]),
    origin,
  );
}

/** A mirror makes the scale along Y negative. */
export function planarParts(matrix: Matrix) {
  const [[x, y], sign] = [transpose(linearPart(matrix)), Math.sign(determinant(matrix))];
  const factors: Vec2 = [length(x), sign * length(y)];
  const skew = safeAcos(sign * dot(normalizeOrZero(x), normalizeOrZero(y))) - Math.PI / 2;
  return { rotation: headingOf(x), factors, skew, origin: originOf(matrix) };
}

function bindTransform2D({ Transform2D: T, Vector2, Rect2 }: Types): void {
  const [V, angle] = [anySize(Vector2), radians(float)];
  const turn = (by: number, origin: Vector = [0, 0]) => affine(rotationMatrix2(by), origin);
  const interpolate = (first: Matrix, second: Matrix, weight: number) => {
    const [from, to] = [planarParts(first), planarParts(second)];
    return planarTransform(
      lerpAngle(from.rotation, to.rotation, weight),
      lerpVectors(from.factors, to.factors, weight),
      lerpAngle(from.skew, to.skew, weight),
      lerpVectors(from.origin, to.origin, weight),
    );
  };
  T.constructors(
    fn([angle, V], T, turn, { names: 'rotation position' }),
    fn([angle, V, angle, V], T, planarTransform, { names: 'rotation scale skew position' }),
  )
    .fields({ x: line(V, 'columns', 0, 2), y: line(V, 'columns', 1, 2) })
    .operators({
      '*': fn([T, Rect2], Rect2, transformBox),
      '[]': fn([T, int], V, (matrix, index) => columnOf(matrix, within(index, 3)).slice(0, 2)),
      '[]=': fn([T, int, V], T, (matrix, index, column) => withLine(matrix, 'columns', within(index, 3), column)),
    })
    .methods({
      get_origin: fn([T], point(V), originOf),
      get_rotation: fn([T], measured(real), (matrix) => planarParts(matrix).rotation),
      get_scale: fn([T], V, (matrix) => planarParts(matrix).factors),
      get_skew: fn([T], measured(real), (matrix) => planarParts(matrix).skew),
      determinant: fn([T], real, determinant),
      is_conformal: fn([T], bool, (matrix) => isConformal(linearPart(matrix))),
      basis_xform: fn([T, V], V, transformDirection, 'transform'),
      basis_xform_inv: fn([T, V], V, (matrix, vector) => transformDirection(transpose(matrix), vector)),
      rotated: fn([T, angle], T, (matrix, by) => multiplyMatrices(turn(by), matrix)),
      rotated_local: fn([T, angle], T, (matrix, by) => multiplyMatrices(matrix, turn(by))),
      interpolate_with: fn([T, T, float], T, interpolate),
      looking_at: fn([T, V], T, (matrix, target) =>
        turn(planarParts(matrix).rotation + angleTowards(matrix, target), originOf(matrix)),
      ),
    });
}

/** The turn that would point the X axis of a planar transform at the target. */
export function angleTowards(matrix: Matrix, target: Vector, factors: Vector = planarParts(matrix).factors): number {
  return headingOf(multiplyComponents(transformAffine(invertAffine(matrix, inverseOf), target), factors));
}

export function spatialParts(matrix: Matrix): Transform {
  const basis = linearPart(matrix);
  return { translation: toVec3(originOf(matrix)), rotation: rotationOf(basis), scale: scaleOf(basis) };
}

function bindTransform3D({ Transform3D: T, Basis, Vector3: V, Quaternion, AABB, Projection }: Types): void {
  const [axis, angle] = [unitAxis(V), radians(float)];
  const widened = (basis: Matrix) => resizeMatrix(basis, 4);
  const interpolate = (first: Matrix, second: Matrix, weight: number) => {
    const [from, to] = [spatialParts(first), spatialParts(second)];
    return compose({
      translation: lerpVectors(from.translation, to.translation, weight),
      rotation: normalize(slerpQuats(from.rotation, to.rotation, weight)),
      scale: lerpVectors(from.scale, to.scale, weight),
    });
  };
  T.convertsFrom(Basis, widened)
    .convertsFrom(Quaternion, (quat) => rotationMatrix4(normalize(quat)))
    .convertsFrom(Projection, (matrix) => matrix.with(3, [0, 0, 0, 1]))
    .constructors(fn([Basis, V], T, affine, { names: 'basis origin' }))
    .fields({ basis: accessor<Matrix, Matrix>(Basis, linearPart, (matrix, basis) => affine(basis, originOf(matrix))) })
    .operators({ '*': fn([T, AABB], AABB, transformBox) })
    .methods({
      rotated: fn([T, axis, angle], T, (matrix, about, by) => multiplyMatrices(widened(turnAbout(about, by)), matrix)),
      rotated_local: fn([T, axis, angle], T, (matrix, about, by) =>
        multiplyMatrices(matrix, widened(turnAbout(about, by))),
      ),
      looking_at: fn([T, V, optional(V), optional(bool), theCall], T, (matrix, target, ...rest) => {
        const origin = toVec3(originOf(matrix));
        return affine(lookingAt(subtract(target, origin), ...rest), origin);
      }),
      interpolate_with: fn([T, T, float], T, interpolate),
    });
}
