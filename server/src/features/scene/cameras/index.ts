// Gathers the values of a scene into cameras: a projection, its view and their product are one.
import type { NumberFormat } from '../../../language/host-type';
import { poseOfView, type CameraPose } from '../../../math/camera';
import { handednessOf, type Handedness } from '../../../math/frame';
import { isInViewSpace, readLens } from '../../../math/lens';
import { identity, multiplyMatrices, type Matrix } from '../../../math/matrix';
import { frustumOf } from '../../../math/shapes/frustum';
import type { Frustum } from '../../../math/shapes/shape';
import { scalingMatrix } from '../../../math/transform';
import type { Ink } from '../../../protocol/marks';
import { ownerInName } from '../../reading/names';
import { isRigid } from '../../reading/view';
import type { Exhibit } from '../exhibit';
import { isSameMatrix, matrix4Of } from './factors';
import { cameraPartsOf, type CameraParts, type Projection } from './parts';

export interface SceneCamera {
  /** Tells it from another camera of the same name. */
  readonly id: string;
  readonly label: string;
  readonly ink: Ink;
  /** The values that are drawn as this camera. */
  readonly members: readonly Exhibit[];
  /** Nothing where only the view is known. */
  readonly frustum?: Frustum;
  /** Nothing where the view cannot be told apart from the projection. */
  readonly pose?: CameraPose;
  /** Its frustum is in world space, so that other things can be judged against it. */
  readonly isPlaced: boolean;
  /** Its matrix may hold a flip of Y, which swaps the top and bottom planes. */
  readonly mayBeFlipped?: boolean;
  /** How its numbers are held, which limits how well its far plane can be read back. */
  readonly format?: NumberFormat;
  /** By member, what its picture must say of itself. */
  readonly notes: ReadonlyMap<Exhibit, readonly string[]>;
}

interface Group extends CameraParts {
  readonly members: Exhibit[];
  /** The members that name it. */
  readonly names: readonly Exhibit[];
  readonly remarks?: readonly string[];
}

const FLIP_Y = scalingMatrix([1, -1, 1]);

export function camerasAmong(exhibits: readonly Exhibit[]): SceneCamera[] {
  const parts = new Map(exhibits.map((exhibit) => [exhibit, cameraPartsOf(exhibit)]));
  const singles = [...parts].flatMap(([exhibit, own]): Group[] =>
    own ? [{ ...own, members: [exhibit], names: [exhibit] }] : [],
  );
  const wholes = singles.filter((group) => !isLoneView(group) && !isLoneProjection(group));
  const isTaken = (group: Group) => wholes.some((whole) => whole !== group && holds(whole, group));
  const pairs = pairsAmong(singles.filter((group) => !isTaken(group)));
  const isPaired = ({ members: [exhibit] }: Group) => pairs.some(({ members }) => members.includes(exhibit));

  // Those that know most come first, and take in the rest.
  const rank = ({ projection, view, isPlaced, viewName }: Group) =>
    Number(isPlaced) + (projection ? 2 : 0) + (view ? 1 : 0) + (viewName === undefined ? 0.5 : 0);
  const groups: Group[] = [];
  const ordered = [...wholes, ...pairs].toSorted((a, b) => rank(b) - rank(a));
  for (const group of [...ordered, ...singles.filter((each) => !wholes.includes(each) && !isPaired(each))]) {
    const home = groups.find((other) => holds(other, group));
    if (home) home.members.push(...group.members);
    else groups.push(group);
  }
  for (const exhibit of exhibits.filter((each) => !parts.get(each)))
    groups.find((group) => isViewOrPose(exhibit, group))?.members.push(exhibit);
  const isAmbiguous = (group: Group) => groups.some((other) => other !== group && labelOf(other) === labelOf(group));
  return groups.map((group) =>
    cameraOf(isAmbiguous(group) ? { ...group, viewName: undefined } : group, (member) => parts.get(member)?.note),
  );
}

/** Where no value is the camera and no more, it goes by its view's owner: `light camera` for `lightView`. */
function labelOf({ names, viewName }: Group): string {
  return viewName === undefined ? names[0].label : `${ownerInName(viewName)} camera`.trim();
}

function isLoneView({ projection }: CameraParts): boolean {
  return !projection;
}

function isLoneProjection({ projection, view, isPlaced }: CameraParts): boolean {
  return projection !== undefined && !view && !isPlaced && isInViewSpace(projection.projection);
}

function worldToClip({ projection, view }: CameraParts): Matrix | undefined {
  return projection && (view ? multiplyMatrices(projection.projection, view) : projection.projection);
}

/** Whether the one is the same camera as the other, or a part of it. */
function holds(whole: Group, part: Group): boolean {
  const same = (a: Matrix | undefined, b: Matrix | undefined) =>
    a !== undefined && b !== undefined && isSameMatrix(a, b);
  if (isLoneView(part)) return same(whole.view, part.view) || isViewOrPose(part.members[0], whole);
  if (isLoneProjection(part)) return same(whole.projection?.projection, part.projection?.projection);
  return same(worldToClip(whole), worldToClip(part));
}

/** A view and a projection that no product joins are one camera where their names have the same owner, and no rival. */
function pairsAmong(groups: readonly Group[]): Group[] {
  const ownerOf = ({ names: [{ name }] }: Group) => ownerInName(name);
  const distinct = (all: Group[]) => all.filter((group, at) => all.findIndex((other) => holds(other, group)) === at);
  const views = distinct(groups.filter((group) => isLoneView(group) && group.note === undefined));
  const lenses = distinct(groups.filter(isLoneProjection));
  return lenses.flatMap((lens) => {
    const isKin = (group: Group) => ownerOf(group) === ownerOf(lens);
    const [view, ...rivals] = views.filter(isKin);
    if (!views.some(isKin) || rivals.length > 0 || lenses.filter(isKin).length > 1) return [];
    const names = [...view.names, ...lens.names];
    const remarks = [`${names[0].label} and ${names[1].label} are taken for one camera.`];
    if (lens.projection && handednessOfLens(lens.projection) !== view.handedness && isBuiltAsView(names[0]))
      remarks.push('One is left-handed and the other right-handed, so the camera looks away from its target.');
    return [{ ...view, projection: lens.projection, viewName: names[0].name, members: [...names], names, remarks }];
  });
}

function isBuiltAsView({ value }: Exhibit): boolean {
  return value.kind === 'matrix' && value.role === 'view';
}

function handednessOfLens({ projection, clipDepth, reversedZ }: Projection): Handedness | undefined {
  const lens = readLens(projection, clipDepth, reversedZ);
  return lens && (lens.forward[2] > 0 ? 'left' : 'right');
}

/** Whether a matrix is the camera's view, or the inverse of that; in either, Z may be turned round, as in Unity. */
function isViewOrPose({ value }: Exhibit, { view }: CameraParts): boolean {
  const matrix = matrix4Of(value);
  if (!view || !matrix || !isRigid(matrix) || isSameMatrix(matrix, identity(4))) return false;
  return [identity(4), scalingMatrix([1, 1, -1])].some(
    (flip) => isSameMatrix(view, multiplyMatrices(flip, matrix)) || isSameMatrix(flip, multiplyMatrices(view, matrix)),
  );
}

function cameraOf(group: Group, noteOf: (member: Exhibit) => string | undefined): SceneCamera {
  const { projection, view, members, names, isPlaced, remarks = [] } = group;
  const isBare = projection !== undefined && isInViewSpace(projection.projection);
  // Vulkan's Y points down, and its users flip the projection so that the picture is upright.
  const isFlipped = isBare && projection.projection[3][2] !== 0 && projection.projection[1][1] < 0;
  const matrix = worldToClip(group);
  const upright = matrix && isFlipped ? multiplyMatrices(FLIP_Y, matrix) : matrix;
  const handedness = isBare ? handednessOfLens(projection) : projection ? undefined : group.handedness;
  const lens = projection && !isBare ? readLens(projection.projection, projection.clipDepth) : undefined;
  const shared = [
    ...remarks,
    ...(isFlipped ? ['The projection flips Y, as for Vulkan. Top and bottom are as on the screen.'] : []),
  ];
  return {
    id: [names[0].name, matrix ?? view].join(),
    label: labelOf(group),
    ink: names[0].ink,
    members,
    frustum: upright && projection && frustumOf(upright, projection.clipDepth, projection.reversedZ),
    pose: view && handedness && poseOfView(view, handedness),
    isPlaced,
    format: names[0].value.type?.format,
    mayBeFlipped: lens && lens.handedness !== handednessOf(names[0].convention.frame),
    notes: new Map(members.map((member) => [member, [noteOf(member) ?? [], shared].flat()])),
  };
}
