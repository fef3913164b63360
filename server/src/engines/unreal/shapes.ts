import { optional } from '../../language/signature';
import { transformBox } from '../../math/affine';
import { boxAround, boxBetween, boxCenter, boxesOverlap, boxHolds, boxSize, growBox } from '../../math/box';
import { boxCorners, boxOverlap, boxUnion, moveBox } from '../../math/box-sets';
import { filled, withComponent } from '../../math/components';
import type { Matrix } from '../../math/matrix';
import { closestPoint, distanceTo } from '../../math/shapes/closest';
import { planeThrough, signedDistance } from '../../math/shapes/plane';
import type { Box, Plane, Ray } from '../../math/shapes/shape';
import { compose } from '../../math/transform';
import { cross, distance, dot, negate, scale, subtract, type Vec3, type Vector } from '../../math/vector';
import {
  accessor,
  anySize,
  ballOf,
  bool,
  boxContent,
  field,
  fn,
  getter,
  point,
  pointOnRay,
  rayOf,
  sizeOf,
  type Binding,
} from '../toolkit';
import { safeNormal, zeroOf } from './members';
import { KINDA_SMALL_NUMBER } from './scalars';
import type { Types } from './types';

export function bindShapes(types: Types): void {
  const { Box: B, Matrix: M, Transform, real } = types;
  const transformed = (box: Box, matrix: Matrix) => (isValid(box) ? transformBox(matrix, box) : box);
  bindBox(types.Box2, anySize(types.Vector2), types);
  bindBox(B, anySize(types.Vector), types);
  B.methods({
    GetVolume: fn([B], real, boxContent),
    IsInsideXY: fn([B, types.Vector], bool, (box, at) => boxesOverlap(footprint(box), boxBetween(at, at), 'open')),
    IntersectXY: fn([B, B], bool, (a, b) => boxesOverlap(footprint(a), b, 'closed')),
    TransformBy: [fn([B, M], B, transformed), fn([B, Transform], B, (box, by) => transformed(box, compose(by)))],
  });
  types.Box2.methods({ GetArea: fn([types.Box2], real, boxContent) });
  for (const bind of [bindPlane, bindSphere, bindRay]) bind(types);
}

/** An empty box has zero corners and is marked invalid. Any box that is derived from it is valid. */
const isValid = (box: Box) => !('isUnset' in box);

const footprint = ({ min, max }: Box) => boxBetween(min.slice(0, 2), max.slice(0, 2));

function bindBox(B: Binding<Box>, V: Binding<Vector>, { real, ForceInit }: Types): void {
  const size = sizeOf(V);
  const none = { ...boxBetween(zeroOf(V), zeroOf(V)), isUnset: true };
  const union = (a: Box, b: Box) => (isValid(a) && isValid(b) ? boxUnion(a, b) : isValid(b) ? b : a);
  const holdsStrictly = (box: Box, at: Vector) => boxesOverlap(box, boxBetween(at, at), 'open');
  B.properties({
    Min: field(V, 'min'),
    Max: field(V, 'max'),
    [size === 2 ? 'bIsValid' : 'IsValid']: getter(bool, isValid),
  })
    .constructors(
      fn([V, V], B, boxBetween, { names: 'Min Max' }),
      fn([ForceInit], B, () => none),
      fn([B], B, (copy) => copy),
    )
    .braces()
    .operators({ '+': [fn([B, V], B, (box, at) => union(box, boxBetween(at, at))), fn([B, B], B, union)] })
    .methods({
      GetCenter: fn([B], point(V), (box) => boxCenter(box)),
      GetSize: fn([B], V, (box) => boxSize(box)),
      GetExtent: fn([B], V, (box) => scale(boxSize(box), 0.5)),
      IsInside: [
        fn([B, V], bool, holdsStrictly),
        fn([B, B], bool, (box, inner) => boxCorners(inner).every((at) => holdsStrictly(box, at))),
      ],
      IsInsideOrOn: [
        fn([B, V], bool, (box, at) => boxHolds(box, at, 'closed')),
        fn([B, B], bool, (box, { min, max }) => [min, max].every((at) => boxHolds(box, at, 'closed'))),
      ],
      Intersect: fn([B, B], bool, (a, b) => boxesOverlap(a, b, 'closed')),
      Overlap: fn([B, B], B, (a, b) => (boxesOverlap(a, b, 'closed') ? boxOverlap(a, b) : none)),
      ExpandBy: [
        fn([B, real], B, (box, by) => growBox(box, filled(size, by))),
        fn([B, V], B, (box, by) => growBox(box, by)),
      ],
      ShiftBy: fn([B, V], B, (box, by) => moveBox(box, by)),
      MoveTo: fn([B, V], B, (box, center) => boxAround(center, boxSize(box))),
      GetClosestPointTo: fn([B, V], point(V), (box, at) => closestPoint(box, at)),
      ComputeSquaredDistanceToPoint: fn([B, V], real, (box, at) => distanceTo(box, at) ** 2),
    });
  if (size === 3) B.statics.add({ BuildAABB: fn([V, V], B, (center, extent) => boxAround(center, scale(extent, 2))) });
}

/** The engine's plane is the points p with normal·p = W. */
function bindPlane({ Plane: P, Vector: V, real }: Types): void {
  const planeOf = (normal: Vec3, w: number): Plane => ({ kind: 'plane', normal, offset: -w });
  const along = (axis: number) =>
    accessor<Plane, number>(
      real,
      ({ normal }) => normal[axis],
      (plane, x) => ({ ...plane, normal: withComponent(plane.normal, axis, x) }),
    );
  P.fields({
    X: along(0),
    Y: along(1),
    Z: along(2),
    W: accessor(
      real,
      ({ offset }) => -offset,
      ({ normal }, w) => planeOf(normal, w),
    ),
  })
    .constructors(
      fn([real, real, real, real], P, (x, y, z, w) => planeOf([x, y, z], w), { names: 'X Y Z W' }),
      fn([V, real], P, planeOf, { names: 'Normal W' }),
      fn([V, V], P, (base, normal) => planeThrough(normal, base), { names: 'Base Normal' }),
      fn([V, V, V], P, (a, b, c) => planeThrough(safeNormal(cross(subtract(b, a), subtract(c, a))), a)),
      fn([P], P, (copy) => copy),
    )
    .braces()
    .methods({
      PlaneDot: fn([P, V], real, signedDistance),
      GetNormal: fn([P], V, ({ normal }) => normal),
      GetOrigin: fn([P], point(V), ({ normal, offset }) => scale(normal, -offset)),
      Flip: fn([P], P, ({ normal, offset }) => planeOf(negate(normal), offset)),
    });
}

function bindSphere({ Sphere: S, Vector, real }: Types): void {
  const [V, tolerance] = [anySize(Vector), optional(real)];
  S.fields({ Center: field(V, 'center'), W: field(real, 'radius') })
    .constructors(fn([V, real], S, ballOf))
    .braces()
    .methods({
      IsInside: fn(
        [S, V, tolerance],
        bool,
        ({ center, radius }, at, margin = KINDA_SMALL_NUMBER) => distance(center, at) <= Math.abs(radius + margin),
      ),
      Intersects: fn(
        [S, S, tolerance],
        bool,
        (a, b, margin = KINDA_SMALL_NUMBER) =>
          distance(a.center, b.center) <= Math.max(0, a.radius + b.radius + margin),
      ),
      GetVolume: fn([S], real, ({ radius }) => (4 / 3) * Math.PI * radius ** 3),
    });
}

function bindRay({ Ray: R, Vector, real }: Types): void {
  const V = anySize(Vector);
  const parameter = ({ origin, direction }: Ray, at: Vector) => dot(subtract(at, origin), direction);

  const nearest = (ray: Ray, at: Vector) => pointOnRay(ray, Math.max(0, parameter(ray, at)));
  const build = (origin: Vector, direction: Vector, isUnit = false) =>
    rayOf(origin, isUnit ? direction : safeNormal(direction, undefined, direction));
  R.fields({ Origin: field(V, 'origin'), Direction: field(V, 'direction') })
    .constructors(fn([V, V, optional(bool)], R, build))
    .braces()
    .methods({
      PointAt: fn([R, real], point(V), pointOnRay),
      GetParameter: fn([R, V], real, parameter),
      ClosestPoint: fn([R, V], point(V), nearest),
      DistSquared: fn([R, V], real, (ray, at) => distance(nearest(ray, at), at) ** 2),
    });
}
