import type { Call } from '../../language/call';
import { optional, theCall } from '../../language/signature';
import { composeUnchecked, inverseOrZero } from '../../math/engine-forms';
import { identity, type Matrix } from '../../math/matrix';
import { orthographic, perspectiveOffCenter } from '../../math/projection';
import { toDegrees, toRadians } from '../../math/scalar';
import { transformPoint } from '../../math/transform';
import { scale, subtract, type Vec3 } from '../../math/vector';
import {
  chained,
  checkClipPlanes,
  checkDepthRange,
  degrees,
  double,
  either,
  field,
  finiteFar,
  fn,
  haveSameEntries,
  mutator,
  OPENGL,
  part,
  perspectiveFar,
  projection,
  viewing,
  type Binding,
} from '../toolkit';
import { decomposed } from './matrices';
import { into } from './members';
import { NEW_OBJECT, objectType, withMatrices, type SceneObject } from './objects';
import type { Types } from './types';

/** The projection is as the last `updateProjectionMatrix` left it. */
export interface Camera extends SceneObject {
  readonly near: number;
  readonly far: number;
  readonly zoom: number;
  readonly matrixWorldInverse: Matrix;
  readonly projectionMatrix: Matrix;
  readonly projectionMatrixInverse: Matrix;
}

type Perspective = Camera & Readonly<Record<'fov' | 'aspect', number>>;
type Orthographic = Camera & Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

const NEW_CAMERA: Camera = {
  ...NEW_OBJECT,
  ...{ near: 0.1, far: 2000, zoom: 1 },
  ...{ matrixWorldInverse: identity(4), projectionMatrix: identity(4), projectionMatrixInverse: identity(4) },
};
/** The film's longer side, in millimetres. */
const FILM_GAUGE = 35;

export function createCameras(types: Types) {
  const cameras = { PerspectiveCamera: createPerspective(types), OrthographicCamera: createOrthographic(types) };
  const { Vector3: V } = types;
  const camera = either<Camera>(cameras.PerspectiveCamera, cameras.OrthographicCamera);
  const inTheEye = { whyNotFinite: 'The point lies level with the camera, at a depth of 0.' };
  V.methods({
    project: chained(
      [V, camera, theCall],
      (at, through, call) =>
        transformPoint(through.projectionMatrix, transformPoint(noteIfStale(through, call).matrixWorldInverse, at)),
      inTheEye,
    ),
    unproject: chained([V, camera, theCall], (at, through, call) => unproject(at, noteIfStale(through, call))),
  });
  return cameras;
}

export const unproject = (at: Vec3, camera: Camera): Vec3 =>
  transformPoint(camera.matrixWorld, transformPoint(camera.projectionMatrixInverse, at));

export function noteIfStale(camera: Camera, call: Call): Camera {
  if (!haveSameEntries(composeUnchecked(camera), camera.matrixWorld)) {
    call.note('The camera has moved or turned since its last updateMatrixWorld(), so this uses its old pose.');
  }
  return camera;
}

function projected<T extends Camera>(camera: T, projectionMatrix: Matrix): T {
  return { ...camera, projectionMatrix, projectionMatrixInverse: inverseOrZero(projectionMatrix) };
}

function cameraType<T extends Camera>(name: string, fresh: T, refocus: (camera: T) => T, types: Types): Binding<T> {
  const { Matrix4 } = types;
  // The view leaves out the camera's scale.
  const update = (camera: T): T => ({
    ...withMatrices(camera),
    matrixWorldInverse: inverseOrZero(composeUnchecked({ ...decomposed(composeUnchecked(camera)), scale: [1, 1, 1] })),
  });
  const lensOf = ({ projectionMatrix }: T) => ({ projection: projectionMatrix, clipDepth: OPENGL.clipDepth });
  const C = objectType({ name, fresh: refocus(fresh), facing: -1, update, lensOf }, types);
  return C.methods({ updateProjectionMatrix: mutator([C], refocus) }).properties({
    near: field<T, 'near'>(double, 'near'),
    far: field<T, 'far'>(double, 'far'),
    zoom: field<T, 'zoom'>(double, 'zoom'),
    matrixWorldInverse: part(
      field<T, 'matrixWorldInverse'>({ ...Matrix4, ...viewing(Matrix4, OPENGL.handedness) }, 'matrixWorldInverse'),
    ),
    projectionMatrix: part(
      field<T, 'projectionMatrix'>({ ...Matrix4, ...projection(Matrix4, OPENGL.clipDepth) }, 'projectionMatrix'),
    ),
    projectionMatrixInverse: part(field<T, 'projectionMatrixInverse'>(Matrix4, 'projectionMatrixInverse')),
  });
}

function createPerspective(types: Types): Binding<Perspective> {
  const fresh: Perspective = { ...NEW_CAMERA, fov: 50, aspect: 1 };
  const slope = ({ fov }: Perspective) => Math.tan(toRadians(fov) / 2);
  const zoomedFov = (camera: Perspective) => 2 * Math.atan(slope(camera) / camera.zoom);
  const filmHeight = ({ aspect }: Perspective) => FILM_GAUGE / Math.max(aspect, 1);
  const refocus = (camera: Perspective) => {
    const top = (camera.near * slope(camera)) / camera.zoom;
    const sides = { top, bottom: -top, right: top * camera.aspect, left: -top * camera.aspect };
    return projected(
      camera,
      perspectiveOffCenter({ ...sides, near: camera.near, far: perspectiveFar(camera.far) }, OPENGL),
    );
  };
  const C = cameraType('PerspectiveCamera', fresh, refocus, types);
  const number = optional(double);
  const build = (fov = fresh.fov, aspect = fresh.aspect, near = fresh.near, far = fresh.far, call: Call) => {
    checkClipPlanes(call, near, far, 2);
    return refocus({ ...fresh, fov, aspect, near, far });
  };
  return C.constructors(
    fn([optional(degrees(double)), number, number, number, theCall], C, build, { names: 'fov aspect near far' }),
  )
    .properties({ fov: field(degrees(double), 'fov'), aspect: field(double, 'aspect') })
    .methods({
      getEffectiveFOV: fn([C], double, (camera) => toDegrees(zoomedFov(camera))),
      getFocalLength: fn([C], double, (camera) => filmHeight(camera) / 2 / slope(camera)),
      setFocalLength: mutator([C, double], (camera, focal) =>
        refocus({ ...camera, fov: toDegrees(2 * Math.atan(filmHeight(camera) / 2 / focal)) }),
      ),
      getViewSize: into([C, double], types.Vector2, ({ projectionMatrixInverse }, depth) => {
        const [low, high] = [-1, 1].map((side) => transformPoint<Vec3>(projectionMatrixInverse, [side, side, 0.5]));
        const [width, height] = subtract(scale(high, -depth / high[2]), scale(low, -depth / low[2]));
        return [width, height] as const;
      }),
    });
}

function createOrthographic(types: Types): Binding<Orthographic> {
  const fresh: Orthographic = { ...NEW_CAMERA, left: -1, right: 1, top: 1, bottom: -1 };
  const refocus = (camera: Orthographic) => {
    const zoomed = (a: number, b: number) => [-1, 1].map((side) => (a + b + (side * (b - a)) / camera.zoom) / 2);
    const [[left, right], [bottom, top]] = [zoomed(camera.left, camera.right), zoomed(camera.bottom, camera.top)];
    return projected(camera, orthographic({ ...camera, left, right, bottom, top }, OPENGL));
  };
  const C = cameraType('OrthographicCamera', fresh, refocus, types);
  const number = optional(double);
  return C.constructors(
    fn(
      [number, number, number, number, number, number, theCall],
      C,
      (left = -1, right = 1, top = 1, bottom = -1, near = fresh.near, far = fresh.far, call) => {
        checkDepthRange(call, near, far, 4);
        return refocus({ ...fresh, left, right, top, bottom, near, far: finiteFar(far) });
      },
      { names: 'left right top bottom near far' },
    ),
  ).properties({
    left: field(double, 'left'),
    right: field(double, 'right'),
    top: field(double, 'top'),
    bottom: field(double, 'bottom'),
  });
}
