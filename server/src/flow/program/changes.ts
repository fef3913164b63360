import type { EngineOverload } from '../../engines/toolkit/functions';
import type { HostType } from '../../language/host-type';
import type { Callable } from '../../language/signature';
import type { Outline } from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import type { HostRules } from '../languages/rules';
import { type AbstractValue, known, UNKNOWN } from '../values/abstract-value';
import { holdsReferences, hostTypeOf, partsOf } from '../values/queries';
import { isScalarType } from '../values/types';
import type { Program } from './program';
import type { Use } from './uses';

// Judges from the uses of a name whether a variable keeps the value that it was given.

/** Whether the use gives the variable itself another value. */
export function rebinds({ action, steps }: Use, rules: HostRules): boolean {
  // Where assigning declares, the lowering lists each name that may be bound, so a mere mention binds none.
  if (action === 'unknown') return steps.length === 0 && rules.locals !== 'function';
  return steps.length === 0 && (action === 'assign' || action === 'bind');
}

/** Whether the use may change a part of the value, or an object that it refers to. */
export function mayChange(use: Use, value: AbstractValue, program: Program, outline: Outline): boolean {
  if (use.action === 'read' || use.action === 'bind') return false;
  if (use.action === 'assign' || use.action === 'unknown') return use.steps.length > 0 || use.action === 'unknown';
  return reachedBy(use.steps, value).some(({ part, isShared }) => {
    const host = hostTypeOf(part);
    if (use.action === 'call') {
      const method = use.callee === undefined ? undefined : host?.method(use.callee);
      return !isScalarType(host) && (!method || affects(method, 0));
    }
    const isCopied = !isShared && !holdsReferences(part) && part.kind !== 'unknown';
    if (use.action === 'share') return !isCopied;
    if (isCopied && rulesOf(outline).plainArguments === 'copied') return false;
    return !onlyReads(use, host, program, outline);
  });
}

interface Reached {
  readonly part: AbstractValue;
  readonly isShared: boolean;
}

/** The parts of the value that the steps may lead to. For an engine's member, an example of its type stands in. */
function reachedBy(steps: readonly string[], value: AbstractValue): Reached[] {
  const isShared = value.kind === 'reference';
  const part = value.kind === 'reference' ? value.address.cell.current : value;
  const step = steps.at(0);
  if (step === undefined) return [{ part, isShared }];
  if (part.kind === 'known') {
    const host = part.concrete.type;
    const getter = step === '[]' ? host?.operator(step) : host?.property(step)?.get;
    const overloads: readonly EngineOverload[] = getter?.overloads ?? [];
    const type = overloads.at(0)?.result.type;
    if (!type) return [{ part: UNKNOWN, isShared }];
    const inner = known(type.example());
    return steps.length > 1 ? reachedBy(steps.slice(1), inner) : [{ part: inner, isShared: type.isReference }];
  }
  const field = part.kind === 'struct' ? part.fields.get(step) : undefined;
  if (field) return reachedBy(steps.slice(1), field);
  if (part.kind === 'list' && step !== '[]') return [];
  return step === '[]' ? partsOf(part).flatMap((item) => reachedBy(steps.slice(1), item)) : [{ part, isShared }];
}

/** Whether the engine's function may write, return or keep that argument. */
function affects({ overloads }: Callable, position: number): boolean {
  return overloads.some(({ parameters, returns }: EngineOverload) => {
    const parameter = parameters.at(position);
    return returns === position || parameter?.access !== undefined || parameter?.isKept === true;
  });
}

/** Whether the callee leaves its argument alone. Its receiver's type is not known, so every method of that name must. */
function onlyReads(
  { callee, position = 0 }: Use,
  host: HostType | undefined,
  program: Program,
  outline: Outline,
): boolean {
  if (callee === undefined || !host) return callee === 'len';
  const isUsersOwn = outline.items.some(
    ({ statement }) => statement.kind === 'function' && statement.name.name === callee,
  );
  const methods = program.mathTypes.methodsNamed(callee);
  return !isUsersOwn && position > 0 && methods.length > 0 && !methods.some((method) => affects(method, position));
}
