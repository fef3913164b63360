// What one value says of a camera.
import { asCamera } from '../../../language/data-types';
import { isProjectionByproduct } from '../../../language/matrix-roles';
import { viewMatrix, type Camera } from '../../../math/camera';
import { handednessOf, type Handedness } from '../../../math/frame';
import { tryInvert } from '../../../math/inverse';
import { isInViewSpace } from '../../../math/lens';
import { columnOf, identity, multiplyMatrices, type Matrix } from '../../../math/matrix';
import { transformDirection } from '../../../math/transform';
import { toVec3 } from '../../../math/vector';
import { isCameraName, isViewProjectionName } from '../../reading/names';
import { isRigid, viewIn } from '../../reading/view';
import type { Exhibit } from '../exhibit';
import { factorsOf, isProjective, isSameMatrix, isViewFactor, matrix4Of, type Factor } from './factors';

export type Projection = Omit<Camera, 'view'>;

/** A whole camera has both. */
export interface CameraParts {
  /** Without a view, it may hold one: `isPlaced` then says whether it starts from world space. */
  readonly projection?: Projection;
  readonly view?: Matrix;
  /** Where the view's builder or the engine gives it. */
  readonly handedness?: Handedness;
  /** It is known where the camera stands in the world. */
  readonly isPlaced: boolean;
  /** The name of its view, where the value holds more than the camera, such as a model's transform. */
  readonly viewName?: string;
  /** What the picture of this value must say of itself. */
  readonly note?: string;
}

const OBJECT_MAY_MOVE = 'A later line may move it, so nothing is judged against it.';

/** Nothing for a value that is no part of any camera. */
export function cameraPartsOf(exhibit: Exhibit): CameraParts | undefined {
  const { value, convention, workshop } = exhibit;
  const camera = asCamera(value);
  if (camera) {
    const { view, ...projection } = camera;
    if (workshop.mayChange) return { projection, view, isPlaced: false, note: OBJECT_MAY_MOVE };
    // An object starts at the origin, and is usually put in its place by the lines that follow.
    return { projection, view, isPlaced: value.kind === 'camera' || !isSameMatrix(view, identity(4)) };
  }
  if (value.kind === 'shape') {
    const source = value.value.kind === 'frustum' ? exhibit.operands.at(-1) : undefined;
    return source && exhibit.trace?.form === 'call' ? cameraPartsOf(source) : undefined;
  }
  const view = viewIn(value, convention, exhibit);
  if (view && !(view.isGuess && isSameMatrix(view.matrix, identity(4))))
    return { view: view.matrix, handedness: view.handedness, isPlaced: true };
  return partsOfProduct(exhibit) ?? partsOfPose(exhibit);
}

/** A matrix that `isProjective` accepts, with its clip range. */
export function projectionOf({ exhibit: { value, convention }, matrix }: Factor): Projection {
  const { clipDepth = convention.clipDepth, reversedZ } = value.kind === 'matrix' ? value : {};
  return { projection: matrix, clipDepth, reversedZ };
}

function partsOfProduct(exhibit: Exhibit): CameraParts | undefined {
  const { value, name } = exhibit;
  if (value.kind !== 'matrix' || !(isProjective(exhibit) || isProjectionByproduct(value))) return undefined;
  const factors = factorsOf(exhibit);
  const lenses = factors.filter((factor) => isProjective(factor.exhibit));
  const isNamed = isViewProjectionName(name);
  if (lenses.length === 1) {
    const [lens] = lenses;
    const after = factors.slice(factors.indexOf(lens) + 1);
    const views = after.slice(0, after.findIndex(isViewFactor) + 1 || (isNamed ? after.length : 0));
    const hasModel = after.slice(views.length).some(({ matrix }) => !isSameMatrix(matrix, identity(4)));
    const note = hasModel ? 'The frustum is drawn in world space, without the model’s transform.' : undefined;
    const projection = projectionOf(lens);
    const isMore = factors.length > views.length + 1 || isProjectionByproduct(value);
    if (isViewProjection(lens.exhibit)) return { projection, isPlaced: true, note };
    const view = views.map(({ matrix }) => matrix).reduce(multiplyMatrices, identity(4));
    if (views.length > 0 && isInViewSpace(lens.matrix) && tryInvert(view))
      return { projection, view, isPlaced: true, note, viewName: isMore ? views.at(-1)?.exhibit.name : undefined };
    if (after.length === 0 && factors[0] === lens)
      return { projection, isPlaced: isNamed && !isInViewSpace(lens.matrix) };
  }
  if (!isProjective(exhibit)) return undefined;
  return { projection: projectionOf({ exhibit, matrix: value.value }), isPlaced: false };
}

function isViewProjection({ value, name }: Exhibit): boolean {
  if (value.kind !== 'matrix') return false;
  return value.role ? value.role === 'viewProjection' : isViewProjectionName(name) && !isInViewSpace(value.value);
}

/** Whether a pose or a rotation is that of a camera which looks along its engine's forward. */
export function isOfCamera({ value, name, convention }: Pick<Exhibit, 'value' | 'name' | 'convention'>): boolean {
  return asCamera(value) !== undefined || (isCameraName(name) && convention.camerasLookForward);
}

function partsOfPose(exhibit: Exhibit): CameraParts | undefined {
  const { value } = exhibit;
  const { frame } = exhibit.convention;
  const pose = isOfCamera(exhibit) ? matrix4Of(value) : undefined;
  // A plain matrix of that name is as often the view as the pose.
  const isPose = value.kind === 'transform' || /transform/i.test(value.type?.name ?? '');
  if (!pose || !isPose || !isRigid(pose)) return undefined;
  const handedness = handednessOf(frame);
  const [forward, up] = [frame.forward, frame.up].map((axis) => transformDirection(pose, axis));
  const view = viewMatrix(toVec3(columnOf(pose, 3)), forward, up, handedness);
  return (
    view && { view, handedness, isPlaced: true, note: 'It is drawn as a camera by its name. Its lens is not known.' }
  );
}
