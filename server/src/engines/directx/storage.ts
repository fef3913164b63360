// XMVECTOR and XMMATRIX as structs, the types that hold them in memory, and the loads and stores between.
import { resized } from '../../math/components';
import { resizeMatrix, type Matrix } from '../../math/matrix';
import type { Vec4, Vector } from '../../math/vector';
import {
  accessor,
  arrayOf,
  bindArithmetic,
  bindComponents,
  bindEntries,
  bindEntryArithmetic,
  bindEntryIndexing,
  byEntries,
  byLines,
  float,
  fn,
  fromComponents,
  fromLines,
  linesOf,
  matrixType,
  nothing,
  out,
  part,
  rowVectorProduct,
  scaleEntries,
  sizeOf,
  unspecified,
  type Binding,
  type EngineData,
  type Lines,
  type Namespace,
} from '../toolkit';
import { DIRECTX, type Types } from './types';

export function bindStorage(space: Namespace, types: Types): void {
  const { V, M, Float2, Float3, Float4 } = types;
  const lanes = arrayOf(float);
  const fromList = (list: readonly number[]) =>
    list.length <= 4 ? resized<Vec4>(list, 4) : unspecified('An XMVECTOR has four lanes.');
  bindArithmetic(V, 'v+v v-v v*v v/v v*s s*v v/s -v +v');
  V.constructors(fn([V], V, (copy) => copy))
    .braces(
      fromComponents(V, 'x y z w'),
      fromComponents(V, 'x y z'),
      fn([V], V, (copy) => copy),
    )
    .braces(
      fn([lanes], V, fromList),
      fn([arrayOf(lanes)], V, (lists) => fromList(lists.flat())),
    )
    .properties({
      'f|m128_f32': part(
        accessor(
          lanes,
          (vector) => vector,
          (_, list) => fromList(list),
        ),
      ),
    })
    .properties({
      v: part(
        accessor(
          V,
          (vector) => vector,
          (_, vector) => vector,
        ),
      ),
    });

  bindEntryArithmetic(M);
  M.constructors(
    byEntries(M, 'columns'),
    byLines(M, V, 'columns'),
    fn([M], M, (copy) => copy),
  )
    .braces()
    .properties({ r: rowsOf<Vec4>(V, 'columns') })
    .operators({
      '*': [
        fn([M, M], M, rowVectorProduct, 'multiply'),
        fn([float, M], M, (factor, matrix) => scaleEntries(matrix, factor)),
      ],
      '/': fn([M, float], M, (matrix, divisor) => scaleEntries(matrix, 1 / divisor)),
    });
  space.types({ 'XMVECTOR|FXMVECTOR|GXMVECTOR|HXMVECTOR|CXMVECTOR|XMVECTORF32': V, 'XMMATRIX|FXMMATRIX|CXMMATRIX': M });
  space.add({ XMMatrixSet: byEntries(M, 'columns') });

  bindFloats(space, Float2, V);
  bindFloats(space, Float3, V);
  bindFloats(space, Float4, V);
  bindStoredMatrix(space, M, '4x4', [4, 4], 'columns');
  bindStoredMatrix(space, M, '3x3', [3, 3], 'columns');
  bindStoredMatrix(space, M, '4x3', [3, 4], 'columns');
  // Only this type is stored transposed, for use in shaders.
  bindStoredMatrix(space, M, '3x4', [3, 4], 'rows');
}

/** The engine's rows, as an array that can be written to. */
function rowsOf<Row extends Vector>(row: EngineData<Row>, lines: Lines) {
  return part(
    accessor<Matrix, readonly Row[]>(
      arrayOf(row),
      (matrix) => linesOf(matrix, lines) as readonly Row[],
      (_, rows) => fromLines(rows, lines),
    ),
  );
}

function bindFloats<Stored extends Vector>(space: Namespace, F: Binding<Stored>, V: Binding<Vec4>): void {
  const size = sizeOf(F);
  const names = 'x y z w'.slice(0, 2 * size - 1);
  bindComponents(F, names);
  F.constructors(
    fromComponents(F, names),
    fn([F], F, (copy) => copy),
    fn([], F, () => resized<Stored>([], size)),
  )
    .braces()
    .defaultsTo(resized<Stored>([], size));
  space.types({ [`XMFLOAT${size}|XMFLOAT${size}A`]: F }).add({
    [`XMLoadFloat${size}|XMLoadFloat${size}A`]: fn([F], V, (stored) => resized<Vec4>(stored, 4)),
    [`XMStoreFloat${size}|XMStoreFloat${size}A`]: fn([out(F), V], nothing, (set, lanes) =>
      set(resized<Stored>(lanes, size)),
    ),
  });
}

/** The sizes are those of our data, whose `lines` are the engine's rows. */
function bindStoredMatrix(
  space: Namespace,
  M: Binding<Matrix>,
  shape: string,
  [height, width]: readonly [number, number],
  lines: Lines,
): void {
  const name = `XMFLOAT${shape.toUpperCase()}`;
  const F = matrixType({ ...DIRECTX, usesRowVectors: lines === 'columns' }, name, height, width);
  bindEntries(F, (row, column) => (lines === 'rows' ? `_${row + 1}${column + 1}` : `_${column + 1}${row + 1}`));
  // C++ writes this as `f(row, column)`.
  bindEntryIndexing(F, lines);
  F.constructors(
    byEntries(F, lines),
    fn([F], F, (copy) => copy),
  )
    .braces()
    .properties({ m: rowsOf(arrayOf(float), lines) });
  space.types({ [name]: F }).add({
    [`XMLoadFloat${shape}`]: fn([F], M, (stored) => resizeMatrix(stored, 4)),
    [`XMStoreFloat${shape}`]: fn([out(F), M], nothing, (set, matrix) => set(resizeMatrix(matrix, height, width))),
  });
}
