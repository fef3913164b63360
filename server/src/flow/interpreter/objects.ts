import {
  classDeclarationOf,
  type Container,
  type Entry,
  type FunctionEntry,
  hasModifier,
  initialiserOf,
  isInstanceField,
  originalOf,
  type VariableEntry,
} from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { summaryOf, usesIn } from '../program/uses';
import { type AbstractList, type AbstractValue, placeOf, unknownOf, withProvenance } from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import { defaultOf } from './construct';
import { isDefaulted, nearestConstructors } from './constructors';
import { convert, passedOn, share } from './convert';
import { evaluateAs } from './expressions';
import { type Evaluated, type Frame, frameIn } from './frame';
import { declaredTypeOf } from './globals';
import type { Argument } from './opaque-code';
import { syntheticOperand } from './traces';
import { isSharedClass, typeOfContainer } from './types';
import { callUsersFunction } from './user-calls';

/** Those of its bases first. */
function entriesOf({ run: { program } }: Frame, container: Container): Entry[] {
  const classes = [container, ...program.names.ancestryOf(container).classes].reverse();
  return classes.flatMap((each) => program.names.partsOf(each)).flatMap((part) => [...part.entries.values()].flat());
}

function fieldsOf(frame: Frame, container: Container): VariableEntry[] {
  return entriesOf(frame, container)
    .filter((entry) => entry.kind === 'variable')
    .filter(isInstanceField);
}

/** Interfaces, and bases that add neither fields nor behaviour. */
const INERT_BASE = /^(?:I[A-Z]|(?:object|RefCounted)$)/;

/** Whether all that the class and its bases hold, and do on being made, is in view. */
function isAccountedFor(frame: Frame, container: Container): boolean {
  const { names } = frame.run.program;
  const { classes, foreign } = names.ancestryOf(container);
  const rules = rulesOf(container.outline);
  const isPlain = (each: Container, position: number) =>
    typeOfContainer(frame, each) !== undefined &&
    classDeclarationOf(each)?.modifiers.includes('indirect') === false &&
    names.ancestryOf(each).classes.length === classes.length - position;
  if (![container, ...classes].every(isPlain) || !foreign.every((name) => INERT_BASE.test(name))) return false;
  const fields = fieldsOf(frame, container);
  const isConstructed = (each: Container) => names.constructorsOf(each).length > 0;
  const isUnfollowed = (entry: VariableEntry) =>
    hasModifier(entry, 'indirect') ||
    hasModifier(entry, 'conditional') ||
    entry.declaration?.type?.indirection === 'reference' ||
    // A destructor may write through it.
    (entry.declaration?.type?.indirection === 'pointer' && entry.container.entries.has(`~${entry.container.name}`)) ||
    (rules.isStatic && names.inherited(entry.container, entry.name.name) !== undefined) ||
    // JavaScript initialises a class's fields only after the constructor of its base.
    (rules.partsAreShared === true && names.ancestryOf(entry.container).classes.some(isConstructed));
  // Versions of Godot differ on whether a base's `_init` runs unasked.
  const constructed = [container, ...classes].filter(isConstructed);
  const isUnsure = rules.family === 'gdscript' && constructed.length > 1;
  return (
    !isUnsure &&
    !constructed.some((each) => names.constructorsOf(each).some(altersCopy)) &&
    !fields.some(isUnfollowed) &&
    entriesOf(frame, container).every(({ kind }) => kind !== 'broken')
  );
}

/** Copies are made without a copy constructor, which is right only for one that computes nothing. */
function altersCopy({ name, declaration: { parameters, bodySpan }, container: { outline } }: FunctionEntry): boolean {
  const isCopying = rulesOf(outline).hasPointers && parameters.length === 1 && parameters[0].type?.path === name.name;
  return isCopying === true && /[+/*]|-(?!>)/.test(outline.file.text.slice(bodySpan?.start ?? 0, bodySpan?.end ?? 0));
}

/** In C++ a member initialiser, or an argument in braces, sets a field before the next one's initialiser reads it. */
function readsOtherField(entry: VariableEntry, fields: readonly VariableEntry[]): boolean {
  const rules = rulesOf(entry.container.outline);
  const initialiser = rules.hasPointers ? initialiserOf(entry) : undefined;
  return (
    initialiser !== undefined && fields.some(({ name }) => usesIn(summaryOf(initialiser, rules), name.name).length > 0)
  );
}

/** Nothing where the class has a base or a member that we cannot account for. */
export function blankObject(
  frame: Frame,
  container: Container,
  state: 'declared' | 'zeroed',
  isInitialised: boolean,
): AbstractValue | undefined {
  const { run } = frame;
  if (run.stack.length >= FLOW_LIMITS.callDepth || !run.isThorough || !isAccountedFor(frame, container))
    return undefined;
  const entries = fieldsOf(frame, container);
  const cell = run.memory.store.create({ kind: 'struct', fields: new Map(), container });
  const self: Evaluated = { held: { kind: 'reference', place: placeOf(cell), isPointer: true } };
  for (const entry of entries) {
    const home = frameIn(run, entry.container, { isCalled: true, self });
    const [type, initialiser] = [declaredTypeOf(frame, entry), isInitialised ? initialiserOf(entry) : undefined];
    const isShared = home.rules.family === 'python';
    const held = initialiser
      ? run.budget.descend(() => evaluateAs(home, initialiser, type).held)
      : run.budget.descend(() => defaultOf(home, type, state));
    // What Python's class body assigns belongs to the class, and anyone may have changed it.
    run.memory.write(
      { cell, steps: [{ member: entry.name.name }] },
      isShared || readsOtherField(entry, entries) ? unknownOf(type) : held,
    );
  }
  return cell.current;
}

/** A new object of the user's own class, by its constructor or field by field. */
export function instantiate(
  frame: Frame,
  home: Container,
  args: readonly Argument[],
  state: 'declared' | 'zeroed' = 'zeroed',
): Evaluated | undefined {
  const { memory, program } = frame.run;
  const container = originalOf(home);
  const [first] = args;
  if (
    args.length === 1 &&
    first.held.kind === 'struct' &&
    first.held.container === container &&
    !frame.rules.sharesObjects
  )
    return { held: first.held };
  const functions = nearestConstructors(frame, container);
  const isPlain = args.length === 0 && functions.some(isDefaulted);
  const hasBase = program.names.ancestryOf(container).classes.length > 0;
  const blank = blankObject(
    frame,
    container,
    functions.length > 0 && !isPlain && !frame.rules.sharesObjects ? 'declared' : state,
    true,
  );
  if (blank?.kind !== 'struct') return undefined;
  const isAggregate =
    functions.length === 0 ||
    (isPlain && !hasBase) ||
    (args.length === 0 &&
      !isSharedClass(container) &&
      frame.rules.sharesObjects &&
      functions.every(({ declaration }) => declaration.parameters.length > 0));
  if (isAggregate) {
    const entries = fieldsOf(frame, container);
    if (args.length > entries.length || (args.length > 0 && (frame.rules.sharesObjects || hasBase))) return undefined;
    const given = args.map(
      (argument, position) =>
        [
          entries[position].name.name,
          convert(frame, passedOn(frame, argument), declaredTypeOf(frame, entries[position])),
        ] as const,
    );
    return { held: share(frame, { ...blank, fields: new Map([...blank.fields, ...given]) }) };
  }
  const object = isSharedClass(container) ? memory.allocate(blank) : undefined;
  const place = object?.place ?? placeOf(memory.store.create(blank));
  const self: Evaluated = object ? { held: object } : { held: blank, place };
  return callUsersFunction(frame, { functions, self, args }) && { held: object ?? memory.read(place) };
}

/** Inner braces, which arrive as a list. */
export function constructFromItems(
  frame: Frame,
  container: Container,
  { items, provenance }: AbstractList,
): AbstractValue | undefined {
  const made = instantiate(
    frame,
    container,
    items.map((held) => syntheticOperand(frame, { held })),
  );
  return made && withProvenance(made.held, provenance);
}
