import { functionValue } from '../../language/value';
import { startOf } from '../../source/host/lowering/synthetic';
import type { FunctionEntry } from '../../source/host/symbols/entries';
import type { HostCallNode, HostExpression } from '../../source/host/tree';
import { withoutGroups } from '../../source/host/walk';
import { typeOfContainer } from '../program/entities';
import { type AbstractValue, code, type CodeValue, known, unknown, UNKNOWN } from '../values/abstract-value';
import { unknownFrom, withProvenance } from '../values/derive';
import { type Evaluated, evaluated, withValue } from '../values/evaluated';
import { isAssumed } from '../values/provenance';
import { classOf, hostTypeOf, pathOf, typeOfValue } from '../values/queries';
import { hostOf, isScalarType } from '../values/types';
import { convert } from './convert';
import { declareVariable } from './declarations';
import { callEngine } from './engine-calls';
import { evaluate, evaluateItem, expandSpreads, inAnyOrder, isQualifier, pointerTo } from './expressions';
import type { Frame } from './frame';
import { keyOf, resolveInput } from './inputs';
import { callLibrary, type Usage } from './library-runtime';
import { dereference, isSuper, poseOf, readForeign, readMember, readName, selfWithin } from './members';
import { instantiate } from './objects';
import { asTemporary, Operand, operandsOf, syntheticOperand } from './operand';
import { isValueType, resolveType, resolveTypeIn } from './types';
import { callUnbound } from './unbound-calls';
import { aliasOfAny, callUserFunction } from './user-calls';

/** What is called, and on what. */
export interface Callee {
  readonly value: AbstractValue;
  readonly name: string;
  /** The value before the dot, for a method. */
  readonly receiver: Operand | undefined;
  /** What `this` is in the user's own method. */
  readonly self: Evaluated | undefined;
  /** It is named through `super`, so no override takes its place. */
  readonly isDirect: boolean;
}

/** A call whose callee and arguments have been evaluated. */
export interface CallSite {
  readonly node: HostCallNode;
  readonly callee: Callee;
  readonly args: readonly Operand[];
  readonly usage: Usage;
}

function calleeOf(value: AbstractValue, name: string, self?: Evaluated, receiver?: Operand, isDirect = false): Callee {
  return { value, name, receiver, self, isDirect };
}

export function evaluateCall(frame: Frame, node: HostCallNode, usage: Usage): Operand {
  const { memory } = frame.run;
  const callee = findCallee(frame, node);
  const nodes = node.args.map(({ value }) => value);
  // A matrix's `operator()` gives an entry.
  if (frame.rules.hasSpecialMembers && node.callee.kind === 'name' && hostTypeOf(callee.value)?.kind === 'matrix') {
    return evaluate(frame, { kind: 'index', span: node.span, target: node.callee, indices: nodes });
  }
  for (const { value, declares } of node.args) {
    if (!declares || value.kind !== 'name') continue;
    const type = resolveType(frame, declares);
    declareVariable(frame, value, memory.variable(unknown(type)), type);
  }
  const start = memory.store.now;
  const inOrder = nodes.map((each) => evaluateItem(frame, each));
  const written = inAnyOrder(frame, inOrder, start);
  node.args.forEach((argument, position) => {
    if (argument.name ?? argument.passing) written[position].marks = argument;
  });
  const { operands: args, isComplete, provenance } = expandSpreads(frame, nodes, written);
  const site = { node, callee, args, usage };
  const result = (isComplete ? callKnown(frame, site) : undefined) ?? callUnbound(frame, site);
  const counted = provenance ? withValue(result, withProvenance(result.value, provenance)) : result;
  const operands = callee.receiver ? [callee.receiver, ...args] : args;
  return new Operand(frame, node, resolveInput(frame, node, counted), 'call', callee.name, operands);
}

function findCallee(frame: Frame, node: HostCallNode): Callee {
  const { rules, run } = frame;
  const callee = withoutGroups(node.callee);
  if (callee.kind === 'name') {
    const { name } = callee;
    const { value } = readName(frame, name);
    const mayBeInherited = rules.implicitThis && value.kind !== 'code' && isQualifier(frame, value);
    const inherited = mayBeInherited ? methodOfPose(frame, callee, name) : undefined;
    return inherited ?? calleeOf(specialised(frame, node, value), name, frame.self);
  }
  if (callee.kind !== 'member') return calleeOf(evaluate(frame, callee).value, '');
  const { name, target } = callee;
  const owner = evaluate(frame, target);
  if (target.kind === 'name' && isSuper(rules, target.name)) {
    const inherited = run.program.names.inherited(frame.resolver.container, name);
    return calleeOf(inherited?.kind === 'functions' ? code(inherited) : UNKNOWN, name, owner, undefined, true);
  }
  const added = rules.isScript && target.kind === 'name' ? functionAddedTo(frame, target.name, name) : undefined;
  if (added) return calleeOf(added, name, owner);
  if (owner.value.kind === 'code' && name === rules.library.invokers?.[owner.value.entity.kind])
    return calleeOf(owner.value, name);
  if (!isQualifier(frame, owner.value)) {
    const isCopy = owner.slot?.isCopy && isValueType(rules, typeOfValue(owner.value));
    const receiver = isCopy ? asTemporary(frame, owner) : owner;
    return calleeOf(methodOf(frame, receiver, name), name, receiver, receiver);
  }
  const { value } = readMember(frame, owner, name);
  const isSelf = owner.value === run.self;
  const inherited = isSelf && value.kind === 'unknown' ? methodOfPose(frame, target, name) : undefined;
  // An unknown name before the dot is as likely an object as a namespace.
  const isObject = value.kind === 'unknown' && owner.value.kind === 'unknown' && !isSelf;
  const self = isSelf ? owner : selfWithin(frame, owner.value);
  return inherited ?? calleeOf(specialised(frame, node, value), name, self, isObject ? owner : undefined);
}

/** A function that is declared with its table, as Lua's `function M.f()` is. */
function functionAddedTo({ resolver, scope }: Frame, owner: string, name: string): AbstractValue | undefined {
  const entries = resolver.container.outline.owned.get(owner)?.get(name);
  if (!entries || scope.find(owner)) return undefined;
  const [only] = entries;
  return entries.length === 1 && only.kind === 'function' ? code({ kind: 'functions', functions: [only] }) : UNKNOWN;
}

/** A method that `this` inherits from one of the engine's scene objects. */
function methodOfPose(frame: Frame, node: HostExpression, name: string): Callee | undefined {
  const pose = poseOf(frame, frame.self, 'method', name);
  if (!pose) return undefined;
  const receiver = new Operand(frame, { kind: 'name', name: 'this', span: startOf(node.span) }, pose);
  return calleeOf(methodOf(frame, receiver, name), name, undefined, receiver);
}

/** The engine knows a template by its arguments too: `glm::pi<float>`. */
function specialised(frame: Frame, { typeArguments }: HostCallNode, callee: AbstractValue): AbstractValue {
  const path = callee.kind === 'code' ? undefined : pathOf(callee);
  if (!typeArguments || path === undefined) return callee;
  const spelled = typeArguments.map((argument) => {
    const host = frame.typeArguments?.has(argument.path) ? hostOf(resolveType(frame, argument)) : undefined;
    return host?.name ?? argument.path;
  });
  return readForeign(frame, `${path}<${spelled.join()}>`).value;
}

function methodOf(frame: Frame, owner: Operand, name: string): AbstractValue {
  const { value } = dereference(frame, owner);
  const host = hostTypeOf(value);
  const method = isScalarType(host) ? frame.resolver.vocabulary.numberMethod(name) : host?.method(name);
  if (method) return known(functionValue(method));
  return classOf(value) || (value.kind === 'struct' && value.fields.has(name))
    ? readMember(frame, owner, name).value
    : UNKNOWN;
}

/** Calls the user's function, the engine's or the library's. Undefined if it is none of these, or no overload fits. */
function callKnown(frame: Frame, site: CallSite): Evaluated | undefined {
  const { node, callee, args, usage } = site;
  const { value, receiver, name } = callee;
  const { library } = frame.rules;
  // Under another assumption it is another function, with other effects.
  if (isAssumed(value)) return undefined;
  if (value.kind === 'code') return callCode(frame, value, site);
  if (value.kind === 'known' && value.concrete.kind === 'function') {
    const operands = receiver && value.path === undefined ? [receiver, ...args] : args;
    const result = callEngine(frame, value.concrete.value, operands);
    return result && library.returningArgument.includes(name) ? aliasOfAny(result, args) : onHeap(frame, node, result);
  }

  const result = callLibrary(frame, library.functions.get(pathOf(value) ?? ''), args, usage);
  if (result || !receiver) return result;
  const operands = [receiver, ...args];
  return callLibrary(frame, library.methods.get(name), operands, usage) ?? callExtension(frame, site, operands);
}

/** One of the project's extension methods, for a receiver that is a number or the engine's. */
function callExtension(frame: Frame, { node, callee }: CallSite, args: readonly Operand[]): Evaluated | undefined {
  const host = frame.rules.hasExtensionMethods ? hostTypeOf(args[0].value) : undefined;
  if (!host) return undefined;
  const takesHost = ({ container, declaration }: FunctionEntry) =>
    hostOf(resolveTypeIn(frame, container, declaration.parameters.at(0)?.type)) === host;
  const functions = frame.run.program.names
    .extensionsOf(frame.resolver.container.outline, callee.name)
    .filter(takesHost);
  return callUserFunction(frame, { functions, args, node });
}

/** Where there are raw pointers, `new` gives one. */
function onHeap(frame: Frame, { constructs }: HostCallNode, result: Evaluated | undefined): Evaluated | undefined {
  return result && constructs && frame.rules.pointers === 'raw'
    ? evaluated(pointerTo(frame, evaluated(result.value)))
    : result;
}

function callCode(frame: Frame, value: CodeValue, site: CallSite): Evaluated | undefined {
  const { node, callee, args: written } = site;
  const { entity, closure, signature, path } = value;
  if (entity.kind === 'containers') {
    const [container] = entity.containers;
    if (container.kind !== 'enum' || written.length !== 1)
      return onHeap(frame, node, instantiate(frame, container, written));
    return evaluated(convert(frame, written[0].value, typeOfContainer(container), true));
  }
  const { functions } = entity;
  const args = node.constructs ? undefined : argumentsFor(frame, functions[0], site);
  if (!args) return undefined;
  const { self, isDirect, receiver } = callee;
  const selfKey = receiver ? keyOf(frame, receiver.node) : frame.selfKey;
  // The engine's function of the same name is one more overload.
  const bound =
    frame.rules.overloads && path !== undefined && !receiver ? frame.resolver.vocabulary.find(path) : undefined;
  const isRival =
    bound?.kind === 'function' && !functions.some((entry) => frame.run.program.names.homeOf(entry).kind === 'class');
  const call = { functions, args, self, selfKey, closure, signature, needsExactFit: isRival, node, isDirect };
  const own = callUserFunction(frame, call);
  if (own) return withValue(own, withProvenance(own.value, value.provenance));
  if (!isRival) return undefined;
  const mayBeOwn =
    functions.some(({ declaration }) => declaration.parameters.length === args.length) &&
    args.some((argument) => !hostTypeOf(argument.value)?.fields.length);
  return mayBeOwn ? undefined : callEngine(frame, bound.value, args);
}

/** The arguments that the parameters get, where the call passes its receiver as one, or ends with several values. */
function argumentsFor(frame: Frame, { declaration }: FunctionEntry, site: CallSite): readonly Operand[] | undefined {
  const { node, callee } = site;
  let { args } = site;
  if ((node.passesReceiver === true) !== declaration.modifiers.includes('receiving')) {
    if (!node.passesReceiver || !callee.self) return undefined;
    args = [syntheticOperand(frame, callee.self), ...args];
  }
  const last = node.args.at(-1)?.mayBeSeveral ? args.at(-1)?.value : undefined;
  if (last?.kind !== 'unknown') return args;
  const further = declaration.parameters.slice(args.length).map(() => unknownFrom([last]));
  return [...args, ...operandsOf(frame, further)];
}
