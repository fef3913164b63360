import {
  type FunctionEntry,
  hasModifier,
  initialiserOf,
  isInstanceField,
  type VariableEntry,
} from '../../source/host/symbols/entries';
import { classDeclarationOf, type Container } from '../../source/host/symbols/outline';
import type { HostExpression } from '../../source/host/tree';
import { childrenOf, type HostNode } from '../../source/host/walk';
import { rulesOf } from '../languages';
import { typeOfContainer } from './entities';
import type { Symbols } from './names';
import { summaryOf } from './uses';

export interface Field {
  readonly entry: VariableEntry;
  /** A new object may hold another value in it than its initialiser gives. */
  readonly isUnreliable: boolean;
}

/** The fields of an instance, those of its bases first. Undefined unless all that the class holds and does on being made is in view. */
export function fieldsOf(names: Symbols, container: Container): readonly Field[] | undefined {
  const rules = rulesOf(container.outline);
  const lineage = names.lineageOf(container);
  // Each must derive from the next alone.
  const isPlain = (each: Container, position: number) =>
    typeOfContainer(each) !== undefined &&
    classDeclarationOf(each)?.modifiers.includes('indirect') === false &&
    names.lineageOf(each).length === lineage.length - position;
  if (
    !lineage.every(isPlain) ||
    !names.ancestryOf(container).foreign.every((name) => rules.library.inertBases.test(name))
  )
    return undefined;
  const entries = lineage
    .toReversed()
    .flatMap((each) => names.partsOf(each).flatMap((part) => [...part.entries.values()].flat()));
  const fields = entries.filter((entry) => entry.kind === 'variable').filter(isInstanceField);
  const isConstructed = (each: Container) => names.constructorsOf(each).length > 0;
  const isUnfollowed = (entry: VariableEntry) => {
    const indirection = entry.declaration?.type?.indirection;
    if (hasModifier(entry, 'indirect') || hasModifier(entry, 'conditional') || indirection === 'reference') return true;
    // A destructor may write through a pointer.
    if (indirection === 'pointer' && entry.container.entries.has(`~${entry.container.name}`)) return true;
    if (rules.isStatic && names.inherited(entry.container, entry.name.name)) return true;
    return rules.fieldInitialisers === 'after-base' && names.ancestryOf(entry.container).classes.some(isConstructed);
  };
  if (rules.baseConstructor === 'unspecified' && lineage.filter(isConstructed).length > 1) return undefined;
  if (rules.hasSpecialMembers && lineage.some((each) => names.constructorsOf(each).some(altersCopy))) return undefined;
  if (fields.some(isUnfollowed) || entries.some(({ kind }) => kind === 'broken')) return undefined;
  const readsField = (initialiser: HostExpression | undefined) =>
    initialiser !== undefined && fields.some(({ name }) => summaryOf(initialiser, rules).has(name.name));
  // Anyone may have changed what belongs to the class. A member initialiser may set a field before the next one reads it.
  return fields.map((entry) => ({
    entry,
    isUnreliable:
      rules.fieldInitialisers === 'once' ||
      (rules.fieldInitialisers === 'interleaved' && readsField(initialiserOf(entry))),
  }));
}

/** The interpreter copies without the copy constructor, which is right only for one that computes nothing. */
function altersCopy({ name, declaration: { parameters, body } }: FunctionEntry): boolean {
  const computes = (node: HostNode): boolean =>
    node.kind === 'opaque' ||
    node.kind === 'dereference' ||
    ('operator' in node && /[-+*/]/.test(node.operator ?? '')) ||
    childrenOf(node).some(computes);
  return parameters.length === 1 && parameters[0].type?.path === name.name && body !== undefined && computes(body);
}
