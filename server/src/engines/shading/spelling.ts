import type { Matrix } from '../../math/matrix';
import { compose } from '../../math/transform';
import type { Vector } from '../../math/vector';
import type { Pen, Spelling } from '../spelling';
import { linesOf, type Lines } from '../toolkit';
import type { Dialect } from './family';

/** A shader has no quaternions, so one is written as a vector with w last. A matrix is for a column vector on its right. */
export function shaderSpelling(
  { vectorName, matrixName }: Pick<Dialect, 'vectorName' | 'matrixName'>,
  lines: Lines,
): Spelling {
  const vector = (components: Vector, pen: Pen) =>
    `${vectorName('f32', components.length)}(${pen.numbers(components)})`;
  const matrix = (rows: Matrix, pen: Pen) =>
    `${matrixName('f32', rows.length, rows[0].length)}(${pen.numbers(linesOf(rows, lines).flat())})`;
  return {
    format: 'f32',
    vector,
    quaternion: vector,
    matrix,
    transform: (transform, pen) => matrix(compose(transform), pen),
  };
}
