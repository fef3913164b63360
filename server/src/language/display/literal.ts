import { transpose, type Matrix } from '../../math/matrix';
import { toDegrees } from '../../math/scalar';
import { asMatrix, asQuat } from '../data-types';
import type { MatrixValue, TransformValue, Value } from '../value';
import { DEFAULT_DIGITS, dropNoise, formatNumber, formatTuple, largest, noiseOf } from './numbers';

/** The longest list that is written out. */
const LONGEST_LIST = 200;

/** The value as it may follow `=>` or stand in a `given`; nothing for a value that has no such form. */
export function toLiteral(value: Value, digits = DEFAULT_DIGITS): string | undefined {
  const text = spell(value, digits, { items: LONGEST_LIST });
  return value.kind !== 'string' && text?.includes('NaN') ? undefined : text;
}

function spell(value: Value, digits: number, room: { items: number }): string | undefined {
  switch (value.kind) {
    case 'number':
      return value.angle === 'written' ? spellAngle(value.value, digits) : formatNumber(value.value, digits);
    case 'boolean':
      return String(value.value);
    case 'string':
      return `"${value.value.replace(/["\\]/g, '\\$&')}"`;
    case 'complex': {
      const [re, im] = dropNoise(value.value, noiseOf(value));
      return `${formatNumber(re, digits)} ${im < 0 ? '-' : '+'} ${formatNumber(Math.abs(im), digits)}i`;
    }
    case 'vector': {
      const components = dropNoise(value.value, noiseOf(value));
      if (value.angle !== 'written') return formatTuple(components, digits);
      return `(${components.map((radians) => spellAngle(radians, digits)).join(', ')})`;
    }
    case 'quat':
    case 'euler':
      return `quat${formatTuple(dropNoise(asQuat(value) ?? [], noiseOf(value)), digits)}`;
    case 'matrix':
    case 'transform':
      return `rows(${cleanRows(value)
        .map((row) => formatTuple(row, digits))
        .join(', ')})`;
    case 'list': {
      room.items -= value.value.length;
      const items = room.items < 0 ? [undefined] : value.value.map((item) => spell(item, digits, room));
      return items.includes(undefined) ? undefined : `[${items.join(', ')}]`;
    }
    default:
      return undefined;
  }
}

function spellAngle(radians: number, digits: number): string {
  return Number.isFinite(radians)
    ? `${formatNumber(toDegrees(radians), Math.min(digits, 15))}deg`
    : formatNumber(radians);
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
