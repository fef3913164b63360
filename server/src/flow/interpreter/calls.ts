import type { Callable } from '../../language/signature';
import type { Span } from '../../language/span';
import type { Container, Entity, FunctionEntry } from '../../source/host/symbols/outline';
import type { HostCallNode, HostExpression } from '../../source/host/tree';
import { withoutGroups } from '../../source/host/walk';
import {
  type AbstractValue,
  type CodeValue,
  dependingOn,
  hostTypeOf,
  isAssumed,
  isScalarType,
  known,
  placeOf,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import { convert } from './convert';
import { declareVariable } from './declarations';
import { callEngine } from './engine-calls';
import { addressOf, evaluate, evaluateItems, evaluateTogether, isQualifier } from './expressions';
import { type Evaluated, type Frame, frameIn, type Operand } from './frame';
import { identify, keyOf } from './inputs';
import { callListFunction, callListMethod } from './lists';
import { poseOf, readForeign, readMember, readName, selfWithin, subjectOf } from './members';
import { instantiate } from './objects';
import type { Argument } from './opaque-code';
import { callSequenceFunction, callSequenceMethod } from './sequences';
import { callCopyingMethod, callStandardFunction } from './standard';
import { operandOf, syntheticOperand } from './traces';
import { isValueType, resolveType, typeOfContainer } from './types';
import { callOther } from './unbound-calls';
import { callUsersFunction, lentBy } from './user-calls';

/** What is called, and on what. */
export interface Callee {
  readonly reading: Evaluated;
  /** The value before the dot, for a method. */
  readonly receiver?: Operand;
  /** What `this` is in the user's own method. */
  readonly self?: Evaluated;
  readonly name: string;
  /** It is `super`'s. */
  readonly isDirect?: boolean;
}

export function evaluateCall(frame: Frame, node: HostCallNode): Operand {
  const callee = calleeOf(frame, node);
  // A matrix's `operator()` gives an entry.
  if (frame.rules.hasPointers && hostTypeOf(callee.reading.held)?.kind === 'matrix' && node.callee.kind === 'name')
    return evaluate(frame, {
      kind: 'index',
      span: node.span,
      target: node.callee,
      indices: node.args.map(({ value }) => value),
    });
  for (const { value, declares } of node.args) {
    if (!declares || value.kind !== 'name') continue;
    const type = resolveType(frame, declares);
    declareVariable(frame, value, { place: placeOf(frame.run.memory.store.create(unknownOf(type))), type });
  }
  const {
    operands: written,
    origins,
    spreads,
    provenance,
  } = evaluateItems(
    frame,
    node.args.map(({ value }) => value),
    evaluateTogether,
  );
  const args = written.map((operand, position): Argument => {
    const { name, passing } = node.args[origins[position]];
    return (name ?? passing) ? { ...operand, name: name?.name, passing } : operand;
  });
  const reading = (spreads ? undefined : callKnown(frame, node, callee, args)) ?? callOther(frame, node, callee, args);

  const operands = callee.receiver ? [callee.receiver, ...args] : args;
  return operandOf(
    frame,
    node,
    identify(frame, node, provenance ? { ...reading, held: withProvenance(reading.held, provenance) } : reading),
    { form: 'call', label: callee.name, operands },
  );
}

function calleeOf(frame: Frame, node: HostCallNode): Callee {
  const callee = withoutGroups(node.callee);
  if (callee.kind === 'name') {
    const { name } = callee;
    const reading = readName(frame, name);
    const isForeign = reading.held.kind !== 'code' && isQualifier(frame, reading);
    const pose = isForeign && frame.rules.implicitThis ? poseMethod(frame, callee, name) : undefined;
    return pose ?? { reading: specialised(frame, node, reading), self: frame.self, name };
  }
  if (callee.kind !== 'member') return { reading: evaluate(frame, callee), name: '' };
  const { name, target } = callee;
  const owner = evaluate(frame, target);
  const { names } = frame.run.program;
  if (target.kind === 'name' && target.name === 'super' && frame.rules.family !== 'rust')
    return { reading: { held: codeOf(names.inherited(frame.container, name)) }, self: owner, name, isDirect: true };
  const added =
    target.kind === 'name' && !frame.scope.find(target.name) ? functionsAddedTo(frame, target.name, name) : undefined;
  if (added) return { reading: { held: added }, self: owner, name };
  // GDScript makes an object by `new`, and calls a lambda by `call`.
  const isItself = owner.held.kind === 'code' && name === (owner.held.entity.kind === 'containers' ? 'new' : 'call');
  if (isItself && frame.rules.family === 'gdscript') return { reading: owner, name };
  if (!isQualifier(frame, owner)) {
    const receiver = withoutOriginal(frame, owner);
    return { reading: methodOf(frame, receiver, name), receiver, self: receiver, name };
  }
  const reading = readMember(frame, owner, name);
  const isSelf = owner.held === frame.run.self;
  const pose = isSelf && reading.held.kind === 'unknown' ? poseMethod(frame, target, name) : undefined;
  if (pose) return pose;
  // An unknown name before the dot is as likely an object as a namespace.
  const isObject = reading.held.kind === 'unknown' && owner.held.kind === 'unknown' && !isSelf;
  const self = isSelf ? owner : selfWithin(frame, owner.held);
  return { reading: specialised(frame, node, reading), receiver: isObject ? owner : undefined, self, name };
}

/** A method of a struct that a getter has given changes only that copy. */
function withoutOriginal(frame: Frame, owner: Operand): Operand {
  const isCopy = owner.isCopy && isValueType(frame, typeOfHeld(owner.held));
  return isCopy ? { held: owner.held, node: owner.node, trace: owner.trace } : owner;
}

const codeOf = (entity: Entity | undefined): AbstractValue =>
  entity?.kind === 'functions' ? { kind: 'code', entity } : unknownOf();

/** Lua's `function M.f()`. */
function functionsAddedTo(
  { container: { outline }, rules }: Frame,
  table: string,
  name: string,
): AbstractValue | undefined {
  const entries = rules.isScript ? outline.owned.get(table)?.get(name) : undefined;
  const [only] = entries?.length === 1 ? entries : [];
  return (
    entries &&
    (entries.length === 1 && only.kind === 'function' ? codeOf({ kind: 'functions', functions: [only] }) : unknownOf())
  );
}

function poseMethod(frame: Frame, node: HostExpression, name: string): Callee | undefined {
  const pose = poseOf(frame, frame.self, (type) => type.method(name));
  if (!pose) return undefined;
  const span = { start: node.span.start, end: node.span.start };
  const receiver = operandOf(frame, { kind: 'name', name: 'this', span }, pose, { form: 'other' });
  return { reading: methodOf(frame, receiver, name), receiver, name };
}

/** The engine knows a template by its arguments too: `glm::pi<float>`. */
function specialised(frame: Frame, { typeArguments }: HostCallNode, reading: Evaluated): Evaluated {
  const path = reading.held.kind === 'known' || reading.held.kind === 'unknown' ? reading.held.path : undefined;
  if (!typeArguments || path === undefined) return reading;
  const spelled = typeArguments.map((argument) => {
    const type = resolveType(frame, argument);
    return frame.typeArguments?.has(argument.path) && type?.kind === 'host' ? type.host.name : argument.path;
  });
  return readForeign(frame, `${path}<${spelled.join()}>`);
}

function methodOf(frame: Frame, owner: Operand, name: string): Evaluated {
  const { held } = subjectOf(frame, owner);
  const host = hostTypeOf(held);
  const method = isScalarType(host) ? frame.vocabulary.numberMethod(name) : host?.method(name);
  if (method) return { held: known({ kind: 'function', value: method }) };
  const isOwn = typeOfHeld(held)?.kind === 'class' || (held.kind === 'struct' && held.fields.has(name));
  return isOwn ? readMember(frame, owner, name) : { held: unknownOf() };
}

function callKnown(frame: Frame, node: HostCallNode, callee: Callee, args: readonly Argument[]): Evaluated | undefined {
  const { reading, receiver, name } = callee;
  const { held } = reading;
  // Under another assumption it is another function, with other effects.
  if (isAssumed(held)) return undefined;
  if (held.kind === 'code') return callCode(frame, node, held, callee, args);
  const callable = held.kind === 'known' && held.value.kind === 'function' ? held.value.value : undefined;
  if (callable) {
    const isMethod = receiver !== undefined && held.kind === 'known' && held.path === undefined;
    const result = callEngine(frame, callable, isMethod ? [receiver, ...args] : args);
    const isLent = frame.rules.hasPointers && /^(?:min|max|clamp)$/.test(name);
    return result && isLent ? lentBy(result, args) : allocated(frame, node, result);
  }
  const path = held.kind === 'unknown' ? held.path : undefined;
  if (path !== undefined && /^(glm\.)?value_ptr$/.test(path) && args.length === 1) {
    const { place } = args[0];
    return addressOf(frame, { ...args[0], place: place && { ...place, steps: [...place.steps, { member: '*' }] } });
  }
  const standard =
    path === undefined
      ? undefined
      : (callStandardFunction(frame, path, args) ??
        callListFunction(frame, path, args) ??
        callSequenceFunction(frame, path, args));
  if (standard || !receiver) return standard;
  return (
    callListMethod(frame, receiver, name, args) ??
    callSequenceMethod(frame, receiver, name, args) ??
    callCopyingMethod(frame, receiver, name, args) ??
    callExtension(frame, node, receiver, name, args)
  );
}

/** A C# extension method of the project, for a value of the engine's or a number. */
function callExtension(
  frame: Frame,
  node: HostCallNode,
  receiver: Operand,
  name: string,
  args: readonly Argument[],
): Evaluated | undefined {
  if (frame.rules.family !== 'csharp' || !hostTypeOf(receiver.held)) return undefined;
  const functions = frame.run.program.names.extensionsOf(frame.container.outline, name).filter((entry) => {
    const home = frameIn(frame.run, entry.container);
    return sameType(resolveType(home, entry.declaration.parameters.at(0)?.type), typeOfHeld(receiver.held));
  });
  return callUsersFunction(frame, { functions, args: [receiver, ...args], node });
}

/** C++'s `new` gives a pointer. */
function allocated(frame: Frame, { constructs }: HostCallNode, reading: Evaluated | undefined): Evaluated | undefined {
  return reading && constructs && frame.rules.hasPointers ? addressOf(frame, { held: reading.held }) : reading;
}

function callCode(
  frame: Frame,
  node: HostCallNode,
  held: CodeValue,
  callee: Callee,
  written: readonly Argument[],
): Evaluated | undefined {
  const { entity, closure, path } = held;
  if (entity.kind === 'containers') {
    const [container] = entity.containers;
    if (container.kind === 'enum' && written.length === 1)
      return { held: convert(frame, written[0].held, typeOfContainer(frame, container), true) };
    return allocated(frame, node, instantiate(frame, container, written));
  }
  if (node.constructs) return undefined;
  const passed = withLuaReceiver(frame, node, entity.functions[0], callee, written);
  if (!passed) return undefined;
  const args = withFurtherValues(frame, node, entity.functions[0], passed);
  const { typeArguments } = node;
  const target = withoutGroups(node.callee);
  const selfKey = target.kind === 'member' && callee.receiver ? keyOf(frame, target.target) : frame.selfKey;
  // The engine's function of the same name is one more overload.
  const rival =
    frame.rules.overloads && path !== undefined && !callee.receiver ? engineFunction(frame, path) : undefined;
  const isMember = entity.functions.some((entry) => frame.run.program.names.homeOf(entry).kind === 'class');
  const hasRival = rival !== undefined && !isMember;
  const call = {
    functions: entity.functions,
    self: callee.self,
    selfKey,
    args,
    closure,
    typeArguments,
    needsExactFit: hasRival,
    node,
    isDirect: callee.isDirect,
  };
  const own = callUsersFunction(frame, call);
  if (own || !hasRival)
    return (
      own && {
        ...own,
        held: held.provenance ? { ...own.held, provenance: own.held.provenance ?? held.provenance } : own.held,
      }
    );
  const mayBeOwn =
    entity.functions.some(({ declaration }) => declaration.parameters.length === args.length) &&
    args.some((each) => !hostTypeOf(each.held)?.fields.length);
  return mayBeOwn ? undefined : callEngine(frame, rival, args);
}

/** Lua's `a:f(x)` is `a.f(a, x)`. Nothing where a function that is declared with a colon is called without one. */
function withLuaReceiver(
  frame: Frame,
  { callee }: HostCallNode,
  entry: FunctionEntry,
  { self }: Callee,
  args: readonly Argument[],
) {
  if (frame.rules.family !== 'lua') return args;
  const followsColon = ({ outline }: Container, { start }: Span) => outline.file.text[start - 1] === ':';
  const passes = callee.kind === 'member' && followsColon(frame.container, callee.nameSpan);
  if (passes === followsColon(entry.container, entry.name.span)) return args;
  return passes && self ? [syntheticOperand(frame, self), ...args] : undefined;
}

/** In Lua's `f(g())`, an unknown result may be several, one for each parameter that is left. */
function withFurtherValues(
  frame: Frame,
  node: HostCallNode,
  { declaration }: FunctionEntry,
  args: readonly Argument[],
) {
  const last = frame.rules.family === 'lua' && node.args.at(-1)?.value.kind === 'call' ? args.at(-1)?.held : undefined;
  if (last?.kind !== 'unknown') return args;
  const left = declaration.parameters.slice(args.length);
  return [...args, ...left.map(() => syntheticOperand(frame, { held: dependingOn([last]) }))];
}

function engineFunction({ vocabulary }: Frame, path: string): Callable | undefined {
  const value = vocabulary.find(path);
  return value?.kind === 'function' ? value.value : undefined;
}
