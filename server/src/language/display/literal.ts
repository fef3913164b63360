import { transpose, type Matrix } from '../../math/matrix';
import { toDegrees } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import { asMatrix, asQuat } from '../data-types';
import type { MatrixValue, TransformValue, Value } from '../value';
import { DEFAULT_DIGITS, dropNoise, formatNumber, largest, noiseOf } from './numbers';

/** The longest list that is written out. */
const MAX_ITEMS = 200;

/** Writes one number of a value. The numbers come in the order of the text. */
export type NumberSpeller = (value: number, isWrittenAngle: boolean) => string;

/** The value as it may follow `=>` or stand in a `given`; undefined for a value that has no such form. */
export function toLiteral(value: Value, digits = DEFAULT_DIGITS, number = usualSpeller(digits)): string | undefined {
  const text = spell(value, number, { items: MAX_ITEMS });
  return value.kind !== 'string' && text?.includes('NaN') ? undefined : text;
}

function usualSpeller(digits: number): NumberSpeller {
  return (value, isWrittenAngle) =>
    isWrittenAngle && Number.isFinite(value)
      ? `${formatNumber(toDegrees(value), Math.min(digits, 15))}deg`
      : formatNumber(value, digits);
}

function spell(value: Value, number: NumberSpeller, left: { items: number }): string | undefined {
  const tuple = (parts: Vector, isAngles = false) => `(${parts.map((part) => number(part, isAngles)).join(', ')})`;
  switch (value.kind) {
    case 'number':
      return number(value.value, value.angle === 'written');
    case 'boolean':
      return String(value.value);
    case 'string':
      return `"${value.value.replace(/["\\]/g, '\\$&')}"`;
    case 'complex': {
      const [re, im] = dropNoise(value.value, noiseOf(value));
      return `${number(re, false)} ${im < 0 ? '-' : '+'} ${number(Math.abs(im), false)}i`;
    }
    case 'vector':
      return tuple(dropNoise(value.value, noiseOf(value)), value.angle === 'written');
    case 'quat':
    case 'euler':
      return `quat${tuple(dropNoise(asQuat(value) ?? [], noiseOf(value)))}`;
    case 'matrix':
    case 'transform':
      return `rows(${cleanRows(value)
        .map((row) => tuple(row))
        .join(', ')})`;
    case 'list': {
      left.items -= value.value.length;
      const items = left.items < 0 ? [undefined] : value.value.map((item) => spell(item, number, left));
      return items.includes(undefined) ? undefined : `[${items.join(', ')}]`;
    }
    default:
      return undefined;
  }
}

/**
 * A matrix's rows without noise. An entry goes only where it is noise beside both its row and its column,
 * so that a far translation does not wipe out a small scale.
 */
export function cleanRows(value: MatrixValue | TransformValue): Matrix {
  const rows = asMatrix(value) ?? [];
  const columnSizes = rows[0].map((_, column) => largest(rows.map((row) => row[column])));
  return rows.map((row) =>
    row.map((entry, column) =>
      Math.abs(entry) < Math.min(largest(row), columnSizes[column]) * noiseOf(value) ? 0 : entry,
    ),
  );
}

/** The rows as the matrix's own engine writes them. An engine with row vectors has the translation in the last row. */
export function writtenRows(value: MatrixValue | TransformValue): Matrix {
  const rows = cleanRows(value);
  if (!value.type?.usesRowVectors) return rows;
  // A 3×2 matrix is held with the (0, 0, 1) that its type leaves out.
  return transpose(value.type.name.endsWith('3x2') ? rows.slice(0, 2) : rows);
}
