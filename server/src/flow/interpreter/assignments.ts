import { NONE } from '../../language/fact';
import { functionsOf } from '../../source/host/symbols/entries';
import type { AssignNode, HostExpression } from '../../source/host/tree';
import { withoutGroups } from '../../source/host/walk';
import { type AbstractValue, NULL, unknown } from '../values/abstract-value';
import { changed, copyOf, unknownFrom, withProvenance } from '../values/derive';
import {
  addressesOf,
  addressOf,
  declarationOf,
  evaluated,
  type Evaluated,
  fieldOf,
  isOpaque,
  setterOf,
  visibleAddressOf,
  withValue,
} from '../values/evaluated';
import type { Memory } from '../values/memory';
import { inferCall, partOf } from '../values/parts';
import { classOf, hostTypeOf, partsOf, typeOfValue } from '../values/queries';
import { storedAt, TEMPORARY } from '../values/storage';
import { addressAt } from '../values/store';
import { isScalarType, type Type, UNINFERRED } from '../values/types';
import { chainConstructor } from './constructors';
import { convert } from './convert';
import { callEngine } from './engine-calls';
import { converted, evaluate, evaluateAs } from './expressions';
import type { Frame } from './frame';
import { keyOf } from './inputs';
import { callLibrary, itemsToIterate } from './library-runtime';
import { dereference } from './members';
import { callOpaque } from './opaque-code';
import { asTemporary, Operand } from './operand';
import { callUserOperator, isShortCircuit, operate } from './operators';
import { callUserFunction } from './user-calls';

export function evaluateAssignment(frame: Frame, node: AssignNode): Operand {
  const written = withoutGroups(node.target);
  if (written.kind === 'tuple' || written.kind === 'list') {
    const source = evaluate(frame, node.value);
    destructure(frame, written, source);
    return asTemporary(frame, source);
  }
  if (chainConstructor(frame, node)) return new Operand(frame, node, evaluated(NULL));
  const target = evaluate(frame, written);
  const source =
    node.operator === undefined
      ? assignPlainly(frame, node, target)
      : assignCompound(frame, node, target, node.operator);
  recordAssignment(frame, node, target, source);
  const given = node.yieldsOld ? target : source;
  const address = frame.rules.hasSpecialMembers && !node.yieldsOld ? addressOf(target) : undefined;
  return new Operand(frame, node, evaluated(given.value, address && storedAt(address)), 'other', undefined, [given]);
}

function recordAssignment(frame: Frame, { span }: HostExpression, target: Operand, source: Operand): void {
  const { recorder } = frame;
  if (!recorder) return;
  const { node } = target;
  // In Python the first assignment to a name is its declaration.
  const kind = node.kind === 'name' && declarationOf(target)?.start === node.span.start ? 'declaration' : 'assignment';
  const name = keyOf(frame, node) ?? recorder.quote(node.span);
  recorder.add(frame, kind, span, source, { name, span: node.span, trace: target });
}

/** The type to which a value stored in the target is converted. */
function storedTypeOf({ rules }: Frame, target: Evaluated): Type | undefined {
  const { slot } = target;
  if (slot?.type || slot?.kind === 'accessors' || setterOf(target) || !rules.isStatic || rules.infersLiterals)
    return slot?.type;
  return typeOfValue(target.value) ?? (isOpaque(target) ? undefined : UNINFERRED);
}

function assignPlainly(frame: Frame, node: AssignNode, target: Operand): Operand {
  const setter = setterOf(target);
  const type =
    storedTypeOf(frame, target) ?? (frame.rules.typesConvert && setter ? typeOfValue(target.value) : undefined);
  let source = evaluateAs(frame, node.value, type);
  if (setter && frame.recorder) {
    // Warnings go by the unit that the setter expects, and by the mistakes that it notices in its argument.
    const { memory, evaluation } = frame.run;
    const call = inferCall(setter.callable, [setter.owner, memory.contentOf(source.value)], evaluation)?.exampleCall;
    if (call?.mistakes ?? call?.overload.parameters.at(1)?.unit) {
      const owner = new Operand(frame, target.node, evaluated(setter.owner));
      source = new Operand(frame, node, evaluated(source.value, TEMPORARY, undefined, call), 'other', undefined, [
        owner,
        source,
      ]);
    }
  }
  if (!assignByOperator(frame, target, source)) store(frame, target, source);
  return source;
}

/** Runs the class's own `operator=`, and returns whether it has one. A member initialiser is no assignment. */
function assignByOperator(frame: Frame, target: Operand, source: Operand): boolean {
  const { value } = target;
  if (!frame.rules.hasSpecialMembers || value.kind !== 'struct' || !value.container || source.node.kind === 'construct')
    return false;
  const functions = functionsOf(frame.run.program.names.memberOf(value.container, 'operator=')).filter(
    ({ declaration }) => declaration.bodySpan,
  );
  return callUserFunction(frame, { functions, self: target, args: [source] }) !== undefined;
}

function assignCompound(frame: Frame, node: AssignNode, target: Operand, operator: string): Operand {
  const { memory } = frame.run;
  if (isShortCircuit(operator)) {
    const source = evaluate(frame, { kind: 'binary', span: node.span, operator, left: node.target, right: node.value });
    store(frame, target, source);
    return source;
  }
  const variable = frame.rules.readsTargetFirst ? undefined : visibleAddressOf(target);
  const before = variable?.steps.length === 0 ? memory.read(variable) : undefined;
  const operands = [target, evaluate(frame, node.value)];
  const traced = (result: Evaluated) => new Operand(frame, node, result, 'operator', operator, operands);
  const inPlace = changeInPlace(frame, operator, operands);
  const address = addressOf(target);
  if (inPlace) return traced(withValue(inPlace, address ? memory.read(address) : target.value));
  // The right side has changed the target, and this language may read the target before or after that.
  const isRaced = variable && before?.kind === 'known' && memory.read(variable) !== before;
  const result = isRaced ? evaluated(unknown(typeOfValue(before))) : operate(frame, operator, operands);
  const source = converted(frame, traced(result), storedTypeOf(frame, target));
  store(frame, target, source);
  return source;
}

/** Applies a compound operator that changes an object, so that its other names see it. Undefined if there is none. */
function changeInPlace(frame: Frame, operator: string, operands: readonly Operand[]): Evaluated | undefined {
  const { rules } = frame;
  const { memory } = frame.run;
  const [target, right] = operands;
  const { value } = dereference(frame, target);
  const host = hostTypeOf(value);
  if (isScalarType(host)) return undefined;
  const symbol = `${operator}=`;
  const bound = host?.operator(symbol);
  if (bound) return callEngine(frame, bound, operands) ?? callOpaque(frame, [right], target);
  if (rules.compoundAssignment === 'own' && classOf(value)) {
    return callUserOperator(frame, symbol, operands) ?? callOpaque(frame, [right], target);
  }
  const result = callLibrary(frame, rules.library.operators.get(symbol), operands);
  if (!result && !host && rules.compoundAssignment === 'either') {
    memory.escape(target.value);
    memory.invalidateEscapedObjects();
  }
  return result;
}

function destructure(frame: Frame, pattern: HostExpression, source: Operand): void {
  const written = withoutGroups(pattern);
  if (written.kind !== 'tuple' && written.kind !== 'list') {
    const target = evaluate(frame, written);
    const stored = converted(frame, source, storedTypeOf(frame, target));
    store(frame, target, stored);
    recordAssignment(frame, written, target, stored);
    return;
  }
  const hasRest = written.items.some(({ kind }) => kind === 'opaque');
  const itemAt = itemsOf(frame, source.value, hasRest);
  written.items.forEach((each, position) =>
    destructure(frame, each, new Operand(frame, each, evaluated(itemAt(position)))),
  );
}

/** What a pattern of items takes from a value, by position. With a rest among them, no position is certain. */
export function itemsOf(frame: Frame, value: AbstractValue, hasRest = false): (position: number) => AbstractValue {
  const { memory, evaluation } = frame.run;
  const content = itemsToIterate(frame, value);
  const { destructures } = frame.rules;
  const items =
    content.kind === 'list' || (content.kind === 'struct' && destructures === 'struct') ? partsOf(content) : NONE;
  const host = hostTypeOf(content);
  const components = host?.kind === 'vector' && destructures === 'vector' ? host.fields : NONE;
  return (position) => {
    if (!hasRest && position < items.length) return withProvenance(items[position], content.provenance);
    const component =
      !hasRest && position < components.length ? partOf(content, components[position], evaluation) : undefined;
    if (!component) memory.escape(value);
    return component?.value ?? unknownFrom(content.kind === 'unknown' ? [content] : NONE);
  };
}

/** Assigns a value that has been converted already. */
export function store(frame: Frame, target: Operand, source: Operand): void {
  const { memory, supplied } = frame.run;
  const { node, slot } = target;
  const value = withDefinition(frame, source);
  const variable = frame.isCalled && node.kind === 'name' ? frame.scope.find(node.name) : undefined;
  // A called function's local is no input, and from here on a parameter is not its argument.
  if (variable) variable.argumentKey = undefined;
  if (slot?.kind === 'accessors') {
    const functions = slot.functions.filter(({ declaration }) => declaration.role === 'setter');
    if (!callUserFunction(frame, { functions, self: slot.self, args: [source] }))
      callOpaque(frame, [source], slot.self);
  } else if (value.kind !== 'reference') write(frame, target, value);
  else if (setterOf(target) && frame.rules.objectsAreTables) {
    // The member becomes that very object. An engine's value cannot refer to one, so both are given up.
    memory.escape(value);
    for (const { cell } of addressesOf(target)) memory.escapeCell(cell);
    write(frame, target, unknown(typeOfValue(memory.contentOf(value))));
  } else write(frame, target, setterOf(target) || isInEngineValue(memory, target) ? memory.contentOf(value) : value);
  if (!variable) supplied.noteAssignment(frame, target, value);
}

function isInEngineValue(memory: Memory, target: Evaluated): boolean {
  const address = addressOf(target);
  if (!address || address.steps.length === 0) return false;
  return hostTypeOf(memory.read(addressAt(address.cell, false, address.steps.slice(0, -1)))) !== undefined;
}

/** Changes a variable, an object or a part of one, with whatever else a write to such storage may change. */
export function write(frame: Frame, target: Evaluated, value: AbstractValue): void {
  const { memory, supplied, changedFields } = frame.run;
  const { storage } = target;
  const field = fieldOf(target);
  if (field) changedFields.add(field.entry);
  if (storage.kind === 'ambiguous') for (const candidate of storage.candidates) memory.writeUnknown(candidate, [value]);
  if (storage.kind === 'temporary' || isOpaque(target)) {
    memory.escape(value);
    if (setterOf(target) || hostTypeOf(target.value)?.isReference) memory.invalidateEscapedObjects();
    else memory.invalidateEscaped();
  }
  const address = addressOf(target);
  if (!address) return;
  memory.write(address, withoutProblem(value));
  supplied.noteChange(frame, address.cell);
}

/** The value as it is stored: with the expression that it came from, for handles and hovers to go back to. */
export function withDefinition(frame: Frame, source: Operand): AbstractValue {
  const { memory, self } = frame.run;
  const { value } = source;
  const definition = frame.isCalled ? undefined : source;
  if (value === self || value.kind === 'code') return value;
  if (value.kind === 'reference') {
    const { cell, steps } = value.address;
    // A new object is defined by the expression that made it.
    const isNew =
      definition && cell.isObject && steps.length === 0 && !cell.initial && cell.current === cell.at(cell.birth);
    if (isNew && !cell.current.definition) memory.store.write(cell, changed(cell.current, { definition }));
    return value;
  }
  const stored = copyOf(withoutProblem(value));
  stored.definition = definition;
  return stored;
}

/** A refusal is reported where it happens. Whatever reads the result later gets it only as the reason. */
function withoutProblem(value: AbstractValue): AbstractValue {
  if (value.kind !== 'unknown' || !value.problem) return value;
  return changed(value, { problem: undefined, reason: value.reason ?? value.problem.message });
}

/** Converts and writes the value that an `out` or `inout` parameter has when its function returns. */
export function writeBack(frame: Frame, target: Operand, value: AbstractValue): void {
  write(frame, target, convert(frame, value, storedTypeOf(frame, target)));
  frame.run.supplied.noteAssignment(frame, target, value);
}
