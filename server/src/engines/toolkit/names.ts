import type { AngleUnit } from '../../conventions/engines';
import type { HostType, Property } from '../../language/host-type';
import type { Callable } from '../../language/signature';
import type { RuntimeInput } from '../vocabulary';
import type { Binding } from './binding';
import { callableOf, type Overloads } from './functions';
import { entriesOf, Namespace, type Table } from './namespace';

/** All that one engine, or one language, offers a file. */
export class Names extends Namespace {
  /** Namespaces that are open without an import. The top level always is. */
  readonly opened: string[] = [];
  /** Namespaces that code usually opens. They are open in math comments, except where they would hide the library. */
  readonly customary: string[] = [];
  /** A language's plain `sqrt` or `round` gives way to the library's in math comments; an engine's does not. */
  yieldsToLibrary = false;
  readonly numberMethods = new Map<string, Callable>();
  readonly owners = new Map<string, readonly HostType[]>();
  numberProperty: (name: string) => Property | undefined = () => undefined;
  /** By unit, the structure keys of members that hold angles whatever their owner is. */
  angleMembers: Partial<Record<AngleUnit, RegExp>> = {};
  private readonly runtimeInputs = new Map<string, RuntimeInput>();

  /** The receiver is the first parameter. */
  addNumberMethods(table: Table<Overloads>): void {
    for (const [name, overloads] of entriesOf(table)) {
      this.numberMethods.set(name, callableOf(name, overloads, this.numberMethods.get(name)));
    }
  }

  /** Keys are structure keys with `()` for any arguments, and a leading `*.` for any receiver: `*.transform`. */
  addInputs(table: Table<RuntimeInput>): void {
    for (const [key, input] of entriesOf(table)) this.runtimeInputs.set(key, input);
  }

  input(key: string): RuntimeInput | undefined {
    const bare = withoutArguments(key);
    const dot = bare.lastIndexOf('.');
    return this.runtimeInputs.get(bare) ?? (dot < 0 ? undefined : this.runtimeInputs.get(`*${bare.slice(dot)}`));
  }

  /** Members, spaced, whose name alone gives the type away. Name only those that users would not define themselves. */
  addDistinctive({ type }: { readonly type: HostType }, members: string): void {
    for (const member of members.split(' ')) this.owners.set(member, [...(this.owners.get(member) ?? []), type]);
  }
}

export function input<T>(binding: Binding<T>, example?: T, role?: RuntimeInput['role']): RuntimeInput {
  return { type: binding.type, example: example === undefined ? binding.type.example() : binding.of(example), role };
}

export const frameTime = (scalar: Binding<number>): RuntimeInput => input(scalar, 1 / 60, 'frameTime');
export const clock = (scalar: Binding<number>): RuntimeInput => input(scalar, 1.5, 'clock');

/** Puts off the building of tables until a file needs them. */
export function once<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}

function withoutArguments(key: string): string {
  if (!/["()]/.test(key)) return key;
  let [bare, depth] = ['', 0];
  for (const character of key.replace(/"(?:[^"\\]|\\.)*"/g, '')) {
    if (character === ')') depth--;
    if (depth === 0) bare += character;
    if (character === '(') depth++;
  }
  return bare;
}
