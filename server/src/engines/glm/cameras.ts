import { theCall } from '../../language/signature';
import { viewMatrix, type ClipDepth } from '../../math/camera';
import type { Handedness } from '../../math/frame';
import { invertUnchecked, multiplyMatrices, type Matrix } from '../../math/matrix';
import { aheadSign, orthographic, perspective, type ClipConvention } from '../../math/projection';
import { transformPoint } from '../../math/transform';
import { dot, normalize, scale, subtract, type Vector } from '../../math/vector';
import {
  checkClipPlanes,
  checkLook,
  engineError,
  fieldOfView,
  finiteFar,
  fn,
  lenses,
  OPENGL,
  point,
  projection,
  unspecified,
  viewing,
  type Binding,
  type EngineOverload,
  type Namespace,
} from '../toolkit';
import type { Setup } from './setup';
import type { Precision } from './types';

const HANDS = { RH: 'right', LH: 'left' } as const;
const DEPTHS = { NO: 'minusOneToOne', ZO: 'zeroToOne' } as const;

/** Binds each function under its plain name, which follows the macros, and under every suffix that overrides them. */
export function bindCameras(
  glm: Namespace,
  types: Precision,
  setup: Setup,
  viewports: readonly Binding<Vector>[],
): void {
  const hands = Object.entries<Handedness>({ '': setup.handedness, ...HANDS });
  const depths = Object.entries<ClipDepth>({ '': setup.clipDepth, ...DEPTHS });
  for (const [hand, handedness] of hands) {
    bindLookAt(glm, hand, types, handedness);
    for (const [depth, clipDepth] of depths) {
      bindProjections(glm, [hand, depth].filter(Boolean).join('_'), types, { handedness, clipDepth });
    }
  }
  for (const [depth, clipDepth] of depths) bindProject(glm, depth, types, clipDepth, viewports);
  const { real, mat4 } = types;
  glm.add({
    ortho: fn(
      [real, real, real, real],
      projection(mat4, 'minusOneToOne'),
      (left, right, bottom, top) => orthographic({ left, right, bottom, top, near: -1, far: 1 }, OPENGL),
      { names: 'left right bottom top' },
    ),
  });
}

function bindLookAt(glm: Namespace, suffix: string, { vec3, mat4 }: Precision, handedness: Handedness): void {
  const lookAt = fn(
    [vec3, vec3, vec3, theCall],
    viewing(mat4, handedness),
    (eye, center, up, call) => {
      const forward = subtract(center, eye);
      checkLook(call, forward, up, 2);
      const z = scale(normalize(forward), aheadSign(handedness));
      const lost = [NaN, NaN, NaN, NaN];
      return viewMatrix(eye, forward, up, handedness) ?? [lost, lost, [...z, -dot(z, eye)], [0, 0, 0, 1]];
    },
    { names: 'eye center up', whyNotFinite: 'The direction of view is zero, or parallel to the up vector.' },
  );
  glm.add({ [`lookAt${suffix}`]: lookAt });
}

function bindProjections(glm: Namespace, suffix: string, { real, mat4 }: Precision, convention: ClipConvention): void {
  const [lens, fov] = [projection(mat4, convention.clipDepth), fieldOfView(real)];
  const usual = lenses(real, mat4, convention);
  const leftHandedFrustum: EngineOverload['run'] = (data, call) => {
    const [left, right, bottom, top] = data;
    const isCentred = Number(left) === -Number(right) && Number(bottom) === -Number(top);
    return isCentred
      ? usual.frustum.run(data, call)
      : unspecified('Versions of GLM differ for a left-handed frustum that is off centre.');
  };
  glm.add({
    [`perspective${suffix}`]: usual.perspective,
    [`ortho${suffix}`]: usual.orthographic,
    [`frustum${suffix}`]:
      convention.handedness === 'left' ? { ...usual.frustum, run: leftHandedFrustum } : usual.frustum,
    [`perspectiveFov${suffix}`]: fn(
      [fov, real, real, real, real, theCall],
      lens,
      (fovRadians, width, height, near, far, call) => {
        if (!(width > 0 && height > 0 && fovRadians > 0))
          engineError('GLM asserts that the angle, width and height are above 0.');
        checkClipPlanes(call, near, far, 3);
        return perspective({ fovRadians, aspect: width / height, near, far: finiteFar(far) }, convention);
      },
      { names: 'fov width height near far' },
    ),
    [`infinitePerspective${suffix}`]: fn(
      [fov, real, real, theCall],
      lens,
      (fovRadians, aspect, near, call) => {
        if (convention.clipDepth === 'zeroToOne' && !suffix.endsWith('ZO'))
          unspecified('Only GLM 1.0 heeds GLM_FORCE_DEPTH_ZERO_TO_ONE here.');
        checkClipPlanes(call, near, Infinity, 2);
        return perspective({ fovRadians, aspect, near, far: Infinity }, convention);
      },
      { names: 'fovy aspect near' },
    ),
  });
}

/** Window coordinates have y up, and depth from 0 to 1 with either clip range. */
function bindProject(
  glm: Namespace,
  suffix: string,
  { vec3, mat4 }: Precision,
  clipDepth: ClipDepth,
  viewports: readonly Binding<Vector>[],
): void {
  const toWindow = ([x, y, width, height]: Vector): Matrix => [
    [width / 2, 0, 0, x + width / 2],
    [0, height / 2, 0, y + height / 2],
    clipDepth === 'zeroToOne' ? [0, 0, 1, 0] : [0, 0, 0.5, 0.5],
    [0, 0, 0, 1],
  ];
  const whole = (model: Matrix, lens: Matrix, viewport: Vector) =>
    multiplyMatrices(toWindow(viewport), multiplyMatrices(lens, model));
  const names = 'point model projection viewport';
  for (const viewport of viewports) {
    const parameters = [vec3, mat4, mat4, viewport] as const;
    glm.add({
      [`project${suffix}`]: fn(parameters, vec3, (at, ...rest) => transformPoint(whole(...rest), at), { names }),
      [`unProject${suffix}`]: fn(
        parameters,
        point(vec3),
        (at, ...rest) => transformPoint(invertUnchecked(whole(...rest)), at),
        { names },
      ),
    });
  }
}
