import { type Argument, forecast } from '../../engines';
import { type Call, tryCall } from '../../language/call';
import type { Evaluation } from '../../language/evaluation';
import type { HostType } from '../../language/host-type';
import { Refusal } from '../../language/problem';
import type { Callable } from '../../language/signature';
import { listValue } from '../../language/value';
import {
  type AbstractList,
  type AbstractValue,
  dependingOn,
  hostType,
  hostTypeOf,
  known,
  provenanceOf,
  type Step,
  unknownOf,
  withProvenance,
} from './abstract-value';

/** A member or an element, with the engine's call that read it. */
export interface Computed {
  readonly held: AbstractValue;
  readonly call?: Call;
}

/** Indices into lists count from 0 here. Nothing where the owner has no such part that we know of. */
export function partOf(owner: AbstractValue, step: Step, evaluation: Evaluation): Computed | undefined {
  const provenance = 'member' in step ? owner.provenance : provenanceOf([owner, ...step.indices]);
  const fields = owner.kind === 'struct' ? owner.fields : owner.kind === 'unknown' ? owner.parts : undefined;
  const field = fields?.get(fieldName(step) ?? '');
  if (field) return { held: withProvenance(field, provenance) };
  if (owner.kind === 'list') {
    const position = positionIn(owner, step);
    return position === undefined ? undefined : { held: withProvenance(owner.items[position], provenance) };
  }
  const host = hostTypeOf(owner);
  const getter = 'member' in step ? host?.property(step.member)?.get : host?.operator('[]');
  const part = getter && applyBound(getter, [owner, ...('member' in step ? [] : step.indices)], evaluation);
  return part && { ...part, held: unpacked(part.held) };
}

/** An engine's plain array, such as a matrix's `elements`, as a list whose items can be written. */
function unpacked(held: AbstractValue): AbstractValue {
  if (held.kind !== 'known' || held.value.kind !== 'list' || held.value.type) return held;
  return { kind: 'list', items: held.value.value.map((item) => unpacked(known(item))), provenance: held.provenance };
}

function packed(held: AbstractValue): AbstractValue {
  if (held.kind !== 'list') return held;
  const items = held.items.map(packed);
  const values = items.flatMap((item) => (item.kind === 'known' ? [item.value] : []));
  return values.length === items.length ? known(listValue(values), provenanceOf([held, ...items])) : dependingOn(items);
}

/** The owner with one part replaced. Nothing where we cannot tell what that does. */
export function withPart(
  owner: AbstractValue,
  step: Step,
  part: AbstractValue,
  evaluation: Evaluation,
): AbstractValue | undefined {
  const changed = {
    definition: undefined,
    provenance: 'member' in step ? owner.provenance : provenanceOf([owner, ...step.indices]),
  };
  const name = fieldName(step);
  if (owner.kind === 'struct') {
    return name === undefined ? undefined : { ...owner, ...changed, fields: new Map(owner.fields).set(name, part) };
  }
  if (owner.kind === 'list') {
    const position = positionIn(owner, step);
    evaluation.budget.spend(owner.items.length / 64);
    return position === undefined ? undefined : { ...owner, ...changed, items: owner.items.with(position, part) };
  }
  const host = hostTypeOf(owner);
  if (name !== undefined && host?.fields.includes(name) && (owner.kind === 'unknown' || part.kind === 'unknown')) {
    return withField(owner, host, name, part, evaluation);
  }
  if (name !== undefined && owner.kind === 'unknown' && owner.type?.kind === 'class') {
    return { ...owner, ...changed, parts: new Map(owner.parts).set(name, part) };
  }
  const setter = 'member' in step ? host?.property(step.member)?.set : host?.operator('[]=');
  const result =
    setter && applyBound(setter, [owner, ...('member' in step ? [] : step.indices), packed(part)], evaluation);
  return result?.held.kind === 'unknown' ? { ...result.held, type: hostType(host), problem: undefined } : result?.held;
}

/** Keeps the known fields of a value that is not known as a whole, and makes it whole again once all are. */
function withField(
  owner: AbstractValue,
  host: HostType,
  name: string,
  part: AbstractValue,
  evaluation: Evaluation,
): AbstractValue {
  const parts = new Map<string, AbstractValue>();
  for (const field of host.fields) {
    const held = field === name ? part : partOf(owner, { member: field }, evaluation)?.held;
    if (held?.kind === 'known') parts.set(field, held);
  }
  let whole: AbstractValue | undefined = known(host.example());
  for (const [field, held] of parts) whole &&= withPart(whole, { member: field }, held, evaluation);
  const unknown = dependingOn([owner, part], hostType(host));
  if (whole?.kind !== 'known') return unknown;
  if (parts.size === host.fields.length) return whole;
  // The setter has converted the value, as from a double to a float.
  for (const field of parts.keys()) {
    const provenance = parts.get(field)?.provenance;
    parts.set(field, { ...(partOf(whole, { member: field }, evaluation)?.held ?? unknownOf()), provenance });
  }
  return { ...unknown, parts };
}

/** Calls a pure function of the engine. Nothing where no overload fits. */
export function applyBound(
  callable: Callable,
  args: readonly AbstractValue[],
  evaluation: Evaluation,
): Computed | undefined {
  const values = args.flatMap((held) => (held.kind === 'known' ? [held.value] : []));
  if (values.length < args.length) {
    const foreseen = forecast(callable, args.map(asArgument), evaluation);
    return foreseen && { held: dependingOn(args, hostType(foreseen.result)) };
  }
  try {
    const call = tryCall(callable, values, evaluation);
    return call && { held: known(call.value, provenanceOf(args)), call };
  } catch (error) {
    return { held: unknownOf(undefined, asRefusal(error).message) };
  }
}

export function asArgument(held: AbstractValue): Argument {
  return held.kind === 'known' ? { value: held.value } : { type: hostTypeOf(held) };
}

/** A function's refusal of its arguments. Running out of budget, like any other error, goes on up. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal && error.code !== 'limit-exceeded') return error;
  throw error;
}

function fieldName(step: Step): string | undefined {
  if ('member' in step) return step.member;
  const [index] = step.indices;
  return step.indices.length === 1 && index.kind === 'known' && index.value.kind === 'string'
    ? index.value.value
    : undefined;
}

function positionIn({ items }: AbstractList, step: Step): number | undefined {
  const index = 'indices' in step && step.indices.length === 1 ? step.indices[0] : undefined;
  const position = index?.kind === 'known' && index.value.kind === 'number' ? index.value.value : NaN;
  return Number.isInteger(position) && position >= 0 && position < items.length ? position : undefined;
}
