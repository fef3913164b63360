// Planes, rays, segments and triangles. Normals and directions are used as they are, unit length or not.
import { optional } from '../../language/signature';
import { normalizeOrZero } from '../../math/affine';
import { saturate } from '../../math/scalar';
import { closestPoint } from '../../math/shapes/closest';
import { planeFromCoefficients, planeThrough, projectOnPlane, signedDistance } from '../../math/shapes/plane';
import type { Ball, Box, Plane, Polygon, Ray, Segment } from '../../math/shapes/shape';
import { transformDirection, transformPoint } from '../../math/transform';
import {
  add,
  cross,
  distance,
  dot,
  length,
  lengthSquared,
  lerpVectors,
  negate,
  ORIGIN,
  scale,
  subtract,
  toVec3,
  UNIT_X,
  type Vec3,
  type Vector,
} from '../../math/vector';
import {
  accessor,
  anySize,
  bool,
  chained,
  double,
  field,
  fn,
  kept,
  nullable,
  pointOnRay,
  rayOf,
  segmentOf,
  unspecified,
} from '../toolkit';
import { normalMatrixOf } from './matrices';
import { assigns, bindCopying, into } from './members';
import type { Types } from './types';
import { ballHolds } from './volumes';

const plane = (normal = UNIT_X, offset = 0): Plane => ({ kind: 'plane', normal, offset });
const segment = (from: Vector = ORIGIN, to: Vector = ORIGIN): Segment => segmentOf(from, to);
const triangle = (a: Vector = ORIGIN, b: Vector = ORIGIN, c: Vector = ORIGIN): Polygon => ({
  kind: 'polygon',
  corners: [a, b, c],
});
export const ray = (origin: Vector = ORIGIN, direction: Vector = [0, 0, -1]): Ray => rayOf(origin, direction);

const rayAlong = ({ from, to }: Segment) => ray(from, subtract(to, from));
/** Twice the area, along the normal. */
const areaVector = ({ corners: [a, b, c] }: Polygon) => cross(toVec3(subtract(c, b)), toVec3(subtract(a, b)));
const planeOf = (face: Polygon) => planeThrough(normalizeOrZero(areaVector(face)), toVec3(face.corners[0]));
const pointIf = (along: Ray, t: number | undefined, last = Infinity) =>
  t !== undefined && t >= 0 && t <= last ? pointOnRay(along, t) : undefined;

export function bindFlats(types: Types): void {
  for (const bind of [bindPlane, bindRay, bindLine, bindTriangle]) bind(types);
}

/** How far along the line it meets the plane, before or behind its origin. */
function meetPlane({ origin, direction }: Ray, target: Plane): number | undefined {
  const [height, approach] = [signedDistance(target, origin), dot(target.normal, direction)];
  if (approach === 0) return height === 0 ? 0 : undefined;
  return -height / approach;
}

function bindPlane({ Plane: P, Vector3: V, Line3, Sphere, Matrix4 }: Types): void {
  const foot = ({ normal, offset }: Plane) => scale(normal, -offset);
  bindCopying(P, ({ normal, offset }) => [...normal, offset]);
  P.fields({ normal: field(V, 'normal'), constant: field(double, 'offset') })
    .constructors(fn([optional(kept(V)), optional(double)], P, plane, { names: 'normal constant' }))
    .methods({
      set: assigns([P, V, double], plane),
      setComponents: assigns([P, double, double, double, double], (x, y, z, w) => plane([x, y, z], w)),
      setFromNormalAndCoplanarPoint: assigns([P, V, V], planeThrough),
      setFromCoplanarPoints: assigns([P, V, V, V], (...corners) => planeOf(triangle(...corners))),
      normalize: chained([P], ({ normal, offset }) => planeFromCoefficients([...normal, offset])),
      negate: chained([P], ({ normal, offset }) => plane(negate(normal), -offset)),
      translate: chained([P, V], ({ normal, offset }, by) => plane(normal, offset - dot(by, normal))),
      applyMatrix4: chained([P, Matrix4], (moved, matrix) =>
        planeThrough(
          normalizeOrZero(transformDirection(normalMatrixOf(matrix), moved.normal)),
          transformPoint(matrix, foot(moved)),
        ),
      ),
      distanceToPoint: fn([P, V], double, signedDistance),
      distanceToSphere: fn([P, Sphere], double, (from, { center, radius }) => signedDistance(from, center) - radius),
      projectPoint: into([P, V], anySize(V), projectOnPlane),
      coplanarPoint: into([P], V, foot),
      intersectLine: into([P, Line3], anySize(V), (target, line) =>
        pointIf(rayAlong(line), meetPlane(rayAlong(line), target), 1),
      ),
      intersectsLine: fn(
        [P, Line3],
        bool,
        (target, { from, to }) => signedDistance(target, from) * signedDistance(target, to) < 0,
      ),
    });
}

function bindRay({ Ray: R, Vector3, Plane: P, Sphere, Box3, Matrix4 }: Types): void {
  const V = anySize(Vector3);
  const nearest = (along: Ray, at: Vector) =>
    pointOnRay(along, Math.max(0, dot(subtract(at, along.origin), along.direction)));
  const onPlane = (along: Ray, target: Plane) => pointIf(along, meetPlane(along, target));
  bindCopying(R, ({ origin, direction }) => [...origin, ...direction]);
  R.fields({ origin: field(V, 'origin'), direction: field(V, 'direction') })
    .constructors(fn([optional(kept(V)), optional(kept(V))], R, ray, { names: 'origin direction' }))
    .methods({
      set: assigns([R, V, V], ray),
      at: into([R, double], V, pointOnRay),
      lookAt: chained([R, V], ({ origin }, target) => ray(origin, normalizeOrZero(subtract(target, origin)))),
      recast: chained([R, double], (along, t) => ray(pointOnRay(along, t), along.direction)),
      applyMatrix4: chained([R, Matrix4], ({ origin, direction }, matrix) =>
        ray(transformPoint(matrix, origin), normalizeOrZero(transformDirection(matrix, direction))),
      ),
      closestPointToPoint: into([R, V], V, nearest),
      distanceToPoint: fn([R, V], double, (along, at) => distance(nearest(along, at), at)),
      distanceSqToPoint: fn([R, V], double, (along, at) => lengthSquared(subtract(nearest(along, at), at))),
      distanceToPlane: fn(
        [R, P],
        nullable(double),
        (along, target) => onPlane(along, target) && meetPlane(along, target),
      ),
      intersectPlane: into([R, P], V, onPlane, 'raycast'),
      intersectsPlane: fn([R, P], bool, (along, target) => onPlane(along, target) !== undefined, 'raycast'),
      intersectSphere: into([R, Sphere], V, onBall, 'raycast'),
      intersectsSphere: fn([R, Sphere], bool, (along, ball) => ballHolds(ball, nearest(along, ball.center)), 'raycast'),
      intersectBox: into([R, Box3], V, onBox, 'raycast'),
      intersectsBox: fn([R, Box3], bool, (along, box) => onBox(along, box) !== undefined, 'raycast'),
      intersectTriangle: into([R, V, V, V, bool], V, (along, a, b, c, cullsBack) => {
        const face = triangle(a, b, c);
        const approach = dot(areaVector(face), along.direction);
        const hit = approach === 0 || (cullsBack && approach > 0) ? undefined : onPlane(along, planeOf(face));
        return hit && isOver(face, hit) ? hit : undefined;
      }),
    });
}

/** From inside, the ray meets the shape where it leaves. */
const firstAhead = (along: Ray, enter: number, leave: number) => pointIf(along, enter >= 0 ? enter : leave);

function onBall(along: Ray, { center, radius }: Ball): Vector | undefined {
  const toCenter = subtract(center, along.origin);
  const middle = dot(toCenter, along.direction);
  const halfChord = Math.sqrt(radius * radius - (lengthSquared(toCenter) - middle * middle));
  return radius < 0 ? undefined : firstAhead(along, middle - halfChord, middle + halfChord);
}

function onBox(along: Ray, { min, max }: Box): Vector | undefined {
  const crossings = (entering: boolean) =>
    along.direction
      .map((step, axis) => ((1 / step >= 0 === entering ? min : max)[axis] - along.origin[axis]) / step)
      .filter((t) => !Number.isNaN(t));
  const [enter, leave] = [Math.max(...crossings(true)), Math.min(...crossings(false))];
  if (length(along.direction) === 0) return unspecified('The ray has no direction.');
  return enter > leave ? undefined : firstAhead(along, enter, leave);
}

function bindLine({ Line3: L, Vector3, Matrix4 }: Types): void {
  const V = anySize(Vector3);
  const fractionNearest = (line: Segment, at: Vector, clamps = false) => {
    const { origin, direction } = rayAlong(line);
    const t = length(direction) === 0 ? 0 : dot(subtract(at, origin), direction) / lengthSquared(direction);
    return clamps ? saturate(t) : t;
  };
  bindCopying(L, ({ from, to }) => [...from, ...to]);
  L.fields({ start: field(V, 'from'), end: field(V, 'to') })
    .constructors(fn([optional(kept(V)), optional(kept(V))], L, segment, { names: 'start end' }))
    .methods({
      set: assigns([L, V, V], segment),
      getCenter: into([L], V, ({ from, to }) => lerpVectors(from, to, 0.5)),
      delta: into([L], V, (line) => rayAlong(line).direction),
      at: into([L, double], V, (line, t) => pointOnRay(rayAlong(line), t)),
      distance: fn([L], double, ({ from, to }) => distance(from, to)),
      distanceSq: fn([L], double, (line) => lengthSquared(rayAlong(line).direction)),
      closestPointToPointParameter: fn([L, V, optional(bool)], double, fractionNearest),
      closestPointToPoint: into([L, V, bool], V, (line, at, clamps) =>
        pointOnRay(rayAlong(line), fractionNearest(line, at, clamps)),
      ),
      applyMatrix4: chained([L, Matrix4], ({ from, to }, matrix) =>
        segment(transformPoint(matrix, from), transformPoint(matrix, to)),
      ),
    });
}

function withArea(face: Polygon): Polygon {
  return length(areaVector(face)) === 0 ? unspecified('The triangle has no area.') : face;
}

/** The barycentric coordinates of the point's projection onto the triangle's plane. */
function barycentric(face: Polygon, at: Vector): Vec3 {
  const whole = areaVector(withArea(face));
  const share = (corner: number) => dot(areaVector({ ...face, corners: face.corners.with(corner, at) }), whole);
  return toVec3([0, 1, 2].map((corner) => share(corner) / lengthSquared(whole)));
}

const isOver = (face: Polygon, at: Vector) => barycentric(face, at).every((weight) => weight >= 0);

function bindTriangle({ Triangle: T, Vector3, Plane: P }: Types): void {
  const V = anySize(Vector3);
  const given = optional(kept(V));
  const corner = (index: number) =>
    accessor<Polygon, Vector>(
      V,
      ({ corners }) => corners[index],
      (face, at) => ({ ...face, corners: face.corners.with(index, at) }),
    );
  bindCopying(T, ({ corners }) => corners.flat());
  T.fields({ a: corner(0), b: corner(1), c: corner(2) })
    .constructors(fn([given, given, given], T, triangle, { names: 'a b c' }))
    .methods({
      set: assigns([T, V, V, V], triangle),
      getArea: fn([T], double, (face) => length(areaVector(face)) / 2),
      getMidpoint: into([T], V, ({ corners }) =>
        scale(
          corners.reduce((sum, at) => add(sum, at)),
          1 / 3,
        ),
      ),
      getNormal: into([T], V, (face) => planeOf(face).normal),
      getPlane: into([T], P, planeOf),
      getBarycoord: into([T, V], V, barycentric),
      containsPoint: fn([T, V], bool, isOver),
      isFrontFacing: fn([T, V], bool, (face, direction) => dot(areaVector(face), direction) < 0),
      closestPointToPoint: into([T, V], V, (face, at) => closestPoint(withArea(face), at)),
    });
  T.statics.add({
    getNormal: into([V, V, V], V, (...corners) => planeOf(triangle(...corners)).normal),
    getBarycoord: into([V, V, V, V], V, (at, ...corners) => barycentric(triangle(...corners), at)),
    containsPoint: fn([V, V, V, V], bool, (at, ...corners) => isOver(triangle(...corners), at)),
  });
}
