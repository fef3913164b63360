// Which vectors of a scene are positions in the world. In doubt, a vector is none.
import { asCamera } from '../../../language/data-types';
import { isProjectionByproduct } from '../../../language/matrix-roles';
import type { Value, VectorValue } from '../../../language/value';
import { isAffine } from '../../../math/decompose';
import { ownWordsOf, wordsOf } from '../../reading/names';
import { viewIn } from '../../reading/view';
import type { Exhibit } from '../exhibit';
import { matrix4Of } from './factors';
import { cameraPartsOf } from './parts';
import { shapeOperands } from './questions';

/** The most expressions within one another that are followed. */
const MAX_DEPTH = 4;

const POSITION_WORD =
  /^(?:pos|position|point|waypoint|loc|location|center|centre|origin|eye|target|goal|destination|enemy|player)s?$/;
const DIRECTION_WORD =
  /^(?:dir|direction|vel|velocity|speed|accel|acceleration|force|impulse|gravity|normal|tangent|axis|forward|front|up|right|offset|delta|diff|error|step|rel|relative|to|scale|size|extents?|angles?|euler|rot|rotation|colou?r)$/;
/** These name another space than the world's, in a variable or in the function that gave its value. */
const OTHER_SPACE_WORD =
  /^(?:local|inverse|model|object|vertex|view|clip|ndc|screen|pixel|viewport|mouse|uv|tex|texture|project|space|os|vs|cs)$/;
/** May follow the word that says what it is: `posWS`, `pointA`, `position2`. */
const SUFFIX_WORD = /^(?:\d+|\p{L}|ws|world)$/u;
const LOOK_AT = /look(?:ing)?_?at/i;

export function worldPointsAmong(exhibits: readonly Exhibit[]): Set<Exhibit> {
  const expressions = exhibits.flatMap((exhibit) => expressionsIn(exhibit));
  const namesIn = (found: Exhibit[]) => new Set(found.map(({ name }) => name));
  const local = namesIn(expressions.flatMap(takenAsLocal));
  const evident = (exhibit: Exhibit) => isPoint(exhibit, new Set(), MAX_DEPTH - 1);
  const used = namesIn(expressions.flatMap((expression) => takenAsPoints(expression, evident)));
  return new Set(
    exhibits.filter((exhibit) => !local.has(exhibit.name) && !exhibit.workshop.mayChange && isPoint(exhibit, used, 0)),
  );
}

/** Whether a vector has come out of a view or a projection, and so has no place among the things of the world. */
export function isInCameraSpace(exhibit: Exhibit): boolean {
  if (exhibit.value.kind !== 'vector' || shapeOperands(exhibit).length > 0) return false;
  const isTransformed = ({ operands, trace }: Exhibit) =>
    !/unproject/i.test(trace?.label ?? '') &&
    operands.some(({ value }) => value.kind === 'vector') &&
    operands.some((operand) => leadsFromWorld(operand) || (trace?.label === 'project' && asCamera(operand.value)));
  return [exhibit, ...vectorsIn(exhibit)].some(isTransformed);
}

function leadsFromWorld(exhibit: Exhibit): boolean {
  const { value, convention } = exhibit;
  if (value.kind !== 'matrix' || !matrix4Of(value) || value.role === 'inverseProjection') return false;
  return value.clipDepth !== undefined || !isAffine(value.value) || viewIn(value, convention, exhibit) !== undefined;
}

function isPoint(exhibit: Exhibit, used: ReadonlySet<string>, depth: number): boolean {
  const { value } = exhibit;
  if (value.kind !== 'vector' || value.value.length < 3 || value.angle || depth > MAX_DEPTH) return false;
  if (value.role === 'color' || !value.value.every(Number.isFinite) || isDirection(exhibit)) return false;
  return isPosition(exhibit, value, used, depth) && !isInOtherSpace(exhibit);
}

function isInOtherSpace(exhibit: Exhibit): boolean {
  const functions = [exhibit, ...vectorsIn(exhibit)]
    .map(({ trace }) => (trace?.call ? (trace.label ?? '') : ''))
    .filter((label) => !/to_?(?:world|global)/i.test(label));
  const words = [...ownWordsOf(exhibit.name), ...[...new Set(functions)].flatMap(wordsOf)];
  return words.some((word) => OTHER_SPACE_WORD.test(word)) || isInCameraSpace(exhibit);
}

/** By its use, its source, its name, or the algebra of points. */
function isPosition(exhibit: Exhibit, value: VectorValue, used: ReadonlySet<string>, depth: number): boolean {
  const { name, trace } = exhibit;
  if (used.has(name)) return true;
  if (value.value.length === 4 && value.value[3] !== 1) return false;
  const vectors = exhibit.operands.filter((operand) => operand.value.kind === 'vector');
  const points = vectors.map((operand) => isPoint(operand, used, depth + 1));
  const operation = trace?.form === 'operator' ? trace.label?.replace('=', '') : exhibit.meaning;
  // A point less a point is a direction, whatever it is called.
  const isDifference = (operation === '-' || operation === 'subtract') && vectors.length === 2;
  if (operation === 'normalize' || (isDifference && points[1])) return false;
  if (value.role === 'point' || POSITION_WORD.test(lastWordOf(name))) return true;
  if (isDifference) return points[0] && isDirection(vectors[1]);
  if (operation === '+' || operation === 'add') return points.filter(Boolean).length === 1;
  return operation === 'lerp' && points.length === 2 && points.every(Boolean);
}

function isDirection({ name }: Exhibit): boolean {
  return ownWordsOf(name).some((word) => DIRECTION_WORD.test(word));
}

function lastWordOf(name: string): string {
  return ownWordsOf(name).findLast((word) => !SUFFIX_WORD.test(word)) ?? '';
}

/** The eye and target of a look-at, what a camera is asked about or applied to, and the `a` of `a - point`. */
function takenAsPoints(expression: Exhibit, isEvident: (exhibit: Exhibit) => boolean): Exhibit[] {
  const { trace, operands, meaning, value } = expression;
  const vectors = operands.filter((operand) => operand.value.kind === 'vector');
  const label = trace?.form === 'call' ? (trace.label ?? '') : '';
  if (LOOK_AT.test(label)) return vectors.slice(0, vectors.length > 2 || label === 'lookAt' ? 2 : 1);
  if (value.kind === 'camera') return vectors.slice(0, 2);
  if (value.kind === 'shape') return value.value.kind === 'ball' ? vectors.slice(0, 1) : [];
  if (shapeOperands(expression).some((operand) => cameraPartsOf(operand)?.isPlaced)) return vectors;
  if (value.kind === 'vector' && operands.some(startsFromWorld) && isInCameraSpace(expression)) {
    // A fourth component of 1, or a function for points, says that it is no direction.
    const takesPoint = value.role === 'point' || /point|project|coord/i.test(label);
    const points = vectors.filter(
      ({ value: given }) => given.kind === 'vector' && (given.value.at(3) ?? Number(takesPoint)) === 1,
    );
    return points.flatMap((point) => [point, ...copiedInto(point)]);
  }
  if (vectors.length !== 2) return [];
  if (/^dist(?:ance)?(?:_?to)?$/i.test(label)) return vectors.some(isEvident) ? vectors : [];
  return meaning === 'subtract' && isEvident(vectors[1]) ? [vectors[0]] : [];
}

/** Whether a value is a view, or a camera's whole matrix without a model's in it. */
function startsFromWorld(exhibit: Exhibit): boolean {
  const { value } = exhibit;
  const isMatrix = value.kind === 'matrix' && !isProjectionByproduct(value);
  const parts = isMatrix || asCamera(value) ? cameraPartsOf(exhibit) : undefined;
  return parts !== undefined && parts.isPlaced && parts.note === undefined;
}

/** The `p` of `vec4(p, 1)` or of `p.clone()`. */
function copiedInto({ operands, value }: Exhibit): Exhibit[] {
  const xyzOf = (vector: Value) => (vector.kind === 'vector' ? vector.value.slice(0, 3).join() : undefined);
  return operands.filter((operand) => xyzOf(operand.value) === xyzOf(value));
}

/** What goes into a model's matrix is in that model's space. */
function takenAsLocal(expression: Exhibit): Exhibit[] {
  const { value, operands, trace } = expression;
  const isModel = (operand: Exhibit) => matrix4Of(operand.value) !== undefined && !startsFromWorld(operand);
  const isToLocal = /inverse|to_?local/i.test(trace?.label ?? '');
  return value.kind === 'vector' && !isToLocal && operands.some(isModel) ? vectorsIn(expression) : [];
}

/** The vectors that a vector was computed from. */
function vectorsIn({ operands }: Exhibit, depth = 0): Exhibit[] {
  const vectors = depth < MAX_DEPTH ? operands.filter(({ value }) => value.kind === 'vector') : [];
  return vectors.flatMap((vector) => [vector, ...vectorsIn(vector, depth + 1)]);
}

function expressionsIn(exhibit: Exhibit, depth = 0): Exhibit[] {
  const operands = depth < MAX_DEPTH ? exhibit.operands.filter(({ value }) => value.kind !== 'number') : [];
  return [exhibit, ...operands.flatMap((operand) => expressionsIn(operand, depth + 1))];
}
