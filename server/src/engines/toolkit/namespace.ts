import type { HostType } from '../../language/host-type';
import { functionValue, type Value } from '../../language/value';
import { callableOf, isValue, type Overloads } from './functions';

/** A key may hold several names, separated by `|`: `'Dist|Distance'`. */
export type Table<Entry> = Readonly<Record<string, Entry>>;

export function entriesOf<Entry>(table: Table<Entry>): (readonly [name: string, entry: Entry])[] {
  return Object.entries(table).flatMap(([key, entry]) => namesIn(key).map((name) => [name, entry] as const));
}

/** A key without letters is an operator, which may itself be `|`. */
function namesIn(key: string): string[] {
  return /\w/.test(key) ? key.split('|') : [key];
}

/** One name and all that may follow it: a namespace, a module, a type with its static members, or a leaf. */
export class Namespace {
  private readonly children = new Map<string, Namespace>();
  private own: Value | undefined;

  constructor(readonly type?: HostType) {}

  /** The name's value in an expression; for a type, its constructor. */
  get value(): Value | undefined {
    return this.own ?? (this.type?.construct && functionValue(this.type.construct));
  }

  /** The empty path finds this namespace itself. */
  find(path: string): Namespace | undefined {
    return stepsOf(path).reduce<Namespace | undefined>((found, name) => found?.children.get(name), this);
  }

  names(): string[] {
    return [...this.children.keys()];
  }

  /** Like `find`, but makes what is missing. */
  at(path: string): Namespace {
    return stepsOf(path).reduce<Namespace>((parent, name) => {
      const child = parent.children.get(name) ?? new Namespace();
      parent.children.set(name, child);
      return child;
    }, this);
  }

  /** Adds constants and functions. A name that is already a function gains overloads. */
  add(table: Table<Overloads | Value>): this {
    for (const [name, entry] of entriesOf(table)) {
      const leaf = this.at(name);
      const earlier = leaf.own?.kind === 'function' ? leaf.own.value : undefined;
      leaf.own = isValue(entry) ? entry : functionValue(callableOf(name, entry, earlier));
    }
    return this;
  }

  /** Adds types, with their static members, under these names. */
  types(table: Table<{ readonly statics: Namespace }>): this {
    for (const [name, { statics }] of entriesOf(table)) this.link(name, statics);
    return this;
  }

  /** Makes a path another name for a namespace: `THREE` for `three`. */
  link(path: string, target: Namespace): this {
    const steps = stepsOf(path);
    this.at(steps.slice(0, -1).join('.')).children.set(steps[steps.length - 1], target);
    return this;
  }
}

/** A dot inside template arguments does not end a step. */
function stepsOf(path: string): string[] {
  if (path === '') return [];
  return path.includes('<') ? path.split(/\.(?![^<]*>)/) : path.split('.');
}
