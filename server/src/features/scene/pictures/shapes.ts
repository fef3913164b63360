import { anyPerpendicular } from '../../../math/direction';
import { fromAxisAngle, rotateVector } from '../../../math/quaternion';
import { TAU } from '../../../math/scalar';
import { projectOnPlane } from '../../../math/shapes/plane';
import { isConvex } from '../../../math/shapes/polygon';
import type { Ball, Box, Cone, Frustum, Plane, Polygon, Ray, Shape } from '../../../math/shapes/shape';
import { anchorsOf } from '../../../math/shapes/skeleton';
import {
  add,
  addScaled,
  distance,
  length,
  normalize,
  ORIGIN,
  scale,
  toVec3,
  tryNormalize,
  UNIT_Z,
  type Vec3,
  type Vector,
} from '../../../math/vector';
import type { Mark, Style } from '../../../protocol/marks';
import type { Exhibit } from '../exhibit';
import { arcPoints, arrow, dots, fan, hexahedron, line, loop, parallelogram, squareFacing, UNIT_AXES } from '../marks';

/** The points that say where a shape is. A plane and a frustum have none. */
export function placesOf(shape: Shape): readonly Vector[] {
  if (shape.kind === 'ball') return [shape.center];
  return shape.kind === 'plane' || shape.kind === 'frustum' ? [] : anchorsOf(shape);
}

export function isFlatShape(shape: Shape): boolean {
  return anchorsOf(shape).every((anchor) => anchor.length === 2);
}

/** Shapes without an end are drawn far enough to reach the other things in the scene. */
export function shapeMarks(exhibit: Exhibit, shape: Exclude<Shape, Frustum>, style: Style): Mark[] {
  const { landmarks } = exhibit.workshop.surroundings;
  switch (shape.kind) {
    case 'box':
      return boxMarks(shape, style);
    case 'ball':
      return ballMarks(shape, style);
    case 'plane':
      return planeMarks(shape, style, landmarks);
    case 'ray':
    case 'line':
      return rayMarks(shape, style, reachFrom(toVec3(shape.origin), landmarks));
    case 'segment': {
      const ends = [shape.from, shape.to].map(toVec3);
      return [line(ends, style), dots(ends, { ink: style.ink })];
    }
    case 'polygon':
      return polygonMarks(shape, style);
    case 'cone':
      return coneMarks(shape, style, reachFrom(toVec3(shape.eye), landmarks));
  }
}

function reachFrom(start: Vec3, landmarks: readonly Vec3[]): number {
  return 1.15 * Math.max(0, ...landmarks.map((landmark) => distance(start, landmark))) || Math.max(2, length(start));
}

function boxMarks(box: Box, { label, ...style }: Style): Mark[] {
  const [min, max] = [box.min, box.max].map(toVec3);
  const [x, y, z] = UNIT_AXES.map((axis, index) => scale(axis, max[index] - min[index]));
  const near = parallelogram(min, x, y);
  const name: Mark = { kind: 'text', at: max, away: add(add(x, y), z), ink: style.ink, label, isName: true };
  if (isFlatShape(box)) return [loop(near, style), fan(near, style), name];
  return [...hexahedron(near, parallelogram(add(min, z), x, y), style, { ...style, opacity: 0.08 }), name];
}

function ballMarks(ball: Ball, style: Style): Mark[] {
  const [center, { radius }, { ink, dashed }] = [toVec3(ball.center), ball, style];
  if (isFlatShape(ball)) {
    const disc = fan(arcPoints(center, [radius, 0, 0], UNIT_Z, TAU), { ink });
    return [{ kind: 'circle', center, axis: UNIT_Z, radius, ...style }, disc];
  }
  return [
    { kind: 'ball', center, radius, ...style, opacity: dashed ? 0.14 : undefined },
    ...UNIT_AXES.map((axis): Mark => ({
      kind: 'circle',
      center,
      axis,
      radius,
      ink,
      dashed,
      weight: 'fine',
      opacity: 0.7,
    })),
  ];
}

function planeMarks(plane: Plane, { label, ...style }: Style, landmarks: readonly Vec3[]): Mark[] {
  const normal = tryNormalize(plane.normal);
  if (!normal) return [];
  const unit: Plane = { kind: 'plane', normal, offset: plane.offset / length(plane.normal) };
  const feet = (landmarks.length > 0 ? landmarks : [ORIGIN]).map((point) => toVec3(projectOnPlane(unit, point)));
  const center = scale(feet.reduce(add), 1 / feet.length);
  const reach = Math.max(1, Math.abs(unit.offset) / 2, ...feet.map((foot) => 1.3 * distance(center, foot)));
  const corners = squareFacing(center, normal, reach);
  return [
    fan(corners, style),
    loop(corners, { ...style, weight: 'fine', dashed: true }),
    arrow(center, addScaled(center, normal, reach / 2), { ...style, label }),
  ];
}

function rayMarks(ray: Ray, style: Style, reach: number): Mark[] {
  const origin = toVec3(ray.origin);
  const direction = tryNormalize(toVec3(ray.direction)) ?? ORIGIN;
  const along = (share: number) => addScaled(origin, direction, share * reach);
  const beyond: Style = { ink: style.ink, weight: 'fine', dashed: true, endless: true };
  if (ray.kind === 'line') return [line([along(-1), along(1)], style), line([along(-8), along(8)], beyond)];
  return [
    dots([origin], { ...style, weight: 'bold' }),
    arrow(origin, along(1), { ...style, label: undefined }),
    line([along(1), along(8)], beyond),
  ];
}

/** A fan would spill out of a concave outline, so that stays unfilled. */
function polygonMarks(polygon: Polygon, { label, ...style }: Style): Mark[] {
  const corners = polygon.corners.map(toVec3);
  const middle = scale(corners.reduce(add), 1 / corners.length);
  return [
    loop(corners, style),
    ...(isConvex(polygon.corners) ? [fan(corners, style)] : []),
    { kind: 'text', at: middle, ink: style.ink, label, isName: true },
  ];
}

function coneMarks(cone: Cone, style: Style, reach: number): Mark[] {
  const [eye, facing] = [cone.eye, cone.facing].map(toVec3);
  const outline = { ...style, label: undefined };
  const side = isFlatShape(cone) ? UNIT_Z : normalize(anyPerpendicular(facing));
  const edge = rotateVector(fromAxisAngle(side, -cone.fovRadians / 2), scale(facing, reach));
  const rim = isFlatShape(cone) ? arcPoints(eye, edge, side, cone.fovRadians) : arcPoints(eye, edge, facing, TAU);
  const ribs = isFlatShape(cone) ? [rim[0], rim[rim.length - 1]] : rim.filter((_, index) => index % 18 === 0);
  return [
    dots([eye], { ...style, weight: 'bold' }),
    fan([eye, ...rim], { ...outline, opacity: 0.1 }),
    { kind: 'strokes', points: ribs.flatMap((end) => [eye, end]), ...outline },
    line(rim, { ...outline, weight: 'fine', dashed: true }),
    arrow(eye, addScaled(eye, facing, reach / 2), { ...outline, weight: 'fine' }),
  ];
}
