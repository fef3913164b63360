import type { Fact } from '../../language/fact';
import type { TypeNode } from '../../source/host/tree';
import { type Frame, frameWith } from '../interpreter/frame';
import { readPath } from '../interpreter/members';
import { isPassedByName } from '../interpreter/parameters';
import { OPAQUE_UNKNOWN } from '../values/evaluated';
import { factOf } from '../values/facts';
import { LocalScope } from '../values/scope';

/** By key, what outlives a finished call: fields, globals, poses and parameters by reference. */
export function* stateAfter(frame: Frame, inputs: Iterable<string>): Generator<[string, Fact]> {
  const { memory, supplied, outerCells } = frame.run;
  const outside = frameWith(frame, { scope: new LocalScope() });
  const written = [...outerCells].flatMap(([owner, cell]) =>
    cell.current === cell.initial ? [] : typeof owner === 'string' ? owner : owner.name.name,
  );
  for (const key of new Set([...inputs, ...supplied.cells.keys(), ...written])) {
    const [head] = key.split(/[.[(]/, 1);
    const parameter = frame.declaration?.parameters.find(
      ({ pattern }) => pattern.kind === 'name' && pattern.name === head,
    );
    const result = readPath(parameter ? frame : outside, key) ?? OPAQUE_UNKNOWN;
    const isVisible = result.storage.kind === 'visible';
    if (!parameter && !isVisible && frame.scope.find(head)) continue;
    const value = isVisible ? result.value : supplied.read(frame, key, result)?.value;
    const isCopy =
      isVisible &&
      parameter &&
      !isPassedByName(frame.rules, parameter) &&
      !wrapsReference(parameter.type) &&
      value?.kind !== 'reference';
    if (value && !isCopy) yield [key, factOf(value, memory)];
  }
}

/** As Bevy's `Single<&mut Transform>` does. */
function wrapsReference(type: TypeNode | undefined): boolean {
  return type?.arguments?.some(({ indirection, readOnly }) => indirection !== undefined && !readOnly) ?? false;
}
