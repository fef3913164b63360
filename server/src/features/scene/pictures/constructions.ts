import { asMatrix, asQuat } from '../../../language/data-types';
import type { Meaning } from '../../../language/signature';
import { anyPerpendicular, project, reject } from '../../../math/direction';
import { conjugate, fromAxisAngle, rotateVector, toAxisAngle, type Quat } from '../../../math/quaternion';
import { toRadians } from '../../../math/scalar';
import {
  add,
  cross,
  distance,
  dot,
  length,
  negate,
  normalize,
  ORIGIN,
  scale,
  subtract,
  toVec3,
  tryNormalize,
  UNIT_Z,
  type Vec3,
} from '../../../math/vector';
import type { Mark } from '../../../protocol/marks';
import type { Builder, Exhibit } from '../exhibit';
import { offerPoint } from '../handles';
import {
  arcPoints,
  arrow,
  brief,
  briefDegrees,
  dots,
  drawing,
  fan,
  GUIDE,
  line,
  loop,
  parallelogram,
  squareFacing,
  wedge,
} from '../marks';
import { blendOf } from './blends';
import { offerRotation } from './rotation-handles';
import { plumbLine, spaceOfVectors, tipOf, vectorMark } from './vectors';

/** Gets the result and its vector operands. Where a method's receiver only takes the result, it comes first and is left out. */
type Construction = (result: Exhibit, ...vectors: Exhibit[]) => Mark[] | undefined;

const CONSTRUCTIONS = new Map<Meaning, readonly [vectors: number, Construction]>([
  ['add', [2, sum]],
  ['subtract', [2, difference]],
  ['dot', [2, dotProduct]],
  ['cross', [2, crossProduct]],
  ['angle', [2, angle]],
  ['normalize', [1, unit]],
  ['project', [2, projection]],
  ['reflect', [2, bounce]],
  ['refract', [2, bounce]],
  ['lerp', [2, blend]],
  ['slerp', [2, blend]],
  ['multiply', [1, beforeAndAfter]],
  ['rotate', [1, beforeAndAfter]],
  ['transform', [1, beforeAndAfter]],
]);

/** An operation on vectors, with its operands and how the result comes of them. */
export const vectorConstruction: Builder = (result) => {
  const { meaning, value } = result;
  const [count, construct] = (meaning && CONSTRUCTIONS.get(meaning)) ?? [];
  if (!count || !construct || (value.kind !== 'vector' && value.kind !== 'number')) return undefined;
  const vectors = result.operands.filter((operand) => operand.value.kind === 'vector').slice(-count);
  const isLoose = meaning === 'normalize' && vectors.length === 0;
  const givesNumber = meaning === 'dot' || meaning === 'angle' || meaning === 'cross';
  if ((vectors.length < count && !isLoose) || (value.kind === 'number' && !givesNumber)) return undefined;
  const marks = construct(result, ...vectors);
  if (!marks) return undefined;
  for (const vector of vectors) vector.introduce();
  const arrows = value.kind === 'vector' && meaning !== 'subtract' ? [vectorMark(result, { weight: 'bold' })] : [];
  return [drawing('Construction', spaceOfVectors(result, ...vectors), [...arrows, ...marks])];
};

function isNear(a: Vec3, b: Vec3): boolean {
  return distance(a, b) <= 1e-4 * Math.max(length(a), length(b));
}

/** A radius for an angle's wedge that fits inside both arrows. */
function within(a: Vec3, b: Vec3): number {
  return 0.35 * Math.min(length(a), length(b));
}

function sum(result: Exhibit, a: Exhibit, b: Exhibit): Mark[] | undefined {
  const [first, second, total] = [a, b, result].map(tipOf);
  if (!isNear(add(first, second), total)) return undefined;
  return [
    vectorMark(a),
    arrow(first, total, { ink: b.ink }),
    vectorMark(b, { dashed: true, weight: 'fine' }),
    line([second, total], { ...GUIDE, ink: a.ink, opacity: 0.6 }),
  ];
}

function difference(result: Exhibit, a: Exhibit, b: Exhibit): Mark[] | undefined {
  if (!isNear(subtract(tipOf(a), tipOf(b)), tipOf(result))) return undefined;
  const between = arrow(tipOf(b), tipOf(a), { ink: result.ink, dashed: true });
  return [vectorMark(result, { weight: 'bold' }), between, vectorMark(a), vectorMark(b)];
}

/** The foot of a on the line of b, and the perpendicular that finds it. */
function shadow(a: Vec3, b: Vec3): Mark[] {
  if (length(b) === 0) return [];
  const foot = project(a, b);
  return [line([a, foot], GUIDE), line([ORIGIN, foot], GUIDE)];
}

function dotProduct(result: Exhibit, a: Exhibit, b: Exhibit): Mark[] {
  const [first, second] = [a, b].map(tipOf);
  const marks = [vectorMark(a), vectorMark(b), ...wedge(first, second, within(first, second), { ink: 'guide' })];
  if (length(second) === 0 || [a, b].some(({ value }) => value.kind === 'vector' && value.value.length > 3))
    return marks;
  const [along, size] = [dot(first, second) / length(second), length(second)].map(brief);
  result.note(`The projection, ${along}, times the length of ${b.label}, ${size}.`);
  const foot = project(first, second);
  const style = { ink: result.ink, weight: 'bold' } as const;
  return [
    ...marks,
    ...shadow(first, second),
    line([ORIGIN, foot], style),
    dots([foot], { ...style, label: `projection ${along}` }),
  ];
}

function crossProduct(result: Exhibit, a: Exhibit, b: Exhibit): Mark[] {
  const [first, second] = [a, b].map(tipOf);
  const corners = parallelogram(ORIGIN, first, second);
  const label = `area ${brief(length(cross(first, second)))}`;
  const { ink } = result;
  return [
    vectorMark(a),
    vectorMark(b),
    fan(corners, { ink }),
    line(corners.slice(1), { ...GUIDE, ink }),
    { kind: 'text', at: scale(corners[2], 0.55), ink, label, weight: 'fine' },
  ];
}

function angle({ ink }: Exhibit, a: Exhibit, b: Exhibit): Mark[] | undefined {
  const [first, second] = [a, b].map(tipOf);
  return [vectorMark(a), vectorMark(b), ...wedge(first, second, 1.4 * within(first, second), { ink, weight: 'bold' })];
}

function unit(result: Exhibit, ...given: Exhibit[]): Mark[] {
  const tip = tipOf(result);
  const { up } = result.frame;
  const isFlat = spaceOfVectors(result) !== 'world';
  const axis = isFlat ? UNIT_Z : (tryNormalize(cross(tip, up)) ?? normalize(anyPerpendicular(up)));
  const circle: Mark = { kind: 'circle', center: ORIGIN, axis, radius: 1, ...GUIDE, label: 'length 1' };
  const loose = toVec3(result.operands.map(({ value }) => (value.kind === 'number' ? value.value : 0)));
  const before =
    given.length > 0
      ? vectorMark(given[0], { weight: 'fine' })
      : arrow(ORIGIN, loose, { ...GUIDE, label: `length ${brief(length(loose))}` });
  // A far longer original would shrink the result to a speck.
  const isLong = before.kind === 'arrow' && length(before.to) > 2.5;
  return [circle, { ...before, endless: isLong }, ...plumbLine(result)];
}

function projection(result: Exhibit, a: Exhibit, b: Exhibit): Mark[] {
  return [vectorMark(a), vectorMark(b), line([tipOf(a), tipOf(result)], GUIDE)];
}

/** The incoming arrow ends on the surface. Its handle stays where the vector itself points. */
function bounce(result: Exhibit, incoming: Exhibit, normal: Exhibit): Mark[] | undefined {
  const [coming, going] = [incoming, result].map(tipOf);
  const facing = tryNormalize(tipOf(normal));
  if (!facing) return undefined;
  const size = Math.max(length(coming), length(going));
  const along = scale<Vec3>([-facing[1], facing[0], 0], size);
  const square = squareFacing(ORIGIN, facing, 0.75 * size);
  const surface =
    spaceOfVectors(result) === 'world'
      ? [fan(square, { ink: 'guide' }), loop(square, { ink: 'guide', weight: 'fine' })]
      : [line([negate(along), along], { ink: 'guide' })];
  const fromNormal = (side: Vec3, ink: Exhibit['ink']) =>
    wedge(side, dot(side, facing) < 0 ? negate(facing) : facing, 0.4 * size, { ink });
  offerPoint(incoming);
  return [
    ...surface,
    arrow(negate(coming), ORIGIN, { ink: incoming.ink }),
    { kind: 'text', at: negate(coming), ink: incoming.ink, label: incoming.label },
    line([ORIGIN, coming], { ...GUIDE, ink: incoming.ink, opacity: 0.5 }),
    vectorMark(normal),
    ...fromNormal(negate(coming), incoming.ink),
    ...fromNormal(going, result.ink),
  ];
}

function blend(result: Exhibit, from: Exhibit, to: Exhibit): Mark[] {
  const at = blendOf(result)?.at;
  const path = at ? Array.from({ length: 25 }, (_, step) => at(step / 24)) : [];
  const points = path.flatMap((value) => (value.kind === 'vector' ? [toVec3(value.value)] : []));
  return [vectorMark(from), vectorMark(to), line(points, { ...GUIDE, ink: result.ink })];
}

function beforeAndAfter(result: Exhibit, vector: Exhibit): Mark[] | undefined {
  if (result.meaning === 'multiply' && result.operands.filter(({ value }) => value.kind === 'vector').length > 1) {
    return undefined;
  }
  const [before, after] = [vector, result].map(tipOf);
  const turn = turnBetween(result, before, after);
  if (!turn) {
    const isMoved = result.operands.some(({ value }) => asMatrix(value));
    return [vectorMark(vector), ...(isMoved ? [line([before, after], GUIDE)] : [])];
  }
  const { axis, radians } = turn;
  const [hub, reach] = [project(before, axis), length(before)];
  const label = briefDegrees(Math.abs(radians));
  const points = arcPoints(hub, reject(before, axis), axis, radians);
  const rotation = result.operands.find(({ value }) => asQuat(value));
  const ink = rotation?.introduce().ink ?? 'guide';
  if (rotation) offerRotation(rotation, ORIGIN, 0.35 * reach);
  const axle = arrow(scale(axis, -0.5 * reach), scale(axis, reach), { ...GUIDE, ink, label: 'axis' });
  return [
    vectorMark(vector),
    { kind: 'line', points, head: true, ink, weight: 'fine', label },
    fan([hub, ...points], { ink, opacity: 0.1 }),
    ...(spaceOfVectors(vector) === 'world' ? [axle] : []),
  ];
}

/** The turn among the operands that really takes the one vector to the other, whichever way the engine applies it. */
function turnBetween({ operands, meaning }: Exhibit, before: Vec3, after: Vec3) {
  const candidates = operands.flatMap(({ value }) => {
    const quat = tryNormalize<Quat>(asQuat(value) ?? [0, 0, 0, 0]);
    if (quat) return [quat, conjugate(quat)].map(toAxisAngle);
    if (value.kind !== 'number' || meaning !== 'rotate') return [];
    return [value.value, toRadians(value.value)].map((radians) => ({ axis: UNIT_Z, radians }));
  });
  return candidates.find(
    ({ axis, radians }) => radians !== 0 && isNear(rotateVector(fromAxisAngle(axis, radians), before), after),
  );
}
