import type { NumberFormat } from '../../language/host-type';
import { type AbstractList, type AbstractValue, knownNumber, list, NULL, unknown } from '../values/abstract-value';
import { changed, withProvenance } from '../values/derive';
import { addressOf, type Evaluated, evaluated, visibleAddressOf } from '../values/evaluated';
import { FLOW_LIMITS } from '../values/limits';
import { isAssumed, provenanceOf } from '../values/provenance';
import { isNull, wholeNumberOf } from '../values/queries';
import { numberType } from '../values/types';
import type { LibraryFunction, Runtime } from './library';

// The parts from which each language's library builds its functions of lists.

type Items = readonly AbstractValue[];
/** The arguments after the receiver: whole numbers, or undefined for a null. */
type Numbers = readonly (number | undefined)[];

/** The list that a loop would run over, or else the value as it is. */
export function iterated(runtime: Runtime, value: AbstractValue): AbstractValue {
  const content = runtime.memory.contentOf(value);
  return content.kind === 'list' ? content : (runtime.rules.library.iterate?.(runtime, content) ?? content);
}

/** The same, for a function that goes through all the items and pays for that. Undefined if it is no list. */
export function listOf(runtime: Runtime, { value }: Evaluated): AbstractList | undefined {
  const content = iterated(runtime, value);
  if (content.kind !== 'list') return undefined;
  runtime.evaluation.budget.spend(content.items.length / 8);
  return content;
}

/** A method or property that gives a list's length, by default in the format of an integer literal. */
export function length(format?: NumberFormat): LibraryFunction {
  return ({ memory, rules }, args) => {
    const content = memory.contentOf(args[0].value);
    if (content.kind !== 'list' || args.length > 1) return undefined;
    return evaluated(knownNumber(content.items.length, format ?? rules.whole, content.provenance));
  };
}

/** The function `len`. It changes nothing, whatever its argument is. */
export const len: LibraryFunction = (runtime, args) => {
  const content = args.length === 1 ? iterated(runtime, args[0].value) : undefined;
  return content && (length()(runtime, [evaluated(content)]) ?? evaluated(unknown(numberType(runtime.rules.whole))));
};

/** `range(end)`, or `range(start, end, step)`. */
export const range: LibraryFunction = (runtime, args) => {
  const bounds = args.map(({ value }) => value);
  if (bounds.length === 1) bounds.unshift(knownNumber(0, runtime.rules.whole));
  return args.length >= 1 && args.length <= 3 ? evaluated(runtime.allocate(runtime.range(bounds))) : undefined;
};

export function append(result: AbstractValue): LibraryFunction {
  return (runtime, args) => {
    const target = runtime.dereference(args[0]);
    const content = target.value;
    if (content.kind !== 'list' || args.length !== 2 || !addressOf(target)) return undefined;
    if (content.items.length >= FLOW_LIMITS.listLength) return undefined;
    runtime.evaluation.budget.spend(content.items.length / 64);
    const items = [...content.items, runtime.convert(args[1], content.itemType)];
    runtime.write(target, changed(content, { items, definition: undefined }));
    return evaluated(result);
  };
}

/** A method that gives one item, which can be assigned to. */
export function item(positionOf: (length: number, numbers: Numbers) => number | undefined): LibraryFunction {
  return (runtime, [receiver, ...args]) => {
    const [content, numbers] = [runtime.memory.contentOf(receiver.value), numbersOf(args)];
    const position = content.kind === 'list' && numbers ? positionOf(content.items.length, numbers) : undefined;
    const provenance = provenanceOf(args.map(({ value }) => value));
    return position === undefined ? undefined : runtime.element(receiver, knownNumber(position, 'i64', provenance));
  };
}

export const first = item(() => 0);
export const last = item((count) => count - 1);

/** A method that gives a new list of the same items, in some selection or order. A tuple gives a tuple. */
export function rearrange(select: (items: Items, numbers: Numbers) => Items | undefined): LibraryFunction {
  return (runtime, [receiver, ...args]) => {
    const [source, numbers] = [listOf(runtime, receiver), numbersOf(args)];
    const items = source && numbers && select(source.items, numbers);
    if (!items) return undefined;
    const result = list(items, provenanceOf([source, ...args.map(({ value }) => value)]), source.itemType);
    const isObject = receiver.value.kind === 'reference' && runtime.memory.contentOf(receiver.value).kind === 'list';
    return evaluated(isObject ? runtime.allocate(result) : result);
  };
}

function numbersOf(args: readonly Evaluated[]): Numbers | undefined {
  const numbers = args.map(({ value }) => wholeNumberOf(value));
  return numbers.every((number, position) => number !== undefined || isNull(args[position].value))
    ? numbers
    : undefined;
}

export const copy = rearrange((items, numbers) => (numbers.length === 0 ? items : undefined));

export function sliced(items: Items, [from, to, step = 1]: Numbers): Items | undefined {
  if (step > 0) return items.slice(from, to).filter((_, position) => position % step === 0);
  return step === -1 && from === undefined && to === undefined ? items.toReversed() : undefined;
}

/** A method `slice`, to which a null is no missing bound. */
export const slice = rearrange((items, numbers) => (numbers.includes(undefined) ? undefined : sliced(items, numbers)));

export const repeat = rearrange((items, [count]) => {
  const fits = count !== undefined && count * Math.max(1, items.length) <= FLOW_LIMITS.listLength;
  return fits ? Array.from({ length: count }, () => items).flat() : undefined;
});

export function enumerated({ items, provenance }: AbstractList, format: NumberFormat): AbstractList {
  return list(
    items.map((each, position) => list([knownNumber(position, format), each])),
    provenance,
  );
}

/** The operator `+` of two lists. */
export const concatenate: LibraryFunction = (runtime, operands) => {
  const [left, right] = [operands.at(0), operands.at(1)].map((each) => each && runtime.memory.contentOf(each.value));
  if (left?.kind !== 'list' || right?.kind !== 'list') return undefined;
  const joined = list([...left.items, ...right.items], provenanceOf([left, right]));
  runtime.evaluation.budget.spend(joined.items.length / 8);
  if (joined.items.length > FLOW_LIMITS.listLength) return undefined;
  return evaluated(operands[0].value.kind === 'reference' ? runtime.allocate(joined) : joined);
};

/**
 * Visits each item of a list, for a method that calls a closure. Returns false if the length is not exact, for then
 * neither are the closure's effects, or if a call may have changed the list.
 */
export function visitItems(
  { memory }: Runtime,
  receiver: Evaluated,
  visit: (item: AbstractValue, position: number) => void,
): boolean {
  const content = memory.contentOf(receiver.value);
  if (content.kind !== 'list' || isAssumed(content)) return false;
  return content.items.every((each, position) => {
    visit(withProvenance(each, content.provenance), position);
    const now = memory.contentOf(receiver.value);
    return now.kind === 'list' && now.items === content.items && !isAssumed(now);
  });
}

export function swap(runtime: Runtime, args: readonly Evaluated[]): Evaluated | undefined {
  if (args.length !== 2 || !args.every(visibleAddressOf)) return undefined;
  runtime.write(args[0], args[1].value);
  runtime.write(args[1], args[0].value);
  return evaluated(NULL);
}
