import type { Span } from '../../language/span';
import type { Container } from '../../source/host/symbols/outline';
import type { Evaluated, VariableSlot } from './evaluated';
import type { Memory } from './memory';
import type { Address } from './store';
import type { Type, TypeArguments } from './types';

/** A local variable or a parameter. */
export interface Variable extends VariableSlot {
  readonly address: Address;
  /** A constant is never bound again, and an alias is another name for some variable. An opaque one may be anything. */
  readonly binding: 'plain' | 'constant' | 'alias' | 'opaque';
  /** The time at which its declaration ran, if the name was in scope before that. */
  initialised: number | undefined;
  /** For a parameter that has not been assigned to: gives the structure key of the caller's argument. */
  argumentKey: (() => string | undefined) | undefined;
}

export function variableAt(
  address: Address,
  declaration?: Span,
  type?: Type,
  binding: Variable['binding'] = 'plain',
): Variable {
  return {
    kind: 'variable',
    type,
    isCopy: false,
    declaration,
    address,
    binding,
    initialised: undefined,
    argumentKey: undefined,
  };
}

/** A scope as it stood at one moment, without what was declared in it later. */
export interface ScopeSnapshot {
  readonly scope: LocalScope;
  readonly count: number;
}

/** The surroundings in which a nested function was made. */
export interface Closure extends ScopeSnapshot {
  readonly memory: Memory;
  readonly time: number;
  readonly container: Container;
  readonly self: Evaluated | undefined;
  readonly selfKey: string | undefined;
  readonly typeArguments: TypeArguments | undefined;
  readonly isInLoop: boolean;
}

interface Declared {
  readonly variable: Variable;
  readonly order: number;
  /** An earlier variable of the same name and block, as Rust and Lua allow. */
  readonly shadowed: Declared | undefined;
}

/** The locals of one block. It is also a snapshot of itself, for as long as nothing more is declared. */
export class LocalScope implements ScopeSnapshot {
  count = 0;
  private variables: Map<string, Declared> | undefined;
  private readonly parent: LocalScope | undefined;
  private readonly parentCount: number;

  constructor(
    outer?: ScopeSnapshot,
    /** For the outermost scope of a closure that runs on its own: finds the variables of the functions around it. */
    private readonly captures?: (name: string) => Variable | undefined,
  ) {
    this.parent = outer?.scope;
    this.parentCount = outer?.count ?? 0;
  }

  get scope(): this {
    return this;
  }

  get isEmpty(): boolean {
    return this.count === 0 && !this.captures && (this.parent?.isEmpty ?? true);
  }

  declare(name: string, variable: Variable): void {
    this.variables ??= new Map();
    this.variables.set(name, { variable, order: this.count++, shadowed: this.variables.get(name) });
  }

  own(name: string): Variable | undefined {
    return this.variables?.get(name)?.variable;
  }

  /** Among the first `count` variables of this block, and then outwards. */
  find(name: string, count = this.count): Variable | undefined {
    let declared = this.variables?.get(name);
    while (declared && declared.order >= count) declared = declared.shadowed;
    return declared?.variable ?? this.parent?.find(name, this.parentCount) ?? this.captures?.(name);
  }

  names(count = this.count): string[] {
    const isVisible = ({ order, shadowed }: Declared): boolean => order < count || (!!shadowed && isVisible(shadowed));
    const own = [...(this.variables ?? [])].flatMap(([name, declared]) => (isVisible(declared) ? [name] : []));
    return [...own, ...(this.parent?.names(this.parentCount) ?? [])];
  }
}
