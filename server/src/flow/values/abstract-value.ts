import { type Input, NONE } from '../../language/fact';
import type { NumberFormat } from '../../language/host-type';
import type { Problem } from '../../language/problem';
import type { Trace } from '../../language/trace';
import { type AngleMark, NOTHING, type NumberValue, type Value } from '../../language/value';
import type { Entity } from '../../source/host/symbols/entries';
import type { Container } from '../../source/host/symbols/outline';
import type { Provenance } from './provenance';
import type { Closure } from './scope';
import type { Address } from './store';
import type { FunctionType, Type } from './types';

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

// Each of these sets every field, so that all values of one kind have one hidden class.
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
