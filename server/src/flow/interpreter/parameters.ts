import { isInteger } from '../../engines/toolkit/formats';
import type { FunctionEntry } from '../../source/host/symbols/entries';
import type { HostExpression, ParameterNode } from '../../source/host/tree';
import type { HostRules } from '../languages/rules';
import { rebinds } from '../program/changes';
import { definitionTimeOfDefaults } from '../program/definition-time';
import { summaryOf, usesIn } from '../program/uses';
import { type AbstractValue, list, NULL, unknown } from '../values/abstract-value';
import { unknownFrom } from '../values/derive';
import { evaluated, visibleAddressOf } from '../values/evaluated';
import { lazy } from '../values/memo';
import { hostTypeOf, isNull, typeOfValue } from '../values/queries';
import { LocalScope } from '../values/scope';
import { type Address, withReadOnly } from '../values/store';
import { sameType, type Type } from '../values/types';
import { allocateIfShared, convert, decay } from './convert';
import { bindPattern, declareVariable } from './declarations';
import { evaluateAs, valuesOf } from './expressions';
import { type Frame, frameWith } from './frame';
import { keyOf } from './inputs';
import { callOpaque } from './opaque-code';
import { type Operand, syntheticOperand } from './operand';
import { defaultOfParameter, type Match } from './overloads';
import { resolveType } from './types';
import type { UserCall } from './user-calls';

/** Declares the callee's parameters. Returns the arguments that get a parameter's last value, each with that parameter. */
export function bindParameters(frame: Frame, callee: Frame, call: UserCall, match: Match): [Operand, Address][] {
  const { entry } = match;
  const { rules } = callee;
  const copyBack: [Operand, Address][] = [];
  withRest(frame, callee, call, match).forEach((argument, position) => {
    const parameter = entry.declaration.parameters[position];
    const { pattern, passing } = parameter;
    const type = resolveType(callee, parameter.type) ?? call.signature?.parameters.at(position);
    const isByName = isPassedByName(rules, parameter);
    const isReadOnly = parameter.type?.readOnly === true;
    const address = argument && isByName && rules.referencesAreNames ? visibleAddressOf(argument) : undefined;
    // A constant reference to a value of another type is bound to a converted copy.
    const isAlias = argument && address && (!type || !isReadOnly || sameType(type, typeOfValue(argument.value)));
    if (isAlias && pattern.kind === 'name') {
      declareVariable(callee, pattern, withReadOnly(address, isReadOnly), argument.slot?.type ?? type);
    } else {
      const value = passing === 'out' ? unknown(type) : valueFor(frame, callee, entry, position, argument, type);
      const kind = isReadOnly && (!parameter.type.indirection || isByName) ? 'constant' : 'plain';
      bindPattern(callee, pattern, value, type ?? (parameter.type && typeOfValue(value)), kind);
    }
    const variable = pattern.kind === 'name' ? callee.scope.own(pattern.name) : undefined;
    if (!variable || !argument || pattern.kind !== 'name') return;
    variable.argumentKey = lazy(() => keyOf(frame, argument.node));
    if (isAlias || !isByName || isReadOnly) return;
    if (rules.referencesAreNames) frame.run.memory.markAsAlias(variable.address.cell);
    const uses = usesIn(summaryOf(entry.declaration, rules), pattern.name);
    if (uses.some(({ action }) => action !== 'read' && action !== 'bind')) copyBack.push([argument, variable.address]);
  });
  return copyBack;
}

export function isPassedByName(rules: HostRules, { passing, type }: ParameterNode): boolean {
  return passing === 'ref' || passing === 'out' || (rules.referencesAreNames && type?.indirection === 'reference');
}

function valueFor(
  frame: Frame,
  callee: Frame,
  entry: FunctionEntry,
  position: number,
  argument: Operand | undefined,
  type: Type | undefined,
): AbstractValue {
  const initialiser = defaultOfParameter(entry, position);
  if (!argument && entry.declaration.parameters[position].passing === 'rest') return unknown();
  if (!argument) return initialiser ? evaluateDefault(frameOfDefaults(callee, entry), initialiser, type) : NULL;
  const value = decay(frame, argument);
  // `undefined` brings the default on, and `null`, which is the same value here, does not.
  if (initialiser && callee.rules.defaults === 'if-undefined' && isNull(value)) return unknown();
  return withoutDelegateType(callee, convert(callee, value, type), type);
}

/** A default that is evaluated where its function is defined has no object, and none of the parameters in view. */
export function frameOfDefaults(frame: Frame, entry: FunctionEntry): Frame {
  if (frame.rules.defaults !== 'at-definition') return frame;
  const scope = new LocalScope({ scope: frame.scope, count: 0 });
  const definitionTime = definitionTimeOfDefaults(entry);
  return frameWith(frame, definitionTime ? { scope, definitionTime, self: undefined } : { scope });
}

function evaluateDefault(callee: Frame, initialiser: HostExpression, type: Type | undefined): AbstractValue {
  const { rules, resolver, run } = callee;
  if (rules.defaults !== 'at-definition') return evaluateAs(callee, initialiser, type).value;
  const isRebound = (name: string) =>
    run.program.usesOf(name, resolver.container.outline).filter((use) => use.reach !== 'member' && rebinds(use, rules))
      .length > 1;
  // A name that is bound twice may have held another value when the function was defined.
  if ([...summaryOf(initialiser, rules).keys()].some(isRebound)) return unknown();
  const { value } = evaluateAs(callee, initialiser, type);
  // The default is made once, so an earlier call may have changed an object.
  return value.kind === 'reference' ? unknown() : value;
}

/** A lambda has the types of the delegate that holds it. If those are not known, an integer may have become a float. */
export function withoutDelegateType(
  { rules, declaration }: Frame,
  value: AbstractValue,
  declared?: object,
): AbstractValue {
  if (declared || !rules.isStatic || !rules.sharesObjects || declaration?.name.name !== '') return value;
  const host = hostTypeOf(value);
  return host?.kind === 'number' && isInteger(host.format) ? unknownFrom([value]) : value;
}

/** The argument of each parameter. One that takes the rest gets a list of them, or none if that is not certain. */
function withRest(frame: Frame, { rules }: Frame, { args: written }: UserCall, { entry, args }: Match): Match['args'] {
  const { parameters } = entry.declaration;
  const position = parameters.findIndex(({ passing }) => passing === 'rest');
  if (position < 0) return args;
  const rest = list(valuesOf(written.slice(position)));
  // C#'s `params` also takes an array as it is.
  const mayBeWhole = rules.isStatic && rest.items.length === 1 && !hostTypeOf(rest.items[0]);
  if (parameters[position].pattern.kind === 'name' && !mayBeWhole && !written.some(({ marks }) => marks?.name)) {
    return args.with(
      position,
      syntheticOperand(frame, evaluated(rules.isStatic ? rest : allocateIfShared(frame, rest))),
    );
  }
  // The function may change the arguments that we have lost track of.
  callOpaque(frame, written);
  return args.map((argument, at) => (parameters[at].passing === 'rest' ? undefined : argument));
}
