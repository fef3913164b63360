import {
  classDeclarationOf,
  type Container,
  type FunctionEntry,
  hasModifier,
  originalOf,
} from '../../source/host/symbols/outline';
import type { HostExpression, ParameterNode } from '../../source/host/tree';
import { rulesOf } from '../languages';
import { definingCallee } from '../program/definition-time';
import { placeOf, unknownOf, withProvenance } from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import { type Closure, LocalScope } from '../values/scope';
import { isCallableNow } from './closures';
import { constructBase } from './constructors';
import { runBody } from './entry-points';
import { type Evaluated, type Frame, frameIn } from './frame';
import { subjectOf } from './members';
import { type Argument, callUnseen, noteSkipped } from './opaque-code';
import { chooseOverload, type Match, type Wanted } from './overloads';
import { bindParameter, untyped, withRest } from './parameters';
import { resolveType } from './types';

export interface UsersCall extends Wanted<Argument> {
  readonly self?: Evaluated;
  /** How the outermost function spells the receiver. */
  readonly selfKey?: string;
  readonly closure?: Closure;
  /** The method is named with its class, as by `super`, so no override takes its place. */
  readonly isDirect?: boolean;
  readonly node?: HostExpression;
}

/** Runs the user's own function with its effects, or failing that allows for them. Nothing where no overload is sure. */
export function callUsersFunction(frame: Frame, call: UsersCall): Evaluated | undefined {
  const match = chooseOverload(frame, call);
  if (!match) return undefined;
  const { paths, program, stack } = frame.run;
  const { entry } = match;
  program.dependencies.add('body', entry.name.name);
  const callee = calleeFrame(frame, call, match);
  const start = paths.here();
  if (!start || !canFollow(frame, entry, call)) return skip(frame, call, match, callee);
  stack.push({ declaration: entry.declaration, entry: start });
  if (call.self && !callee.self && usesUnboundThis(entry)) frame.run.memory.lose(call.self.held);
  const copies = withRest(frame, callee, call, match).flatMap(
    (argument, position) => bindParameter(frame, callee, entry, position, argument) ?? [],
  );
  if (entry.declaration.role === 'constructor') constructBase(callee, entry.declaration);
  const returns = runBody(callee, entry.declaration);
  stack.pop();
  if (!returns) {
    paths.resume(start);
    return skip(frame, call, match, callee);
  }
  for (const copyBack of copies) copyBack();
  const { outline } = entry.container;
  const held = withProvenance(
    untyped(callee, callee.result.current, entry.declaration.result),
    outline === program.main ? undefined : { assumptions: [], files: [outline.uri] },
  );
  if (returnsPlace(callee)) return subjectOf(frame, { held });
  const isLent = callee.rules.referencesAreNames && entry.declaration.result?.indirection === 'reference';
  return isLent
    ? lentBy({ held }, [...call.args, ...(call.self ? [call.self] : [])])
    : { held, isUnseen: held.kind === 'unknown' };
}

/** A `const T&` that a function gives may be any of its operands, or a field, and so change along with it. */
export function lentBy(reading: Evaluated, operands: readonly Evaluated[]): Evaluated {
  const candidates = operands.flatMap(({ held, place }) => (held.kind === 'reference' ? held.place : (place ?? [])));
  return { ...reading, isUnseen: true, candidates };
}

/** In a method of a JavaScript object literal, `this` is an object that we do not follow. */
function usesUnboundThis({ declaration: { span }, container: { outline } }: FunctionEntry): boolean {
  return rulesOf(outline).isScript === true && /\b(?:this|self)\b/.test(outline.file.text.slice(span.start, span.end));
}

/** `T& get()` gives a variable, which is carried as a pointer to it. */
export function returnsPlace({ declaration, rules }: Frame): boolean {
  const result = declaration?.result;
  return rules.referencesAreNames === true && result?.indirection === 'reference' && !result.readOnly;
}

function calleeFrame(
  frame: Frame,
  { self, selfKey, closure }: UsersCall,
  { entry, typeArguments }: Match<Argument>,
): Frame {
  const { declaration } = entry;
  const home = closure?.frame.container ?? frame.run.program.names.homeOf(entry);
  const isMethod = !closure && home.kind === 'class' && !hasModifier(entry, 'static');
  const callee = frameIn(frame.run, home, {
    isCalled: true,
    declaration,
    defining: frame.defining && definingCallee(frame.defining),
    scope: new LocalScope(closure?.view),
    self: closure ? closure.frame.self : isMethod ? self && receiverOf(frame, self) : undefined,
    selfKey: closure ? closure.frame.selfKey : self?.held === frame.run.self ? 'this' : selfKey,
    typeArguments: new Map([...(closure?.frame.typeArguments ?? []), ...typeArguments]),
  });
  return { ...callee, resultType: resolveType(callee, declaration.result) };
}

/** A method of a temporary or of a constant works on a copy. */
function receiverOf(frame: Frame, self: Evaluated): Evaluated {
  const { memory } = frame.run;
  if (self.held.kind === 'reference' || self.held === frame.run.self) return { held: self.held };
  const subject = subjectOf(frame, self);
  if (subject.isUnseen && !subject.place) return { held: self.held, isUnseen: true };
  for (const place of subject.candidates ?? []) memory.overwrite(place);
  const place = subject.place && !subject.place.isReadOnly ? subject.place : placeOf(memory.store.create(subject.held));
  return { held: { kind: 'reference', place, isPointer: true } };
}

function canFollow(frame: Frame, entry: FunctionEntry, { self, closure, isDirect, args }: UsersCall): boolean {
  const { stack, paths, isThorough, options } = frame.run;
  const { declaration } = entry;
  if (!declaration.bodySpan || hasModifier(entry, 'indirect') || !isThorough || stack.length >= FLOW_LIMITS.callDepth)
    return false;
  const isSpeculative = args.length === 0 ? paths.course?.fork : args.some(({ held }) => held.kind === 'unknown');

  if (isSpeculative && !options.isTrial && frame.run.budget.spent > FLOW_LIMITS.speculativeSteps) return false;
  if (closure && !isCallableNow(frame, declaration, closure)) return false;
  if (!options.isTrial && self && !closure && !isDirect && mayBeOverridden(frame, entry, self)) return false;
  // Recursion is followed only while known conditions lead the way, since nothing else is sure to end it.
  const outer = stack.findLast((activation) => activation.declaration === declaration)?.entry;
  return !outer || (paths.course?.fork === outer.fork && paths.course?.excludedBy === undefined);
}

function mayBeOverridden(frame: Frame, entry: FunctionEntry, self: Evaluated): boolean {
  const { memory, program } = frame.run;
  const home = originalOf(program.names.homeOf(entry));
  const content = memory.contentOf(self.held);
  if (home.kind !== 'class' || hasModifier(entry, 'static') || entry.declaration.role === 'constructor') return false;
  const overrides = (container: Container) =>
    container !== home &&
    container.entries.has(entry.name.name) &&
    program.names.ancestryOf(container).classes.includes(home);
  if (content.kind === 'struct') {
    const classes = content.container
      ? [content.container, ...program.names.ancestryOf(content.container).classes]
      : [];
    return classes.some(overrides);
  }
  if (frame.rules.isStatic) {
    const inherited = program.names.inherited(home, entry.name.name);
    return (
      hasModifier(entry, 'virtual') ||
      (inherited?.kind === 'functions' && inherited.functions.some((each) => hasModifier(each, 'virtual')))
    );
  }
  // Where every method can be overridden, only a subclass in the same file counts against one.
  const siblings = [...(home.parent ?? home).entries.values()].flat();
  return siblings.some(
    (each) =>
      each.kind === 'container' && classDeclarationOf(each.container) !== undefined && overrides(each.container),
  );
}

function skip(frame: Frame, call: UsersCall, { entry, args }: Match<Argument>, callee: Frame): Evaluated {
  const { parameters } = entry.declaration;
  const { closure, self, node } = call;
  const parameterOf = (position: number) => parameters.find((_, at) => args[at] === call.args[position]);
  const written = call.args.map((argument, position) => {
    const passing = parameterOf(position)?.passing;
    return passing === 'ref' || passing === 'out' ? { ...argument, passing } : argument;
  });
  const onlyReads = (position: number) => {
    const parameter = parameterOf(position);
    const type = parameter && resolveType(callee, parameter.type);
    // An alias may hide a reference or a pointer.
    const isPlain = type?.kind === 'host' || type?.kind === 'class';
    return parameter?.type?.readOnly === true || (isPlain && !parameter?.type?.indirection);
  };
  const isChanged = callee.self && !closure && !hasModifier(entry, 'constant') && self?.held !== frame.run.self;
  callUnseen(frame, { receiver: isChanged ? self : undefined, args: written, onlyReads });
  if (node) noteSkipped(frame, node);
  if (returnsPlace(callee))
    for (const { place } of [...call.args, ...(self ? [self] : [])]) if (place) frame.run.memory.exposeCell(place.cell);
  return { held: unknownOf(callee.resultType), isUnseen: true };
}

export function isPassedByName({ rules }: Frame, { passing, type }: ParameterNode): boolean {
  return (
    passing === 'ref' || passing === 'out' || (rules.referencesAreNames === true && type?.indirection === 'reference')
  );
}
