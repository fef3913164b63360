// The subclasses of FMatrix, which add nothing but a constructor.
import type { Call } from '../../language/call';
import { optional, theCall } from '../../language/signature';
import { resizeMatrix, transpose, type Matrix } from '../../math/matrix';
import { perspective } from '../../math/projection';
import { compose, scalingMatrix, translationMatrix } from '../../math/transform';
import { cross, dot, subtract, UNIT_X, UNIT_Z, type Vec3 } from '../../math/vector';
import {
  callableOf,
  checkClipPlanes,
  fieldOfView,
  fn,
  Namespace,
  projection,
  rotationMatrix4,
  unitQuat,
  viewing,
  viewOrFlat,
  type EngineOverload,
  type Table,
} from '../toolkit';
import { withOrigin } from './matrix';
import { safeNormal } from './members';
import { quatOfRotator } from './rotator';
import { KINDA_SMALL_NUMBER, SMALL_NUMBER } from './scalars';
import type { Types } from './types';

/** The names after `MakeFrom`, with the axis that a single one takes from the world's up. */
export const BASES = { X: 'XZ', Y: 'YX', Z: 'ZY', XY: 'XY', XZ: 'XZ', YX: 'YX', YZ: 'YZ', ZX: 'ZX', ZY: 'ZY' };

/** The first axis points exactly along `main`, and the second as near to `hint` as that allows. */
export function basisFrom(axes: string, main: Vec3, hint?: Vec3): Matrix {
  const [first, second] = [0, 1].map((at) => 'XYZ'.indexOf(axes[at]));
  const along = safeNormal(main);
  const isUsable = hint && Math.abs(Math.abs(dot(along, safeNormal(hint))) - 1) > SMALL_NUMBER;
  const toward = isUsable ? safeNormal(hint) : Math.abs(along[2]) < 1 - KINDA_SMALL_NUMBER ? UNIT_Z : UNIT_X;
  const across = safeNormal(cross(along, toward));
  const side = cross(across, along);
  const third = (first + 1) % 3 === second ? across : cross(side, along);
  return resizeMatrix(transpose([0, 1, 2].map((axis) => (axis === first ? along : axis === second ? side : third))), 4);
}

export function createMatrixClasses(types: Types): Table<{ readonly statics: Namespace }> {
  const { Matrix: M, Vector: V, Rotator: R, Quat, real } = types;
  const [Q, View] = [unitQuat(Quat), viewing(M, 'left')];
  const ofRotator = (rotator: Vec3) => rotationMatrix4(quatOfRotator(rotator));
  const constructors: Table<EngineOverload[]> = {
    FRotationMatrix: [fn([R], M, ofRotator)],
    FInverseRotationMatrix: [fn([R], M, (rotator) => transpose(ofRotator(rotator)))],
    FQuatRotationMatrix: [fn([Q], M, rotationMatrix4)],
    FTranslationMatrix: [fn([V], M, translationMatrix)],
    FScaleMatrix: [fn([V], M, scalingMatrix), fn([real], M, (factor) => scalingMatrix([factor, factor, factor]))],
    FRotationTranslationMatrix: [fn([R, V], M, (rotator, origin) => withOrigin(ofRotator(rotator), origin))],
    FQuatRotationTranslationMatrix: [fn([Q, V], M, (quat, origin) => withOrigin(rotationMatrix4(quat), origin))],
    FScaleRotationTranslationMatrix: [
      fn([V, R, V], M, (scale, rotator, translation) =>
        compose({ translation, rotation: quatOfRotator(rotator), scale }),
      ),
    ],
    FLookAtMatrix: [
      fn([V, V, V, theCall], View, (eye, target, up, call) => view(eye, subtract(target, eye), up, call)),
    ],
    FLookFromMatrix: [fn([V, V, V, theCall], View, view)],
    FPerspectiveMatrix: [lens(types, false)],
    FReversedZPerspectiveMatrix: [lens(types, true)],
    FOrthoMatrix: [box(types, false)],
    FReversedZOrthoMatrix: [box(types, true)],
  };
  const classes = Object.fromEntries(
    Object.entries(constructors).map(([name, overloads]) => {
      const construct = callableOf(name, overloads);
      return [name, { statics: new Namespace({ ...M.type, construct, braces: construct }).add({ Make: overloads }) }];
    }),
  );
  const rotation = classes.FRotationMatrix.statics.add({ Make: fn([Q], M, rotationMatrix4) });
  for (const [name, axes] of Object.entries(BASES)) {
    rotation.add({
      [`MakeFrom${name}`]: fn(
        name.split('').map(() => V),
        M,
        (...[main, hint]) => basisFrom(axes, main, hint),
      ),
    });
  }
  return classes;
}

const view = (eye: Vec3, forward: Vec3, up: Vec3, call: Call) => viewOrFlat(eye, forward, up, 'left', call);

/** The angle is half of the horizontal field of view. Without a far plane, or with it on the near one, it is infinite. */
function lens(types: Types, reversedZ: boolean): EngineOverload {
  const { real } = types;
  return fn(
    [fieldOfView(real, 'half'), real, real, real, optional(real), theCall],
    projection(types.Matrix, 'zeroToOne', reversedZ),
    (halfFov, width, height, near, written = near, call) => {
      const far = written === near ? Infinity : written;
      checkClipPlanes(call, near, far, 3);
      const convention = { handedness: 'left', clipDepth: 'zeroToOne', reversedZ } as const;
      const square = perspective({ fovRadians: 2 * halfFov, aspect: 1, near, far }, convention);
      return square.with(1, [0, (square[1][1] * width) / height, 0, 0]);
    },
    { names: 'HalfFOV Width Height MinZ MaxZ' },
  );
}

/** The width and height are half sizes. */
function box(types: Types, reversedZ: boolean): EngineOverload {
  const { real } = types;
  return fn(
    [real, real, real, real],
    projection(types.Matrix, 'zeroToOne', reversedZ),
    (width, height, depthScale, offset) => {
      const scaling = scalingMatrix([
        width ? 1 / width : 1,
        height ? 1 / height : 1,
        reversedZ ? -depthScale : depthScale,
      ]);
      return withOrigin(scaling, [0, 0, reversedZ ? 1 - offset * depthScale : offset * depthScale]);
    },
    { names: 'Width Height ZScale ZOffset' },
  );
}
