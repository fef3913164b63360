import { project } from '../../math/direction';
import { closestPoint } from '../../math/shapes/closest';
import { add, addScaled, cross, cross2, distance, dot, subtract, type Vec2, type Vec3 } from '../../math/vector';
import { anySize, bool, float, fn, nullable, point, segmentOf, type Names } from '../toolkit';
import { EPSILON, isZeroApprox } from './scalars';
import { real, type Types } from './types';

/** The everyday part of the singletons `Geometry2D` and `Geometry3D`. */
export function bindGeometry(names: Names, { Vector2, Vector3 }: Types): void {
  for (const [name, V] of Object.entries({ Geometry2D: anySize(Vector2), Geometry3D: anySize(Vector3) })) {
    names.at(name).add({
      get_closest_point_to_segment: fn([V, V, V], point(V), (at, from, to) =>
        distance(from, to) === 0 ? from : closestPoint(segmentOf(from, to), at),
      ),
      get_closest_point_to_segment_uncapped: fn([V, V, V], point(V), (at, from, to) =>
        distance(from, to) === 0 ? from : add(from, project(subtract(at, from), subtract(to, from))),
      ),
    });
  }
  const P = Vector2;
  names.at('Geometry2D').add({
    is_point_in_circle: fn(
      [Vector2, Vector2, float],
      bool,
      (at, center, radius) => Math.fround(distance(at, center)) <= Math.abs(radius),
    ),
    segment_intersects_segment: fn([P, P, P, P], nullable(point(P)), segmentsCrossing),
    line_intersects_line: fn([P, P, P, P], nullable(point(P)), (from, along, otherFrom, otherAlong) => {
      const slant = cross2(along, otherAlong);
      return isZeroApprox(slant)
        ? undefined
        : addScaled(from, along, cross2(subtract(otherFrom, from), otherAlong) / slant);
    }),
    segment_intersects_circle: fn([P, P, P, float], real, circleEntry),
  });
  const S = Vector3;
  names.at('Geometry3D').add({
    ray_intersects_triangle: fn([S, S, S, S, S], nullable(point(S)), (from, along, ...corners) =>
      triangleHit(from, along, corners, Infinity),
    ),
    segment_intersects_triangle: fn([S, S, S, S, S], nullable(point(S)), (from, to, ...corners) =>
      triangleHit(from, subtract(to, from), corners, 1),
    ),
  });
}

const isShare = (value: number) => value >= 0 && value <= 1;

/** Parallel segments do not cross, even where they overlap. */
function segmentsCrossing(from: Vec2, to: Vec2, otherFrom: Vec2, otherTo: Vec2): Vec2 | undefined {
  const [along, otherAlong, apart] = [subtract(to, from), subtract(otherTo, otherFrom), subtract(otherFrom, from)];
  const slant = cross2(along, otherAlong);
  const shares = [cross2(apart, otherAlong) / slant, cross2(apart, along) / slant];
  return shares.every(isShare) ? addScaled(from, along, shares[0]) : undefined;
}

/** The share of the segment at which it first crosses the circle, or −1. */
function circleEntry(from: Vec2, to: Vec2, center: Vec2, radius: number): number {
  const [along, offset] = [subtract(to, from), subtract(from, center)];
  const [a, b, c] = [dot(along, along), dot(offset, along), dot(offset, offset) - radius ** 2];
  const root = Math.sqrt(b * b - a * c);
  return [(-b - root) / a, (-b + root) / a].find(isShare) ?? -1;
}

/** By the method of Möller and Trumbore. A start on the triangle is no hit. */
function triangleHit(from: Vec3, along: Vec3, [a, b, c]: readonly Vec3[], reach: number): Vec3 | undefined {
  const [first, second, offset] = [subtract(b, a), subtract(c, a), subtract(from, a)];
  const [across, back] = [cross(along, second), cross(offset, first)];
  const volume = dot(first, across);
  const [u, v, share] = [dot(offset, across), dot(along, back), dot(second, back)].map((each) => each / volume);
  const isHit = !isZeroApprox(volume) && u >= 0 && v >= 0 && u + v <= 1 && share > EPSILON && share <= reach;
  return isHit ? addScaled(from, along, share) : undefined;
}
