import { functionsOf } from '../../source/host/symbols/entries';
import { type AbstractValue, knownNumber, reference, unknown } from '../values/abstract-value';
import { unknownFrom, withProvenance, withType } from '../values/derive';
import {
  addressesOf,
  addressOf,
  type Evaluated,
  evaluated,
  fieldOf,
  OPAQUE_UNKNOWN,
  partSlot,
  type Slot,
  withValue,
} from '../values/evaluated';
import { indicesOf, partOf } from '../values/parts';
import { isAssumed } from '../values/provenance';
import { classOf, hostTypeOf, isPointer, stringOf, typeOfValue, wholeNumberOf } from '../values/queries';
import { asOpaque, oneOf, type Storage, storageOfPart } from '../values/storage';
import type { Step } from '../values/store';
import { hostType } from '../values/types';
import { allocateIfShared } from './convert';
import type { Frame } from './frame';
import { likelyOwner, usedAs } from './inputs';
import { dereference, readMember } from './members';
import { operandsOf } from './operand';
import { callUserFunction } from './user-calls';

// The parts of a value: its elements, its fields, and the properties of an engine's type.

export function readElement(frame: Frame, owner: Evaluated, written: readonly AbstractValue[]): Evaluated {
  const { rules } = frame;
  const { memory } = frame.run;
  const member =
    rules.objectsAreTables && written.length === 1 && !isAssumed(written[0]) ? stringOf(written[0]) : undefined;
  if (member !== undefined && hostTypeOf(memory.contentOf(owner.value))) return readMember(frame, owner, member);
  if (isPointer(owner.value) && rules.pointers === 'raw') {
    memory.escape(owner.value);
    return OPAQUE_UNKNOWN;
  }
  const subject = dereference(frame, owner);
  const content = subject.value;
  const indexed = callIndexer(frame, subject, written);
  if (indexed) return indexed;
  const indices = written.map((each) => {
    const index = memory.contentOf(each);
    const position = wholeNumberOf(index);
    if (content.kind !== 'list' || position === undefined || (position >= 0 && rules.firstIndex === 0)) return index;
    const shift = position < 0 && rules.indexesFromEnd ? content.items.length : -rules.firstIndex;
    return knownNumber(position + shift, 'i64', index.provenance);
  });
  const part = readPart(frame, subject, indices);
  const ownerType = typeOfValue(content);
  const type = ownerType?.kind === 'list' || ownerType?.kind === 'map' ? ownerType.item : undefined;
  if (content.kind !== 'list' && !type) return part;
  const value = part.value.kind === 'unknown' && !part.value.type ? withType(part.value, type) : part.value;
  return evaluated(value, part.storage, partSlot(type, part.slot?.isCopy, fieldOf(part)));
}

/** Assigning to what the user's `operator[]` gives may change the object in any way, unless it gives a reference. */
function callIndexer(frame: Frame, self: Evaluated, indices: readonly AbstractValue[]): Evaluated | undefined {
  const container = self.value.kind === 'struct' ? self.value.container : undefined;
  if (!container) return undefined;
  const functions = functionsOf(frame.run.program.names.memberOf(container, 'operator[]'));
  const result = callUserFunction(frame, { functions, self, args: operandsOf(frame, indices) });
  return !result || addressOf(result)
    ? result
    : evaluated(result.value, oneOf(addressesOf(self), true), partSlot(undefined, true));
}

/** A member or an element of an object that has been dereferenced. */
export function readPart(frame: Frame, subject: Evaluated, step: Step): Evaluated {
  const { rules } = frame;
  const { memory, evaluation, options } = frame.run;
  const owner = subject.value;
  const host = hostTypeOf(owner);
  const property = typeof step === 'string' ? host?.property(step) : undefined;
  const isThroughGetter =
    rules.gettersCopy &&
    host !== undefined &&
    !(typeof step === 'string' && host.fields.includes(step)) &&
    !(property?.isPart && !host.isReference);
  const entry = fieldOf(subject)?.entry;
  const part = partOf(owner, step, evaluation);
  const setter = part && property?.set && { callable: property.set, owner };
  const slot = partSlot(undefined, isThroughGetter || subject.slot?.isCopy, entry && { entry, isWhole: false }, setter);
  const storage = storageOfPart(subject.storage, step);
  if (!part) return readMissingPart(frame, subject, step, storage, slot);
  // Under another assumption it is another of the objects inside.
  if (indicesOf(step).some(isAssumed)) memory.escape(owner);
  if (owner.kind === 'struct' || owner.kind === 'list') return evaluated(part.value, storage, slot);
  // Each member of a scene object is an input of its own, except in a trial, where the user moves the whole pose.
  const value =
    part.value.kind === 'unknown' && host?.isPose && !options.isTrial ? unknown(part.value.type) : part.value;
  const result = evaluated(value, storage, slot, part.call);
  const address = addressOf(result);
  const isObject =
    value.kind === 'list'
      ? rules.sharesObjects
      : hostTypeOf(value)?.isReference && (value.kind !== 'unknown' || address);
  if (!isObject) return result;
  // The object may be the owner's own storage, as `position` and `elements` are in three.js.
  const isInsideOwner = typeof step !== 'string' || property?.isPart === true;
  return withValue(result, isInsideOwner && address ? reference(address) : allocateIfShared(frame, value));
}

/** A part that the owner is not known to have. */
function readMissingPart(frame: Frame, subject: Evaluated, step: Step, storage: Storage, slot: Slot): Evaluated {
  const { memory } = frame.run;
  const owner = subject.value;
  const host = hostTypeOf(owner);
  // Whatever it is, it may be one of the objects inside, or refer to the owner.
  memory.escape(owner);
  const address = host?.isReference ? addressOf(subject) : undefined;
  if (address) memory.escapeCell(address.cell);
  if (owner.kind !== 'unknown') {
    const isPlainData = owner.kind === 'list' || owner.kind === 'struct';
    const missing = withProvenance(unknownFrom(indicesOf(step)), owner.provenance);
    return evaluated(missing, isPlainData ? storage : asOpaque(storage), slot);
  }
  const member = typeof step === 'string' ? step : undefined;
  const input =
    member && owner.type?.kind === 'foreign'
      ? frame.resolver.vocabulary.input(`${owner.type.name}.${member}`)
      : undefined;
  if (input) return evaluated(unknown(hostType(input.type)), asOpaque(storage), slot);
  const guess = member && !classOf(owner) && !host && owner.inputs.length > 0 ? likelyOwner(frame, member) : undefined;
  const value = guess && !guess.isPose ? unknownFrom([usedAs(frame, owner, guess)]) : unknown(undefined, owner.reason);
  return evaluated(value, host ? asOpaque(storage) : storage, slot);
}
