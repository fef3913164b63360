import { booleanValue, type Value } from '../../language/value';
import { filled, resized } from '../../math/components';
import type { Quat } from '../../math/quaternion';
import type { Vec2, Vec3, Vec4, Vector } from '../../math/vector';
import { bindType, exampleVector, matrixType, vectorType, type EngineData, type Kind } from '../toolkit';

export const DIRECTX: Kind = { engine: 'directx', format: 'f32', usesRowVectors: true };

/** DirectXMath's types, and the ways in which its functions read and fill the four lanes of an XMVECTOR. */
export function createTypes() {
  const V = bindType<Vec4>({
    ...DIRECTX,
    name: 'XMVECTOR',
    kind: 'vector',
    unwrap: (value) => (value.kind === 'vector' || value.kind === 'quat' ? resized<Vec4>(value.value, 4) : undefined),
    wrap: (lanes) => ({ kind: 'vector', value: lanes.map(Math.fround) }),
    example: (variant) => resized<Vec4>(exampleVector(3, variant), 4),
  });
  const { label, type } = V;
  /** As a parameter, the first lanes alone. As a result, the others are zero. */
  const first = <Lanes extends Vector>(count: Lanes['length']): EngineData<Lanes> => ({
    label,
    type,
    read(value, call) {
      const lanes = V.read(value, call);
      return lanes && resized<Lanes>(lanes, count);
    },
    write: (lanes) => V.of(resized<Vec4>(lanes, 4)),
  });
  /** An XMVECTOR that is known to hold a rotation, and is shown as one. */
  const Q: EngineData<Quat> = {
    label,
    type,
    read: V.unwrap,
    write: ([x, y, z, w]) => ({
      kind: 'quat',
      type,
      value: [Math.fround(x), Math.fround(y), Math.fround(z), Math.fround(w)],
    }),
  };
  const maskOf = (lanes: readonly boolean[]): Value => ({ kind: 'list', type, value: lanes.map(booleanValue) });
  /** What a comparison gives, and `XMVectorSelect` takes. Its bits are no numbers, so it is shown as four booleans. */
  const mask: EngineData<readonly boolean[]> = {
    label: 'control',
    read: (value) =>
      value.kind === 'list' && value.type === type
        ? value.value.map((lane) => lane.kind === 'boolean' && lane.value)
        : undefined,
    write: maskOf,
  };
  return {
    ...{ V, V2: first<Vec2>(2), V3: first<Vec3>(3), Q, mask, maskOf },
    /** A result that fills every lane. */
    everyLane: { label, type, write: (value: number) => V.of(filled<Vec4>(4, value)) },
    M: matrixType(DIRECTX, 'XMMATRIX', 4),
    Float2: vectorType<Vec2>(DIRECTX, 'XMFLOAT2', 2),
    Float3: vectorType<Vec3>(DIRECTX, 'XMFLOAT3', 3),
    Float4: vectorType<Vec4>(DIRECTX, 'XMFLOAT4', 4),
  };
}

export type Types = ReturnType<typeof createTypes>;
