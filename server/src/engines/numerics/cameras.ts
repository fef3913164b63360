import type { Call } from '../../language/call';
import { theCall } from '../../language/signature';
import { invertAffine } from '../../math/affine';
import { viewMatrix } from '../../math/camera';
import type { Handedness } from '../../math/frame';
import { transpose, type Matrix } from '../../math/matrix';
import {
  orthographic,
  perspective,
  perspectiveOffCenter,
  type ClipConvention,
  type ViewVolume,
} from '../../math/projection';
import { subtract, type Vec3 } from '../../math/vector';
import {
  checkClipPlanes,
  checkDepthRange,
  checkLook,
  engineError,
  fieldOfView,
  float,
  fn,
  projection,
  unspecified,
  viewing,
} from '../toolkit';
import type { Types } from './types';

const SUFFIXES = { right: '', left: 'LeftHanded' } as const;

export function bindCameras({ Matrix4x4: M, Vector3: V }: Types): void {
  const built = projection(M, 'zeroToOne');
  const [four, six] = [
    [float, float, float, float, theCall] as const,
    [float, float, float, float, float, float, theCall] as const,
  ];
  const [bySize, bySides] = [{ names: 'width height near far' }, { names: 'left right bottom top near far' }];
  for (const handedness of ['right', 'left'] as const) {
    const clip: ClipConvention = { handedness, clipDepth: 'zeroToOne' };
    const frustum = (volume: ViewVolume, call: Call, nearParameter: number) => {
      checkPerspective(call, volume.near, volume.far, nearParameter);
      return perspectiveOffCenter(volume, clip);
    };
    const box = (volume: ViewVolume, call: Call, nearParameter: number) => {
      checkDepthRange(call, volume.near, volume.far, nearParameter);
      return orthographic(volume, clip);
    };
    const centered = (build: typeof box) =>
      fn(
        four,
        built,
        (width, height, near, far, call) =>
          build({ left: -width / 2, right: width / 2, bottom: -height / 2, top: height / 2, near, far }, call, 2),
        bySize,
      );
    const offCenter = (build: typeof box) =>
      fn(
        six,
        built,
        (left, right, bottom, top, near, far, call) => build({ left, right, bottom, top, near, far }, call, 4),
        bySides,
      );
    const builders = {
      CreateLookAt: fn(
        [V, V, V, theCall],
        viewing(M, handedness),
        (eye, target, up, call) => view(eye, subtract(target, eye), up, handedness, call),
        { names: 'cameraPosition cameraTarget cameraUpVector' },
      ),
      CreateLookTo: fn(
        [V, V, V, theCall],
        viewing(M, handedness),
        (eye, forward, up, call) => view(eye, forward, up, handedness, call),
        {
          names: 'cameraPosition cameraDirection cameraUpVector',
        },
      ),
      CreatePerspectiveFieldOfView: fn(
        [fieldOfView(float), float, float, float, theCall],
        built,
        (fovRadians, aspect, near, far, call) => {
          if (!(fovRadians > 0 && fovRadians < Math.PI))
            return engineError('.NET throws unless the field of view lies between 0 and π.', 0);
          checkPerspective(call, near, far, 2);
          return perspective({ fovRadians, aspect, near, far }, clip);
        },
        { names: 'fieldOfView aspectRatio nearPlaneDistance farPlaneDistance' },
      ),
      CreatePerspective: centered(frustum),
      CreatePerspectiveOffCenter: offCenter(frustum),
      CreateOrthographic: centered(box),
      CreateOrthographicOffCenter: offCenter(box),
    };
    for (const [name, builder] of Object.entries(builders)) M.statics.add({ [name + SUFFIXES[handedness]]: builder });
  }
  M.statics.add({
    CreateWorld: fn(
      [V, V, V, theCall],
      M,
      (position, forward, up, call) => invertAffine(view(position, forward, up, 'right', call), transpose),
      { names: 'position forward up' },
    ),
  });
}

function view(eye: Vec3, forward: Vec3, up: Vec3, handedness: Handedness, call: Call): Matrix {
  const matrix = checkLook(call, forward, up, 2) ? viewMatrix(eye, forward, up, handedness) : undefined;
  return matrix ?? unspecified('The direction is zero or lies along the up vector, so parts of the matrix are NaN.');
}

/** Unlike most libraries, it does not allow reversed depth. */
function checkPerspective(call: Call, near: number, far: number, nearParameter: number): void {
  checkClipPlanes(call, near, far, nearParameter);
  if (near > 0 && far > near) return;
  const message = '.NET throws unless the near plane lies above 0, and the far plane beyond it.';
  if (far > 0 && near > far) call.flag({ code: 'bad-clip-planes', message });
  engineError(message, nearParameter);
}
