import type { FunctionDeclaration } from '../../source/host/tree';
import type { HostNode } from '../../source/host/walk';
import { rulesOf } from '../languages';
import { holdsReferences, mayChange, rebinds } from '../program/changes';
import { summaryOf, type Use, usesIn } from '../program/uses';
import { type AbstractValue, placeOf, typeOfHeld, unknownOf } from '../values/abstract-value';
import { type Closure, LocalScope, type ScopeSnapshot, type Variable } from '../values/scope';
import type { Frame, Run } from './frame';
import { snapshotOf } from './recorder';

function capturesOf(
  { rules }: Frame,
  declaration: HostNode,
  view: ScopeSnapshot,
): (readonly [Variable, Use[], string])[] {
  return [...summaryOf(declaration, rules).uses].flatMap(([name, all]) => {
    const uses = all.filter(({ reach }) => reach === 'free');
    const variable = uses.length > 0 ? view.scope.find(name, view.count) : undefined;
    return variable ? [[variable, uses, name] as const] : [];
  });
}

/** Whether a use may write to the variable itself, as against an object that it refers to. */
function writesVariable(frame: Frame, use: Use, held: AbstractValue): boolean {
  const { outline } = frame.container;
  return (
    rebinds(use, outline) ||
    (!frame.rules.isScript && held.kind !== 'reference' && mayChange(use, held, frame.run.program, outline))
  );
}

/** A closure may run at any later call, so from here on what it could write is exposed. */
export function exposeCaptures(frame: Frame, declaration: HostNode, view: ScopeSnapshot): void {
  const { memory } = frame.run;
  if (frame.self) memory.lose(frame.self.held);
  if (view.scope.isEmpty) return;
  for (const [{ place }, uses] of capturesOf(frame, declaration, view)) {
    const held = memory.read(place);
    if (!place.isReadOnly && uses.some((use) => writesVariable(frame, use, held))) memory.exposeCell(place.cell);
    else if (uses.some(({ action }) => action !== 'read')) memory.leak(place.cell);
  }
}

/** A scope in which the variables that a closure uses keep the values that they have now. */
function withCopies(frame: Frame, declaration: FunctionDeclaration, view: ScopeSnapshot): ScopeSnapshot {
  const { memory } = frame.run;
  const scope = new LocalScope(view);
  for (const [variable, , name] of capturesOf(frame, declaration, view)) {
    const held = memory.read(variable.place);
    // An exposed variable may be a static one, which is not copied.
    const isCopied = !variable.place.cell.isExposed;
    if (!isCopied) memory.lose(held);
    const cell = memory.store.create(isCopied ? held : unknownOf(typeOfHeld(held)));
    scope.declare(name, { ...variable, place: placeOf(cell, variable.place.isReadOnly) });
  }
  return scope.view;
}

export function closureOf(frame: Frame, declaration: FunctionDeclaration, around = frame.scope.view): AbstractValue {
  const view = declaration.modifiers.includes('copying') ? withCopies(frame, declaration, around) : around;
  const closure = { ...snapshotOf(frame), view };
  exposeCaptures(frame, declaration, view);
  frame.recorder?.closures.set(declaration, closure);
  const entry = { kind: 'function', name: declaration.name, declaration, container: frame.container } as const;
  const isFree = view.scope.isEmpty && !frame.self && frame.container.kind !== 'class';
  return { kind: 'code', entity: { kind: 'functions', functions: [entry] }, closure: isFree ? undefined : closure };
}

/** Whether running the closure among the variables that it was made with does what the host does. */
export function isCallableNow(
  frame: Frame,
  declaration: FunctionDeclaration,
  { view, time, frame: home }: Closure,
): boolean {
  const captures = () => capturesOf(home, declaration, view);
  // The hosts disagree on whether a change to a copy lasts until the next call.
  if (declaration.modifiers.includes('copying'))
    return !captures().some(([{ place }, uses]) =>
      uses.some((use) => writesVariable(home, use, frame.run.memory.read(place))),
    );
  if (!home.rules.isScript) return true;
  // JavaScript's `function` gets its `this` from the call.
  if (usesIn(summaryOf(declaration, home.rules), 'this').length > 0 && !isArrow(home, declaration)) return false;
  // Each turn of its `for (let …)` has a variable of its own.
  const isFromLoop = home.rules.locals === 'block' && home.targets.some(({ continues }) => continues);
  return !isFromLoop || captures().every(([{ place }]) => place.cell.at(time) === place.cell.current);
}

export function isArrow({ container }: Pick<Frame, 'container'>, { span, bodySpan }: FunctionDeclaration): boolean {
  const { file } = container.outline;
  const rules = rulesOf(container.outline);
  return !rules.partsAreShared || /=>\s*$/.test(file.text.slice(span.start, bodySpan?.start));
}

/**
 * The variables of the code around a closure, for a run of the closure alone. One keeps its value only if nothing ever
 * changes it, since the closure may be called at any time.
 */
export function capturedBy(
  run: Run,
  outer: HostNode,
  closure: Closure | undefined,
): (name: string) => Variable | undefined {
  const { outline } = run.container;
  const summary = summaryOf(outer, rulesOf(outline));
  const variables = new Map<string, Variable | undefined>();
  const capture = (name: string): Variable | undefined => {
    const uses = usesIn(summary, name).filter(({ reach }) => reach !== 'member');
    const original = closure?.view.scope.find(name, closure.view.count);
    if (!closure || !original) {
      const isLocal = !closure && uses.some(({ reach }) => reach === 'local');
      return isLocal ? { place: placeOf(run.memory.outerCell(unknownOf(), true)) } : undefined;
    }
    const { memory } = closure.frame.run;
    // A function that is declared early sees what a constant is given later.
    const time = Math.max(closure.time, original.initialised ?? 0);
    const held = memory.read(original.place, time);
    const isBoundOnce = original.isConstant === true || uses.filter((use) => rebinds(use, outline)).length <= 1;
    const isOwn =
      original.place.cell.initial !== undefined ? !original.place.cell.isExposed : original.isAlias !== true;
    const mayDiffer = (rulesOf(outline).isScript !== true && !original.isConstant) || holdsReferences(held);
    const isStable =
      isBoundOnce &&
      isOwn &&
      !original.isUnseen &&
      !(mayDiffer && uses.some((use) => mayChange(use, held, run.program, outline)));
    const start = isStable
      ? run.memory.adopt(held, (content) => content, false, time)
      : unknownOf(typeOfHeld(memory.contentOf(held, time)));
    return {
      ...original,
      place: placeOf(run.memory.outerCell(start, !isStable), original.isConstant),
    };
  };
  return (name) => {
    if (!variables.has(name)) variables.set(name, capture(name));
    return variables.get(name);
  };
}
