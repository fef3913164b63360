import { bool, SCALARS } from '../../engines/toolkit/scalars';
import type { HostType } from '../../language/host-type';
import { classDeclarationOf, type Container, originalOf } from '../../source/host/symbols/outline';
import type { TypeNode } from '../../source/host/tree';
import { rulesOf } from '../languages';
import { type AbstractValue, hostType, type Type } from '../values/abstract-value';
import { evaluate } from './expressions';
import { type Frame, frameIn, lookUp, muted } from './frame';

export const BOOLEAN: Type = { kind: 'host', host: bool.type };

/** The standard containers, whose first argument is the type of their items. */
const LIST_TYPES = new Set(['std.array', 'std.vector', 'array', 'vector', 'TArray', 'List', 'Vec', 'Array', 'list']);

/** Unreal's handles, which are used as pointers are. */
const POINTER_TYPES = new Set(['TObjectPtr', 'TWeakObjectPtr']);
const TUPLE_TYPES = new Set(['tuple', 'std.tuple', 'pair', 'std.pair']);
/** Aliases that nest more deeply than this run in a circle. */
const MAX_ALIAS_DEPTH = 16;

/** Nothing where the type is to be inferred. A reference that names a variable has the type of that variable. */
export function resolveType(frame: Frame, node: TypeNode | undefined, depth = 0): Type | undefined {
  if (!node) return undefined;
  let type = node.path === '' ? undefined : namedType(frame, node, depth);
  const isPointer =
    node.indirection === 'pointer' || (node.indirection && !frame.rules.referencesAreNames && !node.readOnly);
  if (isPointer) type = { kind: 'pointer', target: type };
  return (node.lengths ?? []).reduceRight<Type | undefined>((item, length) => {
    const held = length && evaluate(muted(frame), length).held;
    return {
      kind: 'list',
      item,
      length: wholeNumberOf(held),
      decays: frame.rules.hasPointers,
      provenance: held?.provenance,
    };
  }, type);
}

function namedType(frame: Frame, node: TypeNode, depth: number): Type | undefined {
  const { path } = node;
  const foreign: Type = { kind: 'foreign', name: path };
  if (frame.typeArguments?.has(path)) return frame.typeArguments.get(path) ?? foreign;
  const isLocal = frame.scope.find(path) !== undefined && frame.scope.find(path)?.declaration === undefined;
  if (isLocal || depth > MAX_ALIAS_DEPTH || isTypeParameter(path, frame.container)) return foreign;
  const entity = lookUp(frame, path);
  if (entity?.kind === 'alias') {
    const { type } = entity.declaration;
    return type.indirection === 'reference'
      ? foreign
      : resolveType(frameIn(frame.run, entity.container), type, depth + 1);
  }
  if (entity?.kind === 'containers') return typeOfContainer(frame, entity.containers[0]) ?? foreign;
  if (entity?.kind === 'unsure' && !isKeyword(path)) return foreign;
  const pointee = POINTER_TYPES.has(path) ? node.arguments?.at(0) : undefined;
  if (pointee)
    return { kind: 'pointer', target: resolveType(frame, { ...pointee, indirection: undefined }, depth + 1) };
  const spelled = node.arguments && `${path}<${node.arguments.map((argument) => argument.path).join()}>`;
  const host =
    (spelled === undefined ? undefined : frame.vocabulary.findType(spelled)) ?? frame.vocabulary.findType(path);
  if (host) return hostType(host);
  if (TUPLE_TYPES.has(path) && node.arguments?.every(({ indirection }) => !indirection)) {
    return {
      ...foreign,
      parts: node.arguments.map((part) => ({ name: part.label, type: resolveType(frame, part, depth + 1) })),
    };
  }
  if (!LIST_TYPES.has(path)) return foreign;
  const length = Number(node.arguments?.at(1)?.path);
  return {
    kind: 'list',
    item: resolveType(frame, node.arguments?.at(0), depth + 1),
    length: Number.isInteger(length) ? length : undefined,
  };
}

/** No file can declare these, so they need not wait for others to be read. */
const isKeyword = (path: string) => /^(float|double|int|bool)$/.test(path);

function isTypeParameter(name: string, container: Container | undefined): boolean {
  if (!container) return false;
  return classDeclarationOf(container)?.typeParameters?.includes(name) ?? isTypeParameter(name, container.parent);
}

export function typeOfContainer({ rules }: Frame, container: Container): Type | undefined {
  if (container.kind === 'enum') return hostType(SCALARS[rules.whole].type);
  const isReadable = container.kind === 'class' && classDeclarationOf(container)?.form !== 'union';
  return isReadable ? { kind: 'class', container: originalOf(container) } : undefined;
}

export function wholeNumberOf(held: AbstractValue | undefined): number | undefined {
  const number = held?.kind === 'known' && held.value.kind === 'number' ? held.value.value : NaN;
  return Number.isSafeInteger(number) ? number : undefined;
}

export function isSharedClass(container: Container): boolean {
  return rulesOf(container.outline).sharesObjects && classDeclarationOf(container)?.form !== 'struct';
}

/** Whether a variable of the type holds the value itself, so that a write to it changes nothing else. */
export function isValueType({ rules }: Frame, type: Type | undefined): boolean {
  if (type?.kind === 'host') return !type.host.isReference;
  if (type?.kind === 'class') return !isSharedClass(type.container);
  return type?.kind === 'list' && !rules.sharesObjects && !type.decays;
}

/** The engine's type of scene object that a class is, through a base class. */
export function poseTypeOf({ run: { program } }: Frame, container: Container): HostType | undefined {
  const vocabulary = program.vocabularyOf(container);
  const { foreign } = program.names.ancestryOf(container);
  return foreign.map((base) => vocabulary.findType(base)).find((type) => type?.isPose);
}
