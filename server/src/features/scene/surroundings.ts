import type { Value } from '../../language/value';
import type { Shape } from '../../math/shapes/shape';
import { addScaled, toVec3, type Vec3 } from '../../math/vector';
import { camerasAmong } from './cameras';
import { worldPointsAmong } from './cameras/points';
import { shapeOperands } from './cameras/questions';
import { zUpFrame } from './cameras/world-up';
import type { Exhibit, Surroundings } from './exhibit';
import { UNIT_AXES } from './marks';
import { placesOf } from './pictures/shapes';

const MAX_LANDMARKS = 1000;

/** The values of a scene, with the operands of its questions about shapes. */
export function surroundingsOf(exhibits: readonly Exhibit[]): Surroundings {
  const statements = exhibits.map((exhibit) =>
    exhibit.trace?.form === 'member' && exhibit.operands.at(0)?.value.kind === 'record' ? exhibit.operands[0] : exhibit,
  );
  const questions = statements.filter((statement) => shapeOperands(statement).length > 0);
  const asked = questions.flatMap(({ operands }) => operands);
  const cameras = camerasAmong([...exhibits, ...questions.flatMap(shapeOperands)]);
  const points = cameras.length > 0 ? worldPointsAmong(statements) : new Set<Exhibit>();
  // Beside a camera, a vector that is no point says nothing of how far the scene reaches.
  const isInScene = (exhibit: Exhibit) =>
    cameras.length === 0 || points.has(exhibit) || exhibit.value.kind !== 'vector';
  const values = [...statements.filter(isInScene), ...asked].map(({ value }) => value);
  return {
    cameras,
    frame: zUpFrame(cameras),
    points,
    isCrowded: exhibits.length > 1,
    shapes: values.flatMap(shapesOf).slice(0, MAX_LANDMARKS),
    landmarks: values
      .flatMap(landmarksOf)
      .filter((point) => point.every(Number.isFinite))
      .slice(0, MAX_LANDMARKS),
  };
}

function shapesOf(value: Value): Shape[] {
  if (value.kind === 'shape') return value.value.kind === 'frustum' ? [] : [value.value];
  if (value.kind === 'transform')
    return value.lens ? [] : [{ kind: 'ball', center: value.value.translation, radius: 0 }];
  return value.kind === 'vector' && value.value.length > 2
    ? [{ kind: 'ball', center: toVec3(value.value), radius: 0 }]
    : [];
}

function landmarksOf(value: Value): Vec3[] {
  if (value.kind === 'vector') return value.role === 'pixel' ? [] : [toVec3(value.value)];
  if (value.kind === 'transform') return [toVec3(value.value.translation)];
  if (value.kind === 'record')
    return [...value.value].flatMap(([name, field]) => (name === 'point' ? landmarksOf(field) : []));
  if (value.kind !== 'shape') return [];
  const shape = value.value;
  if (shape.kind !== 'ball') return placesOf(shape).map(toVec3);
  const axes = UNIT_AXES.slice(0, shape.center.length);
  return axes.flatMap((axis) => [-1, 1].map((side) => addScaled(toVec3(shape.center), axis, side * shape.radius)));
}
