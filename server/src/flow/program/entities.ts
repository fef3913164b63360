import {
  bindsName,
  type Entity,
  type Entry,
  type FunctionEntry,
  functionEntry,
  hasModifier,
  initialiserOf,
  type VariableEntry,
} from '../../source/host/symbols/entries';
import { classDeclarationOf, type Container, lastNameOf, originalOf } from '../../source/host/symbols/outline';
import type { FunctionDeclaration } from '../../source/host/tree';
import { rulesOf } from '../languages';
import { numberType, type Type } from '../values/types';

export const unsure = (reason: string): Entity => ({ kind: 'unsure', reason });
export const ambiguous = (name: string): Entity => unsure(`${name} has more than one declaration.`);

/** Combines the declarations of one name in one scope. Unless they are overloads or parts of one thing, it is `unsure`. */
export function entityOf(name: string, entries: readonly Entry[]): Entity | undefined {
  if (entries.length === 0) return undefined;
  if (entries.some(({ kind }) => kind === 'broken')) return unsure(`The declaration of ${name} is not understood.`);
  if (entries.some(isConditional)) return unsure(`${name} is declared under a condition that is not known.`);
  const containers = entries.flatMap((entry) => (entry.kind === 'container' ? [entry.container] : []));
  // `typedef struct A A` names the struct.
  const others = entries.filter(({ kind }) => kind !== 'container' && (kind !== 'alias' || containers.length === 0));
  let entity: Entity | undefined;
  if (containers.length > 0) entity = others.length === 0 ? oneContainer(containers) : undefined;
  else if (others.every((entry) => entry.kind === 'function')) entity = overloadsOf(others);
  else if (others.every((entry) => entry.kind === 'variable')) entity = oneVariable(others);
  else if (others.length === 1 && (others[0].kind === 'alias' || others[0].kind === 'enumerator')) entity = others[0];
  return entity ?? ambiguous(name);
}

export function declarationIn(entry: Entry) {
  return entry.kind === 'broken' ? undefined : (entry.kind === 'container' ? entry.container : entry).declaration;
}

const isConditional = (entry: Entry) => declarationIn(entry)?.modifiers.includes('conditional');

function oneContainer(all: readonly Container[]): Entity | undefined {
  const filled = all.filter(({ entries }) => entries.size > 0);
  const containers = filled.length > 0 ? filled : all.slice(0, 1);
  const areParts = containers.every((part) => part.kind === 'namespace' || classDeclarationOf(part)?.partial);
  return containers.length === 1 || areParts ? { kind: 'containers', containers } : undefined;
}

function oneVariable(variables: readonly VariableEntry[]): Entity | undefined {
  const { kind, outline } = variables[0].container;
  // A script that binds a name again still has one variable. The body of a class is not run to find its last value.
  if (rulesOf(outline).isScript && kind !== 'class') return variables[0];
  const defined = variables.filter(bindsName);
  return defined.length > 1 ? undefined : (defined.at(0) ?? variables[0]);
}

function overloadsOf(entries: readonly FunctionEntry[]): Entity | undefined {
  const prototypes = entries.filter(({ declaration }) => !declaration.bodySpan);
  const definitions = entries.filter(({ declaration }) => declaration.bodySpan);
  if (!rulesOf(entries[0].container.outline).overloads && definitions.length > 0) {
    const plain = definitions.filter(({ declaration }) => declaration.role !== 'setter');
    return plain.length <= 1 ? { kind: 'functions', functions: definitions } : undefined;
  }
  if (prototypes.length === 0) return { kind: 'functions', functions: definitions };
  const signatures = new Map(entries.map((entry) => [entry, signatureOf(entry.declaration)]));
  const twinAmong = (others: readonly FunctionEntry[], entry: FunctionEntry) =>
    others.find((other) => signatures.get(other) === signatures.get(entry));
  const defined = definitions.map((entry) =>
    functionEntry(entry.declaration, entry.container, twinAmong(prototypes, entry)?.declaration),
  );
  const bare = prototypes.filter((entry) => !twinAmong(definitions, entry) && twinAmong(prototypes, entry) === entry);
  return { kind: 'functions', functions: [...defined, ...bare] };
}

function signatureOf({ parameters }: FunctionDeclaration): string {
  return parameters.map(({ type }) => `${lastNameOf(type?.path ?? '')}${type?.indirection ?? ''}`).join();
}

/** The type of a class's instances or an enum's members. Undefined for a union, whose members overlap. */
export function typeOfContainer(container: Container): Type | undefined {
  if (container.kind === 'enum') return numberType(rulesOf(container.outline).whole);
  const isReadable = container.kind === 'class' && classDeclarationOf(container)?.form !== 'union';
  return isReadable ? { kind: 'class', container: originalOf(container) } : undefined;
}

/** Whether the definition, or the value, is to be sought in the source file that goes with a header. */
export function lacksDefinition(entity: Entity | undefined): boolean {
  if (entity?.kind === 'functions') return entity.functions.some(({ declaration }) => !declaration.bodySpan);
  if (entity?.kind !== 'variable' || initialiserOf(entity)) return false;
  return hasModifier(entity, 'static') || hasModifier(entity, 'external');
}
