// The cameras that a question such as `cull(camera, shape)` asks about.
import { asCamera } from '../../../language/data-types';
import { parameterFor } from '../../../language/trace';
import { areMatricesClose } from '../../../math/matrix';
import { cameraFrustum, frustumOf } from '../../../math/shapes/frustum';
import type { Frustum } from '../../../math/shapes/shape';
import type { SceneCamera } from '.';
import type { Exhibit } from '../exhibit';
import { matrix4Of } from './factors';
import { projectionOf } from './parts';

/** The operands of a call that it takes as shapes or as cameras. A matrix counts only where the function says so. */
export function shapeOperands({ trace, operands }: Exhibit): Exhibit[] {
  if (trace?.form !== 'call') return [];
  return operands.filter(({ value, written }) => {
    if (value.kind === 'shape' || value.kind === 'camera') return true;
    const parameter = written && matrix4Of(value) && parameterFor(trace, written);
    return /^(?:camera|shape)\b/.test(parameter?.label ?? '');
  });
}

/**
 * The camera exactly as the question reads it, whatever space that is in. It is the scene's own where the two agree.
 * Nothing for an operand that has no frustum.
 */
export function askedCamera(operand: Exhibit): SceneCamera | undefined {
  const frustum = frustumIn(operand);
  if (!frustum) return undefined;
  const planesOf = ({ planes }: Frustum) => planes.map(({ normal, offset }) => [...normal, offset]);
  // Float32 rounding moves a far plane by much more than the others.
  const isSame = (other: Frustum) => areMatricesClose(planesOf(frustum).slice(0, 5), planesOf(other).slice(0, 5), 1e-3);
  const known = operand.workshop.surroundings.cameras.find((camera) => camera.frustum && isSame(camera.frustum));
  const { label, ink } = operand;
  const id = [operand.name, planesOf(frustum)].join();
  return { id, label, ink, members: [operand], notes: new Map(), ...known, frustum, isPlaced: true };
}

function frustumIn(exhibit: Exhibit): Frustum | undefined {
  const { value } = exhibit;
  if (value.kind === 'shape') return value.value.kind === 'frustum' ? value.value : undefined;
  const [camera, matrix] = [asCamera(value), matrix4Of(value)];
  if (camera || !matrix) return camera && cameraFrustum(camera);
  const { clipDepth, reversedZ } = projectionOf({ exhibit, matrix });
  return frustumOf(matrix, clipDepth, reversedZ);
}
