import { cross, distance, dot, length, toVec3, type Vector } from './vector';

/** Rows of the form that acts on column vectors. Sizes are the caller's to check. */
export type Matrix = readonly Vector[];

export function buildMatrix(height: number, width: number, entry: (row: number, column: number) => number): Matrix {
  const rows: number[][] = [];
  for (let row = 0; row < height; row++) {
    const entries: number[] = [];
    for (let column = 0; column < width; column++) entries.push(entry(row, column));
    rows.push(entries);
  }
  return rows;
}

export function identity(size: number): Matrix {
  return buildMatrix(size, size, (row, column) => (row === column ? 1 : 0));
}

export function columnOf(matrix: Matrix, index: number): Vector {
  return matrix.map((row) => row[index]);
}

export function transpose(matrix: Matrix): Matrix {
  return matrix[0].map((_, index) => columnOf(matrix, index));
}

/** The upper left part, or the matrix padded with the identity. */
export function resizeMatrix(matrix: Matrix, height: number, width = height): Matrix {
  return buildMatrix(height, width, (row, column) => matrix.at(row)?.at(column) ?? (row === column ? 1 : 0));
}

export function applyMatrix(matrix: Matrix, vector: Vector): Vector {
  return matrix.map((row) => dot(row, vector));
}

/** The product that applies `first`, then `second`. */
export function multiplyMatrices(second: Matrix, first: Matrix): Matrix {
  const columns = transpose(first);
  return second.map((row) => applyMatrix(columns, row));
}

export function trace(matrix: Matrix): number {
  return matrix.reduce((sum, row, index) => sum + row[index], 0);
}

function cofactor(matrix: Matrix, row: number, column: number): number {
  const minor = matrix.toSpliced(row, 1).map((entries) => entries.toSpliced(column, 1));
  return (row + column) % 2 === 0 ? determinant(minor) : -determinant(minor);
}

export function determinant(matrix: Matrix): number {
  if (matrix.length === 0) return 1;
  if (matrix.length === 2) return matrix[0][0] * matrix[1][1] - matrix[0][1] * matrix[1][0];
  if (matrix.length === 3) return dot(matrix[0], cross(toVec3(matrix[1]), toVec3(matrix[2])));
  return matrix[0].reduce((sum, entry, column) => sum + entry * cofactor(matrix, 0, column), 0);
}

export function cofactors(matrix: Matrix): Matrix {
  return buildMatrix(matrix.length, matrix.length, (row, column) => cofactor(matrix, row, column));
}

/** The adjugate over the determinant, as engines compute it: not finite where the determinant is 0. */
export function invertUnchecked(matrix: Matrix): Matrix {
  const signedMinors = cofactors(matrix);
  const divisor = dot(matrix[0], signedMinors[0]);
  return transpose(signedMinors).map((row) => row.map((entry) => entry / divisor));
}

/** Whether each row of one lies within `tolerance` times its length of the same row of the other. */
export function areMatricesClose(a: Matrix, b: Matrix, tolerance: number): boolean {
  const isClose = (row: Vector, other: Vector) =>
    row.length === other.length && distance(row, other) <= tolerance * length(row);
  return a.length === b.length && a.every((row, index) => isClose(row, b[index]));
}
