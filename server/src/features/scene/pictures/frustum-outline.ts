import { frustumCorners, planeOf } from '../../../math/shapes/frustum';
import { meetPlanes, signedDistance } from '../../../math/shapes/plane';
import type { FrustumSide } from '../../../math/shapes/shape';
import { distance, length, lerpVectors, type Vec3 } from '../../../math/vector';
import type { SceneCamera } from '../cameras';

/** With nothing to reach, a long frustum is drawn this many near distances deep. */
const USUAL_DEPTH = 12;
/** One that is no more than this many times the useful depth is drawn whole. */
const SLACK = 2.5;

/** The part of a frustum that is drawn. Corners run bottom left, bottom right, top right, top left. */
export interface Outline {
  readonly near: readonly Vec3[];
  readonly end: readonly Vec3[];
  readonly forward: Vec3;
  /** Where the side planes meet; nothing for an orthographic camera. */
  readonly apex?: Vec3;
  /** The apex, or else the camera's position if that is known. */
  readonly eye?: Vec3;
  /** From the near plane to `end`, and to the far plane. */
  readonly depth: number;
  readonly fullDepth: number;
  /** The corners at any depth beyond the near plane. */
  readonly sliceAt: (depth: number) => Vec3[];
}

/** Unless `whole`, a frustum that is far longer than the scene stops just beyond the last landmark. */
export function outlineOf(
  { frustum, pose }: SceneCamera,
  landmarks: readonly Vec3[],
  whole = false,
): Outline | undefined {
  const corners = frustum && frustumCorners(frustum);
  const nearPlane = frustum && planeOf(frustum, 'near');
  if (!corners || !nearPlane) return undefined;
  const { near, far, infinite } = corners;
  const isParallel = Math.abs(distance(far[0], far[2]) / distance(near[0], near[2]) - 1) < 1e-6;
  const [left, right, bottom] = frustum.planes;
  const apex = isParallel ? undefined : meetPlanes(left, right, bottom);
  const depthOf = (point: Vec3) => signedDistance(nearPlane, point);
  const fullDepth = infinite ? Infinity : depthOf(far[0]);
  const farthest = 1.15 * Math.max(0, ...landmarks.map(depthOf));
  // With nothing ahead of it, a camera is drawn about as far as the origin, which it usually looks at.
  const alone = apex && Math.max(-USUAL_DEPTH * depthOf(apex), (farthest > 0 ? 0.6 : 1.2) * length(apex));
  const useful = Math.max(alone ?? distance(near[0], near[2]), farthest);
  const depth = infinite || (!whole && fullDepth > SLACK * useful) ? useful : fullDepth;
  const sliceAt = (deep: number) => near.map((corner, at) => lerpVectors(corner, far[at], deep / depthOf(far[at])));
  const eye = apex ?? pose?.eye;
  return { near, end: sliceAt(depth), forward: nearPlane.normal, apex, eye, depth, fullDepth, sliceAt };
}

const SIDE_CORNERS = { bottom: [0, 1], right: [1, 2], top: [2, 3], left: [3, 0] } as const;

/** The corners of one face, in order. */
export function faceOf({ near, end }: Outline, side: FrustumSide): readonly Vec3[] {
  if (side === 'near' || side === 'far') return side === 'near' ? near : end;
  const [first, second] = SIDE_CORNERS[side];
  return [near[first], near[second], end[second], end[first]];
}
