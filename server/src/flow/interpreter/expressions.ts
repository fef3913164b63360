import { isInteger } from '../../engines/toolkit/formats';
import type { MemberNode } from '../../language/syntax';
import { booleanValue, NOTHING, stringValue, type Value } from '../../language/value';
import { isName } from '../../source/any-script';
import type { HostExpression, HostNumberNode, PointerNode, UnresolvedNode } from '../../source/host/tree';
import {
  type AbstractValue,
  hostNumber,
  isScalarType,
  joinProvenance,
  known,
  placeOf,
  type Provenance,
  type Type,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import { evaluateAssignment } from './assignments';
import { evaluateCall } from './calls';
import { closureOf } from './closures';
import { evaluateConditional } from './conditions';
import { defaultOf, evaluateConstruct, evaluateRecord } from './construct';
import { convert, passedOn, share } from './convert';
import { readElement } from './elements';
import { callEngine } from './engine-calls';
import { type Evaluated, type Frame, inBlock, type Operand } from './frame';
import { identify, identifyAs } from './inputs';
import { iterated, rangeOf } from './lists';
import { readMember, readName, subjectOf } from './members';
import { callUnseen, evaluateOpaque } from './opaque-code';
import { evaluateBinary, evaluateUnary } from './operators';
import { executeAll } from './statements';
import { operandOf, syntheticOperand } from './traces';
import { BOOLEAN, resolveType, wholeNumberOf } from './types';

export function evaluate(frame: Frame, node: HostExpression): Operand {
  frame.run.budget.spend();
  switch (node.kind) {
    case 'number':
      return literal(frame, node, numberOf(frame, node));
    case 'string':
      return literal(frame, node, stringValue(node.value));
    case 'boolean':
      return literal(frame, node, booleanValue(node.value));
    case 'null':
      return literal(frame, node, NOTHING);
    case 'name':
      return operandOf(frame, node, identify(frame, node, readName(frame, node.name)), {
        form: 'name',
        label: node.name,
      });
    case 'member':
      return evaluateMember(frame, node);
    case 'index': {
      const [owner, ...indices] = [node.target, ...node.indices].map((part) => evaluate(frame, part));
      const reading = readElement(
        frame,
        owner,
        indices.map(({ held }) => held),
      );
      return operandOf(frame, node, identify(frame, node, reading), { form: 'index', operands: [owner, ...indices] });
    }
    case 'group':
      return evaluate(frame, node.inner);
    case 'call':
      return evaluateCall(frame, node);
    case 'unary':
      return evaluateUnary(frame, node);
    case 'binary':
      return evaluateBinary(frame, node);
    case 'conditional':
      return evaluateConditional(frame, node);
    case 'assign':
      return evaluateAssignment(frame, node);
    case 'tuple':
    case 'list':
      return evaluateSequence(frame, node);
    case 'construct':
      return evaluateConstruct(frame, node, undefined);
    case 'record':
      return evaluateRecord(frame, node, undefined);
    case 'cast':
      return evaluateCast(frame, node);
    case 'address':
    case 'dereference':
      return evaluatePointer(frame, node);
    case 'closure':
      return operandOf(frame, node, { held: closureOf(frame, node.function) }, { form: 'other' });
    case 'block-expression': {
      const block = inBlock(frame);
      executeAll(block, node.statements, node.span.start);
      const result = node.result && evaluate(block, node.result);
      frame.recorder?.mark(block, node.span.end, node.span.start);
      frame.recorder?.mark(frame, node.span.end);
      return result
        ? { ...result, place: undefined }
        : operandOf(frame, node, { held: known(NOTHING) }, { form: 'other' });
    }
    case 'range': {
      const operands = [node.from, node.to, ...(node.step ? [node.step] : [])].map((part) => evaluate(frame, part));
      const held = rangeOf(
        frame,
        operands.map((operand) => operand.held),
        node.inclusive,
      );
      return operandOf(frame, node, { held }, { form: 'other', operands });
    }
    case 'unresolved':
      return operandOf(frame, node, readUnresolved(frame, node), { form: 'other' });
    case 'opaque':
      return evaluateOpaque(frame, node);
  }
}

function literal(frame: Frame, node: HostExpression, value: Value): Operand {
  return operandOf(frame, node, { held: known(value) }, { form: 'literal' });
}

/** For a place of this type, which gives braces and `new(…)` theirs. A conversion shows in the trace as a cast. */
export function evaluateAs(frame: Frame, node: HostExpression, type: Type | undefined): Operand {
  if (node.kind === 'construct' && !node.type) return evaluateConstruct(frame, node, type);
  // Rust's `into` converts to whatever is wanted.
  const isInto =
    frame.rules.family === 'rust' && type?.kind === 'host' && node.kind === 'call' && node.args.length === 0;
  if (isInto && node.callee.kind === 'member' && node.callee.name === 'into') {
    const from = evaluate(frame, node.callee.target);
    const maker = isScalarType(type.host) ? undefined : frame.vocabulary.find(`${type.host.name}.from`);
    const made = maker?.kind === 'function' ? callEngine(frame, maker.value, [from]) : undefined;
    return operandOf(frame, node, made ?? { held: convert(frame, from.held, type, true) }, {
      form: 'cast',
      label: type.host.name,
      operands: [from],
    });
  }
  const operand = node.kind === 'record' && !node.type ? evaluateRecord(frame, node, type) : evaluate(frame, node);
  return converted(frame, operand, type);
}

export function converted(frame: Frame, operand: Operand, type: Type | undefined): Operand {
  const passed = passedOn(frame, operand);
  const held = convert(frame, passed, type);
  const changesType = type?.kind === 'host' && frame.rules.typesConvert && !sameType(typeOfHeld(passed), type);
  if (!changesType && held === passed) return { held, node: operand.node, trace: operand.trace };
  const label = type?.kind === 'host' ? type.host.name : undefined;
  return operandOf(frame, operand.node, { held }, { form: 'cast', label, operands: [operand] });
}

/** Operands whose order of evaluation the language leaves open have no value if one of them changes a variable. */
export function evaluateTogether(frame: Frame, nodes: readonly HostExpression[]): Operand[] {
  const { store } = frame.run.memory;
  const start = store.now;
  const operands = nodes.map((node) => evaluate(frame, node));
  if (!frame.rules.orderIsUnspecified || store.now === start) return operands;
  const changed = store.changedSince(start);
  const isChanged = [...changed].some(
    (cell) => cell.birth <= start && cell.at(start).kind !== 'unknown' && !cell.isSupplied,
  );
  const isAtRisk = ({ trace, place }: Operand) =>
    trace.form !== 'literal' && (trace.form !== 'name' || !place || changed.has(place.cell));
  if (!isChanged || operands.filter(isAtRisk).length < 2) return operands;
  const reason = 'The order in which these are evaluated is not specified.';
  return operands.map((operand) =>
    isAtRisk(operand) && operand.held.kind === 'known'
      ? { ...operand, held: unknownOf(typeOfHeld(operand.held), reason) }
      : operand,
  );
}

function numberOf({ rules }: Frame, node: HostNumberNode) {
  const format = node.format ?? (node.whole ? rules.whole : rules.fraction);
  return hostNumber(node.value, isInteger(format) && !Number.isInteger(node.value) ? 'f64' : format);
}

function evaluateMember(frame: Frame, node: MemberNode<HostExpression>): Operand {
  const owner = evaluate(frame, node.target);
  const own = readMember(frame, owner, node.name);
  const reading = identify(frame, node, own);
  return operandOf(frame, node, own.isCopy ? { ...reading, isCopy: true } : reading, {
    form: 'member',
    label: node.name,
    operands: isQualifier(frame, owner) ? [] : [owner],
  });
}

/** A namespace, a type or `this`: what stands before a dot without being a value. */
export function isQualifier({ run }: Frame, { held }: Evaluated): boolean {
  if (held.kind === 'unknown') return held === run.self || (held.path !== undefined && !held.type);
  return held.kind === 'code' || (held.kind === 'known' && held.path !== undefined);
}

/** Arguments or the items of a list, with each spread of a known list laid out. */
export interface Items {
  readonly operands: readonly Operand[];
  /** For each operand, the position of the node that gave it. */
  readonly origins: readonly number[];
  /** A spread of unknown length is left among them. */
  readonly spreads: boolean;
  /** What their count rests on. */
  readonly provenance?: Provenance;
}

const spreadOf = (node: HostExpression) =>
  node.kind === 'opaque' && node.spreads ? (node.parts?.at(0) ?? node) : undefined;

export function evaluateItems(
  frame: Frame,
  nodes: readonly HostExpression[],
  evaluateAll: typeof evaluateTogether,
): Items {
  if (!nodes.some(spreadOf))
    return { operands: evaluateAll(frame, nodes), origins: nodes.map((_, position) => position), spreads: false };
  const operands: Operand[] = [];
  const origins: number[] = [];
  let spreads = false;
  let provenance: Provenance | undefined;
  const layOut = (operand: Operand, written: HostExpression): Operand[] => {
    const content = iterated(frame, frame.run.memory.contentOf(operand.held));
    provenance = joinProvenance(provenance, content.provenance);
    if (content.kind === 'list')
      return content.items.map((item) => syntheticOperand(frame, { held: withProvenance(item, content.provenance) }));
    spreads = true;
    callUnseen(frame, { args: [operand] });
    return [operandOf(frame, written, { held: unknownOf() }, { form: 'other', operands: [operand] })];
  };
  evaluateAll(
    frame,
    nodes.map((node) => spreadOf(node) ?? node),
  ).forEach((operand, position) => {
    for (const item of spreadOf(nodes[position]) ? layOut(operand, nodes[position]) : [operand]) {
      operands.push(item);
      origins.push(position);
    }
  });
  return { operands, origins, spreads, provenance };
}

function evaluateSequence(frame: Frame, node: Extract<HostExpression, { kind: 'tuple' | 'list' }>): Operand {
  const { operands, spreads, provenance } = evaluateItems(frame, node.items, (_, items) =>
    items.map((item) => evaluate(frame, item)),
  );
  const list: AbstractValue = { kind: 'list', items: operands.map((operand) => passedOn(frame, operand)), provenance };

  if (spreads) frame.run.memory.lose(list);
  const held = spreads ? unknownOf() : node.kind === 'list' ? share(frame, list) : list;
  return operandOf(frame, node, { held }, { form: node.kind, operands });
}

function evaluateCast(frame: Frame, node: Extract<HostExpression, { kind: 'cast' }>): Operand {
  const operand = evaluate(frame, node.operand);
  const type = resolveType(frame, node.type);
  const shape = { form: 'cast', label: node.type.path, operands: [operand] } as const;
  // HLSL's `(T)0` clears a struct.
  if (type?.kind === 'class' && frame.rules.family === 'hlsl' && wholeNumberOf(operand.held) === 0)
    return operandOf(
      frame,
      node,
      { held: withProvenance(defaultOf(frame, type, 'zeroed'), operand.held.provenance) },
      shape,
    );
  if (node.type.indirection === 'reference' && !node.type.readOnly && operand.place) {
    frame.run.memory.exposeCell(operand.place.cell);
    return operandOf(frame, node, { held: unknownOf(type), isUnseen: true, candidates: [operand.place] }, shape);
  }
  return operandOf(frame, node, { held: convert(frame, passedOn(frame, operand), type, true) }, shape);
}

function evaluatePointer(frame: Frame, node: PointerNode): Operand {
  const operand = evaluate(frame, node.operand);
  // Nothing can change a value while Rust's `&` to it lives, so the reference is as good as the value.
  if (node.readOnly) return { ...operand, place: undefined };
  const reading = node.kind === 'address' ? addressOf(frame, operand) : targetOf(frame, operand);
  return operandOf(frame, node, reading, {
    form: 'operator',
    label: node.kind === 'address' ? '&' : '*',
    operands: [operand],
  });
}

export function addressOf(frame: Frame, { held, place, isUnseen, candidates }: Evaluated): Evaluated {
  const { memory } = frame.run;
  if (held === frame.run.self) return { held };
  if (place && !isUnseen) return { held: { kind: 'reference', place, isPointer: true } };
  for (const { cell } of [...(candidates ?? []), ...(place ? [place] : [])]) memory.exposeCell(cell);
  if (isUnseen || candidates) {
    const pointer: Type = { kind: 'pointer', target: typeOfHeld(held) };
    return { held: held.kind === 'unknown' ? { ...held, type: pointer, parts: undefined } : unknownOf(pointer) };
  }
  return { held: { kind: 'reference', place: placeOf(memory.store.create(held)), isPointer: true } };
}

function targetOf(frame: Frame, operand: Operand): Evaluated {
  const { held } = operand;
  if (held.kind === 'list') return readElement(frame, operand, [known(hostNumber(0, 'i32'))]);
  if (held.kind !== 'reference') return subjectOf(frame, operand);
  const place = { ...held.place, provenance: held.provenance ?? held.place.provenance };
  return { held: frame.run.memory.read(place), place };
}

/** In a trial, the condition of an `#if` is a switch like any other input. */
function readUnresolved(frame: Frame, { text, span }: UnresolvedNode): Evaluated {
  const isCondition = isDirective(frame, span.start);
  const key = isCondition ? `#if ${text}` : text;
  const reading = { held: isCondition ? unknownOf(BOOLEAN, `It depends on ${key}.`) : unknownOf(), isUnseen: true };
  const isInput = isCondition ? frame.run.options.isTrial === true : isName(text) && text !== 'this';
  return isInput ? identifyAs(frame, key, reading, frame.run.supplies.read(frame, key, reading)) : reading;
}

function isDirective({ container: { outline }, rules }: Frame, offset: number): boolean {
  const { text } = outline.file;
  const start = text.lastIndexOf('\n', offset) + 1;
  return rules.isStatic && /^\s*#/.test(text.slice(start, offset + 1));
}
