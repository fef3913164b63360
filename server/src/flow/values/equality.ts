import type { Value } from '../../language/value';
import type { AbstractValue, Address, Step, Type } from './abstract-value';

/** The same in every respect that later code could tell: 0 and −0 differ, and so do 1 and 1.0. */
export function sameValue(first: Value, second: Value): boolean {
  if (first === second) return true;
  const { type: firstType, ...firstData } = first;
  const { type: secondType, ...secondData } = second;
  if (firstType !== secondType || first.kind !== second.kind) return false;
  if (first.kind === 'function' && second.kind === 'function') return first.value === second.value;
  if (first.kind === 'list' && second.kind === 'list') return sameItems(first.value, second.value, sameValue);
  return sameData(firstData, secondData);
}

function sameData(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (!isObject(first) || !isObject(second)) return false;
  if (first instanceof Map && second instanceof Map) return sameData([...first], [...second]);
  const keys = new Set([...Object.keys(first), ...Object.keys(second)]);
  return [...keys].every((key) => (key === 'type' ? first[key] === second[key] : sameData(first[key], second[key])));
}

function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null;
}

function sameItems<T>(first: readonly T[], second: readonly T[], same: (a: T, b: T) => boolean): boolean {
  return first.length === second.length && first.every((item, index) => same(item, second[index]));
}

export function samePlace(first: Address, second: Address): boolean {
  return first.cell === second.cell && sameItems(first.steps, second.steps, sameStep);
}

function sameStep(first: Step, second: Step): boolean {
  if ('member' in first) return 'member' in second && first.member === second.member;
  const sameIndex = (a: AbstractValue, b: AbstractValue) =>
    a.kind === 'known' && b.kind === 'known' && sameValue(a.value, b.value);
  return 'indices' in second && sameItems(first.indices, second.indices, sameIndex);
}

export function sameType(first: Type | undefined, second: Type | undefined): boolean {
  if (first === second) return true;
  switch (first?.kind) {
    case 'host':
      return second?.kind === 'host' && first.host === second.host;
    case 'class':
      return second?.kind === 'class' && first.container === second.container;
    case 'list':
      return second?.kind === 'list' && first.decays === second.decays && sameType(first.item, second.item);
    case 'pointer':
      return second?.kind === 'pointer' && sameType(first.target, second.target);
    case 'foreign':
      return second?.kind === 'foreign' && first.name === second.name;
    default:
      return false;
  }
}
