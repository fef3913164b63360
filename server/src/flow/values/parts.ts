import { type InferredResult, inferResult } from '../../engines';
import { type ArgumentNames, tryCall } from '../../language/call';
import type { Evaluation } from '../../language/evaluation';
import { NONE } from '../../language/fact';
import type { HostType } from '../../language/host-type';
import { Refusal } from '../../language/problem';
import type { Callable } from '../../language/signature';
import { listValue } from '../../language/value';
import { type AbstractList, type AbstractValue, known, list, struct, UNKNOWN, unknown } from './abstract-value';
import { changed, storedUnknownFrom, unknownFrom, withProvenance } from './derive';
import { type Evaluated, evaluated, withValue } from './evaluated';
import { joinProvenance, provenanceOf } from './provenance';
import { concreteOf, hostTypeOf, isKnown, stringOf, wholeNumberOf } from './queries';
import { TEMPORARY } from './storage';
import type { Step } from './store';
import { hostType } from './types';

// Reads and replaces the members and elements of a value. Indices into lists count from 0 here.

export const indicesOf = (step: Step): readonly AbstractValue[] => (typeof step === 'string' ? NONE : step);

/** Undefined if the owner has no such part that we know of. */
export function partOf(owner: AbstractValue, step: Step, evaluation: Evaluation): Evaluated | undefined {
  const provenance = joinProvenance(owner.provenance, provenanceOf(indicesOf(step)));
  const stored = storedPart(owner, step);
  if (stored) return evaluated(withProvenance(stored, provenance));
  const host = hostTypeOf(owner);
  const getter = typeof step === 'string' ? host?.property(step)?.get : host?.operator('[]');
  const part = getter && applyPure(getter, typeof step === 'string' ? [owner] : [owner, ...step], evaluation);
  return part && withValue(part, unpacked(part.value));
}

function storedPart(owner: AbstractValue, step: Step): AbstractValue | undefined {
  if (owner.kind === 'list') return owner.items.at(positionIn(owner, step) ?? Infinity);
  return owner.kind === 'struct' || owner.kind === 'unknown' ? owner.fields?.get(fieldName(step) ?? '') : undefined;
}

/** An engine's plain array, such as a matrix's `elements`, as a list whose items can be written. */
function unpacked(value: AbstractValue): AbstractValue {
  if (value.kind !== 'known' || value.concrete.kind !== 'list' || value.concrete.type) return value;
  const items = value.concrete.value.map((item) => unpacked(known(item)));
  return list(items, value.provenance);
}

function packed(value: AbstractValue): AbstractValue {
  if (value.kind !== 'list') return value;
  const items = value.items.map(packed);
  if (!items.every(isKnown)) return unknownFrom(items);
  return known(listValue(items.map(concreteOf)), provenanceOf([value, ...items]));
}

/** The owner with one part replaced. Undefined if we cannot tell what that does. */
export function withPart(
  owner: AbstractValue,
  step: Step,
  part: AbstractValue,
  evaluation: Evaluation,
): AbstractValue | undefined {
  const provenance = joinProvenance(owner.provenance, provenanceOf(indicesOf(step)));
  const name = fieldName(step);
  if (owner.kind === 'struct') {
    return name === undefined ? undefined : struct(new Map(owner.fields).set(name, part), owner.container, provenance);
  }
  if (owner.kind === 'list') {
    const position = positionIn(owner, step);
    evaluation.budget.spend(owner.items.length / 64);
    if (position === undefined) return undefined;
    return changed(owner, { items: owner.items.with(position, part), provenance, definition: undefined });
  }
  const host = hostTypeOf(owner);
  if (name !== undefined && (owner.kind === 'unknown' || part.kind === 'unknown') && host?.fields.includes(name)) {
    return withField(owner, host, name, part, evaluation);
  }
  if (name !== undefined && owner.kind === 'unknown' && owner.type?.kind === 'class') {
    return changed(owner, { fields: new Map(owner.fields).set(name, part), provenance, definition: undefined });
  }
  const setter = typeof step === 'string' ? host?.property(step)?.set : host?.operator('[]=');
  const result = setter && applyPure(setter, [owner, ...indicesOf(step), packed(part)], evaluation)?.value;
  return result?.kind === 'unknown' ? storedUnknownFrom([result], hostType(host)) : result;
}

/** Keeps the known fields of an engine's value that is not known as a whole. Once all are known, so is the value. */
function withField(
  owner: AbstractValue,
  host: HostType,
  name: string,
  part: AbstractValue,
  evaluation: Evaluation,
): AbstractValue {
  const fields = new Map<string, AbstractValue>();
  for (const field of host.fields) {
    const old = owner.kind === 'unknown' ? storedPart(owner, field) : partOf(owner, field, evaluation)?.value;
    const value = field === name ? part : old && withProvenance(old, owner.provenance);
    if (value?.kind === 'known') fields.set(field, value);
  }
  let whole: AbstractValue | undefined = known(host.example());
  for (const [field, value] of fields) whole &&= withPart(whole, field, value, evaluation);
  const result = unknownFrom([owner, part], hostType(host));
  if (whole?.kind !== 'known') return result;
  if (fields.size === host.fields.length) return whole;
  // The setter may have converted each value, as from a double to a float.
  for (const [field, { provenance }] of fields) {
    fields.set(field, changed(partOf(whole, field, evaluation)?.value ?? UNKNOWN, { provenance }));
  }
  result.fields = fields;
  return result;
}

/** Calls a function of the engine that changes none of its arguments. Undefined if no overload fits. */
export function applyPure(
  callable: Callable,
  args: readonly AbstractValue[],
  evaluation: Evaluation,
): Evaluated | undefined {
  if (!args.every(isKnown)) {
    const inferred = inferCall(callable, args, evaluation);
    return inferred && evaluated(unknownFrom(args, hostType(inferred.result)));
  }
  try {
    const call = tryCall(callable, args.map(concreteOf), evaluation);
    return call && evaluated(known(call.value, provenanceOf(args)), TEMPORARY, undefined, call);
  } catch (error) {
    return evaluated(unknown(undefined, asRefusal(error).message));
  }
}

/** The result type and the effects of an engine's call, from the values or else the types of its arguments. */
export function inferCall(
  callable: Callable,
  args: readonly AbstractValue[],
  evaluation: Evaluation,
  names?: ArgumentNames,
): InferredResult | undefined {
  const described = args.map((value) =>
    value.kind === 'known' ? { value: value.concrete } : { type: hostTypeOf(value) },
  );
  return inferResult(callable, described, evaluation, names);
}

/** Returns a function's refusal of its arguments. Any other error is thrown again, as is running out of budget. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal && error.code !== 'limit-exceeded') return error;
  throw error;
}

function fieldName(step: Step): string | undefined {
  if (typeof step === 'string') return step;
  return step.length === 1 ? stringOf(step[0]) : undefined;
}

function positionIn({ items }: AbstractList, step: Step): number | undefined {
  const position = typeof step !== 'string' && step.length === 1 ? wholeNumberOf(step[0]) : undefined;
  return position !== undefined && position >= 0 && position < items.length ? position : undefined;
}
