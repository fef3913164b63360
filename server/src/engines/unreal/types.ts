import { ROTATOR_FORM } from '../../conventions/euler-forms';
import { boxBetween } from '../../math/box';
import type { Ball, Plane, Ray } from '../../math/shapes/shape';
import type { Vec2, Vec3, Vec4 } from '../../math/vector';
import {
  enumType,
  eulerType,
  matrixType,
  quatType,
  SCALARS,
  shapeType,
  transformType,
  vectorType,
  type Kind,
} from '../toolkit';

export const UNREAL: Kind = { engine: 'unreal', format: 'f64', usesRowVectors: true };

export function createEnums() {
  return {
    Axis: enumType(UNREAL, 'EAxis', ['X', 'Y', 'Z']),
    ForceInit: enumType(UNREAL, 'EForceInit', ['ForceInit', 'ForceInitToZero']),
  };
}

/** The core types of one precision, without members until the files beside this one bind them. */
export function createTypes(format: 'f32' | 'f64', enums: ReturnType<typeof createEnums>) {
  const kind: Kind = { ...UNREAL, format };
  const named = (usual: string, single: string) => (format === 'f64' ? usual : single);
  return {
    ...enums,
    real: SCALARS[format],
    Vector2: vectorType<Vec2>(kind, named('FVector2D', 'FVector2f'), 2),
    Vector: vectorType<Vec3>(kind, named('FVector', 'FVector3f'), 3),
    Vector4: vectorType<Vec4>(kind, named('FVector4', 'FVector4f'), 4),
    Rotator: eulerType(kind, named('FRotator', 'FRotator3f'), ROTATOR_FORM),
    Quat: quatType(kind, named('FQuat', 'FQuat4f')),
    Transform: transformType(kind, named('FTransform', 'FTransform3f')),
    Matrix: matrixType(kind, named('FMatrix', 'FMatrix44f'), 4),
    Box2: shapeType(kind, named('FBox2D', 'FBox2f'), boxBetween([-100, -100], [300, 200])),
    Box: shapeType(kind, named('FBox', 'FBox3f'), boxBetween([-100, -200, 0], [300, 400, 200])),
    Plane: shapeType<Plane>(kind, named('FPlane', 'FPlane4f'), { kind: 'plane', normal: [0, 0, 1], offset: 0 }),
    Sphere: shapeType<Ball>(kind, named('FSphere', 'FSphere3f'), { kind: 'ball', center: [0, 0, 100], radius: 200 }),
    Ray: shapeType<Ray>(kind, named('FRay', 'FRay3f'), {
      kind: 'ray',
      origin: [-300, 0, 400],
      direction: [0.8, 0, -0.6],
    }),
  };
}

export type Types = ReturnType<typeof createTypes>;
