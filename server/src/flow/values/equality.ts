import type { Value } from '../../language/value';

/** Whether no later code could tell them apart: 0 and −0 differ, and so do 1 and 1.0. */
export function sameValue(first: Value, second: Value): boolean {
  if (first === second) return true;
  if (first.kind !== second.kind || first.type !== second.type) return false;
  if (first.kind === 'function' && second.kind === 'function') return first.value === second.value;
  if (first.kind === 'list' && second.kind === 'list') return sameItems(first.value, second.value, sameValue);
  return sameData(first, second);
}

function sameData(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (!isObject(first) || !isObject(second)) return false;
  if (first instanceof Map && second instanceof Map) return sameData([...first], [...second]);
  const agrees = (key: string) => (key === 'type' ? first[key] === second[key] : sameData(first[key], second[key]));
  return Object.keys(first).every(agrees) && Object.keys(second).every((key) => key in first || agrees(key));
}

const isObject = (data: unknown): data is Record<string, unknown> => typeof data === 'object' && data !== null;

export function sameItems<T>(first: readonly T[], second: readonly T[], same: (a: T, b: T) => boolean): boolean {
  return first.length === second.length && first.every((item, index) => same(item, second[index]));
}
