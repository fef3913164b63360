import type { FunctionDeclaration, HostStatement } from '../../source/host/tree';
import { countWhile } from '../../source/lines';
import type { CodeLine } from '../host-code';
import type { Closure } from '../values/scope';
import type { Frame } from './frame';

/** The state of the code from an offset on. */
export interface Mark {
  readonly offset: number;
  /** Absent where execution never gets. */
  readonly state?: Closure;
  /** At the end of a statement, where that began. */
  readonly from?: number;
}

/** A mark as it was made, before it was moved forward. */
interface MadeMark extends Mark {
  readonly iterations: readonly number[];
}

export interface RecordedLine extends CodeLine {
  /** Execution comes this way, or may, as long as the assumptions hold. */
  readonly isTaken: boolean;
  /** In a trial, which turn of each enclosing loop it is from. */
  readonly iterations: readonly number[];
}

const NO_ITERATIONS: readonly number[] = [];

/** What the outermost function of a run shows of itself. */
export class Recorder {
  private readonly marks: (Mark & { readonly made: MadeMark })[] = [];
  private iterations = NO_ITERATIONS;

  constructor(
    readonly lines: RecordedLine[] = [],
    readonly closures = new Map<FunctionDeclaration, Closure>(),
    readonly taken = new Set<HostStatement>(),
  ) {}

  /** The same run with these lines alone, and with the marks of some turns of its loops. */
  narrowed(lines: RecordedLine[], includes: (offset: number, iterations: readonly number[]) => boolean): Recorder {
    const recorder = new Recorder(lines, this.closures, this.taken);
    for (const { made } of this.marks) {
      if (includes(made.offset, made.iterations)) recorder.markAs(made.state, made.offset, made.from);
    }
    return recorder;
  }

  mark(frame: Frame, offset: number, from?: number): void {
    this.iterations = frame.iterations ?? NO_ITERATIONS;
    this.markAs(frame.run.paths.course && snapshotOf(frame), offset, from);
  }

  /** Marks only go forward through the text, and of those at one offset the last counts. */
  markAs(state: Closure | undefined, offset: number, from?: number): void {
    const made = { offset, state, from, iterations: this.iterations };
    this.marks.push({ offset: Math.max(offset, this.marks.at(-1)?.offset ?? 0), state, from, made });
  }

  /** Where several statements end together, a comment beside them goes with the outermost that starts in its line. */
  markAt(offset: number, lineStart = offset): Mark | undefined {
    const { marks } = this;
    const last = countWhile(marks, (mark) => mark.offset <= offset) - 1;
    for (let position = last; position >= 0 && marks[position].offset === marks[last].offset; position--) {
      if ((marks[position].from ?? -1) >= lineStart) return marks[position];
    }
    return last < 0 ? undefined : marks[last];
  }
}

export function snapshotOf(frame: Frame): Closure {
  return { frame, view: frame.scope.view, time: frame.run.memory.store.now };
}

export function recordLine(
  { recorder, run, iterations = NO_ITERATIONS }: Frame,
  { kind, span, target, trace }: CodeLine,
): void {
  const { course } = run.paths;
  if (course) recorder?.lines.push({ kind, span, target, trace, isTaken: !course.excludedBy, iterations });
}
