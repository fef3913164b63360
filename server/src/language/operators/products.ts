import { applyMatrix, multiplyMatrices, transpose, type Matrix } from '../../math/matrix';
import { multiplyQuats, quatPower, rotateVector, type Quat } from '../../math/quaternion';
import { cross, cross2, dot, length, tryNormalize, type Vec2, type Vec3 } from '../../math/vector';
import { asMatrix, asQuat } from '../data-types';
import { traitsOfProduct } from '../matrix-roles';
import { Refusal } from '../problem';
import { matrixValue, numberValue, quatValue, vectorValue, type Value, type VectorValue } from '../value';
import { sizesDiffer } from './arithmetic';

/** The products of rotations and matrices. `a * b` applies b first. */
export function applyProduct(left: Value, right: Value): Value | undefined {
  const rotation = asQuat(left);
  if (rotation) {
    const first = asQuat(right);
    if (first) return quatValue(multiplyQuats(rotation, first));
    const isVec3 = right.kind === 'vector' && right.value.length === 3;
    return isVec3 ? vectorValue(rotateVector(asRotation(rotation), right.value as Vec3)) : undefined;
  }
  const [second, first] = [asMatrix(left), asMatrix(right)];
  if (second && first) {
    if (second[0].length !== first.length) throw sizesDiffer(left, right);
    const traits = traitsOfProduct(
      left.kind === 'matrix' ? left : matrixValue(second),
      right.kind === 'matrix' ? right : matrixValue(first),
    );
    return { ...matrixValue(multiplyMatrices(second, first)), ...traits };
  }
  if (second && right.kind === 'vector') return transformVector(second, right, left);
  return first && left.kind === 'vector' ? transformVector(transpose(first), left, right) : undefined;
}

/** Any length stands for the same rotation, so rounded components do not stretch the vector. */
function asRotation(quat: Quat): Quat {
  const unit = tryNormalize(quat);
  if (unit) return unit;
  throw new Refusal('zero-length', `A quaternion of length ${length(quat)} is no rotation.`, {
    hint: 'No rotation is quat(0, 0, 0, 1).',
    parameter: 0,
  });
}

function transformVector(matrix: Matrix, vector: VectorValue, written: Value): Value {
  if (matrix[0].length === vector.value.length) return vectorValue(applyMatrix(matrix, vector.value));
  if (matrix[0].length !== vector.value.length + 1) throw sizesDiffer(written, vector);
  throw new Refusal(
    'size-mismatch',
    `The vector needs ${matrix[0].length} components to say whether it is a point or a direction.`,
    {
      hint: 'Use transformPoint(m, v) or transformDirection(m, v).',
    },
  );
}

export function applyQuatPower(base: Value, exponent: Value): Value | undefined {
  if (base.kind !== 'quat' || exponent.kind !== 'number') return undefined;
  asRotation(base.value);
  return quatValue(quatPower(base.value, exponent.value));
}

export function applyDot(left: VectorValue, right: VectorValue): Value {
  if (left.value.length !== right.value.length) throw sizesDiffer(left, right);
  return numberValue(dot(left.value, right.value));
}

export function applyCross(left: VectorValue, right: VectorValue): Value | undefined {
  if (left.value.length !== right.value.length) throw sizesDiffer(left, right);
  if (left.value.length === 2) return numberValue(cross2(left.value as Vec2, right.value as Vec2));
  return left.value.length === 3 ? vectorValue(cross(left.value as Vec3, right.value as Vec3)) : undefined;
}
