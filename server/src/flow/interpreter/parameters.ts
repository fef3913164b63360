import { isInteger } from '../../engines/toolkit/formats';
import { NOTHING } from '../../language/value';
import type { FunctionEntry } from '../../source/host/symbols/outline';
import type { HostExpression } from '../../source/host/tree';
import { rebinds } from '../program/changes';
import { definingFunction } from '../program/definition-time';
import { summaryOf, usesIn } from '../program/uses';
import {
  type AbstractValue,
  dependingOn,
  hostTypeOf,
  known,
  type Type,
  typeOfHeld,
  unknownOf,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import { LocalScope } from '../values/scope';
import { writeBack } from './assignments';
import { convert, passedOn, share } from './convert';
import { bindPattern, declareVariable } from './declarations';
import { evaluateAs } from './expressions';
import type { Frame } from './frame';
import { keyOf } from './inputs';
import { type Argument, callUnseen } from './opaque-code';
import { defaultOfParameter, type Match, type Wanted } from './overloads';
import { syntheticOperand } from './traces';
import { resolveType } from './types';
import { isPassedByName } from './user-calls';

/** Gives what is to be done after the call for a parameter whose value is copied back. */
export function bindParameter(
  frame: Frame,
  callee: Frame,
  entry: FunctionEntry,
  position: number,
  argument: Argument | undefined,
) {
  const { memory } = frame.run;
  const parameter = entry.declaration.parameters[position];
  const { pattern, passing } = parameter;
  const type = resolveType(callee, parameter.type);
  const key = argument && keyOf(frame, argument.node);
  const isByName = isPassedByName(callee, parameter);
  if (isByName && argument?.place && !argument.isUnseen && pattern.kind === 'name' && callee.rules.referencesAreNames) {
    if (!type || sameType(type, typeOfHeld(argument.held)) || !parameter.type?.readOnly) {
      const place = {
        ...argument.place,
        isReadOnly: argument.place.isReadOnly === true || parameter.type?.readOnly === true,
      };
      declareVariable(callee, pattern, { place, type: argument.type ?? type, key });
      return undefined;
    }
  }
  const held = passing === 'out' ? unknownOf(type) : valueFor(frame, callee, entry, position, argument, type);
  bindPattern(callee, pattern, {
    held,
    type: parameter.type && (type ?? typeOfHeld(held)),
    key,
    isConstant: parameter.type?.readOnly && (!parameter.type.indirection || isByName),
  });
  const variable = pattern.kind === 'name' ? callee.scope.own(pattern.name) : undefined;
  if (!isByName || parameter.type?.readOnly || !argument || !variable || pattern.kind !== 'name') return undefined;
  const isWritten = usesIn(summaryOf(entry.declaration, callee.rules), pattern.name).some(
    ({ action }) => action !== 'read' && action !== 'bind',
  );
  if (callee.rules.referencesAreNames) memory.markAsAlias(variable.place.cell);
  return isWritten ? () => writeBack(frame, argument, memory.read(variable.place)) : undefined;
}

function valueFor(
  frame: Frame,
  callee: Frame,
  entry: FunctionEntry,
  position: number,
  argument: Argument | undefined,
  type: Type | undefined,
): AbstractValue {
  const initialiser = defaultOfParameter(entry, position);
  if (entry.declaration.parameters[position].passing === 'rest' && !argument) return unknownOf();
  if (!argument) return initialiser ? defaultFor(frameOfDefaults(callee, entry), initialiser, type) : known(NOTHING);
  const held = passedOn(frame, argument);
  // In JavaScript `undefined` brings the default on, and `null` does not.
  const mayBeLeftOut =
    callee.rules.family === 'javascript' && initialiser && held.kind === 'known' && held.value.kind === 'nothing';
  return mayBeLeftOut ? unknownOf() : untyped(callee, convert(callee, held, type), type);
}

/** Python works a default out where the function is defined, with no object and none of the parameters in view. */
export function frameOfDefaults(frame: Frame, entry: FunctionEntry): Frame {
  if (frame.rules.family !== 'python') return frame;
  const scope = new LocalScope({ scope: frame.scope, count: 0 });
  const defining = definingFunction(entry);
  return defining ? { ...frame, scope, defining, self: undefined } : { ...frame, scope };
}

function defaultFor(callee: Frame, initialiser: HostExpression, type: Type | undefined): AbstractValue {
  const { outline } = callee.container;
  const isRebound = (name: string) =>
    callee.run.program.usesOf(name, outline).filter((use) => use.reach !== 'member' && rebinds(use, outline)).length >
    1;
  // A name that is bound twice may have held another value where Python defined the function.
  if (callee.rules.family === 'python' && [...summaryOf(initialiser, callee.rules).uses.keys()].some(isRebound))
    return unknownOf();
  const { held } = evaluateAs(callee, initialiser, type);
  // Python makes a default once, so an object may have been changed by an earlier call.
  return callee.rules.family === 'python' && held.kind === 'reference' ? unknownOf() : held;
}

/** A C# lambda has the types of the delegate that holds it, which may make a float of an integer. */
export function untyped({ rules, declaration }: Frame, held: AbstractValue, type: object | undefined): AbstractValue {
  const isDelegated = !type && rules.isStatic && rules.sharesObjects && declaration?.name.name === '';
  const host = hostTypeOf(held);
  return isDelegated && host?.kind === 'number' && isInteger(host.format) ? dependingOn([held]) : held;
}

/** The argument of each parameter. A last one that takes the rest gets a list of them, or nothing if that is not sure. */
export function withRest(
  frame: Frame,
  callee: Frame,
  { args: written }: Wanted<Argument>,
  { entry, args }: Match<Argument>,
): readonly (Argument | undefined)[] {
  const { parameters } = entry.declaration;
  const position = parameters.findIndex(({ passing }) => passing === 'rest');
  if (position < 0) return args;
  const rest = written.slice(position);
  // C#'s `params` also takes an array as it is.
  const mayBeWhole = callee.rules.isStatic && rest.length === 1 && !hostTypeOf(rest[0].held);
  const isListed =
    parameters[position].pattern.kind === 'name' && !mayBeWhole && written.every(({ name }) => name === undefined);
  const list: AbstractValue = { kind: 'list', items: rest.map(({ held }) => held) };
  if (isListed)
    return args.with(position, syntheticOperand(frame, { held: callee.rules.isStatic ? list : share(frame, list) }));
  // What the function takes unseen, it may change.
  callUnseen(frame, { args: written });
  return args.map((argument, at) => (parameters[at].passing === 'rest' ? undefined : argument));
}
