import { Call, RefusedCall, tryCall, type ArgumentNames } from '../language/call';
import type { Evaluation } from '../language/evaluation';
import type { HostType } from '../language/host-type';
import { Refusal } from '../language/problem';
import { visibleParameters, type Callable, type Overload } from '../language/signature';
import { NOTHING, type Value } from '../language/value';
import type { EngineOverload, EngineParameter } from './toolkit/functions';
import { typeOf } from './toolkit/scalars';

/** An argument's value where that is known, or else its type where that is. */
export type Argument = { readonly value: Value } | { readonly type: HostType | undefined };

/** What a call does besides giving a value. The numbers are positions among the arguments as written. */
export interface Effects {
  /** The arguments that it may change. */
  readonly writes: readonly number[];
  /** The result is this very argument, not a copy, as with nearly every method of three.js. */
  readonly returns?: number;
  /** The receiver or the result holds on to these objects, so that a later change to one changes the other. */
  readonly keeps: readonly number[];
}

export interface InferredResult extends Effects {
  readonly result?: HostType;
  /** By position, the type that the function wants there, where its overloads agree. */
  readonly argumentTypes: readonly (HostType | undefined)[];
  /**
   * The call made with examples in place of what is unknown. Its value means nothing, but its overload gives the units,
   * and a mistake that blames a known argument holds.
   */
  readonly exampleCall?: Call;
}

const NO_EFFECTS: Effects = { writes: [], returns: undefined, keeps: [] };
const hasEffect = ({ access, isKept }: EngineParameter) => access !== undefined || isKept === true;

/** The effects of a call that has been made. `call.writes` has the new values, by parameter. */
export function effectsOf(call: Call): Effects {
  const { parameters, returns }: EngineOverload = call.overload;
  if (returns === undefined && !parameters.some(hasEffect)) return NO_EFFECTS;
  const positions = (wanted: (parameter: EngineParameter) => boolean) =>
    parameters.flatMap((parameter, index) => (wanted(parameter) ? [call.positionOf(index)] : [])).filter(isWritten);
  return {
    writes: positions(({ access }) => access !== undefined),
    returns: returns === undefined ? undefined : [call.positionOf(returns)].find(isWritten),
    keeps: positions(({ isKept }) => isKept === true),
  };
}

/**
 * Infers the result's type and the effects of a call whose arguments are not all known. Undefined if no overload fits,
 * and the caller then treats the function as unbound.
 */
export function inferResult(
  callable: Callable,
  args: readonly Argument[],
  evaluation: Evaluation,
  names?: ArgumentNames,
): InferredResult | undefined {
  const standIns = args.map((argument, at) => ('value' in argument ? argument.value : argument.type?.example(at)));
  const written = standIns.map((value) => value ?? NOTHING);
  const candidates = callable.overloads
    .map((overload) => new Call(callable, overload, written, names, evaluation))
    .filter((call) => mayFit(call, standIns));
  if (candidates.length === 0) return undefined;

  const argumentTypes = args.map((_, at) => agreed(candidates.map((call) => parameterAt(call, at)?.type)));
  const callWithExamples = (shift: number) => {
    const completed = args.map((argument, at) =>
      'value' in argument ? argument.value : (argument.type ?? argumentTypes[at])?.example(at + shift),
    );
    return completed.every((value) => value !== undefined)
      ? tryExampleCall(callable, completed, evaluation, names)
      : undefined;
  };
  const { call: exampleCall, isRefused } = callWithExamples(0) ?? {};
  if (exampleCall?.mistakes) {
    // An example may by chance lie parallel to a known argument, or equal it; a second one will not.
    const again = callWithExamples(1)?.call.mistakes ?? [];
    exampleCall.mistakes = exampleCall.mistakes.filter(({ code }) => again.some((mistake) => mistake.code === code));
  }
  // An argument of unknown type may convert implicitly, so only known types settle the overload.
  const settled = isRefused || standIns.includes(undefined) ? undefined : exampleCall;
  const { writes, returns, keeps } = settled ? effectsOf(settled) : possibleEffects(candidates.map(effectsOf));
  return {
    writes,
    returns,
    keeps,
    result: settled ? typeOf(settled.value) : agreed(candidates.map(({ overload }) => resultType(overload))),
    argumentTypes,
    exampleCall,
  };
}

function possibleEffects(effects: readonly Effects[]): Effects {
  return {
    writes: [...new Set(effects.flatMap(({ writes }) => writes))],
    returns: agreed(effects.map(({ returns }) => returns)),
    keeps: [...new Set(effects.flatMap(({ keeps }) => keeps))],
  };
}

/**
 * The run-time inputs that the engine reads for arguments that were left out, as `SmoothDamp` reads `Time.deltaTime`.
 * The caller adds each as a named argument.
 */
export function impliedArguments(
  callable: Callable,
  count: number,
  names?: ArgumentNames,
): { readonly name: string; readonly key: string }[] {
  const parameters: readonly EngineParameter[] = callable.overloads.at(0)?.parameters ?? [];
  if (!parameters.some(({ defaultInput }) => defaultInput)) return [];
  return parameters.flatMap(({ name, defaultInput: key }, index) => {
    if (name === undefined || key === undefined || names?.includes(name)) return [];
    return index < count && names?.at(index) === undefined ? [] : [{ name, key }];
  });
}

const isWritten = (position: number) => position >= 0;
const resultType = ({ result }: EngineOverload) => result.type;

function agreed<T>(opinions: readonly T[]): T | undefined {
  return opinions.every((opinion) => opinion === opinions[0]) ? opinions[0] : undefined;
}

function parameterAt(call: Call, position: number): EngineParameter | undefined {
  return visibleParameters(call.overload).find(
    ({ count }, index) => call.positionOf(index) === position || (count === 'repeated' && position > index),
  );
}

function requiredCount(overload: Overload): number {
  return visibleParameters(overload).filter(({ count }) => count !== 'optional').length;
}

function mayFit(call: Call, standIns: readonly (Value | undefined)[]): boolean {
  if (standIns.length < requiredCount(call.overload)) return false;
  return standIns.every((value, position) => {
    const parameter = parameterAt(call, position);
    if (!parameter || !value) return parameter !== undefined;
    return takes(parameter, value, call);
  });
}

/** Whether a parameter may take a value of this type. Its refusal of one example does not rule out the real value. */
function takes(parameter: EngineParameter, value: Value, call: Call): boolean {
  try {
    return (parameter.read(value, call) ?? parameter.coerce?.(value, call)) !== undefined;
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'limit-exceeded') return true;
    throw error;
  }
}

/** A call that the engine refuses is returned too, since it may have flagged a mistake in its arguments. */
function tryExampleCall(callable: Callable, args: readonly Value[], evaluation: Evaluation, names?: ArgumentNames) {
  try {
    const call = tryCall(callable, args, evaluation, names);
    return call && { call, isRefused: false };
  } catch (error) {
    if (error instanceof RefusedCall && error.code !== 'limit-exceeded') return { call: error.call, isRefused: true };
    throw error;
  }
}
