import { typeOf } from '../../engines';
import { NONE } from '../../language/fact';
import type { HostType } from '../../language/host-type';
import type { Value } from '../../language/value';
import type { Container } from '../../source/host/symbols/outline';
import type { AbstractValue, KnownValue } from './abstract-value';
import { hostOf, hostType, type Type } from './types';

// What can be told of a value without reading the memory.

export const isKnown = (value: AbstractValue): value is KnownValue => value.kind === 'known';
export const concreteOf = ({ concrete }: KnownValue): Value => concrete;
export const isNull = (value: AbstractValue): boolean => value.kind === 'known' && value.concrete.kind === 'nothing';
export const isPointer = (value: AbstractValue): boolean => value.kind === 'reference' && value.isPointer;

export function wholeNumberOf(value: AbstractValue | undefined): number | undefined {
  const number = value?.kind === 'known' && value.concrete.kind === 'number' ? value.concrete.value : NaN;
  return Number.isSafeInteger(number) ? number : undefined;
}

/** The dotted name under which it was found, if it is no plain value. */
export function pathOf(value: AbstractValue): string | undefined {
  return value.kind === 'known' || value.kind === 'unknown' || value.kind === 'code' ? value.path : undefined;
}

export function stringOf(value: AbstractValue | undefined): string | undefined {
  return value?.kind === 'known' && value.concrete.kind === 'string' ? value.concrete.value : undefined;
}

/** Undefined for a reference, whose type is that of what it leads to. */
export function typeOfValue(value: AbstractValue): Type | undefined {
  switch (value.kind) {
    case 'known':
      return hostType(typeOf(value.concrete));
    case 'unknown':
      return value.type;
    case 'struct':
      return value.container && { kind: 'class', container: value.container };
    case 'list':
      return { kind: 'list', item: value.itemType, decays: value.decays };
    default:
      return undefined;
  }
}

export function hostTypeOf(value: AbstractValue): HostType | undefined {
  if (value.kind === 'known') return typeOf(value.concrete);
  return value.kind === 'unknown' ? hostOf(value.type) : undefined;
}

/** The user's class that it is an instance of. */
export function classOf(value: AbstractValue): Container | undefined {
  if (value.kind === 'struct') return value.container;
  return value.kind === 'unknown' && value.type?.kind === 'class' ? value.type.container : undefined;
}

/** The items or the known fields, without following references. */
export function partsOf(value: AbstractValue): readonly AbstractValue[] {
  if (value.kind === 'list') return value.items;
  return (value.kind === 'struct' || value.kind === 'unknown') && value.fields ? [...value.fields.values()] : NONE;
}

export function holdsReferences(value: AbstractValue): boolean {
  return value.kind === 'reference' || partsOf(value).some(holdsReferences);
}
