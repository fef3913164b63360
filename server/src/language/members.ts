import { readLens } from '../math/lens';
import { columnOf } from '../math/matrix';
import type { Ray, Shape } from '../math/shapes/shape';
import { lerpVectors, subtract, type Vector } from '../math/vector';
import { asMatrix } from './data-types';
import { Refusal } from './problem';
import { typeName } from './type-names';
import { angleValue, listValue, numberValue, quatValue, vectorValue, type AngleMark, type Value } from './value';

const SWIZZLE_ALPHABETS = ['xyzw', 'rgba', 'stpq'];

/** The components that a name such as `xzy` picks, if it is a swizzle of a vector of that size. */
export function swizzleIndices(
  name: string,
  size: number,
  alphabets: readonly string[] = SWIZZLE_ALPHABETS,
): number[] | undefined {
  if (name.length === 0 || name.length > 4) return undefined;
  return alphabets
    .map((alphabet) => Array.from(name, (letter) => alphabet.slice(0, size).indexOf(letter)))
    .find((indices) => !indices.includes(-1));
}

/** A value's own member in the expression language. */
export function memberOf(value: Value, name: string): Value | undefined {
  if (value.kind !== 'vector' && value.kind !== 'quat') return fieldsOf(value).get(name);
  const components = swizzleIndices(name, value.value.length)?.map((index) => value.value[index]);
  return components && fromComponents(components, value.kind === 'vector' ? value.angle : undefined);
}

export function memberNamesOf(value: Value): string[] {
  if (value.kind !== 'vector' && value.kind !== 'quat') return [...fieldsOf(value).keys()];
  return Array.from(SWIZZLE_ALPHABETS[0].slice(0, value.value.length));
}

function fromComponents(components: Vector, angle: AngleMark | undefined): Value {
  return components.length === 1 ? angleValue(components[0], angle) : { kind: 'vector', value: components, angle };
}

export function pointValue(position: Vector): Value {
  return { kind: 'vector', value: position, role: 'point' };
}

/** The named parts of a record, shape, camera, transform or range; empty for any other value. */
export function fieldsOf(value: Value): ReadonlyMap<string, Value> {
  return value.kind === 'record' ? value.value : new Map(Object.entries(partsOf(value)));
}

function partsOf(value: Value): Record<string, Value> {
  switch (value.kind) {
    case 'shape':
      return partsOfShape(value.value);
    case 'camera': {
      const { view, projection, ...depth } = value.value;
      const lens = readLens(projection, depth.clipDepth, depth.reversedZ);
      const handedness = lens && (lens.forward[2] > 0 ? 'left' : 'right');
      return {
        view: { kind: 'matrix', value: view, role: 'view', handedness },
        projection: { kind: 'matrix', value: projection, ...depth },
      };
    }
    case 'transform': {
      const { translation, rotation, scale } = value.value;
      return { translation: vectorValue(translation), rotation: quatValue(rotation), scale: vectorValue(scale) };
    }
    case 'range':
      return { from: numberValue(value.value[0]), to: numberValue(value.value[1]) };
    default:
      return {};
  }
}

function partsOfShape(shape: Shape): Record<string, Value> {
  switch (shape.kind) {
    case 'box': {
      const { min, max } = shape;
      const [center, size] = [pointValue(lerpVectors(min, max, 0.5)), vectorValue(subtract(max, min))];
      return { min: pointValue(min), max: pointValue(max), center, size };
    }
    case 'ball':
      return { center: pointValue(shape.center), radius: numberValue(shape.radius) };
    case 'plane':
      return { normal: vectorValue(shape.normal), offset: numberValue(shape.offset) };
    case 'ray':
      return { origin: pointValue(shape.origin), direction: vectorValue(shape.direction) };
    case 'line':
      return { origin: pointValue(shape.origin), direction: vectorValue(shape.direction), ...slopeOf(shape) };
    case 'segment':
      return { from: pointValue(shape.from), to: pointValue(shape.to) };
    case 'polygon':
      return { corners: listValue(shape.corners.map(pointValue)) };
    case 'cone':
      return {
        eye: pointValue(shape.eye),
        facing: vectorValue(shape.facing),
        fov: angleValue(shape.fovRadians, 'measured'),
      };
    case 'frustum':
      return Object.fromEntries(shape.planes.map((plane) => [plane.side, { kind: 'shape', value: plane }]));
  }
}

/** Only a 2D line that is not vertical has them. */
function slopeOf({ origin, direction }: Ray): Record<string, Value> {
  if (direction.length !== 2 || direction[0] === 0) return {};
  const slope = direction[1] / direction[0];
  return { slope: numberValue(slope), intercept: numberValue(origin[1] - slope * origin[0]) };
}

/** Counts from 0. A matrix gives a column. */
export function elementOf(target: Value, index: Value): Value {
  if (target.kind === 'list') return target.value[position(index, target.value.length)];
  if (target.kind === 'vector') return angleValue(target.value[position(index, target.value.length)], target.angle);
  if (target.kind === 'quat') return numberValue(target.value[position(index, 4)]);
  const matrix = asMatrix(target);
  if (matrix) return vectorValue(columnOf(matrix, position(index, matrix[0].length)));
  throw new Refusal('type-mismatch', `Only vectors, matrices and lists have elements, not ${typeName(target)}.`, {
    parameter: 0,
  });
}

function position(index: Value, count: number): number {
  if (index.kind === 'number' && Number.isInteger(index.value) && index.value >= 0 && index.value < count)
    return index.value;
  const message = count === 0 ? 'The list is empty.' : `The index must be a whole number from 0 to ${count - 1}.`;
  throw new Refusal('out-of-range', message, { parameter: 1 });
}
