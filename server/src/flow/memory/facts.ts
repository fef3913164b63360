import { mergeByName, NONE, type Fact, type Input } from '../../language/fact';
import { listValue, type Value } from '../../language/value';
import { joinGrounds, type Grounds, type Held } from './held';
import type { Memory } from './memory';

/** Objects that nest more deeply than this refer to themselves. */
const DEEPEST = 6;

/** The value as features see it, with every reference read as it stood at that time. */
export function factOf(held: Held, memory: Memory, time?: number): Fact {
  return held.kind === 'known' ? knownFact(held.value, held.grounds) : readFact(held, memory, time);
}

function knownFact(value: Value, grounds: Grounds | undefined): Fact {
  return { status: 'known', value, assumptions: grounds?.assumptions ?? NONE, files: grounds?.files };
}

function readFact(held: Held, memory: Memory, time: number | undefined): Fact {
  let grounds: Grounds | undefined;
  let inputs: readonly Input[] = [];
  let reason: string | undefined;
  const read = (part: Held, depth: number): Value | undefined => {
    const content = depth > DEEPEST ? undefined : memory.contentOf(part, time);
    grounds = joinGrounds(grounds, content?.grounds);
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
  if (value) return knownFact(value, grounds);
  if (held.kind === 'unknown' && held.problem) return { status: 'failed', problem: held.problem };
  return { status: 'unknown', inputs, reason };
}
