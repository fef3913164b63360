import { writtenRows } from '../../language/display/literal';
import { formatNumber } from '../../language/display/numbers';
import type { MatrixValue, TransformValue } from '../../language/value';

/** A matrix's numbers, a line for each row as its engine writes them. */
export function gridOf(value: MatrixValue | TransformValue, digits: number): string[] {
  return alignColumns(
    writtenRows(value).map((row) => row.map((entry) => formatNumber(entry, digits))),
    'right',
  );
}

/** Rows of cells in columns that line up in a monospaced font: numbers to the right, words to the left. */
export function alignColumns(rows: readonly (readonly string[])[], side: 'left' | 'right'): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    side === 'left' ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
