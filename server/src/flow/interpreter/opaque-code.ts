import { NONE } from '../../language/fact';
import type { NameNode } from '../../language/syntax';
import type { HostExpression, OpaqueNode } from '../../source/host/tree';
import { UNKNOWN, unknown } from '../values/abstract-value';
import { addressesOf, addressOf, type Evaluated, evaluated, OPAQUE_UNKNOWN } from '../values/evaluated';
import { truth } from '../values/paths';
import { hostTypeOf } from '../values/queries';
import { OPAQUE, TEMPORARY } from '../values/storage';
import { isScalarType } from '../values/types';
import { decay } from './convert';
import { declareOpaque } from './declarations';
import { evaluateEach } from './expressions';
import { type Frame, lookUp } from './frame';
import { dereference, readOwnName } from './members';
import { Operand } from './operand';

// Opaque code is code that we cannot read or do not follow. Whatever it could have written becomes unknown.

/** What a function does with an argument: only reads it, certainly writes it, or, if undefined, whatever the language allows. */
export type Access = 'read' | 'ref' | 'out' | undefined;

export function callOpaque(
  frame: Frame,
  args: readonly Evaluated[],
  receiver?: Evaluated,
  accessAt?: (position: number) => Access,
): Evaluated {
  const { memory } = frame.run;
  const { plainArguments } = frame.rules;
  args.forEach((argument, position) => {
    const { value } = argument;
    const access = (argument instanceof Operand ? argument.marks?.passing : undefined) ?? accessAt?.(position);
    if (value.kind === 'reference' && value.isPointer && access === 'read')
      return memory.escapeContents(value.address.cell);
    memory.escape(decay(frame, argument));
    if (value.kind === 'reference' && value.isPointer) memory.writeUnknown(value.address);
    if (access === 'read' || (!access && plainArguments === 'copied')) return;
    for (const address of addressesOf(argument)) {
      if (!access && plainArguments === 'kept' && !address.isReadOnly) memory.escapeCell(address.cell);
      if (access) memory.writeUnknown(address);
      else memory.invalidate(address);
    }
  });
  if (receiver) changeReceiver(frame, receiver);
  memory.invalidateEscaped();
  return OPAQUE_UNKNOWN;
}

function changeReceiver(frame: Frame, receiver: Evaluated): void {
  const { rules } = frame;
  const { memory, supplied } = frame.run;
  const subject = dereference(frame, receiver);
  const host = hostTypeOf(subject.value);
  memory.escape(receiver.value);
  // A method can change a number only by borrowing it.
  if (host && (rules.valuesAreImmutable || (isScalarType(host) && rules.pointers !== 'borrowed'))) return;
  // A method of a vector or a list ends an assumption about it, as an assignment does. One of a scene object may not touch it.
  const isSureToWrite = (host !== undefined && !host.isPose) || subject.value.kind === 'list';
  for (const address of addressesOf(subject)) {
    if (address.isReadOnly) continue;
    if (rules.plainArguments === 'kept') memory.escapeCell(address.cell);
    if (isSureToWrite) {
      memory.writeUnknown(address);
      supplied.noteChange(frame, address.cell);
    } else memory.invalidate(address);
  }
}

export function evaluateOpaque(frame: Frame, node: OpaqueNode): Operand {
  const { memory, paths } = frame.run;
  const operands = evaluateEach(frame, node.parts ?? NONE);
  for (const name of new Set(node.mentions)) invalidateName(frame, name);
  if (node.spreads || node.binds?.length) for (const { value } of operands) memory.escape(memory.contentOf(value));
  if (node.binds?.length) for (const { value } of operands) memory.escape(value);
  if (!node.harmless) {
    callOpaque(frame, operands);
    noteSkipped(frame, node);
  }
  for (const name of node.binds ?? NONE) bindUnknown(frame, name);
  if (node.jumps) {
    memory.store.write(frame.result, UNKNOWN);
    const [leaving, staying] = paths.fork(truth(undefined));
    frame.returns.push(leaving);
    for (const { breaks, continues } of frame.targets) {
      breaks.push(leaving);
      continues?.push(leaving);
    }
    paths.resume(staying);
  }
  // A comment inside it may stand after any of its effects.
  if (node.mentions && node.span.end > node.span.start) frame.recorder?.mark(frame, node.span.start + 1);
  const result = evaluated(unknown(undefined, 'This code is not understood.'), node.harmless ? TEMPORARY : OPAQUE);
  return new Operand(frame, node, result, 'other', undefined, operands);
}

/** Opaque code mentions the name, and so may read or write its variable, or keep its address. */
function invalidateName(frame: Frame, name: string): void {
  const { memory, supplied } = frame.run;
  const isVariable = frame.scope.find(name) !== undefined || lookUp(frame, name)?.kind === 'variable';
  const named = name === 'this' || name === 'self' ? frame.self : isVariable ? readOwnName(frame, name) : undefined;
  if (!named) return;
  memory.escape(named.value);
  const address = addressOf(named);
  if (!address || address.isReadOnly) return;
  // Where assigning declares, the lowering lists each name that may be bound, so a mere mention binds none.
  if (frame.rules.locals === 'function') return memory.escapeContents(address.cell);
  memory.escapeCell(address.cell);
  memory.writeUnknown(address);
  supplied.noteChange(frame, address.cell);
}

function bindUnknown(frame: Frame, name: NameNode): void {
  const { memory } = frame.run;
  const existing = frame.rules.locals === 'function' ? readOwnName(frame, name.name) : undefined;
  const address = existing && addressOf(existing);
  if (address) return memory.write(address, UNKNOWN);
  // If it is not declared here after all, later writes to the name go to the outer variable.
  const outer = frame.scope.find(name.name)?.address;
  if (!outer || outer.isReadOnly || !outer.cell.hasEscaped) declareOpaque(frame, name);
}

/** Remembers a call that a trial has passed over, so that the panel can say so. */
export function noteSkipped({ run, resolver }: Frame, node: HostExpression): void {
  const { current } = run.paths;
  if (run.options.isTrial && current && !current.excludedBy) run.skipped.set(node, resolver.container.outline);
}
