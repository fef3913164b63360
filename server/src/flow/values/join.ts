import { type Input, mergeByName } from '../../language/fact';
import type { AbstractValue } from './abstract-value';
import { changed, storedUnknownFrom, withProvenance } from './derive';
import { sameItems, sameValue } from './equality';
import type { Memory } from './memory';
import type { Provenance } from './provenance';
import { isKnown } from './queries';
import type { Step } from './store';
import { sameType } from './types';

/** Gives the value of a part in which two values differ. */
type Resolve = (first: AbstractValue, second: AbstractValue) => AbstractValue;

/**
 * The least upper bound: what is known where either value may hold, depending on `inputs`. Returns `first` itself if
 * `second` adds nothing, which is how a loop sees that it has reached its fixpoint.
 */
export function join(
  first: AbstractValue,
  second: AbstractValue,
  inputs: readonly Input[],
  memory: Memory,
): AbstractValue {
  return combine(first, second, (a, b) => {
    // The unknown may stand for the objects in either.
    memory.escape(a);
    memory.escape(b);
    const type = memory.typeOfContent(a);
    const joined = storedUnknownFrom([a, b], sameType(type, memory.typeOfContent(b)) ? type : undefined);
    joined.inputs = mergeByName(joined.inputs, inputs);
    const isSame =
      a.kind === 'unknown' && isBlank(a) && a.type === joined.type && a.inputs.length === joined.inputs.length;
    return isSame ? a : joined;
  });
}

/** `taken` holds under the assumptions of `provenance`, and `excluded` otherwise. Where they differ, it is assumed. */
export function joinAssumed(
  taken: AbstractValue,
  excluded: AbstractValue,
  provenance: Provenance,
  memory: Memory,
): AbstractValue {
  return combine(taken, excluded, (a, b) => {
    memory.escape(a);
    memory.escape(b);
    // An unknown value is marked too, or its type and its known fields would pass for certain.
    return withProvenance(a, provenance);
  });
}

/** Whether nothing is known of it but its type. */
export const isBlank = (value: AbstractValue): boolean => value.kind === 'unknown' && !value.fields && !value.path;

function combine(first: AbstractValue, second: AbstractValue, resolve: Resolve): AbstractValue {
  if (first === second) return first;
  const agreed = combineParts(first, second, resolve);
  if (!agreed) return resolve(first, second);
  const joined = withProvenance(agreed, second.provenance);
  const keepsDefinition = joined.definition === undefined || joined.definition === second.definition;
  return keepsDefinition ? joined : changed(joined, { definition: undefined });
}

/** Undefined unless both are equal, or have the same structure. */
function combineParts(first: AbstractValue, second: AbstractValue, resolve: Resolve): AbstractValue | undefined {
  if (first.kind === 'known' && second.kind === 'known')
    return sameValue(first.concrete, second.concrete) ? first : undefined;
  if (first.kind === 'reference' && second.kind === 'reference') {
    const [own, other] = [first.address, second.address];
    const isSame = own.cell === other.cell && sameItems(own.steps, other.steps, sameStep);
    return isSame ? withProvenance(first, other.provenance) : undefined;
  }
  if (first.kind === 'list' && second.kind === 'list' && first.items.length === second.items.length) {
    const items = first.items.map((item, index) => combine(item, second.items[index], resolve));
    return sameItems(items, first.items, Object.is) ? first : changed(first, { items });
  }
  if (first.kind !== 'struct' || second.kind !== 'struct') return undefined;
  if (first.container !== second.container || first.fields.size !== second.fields.size) return undefined;
  let fields: Map<string, AbstractValue> | undefined;
  for (const [name, field] of first.fields) {
    const other = second.fields.get(name);
    if (!other) return undefined;
    const both = combine(field, other, resolve);
    if (both !== field) (fields ??= new Map(first.fields)).set(name, both);
  }
  return fields ? changed(first, { fields }) : first;
}

function sameStep(first: Step, second: Step): boolean {
  if (typeof first === 'string' || typeof second === 'string') return first === second;
  return sameItems(first, second, (a, b) => isKnown(a) && isKnown(b) && sameValue(a.concrete, b.concrete));
}
