import type { CameraPose } from '../../../math/camera';
import type { Frame } from '../../../math/frame';
import { dot, UNIT_Y, UNIT_Z, type Vec3 } from '../../../math/vector';
import type { SceneCamera } from '.';

/** The sine of the roll up to which a camera counts as level. */
const LEVEL = 1e-3;

/**
 * A math library has no up of its own, and many programs that use one take +Z. Where every camera comes from a look-at
 * function and is level with +Z up, and one is not with +Y up, this is the frame in which they stand upright.
 */
export function zUpFrame(cameras: readonly SceneCamera[]): Frame | undefined {
  const isLevel = ({ right, up }: CameraPose, sky: Vec3) => Math.abs(dot(right, sky)) < LEVEL && dot(up, sky) > -LEVEL;
  const placed = cameras.filter(({ isPlaced }) => isPlaced);
  const poses = placed.flatMap(({ pose, members }) => {
    const hasLookAt = members.some(
      ({ value }) => value.kind === 'matrix' && /^(?:view|modelView)/.test(value.role ?? ''),
    );
    return pose && hasLookAt ? [pose] : [];
  });
  const frame = placed.at(0)?.members[0].convention.frame;
  if (frame?.up[1] !== 1 || poses.length < placed.length) return undefined;
  if (!poses.every((pose) => isLevel(pose, UNIT_Z)) || poses.every((pose) => isLevel(pose, UNIT_Y))) return undefined;
  return { ...frame, up: UNIT_Z, forward: [0, -frame.forward[2], 0] };
}
