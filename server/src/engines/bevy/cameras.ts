import type { Call } from '../../language/call';
import { theCall } from '../../language/signature';
import { linearPart } from '../../math/affine';
import { viewMatrix } from '../../math/camera';
import type { Matrix } from '../../math/matrix';
import { perspective, type ClipConvention } from '../../math/projection';
import { ORIGIN, subtract, type Vec3 } from '../../math/vector';
import {
  checkClipPlanes,
  checkLook,
  fieldOfView,
  fn,
  lenses,
  projection,
  scalarOf,
  unspecified,
  viewing,
  type Binding,
  type Namespace,
  type Overloads,
  type Table,
} from '../toolkit';
import { quatOfAxes } from './quaternion';
import type { Floats } from './types';
import { isUnit } from './vectors';

const SUFFIXES = { right: 'rh', left: 'lh' } as const;

/** Binds views and projections under their older names, `Mat4::perspective_rh`, and in the module `camera` if given. */
export function bindCameras({ M3, M4, A3, Q, V3 }: Floats, camera?: Namespace): void {
  for (const handedness of ['right', 'left'] as const) {
    const suffix = SUFFIXES[handedness];
    const views = <T>(T: Binding<T>, typeName: string, convert: (view: Matrix) => T, hasEye: boolean) => {
      const view = (eye: Vec3, forward: Vec3, up: Vec3, call: Call) =>
        convert(
          (checkLook(call, forward, up) ? viewMatrix(eye, forward, up, handedness) : undefined) ??
            unspecified('glam gives NaN here, or panics where its assertions are on.'),
        );
      const unit = (direction: Vec3) =>
        isUnit(direction)
          ? direction
          : unspecified('Versions of glam differ for a direction that is not of unit length.');
      const result = viewing(T, handedness);
      const at = fn(
        [V3, V3, V3, theCall],
        result,
        (eye, center, up, call) => view(eye, subtract(center, eye), up, call),
        {
          names: 'eye center up',
        },
      );
      const to = hasEye
        ? fn([V3, V3, V3, theCall], result, (eye, forward, up, call) => view(eye, unit(forward), up, call), {
            names: 'eye dir up',
          })
        : fn([V3, V3, theCall], T, (forward, up, call) => view(ORIGIN, unit(forward), up, call), { names: 'dir up' });
      T.statics.add({ [`look_at_${suffix}`]: at, [`look_to_${suffix}`]: to });
      camera?.at(`${suffix}.view`).add({ [`look_at_${typeName}`]: at, [`look_to_${typeName}`]: to });
    };
    views(M4, 'mat4', (view) => view, true);
    views(A3, 'affine3a', (view) => view, true);
    views(M3, 'mat3', linearPart, false);
    views(Q, 'quat', quatOfAxes, false);

    const zeroToOne = projections(M4, { handedness, clipDepth: 'zeroToOne' });
    const opengl = projections(M4, { handedness, clipDepth: 'minusOneToOne' });
    for (const [name, overload] of Object.entries(zeroToOne)) M4.statics.add({ [`${name}_${suffix}`]: overload });
    for (const [name, overload] of Object.entries(handedness === 'right' ? opengl : {}))
      M4.statics.add({ [`${name}_rh_gl`]: overload });
    camera?.at(`${suffix}.proj.directx`).add(zeroToOne);
    camera?.at(`${suffix}.proj.opengl`).add(opengl);
  }
}

function projections(M: Binding<Matrix>, clip: ClipConvention): Table<Overloads> {
  const S = scalarOf(M);
  const { perspective: finite, orthographic, frustum } = lenses(S, M, clip);
  const infinite = (reversedZ: boolean) =>
    fn(
      [fieldOfView(S), S, S, theCall],
      projection(M, clip.clipDepth, reversedZ),
      (fovRadians, aspect, near, call) => {
        checkClipPlanes(call, near, Infinity, 2);
        return perspective({ fovRadians, aspect, near, far: Infinity }, { ...clip, reversedZ });
      },
      { names: 'fov aspect near' },
    );
  return {
    perspective: finite,
    orthographic,
    // glam's left-handed frustum leans the other way from ours.
    ...(clip.handedness === 'right' && { frustum }),
    ...(clip.clipDepth === 'zeroToOne' && {
      perspective_infinite: infinite(false),
      perspective_infinite_reverse: infinite(true),
    }),
  };
}
