import { length } from '../math/vector';
import { asComplex, asMatrix, asQuat } from './data-types';
import { numberWithUnit } from './literals';
import type { Check, Expression } from './syntax';
import type { Value } from './value';

const RELATIVE_TOLERANCE = 1e-5;
const ABSOLUTE_TOLERANCE = 1e-6;

/** A written number, and what one step of its last digit is worth. */
interface Digits {
  readonly value: number;
  readonly resolution: number;
}

type Literal =
  | { readonly kind: 'plain'; readonly value: string | boolean }
  | { readonly kind: 'number' | 'complex' | 'vector' | 'quat'; readonly parts: readonly Digits[] }
  | { readonly kind: 'rows'; readonly rows: readonly (readonly Digits[])[] }
  | { readonly kind: 'list'; readonly items: readonly Literal[] };

const ZERO: Digits = { value: 0, resolution: 0 };

export function checkHolds(value: Value, { literal, rounded }: Check): boolean {
  const expected = readLiteral(literal);
  return expected !== undefined && matches(value, expected, rounded);
}

/** Undefined unless the expression is one of the forms that may follow `=>`. */
export function readLiteral(node: Expression): Literal | undefined {
  switch (node.kind) {
    case 'string':
    case 'boolean':
      return { kind: 'plain', value: node.value };
    case 'group':
      return readLiteral(node.inner);
    case 'list': {
      const items = every(node.items, readLiteral);
      return items && { kind: 'list', items };
    }
    case 'tuple': {
      const parts = every(node.items, readReal);
      return parts && { kind: 'vector', parts };
    }
    case 'call': {
      const name = node.callee.kind === 'name' && node.args.every((argument) => !argument.name) ? node.callee.name : '';
      const args = node.args.map(({ value }) => value);
      const parts = name === 'quat' && args.length === 4 ? every(args, readReal) : undefined;
      const rows =
        name === 'rows'
          ? every(args, (row) => (row.kind === 'tuple' ? every(row.items, readReal) : undefined))
          : undefined;
      return parts ? { kind: 'quat', parts } : rows && { kind: 'rows', rows };
    }
    default:
      return readScalar(node);
  }
}

function every<T>(nodes: readonly Expression[], read: (node: Expression) => T | undefined): T[] | undefined {
  const items = nodes.map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

function readScalar(node: Expression): Literal | undefined {
  if (node.kind === 'binary' && (node.operator === '+' || node.operator === '-')) {
    const [re, im] = [readReal(node.left), readDigits(node.right, true)];
    return re && im && { kind: 'complex', parts: [re, signed(im, node.operator)] };
  }
  const [re, im] = [readReal(node), readDigits(node, true)];
  return re ? { kind: 'number', parts: [re] } : im && { kind: 'complex', parts: [ZERO, im] };
}

function readReal(node: Expression): Digits | undefined {
  return readDigits(node, false);
}

function readDigits(node: Expression, imaginary: boolean): Digits | undefined {
  if (node.kind === 'unary' && (node.operator === '-' || node.operator === '+')) {
    const operand = readDigits(node.operand, imaginary);
    return operand && signed(operand, node.operator);
  }
  if (node.kind === 'name' && node.name === 'inf' && !imaginary) return { value: Infinity, resolution: 0 };
  if (node.kind !== 'number' || (node.unit === 'i') !== imaginary) return undefined;
  const unit = numberWithUnit(1, node.unit);
  const worth = unit.kind === 'number' ? unit.value : 1;
  return { value: node.value * worth, resolution: worth / 10 ** (node.decimals ?? Infinity) };
}

function signed(digits: Digits, sign: string): Digits {
  return sign === '-' ? { ...digits, value: -digits.value } : digits;
}

function matches(value: Value, literal: Literal, rounded: boolean): boolean {
  const agree = (actual: readonly number[] | undefined, parts: readonly Digits[]) =>
    actual !== undefined && numbersAgree(actual, parts, rounded);
  switch (literal.kind) {
    case 'plain':
      return (value.kind === 'string' || value.kind === 'boolean') && value.value === literal.value;
    case 'number':
      return agree(asComplex(value), [...literal.parts, ZERO]);
    case 'complex':
      return agree(asComplex(value), literal.parts);
    case 'vector':
      return (value.kind === 'vector' || value.kind === 'euler') && agree(value.value, literal.parts);
    case 'quat':
      return [1, -1].some((sign) =>
        agree(
          asQuat(value)?.map((part) => sign * part),
          literal.parts,
        ),
      );
    case 'rows': {
      const rows = asMatrix(value);
      const sameShape =
        rows?.length === literal.rows.length && literal.rows.every((row) => row.length === rows[0].length);
      return sameShape && agree(rows.flat(), literal.rows.flat());
    }
    case 'list':
      return (
        value.kind === 'list' &&
        value.value.length === literal.items.length &&
        value.value.every((item, position) => matches(item, literal.items[position], rounded))
      );
  }
}

function numbersAgree(actual: readonly number[], expected: readonly Digits[], rounded: boolean): boolean {
  if (actual.length !== expected.length) return false;
  const size = length(actual.filter(Number.isFinite));
  const tolerance = Math.max(RELATIVE_TOLERANCE * size, ABSOLUTE_TOLERANCE);
  return expected.every(({ value, resolution }, position) => {
    const gap = actual[position] === value ? 0 : Math.abs(actual[position] - value);
    // The slack lets a tie such as 0.705 round either way, since binary cannot hold it exactly.
    return gap <= (rounded && resolution > 0 ? (resolution / 2) * (1 + 1e-9) : tolerance);
  });
}
