import { NONE } from '../../language/fact';
import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import type { FunctionDeclaration, HostStatement } from '../../source/host/tree';
import { countWhile } from '../../source/lines';
import type { CodeLine } from '../host-code';
import type { Closure, ScopeSnapshot } from '../values/scope';
import type { Frame } from './frame';

/** The state of a run at one time, from which a comment reads the code's names. */
export interface Moment extends ScopeSnapshot {
  readonly frame: Frame;
  readonly time: number;
}

export function momentOf(frame: Frame): Moment {
  return { frame, scope: frame.scope, count: frame.scope.count, time: frame.run.memory.store.now };
}

/** The state of the code from an offset on. */
interface Mark {
  readonly offset: number;
  /** The furthest offset of any mark so far. Marks are searched by this, which never decreases. */
  readonly reach: number;
  /** Undefined where execution never gets. */
  readonly moment: Moment | undefined;
  /** At the end of a statement, where that began. */
  readonly from: number | undefined;
  readonly iterations: readonly number[];
}

export interface RecordedLine extends CodeLine {
  /** Execution comes this way, or may, as long as the assumptions hold. */
  readonly isTaken: boolean;
  /** In a trial, which iteration of each enclosing loop it is from. */
  readonly iterations: readonly number[];
}

/** Collects the lines of the outermost function of a run, and its state between them. */
export class Recorder {
  private readonly marks: Mark[] = [];
  private iterations: readonly number[] = NONE;

  constructor(
    /** Gives a piece of the file as written, to be shown as the name of a target that has no structure key. */
    readonly quote: (span: Span) => string,
    readonly lines: RecordedLine[] = [],
    readonly closures = new Map<FunctionDeclaration, Closure>(),
    readonly taken = new Set<HostStatement>(),
  ) {}

  add(
    { run, iterations = NONE }: Frame,
    kind: CodeLine['kind'],
    span: Span,
    trace: Trace,
    target?: CodeLine['target'],
  ): void {
    const { current } = run.paths;
    if (current) this.lines.push({ kind, span, target, trace, isTaken: !current.excludedBy, iterations });
  }

  /** The same run with these lines alone, and with the marks of some iterations of its loops. */
  narrowed(lines: RecordedLine[], includes: (offset: number, iterations: readonly number[]) => boolean): Recorder {
    const recorder = new Recorder(this.quote, lines, this.closures, this.taken);
    for (const { moment, offset, from, iterations } of this.marks)
      if (includes(offset, iterations)) recorder.markAs(moment, offset, from);
    return recorder;
  }

  mark(frame: Frame, offset: number, from?: number): void {
    this.iterations = frame.iterations ?? NONE;
    this.markAs(frame.run.paths.current && momentOf(frame), offset, from);
  }

  markAs(moment: Moment | undefined, offset: number, from?: number): void {
    const reach = Math.max(offset, this.marks.at(-1)?.reach ?? 0);
    this.marks.push({ offset, reach, moment, from, iterations: this.iterations });
  }

  /** Where several statements end together, a comment beside them goes with the outermost that starts in its line. */
  momentAt(offset: number, lineStart: number): Moment | undefined {
    const { marks } = this;
    const last = countWhile(marks, ({ reach }) => reach <= offset) - 1;
    for (let position = last; position >= 0 && marks[position].reach === marks[last].reach; position--) {
      if ((marks[position].from ?? -1) >= lineStart) return marks[position].moment;
    }
    return last < 0 ? undefined : marks[last].moment;
  }
}
