import { NONE } from '../../../language/fact';
import type { NameNode } from '../../../language/syntax';
import type {
  AliasDeclaration,
  EnumDeclaration,
  FunctionDeclaration,
  HostExpression,
  Modifier,
  VariableDeclaration,
} from '../tree';
import type { Container } from './outline';

interface Located {
  readonly name: NameNode;
  /** Where it is written. For `void Mover::Tick()` that is not the class. */
  readonly container: Container;
}

export interface VariableEntry extends Located {
  readonly kind: 'variable';
  /** Absent where a script binds the name by assignment, in a loop or in a branch. */
  readonly declaration?: VariableDeclaration;
  /** What Python's `name = …` assigns. */
  readonly assigned?: HostExpression;
}

export interface FunctionEntry extends Located {
  readonly kind: 'function';
  readonly declaration: FunctionDeclaration;
  /** Its declaration in the class or the header, which has the defaults and the modifiers. */
  readonly prototype?: FunctionDeclaration;
}

export interface AliasEntry extends Located {
  readonly kind: 'alias';
  readonly declaration: AliasDeclaration;
}

export interface EnumeratorEntry extends Located {
  readonly kind: 'enumerator';
  readonly declaration: EnumDeclaration;
  readonly position: number;
}

export type Entry =
  | VariableEntry
  | FunctionEntry
  | AliasEntry
  | EnumeratorEntry
  | { readonly kind: 'container'; readonly container: Container }
  /** Broken syntax may declare the name. */
  | { readonly kind: 'broken' };

/** What a name outside any function stands for. */
export type Entity =
  | VariableEntry
  | AliasEntry
  | EnumeratorEntry
  | { readonly kind: 'functions'; readonly functions: readonly FunctionEntry[] }
  /** The parts of one namespace or class. */
  | { readonly kind: 'containers'; readonly containers: readonly Container[] }
  | { readonly kind: 'unsure'; readonly reason: string };

export function hasModifier(entry: VariableEntry | FunctionEntry, modifier: Modifier): boolean {
  const prototype = entry.kind === 'function' ? entry.prototype : undefined;
  return (
    (entry.declaration?.modifiers.includes(modifier) ?? false) || (prototype?.modifiers.includes(modifier) ?? false)
  );
}

/** The expression that gives the whole variable its first value. */
export function initialiserOf({ declaration, assigned }: VariableEntry): HostExpression | undefined {
  return declaration?.pattern.kind === 'name' ? declaration.initialiser : assigned;
}

/** False for a bare declaration, such as Python's `speed: float`. */
export const bindsName = (entry: VariableEntry): boolean => !entry.declaration || initialiserOf(entry) !== undefined;

/** Whether each object of the class has its own. */
export function isInstanceField(entry: VariableEntry): boolean {
  const { container, declaration } = entry;
  if (container.kind !== 'class' || hasModifier(entry, 'static') || declaration?.owner !== undefined) return false;
  return !(container.outline.scoping.fileIsClass && hasModifier(entry, 'constant'));
}

export function functionEntry(
  declaration: FunctionDeclaration,
  container: Container,
  prototype?: FunctionDeclaration,
): FunctionEntry {
  return { kind: 'function', name: declaration.name, declaration, container, prototype };
}

export const functionsOf = (entity: Entity | undefined): readonly FunctionEntry[] =>
  entity?.kind === 'functions' ? entity.functions : NONE;
export const isAccessor = ({ declaration: { role } }: FunctionEntry): boolean => role === 'getter' || role === 'setter';
export const isNamespace = (entity: Entity): boolean =>
  entity.kind === 'containers' && entity.containers[0].kind === 'namespace';
