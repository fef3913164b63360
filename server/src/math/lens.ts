import type { ClipDepth } from './camera';
import { MATRIX_TOLERANCE } from './decompose';
import { angleBetween } from './direction';
import type { Handedness } from './frame';
import { solve } from './inverse';
import { determinant, type Matrix } from './matrix';
import { frustumCorners, frustumOf, hasReversedDepth, planeOf } from './shapes/frustum';
import { signedDistance } from './shapes/plane';
import { length, lerpVectors, ORIGIN, subtract, toVec3, type Vec3 } from './vector';

interface LensBase {
  /** Distances along `forward`: from the eye, or from the origin for an orthographic lens. `far` may be infinite. */
  readonly near: number;
  readonly far: number;
  /** The size of the view on the near plane. */
  readonly width: number;
  readonly height: number;
  readonly aspect: number;
  /** The unit direction of view. */
  readonly forward: Vec3;
  /** That of the screen's right, up and forward. A flipped Y, as for Vulkan, swaps it. */
  readonly handedness: Handedness;
  readonly reversedZ: boolean;
}

export type Lens =
  | (LensBase & { readonly kind: 'orthographic' })
  | (LensBase & {
      readonly kind: 'perspective';
      readonly eye: Vec3;
      readonly verticalFovRadians: number;
      readonly horizontalFovRadians: number;
      readonly offCenter: boolean;
    });

/**
 * Reads a 4×4 projection or view-projection matrix back. Nothing where it is none, or its near plane is oblique.
 * Every invertible affine matrix reads as orthographic, with reversed Z only if the caller says so.
 */
export function readLens(matrix: Matrix, clipDepth: ClipDepth, reversedZ = false): Lens | undefined {
  const frustum = frustumOf(matrix, clipDepth, reversedZ);
  const corners = frustum && frustumCorners(frustum);
  const nearPlane = frustum && planeOf(frustum, 'near');
  if (!corners || !nearPlane) return undefined;
  const [bottomLeft, bottomRight, topRight, topLeft] = corners.near;
  const [across, upwards] = [subtract(bottomRight, bottomLeft), subtract(topLeft, bottomLeft)];
  const forward = nearPlane.normal;
  const farPlane = planeOf(frustum, 'far');
  const seenFrom = (point: Vec3): LensBase => ({
    near: -signedDistance(nearPlane, point),
    far: farPlane ? signedDistance(farPlane, point) : Infinity,
    width: length(across),
    height: length(upwards),
    aspect: length(across) / length(upwards),
    forward,
    handedness: determinant([across, upwards, forward]) > 0 ? 'left' : 'right',
    reversedZ: hasReversedDepth(matrix) ?? reversedZ,
  });

  const [x, y, , w] = matrix;
  if (length(toVec3(w)) === 0) return { kind: 'orthographic', ...seenFrom(ORIGIN) };
  const solution = solve([x, y, w].map(toVec3), [-x[3], -y[3], -w[3]]);
  if (!solution || angleBetween(forward, toVec3(w)) > 10 * MATRIX_TOLERANCE) return undefined;
  const eye = toVec3(solution);
  const opening = (first: number, second: number) =>
    Math.PI - angleBetween(frustum.planes[first].normal, frustum.planes[second].normal);
  return {
    kind: 'perspective',
    ...seenFrom(eye),
    eye,
    horizontalFovRadians: opening(0, 1),
    verticalFovRadians: opening(2, 3),
    offCenter: angleBetween(subtract(lerpVectors(bottomLeft, topRight, 0.5), eye), forward) > MATRIX_TOLERANCE,
  };
}

/** Whether a 4×4 projection has the form of one that no view has turned or, with perspective, moved. */
export function isInViewSpace([x, y, z, w]: Matrix): boolean {
  const offAxis = [x[1], y[0], z[0], z[1], w[0], w[1]];
  const offEye = w[2] === 0 ? [x[2], y[2]] : [x[3], y[3], w[3]];
  return [...offAxis, ...offEye].every((entry) => entry === 0);
}
