// Reads a product such as `projection * view * model` back into its parts.
import { asMatrix } from '../../../language/data-types';
import { isProjectionByproduct } from '../../../language/matrix-roles';
import type { Value } from '../../../language/value';
import { isAffine } from '../../../math/decompose';
import { areMatricesClose, multiplyMatrices, type Matrix } from '../../../math/matrix';
import { frustumOf } from '../../../math/shapes/frustum';
import { isViewName } from '../../reading/names';
import { isRigid, viewIn } from '../../reading/view';
import type { Exhibit } from '../exhibit';

/** Wide enough for a product of float32 matrices. */
const TOLERANCE = 1e-4;
/** The most products and copies within one another that are followed. */
const MAX_DEPTH = 6;
const INVERSE_LABEL = /inver[st]|worldToLocal/i;

/** A matrix is met again in each product that it is a factor of, and finding its frustum is slow. */
const PROJECTIVE = new WeakMap<Value, boolean>();

export interface Factor {
  readonly exhibit: Exhibit;
  readonly matrix: Matrix;
}

/** Nothing unless the value is a finite 4×4 matrix, or a transform. */
export function matrix4Of(value: Value): Matrix | undefined {
  const matrix = asMatrix(value);
  return matrix?.length === 4 && matrix[0].length === 4 && matrix.flat().every(Number.isFinite) ? matrix : undefined;
}

export function isSameMatrix(a: Matrix, b: Matrix): boolean {
  return areMatricesClose(a, b, TOLERANCE);
}

/** Whether a matrix takes points to clip space. An orthographic one is told from a transform only by what built it. */
export function isProjective({ value, convention }: Exhibit): boolean {
  if (value.kind !== 'matrix' || !matrix4Of(value) || isProjectionByproduct(value)) return false;
  if (!value.clipDepth && isAffine(value.value)) return false;
  const known = PROJECTIVE.get(value) ?? frustumOf(value.value, value.clipDepth ?? convention.clipDepth) !== undefined;
  PROJECTIVE.set(value, known);
  return known;
}

/** Whether a factor that follows a projection is the camera's view, rather than a model's transform. */
export function isViewFactor({ exhibit, matrix }: Factor): boolean {
  const { value, convention, name, trace } = exhibit;
  if (!isAffine(matrix) || isProjective(exhibit)) return false;
  const isInverse = INVERSE_LABEL.test(trace?.label ?? '') && trace?.form !== 'name' && isRigid(matrix);
  return viewIn(value, convention) !== undefined || isViewName(name) || isInverse;
}

/**
 * The factors as they act on column vectors, so the last is applied first, whichever way the engine writes them.
 * The inverse or transpose of a camera's matrix has the factors of that matrix.
 */
export function factorsOf(exhibit: Exhibit, depth = 0): Factor[] {
  const matrix = matrix4Of(exhibit.value);
  if (!matrix) return [];
  const whole = { exhibit, matrix };
  if (depth === MAX_DEPTH || isViewFactor(whole)) return [whole];
  const operands = exhibit.operands.flatMap((operand): Factor[] => {
    const entries = matrix4Of(operand.value);
    return entries ? [{ exhibit: operand, matrix: entries }] : [];
  });
  const parts = partsOf(whole, operands.at(-2), operands.at(-1));
  return parts?.flatMap((part) => factorsOf(part.exhibit, depth + 1)) ?? [whole];
}

/** Whether it is a view times a model's transform, which leads into the camera's space. */
export function isModelView(exhibit: Exhibit): boolean {
  const factors = factorsOf(exhibit);
  const first = factors.length > 1 ? factors[0].exhibit : undefined;
  return first !== undefined && viewIn(first.value, first.convention, first) !== undefined;
}

function partsOf({ exhibit, matrix }: Factor, a: Factor | undefined, b: Factor | undefined): Factor[] | undefined {
  if (!b) return undefined;
  // Where both orders give the product, as with an identity, the projection is the one that is applied last.
  const pair = a && (isProjective(b.exhibit) ? [b, a] : [a, b]);
  const product = [pair, pair?.toReversed()].find(
    (order) => order && isSameMatrix(matrix, multiplyMatrices(order[0].matrix, order[1].matrix)),
  );
  if (product) return product;
  const { value } = exhibit;
  const isRecast = value.kind === 'matrix' && !a && isProjectionByproduct(value);
  return isRecast || isSameMatrix(matrix, b.matrix) ? [b] : undefined;
}
