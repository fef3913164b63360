import { isInteger } from '../../engines/toolkit/formats';
import { NONE } from '../../language/fact';
import type { SequenceNode } from '../../language/syntax';
import { booleanValue, NOTHING, stringValue, type Value } from '../../language/value';
import { isName } from '../../source/any-script';
import type {
  BlockExpressionNode,
  CastNode,
  HostExpression,
  OpaqueNode,
  PointerNode,
  UnresolvedNode,
} from '../../source/host/tree';
import {
  type AbstractValue,
  hostNumber,
  known,
  knownNumber,
  list,
  NULL,
  reference,
  unknown,
} from '../values/abstract-value';
import { changed, withProvenance } from '../values/derive';
import { addressesOf, addressOf, evaluated, type Evaluated, withValue } from '../values/evaluated';
import { joinProvenance, type Provenance } from '../values/provenance';
import { hostTypeOf, partsOf, typeOfValue, wholeNumberOf } from '../values/queries';
import { oneOf, OPAQUE, storedAt } from '../values/storage';
import { addressAt, type Cell } from '../values/store';
import { BOOLEAN, hostOf, type Type } from '../values/types';
import { evaluateAssignment } from './assignments';
import { evaluateCall } from './calls';
import { closureOf } from './closures';
import { evaluateConditional } from './conditions';
import { defaultOf, evaluateConstruct, evaluateRecord } from './construct';
import { allocateIfShared, convert, decay } from './convert';
import { readElement } from './elements';
import { type Frame, inBlock } from './frame';
import { resolveInput, resolveInputAs } from './inputs';
import { itemsToIterate, type Usage } from './library-runtime';
import { rangeOf } from './loops';
import { dereference, readMember, readName } from './members';
import { callOpaque, evaluateOpaque } from './opaque-code';
import { asTemporary, Operand, operandsOf } from './operand';
import { evaluateBinary, evaluateUnary } from './operators';
import { executeAll } from './statements';
import { resolveType } from './types';

export function evaluate(frame: Frame, node: HostExpression, usage?: Usage): Operand {
  frame.run.budget.spend();
  switch (node.kind) {
    case 'name':
      return new Operand(frame, node, resolveInput(frame, node, readName(frame, node.name)), 'name', node.name);
    case 'number': {
      const format = node.format ?? (node.whole ? frame.rules.whole : frame.rules.fraction);
      const isTooFine = !Number.isInteger(node.value) && isInteger(format);
      return literal(frame, node, hostNumber(node.value, isTooFine ? 'f64' : format));
    }
    case 'binary':
      return evaluateBinary(frame, node);
    case 'member': {
      const owner = evaluate(frame, node.target);
      const result = resolveInput(frame, node, readMember(frame, owner, node.name));
      return new Operand(frame, node, result, 'member', node.name, isQualifier(frame, owner.value) ? NONE : [owner]);
    }
    case 'call':
      return evaluateCall(frame, node, usage);
    case 'assign':
      return evaluateAssignment(frame, node);
    case 'group':
      return evaluate(frame, node.inner);
    case 'unary':
      return evaluateUnary(frame, node);
    case 'index': {
      const owner = evaluate(frame, node.target);
      const indices = evaluateEach(frame, node.indices);
      const result = readElement(frame, owner, valuesOf(indices));
      return new Operand(frame, node, resolveInput(frame, node, result), 'index', undefined, [owner, ...indices]);
    }
    case 'string':
      return literal(frame, node, stringValue(node.value));
    case 'boolean':
      return literal(frame, node, booleanValue(node.value));
    case 'null':
      return literal(frame, node, NOTHING);
    case 'conditional':
      return evaluateConditional(frame, node);
    case 'tuple':
    case 'list':
      return evaluateSequence(frame, node);
    case 'construct':
      return evaluateConstruct(frame, node, undefined);
    case 'record':
      return evaluateRecord(frame, node, typeof usage === 'string' || node.type ? undefined : usage);
    case 'cast':
      return evaluateCast(frame, node);
    case 'address':
    case 'dereference':
      return evaluatePointer(frame, node);
    case 'closure':
      return new Operand(frame, node, evaluated(closureOf(frame, node.function)));
    case 'block-expression':
      return evaluateBlock(frame, node);
    case 'range': {
      const bounds = evaluateEach(frame, node.step ? [node.from, node.to, node.step] : [node.from, node.to]);
      const numbers = rangeOf(frame, valuesOf(bounds), node.inclusive);
      return new Operand(frame, node, evaluated(numbers), 'other', undefined, bounds);
    }
    case 'unresolved':
      return new Operand(frame, node, readUnresolved(frame, node));
    case 'opaque':
      return evaluateOpaque(frame, node);
  }
}

const literal = (frame: Frame, node: HostExpression, value: Value) =>
  new Operand(frame, node, evaluated(known(value)), 'literal');

export const valuesOf = (operands: readonly Evaluated[]): AbstractValue[] => operands.map(({ value }) => value);

export function evaluateEach(frame: Frame, nodes: readonly HostExpression[]): Operand[] {
  return nodes.map((node) => evaluate(frame, node));
}

/** Evaluates for a place of this type, which gives braces and `new(…)` theirs, and converts to it. */
export function evaluateAs(frame: Frame, node: HostExpression, type: Type | undefined): Operand {
  if (node.kind === 'construct' && !node.type) return evaluateConstruct(frame, node, type);
  return converted(frame, evaluate(frame, node, type), type);
}

/** The operand as a place of this type would hold it. A conversion shows in the trace as a cast. */
export function converted(frame: Frame, operand: Operand, type: Type | undefined): Operand {
  const passed = decay(frame, operand);
  const value = convert(frame, passed, type);
  const host = hostOf(type);
  const changesType = host !== undefined && frame.rules.typesConvert && hostTypeOf(passed) !== host;
  if (!changesType && value === operand.value) return asTemporary(frame, operand);
  return new Operand(frame, operand.node, evaluated(value), 'cast', host?.name, [operand]);
}

/**
 * Takes operands that were evaluated from left to right since a time. If the language leaves that order open and one of
 * them has changed a variable, those that might have seen the change lose their values.
 */
export function inAnyOrder(frame: Frame, operands: Operand[], start: number): Operand[] {
  const { store } = frame.run.memory;
  if (!frame.rules.orderIsUnspecified || operands.length < 2 || store.now === start) return operands;
  const cells = store.changedSince(start);
  const matters = (cell: Cell) => cell.birth <= start && cell.at(start).kind !== 'unknown' && !cell.isSupplied;
  const isAtRisk = (operand: Operand) => {
    const address = operand.form === 'name' ? addressOf(operand) : undefined;
    return operand.form !== 'literal' && (!address || cells.has(address.cell));
  };
  if (![...cells].some(matters) || operands.filter(isAtRisk).length < 2) return operands;
  return operands.map((operand) => {
    if (!isAtRisk(operand) || operand.value.kind !== 'known') return operand;
    const value = unknown(typeOfValue(operand.value), 'The order in which these are evaluated is not specified.');
    return new Operand(frame, operand.node, withValue(operand, value), operand.form, operand.label, operand.operands);
  });
}

/** Whether it is a namespace, a type or `this`: what stands before a dot without being a value. */
export function isQualifier({ run }: Frame, value: AbstractValue): boolean {
  if (value.kind === 'unknown') return value === run.self || (value.path !== undefined && !value.type);
  return value.kind === 'code' || (value.kind === 'known' && value.path !== undefined);
}

/** Arguments or the items of a list. */
export interface Items {
  readonly operands: readonly Operand[];
  /** False if a spread of unknown length is among them. */
  readonly isComplete: boolean;
  /** That of their count. */
  readonly provenance: Provenance | undefined;
}

const isSpread = (node: HostExpression): node is OpaqueNode => node.kind === 'opaque' && node.spreads === true;

/** Evaluates an argument or an item. For a spread, that is the list after its `...` or `*`. */
export function evaluateItem(frame: Frame, node: HostExpression): Operand {
  return evaluate(frame, isSpread(node) ? (node.parts?.at(0) ?? node) : node);
}

/** Replaces each spread of a known list by its items. The operands are those that `evaluateItem` gave for the nodes. */
export function expandSpreads(frame: Frame, nodes: readonly HostExpression[], written: readonly Operand[]): Items {
  if (!nodes.some(isSpread)) return { operands: written, isComplete: true, provenance: undefined };
  let isComplete = true;
  let provenance: Provenance | undefined;
  const operands = written.flatMap((operand, position) => {
    if (!isSpread(nodes[position])) return [operand];
    const content = itemsToIterate(frame, operand.value);
    provenance = joinProvenance(provenance, content.provenance);
    const items = partsOf(content).map((each) => withProvenance(each, content.provenance));
    if (content.kind === 'list') return operandsOf(frame, items);
    isComplete = false;
    callOpaque(frame, [operand]);
    return [new Operand(frame, nodes[position], evaluated(unknown()), 'other', undefined, [operand])];
  });
  return { operands, isComplete, provenance };
}

function evaluateSequence(frame: Frame, node: SequenceNode<HostExpression>): Operand {
  const written = node.items.map((each) => evaluateItem(frame, each));
  const { operands, isComplete, provenance } = expandSpreads(frame, node.items, written);
  const passed = operands.map((operand) => decay(frame, operand));
  const items = list(passed, provenance);
  if (!isComplete) frame.run.memory.escape(items);
  const value = !isComplete ? unknown() : node.kind === 'list' ? allocateIfShared(frame, items) : items;
  return new Operand(frame, node, evaluated(value), node.kind, undefined, operands);
}

function evaluateBlock(frame: Frame, node: BlockExpressionNode): Operand {
  const block = inBlock(frame);
  executeAll(block, node.statements, node.span.start);
  const result = node.result && evaluate(block, node.result);
  frame.recorder?.mark(block, node.span.end, node.span.start);
  frame.recorder?.mark(frame, node.span.end);
  return result ? asTemporary(frame, result) : new Operand(frame, node, evaluated(NULL));
}

function evaluateCast(frame: Frame, node: CastNode): Operand {
  const operand = evaluate(frame, node.operand);
  const type = resolveType(frame, node.type);
  const address = node.type.indirection === 'reference' && !node.type.readOnly ? addressOf(operand) : undefined;
  let result: Evaluated;
  if (type?.kind === 'class' && frame.rules.castsZeroToStruct && wholeNumberOf(operand.value) === 0) {
    result = evaluated(withProvenance(defaultOf(frame, type, 'zeroed'), operand.value.provenance));
  } else if (address) {
    frame.run.memory.escapeCell(address.cell);
    result = evaluated(unknown(type), oneOf([address], true));
  } else result = evaluated(convert(frame, decay(frame, operand), type, true));
  return new Operand(frame, node, result, 'cast', node.type.path, [operand]);
}

function evaluatePointer(frame: Frame, node: PointerNode): Operand {
  const operand = evaluate(frame, node.operand);
  // Nothing can change a value while Rust's `&` to it lives, so the reference is as good as the value.
  if (node.readOnly) return asTemporary(frame, operand);
  if (node.kind === 'address')
    return new Operand(frame, node, evaluated(pointerTo(frame, operand)), 'operator', '&', [operand]);
  const { value, storage, slot } = targetOf(frame, operand);
  return new Operand(frame, node, evaluated(value, storage, slot), 'operator', '*', [operand]);
}

export function pointerTo({ run: { memory, self } }: Frame, target: Evaluated): AbstractValue {
  const { value, storage } = target;
  if (value === self) return value;
  if (storage.kind === 'visible') return reference(storage.address, true);
  if (storage.kind === 'temporary') return reference(memory.variable(value), true);
  for (const { cell } of addressesOf(target)) memory.escapeCell(cell);
  const type: Type = { kind: 'pointer', target: typeOfValue(value) };
  return value.kind === 'unknown' ? changed(value, { type, fields: undefined }) : unknown(type);
}

function targetOf(frame: Frame, pointer: Operand): Evaluated {
  const { value } = pointer;
  if (value.kind === 'list') return readElement(frame, pointer, [knownNumber(0, 'i32')]);
  if (value.kind !== 'reference') return dereference(frame, pointer);
  const { cell, isReadOnly, steps, provenance } = value.address;
  const address = addressAt(cell, isReadOnly, steps, value.provenance ?? provenance);
  return evaluated(frame.run.memory.read(address), storedAt(address));
}

/** In a trial, the condition of an `#if` is a switch like any other input. */
function readUnresolved(frame: Frame, { spelling, isCondition }: UnresolvedNode): Evaluated {
  const key = isCondition ? `#if ${spelling}` : spelling;
  const result = evaluated(isCondition ? unknown(BOOLEAN, `It depends on ${key}.`) : unknown(), OPAQUE);
  const isInput = isCondition ? frame.run.options.isTrial : isName(spelling) && spelling !== 'this';
  return isInput ? resolveInputAs(frame, key, result) : result;
}
