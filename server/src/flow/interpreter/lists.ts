import { SCALARS } from '../../engines/toolkit/scalars';
import { NOTHING } from '../../language/value';
import {
  type AbstractValue,
  dependingOn,
  hostNumber,
  hostType,
  hostTypeOf,
  known,
  provenanceOf,
  withProvenance,
} from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import { applyBound, partOf } from '../values/parts';
import { write } from './assignments';
import { convert, passedOn, share } from './convert';
import type { Evaluated, Frame, Operand } from './frame';
import { usedAs } from './inputs';
import { lengthOf, subjectOf } from './members';

/** The numbers from the first bound to the second, by the third. */
export function rangeOf(frame: Frame, bounds: readonly AbstractValue[], isInclusive: boolean): AbstractValue {
  const { whole } = frame.rules;
  const contents = bounds.map((bound) => usedAs(frame, frame.run.memory.contentOf(bound), SCALARS[whole].type));
  const numbers = contents.map((bound) =>
    bound.kind === 'known' && bound.value.kind === 'number' ? bound.value.value : NaN,
  );
  const [from, to, step = 1] = numbers;
  const format =
    contents.map((bound) => hostTypeOf(bound)?.format).find((each) => frame.rules.infersLiterals && each !== whole) ??
    whole;
  const length = Math.max(0, isInclusive ? Math.floor((to - from) / step) + 1 : Math.ceil((to - from) / step));
  if (!numbers.every(Number.isSafeInteger) || !(length <= FLOW_LIMITS.iterations)) {
    return dependingOn(contents, { kind: 'list', item: hostType(SCALARS[format].type) });
  }
  frame.run.budget.spend(length / 8);
  const items = Array.from({ length }, (_, index) => known(hostNumber(from + index * step, format)));
  return { kind: 'list', items, itemType: hostType(SCALARS[format].type), provenance: provenanceOf(contents) };
}

/** The numbers that one of the engine's values gives when Python runs through it; anything else as it is. */
export function iterated({ run }: Frame, content: AbstractValue): AbstractValue {
  const method = hostTypeOf(content)?.method('__iter__');
  const listed = method && applyBound(method, [content], run.evaluation)?.held;
  if (listed?.kind !== 'known' || listed.value.kind !== 'list') return content;
  const { value: items } = listed.value;
  const isFlat = items.every(({ kind }) => kind === 'number');
  return isFlat ? { kind: 'list', items: items.map((item) => known(item)), provenance: listed.provenance } : content;
}

/** The items that a pattern of so many takes from a list, a tuple, a struct or a vector. */
export function itemsOf(
  frame: Frame,
  held: AbstractValue,
  count: number | undefined,
): (position: number) => AbstractValue {
  const { memory, evaluation } = frame.run;
  const content = iterated(frame, memory.contentOf(held));
  const isOrdered = content.kind === 'list' || (content.kind === 'struct' && frame.rules.hasPointers === true);
  const items = content.kind === 'list' ? content.items : content.kind === 'struct' ? [...content.fields.values()] : [];
  const isVector = frame.rules.partsAreShared === true && hostTypeOf(content)?.kind === 'vector';
  return (position) => {
    const item = isOrdered && count !== undefined ? items.at(position) : undefined;
    if (item) return withProvenance(item, content.provenance);
    const field = isVector && count !== undefined ? hostTypeOf(content)?.fields.at(position) : undefined;
    const component = field === undefined ? undefined : partOf(content, { member: field }, evaluation)?.held;
    if (!component) memory.lose(held);
    return component ?? (content.kind === 'unknown' ? dependingOn([content]) : dependingOn([]));
  };
}

/** Python's and GDScript's `len` and `range`. */
export function callListFunction(frame: Frame, name: string, args: readonly Operand[]): Evaluated | undefined {
  if (frame.rules.falsy !== 'zero-and-empty' || args.length === 0) return undefined;
  const helds = args.map(({ held }) => held);
  if (name === 'range' && args.length <= 3) {
    return {
      held: share(
        frame,
        rangeOf(frame, args.length === 1 ? [known(hostNumber(0, frame.rules.whole)), ...helds] : helds, false),
      ),
    };
  }
  if (name !== 'len') return undefined;
  const content = iterated(frame, frame.run.memory.contentOf(helds[0]));
  return {
    held:
      content.kind === 'list' ? lengthOf(frame, content) : dependingOn([], hostType(SCALARS[frame.rules.whole].type)),
  };
}

const LENGTH_METHODS = new Set(['size', 'len', 'length', 'Num']);
const APPENDING_METHODS = new Set(['push', 'push_back', 'append', 'Add']);
const VIEWING_METHODS = new Set(['iter', 'into_iter', 'copied', 'cloned']);

export function callListMethod(
  frame: Frame,
  receiver: Operand,
  name: string,
  args: readonly Operand[],
): Evaluated | undefined {
  const subject = subjectOf(frame, receiver);
  const list = subject.held;
  if (list.kind !== 'list') return undefined;
  if (args.length === 0 && LENGTH_METHODS.has(name)) {
    // `size()` is unsigned in C++ and Rust.
    const isUnsigned = frame.rules.isStatic && name !== 'Num' && name !== 'length';
    return { held: isUnsigned ? known(hostNumber(list.items.length, 'u64'), list.provenance) : lengthOf(frame, list) };
  }
  if (args.length === 0 && VIEWING_METHODS.has(name) && frame.rules.family === 'rust') return { held: list };
  if (
    args.length !== 1 ||
    !APPENDING_METHODS.has(name) ||
    !subject.place ||
    list.items.length >= FLOW_LIMITS.listLength
  )
    return undefined;
  frame.run.budget.spend(list.items.length / 64);
  const item = convert(frame, passedOn(frame, args[0]), list.itemType);
  write(frame, subject, { ...list, items: [...list.items, item], definition: undefined });
  // JavaScript's `push` and Unreal's `Add` give a count.
  return { held: name === 'push' || name === 'Add' ? dependingOn([]) : known(NOTHING) };
}
