import { bool, SCALARS } from '../../engines/toolkit/scalars';
import type { HostType, NumberFormat } from '../../language/host-type';
import type { Container } from '../../source/host/symbols/outline';
import { sameItems } from './equality';
import type { Provenance } from './provenance';

/** The declared or inferred type of a variable or an expression. */
export type Type = BoundType | ClassType | ListType | TupleType | MapType | FunctionType | PointerType | ForeignType;

/** A scalar, or one of the engine's types. */
interface BoundType {
  readonly kind: 'host';
  readonly host: HostType;
}

interface ClassType {
  readonly kind: 'class';
  readonly container: Container;
  /** By type parameter, where a declaration has named them. */
  readonly typeArguments?: TypeArguments;
}

export interface ListType {
  readonly kind: 'list';
  readonly item?: Type;
  readonly length?: number;
  /** A C array, which becomes a pointer to its items wherever it is passed or stored. */
  readonly decays?: boolean;
  /** That of the length. */
  readonly provenance?: Provenance;
}

interface TupleType {
  readonly kind: 'tuple';
  readonly items: readonly { readonly name?: string; readonly type?: Type }[];
}

interface MapType {
  readonly kind: 'map';
  readonly key?: Type;
  readonly item?: Type;
}

export interface FunctionType {
  readonly kind: 'function';
  readonly parameters: readonly (Type | undefined)[];
  readonly result?: Type;
}

interface PointerType {
  readonly kind: 'pointer';
  readonly target?: Type;
}

/** A type whose declaration cannot be read. */
interface ForeignType {
  readonly kind: 'foreign';
  readonly name: string;
}

export type TypeArguments = ReadonlyMap<string, Type | undefined>;

export const hostType = (host: HostType | undefined): Type | undefined => host && { kind: 'host', host };
export const numberType = (format: NumberFormat): Type => ({ kind: 'host', host: SCALARS[format].type });
export const hostOf = (type: Type | undefined): HostType | undefined => (type?.kind === 'host' ? type.host : undefined);
export const isScalarType = (host: HostType | undefined): boolean =>
  host?.kind === 'number' || host?.kind === 'boolean';

export const BOOLEAN: Type = { kind: 'host', host: bool.type };
/** For a statically typed variable whose type could not be inferred. A value stored in it becomes unknown. */
export const UNINFERRED: Type = { kind: 'foreign', name: '' };

/** An instance does not record its type arguments, so a class type without them equals one with any. */
export function sameType(first: Type | undefined, second: Type | undefined): boolean {
  if (first === second) return true;
  switch (first?.kind) {
    case 'host':
      return second?.kind === 'host' && first.host === second.host;
    case 'class': {
      if (second?.kind !== 'class' || first.container !== second.container) return false;
      const [own, other] = [first.typeArguments, second.typeArguments];
      return !own || !other || sameItems([...own.values()], [...other.values()], sameType);
    }
    case 'list':
      return second?.kind === 'list' && first.decays === second.decays && sameType(first.item, second.item);
    case 'tuple':
      return second?.kind === 'tuple' && sameItems(first.items, second.items, (a, b) => sameType(a.type, b.type));
    case 'map':
      return second?.kind === 'map' && sameType(first.key, second.key) && sameType(first.item, second.item);
    case 'function':
      return (
        second?.kind === 'function' &&
        sameItems([first.result, ...first.parameters], [second.result, ...second.parameters], sameType)
      );
    case 'pointer':
      return second?.kind === 'pointer' && sameType(first.target, second.target);
    case 'foreign':
      return second?.kind === 'foreign' && first.name === second.name;
    case undefined:
      return false;
  }
}
