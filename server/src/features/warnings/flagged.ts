import type { Trace } from '../../language/trace';
import { exactValueOf, type Suspicion } from './suspicion';

/** The mistakes that an engine's function has noticed itself, where the values that it went by are exact. */
export function suspectFlagged(trace: Trace): Suspicion[] {
  const { call, operands } = trace;
  return (call?.mistakes ?? []).flatMap(({ code, message, hint, parameter }) => {
    const position = parameter === undefined ? -1 : (call?.positionOf(parameter) ?? -1);
    const blamed = position < 0 ? undefined : operands.at(position);
    // These compare vectors or quaternions with each other, and an unknown one was replaced by an example.
    const isRelation = code === 'look-parallel-up' || code === 'long-way-round';
    const compared = operands.filter((_, at) => call?.args.at(at)?.kind !== 'number');
    const causes = isRelation ? compared : blamed ? [blamed] : operands;
    return causes.every(exactValueOf) ? [{ code, message, hint, at: blamed ?? trace, causes }] : [];
  });
}
