import type { Span } from '../../language/span';
import type { Frame } from '../interpreter/frame';
import type { Address, Type } from './abstract-value';

export interface Variable {
  readonly place: Address;
  /** What a value is converted to when it is stored here. */
  readonly type?: Type;
  readonly declaration?: Span;
  /** The name is never bound again. */
  readonly isConstant?: boolean;
  /** It is another name for some other variable. */
  readonly isAlias?: boolean;
  /** When its declaration was run, where the name is known before that. */
  initialised?: number;
  /** It is a reference to something that we cannot see. */
  readonly isUnseen?: boolean;
  /** For a parameter of a called function: how the caller spelled the argument, until it is assigned to. */
  key?: string;
}

/** A scope as it stood at one moment, without what was declared in it afterwards. */
export interface ScopeSnapshot {
  readonly scope: LocalScope;
  readonly count: number;
}

/** What a closure has around it. */
export interface Closure {
  readonly frame: Frame;
  readonly view: ScopeSnapshot;
  readonly time: number;
}

/** The locals of one block. */
export class LocalScope {
  private readonly variables = new Map<string, { readonly variable: Variable; readonly order: number }[]>();
  private count = 0;

  constructor(
    private readonly parent?: ScopeSnapshot,
    /** For the outermost scope of a closure that runs on its own: the variables of the functions around it. */
    private readonly captures?: (name: string) => Variable | undefined,
  ) {}

  get view(): ScopeSnapshot {
    return { scope: this, count: this.count };
  }

  get isEmpty(): boolean {
    return this.count === 0 && !this.captures && (this.parent?.scope.isEmpty ?? true);
  }

  declare(name: string, variable: Variable): void {
    this.variables.set(name, [...(this.variables.get(name) ?? []), { variable, order: this.count++ }]);
  }

  own(name: string): Variable | undefined {
    return this.variables.get(name)?.at(-1)?.variable;
  }

  find(name: string, count = Infinity): Variable | undefined {
    const own = this.variables.get(name)?.findLast(({ order }) => order < count)?.variable;
    return own ?? this.parent?.scope.find(name, this.parent.count) ?? this.captures?.(name);
  }

  names(count = Infinity): string[] {
    const own = [...this.variables].filter(([, [{ order }]]) => order < count).map(([name]) => name);
    return [...own, ...(this.parent?.scope.names(this.parent.count) ?? [])];
  }
}
