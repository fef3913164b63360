/** The minimum is long enough that a word is not underlined while it is being typed. */
const DELAY_MILLISECONDS = { min: 300, max: 2000 };
/** The delay is this many times as long as the work that it lets in. */
const DELAY_PER_WORK = 5;

/**
 * How long typing in one document must pause before work that nobody has asked for. A function is worked out in one go,
 * and a keystroke that comes meanwhile waits, so the pause grows while the user types in a function that takes long.
 */
export class Debounce {
  private editedAt: number | undefined;
  /** The milliseconds of the longest timed step since the last edit that was followed by any. */
  private longest = 0;
  private isStale = false;

  constructor(private readonly now = () => performance.now()) {}

  get delay(): number {
    const { min, max } = DELAY_MILLISECONDS;
    return Math.min(Math.max(min, DELAY_PER_WORK * this.longest), max);
  }

  /** Whether the work is slow, and the user has not yet paused for long enough. */
  get isPending(): boolean {
    return this.delay > DELAY_MILLISECONDS.min && this.now() - (this.editedAt ?? -Infinity) < this.delay;
  }

  noteEdit(): void {
    this.editedAt = this.now();
    this.isStale = true;
  }

  /** Does a step of the work, and notes its time. Steps before the first edit do not count, since opening a file is slower. */
  timed<T>(work: () => T): T {
    const start = this.now();
    const result = work();
    if (this.editedAt !== undefined) this.longest = Math.max(this.isStale ? 0 : this.longest, this.now() - start);
    this.isStale = false;
    return result;
  }
}
