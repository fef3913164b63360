import { type Effects, effectsOf, impliedArguments } from '../../engines';
import { type ArgumentNames, type Call, RefusedCall, tryCall } from '../../language/call';
import { NONE } from '../../language/fact';
import type { Callable } from '../../language/signature';
import { joinSpans } from '../../language/span';
import { NOTHING } from '../../language/value';
import { type AbstractValue, known, type KnownValue, unknown, type UnknownValue } from '../values/abstract-value';
import { storedUnknownFrom, unknownFrom, withProvenance } from '../values/derive';
import { addressOf, type Evaluated, evaluated, isOpaque, OPAQUE_UNKNOWN } from '../values/evaluated';
import { flatten } from '../values/facts';
import { asRefusal, inferCall } from '../values/parts';
import { provenanceOf } from '../values/provenance';
import { concreteOf, hostTypeOf, isKnown, typeOfValue } from '../values/queries';
import { OPAQUE, storedAt, TEMPORARY } from '../values/storage';
import { hostType } from '../values/types';
import { write } from './assignments';
import { abstractOf, allocateIfShared } from './convert';
import type { Frame } from './frame';
import { keyOf, resolveInputAs, usedAs } from './inputs';
import { dereference } from './members';
import { type Operand, syntheticOperand } from './operand';

/** One call of an engine's function. Each list has an entry for each argument. */
interface EngineCall {
  readonly frame: Frame;
  readonly callable: Callable;
  readonly args: readonly Operand[];
  /** The objects behind any references. */
  readonly subjects: readonly Evaluated[];
  /** What the function reads of each. */
  readonly inputs: readonly (KnownValue | UnknownValue)[];
  readonly names: ArgumentNames | undefined;
}

const nameOf = ({ marks }: Operand) => marks?.name?.name;

/** Calls one of the engine's functions, with its effects on the arguments. Undefined if no overload fits. */
export function callEngine(frame: Frame, callable: Callable, written: readonly Operand[]): Evaluated | undefined {
  const { memory, evaluation } = frame.run;
  const args = withImplied(frame, callable, written);
  const names = args.some(nameOf) ? args.map(nameOf) : undefined;
  const subjects = args.map((each) =>
    each.marks?.passing && each.value.kind === 'unknown' ? each : dereference(frame, each),
  );
  const inputs = subjects.map(({ value }, position) => {
    const flat = flatten(value, memory);
    if (args[position].marks?.passing !== 'out' && !isOutput(callable, position, args.length)) return flat;
    return known(flat.kind === 'known' ? flat.concrete : (hostTypeOf(value)?.example() ?? NOTHING));
  });
  const context = { frame, callable, args, subjects, inputs, names };
  if (!inputs.every(isKnown)) return applyInferred(context);
  try {
    const call = tryCall(callable, inputs.map(concreteOf), evaluation, names);
    return call && applyCall(context, call);
  } catch (error) {
    const { code, message, hint, parameter } = asRefusal(error);
    const blamed = written.filter((_, position) => (parameter ?? position) === position).map(({ span }) => span);
    const span = blamed.length > 0 ? blamed.reduce(joinSpans) : { start: 0, end: 0 };
    const inferred = applyInferred(context)?.value;
    if (!inferred) return undefined;
    const value =
      inferred.kind === 'reference'
        ? inferred
        : unknown(typeOfValue(inferred), message, NONE, { code, message, hint, span });
    return evaluated(value, TEMPORARY, undefined, error instanceof RefusedCall ? error.call : undefined);
  }
}

/** Whether every overload that takes so many arguments overwrites this one without reading it. */
function isOutput({ overloads }: Callable, position: number, count: number): boolean {
  let isWritten = false;
  for (const { parameters } of overloads) {
    if (parameters.length < count) continue;
    if (parameters[position].access !== 'out') return false;
    isWritten = true;
  }
  return isWritten;
}

/** Adds the run-time inputs that the engine reads for arguments that were left out. */
function withImplied(frame: Frame, callable: Callable, written: readonly Operand[]): readonly Operand[] {
  const implied = impliedArguments(callable, written.length, written.some(nameOf) ? written.map(nameOf) : undefined);
  if (implied.length === 0) return written;
  const added = implied.map(({ name, key }) => {
    const operand = syntheticOperand(frame, resolveInputAs(frame, key, OPAQUE_UNKNOWN));
    operand.marks = { name: { kind: 'name', name, span: operand.span } };
    return operand;
  });
  return [...written, ...added];
}

/** Carries out the writes of a call that has been made, and gives its result. */
function applyCall(context: EngineCall, call: Call): Evaluated {
  const { frame, subjects, inputs } = context;
  const provenance = provenanceOf(inputs);
  const effects = effectsOf(call);
  const { writes, returns } = effects;
  for (const position of writes) {
    const value = [...(call.writes ?? [])].findLast(([parameter]) => call.positionOf(parameter) === position)?.[1];
    const isPlainList = value?.kind === 'list' && !value.type;
    const written = isPlainList
      ? frame.run.memory.contentOf(abstractOf(frame, value, provenance))
      : value && known(value, provenance);
    // What it leaves alone under an assumption, it might change under another.
    writeArgument(frame, subjects[position], written ?? withProvenance(subjects[position].value, provenance));
  }
  // A miss gives null in place of the target that a hit would give.
  const result =
    (call.value.kind === 'nothing' ? undefined : returnedArgument(context, returns)) ??
    evaluated(abstractOf(frame, call.value, provenance));
  linkKept(context, result, effects);
  return evaluated(result.value, result.storage, undefined, call);
}

/** For a call whose arguments are not all known: makes unknown what it writes, and infers the type of its result. */
function applyInferred(context: EngineCall): Evaluated | undefined {
  const { frame, callable, args, subjects, names, inputs } = context;
  const inferred = inferCall(callable, inputs, frame.run.evaluation, names);
  if (!inferred) return undefined;
  const { argumentTypes, writes, returns, exampleCall } = inferred;
  const causes = inputs.map((input, position) => usedAs(frame, input, argumentTypes.at(position)));
  for (const position of writes) {
    const subject = subjects[position];
    const written = typeOfValue(subject.value) ?? hostType(argumentTypes.at(position));
    writeArgument(frame, subject, storedUnknownFrom(causes, written));
    const key = keyOf(frame, args[position].node);
    if (key !== undefined) frame.run.supplied.noteMove(frame, key, subject.value);
  }
  // The result is either that argument or null.
  if (returns !== undefined && callable.overloads.some(({ result }) => result.label.endsWith('?'))) {
    frame.run.memory.escape(args[returns].value);
    return evaluated(unknownFrom(causes), OPAQUE, undefined, exampleCall);
  }
  const type = hostType(inferred.result);
  const result = returnedArgument(context, returns) ?? evaluated(allocateIfShared(frame, unknownFrom(causes, type)));
  linkKept(context, result, inferred);
  const value =
    returns !== undefined && result.value.kind === 'unknown'
      ? unknownFrom(causes, type ?? result.value.type)
      : result.value;
  return evaluated(value, result.storage, undefined, exampleCall);
}

/** A method of a constant or of a temporary changes only a copy. */
function writeArgument(frame: Frame, subject: Evaluated, value: AbstractValue): void {
  if (subject.storage.kind !== 'temporary' && !addressOf(subject)?.isReadOnly) write(frame, subject, value);
}

/** The argument that the function returns, as it is now. Undefined if the result is as good as a new value. */
function returnedArgument({ frame, args, subjects }: EngineCall, position: number | undefined): Evaluated | undefined {
  if (position === undefined) return undefined;
  const { value } = args[position];
  const address = addressOf(subjects[position]);
  if (value.kind === 'reference') return evaluated(value);
  if (address && !address.isReadOnly) return evaluated(frame.run.memory.read(address), storedAt(address));
  return value.kind === 'unknown' ? evaluated(value, OPAQUE) : undefined;
}

/** The result, and the arguments that were written, hold on to those that the function `keeps`. */
function linkKept({ frame, subjects }: EngineCall, result: Evaluated, { keeps, writes }: Effects): void {
  if (keeps.length === 0) return;
  const { memory } = frame.run;
  const linked = [...writes, ...keeps].map((position) => subjects[position]);
  const cells = [memory.follow(result.value), ...linked.map(addressOf)].flatMap((address) => address?.cell ?? []);
  memory.link(cells);
  if (linked.some(isOpaque)) for (const cell of cells) memory.markAsAlias(cell);
}
