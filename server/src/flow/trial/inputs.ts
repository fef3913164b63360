import type { Assumption } from '../../language/fact';
import type { Value } from '../../language/value';

/** Something that a function's math depends on: a parameter, a field, a uniform, a call, an `#if`, or an object's pose. */
export interface TrialInput {
  /** Its structure key. The pose of a class that is itself a scene object is `this`. */
  readonly name: string;
  /** Absent where its type is not known, so that the user must say. */
  readonly start?: Value;
  /** What the user has put in place of the start. */
  readonly chosen?: Value;
  /** Where the start comes from. */
  readonly origin: Assumption['origin'] | 'example';
  /** Where this document writes the start. */
  readonly span?: Assumption['span'];
  readonly role?: 'frameTime' | 'clock' | 'pose';
}

/** Gives the user's value for an input, if there is one. */
export type Chooser = (input: TrialInput) => Value | undefined;

export type Inputs = ReadonlyMap<string, TrialInput>;

export function valuesOf(inputs: Iterable<TrialInput>): Map<string, Value> {
  return new Map([...inputs].flatMap(({ name, start, chosen = start }) => (chosen ? [[name, chosen] as const] : [])));
}

/** Adds an input. If it has a value, the inputs for its members are dropped; a later run finds any that are still needed. */
export function withInput(inputs: Inputs, input: TrialInput): Inputs {
  const kept = input.start ? [...inputs].filter(([name]) => !ownersOf(name).includes(input.name)) : inputs;
  return new Map([...kept, [input.name, input]]);
}

/** `a` and `a.b` for `a.b.c`. */
export function ownersOf(key: string): string[] {
  return [...key.matchAll(/[.[]/g)].map(({ index }) => key.slice(0, index));
}
