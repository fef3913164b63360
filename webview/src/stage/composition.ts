// Makes one picture of the drawings of a scene: which are shown, in how much detail, and where rotations stand.
import { Box3, Vector3 } from 'three';
import type { Handle } from '../../../server/src/protocol/handle';
import type { Drawing, Mark, Point } from '../../../server/src/protocol/marks';
import type { Shown } from '../views/view-props';
import { extentOf } from './fitting';
import { ViewSpace } from './view-space';
import { VIEWS } from './viewport';

type Entry = Shown<Drawing>;

/** A rotation's size, as a share of the longest side of everything else. */
const ROTATION_SHARE = 0.14;
/** From one rotation to the next, in their sizes. The outermost ring has a radius of 1.5. */
const ROTATION_PITCH = 3.2;
const ROTATIONS_PER_ROW = 4;

/** The one whose axes, film and detail are shown. */
export function leadOf(shown: readonly Entry[]): Entry {
  return shown.find(({ chosen }) => chosen) ?? shown[shown.length - 1];
}

/** The direction, on the stage, from which the first drawing that has one reads best. */
export function preferredDirection(shown: readonly Entry[]): Point | undefined {
  const { item, picture } = [leadOf(shown), ...shown].find((entry) => entry.picture.viewFrom) ?? {};
  return item && picture?.viewFrom && new ViewSpace('world', item.axes).toStage(picture.viewFrom).toArray();
}

export function compose(all: readonly Entry[]): Entry[] {
  const lead = leadOf(all);
  const isWorld = ({ picture }: Entry) => picture.space === 'world';
  const hasCamera = all.some(({ picture }) => picture.hasCamera);
  const shown = hasCamera ? all.filter((entry) => isWorld(entry) === isWorld(lead)) : all;
  const owners = new Map<string | undefined, Entry>();
  for (const entry of [...shown, lead]) for (const { group } of entry.picture.marks) owners.set(group, entry);
  const trimmed = shown.map((entry) => {
    const isOwn = ({ group }: Mark) => group === undefined || owners.get(group) === entry;
    const own = entry.picture.marks.every(isOwn) ? entry : withMarks(entry, (marks) => marks.filter(isOwn));
    return entry === lead || !entry.picture.marks.some(({ isName }) => isName) ? own : withMarks(own, inOutline);
  });
  return withRotationsPlaced(trimmed, shown);
}

function inOutline(marks: readonly Mark[]): Mark[] {
  return marks
    .filter(({ isDetail }) => !isDetail)
    .map((mark) => {
      // A bold model labels its own nose, fin and wing.
      if (mark.kind === 'model') return { ...mark, weight: 'normal' };
      return mark.isName ? mark : { ...mark, label: undefined };
    });
}

/**
 * A rotation has no place or size of its own. A single one stays on the origin, about which it turns the vectors beside
 * it. Several, or any beside a camera, stand in rows below everything else. The rest is measured in full detail, so
 * that choosing another item moves nothing.
 */
function withRotationsPlaced(entries: readonly Entry[], inDetail: readonly Entry[]): Entry[] {
  const rotations = entries.filter(({ picture }) => picture.isPlaceless);
  if (rotations.length === 0 || entries.length === 1) return [...entries];
  const others = inDetail.filter(({ picture }) => !picture.isPlaceless);
  const points = others.flatMap(({ picture, item }) => extentOf(picture, new ViewSpace('world', item.axes)));

  // Across the screen, up it and towards the viewer, as the picture is first seen.
  const towards = new Vector3(...(preferredDirection(inDetail) ?? VIEWS.Corner)).normalize();
  const across = new Vector3(towards.z, 0, -towards.x + 1e-9).normalize();
  const upwards = towards.clone().cross(across);
  const seen = new Box3().setFromPoints(
    points.map((point) => new Vector3(point.dot(across), point.dot(upwards), point.dot(towards))),
  );
  const span = seen.isEmpty() ? 0 : Math.max(...seen.getSize(new Vector3()).toArray().slice(0, 2));
  const isOnOrigin = rotations.length === 1 && !others.some(({ picture }) => picture.hasCamera);
  const size = span > 0 ? (isOnOrigin ? 2 : 1) * ROTATION_SHARE * span : 1;
  const middle = seen.getCenter(new Vector3());
  const top = span > 0 ? seen.min.y - 1.4 * size : 0;

  return entries.map((entry) => {
    const index = rotations.indexOf(entry);
    if (index < 0) return entry;
    const row = Math.floor(index / ROTATIONS_PER_ROW);
    const count = Math.min(ROTATIONS_PER_ROW, rotations.length - row * ROTATIONS_PER_ROW);
    const center = across
      .clone()
      .multiplyScalar(middle.x + ((index % ROTATIONS_PER_ROW) - (count - 1) / 2) * ROTATION_PITCH * size)
      .addScaledVector(upwards, top - row * ROTATION_PITCH * size)
      .addScaledVector(towards, middle.z);
    return placed(entry, isOnOrigin ? [0, 0, 0] : new ViewSpace('world', entry.item.axes).fromStage(center), size);
  });
}

function placed(entry: Entry, center: Point, size: number): Entry {
  const move = ([x, y, z]: Point): Point => [center[0] + size * x, center[1] + size * y, center[2] + size * z];
  const moveMark = (mark: Mark): Mark => {
    switch (mark.kind) {
      case 'arrow':
        return { ...mark, from: move(mark.from), to: move(mark.to) };
      case 'ball':
      case 'circle':
        return { ...mark, center: move(mark.center), radius: size * mark.radius };
      case 'model':
        return { ...mark, at: move(mark.at), size: size * mark.size };
      case 'text':
        return { ...mark, at: move(mark.at), clearance: size * (mark.clearance ?? 0) };
      case 'camera':
        return { ...mark, at: move(mark.at) };
      default:
        return { ...mark, points: mark.points.map(move) };
    }
  };
  const moveHandle = (handle: Handle): Handle =>
    handle.kind === 'ring' ? { ...handle, center: move(handle.center), radius: size * handle.radius } : handle;
  return {
    ...withMarks(entry, (marks) => marks.map((mark) => ({ ...moveMark(mark), offCamera: true }))),
    grips: entry.grips.map((grip) => ({ ...grip, handle: moveHandle(grip.handle) })),
  };
}

/** Changes the fixed marks, and those of each frame. */
function withMarks(entry: Entry, change: (marks: readonly Mark[]) => Mark[]): Entry {
  const { marks, film } = entry.picture;
  const frames = film?.frames.map((frame) => ({ ...frame, marks: change(frame.marks) })) ?? [];
  return { ...entry, picture: { ...entry.picture, marks: change(marks), film: film && { ...film, frames } } };
}
