import type { RuntimeInput } from '../../engines';
import { type Trace, walkTrace } from '../../language/trace';
import type { RecordedLine } from '../interpreter/recorder';
import type { Recording } from '../sites';

// What the search for inputs reads from a recorded run.

/**
 * How many lines have a value. With `countsNear`, a line that lacks only what has an example counts by half, and a
 * skipped call takes a little off.
 */
export function scoreOf({ recorder, frame }: Recording, countsNear: boolean): number {
  const byLine = new Map<number, number>();
  for (const { kind, span, trace } of recorder.lines) {
    if (kind === 'expression' && trace.form !== 'call') continue;
    const { fact } = trace;
    const isNear =
      countsNear && fact.status === 'unknown' && fact.inputs.length > 0 && fact.inputs.every(({ example }) => example);
    byLine.set(span.start, Math.max(byLine.get(span.start) ?? 0, fact.status === 'known' ? 1 : isNear ? 0.5 : 0));
  }
  const skipped = countsNear ? (frame?.run.skipped.size ?? 0) : 0;
  return [...byLine.values()].reduce((sum, score) => sum + score, 0) - skipped / 100;
}

/** Whether any value depends on the one supplied for the input. None does if that has the wrong type. */
export function usesInput({ recorder }: Recording, name: string): boolean {
  const dependsOnIt = ({ fact }: Trace) =>
    fact.status === 'known' && fact.assumptions.some((each) => each.name === name);
  return recorder.lines.some(({ trace }) => walkTrace(trace).some(dependsOnIt));
}

export function localsIn(lines: readonly RecordedLine[]): Set<string> {
  return new Set(lines.flatMap(({ kind, target }) => (kind === 'declaration' && target ? [target.name] : [])));
}

export function runtimeOf({ frame }: Recording, name: string): RuntimeInput | undefined {
  return frame?.run.resolver.runtimeInput(name);
}

export function leavesEarly({ recorder: { lines, taken } }: Recording): boolean {
  return lines.at(-1)?.isTaken === false && [...taken].some(({ kind }) => kind === 'return');
}

/** How far into the text execution gets. */
export function reachOf({ recorder }: Recording): number {
  return recorder.lines.findLast(({ isTaken }) => isTaken)?.span.end ?? 0;
}
