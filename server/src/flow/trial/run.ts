import type { Fact } from '../../language/fact';
import type { Span } from '../../language/span';
import { type Trace, walkTrace } from '../../language/trace';
import type { Value } from '../../language/value';
import type { Outline } from '../../source/host/symbols/outline';
import { childrenOf, type HostNode, isCompound, isExecutable } from '../../source/host/walk';
import type { Code } from '../code';
import type { RecordedLine } from '../interpreter/recorder';
import type { Recording } from '../sites';
import { sameValue } from '../values/equality';
import { FLOW_LIMITS } from '../values/limits';
import type { Trial, TrialValues } from '.';
import { looseKey } from './guesses';
import { shownLine } from './lines';
import { ChosenTurns, type Turns } from './loops';
import { makesNonFinite } from './non-finite';
import { stateAfter } from './state';

/** A run as it is seen at one turn of each loop. */
export interface RunAtTurns {
  /** The file's code, in which this function has the values of the run, on the lines that were taken. */
  readonly code: Code;
  readonly loops: ChosenTurns['byLoop'];
  /** The statements that execution did not reach at all, and the lines that it did not reach in these turns. */
  readonly untaken: readonly Span[];
}

interface SkippedCall {
  readonly text: string;
  readonly uri: string;
  readonly span: Span;
}

/** One call of the function. */
export class TrialRun {
  /** In the order in which they ran: a line in a loop comes once for each turn, and lines not taken come too. */
  readonly lines: readonly RecordedLine[];
  /** False where the budget ran out first. */
  readonly isComplete: boolean;
  readonly steps: number;
  /** What could not be followed, and is assumed to change nothing. A call whose result is an input is not among them. */
  readonly skipped: readonly SkippedCall[];
  /** The very nodes that were run, since the function may be lowered again meanwhile. */
  private readonly statements: readonly HostNode[];

  constructor(
    private readonly trial: Trial,
    private readonly values: TrialValues,
    private readonly recording: Recording,
  ) {
    const run = recording.frame?.run;
    this.lines = recording.recorder.lines;
    this.isComplete = run !== undefined;
    this.statements = run ? (trial.site.declaration.body?.statements ?? []) : [];
    this.steps = run?.budget.spent ?? FLOW_LIMITS.steps;
    const inputs = new Set([...values.keys()].map(looseKey));
    const skipped = new Map<string, SkippedCall>();
    const add = (span: Span, { uri, file }: Outline) =>
      skipped.set(`${uri} ${span.start}`, { text: file.text.slice(span.start, span.end), uri, span });
    run?.skipped.forEach((outline, { span }) => add(span, outline));
    // A bound function that lacks an argument's value, or refuses it, has not been run either.
    for (const { kind, isTaken, trace } of this.lines) {
      if (kind === 'expression' && isTaken && trace.form === 'call' && trace.fact.status !== 'known')
        add(trace.span, trial.code.program.main);
    }
    this.skipped = [...skipped.values()].filter(({ text }) => !inputs.has(looseKey(text)));
  }

  /** The `return` that fired, if it is sure which. */
  get returned(): Span | undefined {
    const returns = [...this.recording.recorder.taken].filter(({ kind }) => kind === 'return');
    const isSure = this.isComplete && returns.length === 1 && this.lines.every(isDecided);
    return isSure ? returns[0].span : undefined;
  }

  /** The first operation that made a NaN or an infinity. */
  get firstNonFinite(): { readonly trace: Trace; readonly iterations: readonly number[] } | undefined {
    for (const { trace: whole, isTaken, iterations } of this.lines) {
      const trace = isTaken ? walkTrace(whole).find(makesNonFinite) : undefined;
      if (trace) return { trace, iterations };
    }
    return undefined;
  }

  /**
   * What the next frame starts from: these values, with what the call left in fields, globals, poses and parameters by
   * reference. A key is `lost` where that is unknown, or depends on one that was lost before. It keeps its old value,
   * which must not be relied on.
   */
  next(lostBefore: ReadonlySet<string> = new Set()): { values: Map<string, Value>; lost: Set<string> } {
    const { frame } = this.recording;
    const [values, lost] = [new Map(this.values), new Set(frame ? lostBefore : this.values.keys())];
    for (const [key, fact] of frame ? stateAfter(frame, this.values.keys()) : []) {
      const old = values.get(key);
      if (fact.status !== 'known' || dependsOn(fact, lostBefore)) {
        if (old) lost.add(key);
      } else {
        lost.delete(key);
        if (!old || !sameValue(old, fact.value)) values.set(key, fact.value);
      }
    }
    return { values, lost };
  }

  at(turns: Turns): RunAtTurns {
    const { code, site, loops } = this.trial;
    const chosen = new ChosenTurns(loops, this.lines, turns);
    const lines = this.lines.filter(({ span, iterations }) => chosen.include(span.start, iterations));
    const taken = lines.filter(({ isTaken }) => isTaken);
    const recorder = this.recording.recorder.narrowed(
      taken.map((line) => shownLine(line, code.program.main.file.text, this.values)),
      (offset, iterations) => chosen.include(offset, iterations),
    );
    const passedOver = lines.filter((line) => !line.isTaken && line.iterations.length > 0).map(({ span }) => span);
    return {
      code: code.withRecording(site, { recorder, frame: this.recording.frame }),
      loops: chosen.byLoop,
      untaken: [...untakenIn(this.statements, recorder.taken), ...passedOver],
    };
  }
}

export function dependsOn(fact: Fact, keys: ReadonlySet<string>): boolean {
  return keys.size > 0 && fact.status === 'known' && fact.assumptions.some(({ name }) => keys.has(name));
}

function isDecided({ kind, isTaken, trace }: RecordedLine): boolean {
  return kind !== 'condition' || !isTaken || trace.fact.status === 'known';
}

function untakenIn(nodes: readonly HostNode[], taken: ReadonlySet<object>): Span[] {
  return nodes.filter(isExecutable).flatMap((statement) => {
    if (!taken.has(statement)) return [statement.span];
    return isCompound(statement) ? untakenIn(childrenOf(statement), taken) : [];
  });
}
