import { type Fact, NONE } from '../../language/fact';
import { listValue, type Value } from '../../language/value';
import { type AbstractValue, known, type KnownValue, type UnknownValue } from './abstract-value';
import { storedUnknownFrom } from './derive';
import type { Memory } from './memory';
import { provenanceOf } from './provenance';

/** Objects that nest more deeply than this are taken to refer to themselves. */
const MAX_DEPTH = 6;

/** The value as features see it, with every reference read as it stood at that time. */
export function factOf(value: AbstractValue, memory: Memory, time?: number): Fact {
  const flat = flatten(value, memory, time);
  if (flat.kind === 'known') {
    const { concrete, provenance } = flat;
    return { status: 'known', value: concrete, assumptions: provenance?.assumptions ?? NONE, files: provenance?.files };
  }
  const { problem, inputs, reason } = flat;
  return problem ? { status: 'failed', problem } : { status: 'unknown', inputs, reason };
}

/** Turns lists, structs and references into one concrete value. It is unknown if any part is. */
export function flatten(value: AbstractValue, memory: Memory, time?: number): KnownValue | UnknownValue {
  if (value.kind === 'known' || value.kind === 'unknown') return value;
  const contents: AbstractValue[] = [];
  const read = (part: AbstractValue, depth: number): Value | undefined => {
    if (depth > MAX_DEPTH) return undefined;
    const content = memory.contentOf(part, time);
    contents.push(content);
    if (content.kind === 'list') {
      const items = content.items.map((item) => read(item, depth + 1));
      return items.every((item) => item !== undefined) ? listValue(items) : undefined;
    }
    if (content.kind !== 'struct') return content.kind === 'known' ? content.concrete : undefined;
    const fields = new Map<string, Value>();
    for (const [name, field] of content.fields) {
      const concrete = read(field, depth + 1);
      if (concrete) fields.set(name, concrete);
    }
    return fields.size === content.fields.size && fields.size > 0 ? { kind: 'record', value: fields } : undefined;
  };
  const concrete = read(value, 0);
  if (concrete) return known(concrete, provenanceOf(contents));
  return storedUnknownFrom(contents.filter(({ kind }) => kind === 'unknown'));
}
