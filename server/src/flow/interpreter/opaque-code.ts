import type { NameNode } from '../../language/syntax';
import type { HostExpression, OpaqueNode } from '../../source/host/tree';
import { hostTypeOf, isScalarType, placeOf, UNKNOWN, unknownOf } from '../values/abstract-value';
import { passedOn } from './convert';
import { declareVariable } from './declarations';
import { evaluate } from './expressions';
import { type Evaluated, type Frame, lookUp, type Operand } from './frame';
import { readOwnName, subjectOf } from './members';
import { operandOf } from './traces';

// Code that we cannot read: whatever it could have written becomes unknown.

export interface Argument extends Operand {
  readonly name?: string;
  readonly passing?: 'ref' | 'out';
}

export interface UnseenCall {
  readonly receiver?: Evaluated;
  readonly args: readonly Argument[];
  /** By position, where a prototype says that it takes the argument by value or as a constant. */
  readonly onlyReads?: (position: number) => boolean;
}

export function callUnseen(frame: Frame, { receiver, args, onlyReads }: UnseenCall): Evaluated {
  const { memory } = frame.run;
  const { plainArguments } = frame.rules;
  args.forEach((argument, position) => {
    const { held, passing } = argument;
    const isRead = onlyReads?.(position) === true;
    if (held.kind === 'reference' && held.isPointer && isRead) {
      memory.leak(held.place.cell);
      return;
    }
    memory.lose(passedOn(frame, argument));
    if (held.kind === 'reference' && held.isPointer) memory.overwrite(held.place);
    for (const place of [...(argument.place ? [argument.place] : []), ...(argument.candidates ?? [])]) {
      if (passing) memory.overwrite(place);
      if (passing || isRead || plainArguments === 'copied' || place.isReadOnly) continue;
      if (plainArguments === 'kept') memory.exposeCell(place.cell);
      memory.forgetPlace(place);
    }
  });
  if (receiver) changeReceiver(frame, receiver);
  memory.forgetExposed();
  return { held: unknownOf(), isUnseen: true };
}

function changeReceiver(frame: Frame, receiver: Evaluated): void {
  const { memory, supplies } = frame.run;
  const { held, place, candidates } = subjectOf(frame, receiver);
  const host = hostTypeOf(held);
  memory.lose(receiver.held);
  const isImmutable =
    host !== undefined &&
    (frame.rules.valuesAreImmutable === true || (isScalarType(host) && frame.rules.family !== 'rust'));
  for (const each of isImmutable ? [] : [...(place ? [place] : []), ...(candidates ?? [])]) {
    if (each.isReadOnly) continue;
    if (frame.rules.plainArguments === 'kept') memory.exposeCell(each.cell);
    // A method of a vector or a list is as plain to see as an assignment, while one of a scene object may do anything.
    const isVisible = (host !== undefined && !host.isPose) || held.kind === 'list';
    if (isVisible) {
      memory.overwrite(each);
      supplies.noteChange(frame, each.cell);
    } else memory.forgetPlace(each);
  }
}

export function evaluateOpaque(frame: Frame, node: OpaqueNode): Operand {
  const { memory, paths } = frame.run;
  const operands = (node.parts ?? []).map((part) => evaluate(frame, part));
  for (const name of new Set(node.mentions)) forgetName(frame, name);
  if (node.spreads || node.binds?.length) for (const { held } of operands) memory.lose(memory.contentOf(held));
  if (node.binds?.length) for (const { held } of operands) memory.lose(held);
  if (!node.harmless) {
    callUnseen(frame, { args: operands });
    noteSkipped(frame, node);
  }
  for (const name of node.binds ?? []) bindUnknown(frame, name);
  if (node.jumps) {
    memory.store.write(frame.result, UNKNOWN);
    const [leaving, staying] = paths.fork({ holds: undefined });
    frame.returns.push(leaving);
    for (const { breaks, continues } of frame.targets) {
      breaks.push(leaving);
      continues?.push(leaving);
    }
    paths.resume(staying);
  }
  // A comment inside it may stand after any of its effects.
  if (node.mentions && node.span.end > node.span.start) frame.recorder?.mark(frame, node.span.start + 1);
  const held = unknownOf(undefined, 'This code is not understood.');
  return operandOf(frame, node, { held, isUnseen: !node.harmless }, { form: 'other', operands });
}

/** It may be read, written or kept. */
function forgetName(frame: Frame, name: string): void {
  const { memory, supplies } = frame.run;
  const isVariable = frame.scope.find(name) !== undefined || lookUp(frame, name)?.kind === 'variable';
  const reading = name === 'this' || name === 'self' ? frame.self : isVariable ? readOwnName(frame, name) : undefined;
  if (!reading) return;
  memory.lose(reading.held);
  const place = reading.place;
  if (!place || place.isReadOnly) return;
  // Python binds only by its statements, so a mere mention does not.
  if (frame.rules.family === 'python') {
    memory.leak(place.cell);
    return;
  }
  memory.exposeCell(place.cell);
  memory.overwrite(place);
  supplies.noteChange(frame, place.cell);
}

function bindUnknown(frame: Frame, name: NameNode): void {
  const { memory } = frame.run;
  const existing = frame.rules.locals === 'function' ? readOwnName(frame, name.name) : undefined;
  if (existing?.place) {
    memory.write(existing.place, UNKNOWN);
    return;
  }
  // If it is not declared here after all, later writes to the name go to the outer variable.
  const outer = frame.scope.find(name.name);
  const isDoubtful = outer !== undefined && !outer.place.isReadOnly && outer.place.cell.isExposed;
  if (isDoubtful) return;
  const cell = memory.store.create(UNKNOWN);
  declareVariable(frame, name, { place: placeOf(cell), isUnseen: true });
}

/** Keeps what a trial must own up to having passed over. */
export function noteSkipped({ run, container }: Frame, { span }: HostExpression): void {
  const { course } = run.paths;
  if (!run.options.isTrial || !course || course.excludedBy) return;
  const { file, uri } = container.outline;
  run.skipped.set(`${uri} ${span.start}`, { text: file.text.slice(span.start, span.end), uri, span });
}
