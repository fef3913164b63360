import type { HostType } from '../../language/host-type';
import { NOTHING } from '../../language/value';
import type { Container } from '../../source/host/symbols/outline';
import type { ConstructNode, RecordNode } from '../../source/host/tree';
import {
  type AbstractValue,
  hostTypeOf,
  isScalarType,
  known,
  placeOf,
  type Type,
  typeOfHeld,
  unknownOf,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import { FLOW_LIMITS } from '../values/limits';
import { store } from './assignments';
import { convert, heldOf, passedOn, share } from './convert';
import { callEngine } from './engine-calls';
import { converted, evaluate, evaluateAs } from './expressions';
import type { Evaluated, Frame, Operand } from './frame';
import { readMember } from './members';
import { blankObject, instantiate } from './objects';
import { callUnseen } from './opaque-code';
import { operandOf, syntheticOperand } from './traces';
import { isSharedClass, resolveType } from './types';
import { callUsersFunction } from './user-calls';

/** What a variable holds without an initialiser: `declared` for a local, `zeroed` for `T{}` and `default`. */
export function defaultOf(frame: Frame, type: Type | undefined, state: 'declared' | 'zeroed'): AbstractValue {
  const { run, rules } = frame;
  const isZeroed = state === 'zeroed' || rules.family === 'gdscript';
  run.budget.spend();
  if (type?.kind === 'host') {
    const value = isZeroed ? type.host.defaultValue : type.host.declaredValue;
    return value && !type.host.isReference ? known(value) : unknownOf(type);
  }
  if (
    type?.kind === 'list' &&
    type.length !== undefined &&
    type.length <= FLOW_LIMITS.listLength &&
    (isZeroed || !rules.sharesObjects)
  ) {
    const items = Array.from({ length: type.length }, () => defaultOf(frame, type.item, state));
    return share(frame, { kind: 'list', items, itemType: type.item, decays: type.decays, provenance: type.provenance });
  }
  const isBuilt = type?.kind === 'class' && !isSharedClass(type.container) && rules.family !== 'rust';
  if (!isBuilt) return unknownOf(type);
  // C#'s `default` runs no constructor and no initialiser.
  const made = rules.sharesObjects
    ? blankObject(frame, type.container, state, false)
    : instantiate(frame, type.container, [], state)?.held;
  return made ?? unknownOf(type);
}

export function evaluateConstruct(frame: Frame, node: ConstructNode, context: Type | undefined): Operand {
  const type = resolveType(frame, node.type) ?? context;
  if (node.isZeroed)
    return operandOf(
      frame,
      node,
      { held: type?.kind === 'list' ? unknownOf(type) : defaultOf(frame, type, 'zeroed') },
      { form: 'other' },
    );
  // A vector that wraps an array, as `XMVECTORF32` does, takes any number of braces.
  const only = node.braces && node.args.length === 1 ? node.args[0] : undefined;
  if (type?.kind === 'host' && type.host.kind === 'vector' && only?.kind === 'construct' && only.braces && !only.type)
    return evaluateConstruct(frame, { ...only, span: node.span }, type);
  const item = type?.kind === 'list' ? type.item : undefined;
  const args = node.args.map((argument) => (item ? evaluateAs(frame, argument, item) : evaluate(frame, argument)));
  if (type?.kind === 'list' && !type.item && frame.rules.isStatic && node.type?.path === '')
    return operandOf(frame, node, { held: inferredArray(frame, args) }, { form: 'list', operands: args });
  const isCopy =
    args.length === 1 &&
    (!type || (type.kind === 'host' && hostTypeOf(args[0].held) === type.host) || type.kind === 'pointer');
  if (isCopy && (type || !node.braces) && !frame.rules.sharesObjects) return converted(frame, args[0], type);
  if (type?.kind === 'host' && isScalarType(type.host) && args.length === 1) return converted(frame, args[0], type);
  const reading = construct(frame, node, type, args) ?? {
    held: convert(frame, callUnseen(frame, { args }).held, type),
  };
  const label = type?.kind === 'host' ? type.host.name : type?.kind === 'class' ? type.container.name : undefined;
  return operandOf(frame, node, reading, { form: label === undefined ? 'list' : 'call', label, operands: args });
}

/** C#'s `new[] { … }`, where its items leave no doubt of their type. */
function inferredArray(frame: Frame, args: readonly Operand[]): AbstractValue {
  const list: AbstractValue = { kind: 'list', items: args.map(({ held }) => held) };
  const [item, ...others] = list.items.map(typeOfHeld);
  return convert(
    frame,
    list,
    item && others.every((other) => sameType(item, other)) ? { kind: 'list', item } : { kind: 'foreign', name: '' },
  );
}

function construct(
  frame: Frame,
  node: ConstructNode,
  type: Type | undefined,
  args: readonly Operand[],
): Evaluated | undefined {
  const list: AbstractValue = { kind: 'list', items: args.map((argument) => passedOn(frame, argument)) };
  switch (type?.kind) {
    case undefined:
      // Braces as an argument get their type from the parameter, for which one item may be the whole.
      return { held: args.length === 1 && !frame.rules.sharesObjects ? unknownOf() : list };
    case 'host':
      return args.length === 0 && (node.braces || !type.host.construct)
        ? { held: defaultOf(frame, type, 'zeroed') }
        : constructHost(frame, type.host, node.braces, args);
    case 'class':
      return args.length === 0 && node.type && !node.braces && !frame.rules.sharesObjects
        ? { held: defaultOf(frame, type, 'zeroed') }
        : instantiate(frame, type.container, args);
    case 'list': {
      // `vector<float> v(3)` gives a size, and `new float[n]` one that we may not know.
      const isCount =
        args.length === 1 &&
        type.item?.kind === 'host' &&
        !isScalarType(type.item.host) &&
        (node.args[0].kind === 'number' || args[0].trace.form === 'cast');
      const isSized =
        (isCount && type.length === undefined && !type.decays) ||
        (!node.braces && args.length > 0 && frame.rules.hasPointers === true) ||
        (args.length === 0 && type.length === undefined && !node.braces);
      return isSized ? undefined : { held: convert(frame, list, type) };
    }
    case 'foreign':
      return type.parts?.length === args.length ? { held: convert(frame, list, type) } : undefined;
    default:
      return undefined;
  }
}

function constructHost(
  frame: Frame,
  host: HostType,
  hasBraces: boolean,
  args: readonly Operand[],
): Evaluated | undefined {
  const callable = hasBraces ? host.braces : host.construct;
  const reading = callable && callEngine(frame, callable, args);
  return reading ?? (args.length === 0 && host.defaultValue ? { held: heldOf(frame, host.defaultValue) } : undefined);
}

export function evaluateRecord(frame: Frame, node: RecordNode, context: Type | undefined): Operand {
  const { memory } = frame.run;
  const type = resolveType(frame, node.type) ?? (frame.rules.isStatic ? context : undefined);
  const isDefaulted = type?.kind === 'host' && isDefaultCall(node.base);
  const own = type?.kind === 'class' && isDefaultCall(node.base) ? usersDefault(frame, type.container) : undefined;
  const base = own ?? (node.base && !isDefaulted ? evaluate(frame, node.base) : undefined);
  const start = isDefaulted ? defaultOf(frame, type, 'zeroed') : startOfRecord(frame, node, type, base);
  const variable = placeOf(memory.store.create(start));
  const operands = node.fields.map(({ name, value: written }) => {
    const field = readMember(frame, { held: memory.read(variable), place: variable }, name);
    const value = evaluateAs(
      frame,
      written,
      field.type ?? (frame.rules.isStatic && field.setting ? typeOfHeld(field.held) : undefined),
    );
    store(frame, operandOf(frame, { kind: 'null', span: written.span }, field, { form: 'other' }), value);
    return value;
  });
  const label = type?.kind === 'host' ? type.host.name : undefined;
  return operandOf(
    frame,
    node,
    { held: memory.read(variable) },
    { form: 'other', label, operands: base ? [base, ...operands] : operands },
  );
}

/** Rust's `..default()`, which takes its type from the literal. */
function isDefaultCall(node: RecordNode['base']): boolean {
  if (node?.kind !== 'call' || node.args.length > 0) return false;
  const { callee } = node;
  const isBare =
    callee.kind === 'name' ||
    (callee.kind === 'member' && callee.target.kind === 'name' && callee.target.name === 'Default');
  return isBare && callee.name === 'default';
}

function usersDefault(frame: Frame, container: Container): Operand | undefined {
  const own = frame.run.program.names.memberOf(container, 'default');
  const made = own?.kind === 'functions' ? callUsersFunction(frame, { functions: own.functions, args: [] }) : undefined;
  return made && syntheticOperand(frame, made);
}

function startOfRecord(
  frame: Frame,
  node: RecordNode,
  type: Type | undefined,
  base: Operand | undefined,
): AbstractValue {
  const { memory } = frame.run;
  if (base && frame.rules.isStatic) return convert(frame, base.held, type);
  const copied = base && memory.contentOf(base.held);
  if (copied && (copied.kind !== 'struct' || copied.container)) {
    memory.lose(copied);
    return unknownOf();
  }
  if (!type) return share(frame, copied ?? { kind: 'struct', fields: new Map() });
  if (frame.rules.family !== 'rust') return defaultOf(frame, type, 'zeroed');
  // Rust's literal names every field.
  const fields = new Map(node.fields.map(({ name }) => [name, known(NOTHING)]));
  return type.kind === 'class' ? { kind: 'struct', fields, container: type.container } : unknownOf(type);
}
