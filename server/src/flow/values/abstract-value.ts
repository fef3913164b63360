import { typeOf } from '../../engines';
import { type Input, mergeByName, NONE } from '../../language/fact';
import type { HostType, NumberFormat } from '../../language/host-type';
import type { Problem } from '../../language/problem';
import type { Trace } from '../../language/trace';
import { type AngleMark, NOTHING, type NumberValue, type Value } from '../../language/value';
import type { Container, Entity } from '../../source/host/symbols/outline';
import { joinProvenance, type Provenance } from './provenance';
import type { Closure } from './scope';
import type { Address } from './store';
import { type FunctionType, hostOf, hostType, type Type } from './types';

// Values are made and changed by the functions here, which spell out every field. An object spread gives its result
// a hidden class of its own in V8, and that slows down every later read of any value.

/** What the interpreter knows of a variable, an object or an expression. It is immutable; only cells change. */
export type AbstractValue = KnownValue | UnknownValue | StructValue | AbstractList | ReferenceValue | CodeValue;

interface Annotated {
  readonly provenance?: Provenance;
  /** The expression that it was stored from, as long as it is unchanged. */
  readonly definition?: Trace;
}

/** A value of an engine's reference type is only ever the content of a cell; variables hold references to it. */
export interface KnownValue extends Annotated {
  readonly kind: 'known';
  readonly concrete: Value;
  /** The dotted name of an engine's function or constructor, under which its static members are found. */
  readonly path?: string;
}

export interface UnknownValue extends Annotated {
  readonly kind: 'unknown';
  /** The inputs that it depends on. Empty if it is an input itself, to be named after the expression that reads it. */
  readonly inputs: readonly Input[];
  readonly type?: Type;
  readonly reason?: string;
  /** The engine's refusal of the call that should have given it. */
  readonly problem?: Problem;
  /** The fields that are known nevertheless, as after `v.x = 1`. */
  readonly fields?: Fields;
  /** A dotted name that the code does not declare. It may be the start of one of the engine's. */
  readonly path?: string;
}

type Fields = ReadonlyMap<string, AbstractValue>;

/** An instance of the user's own type, or a plain object or table. */
export interface StructValue extends Annotated {
  readonly kind: 'struct';
  readonly fields: Fields;
  readonly container?: Container;
}

/** An array, a list or a tuple of known length. */
export interface AbstractList extends Annotated {
  readonly kind: 'list';
  readonly items: readonly AbstractValue[];
  readonly itemType?: Type;
  readonly decays?: boolean;
  /** The names of a tuple's items. */
  readonly names?: readonly (string | undefined)[];
}

/** A shared object, or a pointer. */
export interface ReferenceValue extends Annotated {
  readonly kind: 'reference';
  readonly address: Address;
  readonly isPointer: boolean;
}

/** The user's own function, class, namespace or module. */
export interface CodeValue extends Annotated {
  readonly kind: 'code';
  readonly entity: Extract<Entity, { kind: 'functions' | 'containers' }>;
  readonly closure?: Closure;
  readonly path?: string;
  /** The type of the delegate that holds it, which gives a lambda the types that it leaves out. */
  readonly signature?: FunctionType;
}

/** More than anyone would supply by hand. The rest are named once these have values. */
const MAX_INPUTS = 24;

const none = undefined;

export function known(concrete: Value, provenance?: Provenance, path?: string): KnownValue {
  return { kind: 'known', concrete, path, provenance, definition: none };
}

export function unknown(
  type?: Type,
  reason?: string,
  inputs: readonly Input[] = NONE,
  problem?: Problem,
): UnknownValue {
  return {
    kind: 'unknown',
    inputs,
    type,
    reason,
    problem,
    fields: none,
    path: none,
    provenance: none,
    definition: none,
  };
}

export function struct(fields: Fields, container?: Container, provenance?: Provenance): StructValue {
  return { kind: 'struct', fields, container, provenance, definition: none };
}

export function list(items: readonly AbstractValue[], provenance?: Provenance, itemType?: Type): AbstractList {
  return { kind: 'list', items, itemType, decays: none, names: none, provenance, definition: none };
}

export function reference(address: Address, isPointer = false): ReferenceValue {
  return { kind: 'reference', address, isPointer, provenance: none, definition: none };
}

export function code(entity: CodeValue['entity'], path?: string, closure?: Closure): CodeValue {
  return { kind: 'code', entity, closure, path, signature: none, provenance: none, definition: none };
}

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

export const UNKNOWN = unknown();
/** The host's null, and the result of a function that gives none. */
export const NULL = known(NOTHING);

/** A number as a variable of that format holds it. */
export function hostNumber(value: number, format: NumberFormat | undefined, angle?: AngleMark): NumberValue {
  return { kind: 'number', value: format === 'f32' ? Math.fround(value) : value, format, angle };
}

export function knownNumber(value: number, format: NumberFormat | undefined, provenance?: Provenance): KnownValue {
  return known(hostNumber(value, format), provenance);
}

export const isKnown = (value: AbstractValue): value is KnownValue => value.kind === 'known';
export const isNull = (value: AbstractValue): boolean => value.kind === 'known' && value.concrete.kind === 'nothing';
export const isPointer = (value: AbstractValue): boolean => value.kind === 'reference' && value.isPointer;

export function wholeNumberOf(value: AbstractValue | undefined): number | undefined {
  const number = value?.kind === 'known' && value.concrete.kind === 'number' ? value.concrete.value : NaN;
  return Number.isSafeInteger(number) ? number : undefined;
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
