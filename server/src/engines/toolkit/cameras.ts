import type { Call } from '../../language/call';
import { theCall } from '../../language/signature';
import { viewMatrix } from '../../math/camera';
import type { Handedness } from '../../math/frame';
import type { Matrix } from '../../math/matrix';
import {
  aheadSign,
  orthographic,
  perspective,
  perspectiveOffCenter,
  type ClipConvention,
  type ViewVolume,
} from '../../math/projection';
import { toRadians } from '../../math/scalar';
import { dot, length, normalize, scale, type Vec3 } from '../../math/vector';
import { fn, type EngineData, type EngineOverload, type EngineResult } from './functions';
import { checkClipPlanes, checkDepthRange, checkLook, fieldOfView } from './mistakes';
import { degrees, projection } from './parameters';
import { unspecified } from './refusals';

export const OPENGL: ClipConvention = { handedness: 'right', clipDepth: 'minusOneToOne' };

/** The projections whose arguments come in OpenGL's order, with their checks. */
export function lenses(real: EngineData<number>, matrix: EngineResult<Matrix>, convention: ClipConvention) {
  const result = projection(matrix, convention.clipDepth);
  const bySides = (check: typeof checkClipPlanes, build: (volume: ViewVolume) => Matrix): EngineOverload =>
    fn(
      [real, real, real, real, real, real, theCall],
      result,
      (left, right, bottom, top, near, far, call) => {
        check(call, near, far, 4);
        return build({ left, right, bottom, top, near, far: finiteFar(far) });
      },
      { names: 'left right bottom top near far', whyNotFinite: 'Two opposite sides are the same.' },
    );
  const byAngle = (angle: EngineData<number>, inRadians: (fov: number) => number): EngineOverload =>
    fn(
      [angle, real, real, real, theCall],
      result,
      (fov, aspect, near, far, call) => {
        checkClipPlanes(call, near, far, 2);
        return perspective({ fovRadians: inRadians(fov), aspect, near, far: finiteFar(far) }, convention);
      },
      { names: 'fov aspect near far', whyNotFinite: 'The field of view, the aspect or the depth range is zero.' },
    );
  return {
    /** Both take the full vertical angle. */
    perspective: byAngle(fieldOfView(real), (fov) => fov),
    perspectiveInDegrees: byAngle(degrees(real), toRadians),
    frustum: bySides(checkClipPlanes, (volume) => perspectiveOffCenter(volume, convention)),
    orthographic: bySides(checkDepthRange, (volume) => orthographic(volume, convention)),
  };
}

/** Refuses an infinite far plane, which our formulas accept and the engines' do not. */
export function finiteFar(far: number): number {
  return far === Infinity ? unspecified('With an infinite far plane, this divides infinity by infinity.') : far;
}

/** Our formulas divide by the far distance, and the engines' do not. */
export function perspectiveFar(far: number): number {
  return far === 0 ? unspecified('A far plane at the eye gives no usable projection.') : finiteFar(far);
}

/**
 * The view matrix of an engine that normalises zero to zero: where the view has no right, two axes are left zero.
 * The up vector is taken to be the third parameter.
 */
export function viewOrFlat(eye: Vec3, forward: Vec3, up: Vec3, handedness: Handedness, call: Call): Matrix {
  if (length(forward) === 0) return unspecified('The view has no direction.');
  const depth = scale(normalize(forward), aheadSign(handedness));
  const sound = checkLook(call, forward, up, 2) ? viewMatrix(eye, forward, up, handedness) : undefined;
  const zero = [0, 0, 0, 0];
  return sound ?? [zero, zero, [...depth, -dot(depth, eye)], [0, 0, 0, 1]];
}
