import { engineOf } from '../../engines';
import { NONE } from '../../language/fact';
import { NOTHING } from '../../language/value';
import { hasModifier, isInstanceField, type VariableEntry } from '../../source/host/symbols/entries';
import type { Container } from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { mayChange, rebinds } from '../program/changes';
import { isChangedLater } from '../program/definition-time';
import type { Use } from '../program/uses';
import { type AbstractValue, known, unknown } from '../values/abstract-value';
import { changed } from '../values/derive';
import { type Evaluated, evaluated, variableSlot } from '../values/evaluated';
import { flatten } from '../values/facts';
import { remember } from '../values/memo';
import { assuming, isAssumed, joinProvenance, readFrom } from '../values/provenance';
import { holdsReferences, typeOfValue } from '../values/queries';
import { OPAQUE, storedAt } from '../values/storage';
import { addressAt, type Cell } from '../values/store';
import { type Type, UNINFERRED } from '../values/types';
import type { Frame } from './frame';
import {
  constructorsSetting,
  type InitialValue,
  valueAfterConstructors,
  valueAfterScript,
  valueOfInitialiser,
} from './initial-values';
import { declaredTypeOf } from './types';

// Globals, statics and the fields of `this`: what a function finds in them, and whether that is exact or only assumed.

export const INITIAL_STATE = 'its initial state, which the code changes later';

/** A global or a static. */
export function readGlobal(frame: Frame, entry: VariableEntry): Evaluated {
  const { run, definitionTime } = frame;
  const type = declaredTypeOf(frame, entry);
  if (hasModifier(entry, 'indirect') || isInitialisedLater(frame, entry)) return evaluated(unknown(type), OPAQUE);
  const cell = remember(run.outerCells, entry, () => globalCell(frame, entry, type));
  if (definitionTime && isChangedLater(definitionTime, entry, cell.current, run.program))
    return evaluated(unknown(type), OPAQUE);
  return readCell(frame, cell, entry, type);
}

/** A field of the object whose method is being run. Undefined if the class neither declares nor sets one of that name. */
export function readField(frame: Frame, name: string, entry: VariableEntry | undefined): Evaluated | undefined {
  const { run } = frame;
  const type = entry && declaredTypeOf(frame, entry);
  if (entry && hasModifier(entry, 'indirect')) return evaluated(unknown(type), OPAQUE);
  let cell = run.outerCells.get(name);
  if (!cell) {
    // Where members are in scope by themselves, an undeclared one belongs to a base class that we cannot read.
    if (!entry && frame.rules.implicitThis) return undefined;
    const isSetByConstructor = constructorsSetting(run.program, run.container, name).length > 0;
    if (!entry && !isSetByConstructor) return undefined;
    const initial = initialValueOfField(frame, run.container, name, entry);
    const stability = entry && !isSetByConstructor && isNeverRebound(frame, entry) ? 'fixed' : 'changing';
    const value = initial
      ? importInitial(frame, initial, name, entry, stability)
      : entry && zeroedInTrial(frame, entry, type);
    run.outerCells.set(name, (cell = run.memory.outerCell(value ?? unknown(type), stability === 'changing')));
  }
  return readCell(frame, cell, entry, type);
}

/** In a trial, state that only the code sets starts where the language starts it. */
function zeroedInTrial({ run, rules }: Frame, entry: VariableEntry, type: Type | undefined): AbstractValue | undefined {
  const isState =
    rules.sharesObjects && rules.typesConvert && !hasModifier(entry, 'serialized') && !hasModifier(entry, 'public');
  const value =
    run.options.isTrial && isState && type?.kind === 'host' && !type.host.isReference
      ? type.host.defaultValue
      : undefined;
  return (
    value && known(value, assuming({ name: entry.name.name, value, origin: 'initialiser', remark: INITIAL_STATE }))
  );
}

/** What to assume of a field of some other object: the value that its class gives it. */
export function assumeField(frame: Frame, entry: VariableEntry, key: string): AbstractValue | undefined {
  const initial = initialValueOfField(frame, entry.container, entry.name.name, entry);
  return initial?.value.kind === 'known' ? importInitial(frame, initial, key, entry, 'changing') : undefined;
}

function readCell({ run }: Frame, cell: Cell, entry: VariableEntry | undefined, declared: Type | undefined): Evaluated {
  const rules = rulesOf((entry?.container ?? run.container).outline);
  const isInferred = !declared && rules.typesConvert && (rules.isStatic || entry?.declaration?.type !== undefined);
  const type = isInferred ? (typeOfValue(cell.initial ?? cell.current) ?? UNINFERRED) : declared;
  const declaration = entry?.container.outline === run.program.main ? entry.name.span : undefined;
  const isReadOnly =
    (!cell.hasEscaped && !rules.isScript) || (entry !== undefined && isConstant(entry) && !isInstanceField(entry));
  const slot = variableSlot(type, declaration, entry && hasModifier(entry, 'property'));
  return evaluated(cell.current, storedAt(addressAt(cell, isReadOnly)), slot);
}

function initialValueOfField(
  { run, definitionTime }: Frame,
  container: Container,
  name: string,
  entry: VariableEntry | undefined,
): InitialValue | undefined {
  const isConstructed = !run.options.isConstructing && definitionTime?.container !== container;
  const constructors = isConstructed ? constructorsSetting(run.program, container, name) : NONE;
  return constructors.length > 0
    ? valueAfterConstructors(run.program, constructors, name)
    : entry && valueOfInitialiser(run.program, entry);
}

/** A fixed variable keeps its value or its object, though that object may change. In a frozen one, nothing changes. */
type Stability = 'changing' | 'fixed' | 'frozen';

function globalCell(frame: Frame, entry: VariableEntry, type: Type | undefined): Cell {
  const { memory, program, options, container } = frame.run;
  const { outline, kind, parent } = entry.container;
  const rules = rulesOf(outline);
  const isScriptVariable = rules.isScript && kind !== 'class';
  if (isScriptVariable && options.script === outline) return cellAtTopLevel(frame, entry);
  let initial = valueOfInitialiser(program, entry);
  let isFixed = isNeverRebound(frame, entry);
  const first = initial?.value;
  const changes =
    first && holdsReferences(first)
      ? usesOf(frame, entry).filter((use) => mayChange(use, first, program, outline))
      : NONE;
  const bindings = isScriptVariable
    ? usesOf(frame, entry).filter((use) => rebinds(use, rules) && !use.isInFunction)
    : NONE;
  // The initialiser alone does not tell what the top level leaves in it.
  if (
    isScriptVariable &&
    (!first || isAssumed(first) || bindings.length > 1 || changes.some(({ isInFunction }) => !isInFunction))
  ) {
    initial = valueAfterScript(program, entry);
    isFixed &&= initial?.value.kind === 'known' && !isAssumed(initial.value) && isBoundDirectly(entry);
  }
  const isFrozen =
    rules.constantsAreDeep ||
    (initial && isFrozenRecord(entry, initial)) ||
    (changes.length === 0 && !hasModifier(entry, 'public'));
  const isQualified = parent !== undefined && entry.container !== container && !container.original;
  const name = isQualified ? `${entry.container.name}.${entry.name.name}` : entry.name.name;
  const value =
    initial && importInitial(frame, initial, name, entry, !isFixed ? 'changing' : isFrozen ? 'frozen' : 'fixed');
  return memory.outerCell(value && value.kind !== 'unknown' ? value : unknown(type ?? value?.type), !isFixed);
}

/** Whether a statement of the top level itself binds it, as `W, H = 16, 9` does, and so does that only once. */
function isBoundDirectly({ name, container: { outline } }: VariableEntry): boolean {
  const kind = outline.items.at(outline.itemPositionAt(name.span.end))?.statement.kind;
  return kind === 'variable' || kind === 'expression';
}

/** Freezing is shallow, so it protects only a record with no objects inside. */
function isFrozenRecord(entry: VariableEntry, { value, run }: InitialValue): boolean {
  const content = run.memory.contentOf(value);
  return (
    hasModifier(entry, 'frozen') && (content.kind === 'struct' || content.kind === 'list') && !holdsReferences(content)
  );
}

/** While the top level runs, its variables are as good as locals, except for what its functions do to them. */
function cellAtTopLevel(frame: Frame, entry: VariableEntry): Cell {
  const { memory } = frame.run;
  const rules = rulesOf(entry.container.outline);
  const uses = usesOf(frame, entry).filter(({ isInFunction }) => isInFunction);
  const isUndeclaredGlobal = !entry.declaration && rules.locals === 'declared';
  const cell = memory.outerCell(
    unknown(),
    isUndeclaredGlobal || (!isConstant(entry) && uses.some((use) => rebinds(use, rules))),
  );
  if (uses.length > 0 || hasModifier(entry, 'public')) memory.escapeContents(cell);
  return cell;
}

/** In its own file and in the main one. */
function usesOf({ run: { program } }: Frame, { name: { name }, container }: VariableEntry): Use[] {
  const own = program
    .usesOf(name, container.outline)
    .filter(({ reach }) => reach === 'free' || (reach === 'member' && container.kind === 'class'));
  return container.outline === program.main
    ? own
    : [...own, ...program.usesOf(name, program.main).filter(({ reach }) => reach !== 'local')];
}

function isConstant(entry: VariableEntry): boolean {
  const type = entry.declaration?.type;
  return hasModifier(entry, 'constant') || (type?.readOnly === true && !type.indirection);
}

/** Whether the initialiser at hand runs before that of the field which it reads. */
function isInitialisedLater({ initialising }: Frame, entry: VariableEntry): boolean {
  if (initialising?.container !== entry.container || initialising.name.span.start >= entry.name.span.start)
    return false;
  return hasModifier(entry, 'readonly') || hasModifier(entry, 'property');
}

/** Whether nothing ever gives the variable another value than its initialiser's. */
function isNeverRebound(frame: Frame, entry: VariableEntry): boolean {
  const rules = rulesOf(entry.container.outline);
  // An `extern const` has its definition in some other file, whereas a constant `uniform` is set from outside.
  if (
    hasModifier(entry, 'serialized') ||
    (hasModifier(entry, 'external') && !(isConstant(entry) && rules.pointers === 'raw'))
  )
    return false;
  const isBoundOnce = () => usesOf(frame, entry).filter((use) => rebinds(use, rules)).length <= 1;
  if (hasModifier(entry, 'readonly') || (hasModifier(entry, 'property') && isConstant(entry))) return isBoundOnce();
  if (isInstanceField(entry)) return false;
  if (isConstant(entry)) return !rules.globalsAreUniform || hasModifier(entry, 'static');
  const isPrivate =
    rules.isScript &&
    entry.container.kind !== 'class' &&
    (entry.declaration !== undefined || rules.locals === 'function');
  return isPrivate && isBoundOnce();
}

/** Copies an initial value into this run. It becomes an assumption under that name, unless nothing can have changed it. */
function importInitial(
  frame: Frame,
  initial: InitialValue,
  name: string,
  entry: VariableEntry | undefined,
  stability: Stability,
): AbstractValue {
  const { memory, program } = frame.run;
  const { outline } = initial.run.container;
  const isInMain = outline === program.main;
  const isExact = stability === 'frozen' || (stability === 'fixed' && !holdsReferences(initial.value));
  const source = isInMain ? undefined : readFrom(outline.uri);
  let provenance = source;
  if (!isExact) {
    const flat = flatten(initial.value, initial.run.memory);
    const value = flat.kind === 'known' ? flat.concrete : NOTHING;
    const [remark, span] = [remarkOn(frame, entry), isInMain ? initial.span : undefined];
    provenance = joinProvenance(assuming({ name, value, origin: 'initialiser', remark, span }), source);
  }
  const annotate = (value: AbstractValue) =>
    changed(value, {
      provenance: isExact ? joinProvenance(value.provenance, provenance) : provenance,
      definition: isInMain ? value.definition : undefined,
    });
  const value = memory.copyFromRun(initial.value, annotate, !isExact);
  if (value.kind === 'unknown') return unknown(value.type, value.reason);
  return stability !== 'changing' && value.kind === 'reference' ? value : annotate(value);
}

/** Says why the variable may hold another value than its initial one. */
function remarkOn(frame: Frame, entry: VariableEntry | undefined): string {
  if (!entry) return 'as the constructor sets it';
  const isInspected =
    engineOf(frame.run.program.engine)?.savesPublicFields && isInstanceField(entry) && hasModifier(entry, 'public');
  if (hasModifier(entry, 'serialized') || isInspected) return 'a prefab or scene may override it';
  if (hasModifier(entry, 'external') || rulesOf(entry.container.outline).globalsAreUniform)
    return 'the application may set it';
  const changes = ({ action, isInFunction, isInConstructor }: Use) =>
    isInFunction && !isInConstructor && (action === 'assign' || action === 'unknown');
  return usesOf(frame, entry).some(changes) ? INITIAL_STATE : 'other code may change it';
}
