import type { Call } from '../../language/call';
import type { Fact } from '../../language/fact';
import type { HostType } from '../../language/host-type';
import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import type { HostExpression } from '../../source/host/tree';
import { hostTypeOf, type AbstractValue } from '../values/abstract-value';
import { factOf } from '../values/facts';
import { orElse, TOO_LONG } from '../values/limits';
import type { Memory } from '../values/memory';
import type { Evaluated, Frame, Operand } from './frame';

export interface TraceShape {
  readonly form: Trace['form'];
  readonly label?: string;
  readonly operands?: readonly Operand[];
}

/**
 * Most traces are never looked at, so the fact is worked out on first use, from the memory as it then stood.
 * It is a getter of the class, so a spread of the trace leaves it out.
 */
class HostTrace implements Trace {
  readonly form: Trace['form'];
  readonly label: string | undefined;
  readonly operands: readonly Trace[];
  readonly call: Call | undefined;
  readonly #held: AbstractValue;
  readonly #memory: Memory;
  readonly #time: number;
  #fact: Fact | undefined;

  constructor(
    readonly span: Span,
    reading: Evaluated,
    shape: TraceShape,
    memory: Memory,
  ) {
    this.form = shape.form;
    this.label = shape.label;
    this.operands = shape.operands?.map(({ trace }) => trace) ?? [];
    this.call = reading.call;
    this.#held = reading.held;
    this.#memory = memory;
    this.#time = memory.store.now;
  }

  get fact(): Fact {
    return (this.#fact ??= orElse(TOO_LONG, () => factOf(this.#held, this.#memory, this.#time)));
  }

  get type(): HostType | undefined {
    return orElse(undefined, () => hostTypeOf(this.#memory.contentOf(this.#held, this.#time)));
  }

  get definition(): Trace['definition'] {
    if (this.form !== 'name' && this.form !== 'member') return undefined;
    return () => orElse(undefined, () => definitionOf(this.#held, this.#memory, this.#time));
  }
}

export function traceOf({ run }: Frame, span: Span, reading: Evaluated, shape: TraceShape): Trace {
  return new HostTrace(span, reading, shape, run.memory);
}

export function definitionOf(held: AbstractValue, memory: Memory, time: number): Trace | undefined {
  return memory.contentOf(held, time).definition;
}

export function operandOf(frame: Frame, node: HostExpression, reading: Evaluated, shape: TraceShape): Operand {
  // Spelled out, since one shape for all operands is several times quicker than a spread.
  const { held, place, isUnseen, candidates, type, declaration, setting, accessors, isCopy, unseenField } = reading;
  const trace = traceOf(frame, node.span, reading, shape);
  return { held, place, isUnseen, candidates, type, declaration, setting, accessors, isCopy, unseenField, node, trace };
}

/** An operand that has no text of its own. */
export function syntheticOperand(frame: Frame, reading: Evaluated): Operand {
  return operandOf(frame, { kind: 'null', span: { start: 0, end: 0 } }, reading, { form: 'other' });
}
