import { NONE } from '../../language/fact';
import { type FunctionEntry, functionsOf, hasModifier } from '../../source/host/symbols/entries';
import { type Container, containersIn, originalOf } from '../../source/host/symbols/outline';
import type { FunctionDeclaration } from '../../source/host/tree';
import type { HostRules } from '../languages/rules';
import { definitionTimeOfCallee } from '../program/definition-time';
import { summaryOf } from '../program/uses';
import { reference, unknown } from '../values/abstract-value';
import { withProvenance } from '../values/derive';
import { addressesOf, addressOf, type Evaluated, evaluated, isOpaque } from '../values/evaluated';
import { FLOW_LIMITS } from '../values/limits';
import { readFrom } from '../values/provenance';
import { type Closure, LocalScope } from '../values/scope';
import { oneOf, OPAQUE, TEMPORARY } from '../values/storage';
import type { FunctionType } from '../values/types';
import { writeBack } from './assignments';
import { isCallableNow } from './closures';
import { constructBase } from './constructors';
import { runBody } from './entry-points';
import { type Frame, frameIn } from './frame';
import { dereference } from './members';
import { type Access, callOpaque, noteSkipped } from './opaque-code';
import { type CallRequest, chooseOverload, type Match } from './overloads';
import { bindParameters, withoutDelegateType } from './parameters';
import { resolveType } from './types';

export interface UserCall extends CallRequest {
  readonly self?: Evaluated;
  /** The structure key of the receiver, as the outermost function would spell it. */
  readonly selfKey?: string;
  readonly closure?: Closure;
  readonly signature?: FunctionType;
  /** The method is named with its class, as by `super`, so no override takes its place. */
  readonly isDirect?: boolean;
}

/** Runs the user's own function with its effects, or failing that allows for them. Undefined if no overload is certain. */
export function callUserFunction(frame: Frame, call: UserCall): Evaluated | undefined {
  const match = chooseOverload(frame, call);
  if (!match) return undefined;
  const { paths, program, stack, memory } = frame.run;
  const { entry } = match;
  const { declaration } = entry;
  program.dependencies.add('body', entry.name.name);
  const callee = calleeFrame(frame, call, match);
  // In a method of an object literal or a table, `this` is an object that we do not follow.
  const mayLoseSelf = callee.rules.isScript && (call.closure !== undefined || !callee.self);
  if (call.self && mayLoseSelf && mentionsSelf(declaration, callee.rules)) memory.escape(call.self.value);
  const start = paths.save();
  if (!start || !canFollow(frame, entry, call)) return skip(frame, call, match, callee);
  stack.push({ declaration, entry: start });
  const copyBack = bindParameters(frame, callee, call, match);
  if (declaration.role === 'constructor') constructBase(callee, declaration);
  const returns = runBody(callee, declaration);
  stack.pop();
  if (!returns) {
    paths.resume(start);
    return skip(frame, call, match, callee);
  }
  for (const [argument, address] of copyBack) writeBack(frame, argument, memory.read(address));
  const { outline } = entry.container;
  const result = withoutDelegateType(callee, callee.result.current, declaration.result ?? call.signature);
  const value = outline === program.main ? result : withProvenance(result, readFrom(outline.uri));
  if (returnsVariable(callee)) return dereference(frame, evaluated(value));
  if (callee.rules.referencesAreNames && declaration.result?.indirection === 'reference') {
    return aliasOfAny(evaluated(value), call.self ? [...call.args, call.self] : call.args);
  }
  return evaluated(value, value.kind === 'unknown' ? OPAQUE : TEMPORARY);
}

/** A `const T&` that a function gives may be any of its operands, or a field, and so change along with it. */
export function aliasOfAny({ value, call }: Evaluated, operands: readonly Evaluated[]): Evaluated {
  const candidates = operands.flatMap((each) =>
    each.value.kind === 'reference' ? each.value.address : (addressOf(each) ?? []),
  );
  return evaluated(value, oneOf(candidates, true), undefined, call);
}

function mentionsSelf(declaration: FunctionDeclaration, rules: HostRules): boolean {
  const summary = summaryOf(declaration, rules);
  return summary.has('this') || summary.has('self');
}

/** `T& get()` gives a variable, which is carried as a pointer to it. */
export function returnsVariable({ declaration, rules }: Frame): boolean {
  const result = rules.referencesAreNames ? declaration?.result : undefined;
  return result?.indirection === 'reference' && !result.readOnly;
}

function calleeFrame(frame: Frame, call: UserCall, { entry, typeArguments }: Match): Frame {
  const { self, selfKey, closure, signature } = call;
  const { run, definitionTime } = frame;
  const home = closure?.container ?? run.program.names.homeOf(entry);
  const callee = frameIn(run, home, entry.declaration, new LocalScope(closure));
  callee.isCalled = true;
  callee.definitionTime = definitionTime && definitionTimeOfCallee(definitionTime);
  const isMethod = home.kind === 'class' && !hasModifier(entry, 'static');
  callee.self = closure ? closure.self : isMethod ? self && receiverOf(frame, self) : undefined;
  callee.selfKey = closure ? closure.selfKey : self?.value === run.self ? 'this' : selfKey;
  callee.typeArguments = closure?.typeArguments
    ? new Map([...closure.typeArguments, ...(typeArguments ?? [])])
    : typeArguments;
  callee.resultType = resolveType(callee, entry.declaration.result) ?? signature?.result;
  return callee;
}

/** What `this` is inside a method. A method of a temporary or of a constant works on a copy. */
function receiverOf(frame: Frame, self: Evaluated): Evaluated {
  const { memory } = frame.run;
  if (self.value.kind === 'reference' || self.value === frame.run.self) return evaluated(self.value);
  const subject = dereference(frame, self);
  const address = addressOf(subject);
  if (isOpaque(subject) && !address) return evaluated(self.value, OPAQUE);
  if (!address) for (const candidate of addressesOf(subject)) memory.writeUnknown(candidate);
  return evaluated(reference(address && !address.isReadOnly ? address : memory.variable(subject.value), true));
}

function canFollow(frame: Frame, entry: FunctionEntry, { self, closure, isDirect, args }: UserCall): boolean {
  const { stack, paths, isThorough, options, budget } = frame.run;
  const { declaration } = entry;
  if (!declaration.bodySpan || hasModifier(entry, 'indirect') || !isThorough || stack.length >= FLOW_LIMITS.callDepth)
    return false;
  const isSpeculative = args.length === 0 ? paths.current?.fork : args.some(({ value }) => value.kind === 'unknown');
  if (isSpeculative && !options.isTrial && budget.spent > FLOW_LIMITS.speculativeSteps) return false;
  if (closure && !isCallableNow(frame, declaration, closure)) return false;
  if (!options.isTrial && self && !closure && !isDirect && mayBeOverridden(frame, entry, self)) return false;
  // Recursion is followed only while known conditions lead the way, since nothing else is sure to end it.
  const outer = stack.findLast((activation) => activation.declaration === declaration)?.entry;
  return !outer || (paths.current?.fork === outer.fork && paths.current?.excludedBy === undefined);
}

function mayBeOverridden({ rules, run: { memory, program } }: Frame, entry: FunctionEntry, self: Evaluated): boolean {
  const { names } = program;
  const { name } = entry.name;
  const home = originalOf(names.homeOf(entry));
  if (home.kind !== 'class' || hasModifier(entry, 'static') || entry.declaration.role === 'constructor') return false;
  const overrides = (each: Container) =>
    each !== home && each.entries.has(name) && names.ancestryOf(each).classes.includes(home);
  const content = memory.contentOf(self.value);
  if (content.kind === 'struct')
    return content.container !== undefined && names.lineageOf(content.container).some(overrides);
  if (rules.isStatic)
    return [entry, ...functionsOf(names.inherited(home, name))].some((each) => hasModifier(each, 'virtual'));
  // Where every method can be overridden, only a subclass in the same file counts against one.
  return containersIn(home.parent ?? home).some(overrides);
}

/** Allows for the effects of a function that is not followed, as far as its signature limits them. */
function skip(frame: Frame, call: UserCall, { entry, args }: Match, callee: Frame): Evaluated {
  const { memory, self: ownObject } = frame.run;
  const { closure, self, node } = call;
  const accessAt = (position: number): Access => {
    const parameter = entry.declaration.parameters.find((_, at) => args[at] === call.args[position]);
    if (!parameter) return undefined;
    if (parameter.passing === 'ref' || parameter.passing === 'out') return parameter.passing;
    // Any other type may be an alias that hides a reference or a pointer.
    const kind = parameter.type?.indirection ? undefined : resolveType(callee, parameter.type)?.kind;
    return parameter.type?.readOnly || kind === 'host' || kind === 'class' ? 'read' : undefined;
  };
  const changesSelf = callee.self && !closure && !hasModifier(entry, 'constant') && self?.value !== ownObject;
  callOpaque(frame, call.args, changesSelf ? self : undefined, accessAt);
  if (node) noteSkipped(frame, node);
  const returnable = returnsVariable(callee) ? [...call.args, ...(self ? [self] : [])] : NONE;
  for (const { cell } of returnable.flatMap(addressesOf)) memory.escapeCell(cell);
  return evaluated(unknown(callee.resultType), OPAQUE);
}
