import type { NameNode } from '../../language/syntax';
import { NOTHING } from '../../language/value';
import type { HostExpression, HostStatement, Pattern, TypeNode, VariableDeclaration } from '../../source/host/tree';
import { declaredNames, hoistedNames, namesIn } from '../../source/host/walk';
import { summaryOf } from '../program/uses';
import {
  type AbstractValue,
  known,
  placeOf,
  type Type,
  typeOfHeld,
  UNKNOWN,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { sameType } from '../values/equality';
import { factOf } from '../values/facts';
import type { Variable } from '../values/scope';
import { defined } from './assignments';
import { closureOf, exposeCaptures } from './closures';
import { defaultOf } from './construct';
import { converted, evaluate, evaluateAs } from './expressions';
import type { Frame, Operand } from './frame';
import { INITIAL_STATE } from './globals';
import { itemsOf } from './lists';
import { readMember, readOwnName } from './members';
import { recordLine } from './recorder';
import { operandOf, traceOf } from './traces';
import { resolveType } from './types';

export function declareVariable(frame: Frame, name: NameNode, variable: Variable): void {
  frame.scope.declare(name.name, { declaration: name.span, ...variable });
}

/** Declares the names that the language makes known before their declarations are run. */
export function declareEarly(frame: Frame, statements: readonly HostStatement[], isFunctionBody: boolean): void {
  const { rules, scope, run } = frame;
  const isOuter = (statement: HostStatement) =>
    isScriptLevel(frame) && frame.container.outline.file.items.includes(statement);
  const declare = (name: NameNode, isConstant = false) =>
    declareVariable(frame, name, {
      place: placeOf(run.memory.store.create(UNKNOWN), isConstant),
      isConstant,
    });
  if (isFunctionBody) for (const name of hoistedNames(statements, rules)) if (!scope.own(name.name)) declare(name);
  if (statements.length === 0 || isOuter(statements[0])) return;
  const isHoisted = rules.locals === 'block' || (rules.isStatic && !rules.hasPointers);
  const functions = statements
    .filter((statement) => statement.kind === 'function')
    .filter(({ owner }) => isHoisted && owner === undefined);
  for (const statement of rules.locals === 'block' ? statements : functions) {
    const isConstant = statement.kind === 'variable' && statement.modifiers.includes('constant');
    for (const name of declaredNames(statement)) declare(name, isConstant);
  }
  // Rust's constants hold throughout their block.
  for (const statement of rules.family === 'rust' ? statements : []) {
    if (statement.kind === 'variable' && statement.modifiers.includes('static'))
      declaredNames(statement).forEach((name) => declare(name));
  }
  for (const declaration of functions) {
    const place = scope.own(declaration.name.name)?.place;
    if (place) run.memory.store.write(place.cell, closureOf(frame, declaration, { scope, count: Infinity }));
  }
}

const isScriptLevel = ({ run, declaration, isCalled }: Frame) =>
  run.options.script !== undefined && !declaration && !isCalled;

/** A function, class, enum or alias inside a function. */
export function declareLocal(frame: Frame, statement: HostStatement): void {
  const { rules, run, scope } = frame;
  const wasHoisted =
    statement.kind === 'function' && (rules.locals === 'block' || (rules.isStatic && !rules.hasPointers));
  // C#'s local functions capture variables that are declared after the start of the block.
  if (statement.kind !== 'function' || wasHoisted) exposeCaptures(frame, statement, scope.view);
  if (wasHoisted) return;
  for (const name of declaredNames(statement)) {
    const existing = rules.locals === 'declared' ? undefined : scope.find(name.name);
    const place = existing?.place ?? placeOf(run.memory.store.create(UNKNOWN));
    // A variable without a declaration is a type.
    if (!existing)
      scope.declare(name.name, { place, declaration: statement.kind === 'function' ? name.span : undefined });
    run.memory.write(place, statement.kind === 'function' ? closureOf(frame, statement) : UNKNOWN);
  }
  if (statement.kind === 'function' && statement.owner !== undefined) closureOf(frame, statement);
}

/** An initialiser's value as its variable holds it. */
export function declaredValueOf(frame: Frame, type: TypeNode | undefined, initialiser: HostExpression): Operand {
  const value = evaluateAs(frame, initialiser, resolveType(frame, type));
  return { ...value, held: defined(frame, value) };
}

export function executeDeclaration(frame: Frame, declaration: VariableDeclaration): void {
  const { pattern, initialiser, modifiers, span } = declaration;
  const type = resolveType(frame, declaration.type);
  const isReadOnly = declaration.type?.readOnly === true && declaration.type.indirection !== 'pointer';
  const isConstant = modifiers.includes('constant') || (isReadOnly && frame.rules.family !== 'rust');
  // `var x;` leaves an earlier value alone, and a bare annotation binds nothing.
  if (!initialiser && (modifiers.includes('hoisted') || frame.rules.family === 'python')) return;
  const isName = declaration.type?.indirection === 'reference' && frame.rules.referencesAreNames === true;
  const value =
    isName && initialiser
      ? bindReference(frame, declaration, initialiser, type)
      : initialiser && evaluateAs(frame, initialiser, type);
  if (!isName || !initialiser) {
    const initial = value
      ? defined(frame, value)
      : frame.rules.isScript
        ? known(NOTHING)
        : defaultOf(frame, type, 'declared');
    const keepsState =
      (modifiers.includes('static') && (!isConstant || readsVariable(frame, initialiser))) ||
      modifiers.includes('external');
    const held = keepsState ? assumedStatic(frame, declaration, initial) : initial;
    const isInferred = declaration.type !== undefined && frame.rules.typesConvert && !frame.rules.infersLiterals;
    const stored =
      type ??
      (isInferred
        ? (typeOfHeld(held) ?? (held.kind === 'unknown' ? { kind: 'foreign', name: '' } : undefined))
        : undefined);
    bindPattern(frame, pattern, {
      held,
      type: stored,
      isConstant,
      isExposed: keepsState,
      isHoisted: modifiers.includes('hoisted'),
    });
  }
  if (!value || !frame.recorder) return;
  if (pattern.kind === 'name') {
    recordLine(frame, { kind: 'declaration', span, target: pattern, trace: value.trace });
    return;
  }
  recordLine(frame, { kind: 'expression', span: value.node.span, trace: value.trace });
  for (const name of namesIn(pattern)) {
    const trace = traceOf(frame, name.span, readOwnName(frame, name.name) ?? { held: UNKNOWN }, { form: 'other' });
    recordLine(frame, { kind: 'declaration', span: name.span, target: name, trace });
  }
}

/** A constant that is static keeps what its initialiser gave the first time, when a variable may have held another value. */
function readsVariable({ rules, scope }: Frame, initialiser: HostExpression | undefined): boolean {
  const names = initialiser && rules.hasPointers ? [...summaryOf(initialiser, rules).uses.keys()] : [];
  return names.some((name) => {
    const variable = scope.find(name);
    return variable !== undefined && (!variable.isConstant || variable.key !== undefined);
  });
}

/** A static local has its initialiser's value only the first time. */
function assumedStatic(
  frame: Frame,
  { pattern, initialiser }: VariableDeclaration,
  held: AbstractValue,
): AbstractValue {
  const fact = factOf(held, frame.run.memory);
  frame.run.memory.lose(held);
  const isRepeated = frame.isCalled || frame.targets.some(({ continues }) => continues);
  if (fact.status !== 'known' || pattern.kind !== 'name' || !initialiser || isRepeated)
    return unknownOf(typeOfHeld(held));
  const remark = INITIAL_STATE;
  const assumption = {
    name: pattern.name,
    value: fact.value,
    origin: 'initialiser',
    remark,
    span: initialiser.span,
  } as const;
  return withProvenance(held, { assumptions: [assumption] });
}

/** `T& alias = variable`, and C#'s `ref var alias = ref variable`. */
function bindReference(
  frame: Frame,
  { pattern, type: node }: VariableDeclaration,
  initialiser: HostExpression,
  type: Type | undefined,
): Operand {
  const { memory } = frame.run;
  const written =
    initialiser.kind === 'construct' && !initialiser.type && initialiser.args.length === 1
      ? initialiser.args[0]
      : initialiser;
  const operand = evaluate(frame, written.kind === 'address' && !frame.rules.hasPointers ? written.operand : written);
  const { place, isUnseen, candidates, held } = operand;
  const isReadOnly = node?.readOnly === true;
  const isSameType = !type || !isReadOnly || sameType(type, typeOfHeld(held));
  if (pattern.kind === 'name' && place && !isUnseen && isSameType) {
    declareVariable(frame, pattern, {
      place: { ...place, isReadOnly: isReadOnly || place.isReadOnly },
      type: operand.type ?? type,
      isAlias: true,
    });
    return operand;
  }
  const value = converted(frame, operand, type);
  const places = [...(place ? [place] : []), ...(candidates ?? [])];
  const isTemporary = !isUnseen && (places.length === 0 || (!isSameType && typeOfHeld(held) !== undefined));
  if (!isTemporary) for (const { cell } of places) memory.exposeCell(cell);
  bindPattern(frame, pattern, { held: value.held, type, isConstant: isReadOnly && isTemporary });
  if (!isTemporary) {
    for (const { name } of namesIn(pattern)) {
      const cell = frame.scope.own(name)?.place.cell;
      if (cell) memory.markAsAlias(cell);
    }
  }
  return value;
}

export interface Binding {
  readonly held: AbstractValue;
  readonly type?: Type;
  readonly isConstant?: boolean;
  readonly isExposed?: boolean;
  /** The name belongs to the whole function, where it is declared already. */
  readonly isHoisted?: boolean;
  /** How the caller spelled the argument. */
  readonly key?: string;
}

export function bindPattern(frame: Frame, pattern: Pattern | undefined, binding: Binding): void {
  const { memory } = frame.run;
  const part = (held: AbstractValue): Binding => ({ ...binding, held, type: undefined, key: undefined });
  if (pattern?.kind === 'name') {
    bindName(frame, pattern, binding);
    return;
  }
  // Through Rust's `&mut`, the names are the parts themselves.
  const isLent = binding.held.kind === 'reference' && binding.held.isPointer === true;
  if (pattern?.kind === 'items' && !isLent) {
    const items = itemsOf(frame, binding.held, pattern.items.length);
    pattern.items.forEach((item, position) => bindPattern(frame, item, part(items(position))));
    return;
  }
  if (pattern?.kind === 'fields' && !isLent) {
    const owner = operandOf(frame, { kind: 'null', span: pattern.span }, { held: binding.held }, { form: 'other' });
    pattern.fields.forEach((field) =>
      bindPattern(frame, field.pattern, part(readMember(frame, owner, field.name).held)),
    );
    return;
  }
  memory.lose(binding.held);
  for (const name of namesIn(pattern)) bindName(frame, name, part(UNKNOWN));
}

function bindName(frame: Frame, name: NameNode, { held, type, isConstant, isExposed, isHoisted, key }: Binding): void {
  const { memory } = frame.run;
  const { scope, rules } = frame;
  const own = scope.own(name.name);
  const isDeclared = isHoisted === true || (rules.locals === 'block' && own?.declaration === name.span);
  const isGlobal =
    isScriptLevel(frame) &&
    !own &&
    frame.container.entries.get(name.name)?.some((entry) => entry.kind === 'variable' && entry.name === name);
  const existing = isDeclared || isGlobal ? readOwnName(frame, name.name)?.place : undefined;
  if (existing) {
    memory.write(existing, held);
    if (own && frame.recorder) own.initialised = memory.store.now;
    return;
  }
  const cell = memory.store.create(held);
  if (isExposed) memory.exposeCell(cell);
  declareVariable(frame, name, { place: placeOf(cell, isConstant), type, isConstant, key });
}
