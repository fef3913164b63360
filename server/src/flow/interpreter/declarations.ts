import { NONE } from '../../language/fact';
import type { NameNode } from '../../language/syntax';
import type {
  FunctionDeclaration,
  HostExpression,
  HostStatement,
  Pattern,
  TypeNode,
  VariableDeclaration,
} from '../../source/host/tree';
import { declaredNames, hoistedNames, namesIn } from '../../source/host/walk';
import type { HostRules } from '../languages/rules';
import { summaryOf } from '../program/uses';
import { type AbstractValue, NULL, unknown, UNKNOWN } from '../values/abstract-value';
import { withProvenance } from '../values/derive';
import { addressesOf, addressOf, evaluated, isOpaque, OPAQUE_UNKNOWN, visibleAddressOf } from '../values/evaluated';
import { flatten } from '../values/facts';
import { remember } from '../values/memo';
import { assuming } from '../values/provenance';
import { isPointer, typeOfValue } from '../values/queries';
import { type Variable, variableAt } from '../values/scope';
import { type Address, type Cell, withReadOnly } from '../values/store';
import { sameType, type Type, UNINFERRED } from '../values/types';
import { itemsOf, withDefinition } from './assignments';
import { closureOf, escapeCaptures } from './closures';
import { defaultOf } from './construct';
import { converted, evaluate, evaluateAs } from './expressions';
import { type Frame, isInLoop } from './frame';
import { INITIAL_STATE } from './globals';
import { readMember, readOwnName } from './members';
import { Operand } from './operand';
import { resolveType } from './types';

export function declareVariable(
  frame: Frame,
  name: NameNode,
  address: Address,
  type?: Type,
  binding?: Variable['binding'],
): void {
  frame.scope.declare(name.name, variableAt(address, name.span, type, binding));
}

/** Declares a name that may stand for any variable, so that neither reading nor writing it tells anything. */
export function declareOpaque(frame: Frame, name: NameNode, reason?: string): void {
  declareVariable(frame, name, frame.run.memory.variable(unknown(undefined, reason)), undefined, 'opaque');
}

/** What is in scope from the start of a block, before its declaration has run. */
interface Hoisted {
  /** Those that belong to the whole function, if the block is its body. */
  readonly ofFunction: readonly NameNode[];
  readonly ofBlock: readonly { readonly name: NameNode; readonly isConstant: boolean }[];
  readonly functions: readonly FunctionDeclaration[];
}

/** By the first statement of each block. */
const HOISTED = new WeakMap<HostStatement, Hoisted>();

function findHoisted(statements: readonly HostStatement[], rules: HostRules, isFunctionBody: boolean): Hoisted {
  const functions = statements
    .filter((each) => isHoistedFunction(each, rules))
    .filter(({ owner }) => owner === undefined);
  const statics = statements.filter(
    (each) => rules.hoists.includes('statics') && each.kind === 'variable' && each.modifiers.includes('static'),
  );
  const ofBlock = (rules.locals === 'block' ? statements : [...functions, ...statics]).flatMap((each) => {
    const isConstant = rules.locals === 'block' && each.kind === 'variable' && each.modifiers.includes('constant');
    return declaredNames(each).map((name) => ({ name, isConstant }));
  });
  return { ofFunction: isFunctionBody ? hoistedNames(statements, rules) : NONE, ofBlock, functions };
}

function isHoistedFunction(statement: HostStatement, rules: HostRules): statement is FunctionDeclaration {
  return statement.kind === 'function' && rules.hoists.includes('functions');
}

export function declareHoisted(frame: Frame, statements: readonly HostStatement[], isFunctionBody: boolean): void {
  const { rules, scope } = frame;
  const { memory } = frame.run;
  if (statements.length === 0 || (rules.locals === 'declared' && rules.hoists.length === 0)) return;
  const { ofFunction, ofBlock, functions } = remember(HOISTED, statements[0], () =>
    findHoisted(statements, rules, isFunctionBody),
  );
  for (const name of ofFunction) if (!scope.own(name.name)) declareVariable(frame, name, memory.variable(UNKNOWN));
  for (const { name, isConstant } of ofBlock)
    declareVariable(frame, name, memory.variable(UNKNOWN, isConstant), undefined, isConstant ? 'constant' : 'plain');
  for (const declaration of functions) {
    const cell = scope.own(declaration.name.name)?.address.cell;
    if (cell) memory.store.write(cell, closureOf(frame, declaration, { scope, count: Infinity }));
  }
}

/** A function, class, enum or alias inside a function. */
export function declareLocal(frame: Frame, statement: HostStatement): void {
  const { rules, scope } = frame;
  const { memory } = frame.run;
  const [isFunction, wasHoisted] = [
    statement.kind === 'function',
    statement.kind === 'function' && rules.hoists.includes('functions'),
  ];
  // A hoisted function also captures the variables that were declared since the start of the block.
  if (!isFunction || wasHoisted) escapeCaptures(frame, statement, scope);
  if (wasHoisted) return;
  for (const name of declaredNames(statement)) {
    const existing = rules.locals === 'declared' ? undefined : scope.find(name.name);
    const address = existing?.address ?? memory.variable(UNKNOWN);
    // A local without a declaration is a type.
    if (!existing) scope.declare(name.name, variableAt(address, isFunction ? name.span : undefined));
    memory.write(address, statement.kind === 'function' ? closureOf(frame, statement) : UNKNOWN);
  }
  if (statement.kind === 'function' && statement.owner !== undefined) closureOf(frame, statement);
}

/** Whether a variable or a parameter of this type is a constant. After a borrow, `readOnly` speaks only of its target. */
export function isConstantType(rules: HostRules, type: TypeNode | undefined): boolean {
  return type?.readOnly === true && type.indirection !== 'pointer' && rules.pointers !== 'borrowed';
}

export function executeDeclaration(frame: Frame, declaration: VariableDeclaration): void {
  const { rules, recorder } = frame;
  const { pattern, initialiser, modifiers, span } = declaration;
  // `var x;` leaves an earlier value alone, and a bare annotation binds nothing.
  if (!initialiser && (modifiers.includes('hoisted') || rules.locals === 'function')) return;
  const type = resolveType(frame, declaration.type);
  const isAlias = initialiser && declaration.type?.indirection === 'reference' && rules.referencesAreNames;
  const source = isAlias
    ? bindReference(frame, declaration, initialiser, type)
    : initialiser && evaluateAs(frame, initialiser, type);
  if (!isAlias) bindVariable(frame, declaration, source, type);
  if (!source || !recorder) return;
  if (pattern.kind === 'name') return recorder.add(frame, 'declaration', span, source, pattern);
  recorder.add(frame, 'expression', source.span, source);
  for (const name of namesIn(pattern)) {
    const part = new Operand(frame, name, readOwnName(frame, name.name) ?? OPAQUE_UNKNOWN);
    recorder.add(frame, 'declaration', name.span, part, name);
  }
}

function bindVariable(
  frame: Frame,
  declaration: VariableDeclaration,
  source: Operand | undefined,
  declared: Type | undefined,
): void {
  const { rules } = frame;
  const { pattern, initialiser, modifiers } = declaration;
  const isConstant = modifiers.includes('constant') || isConstantType(rules, declaration.type);
  const initial = source
    ? withDefinition(frame, source)
    : rules.isScript
      ? NULL
      : defaultOf(frame, declared, 'declared');
  const outlivesCall =
    modifiers.includes('external') ||
    (modifiers.includes('static') && (!isConstant || readsVariable(frame, initialiser)));
  const value = outlivesCall ? assumeStatic(frame, declaration, initial) : initial;
  const isInferred = !declared && declaration.type !== undefined && rules.typesConvert && !rules.infersLiterals;
  const type = isInferred ? (typeOfValue(value) ?? (value.kind === 'unknown' ? UNINFERRED : undefined)) : declared;
  bindPattern(
    frame,
    pattern,
    value,
    type,
    modifiers.includes('hoisted') ? 'hoisted' : isConstant ? 'constant' : 'plain',
  );
  if (outlivesCall) for (const cell of cellsBoundBy(frame, pattern)) frame.run.memory.escapeCell(cell);
}

export function cellsBoundBy({ scope }: Frame, pattern: Pattern): Cell[] {
  return namesIn(pattern).flatMap(({ name }) => scope.own(name)?.address.cell ?? []);
}

/** A static constant keeps what its initialiser gave in the first call, when a variable may have held another value. */
function readsVariable({ rules, scope }: Frame, initialiser: HostExpression | undefined): boolean {
  if (!initialiser || rules.hoists.includes('statics')) return false;
  return [...summaryOf(initialiser, rules).keys()].some((name) => {
    const variable = scope.find(name);
    return variable !== undefined && (variable.binding !== 'constant' || variable.argumentKey !== undefined);
  });
}

/** A static local has its initialiser's value only the first time. */
function assumeStatic(
  frame: Frame,
  { pattern, initialiser }: VariableDeclaration,
  value: AbstractValue,
): AbstractValue {
  const flat = flatten(value, frame.run.memory);
  frame.run.memory.escape(value);
  if (flat.kind !== 'known' || pattern.kind !== 'name' || !initialiser || frame.isCalled || isInLoop(frame))
    return unknown(typeOfValue(value));
  const { name } = pattern;
  return withProvenance(
    value,
    assuming({ name, value: flat.concrete, origin: 'initialiser', remark: INITIAL_STATE, span: initialiser.span }),
  );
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
  const operand = evaluate(
    frame,
    written.kind === 'address' && frame.rules.pointers !== 'raw' ? written.operand : written,
  );
  const [address, ownType] = [visibleAddressOf(operand), typeOfValue(operand.value)];
  const isReadOnly = node?.readOnly === true;
  const isSameType = !type || !isReadOnly || sameType(type, ownType);
  if (pattern.kind === 'name' && address && isSameType) {
    declareVariable(frame, pattern, withReadOnly(address, isReadOnly), operand.slot?.type ?? type, 'alias');
    return operand;
  }
  const source = converted(frame, operand, type);
  const isTemporary =
    operand.storage.kind === 'temporary' || (!isOpaque(operand) && !isSameType && ownType !== undefined);
  if (!isTemporary) for (const { cell } of addressesOf(operand)) memory.escapeCell(cell);
  bindPattern(frame, pattern, source.value, type, isReadOnly && isTemporary ? 'constant' : 'plain');
  if (!isTemporary) for (const cell of cellsBoundBy(frame, pattern)) memory.markAsAlias(cell);
  return source;
}

/** A hoisted name belongs to the whole function, where it is declared already. */
type BindingKind = 'plain' | 'constant' | 'hoisted';

export function bindPattern(
  frame: Frame,
  pattern: Pattern | undefined,
  value: AbstractValue,
  type?: Type,
  kind: BindingKind = 'plain',
): void {
  if (pattern?.kind === 'name') return bindName(frame, pattern, value, type, kind);
  const bindPart = (inner: Pattern | undefined, part: AbstractValue) =>
    bindPattern(frame, inner, part, undefined, kind);
  // Through Rust's `&mut`, the names are the parts themselves, which we do not follow.
  if (pattern?.kind === 'items' && !isPointer(value)) {
    const itemAt = itemsOf(frame, value);
    pattern.items.forEach((each, position) => bindPart(each, itemAt(position)));
  } else if (pattern?.kind === 'fields' && !isPointer(value)) {
    for (const field of pattern.fields) bindPart(field.pattern, readMember(frame, evaluated(value), field.name).value);
  } else {
    frame.run.memory.escape(value);
    for (const name of namesIn(pattern)) bindPart(name, UNKNOWN);
  }
}

function bindName(frame: Frame, name: NameNode, value: AbstractValue, type: Type | undefined, kind: BindingKind): void {
  const { scope, rules } = frame;
  const { memory, options } = frame.run;
  const own = scope.own(name.name);
  const isTopLevel = options.script !== undefined && !frame.declaration && !frame.isCalled && !own;
  const globals = isTopLevel ? frame.resolver.container.entries.get(name.name) : undefined;
  const isGlobal = globals?.some((entry) => entry.kind === 'variable' && entry.name === name);
  const isDeclared = kind === 'hoisted' || (rules.locals === 'block' && own?.declaration === name.span) || isGlobal;
  const existing = isDeclared ? readOwnName(frame, name.name) : undefined;
  const address = existing && addressOf(existing);
  const binding = kind === 'constant' ? kind : 'plain';
  if (!address) return declareVariable(frame, name, memory.variable(value, kind === 'constant'), type, binding);
  memory.write(address, value);
  if (own && frame.recorder) own.initialised = memory.store.now;
}
