import { optional, theCall } from '../../language/signature';
import { applyMatrix, determinant, identity, multiplyMatrices, transpose, type Matrix } from '../../math/matrix';
import { horizontalFov, orthographic, perspective } from '../../math/projection';
import { toDegrees, toRadians } from '../../math/scalar';
import { addScaled, length } from '../../math/vector';
import {
  anySize,
  bindLineIndexing,
  bool,
  byLines,
  checkClipPlanes,
  constants,
  degrees,
  finiteFar,
  float,
  fn,
  lenses,
  line,
  OPENGL,
  projection,
  scaleEntries,
  unspecified,
} from '../toolkit';
import { inverseOf, scaledLocally } from './rotations';
import { bindVariant, real, type Types } from './types';

export function bindProjection({ Projection: P, Vector4: V, Transform3D }: Types): void {
  const built = projection(P, OPENGL.clipDepth);
  const { frustum, orthographic: box } = lenses(float, P, OPENGL);
  const verticalFov = (horizontal: number, inverseAspect: number) =>
    toDegrees(horizontalFov(toRadians(horizontal), inverseAspect));
  bindVariant(P, identity(4), (matrix) => matrix.flat());
  bindLineIndexing(P, V, 'columns');
  P.convertsFrom(Transform3D, (matrix) => matrix)
    .constructors(byLines(P, V, 'columns'))
    .fields(Object.fromEntries(['x', 'y', 'z', 'w'].map((name, index) => [name, line(V, 'columns', index)])))
    .operators({
      '*': [
        fn([P, P], P, multiplyMatrices, 'multiply'),
        fn([P, V], anySize(V), applyMatrix, 'transform'),
        fn([V, P], anySize(V), (vector, matrix) => applyMatrix(transpose(matrix), vector)),
      ],
    })
    .methods({
      determinant: fn([P], real, determinant),
      inverse: fn([P], P, inverseOf),
      get_z_near: fn([P], real, (matrix) => distanceOfPlane(matrix, 1)),
      get_z_far: fn([P], real, (matrix) => -distanceOfPlane(matrix, -1)),
      flipped_y: fn([P], P, (matrix) => scaledLocally(matrix, [1, -1, 1, 1])),
    });
  P.statics.add(constants(P, { IDENTITY: identity(4), ZERO: scaleEntries(identity(4), 0) })).add({
    get_fovy: fn([degrees(float), float], real, verticalFov),
    create_perspective: fn(
      [degrees(float), float, float, float, optional(bool), theCall],
      built,
      (fov, aspect, near, far, isHorizontal, call) => {
        checkClipPlanes(call, near, far, 2);
        if (near === far || fov === 0 || aspect === 0)
          return unspecified('Godot builds no projection from an empty view.');
        const fovRadians = toRadians(isHorizontal ? verticalFov(fov, 1 / aspect) : fov);
        return perspective({ fovRadians, aspect, near, far: finiteFar(far) }, OPENGL);
      },
      { names: 'fovy aspect z_near z_far flip_fov' },
    ),
    create_frustum: {
      ...frustum,
      run(data, call) {
        // Each pair is a lower and an upper bound.
        const bounds = data as readonly number[];
        const matrix = frustum.run(data, call);
        const isOrdered = [0, 2, 4].every((at) => bounds[at] < bounds[at + 1]);
        return isOrdered
          ? matrix
          : unspecified('Godot reports an error unless right, top and far are the greater bounds.');
      },
    },
    create_orthogonal: box,
    create_orthogonal_aspect: fn(
      [float, float, float, float, optional(bool)],
      built,
      (size, aspect, near, far, isWidth) => {
        const right = (isWidth ? size : size * aspect) / 2;
        return orthographic({ left: -right, right, bottom: -right / aspect, top: right / aspect, near, far }, OPENGL);
      },
      { names: 'size aspect z_near z_far flip_fov' },
    ),
  });
}

/** From the eye to the near plane, or with a `side` of −1 and its sign reversed, to the far one. */
function distanceOfPlane([, , depth, w]: Matrix, side: 1 | -1): number {
  const plane = addScaled(w, depth, side);
  return -plane[3] / length(plane.slice(0, 3));
}
