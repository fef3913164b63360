import type { Convention } from '../../conventions/engines';
import { formatDegrees, formatNumber } from '../../language/display/numbers';
import type { Value } from '../../language/value';
import { angleBetween, anyPerpendicular } from '../../math/direction';
import { fromAxisAngle, rotateVector } from '../../math/quaternion';
import { TAU } from '../../math/scalar';
import {
  add,
  addScaled,
  cross,
  length,
  normalize,
  ORIGIN,
  scale,
  tryNormalize,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec3,
} from '../../math/vector';
import type { Drawing, Ink, Mark, Space, Style } from '../../protocol/marks';

/** Labels within a picture are kept short; the list has the digits. */
const LABEL_DIGITS = 4;

export const brief = (value: number) => formatNumber(value, LABEL_DIGITS);
export const briefDegrees = (radians: number) => formatDegrees(radians, LABEL_DIGITS);
export const UNIT_AXES = [UNIT_X, UNIT_Y, UNIT_Z] as const;
export const AXIS_INKS: readonly Ink[] = ['x', 'y', 'z'];
/** A construction line. */
export const GUIDE: Style = { ink: 'guide', weight: 'fine', dashed: true };

const ARC_STEP_RADIANS = Math.PI / 36;

export function drawing(title: string, space: Space, marks: readonly Mark[]): Drawing {
  return { kind: 'drawing', title, space, marks };
}

export function asDetail(marks: readonly Mark[]): Mark[] {
  return marks.map((mark) => ({ ...mark, isDetail: true }));
}

/** Godot's 2D, like any screen, has Y pointing down. */
export function flatSpace({ isScreen2D }: Convention, ...values: Value[]): Space {
  const hasPixels = values.some((value) => value.kind === 'vector' && value.role === 'pixel');
  return isScreen2D || hasPixels ? 'screen' : 'flat';
}

export function arrow(from: Vec3, to: Vec3, style: Style): Mark {
  return { kind: 'arrow', from, to, ...style };
}

export function line(points: readonly Vec3[], style: Style): Mark {
  return { kind: 'line', points, ...style };
}

export function dots(points: readonly Vec3[], style: Style): Mark {
  return { kind: 'dots', points, ...style };
}

export function loop(corners: readonly Vec3[], style: Style): Mark {
  return line([...corners, corners[0]], style);
}

/** Fills a fan of triangles around the first corner. */
export function fan(corners: readonly Vec3[], style: Style): Mark {
  const triangles = corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]);
  return { kind: 'surface', points: corners, triangles, ...style };
}

/** The corners of a parallelogram, in order. */
export function parallelogram(corner: Vec3, first: Vec3, second: Vec3): Vec3[] {
  return [corner, add(corner, first), add(add(corner, first), second), add(corner, second)];
}

/** The corners of a square that faces along a unit normal. */
export function squareFacing(center: Vec3, normal: Vec3, halfSide: number): Vec3[] {
  const first = scale(normalize(anyPerpendicular(normal)), halfSide);
  const second = cross(normal, first);
  return parallelogram(addScaled(center, add(first, second), -1), scale(first, 2), scale(second, 2));
}

/** The twelve edges and six faces between two quadrilaterals. */
export function hexahedron(near: readonly Vec3[], far: readonly Vec3[], edges: Style, faces: Style): Mark[] {
  const next = (index: number) => (index + 1) % 4;
  const strokes = near.flatMap((_, at) => [near[at], near[next(at)], far[at], far[next(at)], near[at], far[at]]);
  const quads = [[0, 1, 2, 3], [4, 5, 6, 7], ...near.map((_, at) => [at, next(at), next(at) + 4, at + 4])];
  const triangles = quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);
  return [
    { kind: 'strokes', points: strokes, ...edges },
    { kind: 'surface', points: [...near, ...far], triangles, ...faces },
  ];
}

/** The path of `center + start` as it turns about a unit axis through `center`. */
export function arcPoints(center: Vec3, start: Vec3, axis: Vec3, radians: number): Vec3[] {
  const pieces = Math.min(Math.max(2, Math.ceil(Math.abs(radians) / ARC_STEP_RADIANS)), 144);
  return Array.from({ length: pieces + 1 }, (_, piece) =>
    add(center, rotateVector(fromAxisAngle(axis, (radians * piece) / pieces), start)),
  );
}

/** How far an angle's arc is drawn. Exactly one turn stays a full circle. */
export function withinOneTurn(radians: number): number {
  return Math.abs(radians) > TAU ? radians % TAU : radians;
}

/** The angle between two directions as a labelled wedge; nothing where there is none. */
export function wedge(a: Vec3, b: Vec3, radius: number, style: Style, center = ORIGIN): Mark[] {
  const radians = angleBetween(a, b);
  if (!(length(a) > 0 && length(b) > 0 && radians > 1e-6)) return [];
  const axis = tryNormalize(cross(a, b)) ?? (a[2] === 0 ? [0, 0, 1] : normalize(anyPerpendicular(a)));
  const points = arcPoints(center, scale(normalize(a), radius), axis, radians);
  return [
    line(points, { weight: 'fine', label: briefDegrees(radians), ...style }),
    fan([center, ...points], { ...style, label: undefined, opacity: 0.1 }),
  ];
}
