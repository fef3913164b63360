import type { Scheduler } from './scheduler';

/** How long typing must have paused for each statement that waits, and at most. */
const PAUSE_MILLISECONDS = { each: 250, max: 5000 };
/** While many wait, what is done so far is shown this often. */
const SHOW_MILLISECONDS = 2000;

interface PendingStatement {
  readonly uri: string;
  readonly offset: number;
}

/**
 * The heavy statements that answers have left out. An evaluation cannot be interrupted, so they are taken one at a time
 * while nobody types; and the more there are, the longer a pause they wait for.
 */
export class Backlog {
  private waiting: PendingStatement[] = [];
  private isWorking = false;

  constructor(
    private readonly scheduler: Scheduler,
    /** Gives true if it was evaluated. A refresh for one that was not would only queue it again. */
    private readonly evaluate: (statement: PendingStatement) => Promise<boolean | null>,
    /** Makes the editor ask again about these documents. */
    private readonly show: (...uris: string[]) => void,
  ) {}

  /** Queues the statements that start at the offsets. Those in view go to the front. */
  add(uri: string, offsets: ReadonlySet<number>, isInView: boolean): void {
    if (offsets.size === 0) return;
    const isOwn = (statement: PendingStatement) => statement.uri === uri;
    const known = new Set(this.waiting.filter(isOwn).map(({ offset }) => offset));
    const added = [...offsets].filter((offset) => isInView || !known.has(offset)).map((offset) => ({ uri, offset }));
    this.waiting = isInView
      ? [...added, ...this.waiting.filter((statement) => !(isOwn(statement) && offsets.has(statement.offset)))]
      : [...this.waiting, ...added];
    if (!this.isWorking) void this.work();
  }

  /** The document was edited or closed, so its offsets mean nothing any more. */
  drop(uri: string): void {
    this.waiting = this.waiting.filter((statement) => statement.uri !== uri);
  }

  countFor(uri: string): number {
    return this.waiting.filter((statement) => statement.uri === uri).length;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    const unshown = new Set<string>();
    let shownAt = performance.now();
    while (this.waiting.length > 0) {
      const { each, max } = PAUSE_MILLISECONDS;
      await this.scheduler.afterPause(() => Math.min(each * this.waiting.length, max));
      const statement = this.waiting.at(0);
      if (statement) {
        if (await this.evaluate(statement)) unshown.add(statement.uri);
        this.waiting = this.waiting.filter((other) => other !== statement);
      }
      if (unshown.size > 0 && (this.waiting.length === 0 || performance.now() - shownAt > SHOW_MILLISECONDS)) {
        this.show(...unshown);
        unshown.clear();
        shownAt = performance.now();
      }
    }
    this.isWorking = false;
  }
}
