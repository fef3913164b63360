import { isAffine, MATRIX_TOLERANCE } from '../math/decompose';
import { tryInvert } from '../math/inverse';
import { areMatricesClose, multiplyMatrices, transpose, type Matrix } from '../math/matrix';
import type { MatrixValue, Value } from './value';

/** What a matrix is to a camera. Its numbers alone do not tell, so it is passed on from whatever built it. */
export type CameraTraits = Pick<MatrixValue, 'role' | 'handedness' | 'clipDepth' | 'reversedZ'>;

/** Whether the matrix was made from a projection, but does not take points to that projection's clip space. */
export function isProjectionByproduct({ role }: CameraTraits): boolean {
  return role === 'inverseProjection' || role === 'transposedProjection' || role === 'remappedProjection';
}

/** The traits of `second * first`, which applies `first` first. */
export function traitsOfProduct(second: MatrixValue, first: MatrixValue): CameraTraits {
  if (second.clipDepth) {
    if (first.clipDepth || isProjectionByproduct(second)) return projectionAs(second, 'remappedProjection');
    if (second.role) return projectionAs(second, 'modelViewProjection');
    return projectionAs(second, first.role === 'view' ? 'viewProjection' : undefined);
  }
  if (!first.clipDepth) return {};
  const keepsRole = first.role === 'inverseProjection' || keepsDepth(second.value);
  return projectionAs(first, keepsRole ? first.role : 'remappedProjection');
}

/**
 * The traits of the result of any function of matrices. What the function did is read from the numbers, so that every
 * engine's copy, product, inverse and transpose is covered, in either order of factors.
 */
export function inheritedTraits(result: Matrix, args: readonly Value[]): CameraTraits {
  if (!args.some((arg) => arg.kind === 'matrix' && (arg.clipDepth ?? arg.role)) || !is4x4(result)) return {};
  // A method's receiver comes first, and may be only the place for the result.
  const matrices = args.filter((arg) => arg.kind === 'matrix').filter(({ value }) => is4x4(value));
  const gives = (matrix: Matrix | undefined) => matrix && areMatricesClose(result, matrix, MATRIX_TOLERANCE);
  const [a, b] = [matrices.at(-2), matrices.at(-1)];
  if (!b) return {};
  if (gives(b.value)) return { ...projectionAs(b, b.role), handedness: b.handedness };
  if (a && gives(multiplyMatrices(a.value, b.value))) return traitsOfProduct(a, b);
  if (a && gives(multiplyMatrices(b.value, a.value))) return traitsOfProduct(b, a);
  if (!b.clipDepth) return {};
  if (gives(transpose(b.value))) return projectionAs(b, toggled(b, 'transposedProjection'));
  if (gives(tryInvert(b.value))) return projectionAs(b, toggled(b, 'inverseProjection'));
  // A perspective matrix that has become affine has been overwritten.
  if (isAffine(result) && !isAffine(b.value)) return {};
  return projectionAs(b, b.role === 'viewProjection' ? 'modelViewProjection' : b.role);
}

function projectionAs({ clipDepth, reversedZ }: MatrixValue, role: MatrixValue['role']): CameraTraits {
  return { clipDepth, reversedZ, role };
}

/** Inverting or transposing twice gives the projection back. */
function toggled(matrix: MatrixValue, role: 'inverseProjection' | 'transposedProjection'): MatrixValue['role'] {
  if (matrix.role === role) return undefined;
  return isProjectionByproduct(matrix) ? 'remappedProjection' : role;
}

/** A flip of Y or a jitter moves only the picture, so the projection before it still has its clip range. */
function keepsDepth(matrix: Matrix): boolean {
  return matrix.slice(2).join() === '0,0,1,0,0,0,0,1';
}

function is4x4(matrix: Matrix): boolean {
  return matrix.length === 4 && matrix[0].length === 4;
}
