import type { Call } from '../../language/call';
import { type Fact, NONE } from '../../language/fact';
import type { HostType } from '../../language/host-type';
import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import type { HostArgument, HostExpression } from '../../source/host/tree';
import type { AbstractValue } from '../values/abstract-value';
import { type Evaluated, evaluated, type Slot } from '../values/evaluated';
import { factOf } from '../values/facts';
import { orElse, TOO_LONG } from '../values/limits';
import type { Memory } from '../values/memory';
import { hostTypeOf } from '../values/queries';
import { type Storage, TEMPORARY } from '../values/storage';
import type { Frame } from './frame';

/**
 * An evaluated expression, with the operands that it was computed from. It doubles as the expression's trace, at no cost
 * until someone asks: the trace's getters read the memory as it stood at the time. A spread leaves those getters out.
 */
export class Operand implements Evaluated, Trace {
  readonly value: AbstractValue;
  readonly storage: Storage;
  readonly slot: Slot | undefined;
  readonly call: Call | undefined;
  readonly span: Span;
  /** For an argument, how it is marked where it is passed. */
  marks: Pick<HostArgument, 'name' | 'passing'> | undefined;
  readonly #memory: Memory;
  readonly #time: number;
  #fact: Fact | undefined;

  constructor(
    { run: { memory } }: Frame,
    readonly node: HostExpression,
    result: Evaluated,
    readonly form: Trace['form'] = 'other',
    readonly label?: string,
    readonly operands: readonly Operand[] = NONE,
  ) {
    this.value = result.value;
    this.storage = result.storage;
    this.slot = result.slot;
    this.call = result.call;
    this.span = node.span;
    this.#memory = memory;
    this.#time = memory.store.now;
  }

  get fact(): Fact {
    return (this.#fact ??= orElse(TOO_LONG, () => factOf(this.value, this.#memory, this.#time)));
  }

  get type(): HostType | undefined {
    return orElse(undefined, () => hostTypeOf(this.#memory.contentOf(this.value, this.#time)));
  }

  get definition(): Trace['definition'] {
    if (this.form !== 'name' && this.form !== 'member') return undefined;
    return () => orElse(undefined, () => this.#memory.contentOf(this.value, this.#time).definition);
  }
}

/** The same expression as a value alone, which cannot be assigned to. */
export function asTemporary(frame: Frame, operand: Operand): Operand {
  if (operand.storage === TEMPORARY && !operand.slot) return operand;
  const { value, node, form, label, operands, call } = operand;
  return new Operand(frame, node, evaluated(value, TEMPORARY, undefined, call), form, label, operands);
}

const NOWHERE: HostExpression = { kind: 'null', span: { start: 0, end: 0 } };

/** An operand that has no text of its own. */
export function syntheticOperand(frame: Frame, result: Evaluated): Operand {
  return result instanceof Operand ? result : new Operand(frame, NOWHERE, result);
}

export const operandsOf = (frame: Frame, values: readonly AbstractValue[]): Operand[] =>
  values.map((value) => new Operand(frame, NOWHERE, evaluated(value)));
