import { isInteger } from '../../engines/toolkit/formats';
import type { HostType } from '../../language/host-type';
import { booleanValue, type Value } from '../../language/value';
import { convertNumber } from '../languages/arithmetic';
import {
  type AbstractList,
  type AbstractValue,
  dependingOn,
  hostNumber,
  hostTypeOf,
  isScalarType,
  joinProvenance,
  known,
  type Provenance,
  type Type,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import { factOf } from '../values/facts';
import { asRefusal } from '../values/parts';
import { defaultOf } from './construct';
import type { Evaluated, Frame } from './frame';
import { constructFromItems } from './objects';
import { isSharedClass } from './types';

/** The value as a variable of that type holds it. What has no conversion that we know of is unknown. */
export function convert(frame: Frame, held: AbstractValue, type: Type | undefined, isCast = false): AbstractValue {
  if (!type) return held;
  if (held.kind === 'unknown') {
    if (held === frame.run.self || sameType(held.type, type)) return held;
    return frame.rules.typesConvert || !held.type ? { ...held, type, parts: undefined, path: undefined } : held;
  }
  if (!frame.rules.typesConvert && !isCast) return held;
  const converted = convertTo(frame, held, type, isCast);
  if (converted) return converted;
  frame.run.memory.lose(held);
  return dependingOn([held], type);
}

function convertTo(frame: Frame, held: AbstractValue, type: Type, isCast: boolean): AbstractValue | undefined {
  const content = frame.run.memory.contentOf(held);
  const isNull = held.kind === 'known' && held.value.kind === 'nothing';
  switch (type.kind) {
    case 'host':
      if (type.host.isReference && (isNull || hostTypeOf(content) === type.host)) return held;
      return held.kind === 'reference' && held.isPointer ? undefined : toHostType(frame, content, type.host, isCast);
    case 'class':
      if (held.kind === 'list') return constructFromItems(frame, type.container, held);
      if (isSharedClass(type.container)) return isNull || held.kind === 'reference' ? held : undefined;
      return held.kind === 'struct' && held.container === type.container ? held : undefined;
    case 'list':
      if (held.kind === 'list') return share(frame, toList(frame, held, type));
      return held.kind === 'reference' && !held.isPointer && typeOfHeld(content)?.kind === 'list'
        ? retyped(frame, held, type)
        : undefined;
    case 'pointer':
      return isNull ||
        (held.kind === 'reference' &&
          (!type.target || frame.rules.family === 'rust' || sameType(type.target, typeOfHeld(content))))
        ? held
        : undefined;
    case 'foreign':
      if (type.parts && held.kind === 'list' && held.items.length === type.parts.length) {
        const items = type.parts.map((part, position) => convert(frame, held.items[position], part.type));
        return { ...held, items, names: type.parts.map(({ name }) => name) };
      }
      // A closure is one whatever its type is called, unless `std::function` converts for it; a string is no math.
      return (held.kind === 'code' && !(frame.rules.hasPointers && /function/i.test(type.name))) ||
        (held.kind === 'known' && held.value.kind === 'string')
        ? held
        : undefined;
  }
}

/** A literal that becomes a typed array converts its items. */
function retyped(
  frame: Frame,
  held: AbstractValue & { kind: 'reference' },
  type: Type & { kind: 'list' },
): AbstractValue {
  const content = frame.run.memory.read(held.place);
  if (content.kind === 'list' && !content.itemType && type.item)
    frame.run.memory.write(held.place, toList(frame, content, type));
  return held;
}

function toList(frame: Frame, held: AbstractList, type: Type & { kind: 'list' }): AbstractValue {
  const { item, length = held.items.length, decays } = type;
  if (held.itemType && sameType(held.itemType, item) && length === held.items.length) return held;
  if (length < held.items.length) return unknownOf(type);
  const given = held.items.map((each) => convert(frame, each, item));
  const rest = defaultOf(frame, { ...type, length: length - given.length }, 'zeroed');
  const padding = frame.run.memory.contentOf(rest);
  return padding.kind === 'list'
    ? {
        ...held,
        items: [...given, ...padding.items],
        itemType: item,
        decays,
        provenance: joinProvenance(held.provenance, type.provenance),
      }
    : unknownOf(type);
}

function toHostType(frame: Frame, held: AbstractValue, host: HostType, isCast: boolean): AbstractValue | undefined {
  if (held.kind === 'known' && isScalarType(host) && !held.value.type) {
    const value = toScalar(frame, held.value, host);
    return value && (value === held.value ? held : known(value, held.provenance));
  }
  if (held.kind === 'known' && held.value.type === host) return held;
  const fact = factOf(held, frame.run.memory);
  if (fact.status !== 'known') return undefined;
  try {
    const value = host[isCast ? 'cast' : 'convert'](fact.value, frame.run.evaluation);
    return value && heldOf(frame, value, fact);
  } catch (error) {
    return unknownOf({ kind: 'host', host }, asRefusal(error).message);
  }
}

function toScalar({ rules }: Frame, value: Value, host: HostType): Value | undefined {
  if (host.kind === 'boolean')
    return value.kind === 'number' ? booleanValue(value.value !== 0) : value.kind === 'boolean' ? value : undefined;
  if (value.kind === 'boolean') return hostNumber(Number(value.value), host.format);
  return value.kind === 'number' ? convertNumber(value, host.format, rules) : undefined;
}

/** A new value as a variable holds it: an object of a reference type is allocated. */
export function heldOf(frame: Frame, value: Value, provenance?: Provenance): AbstractValue {
  const basis =
    provenance && (provenance.assumptions.length > 0 || provenance.files)
      ? { assumptions: provenance.assumptions, files: provenance.files }
      : undefined;
  if (value.kind === 'list' && !value.type) {
    return share(frame, {
      kind: 'list',
      items: value.value.map((item) => heldOf(frame, item, basis)),
      provenance: basis,
    });
  }
  return share(frame, known(value, basis));
}

/** Puts it in an object of its own, if the language shares such values. */
export function share(frame: Frame, held: AbstractValue): AbstractValue {
  const type = typeOfHeld(held);
  const isShared =
    type?.kind === 'host'
      ? type.host.isReference
      : type?.kind === 'class'
        ? isSharedClass(type.container)
        : frame.rules.sharesObjects && (held.kind === 'list' || held.kind === 'struct');
  return isShared ? frame.run.memory.allocate(held) : held;
}

/** A value from a comment or the panel as the code would hold it. Without a type, it takes the engine's usual one. */
export function fromOutside(
  frame: Frame,
  value: Value,
  type: Type | undefined,
  provenance?: Provenance,
): AbstractValue {
  const wanted = type?.kind === 'pointer' ? type.target : type;
  if (value.kind === 'list' && !value.type && wanted?.kind !== 'host') {
    const itemType = wanted?.kind === 'list' ? wanted.item : undefined;
    const items = value.value.map((item) => fromOutside(frame, item, itemType, provenance));
    return share(frame, { kind: 'list', items, itemType, provenance });
  }
  // A variable of a dynamic language takes a fraction though it last held an integer.
  const isLoose =
    !frame.rules.typesConvert && value.kind === 'number' && wanted?.kind === 'host' && isInteger(wanted.host.format);
  const host = wanted?.kind === 'host' && !isLoose ? wanted.host : usualTypeOf(frame, value);
  const held = host && toHostType(frame, known(value, provenance), host, false);
  if (host && held) return withProvenance(held.kind === 'known' ? share(frame, held) : held, provenance);
  return wanted?.kind === 'host' && !isLoose
    ? unknownOf(wanted, `The value supplied is no ${wanted.host.name}.`)
    : heldOf(frame, value, provenance);
}

function usualTypeOf({ run }: Frame, value: Value): HostType | undefined {
  const sizeOf = (each: Value) => (each.kind === 'vector' || each.kind === 'matrix' ? each.value.length : 0);
  if (value.type || value.kind === 'number') return value.type;
  return run.program.mathTypes.find((type) => type.kind === value.kind && sizeOf(type.example()) === sizeOf(value));
}

/** What is stored or passed on when the expression is: a C array gives a pointer, through which anyone may write. */
export function passedOn({ run: { memory } }: Frame, { held, place }: Evaluated): AbstractValue {
  const type = typeOfHeld(held);
  if (!place || type?.kind !== 'list' || !type.decays) return held;
  if (!place.isReadOnly) memory.exposeCell(place.cell);
  return unknownOf({ kind: 'pointer', target: type.item });
}
