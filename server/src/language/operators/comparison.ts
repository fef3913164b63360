import type { Budget } from '../budget';
import { asComplex } from '../data-types';
import type { Value } from '../value';

const ORDERINGS = new Map<string, (left: number, right: number) => boolean>([
  ['<', (left, right) => left < right],
  ['<=', (left, right) => left <= right],
  ['>', (left, right) => left > right],
  ['>=', (left, right) => left >= right],
]);

/** Exact, as in code; a check is the comparison that forgives rounding. Undefined where the two cannot be compared. */
export function compare(symbol: string, left: Value, right: Value, budget: Budget): boolean | undefined {
  if (symbol === '==' || symbol === '!=') {
    const equal = areEqual(left, right, budget);
    return equal === undefined ? undefined : equal === (symbol === '==');
  }
  return left.kind === 'number' && right.kind === 'number'
    ? ORDERINGS.get(symbol)?.(left.value, right.value)
    : undefined;
}

function areEqual(left: Value, right: Value, budget: Budget): boolean | undefined {
  budget.spend();
  if (left.kind === 'list' && right.kind === 'list') {
    const others = right.value;
    return (
      left.value.length === others.length && left.value.every((item, index) => areEqual(item, others[index], budget))
    );
  }
  if (left.kind === 'string' || left.kind === 'boolean')
    return right.kind === left.kind ? left.value === right.value : undefined;
  const [a, b] = [rowsOf(left), rowsOf(right)];
  const comparable = left.kind === right.kind || (asComplex(left) && asComplex(right));
  if (!a || !b || !comparable || a.length !== b.length || a[0].length !== b[0].length) return undefined;
  return a.every((row, index) => row.every((entry, column) => entry === b[index][column]));
}

function rowsOf(value: Value): readonly (readonly number[])[] | undefined {
  if (value.kind === 'matrix') return value.value;
  const row = value.kind === 'vector' || value.kind === 'quat' ? value.value : asComplex(value);
  return row && [row];
}
