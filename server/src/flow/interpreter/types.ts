import { NONE } from '../../language/fact';
import type { VariableEntry } from '../../source/host/symbols/entries';
import { classDeclarationOf, type Container } from '../../source/host/symbols/outline';
import type { TypeNode } from '../../source/host/tree';
import { rulesOf } from '../languages';
import type { LibraryType } from '../languages/library';
import type { HostRules } from '../languages/rules';
import { wholeNumberOf } from '../values/queries';
import type { Type, TypeArguments } from '../values/types';
import { evaluate } from './expressions';
import { type Frame, frameIn, unrecorded } from './frame';

/** Aliases that nest more deeply than this are taken to be a cycle. */
const MAX_ALIAS_DEPTH = 16;

/** Undefined if the type is to be inferred. A reference that names a variable has the type of that variable. */
export function resolveType(frame: Frame, node: TypeNode | undefined, depth = 0): Type | undefined {
  if (!node) return undefined;
  const { rules } = frame;
  let type = node.path === '' ? undefined : namedType(frame, node, depth);
  if (node.indirection === 'pointer' || (node.indirection && !rules.referencesAreNames && !node.readOnly))
    type = { kind: 'pointer', target: type };
  for (const dimension of node.lengths?.toReversed() ?? NONE) {
    const length = dimension && evaluate(unrecorded(frame), dimension).value;
    const decays = rules.pointers === 'raw' || undefined;
    type = { kind: 'list', item: type, length: wholeNumberOf(length), decays, provenance: length?.provenance };
  }
  return type;
}

/** For a type that is written outside any function, or in the head of another. */
export function resolveTypeIn(
  { run }: Frame,
  container: Container,
  node: TypeNode | undefined,
  typeArguments?: TypeArguments,
  depth = 0,
): Type | undefined {
  if (!node) return undefined;
  const isPlain = !typeArguments && !node.indirection && !node.lengths && !node.arguments && node.path !== '';
  const named = isPlain ? run.program.resolverFor(container).typeNamed(node.path) : undefined;
  if (named && named.kind !== 'alias') return named;
  const home = frameIn(run, container);
  home.typeArguments = typeArguments;
  return resolveType(home, node, depth);
}

/** What depends on the frame is settled here, and the rest once by its resolver. */
function namedType(frame: Frame, node: TypeNode, depth: number): Type | undefined {
  const { path } = node;
  const { typeArguments, resolver, rules } = frame;
  if (typeArguments?.has(path)) return typeArguments.get(path) ?? { kind: 'foreign', name: path };
  // A local without a declaration is a type that the function declares.
  const local = frame.scope.find(path);
  if ((local && !local.declaration) || depth > MAX_ALIAS_DEPTH) return { kind: 'foreign', name: path };
  const named = resolver.typeNamed(path, node.arguments);
  if (named.kind === 'alias')
    return resolveTypeIn(frame, named.container, named.declaration.type, undefined, depth + 1);
  const generic = named.kind === 'foreign' && !resolver.declaresType(path) ? rules.library.types.get(path) : undefined;
  if (!generic && (named.kind !== 'class' || !node.arguments)) return named;
  const written = node.arguments ?? NONE;
  const args = written.map((each) =>
    resolveType(frame, generic === 'pointer' ? { ...each, indirection: undefined } : each, depth + 1),
  );
  if (named.kind !== 'class') return (generic && libraryType(generic, written, args)) ?? named;
  const parameters = classDeclarationOf(named.container)?.typeParameters ?? NONE;
  // An argument that is a reference would make a member another name for some variable.
  if (parameters.length !== args.length || written.some(({ indirection }) => indirection === 'reference')) return named;
  return { ...named, typeArguments: new Map(parameters.map((name, at) => [name, args[at]])) };
}

function libraryType(
  generic: LibraryType,
  written: readonly TypeNode[],
  args: readonly (Type | undefined)[],
): Type | undefined {
  switch (generic) {
    case 'list': {
      const length = Number(written.at(1)?.path);
      return { kind: 'list', item: args.at(0), length: Number.isInteger(length) ? length : undefined };
    }
    case 'tuple':
      if (args.length === 0 || written.some(({ indirection }) => indirection)) return undefined;
      return { kind: 'tuple', items: args.map((type, position) => ({ name: written[position].label, type })) };
    case 'map':
      return args.length >= 2 ? { kind: 'map', key: args[0], item: args[1] } : undefined;
    case 'pointer':
      return args.length > 0 ? { kind: 'pointer', target: args[0] } : undefined;
    case 'function':
      return args.length > 0 ? { kind: 'function', parameters: args.slice(0, -1), result: args.at(-1) } : undefined;
    case 'procedure':
      return { kind: 'function', parameters: args };
  }
}

/** The declared type of a global, or of a field in a class with these type arguments. */
export function declaredTypeOf(frame: Frame, entry: VariableEntry, typeArguments?: TypeArguments): Type | undefined {
  const node = entry.declaration?.type;
  return node && resolveTypeIn(frame, frame.run.program.names.homeOf(entry), node, typeArguments);
}

export function isSharedClass(container: Container): boolean {
  return rulesOf(container.outline).sharesObjects && classDeclarationOf(container)?.form !== 'struct';
}

/** Whether a variable of the type holds the value itself, so that a write to it changes nothing else. */
export function isValueType(rules: HostRules, type: Type | undefined): boolean {
  if (type?.kind === 'host') return !type.host.isReference;
  if (type?.kind === 'class') return !isSharedClass(type.container);
  return type?.kind === 'list' && !rules.sharesObjects && !type.decays;
}
