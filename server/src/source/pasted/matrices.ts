import type { FrameId } from '../../conventions/frames';
import type { Layout } from '../../engines/forms';
import { matrixValue } from '../../language/value';
import { isAffine } from '../../math/decompose';
import { buildMatrix, transpose, type Matrix } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import { frameIn, type Context } from './context';
import { formsOf } from './forms';
import type { Meaning } from './reading';

export function chunk(numbers: Vector, width: number): Matrix {
  return buildMatrix(numbers.length / width, width, (row, column) => numbers[row * width + column]);
}

/** Nine or sixteen numbers, in lists as long as they are many. */
export function squareOf(numbers: Vector): Matrix | undefined {
  return numbers.length === 9 || numbers.length === 16 ? chunk(numbers, Math.sqrt(numbers.length)) : undefined;
}

function isMatrix(lists: Matrix): boolean {
  return [lists.length, lists[0].length].every((size) => size >= 2 && size <= 4);
}

export function readMatrix(lists: Matrix, layout: Layout, context: Context, implied?: FrameId): Meaning[] {
  if (!isMatrix(lists)) return [];
  const value = matrixValue(layout === 'rows' ? lists : transpose(lists));
  return [{ value, label: `matrix, listed by ${layout}`, frame: frameIn(context, implied) }];
}

/** Axes and an origin as columns, to which the bottom row is added. */
export function readAxes(columns: Matrix, context: Context, implied?: FrameId): Meaning[] {
  const size = columns.length;
  if (columns.some((column) => column.length !== size - 1) || size < 3) return [];
  const full = columns.map((column, index) => [...column, index === size - 1 ? 1 : 0]);
  const label = size === 3 ? '2D transform' : 'transform';
  return readMatrix(full, 'columns', context, implied).map((meaning) => ({ ...meaning, label, isPlanar: size === 3 }));
}

/** Twelve numbers: three rows of the basis, then the origin. */
export function readBasisAndOrigin(numbers: Vector, context: Context, implied?: FrameId): Meaning[] {
  return readAxes([...transpose(chunk(numbers.slice(0, 9), 3)), numbers.slice(9)], context, implied);
}

/** Lists that may be rows or columns. The place of a translation decides, then the frame's usual layout; else both stand. */
export function readEitherWay(lists: Matrix, context: Context, usual?: Layout): Meaning[] {
  const read = (layout: Layout) => readMatrix(lists, layout, context);
  if (!isMatrix(lists)) return [];
  const flipped = transpose(lists);
  const isSquare = flipped.length === lists.length;
  if (isSquare && lists.every((list, row) => list.every((entry, column) => entry === flipped[row][column])))
    return read('rows');
  const custom = formsOf(context.frame).layout;
  if (isSquare && lists.length === 4 && isAffine(lists) !== isAffine(flipped))
    return read(isAffine(lists) ? 'rows' : 'columns');
  const layout = custom ?? usual;
  return layout ? read(layout) : [...read('rows'), ...read('columns')];
}
