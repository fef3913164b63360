import { type Input, mergeByName } from '../../language/fact';
import {
  type AbstractValue,
  dependingOn,
  type Provenance,
  typeOfHeld,
  type UnknownValue,
  withProvenance,
} from './abstract-value';
import { samePlace, sameType, sameValue } from './equality';

/** What a merge needs of the memory around it. */
export interface Merging {
  /** Told of each value that is lost from sight, since an unknown may now stand for the objects in it. */
  lose(held: AbstractValue): void;
  /** Follows references. */
  contentOf(held: AbstractValue): AbstractValue;
}

type Resolve = (first: AbstractValue, second: AbstractValue) => AbstractValue;

/**
 * What is known where either may hold, depending on the inputs. It is `first` itself where `second` adds nothing,
 * which is how a loop sees that it has settled.
 */
export function mergeHeld(
  first: AbstractValue,
  second: AbstractValue,
  inputs: readonly Input[],
  memory: Merging,
): AbstractValue {
  return combine(first, second, (a, b) => {
    memory.lose(a);
    memory.lose(b);
    const [typeA, typeB] = [a, b].map((held) => typeOfHeld(isPointer(held) ? held : memory.contentOf(held)));
    const both = dependingOn([a, b], sameType(typeA, typeB) ? typeA : undefined);
    const merged: UnknownValue = { ...both, inputs: mergeByName(both.inputs, inputs), problem: undefined };
    const addsNothing =
      a.kind === 'unknown' && !a.parts && !a.path && a.type === merged.type && a.inputs.length === merged.inputs.length;
    return addsNothing ? a : merged;
  });
}

/** `taken` holds as long as the grounds do, and `excluded` would hold otherwise. */
export function preferHeld(
  taken: AbstractValue,
  excluded: AbstractValue,
  provenance: Provenance,
  memory: Merging,
): AbstractValue {
  return combine(taken, excluded, (a, b) => {
    memory.lose(a);
    memory.lose(b);
    // What it is taken to be, a type or a few known fields, would otherwise pass for certain.
    return withProvenance(a, provenance);
  });
}

const isPointer = (held: AbstractValue) => held.kind === 'reference' && held.isPointer === true;

/** Keeps what the two agree on, and leaves each difference to `resolve`. */
function combine(first: AbstractValue, second: AbstractValue, resolve: Resolve): AbstractValue {
  if (first === second) return first;
  const agreed = agreement(first, second, resolve);
  if (!agreed) return resolve(first, second);
  const grounded = withProvenance(agreed, second.provenance);
  const keepsDefinition = grounded.definition === undefined || grounded.definition === second.definition;
  return keepsDefinition ? grounded : { ...grounded, definition: undefined };
}

function agreement(first: AbstractValue, second: AbstractValue, resolve: Resolve): AbstractValue | undefined {
  if (first.kind === 'known' && second.kind === 'known') {
    return sameValue(first.value, second.value) ? first : undefined;
  }
  if (first.kind === 'reference' && second.kind === 'reference') {
    return samePlace(first.place, second.place) ? withProvenance(first, second.place.provenance) : undefined;
  }
  if (first.kind === 'list' && second.kind === 'list' && first.items.length === second.items.length) {
    const items = first.items.map((item, index) => combine(item, second.items[index], resolve));
    return items.every((item, index) => item === first.items[index]) ? first : { ...first, items };
  }
  if (first.kind === 'struct' && second.kind === 'struct' && first.container === second.container) {
    const fields = combineFields(first.fields, second.fields, resolve);
    return fields && (fields === first.fields ? first : { ...first, fields });
  }
  return undefined;
}

function combineFields(
  first: ReadonlyMap<string, AbstractValue>,
  second: ReadonlyMap<string, AbstractValue>,
  resolve: Resolve,
): ReadonlyMap<string, AbstractValue> | undefined {
  if (first.size !== second.size) return undefined;
  let combined: Map<string, AbstractValue> | undefined;
  for (const [name, field] of first) {
    const other = second.get(name);
    if (!other) return undefined;
    const both = combine(field, other, resolve);
    if (both !== field) (combined ??= new Map(first)).set(name, both);
  }
  return combined ?? first;
}
