import { parameterFor } from '../../../language/trace';
import { addScaled, distance, length, toVec3 } from '../../../math/vector';
import type { Drawing } from '../../../protocol/marks';
import type { SceneCamera } from '../cameras';
import { isModelView } from '../cameras/factors';
import { isInCameraSpace } from '../cameras/points';
import { askedCamera } from '../cameras/questions';
import type { Builder, Exhibit } from '../exhibit';
import { offerPoint } from '../handles';
import { arrow, drawing } from '../marks';
import { bodyMarks, inGroup, withCameras } from './frustums';
import { dropLine } from './vectors';

const AIM_PARAMETER = /^(?:eye|target|center|(?:eye|focus|camera)Position|cameraTarget)$/i;

/** A camera, or a part of one: its view, its projection, or a product of them. All show the same frustum. */
export const cameraPicture: Builder = (exhibit) => {
  const { value, workshop } = exhibit;
  const own = cameraOf(exhibit);
  // A frustum is drawn by its own planes, which the call that made it may have read in another way.
  const asked = value.kind === 'shape' ? askedCamera(exhibit) : undefined;
  const camera = asked ? { ...asked, isPlaced: own?.isPlaced ?? false } : own;
  if (!camera) return undefined;
  for (const note of camera.notes.get(exhibit) ?? []) exhibit.note(note);
  if (!camera.isPlaced && workshop.surroundings.isCrowded && !workshop.mayChange)
    exhibit.note('Nothing here says where this camera stands in the world, so nothing is judged against it.');
  if (workshop.surroundings.frame) exhibit.note('The camera is level with +Z up, so the scene is drawn that way up.');
  offerAim(exhibit);
  return camera.frustum ? withCameras(exhibit, [camera], []) : viewAlone(exhibit, camera);
};

/** Beside a camera, what has come out of it would be taken for something in the world. */
export const cameraSpaceValue: Builder = (exhibit) => {
  if (exhibit.workshop.surroundings.cameras.length === 0) return undefined;
  if (!isInCameraSpace(exhibit) && !isModelView(exhibit)) return undefined;
  exhibit.note('It has been through a camera’s matrix, so it is not drawn in the world.');
  return [];
};

export function cameraOf(exhibit: Exhibit): SceneCamera | undefined {
  return exhibit.workshop.surroundings.cameras.find(({ members }) => members.includes(exhibit));
}

/** Handles on the eye and the target, where the call that made a camera or a view spells them out. */
export function offerAim(exhibit: Exhibit): void {
  const { trace, operands } = exhibit;
  const ink = cameraOf(exhibit)?.ink ?? exhibit.ink;
  for (const operand of operands) {
    const name = trace && operand.written && parameterFor(trace, operand.written)?.name;
    if (AIM_PARAMETER.test(name ?? '')) offerPoint(operand, ink);
  }
}

/** Without a lens there is no frustum: only the camera, and its line of sight as far as its target. */
function viewAlone(exhibit: Exhibit, camera: SceneCamera): Drawing[] {
  const { pose, ink, label } = camera;
  if (!pose) return [];
  const { eye, forward, right } = pose;
  const ahead = exhibit.operands.flatMap(({ value }) => {
    const reach = value.kind === 'vector' ? distance(toVec3(value.value), eye) : 0;
    const isInSight =
      value.kind === 'vector' && distance(addScaled(eye, forward, reach), toVec3(value.value)) < 1e-3 * reach;
    return isInSight ? [reach] : [];
  });
  const end = addScaled(eye, forward, ahead.at(0) ?? Math.max(1, length(eye)));
  const marks = [
    ...bodyMarks(pose, { ink, label }),
    arrow(eye, end, { ink, weight: 'fine', dashed: true }),
    ...dropLine(exhibit, eye),
  ];
  const viewFrom = addScaled(addScaled(right, forward, -0.55), exhibit.frame.up, 0.6);
  return [{ ...drawing('Camera', 'world', inGroup(marks, camera)), hasCamera: true, viewFrom }];
}
