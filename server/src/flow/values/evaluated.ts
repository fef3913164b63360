import type { Call } from '../../language/call';
import { NONE } from '../../language/fact';
import type { Callable } from '../../language/signature';
import type { Span } from '../../language/span';
import type { FunctionEntry, VariableEntry } from '../../source/host/symbols/entries';
import { type AbstractValue, UNKNOWN } from './abstract-value';
import { OPAQUE, type Storage, TEMPORARY } from './storage';
import type { Address } from './store';
import type { Type } from './types';

/** The result of an expression: its value, and what an assignment to the expression would change. */
export interface Evaluated {
  readonly value: AbstractValue;
  readonly storage: Storage;
  readonly slot: Slot | undefined;
  /** The engine's call that gave the value. For an unknown one, that call with examples for its unknown arguments. */
  readonly call: Call | undefined;
}

/** What the declaration of a name or a member says about reading and assigning it. */
export type Slot = VariableSlot | PartSlot | AccessorSlot;

interface TypedSlot {
  /** What a value is converted to when it is stored. */
  readonly type: Type | undefined;
  /** It is reached through a getter, so a method of a struct changes only a copy. */
  readonly isCopy: boolean;
}

export interface VariableSlot extends TypedSlot {
  readonly kind: 'variable';
  /** Where the main file declares it. */
  readonly declaration: Span | undefined;
}

/** A member or an element. */
interface PartSlot extends TypedSlot {
  readonly kind: 'part';
  /** The field of an opaque object that it is, or is inside. A whole field may be assumed to have its initialiser's value. */
  readonly field: { readonly entry: VariableEntry; readonly isWhole: boolean } | undefined;
  /** For a property of an engine's type. */
  readonly setter: { readonly callable: Callable; readonly owner: AbstractValue } | undefined;
}

/** A property of the user's own, which is assigned to by a call. */
interface AccessorSlot extends TypedSlot {
  readonly kind: 'accessors';
  readonly declaration: Span | undefined;
  readonly functions: readonly FunctionEntry[];
  readonly self: Evaluated | undefined;
}

export function evaluated(value: AbstractValue, storage = TEMPORARY, slot?: Slot, call?: Call): Evaluated {
  return { value, storage, slot, call };
}

export function variableSlot(type: Type | undefined, declaration?: Span, isCopy = false): VariableSlot {
  return { kind: 'variable', type, isCopy, declaration };
}

export function partSlot(
  type?: Type,
  isCopy = false,
  field?: PartSlot['field'],
  setter?: PartSlot['setter'],
): PartSlot {
  return { kind: 'part', type, isCopy, field, setter };
}

export function withValue({ storage, slot, call }: Evaluated, value: AbstractValue): Evaluated {
  return { value, storage, slot, call };
}

/** Something of which nothing is known, not even where it is kept. */
export const OPAQUE_UNKNOWN = evaluated(UNKNOWN, OPAQUE);

export function addressOf({ storage }: Evaluated): Address | undefined {
  return storage.kind === 'visible' || storage.kind === 'opaque' ? storage.address : undefined;
}

export function visibleAddressOf({ storage }: Evaluated): Address | undefined {
  return storage.kind === 'visible' ? storage.address : undefined;
}

/** Every address that it may have. */
export function addressesOf({ storage }: Evaluated): readonly Address[] {
  if (storage.kind === 'ambiguous') return storage.candidates;
  return storage.kind !== 'temporary' && storage.address ? [storage.address] : NONE;
}

export function isOpaque({ storage }: Evaluated): boolean {
  return storage.kind === 'opaque' || (storage.kind === 'ambiguous' && storage.isOpaque);
}

export const setterOf = ({ slot }: Evaluated): PartSlot['setter'] => (slot?.kind === 'part' ? slot.setter : undefined);
export const fieldOf = ({ slot }: Evaluated): PartSlot['field'] => (slot?.kind === 'part' ? slot.field : undefined);
export const declarationOf = ({ slot }: Evaluated): Span | undefined =>
  slot?.kind === 'part' ? undefined : slot?.declaration;
