import type { Container } from '../../source/host/symbols/outline';
import {
  type AbstractValue,
  dependingOn,
  hostNumber,
  hostType,
  hostTypeOf,
  isAssumed,
  known,
  type Step,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { partOf } from '../values/parts';
import { share } from './convert';
import type { Evaluated, Frame } from './frame';
import { likelyOwner, usedAs } from './inputs';
import { readMember, subjectOf } from './members';
import { syntheticOperand } from './traces';
import { wholeNumberOf } from './types';
import { callUsersFunction } from './user-calls';

// The parts of a value: its elements, and the fields and properties of an engine's type.

export function readElement(frame: Frame, owner: Evaluated, written: readonly AbstractValue[]): Evaluated {
  const { memory } = frame.run;
  const isNamed = frame.rules.partsAreShared && written.length === 1;
  const key = isNamed && written[0].kind === 'known' && !isAssumed(written[0]) ? written[0].value : undefined;
  // In JavaScript `v['x']` is `v.x`.
  if (key?.kind === 'string' && hostTypeOf(memory.contentOf(owner.held))) return readMember(frame, owner, key.value);
  const indices = written.map((index) => memory.contentOf(index));
  if (owner.held.kind === 'reference' && owner.held.isPointer && frame.rules.hasPointers) {
    memory.lose(owner.held);
    return { held: unknownOf(), isUnseen: true };
  }
  const subject = subjectOf(frame, owner);
  const { held } = subject;
  const indexed =
    held.kind === 'struct' && held.container ? callIndexer(frame, subject, held.container, written) : undefined;
  if (indexed) return indexed;
  if (held.kind !== 'list') {
    const part = readPart(frame, subject, { indices });
    const type = held.kind === 'unknown' && held.type?.kind === 'list' ? held.type.item : undefined;
    return type && part.held.kind === 'unknown' ? { ...part, held: { ...part.held, type }, type } : part;
  }
  const { firstIndex, indexesFromEnd } = frame.rules;
  const counted = indices.map((index) => {
    const position = wholeNumberOf(index);
    if (position === undefined) return index;
    return known(
      hostNumber(position < 0 && indexesFromEnd ? position + held.items.length : position - firstIndex, 'i64'),
      index.provenance,
    );
  });
  const part = readPart(frame, subject, { indices: counted });
  const isUnknown = part.held.kind === 'unknown' && !part.held.type;
  return { ...part, held: isUnknown ? { ...part.held, type: held.itemType } : part.held, type: held.itemType };
}

/** Assigning to what it gives may change the object in any way, unless that is a reference. */
function callIndexer(
  frame: Frame,
  self: Evaluated,
  container: Container,
  indices: readonly AbstractValue[],
): Evaluated | undefined {
  const own = frame.run.program.names.memberOf(container, 'operator[]');
  const args = indices.map((held) => syntheticOperand(frame, { held }));
  const got =
    own?.kind === 'functions' ? callUsersFunction(frame, { functions: own.functions, self, args }) : undefined;
  return got && (got.place ? got : { ...got, isCopy: true, isUnseen: true, candidates: self.place && [self.place] });
}

export function readPart(frame: Frame, subject: Evaluated, step: Step): Evaluated {
  const host = frame.rules.gettersCopy ? hostTypeOf(subject.held) : undefined;
  const isField = 'member' in step && (host?.fields.includes(step.member) ?? true);
  const isGot =
    host !== undefined && !isField && !('member' in step && host.property(step.member)?.isPart && !host.isReference);
  const isCopy = isGot || subject.isCopy;
  const reading = readStored(frame, subject, step);
  return isCopy || subject.unseenField ? { ...reading, isCopy, unseenField: subject.unseenField } : reading;
}

function readStored(frame: Frame, subject: Evaluated, step: Step): Evaluated {
  const { evaluation, options } = frame.run;
  const { held, isUnseen, candidates } = subject;
  const place = subject.place && { ...subject.place, steps: [...subject.place.steps, step] };
  const host = hostTypeOf(held);
  const part = partOf(held, step, evaluation);
  if (!part) return { place, candidates, ...readUnknownPart(frame, subject, step) };
  // Under another assumption it is another of the objects inside.
  if ('indices' in step && step.indices.some(isAssumed)) frame.run.memory.lose(held);
  if (held.kind === 'struct' || held.kind === 'list') return { held: part.held, place, isUnseen, candidates };
  // Each member of a scene object is an input of its own, unless the user is given the whole pose to move.
  const isOwnInput = part.held.kind === 'unknown' && host?.isPose === true && !options.isTrial;
  const value: AbstractValue = isOwnInput ? unknownOf(typeOfHeld(part.held)) : part.held;
  const isView = 'indices' in step || host?.property(step.member)?.isPart === true;
  const setter = 'member' in step ? host?.property(step.member)?.set : undefined;
  const reading = {
    held: value,
    place,
    isUnseen,
    candidates,
    call: part.call,
    setting: setter && { setter, owner: held },
  };
  // The list may be the object's own storage, as `elements` is in three.js.
  if (value.kind === 'list' && frame.rules.sharesObjects)
    return { ...reading, held: isView && place ? { kind: 'reference', place } : share(frame, value) };
  if (!hostTypeOf(value)?.isReference || (value.kind === 'unknown' && !place)) return reading;
  return { ...reading, held: isView && place ? { kind: 'reference', place } : share(frame, value) };
}

function readUnknownPart(frame: Frame, subject: Evaluated, step: Step): Evaluated {
  const { memory } = frame.run;
  const { held, place, isUnseen } = subject;
  const indices = 'indices' in step ? step.indices : [];
  // Whatever it is, it may be one of the objects inside, or a view of the owner.
  memory.lose(held);
  if (place && hostTypeOf(held)?.isReference) memory.exposeCell(place.cell);
  if (held.kind !== 'unknown') {
    const isPlainStorage = held.kind === 'list' || held.kind === 'struct';
    return {
      held: withProvenance(dependingOn(indices), held.provenance),
      isUnseen: isUnseen === true || !isPlainStorage,
    };
  }
  const owner = held.type?.kind === 'foreign' && 'member' in step ? `${held.type.name}.${step.member}` : undefined;
  const input = owner === undefined ? undefined : frame.vocabulary.input(owner);
  if (input) return { held: unknownOf(hostType(input.type)), isUnseen: true };
  const guess =
    'member' in step && held.type?.kind !== 'class' && !hostTypeOf(held) ? likelyOwner(frame, step.member) : undefined;
  const isOfMathValue = guess !== undefined && !guess.isPose && held.inputs.length > 0;
  return {
    held: isOfMathValue ? dependingOn([usedAs(frame, held, guess)]) : unknownOf(undefined, held.reason),
    isUnseen: isUnseen === true || hostTypeOf(held) !== undefined,
  };
}
