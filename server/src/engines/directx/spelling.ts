import { transpose } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import { anglesByCalls } from '../number-style';
import type { Pen, Spelling } from '../spelling';

const lanes = (vector: Vector, pen: Pen) => `XMVectorSet(${pen.numbers([...vector, 0, 0].slice(0, 4))})`;
const stored = (vector: Vector, pen: Pen) => `XMFLOAT${vector.length}(${pen.numbers(vector)})`;

function matrixBy(constructors: Partial<Record<number, string>>): Spelling['matrix'] {
  return (matrix, pen) => {
    const name = matrix[0].length === matrix.length ? constructors[matrix.length] : undefined;
    return name && `${name}(${pen.numbers(transpose(matrix).flat())})`;
  };
}

export const SPELLING: Spelling = {
  format: 'f32',
  numbers: (format) =>
    format === 'f32' ? { pi: 'XM_PI', ...anglesByCalls('XMConvertToRadians', 'XMConvertToDegrees') } : {},
  vector: stored,
  quaternion: lanes,
  euler: (angles, order, pen) =>
    order === 'YXZ' ? `XMQuaternionRotationRollPitchYaw(${angles.map(pen.radians).join(', ')})` : undefined,
  axisAngle: (axis, radians, pen) => `XMQuaternionRotationAxis(${lanes(axis, pen)}, ${pen.radians(radians)})`,
  matrix: matrixBy({ 3: 'XMFLOAT3X3', 4: 'XMMatrixSet' }),
  transform: ({ translation, rotation, scale }, pen) =>
    `XMMatrixAffineTransformation(${lanes(scale, pen)}, XMVectorZero(), ${lanes(rotation, pen)}, ${lanes(translation, pen)})`,
  lookRotation(forward, up, pen) {
    const view = `XMMatrixLookToLH(XMVectorZero(), ${lanes(forward, pen)}, ${lanes(up, pen)})`;
    return `XMQuaternionRotationMatrix(XMMatrixTranspose(${view}))`;
  },
  forType({ name }) {
    if (name === 'XMVECTOR') return { ...SPELLING, vector: lanes };
    if (name === 'XMFLOAT4') return { ...SPELLING, quaternion: stored };
    if (name === 'XMMATRIX') return { ...SPELLING, matrix: matrixBy({ 4: 'XMMatrixSet' }) };
    return name === 'XMFLOAT4X4' ? { ...SPELLING, matrix: matrixBy({ 4: name }) } : undefined;
  },
  conversions: {
    XMVECTOR: [(code) => `XMMatrixRotationQuaternion(${code})`],
    XMMATRIX: [(code) => `XMQuaternionRotationMatrix(${code})`],
  },
  modules: [
    {
      paths: ['DirectX'],
      names: `XMVECTOR XMMATRIX XM_PI XMConvertToRadians XMConvertToDegrees XMFLOAT2 XMFLOAT3 XMFLOAT4 XMFLOAT3X3 XMFLOAT4X4
        XMVectorSet XMVectorZero XMQuaternionRotationRollPitchYaw XMQuaternionRotationAxis XMQuaternionRotationMatrix
        XMMatrixSet XMMatrixAffineTransformation XMMatrixLookToLH XMMatrixTranspose XMMatrixRotationQuaternion`,
    },
  ],
  parameters: {
    XMMatrixTranslation: [{ types: 'XMFLOAT3', role: 'position', isSpread: true }],
    XMMatrixScaling: [{ types: 'XMFLOAT3', role: 'scale', isSpread: true }],
    XMMatrixTranslationFromVector: [{ types: 'XMVECTOR', role: 'position' }],
    XMMatrixScalingFromVector: [{ types: 'XMVECTOR', role: 'scale' }],
  },
};
