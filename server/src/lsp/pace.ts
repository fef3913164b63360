/** The least is long enough that a word is not underlined while it is being typed. */
const PAUSE_MILLISECONDS = { least: 300, most: 2000 };
/** A pause is this many times as long as the work that it lets in. */
const PAUSE_PER_WORK = 5;

/**
 * How long typing in one document must pause before work that nobody has asked for. A function is worked out in one go,
 * and a keystroke that comes meanwhile waits, so the pause grows while the user types in a function that takes long.
 */
export class Pace {
  private editedAt: number | undefined;
  /** The longest stretch of such work for the latest text that has had any. */
  private longest = 0;
  private isOfOlderText = false;

  constructor(private readonly now = () => performance.now()) {}

  get pause(): number {
    const { least, most } = PAUSE_MILLISECONDS;
    return Math.min(Math.max(least, PAUSE_PER_WORK * this.longest), most);
  }

  /** Whether the work is slow, and the user has not yet paused for long enough. */
  get isHeldBack(): boolean {
    return this.pause > PAUSE_MILLISECONDS.least && this.now() - (this.editedAt ?? -Infinity) < this.pause;
  }

  noteEdit(): void {
    this.editedAt = this.now();
    this.isOfOlderText = true;
  }

  /** What opening a file takes says nothing of what an edit will, so it does not count. */
  timed<T>(work: () => T): T {
    const start = this.now();
    const result = work();
    if (this.editedAt !== undefined) this.longest = Math.max(this.isOfOlderText ? 0 : this.longest, this.now() - start);
    this.isOfOlderText = false;
    return result;
  }
}
