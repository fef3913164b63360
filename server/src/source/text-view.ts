/** A text that can be read in slices. A string is one. */
export interface TextView {
  readonly length: number;
  slice(start: number, end?: number): string;
}

/** A long text with one stretch replaced. Joining the pieces would copy all of it on every keystroke. */
export class PatchedText implements TextView {
  readonly length: number;

  constructor(
    readonly base: TextView,
    /** These two are offsets into the base. */
    readonly start: number,
    readonly end: number,
    private readonly patch: string,
  ) {
    this.length = base.length - (end - start) + patch.length;
  }

  slice(from: number, to = this.length): string {
    const { base, start, end, patch } = this;
    const patchEnd = start + patch.length;
    if (to <= from) return '';
    if (to <= start) return base.slice(from, to);
    if (from >= patchEnd) return base.slice(end + from - patchEnd, end + to - patchEnd);
    const head = from < start ? base.slice(from, start) : '';
    const tail = to > patchEnd ? base.slice(end, end + to - patchEnd) : '';
    return head + patch.slice(Math.max(0, from - start), to - start) + tail;
  }
}
