import type { NumberFormat } from '../../language/host-type';
import { inAnyScript } from '../../source/any-script';
import { summaryOf, type Use, usesIn } from '../program/uses';
import {
  type AbstractList,
  type AbstractValue,
  dependingOn,
  hostNumber,
  hostTypeOf,
  known,
  provenanceOf,
  withProvenance,
} from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import { share } from './convert';
import { readElement } from './elements';
import type { Evaluated, Frame, Operand } from './frame';
import { iterated } from './lists';
import { subjectOf } from './members';
import { operate } from './operators';
import { syntheticOperand } from './traces';
import { wholeNumberOf } from './types';

// What the standard libraries do to a list of known length, without changing it.

type Items = readonly AbstractValue[];

const tuple = (...items: AbstractValue[]): AbstractValue => ({ kind: 'list', items });

function enumerated(items: Items, format: NumberFormat): Items {
  return items.map((item, position) => tuple(known(hostNumber(position, format)), item));
}

function listIn(frame: Frame, held: AbstractValue): AbstractList | undefined {
  const content = iterated(frame, frame.run.memory.contentOf(held));
  if (content.kind !== 'list') return undefined;
  frame.run.budget.spend(content.items.length / 8);
  return content;
}

/**
 * Python's `enumerate`, `zip`, `reversed`, `list` and `tuple`. The first three give iterators, which run out and see
 * later changes; so they are followed only as the source of a loop.
 */
export function callSequenceFunction(frame: Frame, name: string, args: readonly Operand[]): Evaluated | undefined {
  if (frame.rules.family !== 'python' || args.length === 0) return undefined;
  const isFollowed = /^(?:enumerate|zip|reversed)$/.test(name)
    ? isLoopSource(frame, args)
    : /^(?:list|tuple)$/.test(name);
  if (!isFollowed) return undefined;
  const lists = args.flatMap(({ held }) => listIn(frame, held) ?? []);
  if (lists.length < args.length || (lists.length > 1 && name !== 'zip')) return undefined;
  let { items } = lists[0];
  if (name === 'enumerate') items = enumerated(items, frame.rules.whole);
  if (name === 'reversed') items = items.toReversed();
  if (name === 'zip') {
    const length = Math.min(...lists.map((list) => list.items.length));
    items = Array.from({ length }, (_, position) => tuple(...lists.map((list) => list.items[position])));
  }
  const list: AbstractValue = { kind: 'list', items, provenance: provenanceOf(lists) };
  return { held: name === 'list' ? share(frame, list) : list };
}

/** The function must also leave the lists as they are. */
function isLoopSource({ container: { outline }, declaration, rules }: Frame, args: readonly Operand[]): boolean {
  const { start } = args[0].node.span;
  if (!declaration || !inAnyScript(/\bin\s+\w+\(\s*$/).test(outline.file.text.slice(Math.max(0, start - 40), start)))
    return false;
  const onlyReads = ({ action, steps, callee = '' }: Use) =>
    action === 'read' ||
    action === 'bind' ||
    (action === 'assign' && steps.length === 0) ||
    (action === 'share' && steps.length > 0) ||
    (action === 'argument' && /^(?:enumerate|zip|reversed|len)$/.test(callee));
  return args.every(({ node, place }) =>
    node.kind === 'name' ? usesIn(summaryOf(declaration, rules), node.name).every(onlyReads) : !place,
  );
}

export function callSequenceMethod(
  frame: Frame,
  receiver: Operand,
  name: string,
  args: readonly Operand[],
): Evaluated | undefined {
  const reading = applyMethod(frame, receiver, name, args);
  if (reading || name !== '[:]') return reading;
  // A slice changes nothing, but may share what it is taken from.
  frame.run.memory.lose(receiver.held);
  return { held: dependingOn([receiver, ...args].map(({ held }) => frame.run.memory.contentOf(held))), isUnseen: true };
}

function applyMethod(frame: Frame, receiver: Operand, name: string, args: readonly Operand[]): Evaluated | undefined {
  if (!/^(?:\[:\]|slice|duplicate|copy|enumerate|rev|step_by|repeat|sum|front|back|at)$/.test(name)) return undefined;
  const { rules } = frame;
  const list =
    name === '[:]' || !hostTypeOf(subjectOf(frame, receiver).held) ? listIn(frame, receiver.held) : undefined;
  if (!list) return undefined;
  const bounds = args.map(({ held }) =>
    name === '[:]' && held.kind === 'known' && held.value.kind === 'nothing' ? undefined : (wholeNumberOf(held) ?? NaN),
  );
  if (bounds.some(Number.isNaN)) return undefined;
  if (name === 'sum' && rules.family === 'rust' && list.items.length > 0) {
    const add = (left: AbstractValue, right: AbstractValue) =>
      operate(
        frame,
        '+',
        [left, right].map((held) => syntheticOperand(frame, { held })),
      ).held;
    return { held: withProvenance(list.items.reduce(add), list.provenance) };
  }
  const element =
    rules.hasPointers || rules.family === 'gdscript' ? positionOf(name, bounds, list.items.length) : undefined;
  if (element !== undefined) {
    const index = known(hostNumber(element, 'i64'), provenanceOf(args.map(({ held }) => held)));
    return readElement(frame, receiver, [index]);
  }
  const items =
    rules.family === 'rust'
      ? adapted(list.items, name, bounds)
      : rules.isStatic
        ? undefined
        : copied(list.items, name, bounds);
  const provenance = provenanceOf([list, ...args.map(({ held }) => held)]);
  const itemType = name === 'enumerate' ? undefined : list.itemType;
  if (!items) return undefined;
  const result: AbstractValue = { kind: 'list', items, itemType, provenance };
  // A slice of a tuple or a vector is a tuple, which is no object.
  const isTuple = receiver.held.kind !== 'reference' || hostTypeOf(subjectOf(frame, receiver).held) !== undefined;
  return { held: isTuple ? result : share(frame, result) };
}

type Bounds = readonly (number | undefined)[];

function positionOf(name: string, bounds: Bounds, length: number): number | undefined {
  if (name === 'at') return bounds.at(0);
  return name === 'front' ? 0 : name === 'back' ? length - 1 : undefined;
}

/** By one of Rust's iterator adapters. */
function adapted(items: Items, name: string, [step = 0]: Bounds): Items | undefined {
  if (name === 'enumerate') return enumerated(items, 'u64');
  if (name === 'repeat') return repeated(items, step);
  if (name === 'rev') return items.toReversed();
  return name === 'step_by' && step > 0 ? items.filter((_, position) => position % step === 0) : undefined;
}

function repeated(items: Items, count: number): Items | undefined {
  const isShort = count * items.length <= FLOW_LIMITS.listLength && count <= FLOW_LIMITS.listLength;
  return isShort ? Array.from({ length: count }, () => items).flat() : undefined;
}

/** Python's and GDScript's `+` of two lists, and Python's `*` of a list and a count. */
export function operateOnLists(frame: Frame, symbol: string, operands: readonly Operand[]): Evaluated | undefined {
  const [left, right] = [operands.at(0), operands.at(1)].map(
    (operand) => operand && frame.run.memory.contentOf(operand.held),
  );
  if (frame.rules.falsy !== 'zero-and-empty' || left?.kind !== 'list' || !right) return undefined;
  const count = symbol === '*' ? wholeNumberOf(right) : undefined;
  const isJoined =
    symbol === '+' && right.kind === 'list' && left.items.length + right.items.length <= FLOW_LIMITS.listLength;
  const items = isJoined
    ? [...left.items, ...right.items]
    : count === undefined
      ? undefined
      : repeated(left.items, count);
  if (!items) return undefined;
  frame.run.budget.spend(items.length / 8);
  const list: AbstractValue = { kind: 'list', items, provenance: provenanceOf([left, right]) };
  // A tuple is no object, and nor is what it gives.
  return { held: operands[0].held.kind === 'reference' ? share(frame, list) : list };
}

/** A shallow copy, of the whole or of a slice. */
function copied(items: Items, name: string, bounds: Bounds): Items | undefined {
  if (name === 'duplicate' || name === 'copy') return bounds.length === 0 ? items : undefined;
  const [from, to, step = 1] = bounds;
  if (name !== '[:]' && name !== 'slice') return undefined;
  if (step > 0) return items.slice(from, to).filter((_, position) => position % step === 0);
  return step === -1 && from === undefined && to === undefined ? items.toReversed() : undefined;
}
