import { reject } from '../../../math/direction';
import { distance, length, ORIGIN, toVec3, type Vec3 } from '../../../math/vector';
import type { Mark, Space, Style } from '../../../protocol/marks';
import type { SceneCamera } from '../cameras';
import type { Builder, Exhibit } from '../exhibit';
import { offerPoint } from '../handles';
import { arrow, asDetail, dots, drawing, flatSpace, GUIDE, line } from '../marks';
import { cameraAt, judge, placedCameras } from './visibility';

/** The last word of a name that says it is a place. */
const PLACE_NAME =
  /(?:^|[_.]|(?<=[a-z])(?=[A-Z]))(?:[Pp]os(?:ition)?|[Pp]oint|[Ll]ocation|[Cc]ent(?:er|re)|[Oo]rigin|[Ee]ye)\d*$/;

export function isPlaceName(name: string): boolean {
  return PLACE_NAME.test(name);
}

export const plainVector: Builder = (exhibit) => {
  const { value, workshop } = exhibit;
  if (value.kind !== 'vector') return undefined;
  if (value.value.length > 3) exhibit.note('Only x, y and z are drawn.');
  if (placedCameras(exhibit).length > 0 && value.value.length > 2)
    exhibit.note('It is not known to be a position in the world, so it is not judged.');
  const isPlace = value.role !== undefined || isPlaceName(exhibit.name);
  const marks = isPlace ? pointMarks(exhibit, []) : [vectorMark(exhibit, { weight: 'bold' })];
  const origin = dots([ORIGIN], { ink: 'guide', weight: 'fine', offCamera: true });
  const guides = workshop.surroundings.cameras.length > 0 ? asDetail(plumbLine(exhibit)) : plumbLine(exhibit);
  return [drawing('Vector', spaceOfVectors(exhibit), [...marks, origin, ...guides])];
};

/** Beside a camera, what matters of a position is whether it is seen, not how it was computed. */
export const pointBesideCamera: Builder = (exhibit) => {
  if (!exhibit.workshop.surroundings.points.has(exhibit)) return undefined;
  const camera = cameraAt(exhibit, tipOf(exhibit));
  if (camera)
    exhibit.note(`It is the eye of ${exhibit.workshop.surroundings.cameras.length > 1 ? camera.label : 'the camera'}.`);
  const marks = pointMarks(exhibit, camera ? [] : placedCameras(exhibit));
  const own = camera ? marks.map((mark) => ({ ...mark, offCamera: true })) : marks;
  return [drawing('Vector', 'world', [...own, ...dropLine(exhibit, tipOf(exhibit))])];
};

/** Dots in their order. */
export const pointList: Builder = (exhibit) => {
  const { value, ink, label } = exhibit;
  const vectors = value.kind === 'list' ? value.value.filter((item) => item.kind === 'vector') : [];
  if (value.kind !== 'list' || vectors.length === 0 || vectors.length < value.value.length) return undefined;
  if (exhibit.trace?.form === 'list') for (const corner of exhibit.operands) offerPoint(corner, ink);
  const points = vectors.map((vector) => toVec3(vector.value));
  const isFlat = vectors.every((vector) => vector.value.length === 2);
  const marks = [
    line(points, { ink, weight: 'fine', opacity: 0.6 }),
    dots(points, { ink, label, weight: points.length > 100 ? 'fine' : 'normal' }),
  ];
  return [drawing('Points', isFlat ? flatSpace(exhibit.convention, vectors[0]) : 'world', marks)];
};

export function tipOf({ value }: Exhibit): Vec3 {
  return value.kind === 'vector' ? toVec3(value.value) : ORIGIN;
}

export function spaceOfVectors(...exhibits: Exhibit[]): Space {
  const values = exhibits.map(({ value }) => value);
  const isSpatial = values.some((value) => value.kind === 'vector' && value.value.length > 2);
  return isSpatial ? 'world' : flatSpace(exhibits[0].convention, ...values);
}

/** An arrow from the origin, with a handle if it can have one. */
export function vectorMark(exhibit: Exhibit, style?: Partial<Style>): Mark {
  offerPoint(exhibit);
  return arrow(ORIGIN, tipOf(exhibit), { ink: exhibit.ink, label: exhibit.label, ...style });
}

/** A dot with its verdict for each camera, and a handle if it can have one. */
export function pointMarks(exhibit: Exhibit, cameras: readonly SceneCamera[]): Mark[] {
  const center = exhibit.value.kind === 'vector' ? exhibit.value.value.slice(0, 3) : ORIGIN;
  const { style, marks } = judge(exhibit, { kind: 'ball', center, radius: 0 }, cameras);
  offerPoint(exhibit, style.ink);
  return [dots([tipOf(exhibit)], { ...style, weight: 'bold' }), ...marks];
}

/** From a point straight down or up to the ground. */
export function dropLine({ frame }: Exhibit, point: Vec3): Mark[] {
  const foot = reject(point, frame.up);
  const style: Style = { ...GUIDE, opacity: 0.6, offCamera: true };
  return distance(foot, point) === 0 ? [] : [line([point, foot], style), dots([foot], style)];
}

/** From the tip down to the ground and on to the origin, which is what gives a lone arrow its depth. */
export function plumbLine(exhibit: Exhibit): Mark[] {
  const tip = tipOf(exhibit);
  const foot: Vec3 = spaceOfVectors(exhibit) === 'world' ? reject(tip, exhibit.frame.up) : [tip[0], 0, 0];
  if (length(foot) === 0 || distance(foot, tip) === 0) return [];
  return [line([tip, foot, ORIGIN], { ...GUIDE, ink: exhibit.ink, opacity: 0.5, offCamera: true })];
}
