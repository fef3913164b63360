import { mergeByName } from '../../language/fact';
import { type AbstractValue, unknown, type UnknownValue } from './abstract-value';
import { joinProvenance, type Provenance } from './provenance';
import { partsOf } from './queries';
import type { Type } from './types';

// Makes values from others. An object spread would give its result a hidden class of its own in V8, which slows down
// every later read of any value, so these functions spell out each field.

/** More than anyone would supply by hand. The rest are named once these have values. */
const MAX_INPUTS = 24;

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A copy for the caller to change before anyone else sees it. */
export function copyOf<T extends AbstractValue>(value: T): Mutable<T>;
export function copyOf(value: AbstractValue): AbstractValue {
  const { kind, provenance, definition } = value;
  switch (kind) {
    case 'known':
      return { kind, concrete: value.concrete, path: value.path, provenance, definition };
    case 'unknown': {
      const { inputs, type, reason, problem, fields, path } = value;
      return { kind, inputs, type, reason, problem, fields, path, provenance, definition };
    }
    case 'struct':
      return { kind, fields: value.fields, container: value.container, provenance, definition };
    case 'list': {
      const { items, itemType, decays, names } = value;
      return { kind, items, itemType, decays, names, provenance, definition };
    }
    case 'reference':
      return { kind, address: value.address, isPointer: value.isPointer, provenance, definition };
    case 'code': {
      const { entity, closure, path, signature } = value;
      return { kind, entity, closure, path, signature, provenance, definition };
    }
  }
}

/** The value with some of its fields replaced. */
export function changed<T extends AbstractValue>(value: T, changes: Partial<T>): T {
  return Object.assign(copyOf(value), changes);
}

/** The value, depending on this as well. */
export function withProvenance<T extends AbstractValue>(value: T, provenance: Provenance | undefined): T {
  const joined = joinProvenance(value.provenance, provenance);
  if (joined === value.provenance) return value;
  const copy = copyOf(value);
  copy.provenance = joined;
  return copy;
}

export function withType(value: UnknownValue, type: Type | undefined): UnknownValue {
  const copy = copyOf(value);
  copy.type = type;
  return copy;
}

/** The unknown result of an operation. It inherits the inputs, and the first reason and problem, of the operands. */
export function unknownFrom(operands: readonly AbstractValue[], type?: Type, reason?: string): Mutable<UnknownValue> {
  const result: Mutable<UnknownValue> = unknown(type, reason);
  inherit(result, operands);
  return result;
}

function inherit(result: Mutable<UnknownValue>, operands: readonly AbstractValue[]): void {
  for (const operand of operands) {
    if (operand.kind !== 'unknown') inherit(result, partsOf(operand));
    else {
      if (result.inputs.length < MAX_INPUTS) result.inputs = mergeByName(result.inputs, operand.inputs);
      result.reason ??= operand.reason;
      result.problem ??= operand.problem;
    }
  }
}

/** The same, for a value that is stored. A refusal is reported where it happens, not at each later read. */
export function storedUnknownFrom(operands: readonly AbstractValue[], type?: Type): Mutable<UnknownValue> {
  const result = unknownFrom(operands, type);
  result.problem = undefined;
  return result;
}
