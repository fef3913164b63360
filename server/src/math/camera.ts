import { sideTowards } from './direction';
import type { Handedness } from './frame';
import { invertUnchecked, multiplyMatrices, transpose, type Matrix } from './matrix';
import { aheadSign } from './projection';
import { cross, dot, normalize, scale, toVec3, type Vec2, type Vec3 } from './vector';

export type ClipDepth = 'zeroToOne' | 'minusOneToOne';

/** View space has +X right and +Y up; it looks down −Z when right-handed, and +Z when left-handed. */
export interface Camera {
  readonly view: Matrix;
  readonly projection: Matrix;
  readonly clipDepth: ClipDepth;
  /** Needed only for an orthographic projection, whose matrix does not tell which end is near. */
  readonly reversedZ?: boolean;
}

/** The view matrix of an eye that looks along `forward`. Nothing where that is zero or parallel to `up`. */
export function viewMatrix(eye: Vec3, forward: Vec3, up: Vec3, handedness: Handedness): Matrix | undefined {
  const y = sideTowards(forward, up);
  if (!y) return undefined;
  const z = scale(normalize(forward), aheadSign(handedness));
  return [...[cross(y, z), y, z].map((axis) => [...axis, -dot(axis, eye)]), [0, 0, 0, 1]];
}

export function viewProjection(camera: Camera): Matrix {
  return multiplyMatrices(camera.projection, camera.view);
}

/** Pixels count from the top left corner. */
export function ndcToPixel([x, y]: Vec2, [width, height]: Vec2): Vec2 {
  return [((x + 1) / 2) * width, ((1 - y) / 2) * height];
}

export function pixelToNdc([x, y]: Vec2, [width, height]: Vec2): Vec2 {
  return [(2 * x) / width - 1, 1 - (2 * y) / height];
}

/** Where a camera stands, with the unit directions of its screen's right and up and of its view. */
export interface CameraPose {
  readonly eye: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly forward: Vec3;
}

/** Undoes `viewMatrix`, for any invertible affine matrix. */
export function poseOfView(view: Matrix, handedness: Handedness): CameraPose {
  const [x, y, z, eye] = transpose(invertUnchecked(view)).map(toVec3);
  return { eye, right: normalize(x), up: normalize(y), forward: scale(normalize(z), aheadSign(handedness)) };
}
