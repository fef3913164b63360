import { matrix, number, quat, vector } from '../language/data-types';
import { inheritedTraits } from '../language/matrix-roles';
import { named, overload, repeated, type Overload, type Result } from '../language/signature';
import { matrixValue } from '../language/value';
import { settledDeterminant, solve, tryInvert } from '../math/inverse';
import { buildMatrix, cofactors, identity, resizeMatrix, trace, transpose, type Matrix } from '../math/matrix';
import { invertQuat } from '../math/quaternion';
import { rotationMatrix } from '../math/transform';
import { scale, zipComponents, type Vector } from '../math/vector';
import { componentsOf, numeric, type Numeric } from './componentwise';
import type { Topic } from './definition';
import { nonZero, rotation, squareMatrix, wholeNumber } from './parameters';
import { describeSize, refuse, requireSameSize, singular, sizeMismatch } from './refusals';

const MAX_SIZE = 4;
const square = named('m', squareMatrix);
/** A result that remembers being made from a projection. */
const derived: Result<Matrix> = {
  label: matrix.label,
  write: (rows, { args }) => ({ ...matrixValue(rows), ...inheritedTraits(rows, args) }),
};

export const MATRICES: Topic = {
  title: 'Matrices',
  functions: [
    {
      name: 'rows',
      summary: 'A matrix of up to 4×4, written row by row as on paper.',
      examples: ['rows((1, 2), (3, 4)) * (1, 0) => (1, 3)'],
      overloads: [overload([repeated(named('rows', vector))], matrix, stack)],
    },
    {
      name: 'cols',
      summary: 'A matrix of up to 4×4 from its columns: where each axis ends up.',
      examples: ['cols((1, 2), (3, 4)) => rows((1, 3), (2, 4))'],
      overloads: [overload([repeated(named('columns', vector))], matrix, (columns) => transpose(stack(columns)))],
    },
    {
      name: 'mat2',
      summary: 'A 2×2 matrix, filled column by column as in GLSL. One number fills the diagonal.',
      examples: ['mat2(1, 2, 3, 4) => rows((1, 3), (2, 4))', 'mat2(5) => rows((5, 0), (0, 5))'],
      overloads: matrixBuilders(2),
    },
    {
      name: 'mat3',
      summary: 'A 3×3 matrix from columns, from a rotation, or from the upper left of a larger matrix.',
      examples: ['mat3(scaling(2, 3, 4)) * (1, 1, 1) => (2, 3, 4)'],
      overloads: matrixBuilders(3),
    },
    {
      name: 'mat4',
      summary: 'A 4×4 matrix from columns, from a rotation, or from a smaller matrix padded with the identity.',
      examples: ['mat4(mat3(2)) * (1, 1, 1, 1) => (2, 2, 2, 1)'],
      overloads: matrixBuilders(4),
    },
    {
      name: 'identity',
      summary: 'The matrix that changes nothing.',
      examples: ['identity(2) => rows((1, 0), (0, 1))'],
      overloads: [overload([named('n', wholeNumber(2, MAX_SIZE))], matrix, identity)],
    },
    {
      name: 'transpose',
      summary: 'Swaps rows and columns.',
      examples: ['transpose(rows((1, 2, 3), (4, 5, 6))) => rows((1, 4), (2, 5), (3, 6))'],
      overloads: [overload([named('m', matrix)], derived, transpose)],
    },
    {
      name: 'det',
      summary: 'The determinant: the factor by which areas or volumes grow. It is negative for a mirror.',
      examples: ['det(rows((1, 2), (3, 4))) => -2'],
      overloads: [overload([square], number, settledDeterminant)],
    },
    {
      name: 'determinant',
      summary: "GLSL's name for `det`.",
      examples: ['determinant(scaling(2, 3, 4)) => 24'],
      overloads: [overload([square], number, settledDeterminant)],
    },
    {
      name: 'trace',
      summary: 'The sum of the diagonal.',
      examples: ['trace(rows((1, 2), (3, 4))) => 5'],
      overloads: [overload([square], number, trace)],
    },
    {
      name: 'cofactors',
      summary: 'For each entry, the determinant without its row and column, with the sign (−1)^(i+j).',
      examples: ['cofactors(rows((1, 2), (3, 4))) => rows((4, -3), (-2, 1))'],
      overloads: [overload([square], matrix, cofactors)],
    },
    {
      name: 'adjugate',
      summary: 'The transposed cofactors: the inverse times the determinant.',
      examples: ['adjugate(rows((1, 2), (3, 4))) => rows((4, -2), (-3, 1))'],
      overloads: [overload([square], matrix, (rows) => transpose(cofactors(rows)))],
    },
    {
      name: 'inverse',
      summary: 'The matrix or quaternion that undoes this one.',
      examples: [
        'inverse(rows((1, 2), (3, 4))) => rows((-2, 1), (1.5, -0.5))',
        'inverse(quat(0, 0.6, 0, 0.8)) => quat(0, -0.6, 0, 0.8)',
      ],
      overloads: [
        overload([square], derived, (rows) => tryInvert(rows) ?? refuse(singular())),
        overload([named('q', nonZero(quat))], quat, invertQuat),
      ],
    },
    {
      name: 'solve',
      summary: 'The `x` for which `A * x` is `b`.',
      examples: ['solve(rows((2, 1), (1, -1)), (7, -1)) => (2, 3)'],
      overloads: [
        overload([named('A', squareMatrix), named('b', vector)], vector, (rows, target) => {
          requireSameSize(rows[0], target);
          return solve(rows, target) ?? refuse(singular());
        }),
      ],
    },
    {
      name: 'outerProduct',
      summary: 'A column times a row.',
      examples: ['outerProduct((1, 2), (3, 4)) => rows((3, 4), (6, 8))'],
      overloads: [
        overload([named('column', vector), named('row', vector)], matrix, (column, row) =>
          column.map((factor) => scale(row, factor)),
        ),
      ],
    },
    {
      name: 'matrixCompMult',
      summary: 'Multiplies entry by entry, where `*` is the matrix product.',
      examples: ['matrixCompMult(rows((1, 2), (3, 4)), mat2(2)) => rows((2, 0), (0, 8))'],
      overloads: [overload([named('a', matrix), named('b', matrix)], matrix, multiplyEntries)],
    },
  ],
};

function stack(lines: Vector[]): Matrix {
  if (lines.length > MAX_SIZE)
    throw sizeMismatch(`A matrix is at most 4×4, but this has ${lines.length} lines.`, 'Give it four or fewer.');
  requireSameSize(...lines);
  return lines;
}

function matrixBuilders(size: number): Overload[] {
  const result = { ...matrix, label: `mat${size}` };
  const fill = (parts: Numeric[]): Matrix => {
    const entries = parts.flatMap(componentsOf);
    if (entries.length === 1) return identity(size).map((row) => scale(row, entries[0]));
    if (entries.length === size * size) return buildMatrix(size, size, (row, column) => entries[column * size + row]);
    throw sizeMismatch(
      `mat${size} needs ${size * size} numbers, not ${entries.length}.`,
      `Give it ${size} columns of ${size}, or one number for the diagonal.`,
    );
  };
  return [
    overload([repeated(named('columns', numeric))], result, fill),
    overload([named('m', matrix)], result, (rows) => resizeMatrix(rows, size)),
    ...(size > 2 ? [overload([named('q', rotation)], result, (turn) => resizeMatrix(rotationMatrix(turn), size))] : []),
  ];
}

function multiplyEntries(a: Matrix, b: Matrix): Matrix {
  if (describeSize(a) !== describeSize(b))
    throw sizeMismatch(`The sizes differ: ${describeSize(a)} and ${describeSize(b)}.`, 'Use two matrices of one size.');
  return a.map((row, index) => zipComponents(row, b[index], (first, second) => first * second));
}
