import { forecast } from '../../engines';
import type { AssignNode, HostExpression } from '../../source/host/tree';
import { withoutGroups } from '../../source/host/walk';
import {
  type AbstractValue,
  dependingOn,
  hostTypeOf,
  isScalarType,
  type Type,
  typeOfHeld,
  unknownOf,
} from '../values/abstract-value';
import { asArgument } from '../values/parts';
import { chainConstructor } from './constructors';
import { convert } from './convert';
import { callEngine } from './engine-calls';
import { converted, evaluate, evaluateAs } from './expressions';
import type { Evaluated, Frame, Operand } from './frame';
import { keyOf } from './inputs';
import { itemsOf } from './lists';
import { subjectOf } from './members';
import { callUnseen } from './opaque-code';
import { operate, usersOperator } from './operators';
import { recordLine } from './recorder';
import { operateOnLists } from './sequences';
import { operandOf } from './traces';
import { callUsersFunction } from './user-calls';

export function evaluateAssignment(frame: Frame, node: AssignNode): Operand {
  const written = withoutGroups(node.target);
  if (written.kind === 'tuple' || written.kind === 'list') {
    const value = evaluate(frame, node.value);
    destructure(frame, written, value);
    return { ...value, place: undefined };
  }
  const chained = chainConstructor(frame, node);
  if (chained) return operandOf(frame, node, chained, { form: 'other' });
  const target = evaluate(frame, written);
  const value =
    node.operator === undefined
      ? assignPlainly(frame, node, target)
      : assignCompound(frame, node, target, node.operator);
  recordAssignment(frame, node, target, value);
  if (node.yieldsOld) return operandOf(frame, node, { held: target.held }, { form: 'other', operands: [target] });
  const place = frame.rules.family === 'cpp' ? target.place : undefined;
  return operandOf(frame, node, { held: value.held, place }, { form: 'other', operands: [value] });
}

function recordAssignment(frame: Frame, { span }: HostExpression, target: Operand, { trace }: Operand): void {
  if (!frame.recorder) return;
  const { node, declaration } = target;
  const name = keyOf(frame, node) ?? frame.container.outline.file.text.slice(node.span.start, node.span.end);
  // In Python the first assignment to a name is its declaration.
  const kind = node.kind === 'name' && declaration?.start === node.span.start ? 'declaration' : 'assignment';
  recordLine(frame, { kind, span, target: { name, span: node.span, trace: target.trace }, trace });
}

/** What a value stored there becomes. A variable whose type we do not know may make anything of it. */
function storedTypeOf({ rules }: Frame, target: Evaluated): Type | undefined {
  if (target.type || target.setting || target.accessors || !rules.isStatic || rules.family === 'rust')
    return target.type;
  return typeOfHeld(target.held) ?? (target.isUnseen ? undefined : { kind: 'foreign', name: '' });
}

function assignPlainly(frame: Frame, node: AssignNode, target: Operand): Operand {
  const type =
    storedTypeOf(frame, target) ?? (frame.rules.typesConvert && target.setting ? typeOfHeld(target.held) : undefined);
  let value = evaluateAs(frame, node.value, type);
  const { setting } = target;
  if (setting && frame.recorder) {
    // The setter's checks of its argument are what warnings go by.
    const args = [setting.owner, frame.run.memory.contentOf(value.held)].map(asArgument);
    const rehearsal = forecast(setting.setter, args, frame.run.evaluation)?.rehearsal;
    if (rehearsal?.mistakes ?? rehearsal?.overload.parameters.at(1)?.unit) {
      const owner = operandOf(frame, target.node, { held: setting.owner }, { form: 'other' });
      value = operandOf(
        frame,
        node,
        { held: value.held, call: rehearsal },
        { form: 'other', operands: [owner, value] },
      );
    }
  }
  if (!assignByOperator(frame, target, value)) store(frame, target, value);
  return value;
}

/** A C++ class may have an assignment of its own. A member initialiser is no assignment. */
function assignByOperator(frame: Frame, target: Operand, value: Operand): boolean {
  const type = frame.rules.hasPointers && value.node.kind !== 'construct' ? typeOfHeld(target.held) : undefined;
  const own = type?.kind === 'class' ? frame.run.program.names.memberOf(type.container, 'operator=') : undefined;
  const functions = own?.kind === 'functions' ? own.functions.filter(({ declaration }) => declaration.bodySpan) : [];
  const isFollowed = functions.length > 0 && target.held.kind === 'struct';
  return isFollowed && callUsersFunction(frame, { functions, self: target, args: [value] }) !== undefined;
}

function assignCompound(frame: Frame, node: AssignNode, target: Operand, operator: string): Operand {
  const { memory } = frame.run;
  if (['&&', '||', '??'].includes(operator)) {
    const value = evaluate(frame, { kind: 'binary', span: node.span, operator, left: node.target, right: node.value });
    store(frame, target, value);
    return value;
  }
  const before = target.place && memory.read(target.place);
  const right = evaluate(frame, node.value);
  const shape = { form: 'operator', label: operator, operands: [target, right] } as const;
  const inPlace = changeInPlace(frame, `${operator}=`, target, right);
  if (inPlace)
    return operandOf(frame, node, { ...inPlace, held: target.place ? memory.read(target.place) : target.held }, shape);
  // Not every host reads the old value before a right side that changes it.
  const isRaced =
    target.place?.steps.length === 0 &&
    !target.isUnseen &&
    !frame.rules.readsTargetFirst &&
    before?.kind === 'known' &&
    memory.read(target.place) !== before;
  const result = isRaced ? { held: unknownOf(typeOfHeld(before)) } : operate(frame, operator, [target, right]);
  const value = converted(frame, operandOf(frame, node, result, shape), storedTypeOf(frame, target));
  store(frame, target, value);
  return value;
}

/** A compound operator that changes an object, so that its other names see the change. */
function changeInPlace(frame: Frame, symbol: string, target: Operand, right: Operand): Evaluated | undefined {
  const { memory } = frame.run;
  const subject = subjectOf(frame, target);
  const host = hostTypeOf(subject.held);
  const operator = host?.operator(symbol);
  if (operator)
    return callEngine(frame, operator, [target, right]) ?? callUnseen(frame, { receiver: target, args: [right] });
  const type = typeOfHeld(subject.held);
  if (type?.kind === 'class' && frame.rules.compoundsAreOwn) {
    const contents = [subject.held, memory.contentOf(right.held)];
    return (
      usersOperator(frame, symbol, [target, right], contents) ?? callUnseen(frame, { receiver: target, args: [right] })
    );
  }
  if (
    frame.rules.family === 'python' &&
    subject.held.kind === 'list' &&
    subject.place &&
    target.held.kind === 'reference'
  ) {
    const joined = operateOnLists(frame, symbol.slice(0, -1), [target, right]);
    if (!joined) return callUnseen(frame, { receiver: target, args: [right] });
    write(frame, subject, memory.contentOf(joined.held));
    return { held: target.held };
  }
  // Python's other objects, and whatever it is that we do not know, may do so as well.
  if (frame.rules.family === 'python' && !isScalarType(host) && !host) {
    memory.lose(target.held);
    memory.forgetObjects();
  }
  return undefined;
}

function destructure(frame: Frame, target: HostExpression, value: Operand): void {
  const written = withoutGroups(target);
  if (written.kind !== 'tuple' && written.kind !== 'list') {
    const place = evaluate(frame, written);
    const stored = converted(frame, value, storedTypeOf(frame, place));
    store(frame, place, stored);
    recordAssignment(frame, written, place, stored);
    return;
  }
  const spreads = written.items.some((item) => item.kind === 'opaque');
  const items = itemsOf(frame, value.held, spreads ? undefined : written.items.length);
  written.items.forEach((item, position) => {
    const held = items(position);
    destructure(frame, item, operandOf(frame, item, { held }, { form: 'other' }));
  });
}

/** Assigns a value that has been converted already. */
export function store(frame: Frame, target: Operand, value: Operand): void {
  const { memory, supplies } = frame.run;
  const held = defined(frame, value);
  const variable = target.node.kind === 'name' ? frame.scope.find(target.node.name) : undefined;
  const key = keyOf(frame, target.node);
  if (variable) variable.key = undefined;
  if (target.accessors) {
    const functions = target.accessors.functions.filter(({ declaration }) => declaration.role === 'setter');
    const { self } = target.accessors;
    if (!callUsersFunction(frame, { functions, self, args: [value] }))
      callUnseen(frame, { receiver: self, args: [value] });
  } else if (target.setting && held.kind === 'reference') {
    const content = memory.contentOf(held);
    // The part becomes that very object, which a value of ours cannot stand for.
    if (frame.rules.partsAreShared) shareInto(frame, target, held);
    else write(frame, target, content);
  } else if (
    target.place?.steps.length &&
    hostTypeOf(memory.read({ ...target.place, steps: target.place.steps.slice(0, -1) }))
  ) {
    write(frame, target, memory.contentOf(held));
  } else write(frame, target, held);
  if (key !== undefined && !(variable && frame.isCalled)) supplies.noteAssignment(frame, key, target, held);
}

function shareInto(frame: Frame, target: Evaluated, held: AbstractValue): void {
  frame.run.memory.lose(held);
  if (target.place) frame.run.memory.exposeCell(target.place.cell);
  write(frame, target, unknownOf(typeOfHeld(frame.run.memory.contentOf(held))));
}

/** Changes a variable, an object or a part of one, in plain sight. */
export function write(frame: Frame, target: Evaluated, held: AbstractValue): void {
  const { memory, supplies } = frame.run;
  const { place, isUnseen, candidates } = target;
  if (target.unseenField) frame.run.changedFields.add(target.unseenField);
  for (const candidate of candidates ?? []) memory.overwrite(candidate, dependingOn([held]));
  if (isUnseen || (!place && !candidates)) {
    memory.lose(held);
    if (target.setting || hostTypeOf(target.held)?.isReference) memory.forgetObjects();
    else memory.forgetExposed();
  }
  if (!place) return;
  memory.write(
    place,
    held.kind === 'unknown' && held.problem ? { ...held, problem: undefined, reason: held.problem.message } : held,
  );
  supplies.noteChange(frame, place.cell);
}

/** The value with the expression that it came from, for handles and hovers to go back to. */
export function defined(frame: Frame, { held, trace }: Pick<Operand, 'held' | 'trace'>): AbstractValue {
  const { memory, self } = frame.run;
  if (held === self || held.kind === 'code') return held;
  const definition = frame.isCalled ? undefined : trace;
  if (held.kind === 'unknown')
    return { ...held, definition, problem: undefined, reason: held.reason ?? held.problem?.message };
  if (held.kind !== 'reference') return { ...held, definition };
  const { cell, steps } = held.place;
  // A new object is defined by the expression that made it.
  const isNew = cell.isObject && steps.length === 0 && !cell.initial && cell.current === cell.at(cell.birth);
  if (isNew && definition && !cell.current.definition) memory.store.write(cell, { ...cell.current, definition });
  return held;
}

/** Converts and writes, for what is no assignment in the text: an `out` argument on its way back. */
export function writeBack(frame: Frame, target: Operand, held: AbstractValue): void {
  const key = keyOf(frame, target.node);
  write(frame, target, convert(frame, held, storedTypeOf(frame, target)));
  if (key !== undefined) frame.run.supplies.noteAssignment(frame, key, target, held);
}
