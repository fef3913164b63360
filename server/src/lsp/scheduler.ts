/** The share of a task's time for which the server then only reads messages. */
const REST_SHARE = 0.05;

interface Task {
  readonly dueAt: () => number;
  readonly start: () => void;
}

/**
 * Decides when the work runs that can wait. It starts one task at a time, the one that is due first, and rests after
 * each. Tasks with timers of their own would always find one due, and Node would never get round to its input.
 */
export class Scheduler {
  private readonly tasks = new Map<string | symbol, Task>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private editedAt = -Infinity;
  /** Infinite while a task runs. */
  private restsUntil = 0;

  /** Starts a task after a delay, in place of any that is waiting under the same key. */
  debounce(key: string | symbol, milliseconds: number, start: () => void): void {
    const dueAt = performance.now() + milliseconds;
    this.tasks.set(key, { dueAt: () => dueAt, start });
    this.arm();
  }

  /** Resolves once messages have been read and the tasks that are already due have had their turn. */
  nextTurn(): Promise<void> {
    return new Promise((start) => this.debounce(Symbol(), 0, start));
  }

  /** The same, but not before typing has paused for so long. */
  afterPause(milliseconds: () => number): Promise<void> {
    const askedAt = performance.now();
    return new Promise((start) => {
      this.tasks.set(Symbol(), { dueAt: () => Math.max(askedAt, this.editedAt + milliseconds()), start });
      this.arm();
    });
  }

  noteEdit(): void {
    this.editedAt = performance.now();
    this.arm();
  }

  private arm(): void {
    if (this.restsUntil === Infinity || this.tasks.size === 0) return;
    const dueAt = Math.max(this.restsUntil, this.first()[1].dueAt());
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.startFirst(), Math.max(0, dueAt - performance.now()));
  }

  private first(): [string | symbol, Task] {
    return [...this.tasks].reduce((first, other) => (other[1].dueAt() < first[1].dueAt() ? other : first));
  }

  private startFirst(): void {
    const [[key, task], startedAt] = [this.first(), performance.now()];
    if (task.dueAt() > startedAt) {
      this.arm();
      return;
    }
    this.tasks.delete(key);
    this.restsUntil = Infinity;
    // A task goes on in promise callbacks, which all run before the next timer does.
    setTimeout(() => {
      const now = performance.now();
      this.restsUntil = now + (now - startedAt) * REST_SHARE;
      this.arm();
    });
    task.start();
  }
}
