import { type Argument as Forecasted, type Effects, effectsOf, forecast, impliedArguments } from '../../engines';
import { type ArgumentNames, type Call, RefusedCall, tryCall } from '../../language/call';
import type { Fact } from '../../language/fact';
import type { Callable } from '../../language/signature';
import { joinSpans, type Span } from '../../language/span';
import { NOTHING } from '../../language/value';
import type { HostExpression } from '../../source/host/tree';
import {
  type AbstractValue,
  dependingOn,
  hostType,
  hostTypeOf,
  known,
  provenanceOf,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { factOf } from '../values/facts';
import { asRefusal } from '../values/parts';
import { write } from './assignments';
import { heldOf, share } from './convert';
import type { Evaluated, Frame } from './frame';
import { identifyAs, keyOf, usedAs } from './inputs';
import { subjectOf } from './members';

export interface EngineArgument extends Evaluated {
  readonly node?: HostExpression;
  readonly name?: string;
  readonly passing?: 'ref' | 'out';
  readonly trace?: { readonly span: Span };
}

/** Calls one of the engine's functions, with its effects on the arguments. Nothing where no overload fits. */
export function callEngine(
  frame: Frame,
  callable: Callable,
  written: readonly EngineArgument[],
): Evaluated | undefined {
  const args = [...written, ...impliedFor(frame, callable, written)];
  const names = args.some(({ name }) => name !== undefined) ? args.map(({ name }) => name) : undefined;
  const subjects = args.map((argument) =>
    argument.passing && argument.held.kind === 'unknown' ? argument : subjectOf(frame, argument),
  );
  const facts = subjects.map(({ held }, position): Fact => {
    const fact = factOf(held, frame.run.memory);
    const isOverwritten = args[position].passing === 'out' || isOutput(callable, position, args.length);
    if (!isOverwritten) return fact;
    return {
      status: 'known',
      value: fact.status === 'known' ? fact.value : (hostTypeOf(held)?.example() ?? NOTHING),
      assumptions: [],
    };
  });
  const context = { frame, callable, args, subjects, names, facts };
  if (!facts.every((fact) => fact.status === 'known')) return foresee(context);
  try {
    const call = tryCall(
      callable,
      facts.map(({ value }) => value),
      frame.run.evaluation,
      names,
    );
    return call && conclude(context, call);
  } catch (error) {
    const { code, message, hint, parameter } = asRefusal(error);
    const spans = args.flatMap(({ trace }, position) =>
      trace && (parameter ?? position) === position ? [trace.span] : [],
    );
    const span = spans.length > 0 ? spans.reduce(joinSpans) : { start: 0, end: 0 };
    const foreseen = foresee(context);
    const type = foreseen && typeOfHeld(frame.run.memory.contentOf(foreseen.held));
    const held = unknownOf(type, message, [], { code, message, hint, span });
    const call = error instanceof RefusedCall ? error.call : undefined;
    return foreseen && { held: foreseen.held.kind === 'reference' ? foreseen.held : held, call };
  }
}

interface Context {
  readonly frame: Frame;
  readonly callable: Callable;
  readonly args: readonly EngineArgument[];
  readonly subjects: readonly Evaluated[];
  readonly names: ArgumentNames | undefined;
  readonly facts: readonly Fact[];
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

function impliedFor(frame: Frame, callable: Callable, written: readonly EngineArgument[]): EngineArgument[] {
  return impliedArguments(
    callable,
    written.length,
    written.map(({ name }) => name),
  ).map(({ name, key }) => {
    const reading = { held: unknownOf(), isUnseen: true };
    return { ...identifyAs(frame, key, reading, frame.run.supplies.read(frame, key, reading)), name };
  });
}

function conclude(context: Context, call: Call): Evaluated {
  const { frame, subjects, facts } = context;
  const provenance = provenanceOf(
    facts.map((fact) => ({
      provenance:
        fact.status === 'known' && (fact.assumptions.length > 0 || fact.files)
          ? { assumptions: fact.assumptions, files: fact.files }
          : undefined,
    })),
  );
  const effects = effectsOf(call);
  for (const position of effects.writes) {
    const value = [...(call.writes ?? [])].findLast(([parameter]) => call.positionOf(parameter) === position)?.[1];
    const subject = subjects[position];
    // What it leaves alone under an assumption, it might change under another.
    if (value?.kind === 'list' && !value.type)
      change(frame, subject, frame.run.memory.contentOf(heldOf(frame, value, provenance)));
    else change(frame, subject, value ? known(value, provenance) : withProvenance(subject.held, provenance));
  }
  // A miss gives null in place of the target that a hit would give.
  const returning = call.value.kind === 'nothing' ? { ...effects, returns: undefined } : effects;
  const { held, place, isUnseen } = resultOf(context, returning, () => heldOf(frame, call.value, provenance));
  return { held, place, isUnseen, call };
}

function foresee(context: Context): Evaluated | undefined {
  const { frame, callable, subjects, names, facts } = context;
  const standIns = facts.map((fact, position): Forecasted =>
    fact.status === 'known' ? { value: fact.value } : { type: hostTypeOf(subjects[position].held) },
  );
  const foreseen = forecast(callable, standIns, frame.run.evaluation, names);
  if (!foreseen) return undefined;
  const causes = facts.flatMap((fact, position): AbstractValue[] => {
    if (fact.status === 'known') return [];
    const { held } = subjects[position];
    const cause: AbstractValue =
      held.kind === 'unknown' ? held : { kind: 'unknown', inputs: fact.status === 'unknown' ? fact.inputs : [] };
    return [usedAs(frame, cause, foreseen.argumentTypes.at(position))];
  });
  for (const position of foreseen.writes) {
    const subject = subjects[position];
    const type = typeOfHeld(subject.held) ?? hostType(foreseen.argumentTypes.at(position));
    change(frame, subject, { ...dependingOn(causes, type), problem: undefined });
    const { node } = context.args[position];
    const key = node && keyOf(frame, node);
    if (key !== undefined) frame.run.supplies.noteMove(frame, key, subject.held);
  }
  if (foreseen.returns !== undefined && callable.overloads.some(({ result }) => result.label.endsWith('?'))) {
    frame.run.memory.lose(context.args[foreseen.returns].held);
    return { held: dependingOn(causes), isUnseen: true, call: foreseen.rehearsal };
  }
  const result = resultOf(context, foreseen, () => share(frame, dependingOn(causes, hostType(foreseen.result))));
  const returnsUnseen = foreseen.returns !== undefined && result.held.kind === 'unknown';
  const held = returnsUnseen ? dependingOn(causes, hostType(foreseen.result) ?? typeOfHeld(result.held)) : result.held;
  return { held, place: result.place, isUnseen: result.isUnseen, call: foreseen.rehearsal };
}

/** A method of a constant or of a temporary changes only a copy. */
function change(frame: Frame, subject: Evaluated, held: AbstractValue): void {
  if (subject.place ? !subject.place.isReadOnly : (subject.isUnseen ?? subject.candidates)) write(frame, subject, held);
}

function resultOf(
  { frame, args, subjects }: Context,
  { returns, keeps, writes }: Effects,
  fresh: () => AbstractValue,
): Evaluated {
  const { memory } = frame.run;
  const returned = returns === undefined ? undefined : args[returns];
  const place = returns === undefined ? undefined : subjects[returns].place;
  let reading: Evaluated;
  if (returned?.held.kind === 'reference') reading = { held: returned.held };
  else if (place && !place.isReadOnly) reading = { held: memory.read(place), place };
  else reading = returned?.held.kind === 'unknown' ? { held: returned.held, isUnseen: true } : { held: fresh() };
  if (keeps.length === 0) return reading;
  const holders = [memory.follow(reading.held), ...writes.map((position) => subjects[position].place)];
  const cells = [...holders, ...keeps.map((position) => subjects[position].place)].flatMap((each) => each?.cell ?? []);
  memory.link(cells);
  const hasUnseenEnd = [...keeps, ...writes].some((position) => subjects[position].isUnseen);
  if (hasUnseenEnd) for (const cell of cells) memory.markAsAlias(cell);
  return reading;
}
