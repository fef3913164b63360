import { type Fact, type Input, mergeByName, NONE } from '../../language/fact';
import { listValue, type Value } from '../../language/value';
import { type AbstractValue, joinProvenance, type Provenance } from './abstract-value';
import type { Memory } from './memory';

/** Objects that nest more deeply than this refer to themselves. */
const MAX_DEPTH = 6;

/** The value as features see it, with every reference read as it stood at that time. */
export function factOf(held: AbstractValue, memory: Memory, time?: number): Fact {
  return held.kind === 'known' ? knownFact(held.value, held.provenance) : readFact(held, memory, time);
}

function knownFact(value: Value, provenance: Provenance | undefined): Fact {
  return { status: 'known', value, assumptions: provenance?.assumptions ?? NONE, files: provenance?.files };
}

function readFact(held: AbstractValue, memory: Memory, time: number | undefined): Fact {
  let provenance: Provenance | undefined;
  let inputs: readonly Input[] = [];
  let reason: string | undefined;
  const read = (part: AbstractValue, depth: number): Value | undefined => {
    const content = depth > MAX_DEPTH ? undefined : memory.contentOf(part, time);
    provenance = joinProvenance(provenance, content?.provenance);
    switch (content?.kind) {
      case 'known':
        return content.value;
      case 'list': {
        const items = content.items.map((item) => read(item, depth + 1));
        return items.every((item) => item !== undefined) ? listValue(items) : undefined;
      }
      case 'struct': {
        const fields = [...content.fields].map(([name, field]) => ({ name, value: read(field, depth + 1) }));
        const value = new Map(fields.flatMap(({ name, value }) => (value ? [[name, value] as const] : [])));
        return value.size === fields.length && value.size > 0 ? { kind: 'record', value } : undefined;
      }
      case 'unknown':
        inputs = mergeByName(inputs, content.inputs);
        reason ??= content.reason;
        return undefined;
      default:
        return undefined;
    }
  };
  const value = read(held, 0);
  if (value) return knownFact(value, provenance);
  if (held.kind === 'unknown' && held.problem) return { status: 'failed', problem: held.problem };
  return { status: 'unknown', inputs, reason };
}
