import { typeOf } from '../../engines';
import { type Assumption, type Input, mergeByName } from '../../language/fact';
import type { HostType, NumberFormat } from '../../language/host-type';
import type { Problem } from '../../language/problem';
import type { Trace } from '../../language/trace';
import type { AngleMark, NumberValue, Value } from '../../language/value';
import type { Container, Entity } from '../../source/host/symbols/outline';
import type { Closure } from './scope';
import type { Cell } from './store';

/** What the interpreter knows of a variable, an object or an expression. It is immutable; only cells change. */
export type AbstractValue = KnownValue | UnknownValue | StructValue | AbstractList | ReferenceValue | CodeValue;

/** What a value rests on. An exact value of this file has none. */
export interface Provenance {
  readonly assumptions: readonly Assumption[];
  readonly files?: readonly string[];
}

interface Grounded {
  readonly provenance?: Provenance;
  /** The expression that it was stored from, while it is unchanged. */
  readonly definition?: Trace;
}

/** A value of an engine's reference type is only ever the content of a cell; variables hold references to it. */
export interface KnownValue extends Grounded {
  readonly kind: 'known';
  readonly value: Value;
  /** The dotted name that the engine knows it by, so that a type's static members can be found from it. */
  readonly path?: string;
}

export interface UnknownValue extends Grounded {
  readonly kind: 'unknown';
  /** Empty where it is an input itself, to be named after the expression that reads it. */
  readonly inputs: readonly Input[];
  readonly type?: Type;
  readonly reason?: string;
  /** The engine refused the call that should have given it. */
  readonly problem?: Problem;
  /** The fields that have been set since, as in `v.x = 1`. */
  readonly parts?: ReadonlyMap<string, AbstractValue>;
  /** Set for a name that the code does not declare, which may be the start of one of the engine's. */
  readonly path?: string;
}

/** An instance of the user's own type, or a plain object or table. */
export interface StructValue extends Grounded {
  readonly kind: 'struct';
  readonly fields: ReadonlyMap<string, AbstractValue>;
  readonly container?: Container;
}

export interface AbstractList extends Grounded {
  readonly kind: 'list';
  readonly items: readonly AbstractValue[];
  readonly itemType?: Type;
  /** A C array, which is a pointer to its items wherever it is passed or stored. */
  readonly decays?: boolean;
  /** What a tuple calls its items. */
  readonly names?: readonly (string | undefined)[];
}

/** A shared object, or a pointer. */
export interface ReferenceValue extends Grounded {
  readonly kind: 'reference';
  readonly place: Address;
  readonly isPointer?: boolean;
}

/** The user's own function, class, namespace or module. */
export interface CodeValue extends Grounded {
  readonly kind: 'code';
  readonly entity: Extract<Entity, { kind: 'functions' | 'containers' }>;
  readonly closure?: Closure;
  readonly path?: string;
}

export type Type =
  | { readonly kind: 'host'; readonly host: HostType }
  | { readonly kind: 'class'; readonly container: Container }
  | {
      readonly kind: 'list';
      readonly item?: Type;
      readonly length?: number;
      readonly decays?: boolean;
      /** What the length rests on. */
      readonly provenance?: Provenance;
    }
  | { readonly kind: 'pointer'; readonly target?: Type }
  /** Declared, but not by anything that we can read. A tuple has `parts`. */
  | { readonly kind: 'foreign'; readonly name: string; readonly parts?: readonly TuplePart[] };

export interface TuplePart {
  readonly name?: string;
  readonly type?: Type;
}

export type Step = { readonly member: string } | { readonly indices: readonly AbstractValue[] };

/** A cell, or a part of what it holds. */
export interface Address {
  readonly cell: Cell;
  readonly steps: readonly Step[];
  /** What the references that led here rest on. */
  readonly provenance?: Provenance;
  /** Nothing that we cannot see changes it through this name. */
  readonly isReadOnly?: boolean;
}

const NO_INPUTS: readonly Input[] = [];

/** More than anyone would supply by hand. The rest are named once these have values. */
const MAX_INPUTS = 24;

// These spell out every field. On Node 20 a spread that adds one takes twenty times as long as one that replaces it.

export function known(value: Value, provenance?: Provenance): KnownValue {
  return { kind: 'known', value, provenance, definition: undefined, path: undefined };
}

export function unknownOf(type?: Type, reason?: string, inputs = NO_INPUTS, problem?: Problem): UnknownValue {
  const none = undefined;
  return {
    kind: 'unknown',
    inputs,
    type,
    reason,
    problem,
    provenance: none,
    definition: none,
    parts: none,
    path: none,
  };
}

/** A number as a variable of that format holds it. */
export function hostNumber(value: number, format: NumberFormat | undefined, angle?: AngleMark): NumberValue {
  return { kind: 'number', value: format === 'f32' ? Math.fround(value) : value, format, angle };
}

export function placeOf(cell: Cell, isReadOnly?: boolean): Address {
  return { cell, steps: [], provenance: undefined, isReadOnly };
}

export const UNKNOWN = unknownOf();
export const hostType = (host: HostType | undefined): Type | undefined => host && { kind: 'host', host };

export function isAssumed({ provenance }: { readonly provenance?: Provenance }): boolean {
  return provenance !== undefined && provenance.assumptions.length > 0;
}

/** Gives `first` itself where `second` adds nothing. */
export function joinProvenance(first: Provenance | undefined, second: Provenance | undefined): Provenance | undefined {
  if (!first || !second || first === second) return first ?? second;
  const assumptions = second.assumptions.length > 0 ? mergeByName(first.assumptions, second.assumptions) : undefined;
  const added = second.files?.filter((file) => !first.files?.includes(file)) ?? [];
  if ((assumptions ?? first.assumptions) === first.assumptions && added.length === 0) return first;
  const files = added.length === 0 ? first.files : [...(first.files ?? []), ...added];
  return { assumptions: assumptions ?? first.assumptions, files };
}

export function provenanceOf(all: readonly { readonly provenance?: Provenance }[]): Provenance | undefined {
  return all.reduce<Provenance | undefined>((joined, { provenance }) => joinProvenance(joined, provenance), undefined);
}

export function withProvenance<T extends AbstractValue>(held: T, provenance: Provenance | undefined): T {
  const joined = joinProvenance(held.provenance, provenance);
  return joined === held.provenance ? held : { ...held, provenance: joined };
}

export function typeOfHeld(held: AbstractValue): Type | undefined {
  switch (held.kind) {
    case 'known':
      return hostType(typeOf(held.value));
    case 'unknown':
      return held.type;
    case 'struct':
      return held.container && { kind: 'class', container: held.container };
    case 'list':
      return { kind: 'list', item: held.itemType, decays: held.decays };
    default:
      return undefined;
  }
}

export function hostTypeOf(held: AbstractValue): HostType | undefined {
  if (held.kind === 'known') return typeOf(held.value);
  return held.kind === 'unknown' && held.type?.kind === 'host' ? held.type.host : undefined;
}

export function isScalarType(host: HostType | undefined): boolean {
  return host?.kind === 'number' || host?.kind === 'boolean';
}

/** What a struct, a list or a partly known value directly holds. */
export function heldsIn(held: AbstractValue): readonly AbstractValue[] {
  if (held.kind === 'list') return held.items;
  const parts = held.kind === 'struct' ? held.fields : held.kind === 'unknown' ? held.parts : undefined;
  return parts ? [...parts.values()] : [];
}

/** The result of an operation on these, of which some have no value. */
export function dependingOn(operands: readonly AbstractValue[], type?: Type, reason?: string): UnknownValue {
  let [inputs, firstReason] = [NO_INPUTS, reason];
  let problem: Problem | undefined;
  const visit = (held: AbstractValue): void => {
    if (held.kind !== 'unknown') {
      heldsIn(held).forEach(visit);
      return;
    }
    if (inputs.length < MAX_INPUTS) inputs = mergeByName(inputs, held.inputs);
    firstReason ??= held.reason;
    problem ??= held.problem;
  };
  operands.forEach(visit);
  return unknownOf(type, firstReason, inputs, problem);
}
