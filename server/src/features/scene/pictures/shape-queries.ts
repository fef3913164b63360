import { asMatrix } from '../../../language/data-types';
import { parameterFor } from '../../../language/trace';
import { addScaled, toVec3 } from '../../../math/vector';
import type { Drawing, Ink, Mark } from '../../../protocol/marks';
import type { SceneCamera } from '../cameras';
import { askedCamera, shapeOperands } from '../cameras/questions';
import type { Builder, Exhibit } from '../exhibit';
import { offerPoint } from '../handles';
import { arrow, brief, dots, drawing, flatSpace, GUIDE, line } from '../marks';
import { offerAim } from './cameras';
import { withCameras } from './frustums';
import { isFlatShape, placesOf, shapeMarks } from './shapes';
import { pointMarks, tipOf } from './vectors';
import { judge, placedCameras } from './visibility';

export const plainShape: Builder = (exhibit) =>
  exhibit.value.kind === 'shape' ? together(exhibit, [exhibit], [], []) : undefined;

/** A question about shapes, such as a ray cast or a culling test: the shapes, the points, and the answer. */
export const shapeQuery: Builder = (result) => {
  const { value, operands } = result;
  const shapes = shapeOperands(result);
  if (shapes.length === 0 || asMatrix(value)) return undefined;
  const cameras = shapes.flatMap((shape) => askedCamera(shape) ?? []);
  const isFlat = shapes.every(({ value }) => value.kind === 'shape' && isFlatShape(value.value));
  // Beside a camera, two components are a pixel or a screen's size, which have no place in the world.
  const isPlace = ({ value }: Exhibit) => value.kind === 'vector' && value.value.length === (isFlat ? 2 : 3);
  const points = operands.filter(isPlace);
  const judges = cameras.length > 0 ? cameras : placedCameras(result);
  const marks = [...points.flatMap((point) => pointMarks(point.introduce(), judges)), ...hitMarks(result)];
  // `toNdc` gives a point that is not in the world.
  if (value.kind === 'vector' && value.role === 'point' && isPlace(result) && result.trace?.label !== 'toNdc') {
    marks.push(dots([tipOf(result)], { ink: result.ink, label: result.label, weight: 'bold' }));
    marks.push(...points.map((point) => line([tipOf(point), tipOf(result)], GUIDE)));
  }
  const introduced = shapes.map((shape) => shape.introduce());
  introduced.filter((shape) => shape.value.kind !== 'shape').forEach(offerAim);
  return together(result, value.kind === 'shape' ? [result, ...introduced] : introduced, cameras, marks);
};

function hitMarks({ value, ink, meaning }: Exhibit): Mark[] {
  const field = (name: string) => (value.kind === 'record' ? value.value.get(name) : undefined);
  const [hit, point, normal, distance] = ['hit', 'point', 'normal', 'distance'].map(field);
  const isMiss = hit?.kind === 'boolean' && !hit.value;
  if (meaning !== 'raycast' || isMiss || point?.kind !== 'vector' || distance?.kind !== 'number') return [];
  const at = toVec3(point.value);
  const label = `hit at ${brief(distance.value)}`;
  const marks = [dots([at], { ink, label, weight: 'bold' })];
  if (normal?.kind !== 'vector') return marks;
  return [...marks, arrow(at, addScaled(at, toVec3(normal.value), distance.value / 3), { ink, label: 'normal' })];
}

/** Shapes are judged against the cameras that are asked about, or else against those of the scene. */
function together(
  owner: Exhibit,
  shapes: readonly Exhibit[],
  cameras: readonly SceneCamera[],
  others: readonly Mark[],
): Drawing[] {
  const solids = shapes.flatMap((exhibit) => {
    const { value } = exhibit;
    if (value.kind !== 'shape' || value.value.kind === 'frustum') return [];
    const { style, marks } = judge(exhibit, value.value, cameras.length > 0 ? cameras : placedCameras(owner));
    offerAnchors(exhibit, style.ink);
    return [...shapeMarks(exhibit, value.value, style), ...marks];
  });
  if (cameras.length > 0) return withCameras(owner, cameras, [...others, ...solids]);
  const isFlat = shapes.every(({ value }) => value.kind === 'shape' && isFlatShape(value.value));
  return [drawing('Shapes', isFlat ? flatSpace(owner.convention) : 'world', [...others, ...solids])];
}

/** Handles on those arguments of a shape that are places in it. */
function offerAnchors({ value, operands, trace }: Exhibit, ink: Ink): void {
  const anchors = value.kind === 'shape' ? placesOf(value.value) : [];
  const given = operands.flatMap((operand) => (operand.value.kind === 'list' ? operand.operands : [operand]));
  for (const operand of given) {
    const name = trace && operand.written && parameterFor(trace, operand.written)?.name;
    const isDirection = /direction|facing|normal|size|extent/i.test(name ?? '');
    const isAnchor = anchors.some((anchor) => toVec3(anchor).join() === tipOf(operand).join());
    if (name === 'eye' || name === 'target' || name === 'point' || (isAnchor && !isDirection)) offerPoint(operand, ink);
  }
}
