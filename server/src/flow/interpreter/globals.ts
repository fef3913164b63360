import { engineOf } from '../../engines';
import type { Assumption } from '../../language/fact';
import { NOTHING } from '../../language/value';
import {
  type Container,
  hasModifier,
  initialiserOf,
  isInstanceField,
  type VariableEntry,
} from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { holdsReferences, mayChange, rebinds } from '../program/changes';
import { isChangedLater } from '../program/definition-time';
import type { Use } from '../program/uses';
import {
  type AbstractValue,
  isAssumed,
  known,
  placeOf,
  type Provenance,
  type Type,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { factOf } from '../values/facts';
import type { Cell } from '../values/store';
import { type Evaluated, type Frame, frameIn } from './frame';
import {
  constructedStart,
  constructorsSetting,
  fieldKey,
  initialisedStart,
  scriptStart,
  type Start,
} from './initial-values';
import { resolveType } from './types';

// Globals, statics and the fields of `this`: what a function finds in them, and whether that is exact or only assumed.

export const INITIAL_STATE = 'its initial state, which the code changes later';

/** A global or a static. */
export function readGlobal(frame: Frame, entry: VariableEntry): Evaluated {
  const { run } = frame;
  const type = declaredTypeOf(frame, entry);
  if (hasModifier(entry, 'indirect') || isInitialisedLater(frame, entry))
    return { held: unknownOf(type), isUnseen: true };
  const cell = run.outerCells.get(entry) ?? globalCell(frame, entry, type);
  run.outerCells.set(entry, cell);
  if (frame.defining && isChangedLater(frame.defining, entry, cell.current, run.program))
    return { held: unknownOf(type), isUnseen: true };
  return readingOf(frame, cell, entry, type);
}

/** A field of the object whose method is being run. Nothing if the class neither declares nor sets one of that name. */
export function readField(frame: Frame, name: string, entry: VariableEntry | undefined): Evaluated | undefined {
  const { run } = frame;
  const type = entry && declaredTypeOf(frame, entry);
  if (entry && hasModifier(entry, 'indirect')) return { held: unknownOf(type), isUnseen: true };
  let cell = run.outerCells.get(fieldKey(name));
  if (!cell) {
    const constructors = constructorsSetting(run.program, run.container, name);
    // Where fields are declared, an undeclared name belongs to a base class that we cannot see.
    if (!entry && (constructors.length === 0 || frame.rules.implicitThis)) return undefined;
    const start = fieldStart(frame, run.container, name, entry);
    const isFixed = entry !== undefined && constructors.length === 0 && isFixedBinding(frame, entry);
    const held = start
      ? adopt(frame, start, { name, entry, isFixed, isStable: false })
      : entry && zeroed(frame, entry, type);
    cell = run.memory.outerCell(held ?? unknownOf(type), !isFixed);
    run.outerCells.set(fieldKey(name), cell);
  }
  return readingOf(frame, cell, entry, type);
}

/** In a trial, state that only the code sets starts where the language starts it. */
function zeroed({ run, rules }: Frame, entry: VariableEntry, type: Type | undefined): AbstractValue | undefined {
  const isState =
    rules.sharesObjects && rules.typesConvert && !hasModifier(entry, 'serialized') && !hasModifier(entry, 'public');
  const value =
    run.options.isTrial && isState && type?.kind === 'host' && !type.host.isReference
      ? type.host.defaultValue
      : undefined;
  return (
    value &&
    known(value, { assumptions: [{ name: entry.name.name, value, origin: 'initialiser', remark: INITIAL_STATE }] })
  );
}

/** What to assume of a field of some other object: the value that its class gives it. */
export function assumeField(frame: Frame, entry: VariableEntry, key: string): AbstractValue | undefined {
  const start = fieldStart(frame, entry.container, entry.name.name, entry);
  if (start?.held.kind !== 'known') return undefined;
  return adopt(frame, start, { name: key, entry, isFixed: false, isStable: false });
}

export function declaredTypeOf(frame: Frame, entry: VariableEntry): Type | undefined {
  const node = entry.declaration?.type;
  return node && resolveType(frameIn(frame.run, frame.run.program.names.homeOf(entry)), node);
}

function readingOf(
  { run }: Frame,
  cell: Cell,
  entry: VariableEntry | undefined,
  declared: Type | undefined,
): Evaluated {
  const rules = rulesOf((entry?.container ?? run.container).outline);
  const isInferred = !declared && rules.typesConvert && (rules.isStatic || entry?.declaration?.type !== undefined);
  const type = isInferred ? (typeOfHeld(cell.initial ?? cell.current) ?? { kind: 'foreign', name: '' }) : declared;
  const declaration = entry?.container.outline === run.program.main ? entry.name.span : undefined;
  const isReadOnly =
    (entry !== undefined && isConstant(entry) && !isInstanceField(entry)) || (!cell.isExposed && !rules.isScript);
  const isCopy = entry && hasModifier(entry, 'property');
  return { held: cell.current, place: placeOf(cell, isReadOnly), type, declaration, isCopy };
}

function fieldStart(
  { run, defining }: Frame,
  container: Container,
  name: string,
  entry: VariableEntry | undefined,
): Start | undefined {
  const isUnconstructed = run.options.isConstructing === true || defining?.container === container;
  const constructors = isUnconstructed ? [] : constructorsSetting(run.program, container, name);
  if (constructors.length > 0) return constructedStart(run.program, constructors, name);
  return entry && initialisedStart(run.program, entry);
}

function globalCell(frame: Frame, entry: VariableEntry, type: Type | undefined): Cell {
  const { memory, program, options } = frame.run;
  const { outline, kind } = entry.container;
  const isScriptVariable = rulesOf(outline).isScript === true && kind !== 'class';
  if (isScriptVariable && options.script === outline) return scriptCell(frame, entry);
  let start = initialisedStart(program, entry);
  let isFixed = isFixedBinding(frame, entry);
  const changes = start && holdsReferences(start.held) ? changesTo(frame, entry, start.held) : [];
  if (isScriptVariable) {
    const bindings = usesOf(frame, entry).filter((use) => rebinds(use, outline) && !use.isInFunction);
    // The initialiser alone does not tell what the top level leaves in it.
    if (!start || isAssumed(start.held) || bindings.length > 1 || changes.some(({ isInFunction }) => !isInFunction)) {
      start = scriptStart(program, entry);
      const isSettled = start?.held.kind === 'known' && !isAssumed(start.held) && isBoundDirectly(entry);
      isFixed &&= isSettled;
    }
  }
  const isFrozen = rulesOf(outline).family === 'gdscript' || (start !== undefined && isFrozenRecord(entry, start));
  const isStable = isFixed && (isFrozen || (changes.length === 0 && !hasModifier(entry, 'public')));
  const isQualified =
    entry.container.parent !== undefined && entry.container !== frame.run.container && !frame.run.container.original;
  const name = isQualified ? `${entry.container.name}.${entry.name.name}` : entry.name.name;
  const held = start && adopt(frame, start, { name, entry, isFixed, isStable });
  return memory.outerCell(
    held && held.kind !== 'unknown' ? held : unknownOf(type ?? (held && typeOfHeld(held))),
    !isFixed,
  );
}

/** Bound by a statement of the top level itself, as in `W, H = 16, 9`, and so only once. */
function isBoundDirectly({ name, container: { outline } }: VariableEntry): boolean {
  const kind = outline.items.at(outline.itemPositionAt(name.span.end))?.statement.kind;
  return kind === 'variable' || kind === 'expression';
}

/** `Object.freeze({ … })` or `{ … } as const`, with no objects inside. */
function isFrozenRecord(entry: VariableEntry, { held, run }: Start): boolean {
  const span = initialiserOf(entry)?.span;
  const text = span ? entry.container.outline.file.text.slice(span.start, span.end) : '';
  const content = run.memory.contentOf(held);
  const isPlain = content.kind === 'struct' || content.kind === 'list';
  return isPlain && /^Object\.freeze\(|\bas\s+const$/.test(text) && !holdsReferences(content);
}

/** While the top level runs, its variables are as good as locals, except for what its functions do to them. */
function scriptCell(frame: Frame, entry: VariableEntry): Cell {
  const { memory } = frame.run;
  const uses = usesOf(frame, entry).filter(({ isInFunction }) => isInFunction);
  const isGlobal = !entry.declaration && rulesOf(entry.container.outline).locals === 'declared';
  const cell = memory.outerCell(
    unknownOf(),
    isGlobal || (!isConstant(entry) && uses.some((use) => rebinds(use, entry.container.outline))),
  );
  if (uses.length > 0 || hasModifier(entry, 'public')) memory.leak(cell);
  return cell;
}

function usesOf({ run: { program } }: Frame, { name: { name }, container }: VariableEntry): Use[] {
  const own = program
    .usesOf(name, container.outline)
    .filter(({ reach }) => reach === 'free' || (reach === 'member' && container.kind === 'class'));
  const others =
    container.outline === program.main
      ? []
      : program.usesOf(name, program.main).filter(({ reach }) => reach !== 'local');
  return [...own, ...others];
}

function changesTo(frame: Frame, entry: VariableEntry, held: AbstractValue): Use[] {
  return usesOf(frame, entry).filter((use) => mayChange(use, held, frame.run.program, entry.container.outline));
}

function isConstant(entry: VariableEntry): boolean {
  const type = entry.declaration?.type;
  return hasModifier(entry, 'constant') || (type?.readOnly === true && !type.indirection);
}

/** C#'s `readonly`, which unlike `const` is set at run time, in order, and again by a constructor. */
function isReadonlyField({ container: { outline }, name }: VariableEntry): boolean {
  const { text } = outline.file;
  const start = Math.max(...[';', '{', '}'].map((mark) => text.lastIndexOf(mark, name.span.start)));
  return rulesOf(outline).linkage === 'classes' && /\breadonly\b/.test(text.slice(start + 1, name.span.start));
}

function isInitialisedLater({ initialising }: Frame, entry: VariableEntry): boolean {
  return (
    initialising?.container === entry.container &&
    initialising.name.span.start < entry.name.span.start &&
    (isReadonlyField(entry) || hasModifier(entry, 'property'))
  );
}

/** Whether nothing ever gives the variable another value than its initialiser's. */
function isFixedBinding(frame: Frame, entry: VariableEntry): boolean {
  const { outline, kind } = entry.container;
  const rules = rulesOf(outline);
  if (hasModifier(entry, 'serialized') || (hasModifier(entry, 'external') && !(isConstant(entry) && rules.hasPointers)))
    return false;
  const rebindings = () => usesOf(frame, entry).filter((use) => rebinds(use, outline)).length;
  if (isReadonlyField(entry) || (hasModifier(entry, 'property') && isConstant(entry))) return rebindings() <= 1;
  if (isInstanceField(entry)) return false;
  if (isConstant(entry)) return !rules.globalsAreUniform || hasModifier(entry, 'static');
  const isPrivate =
    rules.isScript === true && kind !== 'class' && (entry.declaration !== undefined || rules.locals === 'function');
  return isPrivate && rebindings() <= 1;
}

interface Adoption {
  readonly name: string;
  readonly entry: VariableEntry | undefined;
  /** The variable keeps its value, or its object. */
  readonly isFixed: boolean;
  /** Its objects keep their contents too. */
  readonly isStable: boolean;
}

/** Brings a start into this run, as an assumption unless it is sure to hold still. */
function adopt(frame: Frame, start: Start, { name, entry, isFixed, isStable }: Adoption): AbstractValue {
  const { memory, program } = frame.run;
  const { outline } = start.run.container;
  const isHere = outline === program.main;
  const source: Provenance | undefined = isHere ? undefined : { assumptions: [], files: [outline.uri] };
  const isExact = isFixed && (isStable || !holdsReferences(start.held));
  const fact = factOf(start.held, start.run.memory);
  const value = fact.status === 'known' ? fact.value : NOTHING;
  const assumption = (): Assumption => ({
    name,
    value,
    origin: 'initialiser',
    remark: remarkOn(frame, entry),
    span: isHere ? start.span : undefined,
  });
  const provenance = isExact ? source : { ...source, assumptions: [assumption()] };
  const settle = (held: AbstractValue): AbstractValue => {
    const own = isExact ? withProvenance(held, provenance) : { ...held, provenance };
    return isHere ? own : { ...own, definition: undefined };
  };
  const held = memory.adopt(start.held, settle, !isExact);
  if (held.kind === 'unknown') return unknownOf(held.type, held.reason);
  return isFixed && held.kind === 'reference' ? held : settle(held);
}

function remarkOn(frame: Frame, entry: VariableEntry | undefined): string {
  if (!entry) return 'as the constructor sets it';
  const { outline } = entry.container;
  const isInspected =
    engineOf(frame.run.program.engine)?.savesPublicFields && isInstanceField(entry) && hasModifier(entry, 'public');
  if (hasModifier(entry, 'serialized') || isInspected) return 'a prefab or scene may override it';
  if (hasModifier(entry, 'external') || rulesOf(outline).globalsAreUniform) return 'the application may set it';
  const changes = ({ action, isInFunction, isInConstructor }: Use) =>
    isInFunction && !isInConstructor && (action === 'assign' || action === 'unknown');
  return usesOf(frame, entry).some(changes) ? INITIAL_STATE : 'other code may change it';
}
