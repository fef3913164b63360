import type { Call } from '../language/call';
import { formatDegrees } from '../language/display/numbers';
import { angle, asCamera, asMatrix, boolean, number, vec2 } from '../language/data-types';
import type { Refusal } from '../language/problem';
import { named, optional, type Parameter } from '../language/signature';
import type { Camera, ClipDepth } from '../math/camera';
import { handednessOf, type Handedness } from '../math/frame';
import { identity } from '../math/matrix';
import type { ClipConvention } from '../math/projection';
import { cameraFrustum } from '../math/shapes/frustum';
import type { Frustum } from '../math/shapes/shape';
import { oneOf, positive, refined } from './parameters';
import { degenerate, describeSize, outOfRange, refuse, sizeMismatch } from './refusals';

/** About the work, in evaluation steps, of finding a frustum's planes and corners. */
const FRUSTUM_STEPS = 1000;

/** A full opening angle, above 0 and within a limit. A number that would fit as degrees gets that hint. */
export function openingAngle(fits: (radians: number) => boolean, range: string): Parameter<number> {
  return refined(angle, (radians) => {
    if (radians > 0 && fits(radians)) return radians;
    const hint =
      Number.isInteger(radians) && radians > 0
        ? `A bare number is radians; for degrees write ${radians}deg.`
        : 'Give the full angle, as in 60deg.';
    throw outOfRange(`The field of view must be ${range}, not ${formatDegrees(radians)}.`, hint);
  });
}

export const fov = named(
  'fov',
  openingAngle((radians) => radians < Math.PI, 'between 0° and 180°'),
);
export const aspect = named('aspect', positive);
export const far = named('far', number);
export const near = named(
  'near',
  refined(number, (distance) =>
    distance > 0 && distance < Infinity
      ? distance
      : refuse(
          outOfRange(
            'With perspective, the near plane must lie ahead of the eye.',
            'Use a distance above 0, such as 0.1.',
          ),
        ),
  ),
);
export const screenSize = named(
  'size',
  refined(vec2, (size) =>
    size.every((side) => side > 0)
      ? size
      : refuse(outOfRange('The screen has no area.', 'Give its width and height in pixels, as in (1920, 1080).')),
  ),
);

export const handedness = optional(named('handedness', oneOf<Handedness>('a handedness', ['left', 'right'])));
export const clipDepth = optional(named('clipDepth', oneOf<ClipDepth>('a clip depth', ['zeroToOne', 'minusOneToOne'])));
export const reversedZ = optional(named('reversedZ', boolean));

/** The named arguments with which a projection departs from the engine's convention. */
export const CLIP_OPTIONS = [reversedZ, clipDepth, handedness] as const;
export type ClipOptions = [
  reversedZ: boolean | undefined,
  clipDepth: ClipDepth | undefined,
  handedness: Handedness | undefined,
  call: Call,
];

export function clipConvention(...[reversed, depth, hand, call]: ClipOptions): ClipConvention {
  const chosen = {
    reversedZ: reversed,
    clipDepth: depth ?? call.convention.clipDepth,
    handedness: hand ?? handednessOf(call.convention.frame),
  };
  call.note(
    `${describeHandedness(chosen.handedness)} Clip depth runs ${describeClipDepth(chosen.clipDepth)}${reversed ? ', reversed' : ''}.`,
  );
  return chosen;
}

export function describeHandedness(hand: Handedness): string {
  return hand === 'left' ? 'Left-handed: the view looks down +Z.' : 'Right-handed: the view looks down −Z.';
}

export function describeClipDepth(depth: ClipDepth): string {
  return depth === 'zeroToOne' ? 'from 0 to 1' : 'from −1 to 1';
}

/** A camera, or a projection or view-projection matrix standing for one. */
export const viewer: Parameter<Camera> = {
  label: 'camera or mat4',
  read(value, call) {
    const camera = asCamera(value);
    const projection = camera?.projection ?? asMatrix(value);
    if (!projection) return undefined;
    call.budget.spend(FRUSTUM_STEPS);
    if (camera) return camera;
    if (describeSize(projection) !== '4×4')
      throw sizeMismatch(
        `A projection is 4×4, not ${describeSize(projection)}.`,
        'Build one with perspective or ortho.',
      );
    const built = value.kind === 'matrix' ? value : undefined;
    return {
      view: identity(4),
      projection,
      clipDepth: built?.clipDepth ?? call.convention.clipDepth,
      reversedZ: built?.reversedZ,
    };
  },
};

export function frustumOfViewer(camera: Camera): Frustum {
  return cameraFrustum(camera) ?? refuse(noProjection());
}

export function noProjection(): Refusal {
  return degenerate(
    'The matrix is no projection.',
    'The order is projection * view. If it was written for row vectors, use transpose(m).',
  );
}
