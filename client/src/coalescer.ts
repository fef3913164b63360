/** Runs a task one run at a time. However often it is requested during a run, one more run follows. */
export class Coalescer {
  private latest = Promise.resolve();
  private queued: Promise<void> | undefined;

  constructor(private readonly task: () => Promise<void>) {}

  /** Settles with the first run that starts after this call. */
  request(): Promise<void> {
    const run = () => {
      this.queued = undefined;
      return this.task();
    };
    return (this.queued ??= this.latest = this.latest.then(run, run));
  }
}
