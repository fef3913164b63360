import { functionEntry } from '../../source/host/symbols/entries';
import type { Outline } from '../../source/host/symbols/outline';
import type { FunctionDeclaration } from '../../source/host/tree';
import type { HostNode } from '../../source/host/walk';
import { rulesOf } from '../languages';
import type { HostRules } from '../languages/rules';
import { mayChange, rebinds } from '../program/changes';
import { summaryOf, type Use, usesIn } from '../program/uses';
import { code, type CodeValue, unknown } from '../values/abstract-value';
import { memoize } from '../values/memo';
import { holdsReferences, typeOfValue } from '../values/queries';
import { type Closure, LocalScope, type ScopeSnapshot, type Variable, variableAt } from '../values/scope';
import { type Address, addressAt } from '../values/store';
import { type Frame, isInLoop } from './frame';
import type { Run } from './run';

interface Capture {
  readonly name: string;
  readonly variable: Variable;
  readonly uses: readonly Use[];
}

/** The locals of the surrounding code that a nested function or class uses. */
function capturesOf(node: HostNode, { scope, count }: ScopeSnapshot, rules: HostRules): Capture[] {
  return [...summaryOf(node, rules)].flatMap(([name, all]) => {
    const uses = all.filter(({ reach }) => reach === 'free');
    const variable = uses.length > 0 ? scope.find(name, count) : undefined;
    return variable ? [{ name, variable, uses }] : [];
  });
}

/** Whether the closure may write to the variable itself, as against an object that it refers to. */
function writesVariable({ run: { memory, program } }: Frame, { variable, uses }: Capture, outline: Outline): boolean {
  const [rules, value] = [rulesOf(outline), memory.read(variable.address)];
  return uses.some(
    (use) =>
      rebinds(use, rules) || (!rules.isScript && value.kind !== 'reference' && mayChange(use, value, program, outline)),
  );
}

/** A closure may run in any later opaque call, so what it could write escapes here. */
export function escapeCaptures(frame: Frame, node: HostNode, around: ScopeSnapshot): void {
  const { memory } = frame.run;
  if (frame.self) memory.escape(frame.self.value);
  if (around.scope.isEmpty) return;
  for (const capture of capturesOf(node, around, frame.rules)) {
    const { cell, isReadOnly } = capture.variable.address;
    if (!isReadOnly && writesVariable(frame, capture, frame.resolver.container.outline)) memory.escapeCell(cell);
    else if (capture.uses.some(({ action }) => action !== 'read')) memory.escapeContents(cell);
  }
}

/** A scope in which the variables that a closure uses keep the values that they have now. */
function withCopies({ rules, run }: Frame, declaration: FunctionDeclaration, around: ScopeSnapshot): LocalScope {
  const { memory } = run;
  const scope = new LocalScope(around);
  for (const { name, variable } of capturesOf(declaration, around, rules)) {
    const { cell, isReadOnly } = variable.address;
    const value = memory.read(variable.address);
    // An escaped variable may be a static one, which is not copied.
    if (cell.hasEscaped) memory.escape(value);
    scope.declare(
      name,
      movedTo(variable, memory.variable(cell.hasEscaped ? unknown(typeOfValue(value)) : value, isReadOnly)),
    );
  }
  return scope;
}

function movedTo({ declaration, type, binding, argumentKey }: Variable, address: Address): Variable {
  return Object.assign(variableAt(address, declaration, type, binding), { argumentKey });
}

export function closureOf(
  frame: Frame,
  declaration: FunctionDeclaration,
  around: ScopeSnapshot = frame.scope,
): CodeValue {
  const { self, selfKey, typeArguments } = frame;
  const [{ memory }, { container }] = [frame.run, frame.resolver];
  const { scope, count } = declaration.modifiers.includes('copying') ? withCopies(frame, declaration, around) : around;
  const time = memory.store.now;
  const closure = { scope, count, memory, time, container, self, selfKey, typeArguments, isInLoop: isInLoop(frame) };
  escapeCaptures(frame, declaration, closure);
  frame.recorder?.closures.set(declaration, closure);
  const capturesNothing = scope.isEmpty && !self && container.kind !== 'class';
  const functions = [functionEntry(declaration, container)];
  return code({ kind: 'functions', functions }, undefined, capturesNothing ? undefined : closure);
}

/** Whether running the closure among the variables that it was made with does what the host does. */
export function isCallableNow(frame: Frame, declaration: FunctionDeclaration, closure: Closure): boolean {
  const { outline } = closure.container;
  const rules = rulesOf(outline);
  // The hosts disagree on whether a change to a copy lasts until the next call.
  if (declaration.modifiers.includes('copying'))
    return !capturesOf(declaration, closure, rules).some((each) => writesVariable(frame, each, outline));
  // Each iteration of JavaScript's `for (let …)` has a variable of its own.
  if (rules.locals !== 'block' || !closure.isInLoop) return true;
  const cells = capturesOf(declaration, closure, rules).map(({ variable }) => variable.address.cell);
  return cells.every((cell) => cell.at(closure.time) === cell.current);
}

/**
 * Finds the variables of the code around a closure, for a run of the closure alone. One keeps its value only if nothing
 * ever changes it, since the closure may be called at any time.
 */
export function capturedBy(
  run: Run,
  outer: HostNode,
  closure: Closure | undefined,
): (name: string) => Variable | undefined {
  const { outline } = run.container;
  const rules = rulesOf(outline);
  const summary = summaryOf(outer, rules);
  return memoize((name) => {
    const uses = usesIn(summary, name).filter(({ reach }) => reach !== 'member');
    if (!closure)
      return uses.some(({ reach }) => reach === 'local')
        ? variableAt(addressAt(run.memory.outerCell(unknown(), true)))
        : undefined;
    const original = closure.scope.find(name, closure.count);
    if (!original) return undefined;
    const { address, binding } = original;
    const isConstant = binding === 'constant';
    // A function that is declared early sees what a constant is given later.
    const time = Math.max(closure.time, original.initialised ?? 0);
    const value = closure.memory.read(address, time);
    const isBoundOnce = isConstant || uses.filter((use) => rebinds(use, rules)).length <= 1;
    const isPrivate = binding !== 'opaque' && (address.cell.initial ? !address.cell.hasEscaped : binding !== 'alias');
    const hasMutableParts = (!rules.isScript && !isConstant) || holdsReferences(value);
    const isStable =
      isBoundOnce && isPrivate && !(hasMutableParts && uses.some((use) => mayChange(use, value, run.program, outline)));
    const initial = isStable
      ? run.memory.copyFromRun(value, (content) => content, false, time)
      : unknown(typeOfValue(closure.memory.contentOf(value, time)));
    return movedTo(original, addressAt(run.memory.outerCell(initial, !isStable), isConstant));
  });
}
