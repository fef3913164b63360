import { isInteger } from '../../engines/toolkit/formats';
import type { HostType } from '../../language/host-type';
import type { Value } from '../../language/value';
import { convertScalar } from '../languages/arithmetic';
import { type AbstractList, type AbstractValue, known, list, unknown } from '../values/abstract-value';
import { changed, copyOf, unknownFrom, withProvenance } from '../values/derive';
import { addressOf, type Evaluated } from '../values/evaluated';
import { flatten } from '../values/facts';
import { asRefusal } from '../values/parts';
import { joinProvenance, type Provenance } from '../values/provenance';
import { classOf, hostTypeOf, isNull, isPointer, stringOf, typeOfValue } from '../values/queries';
import { hostOf, hostType, isScalarType, type ListType, sameType, type Type } from '../values/types';
import { defaultOf } from './construct';
import type { Frame } from './frame';
import { instantiate } from './objects';
import { operandsOf } from './operand';
import { isSharedClass } from './types';

/** The value as a variable of that type holds it. What has no conversion that we know of becomes unknown. */
export function convert(frame: Frame, value: AbstractValue, type: Type | undefined, isCast = false): AbstractValue {
  if (!type) return value;
  if (value.kind === 'unknown') {
    if (value === frame.run.self || sameType(value.type, type) || (value.type && !frame.rules.typesConvert))
      return value;
    const typed = copyOf(value);
    typed.type = type;
    typed.fields = typed.path = undefined;
    return typed;
  }
  if (!frame.rules.typesConvert && !isCast) return value;
  const result = convertTo(frame, value, type, isCast);
  if (!result) frame.run.memory.escape(value);
  return result ?? unknownFrom([value], type);
}

function convertTo(frame: Frame, value: AbstractValue, type: Type, isCast: boolean): AbstractValue | undefined {
  const { rules } = frame;
  const { memory } = frame.run;
  const content = memory.contentOf(value);
  const keepIf = (fits: boolean) => (fits ? value : undefined);
  switch (type.kind) {
    case 'host':
      if (type.host.isReference && (isNull(value) || hostTypeOf(content) === type.host)) return value;
      return isPointer(value) ? undefined : toHostType(frame, content, type.host, isCast);
    case 'class':
      // Inner braces arrive as a list.
      if (value.kind === 'list') {
        const made = instantiate(frame, type.container, operandsOf(frame, value.items));
        return made && withProvenance(made.value, value.provenance);
      }
      return keepIf(
        isSharedClass(type.container) ? isNull(value) || value.kind === 'reference' : classOf(value) === type.container,
      );
    case 'list':
      if (value.kind === 'list') return allocateIfShared(frame, toList(frame, value, type));
      if (value.kind !== 'reference' || value.isPointer || typeOfValue(content)?.kind !== 'list') return undefined;
      // A literal that becomes a typed array converts its items.
      if (content.kind === 'list' && !content.itemType && type.item)
        memory.write(value.address, toList(frame, content, type));
      return value;
    case 'tuple':
      if (value.kind !== 'list' || value.items.length !== type.items.length) return undefined;
      return changed(value, {
        items: type.items.map((each, position) => convert(frame, value.items[position], each.type)),
        names: type.items.map(({ name }) => name),
      });
    case 'pointer':
      // A borrow is coerced to whatever its target dereferences to.
      if (value.kind !== 'reference') return keepIf(isNull(value));
      return keepIf(!type.target || rules.pointers === 'borrowed' || sameType(type.target, typeOfValue(content)));
    case 'function':
      return value.kind === 'code' ? changed(value, { signature: value.signature ?? type }) : undefined;
    case 'map':
      return undefined;
    case 'foreign':
      // A closure stays one whatever its type is called, unless `std::function` converts its arguments. A string is no math.
      if (value.kind !== 'code') return keepIf(stringOf(value) !== undefined);
      return keepIf(rules.pointers !== 'raw' || !/function/i.test(type.name));
  }
}

/** Converts the items, and fills a longer array with zeros. */
function toList(frame: Frame, value: AbstractList, type: ListType): AbstractValue {
  const { item, length = value.items.length, decays } = type;
  if (value.itemType && sameType(value.itemType, item) && length === value.items.length) return value;
  if (length < value.items.length) return unknown(type);
  const given = value.items.map((each) => convert(frame, each, item));
  const padding = frame.run.memory.contentOf(
    defaultOf(frame, { kind: 'list', item, length: length - given.length }, 'zeroed'),
  );
  if (padding.kind !== 'list') return unknown(type);
  const provenance = joinProvenance(value.provenance, type.provenance);
  return changed(value, { items: [...given, ...padding.items], itemType: item, decays, provenance });
}

function toHostType(frame: Frame, value: AbstractValue, host: HostType, isCast: boolean): AbstractValue | undefined {
  if (value.kind === 'known' && value.concrete.type === host) return value;
  if (value.kind === 'known' && isScalarType(host) && !value.concrete.type) {
    const scalar = convertScalar(value.concrete, host, frame.rules);
    return scalar && (scalar === value.concrete ? value : known(scalar, value.provenance));
  }
  const flat = flatten(value, frame.run.memory);
  if (flat.kind !== 'known') return undefined;
  try {
    const concrete = host[isCast ? 'cast' : 'convert'](flat.concrete, frame.run.evaluation);
    return concrete && abstractOf(frame, concrete, flat.provenance);
  } catch (error) {
    return unknown(hostType(host), asRefusal(error).message);
  }
}

/** A new concrete value as a variable holds it: a plain list gets items of its own, and a shared object is allocated. */
export function abstractOf(frame: Frame, concrete: Value, provenance?: Provenance): AbstractValue {
  if (concrete.kind !== 'list' || concrete.type) return allocateIfShared(frame, known(concrete, provenance));
  const items = concrete.value.map((each) => abstractOf(frame, each, provenance));
  return allocateIfShared(frame, list(items, provenance));
}

/** Puts the value in an object of its own and returns a reference, if the language or the engine shares such values. */
export function allocateIfShared({ rules, run }: Frame, value: AbstractValue): AbstractValue {
  const container = classOf(value);
  const isPlainData = !container && (value.kind === 'list' || value.kind === 'struct');
  const isShared = container ? isSharedClass(container) : hostTypeOf(value)?.isReference;
  return (isPlainData ? rules.sharesObjects : isShared) ? run.memory.allocate(value) : value;
}

/** A value from a comment or the panel, as the code would hold it. Without a type, it takes the engine's usual one. */
export function fromComment(frame: Frame, concrete: Value, type?: Type, provenance?: Provenance): AbstractValue {
  const wanted = type?.kind === 'pointer' ? type.target : type;
  if (concrete.kind === 'list' && !concrete.type && wanted?.kind !== 'host') {
    const itemType = wanted?.kind === 'list' ? wanted.item : undefined;
    const items = concrete.value.map((each) => fromComment(frame, each, itemType, provenance));
    return allocateIfShared(frame, list(items, provenance, itemType));
  }
  // A variable of a dynamic language takes a fraction though it last held an integer.
  const isLoose = !frame.rules.typesConvert && concrete.kind === 'number' && isInteger(hostOf(wanted)?.format);
  const declared = isLoose ? undefined : hostOf(wanted);
  const host = declared ?? concrete.type ?? frame.run.program.mathTypes.usualFor(concrete);
  const value = host && toHostType(frame, known(concrete, provenance), host, false);
  if (value) return withProvenance(value.kind === 'known' ? allocateIfShared(frame, value) : value, provenance);
  return declared
    ? unknown(wanted, `The value supplied is no ${declared.name}.`)
    : abstractOf(frame, concrete, provenance);
}

/** The value that is stored or passed on. A C array decays to a pointer, through which anyone may write. */
export function decay({ run: { memory } }: Frame, operand: Evaluated): AbstractValue {
  const { value } = operand;
  const type = value.kind === 'list' || value.kind === 'unknown' ? typeOfValue(value) : undefined;
  const address = type?.kind === 'list' && type.decays ? addressOf(operand) : undefined;
  if (!address || type?.kind !== 'list') return value;
  if (!address.isReadOnly) memory.escapeCell(address.cell);
  return unknown({ kind: 'pointer', target: type.item });
}
