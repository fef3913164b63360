import { resizeMatrix, type Matrix } from '../math/matrix';
import { rotationMatrix } from '../math/transform';
import { distance, length, tryNormalize } from '../math/vector';
import { asMatrix, asQuat } from './data-types';
import { quatValue, type Value } from './value';

/** Well above float32's rounding, and well below any difference of convention. */
const SAME_WITHIN = 1e-4;

/** Whether two values are one geometric thing, whatever their types: a quaternion and its matrix are. */
export function isSameThing(first: Value, second: Value): boolean {
  const [a, b] = [numbersOf(asRotationBeside(first, second)), numbersOf(asRotationBeside(second, first))];
  return !!a && a.length === b?.length && distance(a, b) <= SAME_WITHIN * Math.max(length(a), length(b));
}

/** Shaders and DirectXMath hold a quaternion in a vector. */
function asRotationBeside(value: Value, other: Value): Value {
  if (value.kind !== 'vector' || value.value.length !== 4 || other.kind === 'vector') return value;
  const [x, y, z, w] = value.value;
  return quatValue([x, y, z, w]);
}

function numbersOf(value: Value): readonly number[] | undefined {
  if (value.kind === 'number') return [value.value];
  if (value.kind === 'vector') return value.value;
  const matrix = matrixOf(value);
  return matrix && resizeMatrix(matrix, 4).flat();
}

function matrixOf(value: Value): Matrix | undefined {
  const quat = asQuat(value);
  return quat ? rotationMatrix(tryNormalize(quat) ?? quat) : asMatrix(value);
}
