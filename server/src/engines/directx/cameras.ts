import type { Call } from '../../language/call';
import { theCall } from '../../language/signature';
import { divideComponents, multiplyComponents } from '../../math/components';
import type { Handedness } from '../../math/frame';
import { invertUnchecked } from '../../math/matrix';
import { orthographic, perspective, perspectiveOffCenter } from '../../math/projection';
import { add, subtract, toVec3, type Vec3 } from '../../math/vector';
import {
  checkClipPlanes,
  checkDepthRange,
  engineError,
  fieldOfView,
  float,
  fn,
  perspectiveFar,
  projection,
  viewing,
  viewOrFlat,
  type Namespace,
} from '../toolkit';
import { transformCoord } from './geometry';
import { inOrder } from './matrices';
import type { Types } from './types';

export function bindCameras(space: Namespace, types: Types): void {
  bindHanded(space, 'LH', 'left', types);
  bindHanded(space, 'RH', 'right', types);
  bindViewports(space, types);
}

function bindHanded(space: Namespace, suffix: string, handedness: Handedness, { V3, M }: Types): void {
  const convention = { handedness, clipDepth: 'zeroToOne' } as const;
  const result = projection(M, convention.clipDepth);
  const view = (eye: Vec3, forward: Vec3, up: Vec3, call: Call) => viewOrFlat(eye, forward, up, handedness, call);
  const four = [float, float, float, float] as const;
  space.add({
    [`XMMatrixLookTo${suffix}`]: fn([V3, V3, V3, theCall], viewing(M, handedness), view, {
      names: 'EyePosition EyeDirection UpDirection',
    }),
    [`XMMatrixLookAt${suffix}`]: fn(
      [V3, V3, V3, theCall],
      viewing(M, handedness),
      (eye, focus, up, call) => view(eye, subtract(focus, eye), up, call),
      {
        names: 'EyePosition FocusPosition UpDirection',
      },
    ),
    [`XMMatrixPerspectiveFov${suffix}`]: fn(
      [fieldOfView(float), float, float, float, theCall],
      result,
      (fovRadians, aspect, near, far, call) => {
        checkClipPlanes(call, near, far, 2);
        return perspective({ fovRadians, aspect, near, far: perspectiveFar(far) }, convention);
      },
      { names: 'FovAngleY AspectRatio NearZ FarZ' },
    ),
  });
  const kinds = [
    ['Perspective', perspectiveOffCenter, checkClipPlanes],
    ['Orthographic', orthographic, checkDepthRange],
  ] as const;
  for (const [name, build, check] of kinds) {
    const volume = (
      left: number,
      right: number,
      bottom: number,
      top: number,
      near: number,
      far: number,
      call: Call,
    ) => {
      if (left === right || bottom === top) engineError('The view has no width or no height.');
      check(call, near, far, call.args.length - 2);
      return build(
        { left, right, bottom, top, near, far: build === orthographic ? far : perspectiveFar(far) },
        convention,
      );
    };
    space.add({
      [`XMMatrix${name}OffCenter${suffix}`]: fn([...four, float, float, theCall], result, volume, {
        names: 'ViewLeft ViewRight ViewBottom ViewTop NearZ FarZ',
      }),
      [`XMMatrix${name}${suffix}`]: fn(
        [...four, theCall],
        result,
        (width, height, near, far, call) => volume(-width / 2, width / 2, -height / 2, height / 2, near, far, call),
        { names: 'ViewWidth ViewHeight NearZ FarZ' },
      ),
    });
  }
}

/** Pixels count from the top left corner. */
function bindViewports(space: Namespace, { V, V3, M }: Types): void {
  const parameters = [V3, float, float, float, float, float, float, M, M, M] as const;
  const names = 'V ViewportX ViewportY ViewportWidth ViewportHeight ViewportMinZ ViewportMaxZ Projection View World';
  const viewport = (x: number, y: number, width: number, height: number, minZ: number, maxZ: number) =>
    ({ factors: [width / 2, -height / 2, maxZ - minZ], center: [x + width / 2, y + height / 2, minZ] }) as const;
  space.add({
    XMVector3Project: fn(
      parameters,
      V3,
      (at, x, y, width, height, minZ, maxZ, lens, view, world) => {
        const { factors, center } = viewport(x, y, width, height, minZ, maxZ);
        return add<Vec3>(
          multiplyComponents<Vec3>(toVec3(transformCoord(at, inOrder(world, view, lens))), factors),
          center,
        );
      },
      { names },
    ),
    XMVector3Unproject: fn(
      parameters,
      V,
      (at, x, y, width, height, minZ, maxZ, lens, view, world) => {
        const { factors, center } = viewport(x, y, width, height, minZ, maxZ);
        return transformCoord(
          divideComponents<Vec3>(subtract<Vec3>(at, center), factors),
          invertUnchecked(inOrder(world, view, lens)),
        );
      },
      { names },
    ),
  });
}
