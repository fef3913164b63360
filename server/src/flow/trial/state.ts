import type { Fact } from '../../language/fact';
import type { VariableEntry } from '../../source/host/symbols/outline';
import type { TypeNode } from '../../source/host/tree';
import type { Frame } from '../interpreter/frame';
import { readPath } from '../interpreter/members';
import { isPassedByName } from '../interpreter/user-calls';
import { type AbstractValue, UNKNOWN } from '../values/abstract-value';
import { factOf } from '../values/facts';
import { LocalScope } from '../values/scope';

/** By key, what outlives a finished call: fields, globals, poses and parameters by reference. */
export function* stateAfter(frame: Frame, supplied: Iterable<string>): Generator<[string, Fact]> {
  const { memory, supplies, outerCells } = frame.run;
  const outside = { ...frame, scope: new LocalScope() };
  const written = [...outerCells]
    .filter(([, cell]) => cell.current !== cell.initial)
    .map(([owner]) => keyOfCell(owner));
  for (const key of new Set([...supplied, ...supplies.keys(), ...written])) {
    const [head] = key.split(/[.[(]/, 1);
    const parameter = frame.declaration?.parameters.find(
      ({ pattern }) => pattern.kind === 'name' && pattern.name === head,
    );
    const reading = readPath(parameter ? frame : outside, key);
    const isOwn = reading?.place !== undefined && !reading.isUnseen;
    if (!parameter && !isOwn && frame.scope.find(head)) continue;
    const held: AbstractValue | undefined = isOwn
      ? reading.held
      : supplies.read(frame, key, reading ?? { held: UNKNOWN, isUnseen: true })?.held;
    const isCopy =
      isOwn &&
      parameter !== undefined &&
      !isPassedByName(frame, parameter) &&
      !wrapsReference(parameter.type) &&
      held?.kind !== 'reference';
    if (held && !isCopy) yield [key, factOf(held, memory)];
  }
}

/** As Bevy's `Single<&mut Transform>` does. */
function wrapsReference(type: TypeNode | undefined): boolean {
  return type?.arguments?.some(({ indirection, readOnly }) => indirection !== undefined && !readOnly) ?? false;
}

function keyOfCell(owner: VariableEntry | string): string {
  return typeof owner === 'string' ? owner.slice('this.'.length) : owner.name.name;
}
