import type { Call } from '../language/call';
import { asCamera, vector } from '../language/data-types';
import { Refusal } from '../language/problem';
import type { DataType, Parameter } from '../language/signature';
import { shapeName } from '../language/type-names';
import { shapeValue, type Value } from '../language/value';
import type { Camera } from '../math/camera';
import { isAffine } from '../math/decompose';
import { crossesItself } from '../math/shapes/self-crossing';
import type { Shape } from '../math/shapes/shape';
import { dimensionOf } from '../math/shapes/skeleton';
import { length, type Vector } from '../math/vector';
import { frustumOfViewer, viewer } from './camera-parameters';
import { refined, unitLength } from './parameters';
import { degenerate, outOfRange, sizeMismatch } from './refusals';

/** About the work, in evaluation steps, of testing one edge against one side. */
const EDGE_STEPS = 20;

export function finitePoint<V extends Vector>(type: Parameter<V>): Parameter<V> {
  return refined(type, (position) => {
    if (position.length > 3) throw sizeMismatch('Shapes live in 2D or 3D, not in 4D.', 'Drop w with v.xyz.');
    if (position.every(Number.isFinite)) return position;
    throw outOfRange('The point is not finite.', 'Look for a division by zero.');
  });
}

/** A point in 2D or 3D. */
export const place = finitePoint(vector);

/** Any shape. A camera or projection counts as its frustum. */
export const shape: DataType<Shape> = {
  label: 'shape',
  read(value, call) {
    if (value.kind === 'shape') return wellFormed(value.value, call);
    const camera = viewer.read(value, call);
    if (camera && !asCamera(value) && isPlainTransform(value, camera)) {
      throw new Refusal('type-mismatch', 'This matrix is a transform, not a shape.', {
        hint: 'If it is an orthographic projection, write frustum(m).',
      });
    }
    return camera && frustumOfViewer(camera);
  },
  write: shapeValue,
};

/** A shape or a point, which is a ball without a radius. */
export const figure: Parameter<Shape> = {
  label: 'shape or point',
  read(value, call) {
    const center = place.read(value, call);
    return center ? { kind: 'ball', center, radius: 0 } : shape.read(value, call);
  },
};

export function pointOf(given: Shape): Vector | undefined {
  return given.kind === 'ball' && given.radius === 0 ? given.center : undefined;
}

/** Refuses a pair from different dimensions, and pays for comparing the two. */
export function comparable(a: Shape, b: Shape, call: Call): readonly [Shape, Shape] {
  if (dimensionOf(a) !== dimensionOf(b)) {
    const describe = (each: Shape) => `${dimensionOf(each)}D ${pointOf(each) ? 'point' : shapeName(each)}`;
    throw sizeMismatch(
      `A ${describe(a)} and a ${describe(b)} are not in the same space.`,
      'rect and circle are 2D; aabb, sphere, plane and cameras are 3D. Use v.xy or vec3(v, 0) to change a point.',
    );
  }
  const [first, second] = [edgeCount(a), edgeCount(b)];
  call.budget.spend(first * second * (EDGE_STEPS + first + second));
  return [a, b];
}

/** The point, once it is known to lie in the shape's space. */
export function beside(given: Shape, point: Vector, call: Call): Vector {
  comparable(given, { kind: 'ball', center: point, radius: 0 }, call);
  return point;
}

function isPlainTransform(value: Value, { projection }: Camera): boolean {
  return isAffine(projection) && !(value.kind === 'matrix' && value.clipDepth && value.role !== 'inverseProjection');
}

function edgeCount(given: Shape): number {
  if (given.kind === 'polygon') return given.corners.length;
  return given.kind === 'box' || given.kind === 'frustum' ? 12 : 1;
}

/** An engine's plane, ray or box may be unnormalised or inside out, and a polygon may cross itself. */
export function wellFormed(given: Shape, call: Call): Shape {
  switch (given.kind) {
    case 'plane':
      return { ...given, normal: unitLength(given.normal), offset: given.offset / length(given.normal) };
    case 'ray':
    case 'line':
      return { ...given, direction: unitLength(given.direction) };
    case 'box':
      if (given.min.every((low, axis) => low <= given.max[axis])) return given;
      throw degenerate(
        'The box is empty: its min lies above its max.',
        'Use aabb(min(a, b), max(a, b)) for any two corners.',
      );
    case 'ball':
      if (given.radius >= 0) return given;
      throw degenerate('The sphere is empty: its radius is negative.', 'Give it a radius of 0 or more.');
    case 'polygon':
      call.budget.spend((EDGE_STEPS * given.corners.length * (given.corners.length - 3)) / 2);
      if (!crossesItself(given.corners)) return given;
      throw degenerate(
        'The polygon crosses itself, so it has no clear inside.',
        'List the corners in order round the outline.',
      );
    default:
      return given;
  }
}
