import { shifted, type Span } from '../../../language/span';
import { countWhile } from '../../lines';
import { shiftOf, type TextChange } from '../../text-change';

/** A text made from another, and the way back. */
export interface Rewritten {
  readonly text: string;
  /** A span that starts or ends inside a replacement grows to take in all that was replaced. */
  original(span: Span): Span;
  /** Whether an offset lies between two tokens of one replacement. */
  splits(offset: number): boolean;
}

interface Replacement {
  readonly from: Span;
  readonly to: Span;
}

export function unchanged(text: string): Rewritten {
  return { text, original: (span) => span, splits: () => false };
}

/** Collects replacements from left to right. */
export class Rewriter {
  private readonly replacements: Replacement[] = [];
  private output = '';
  private copied = 0;

  constructor(private readonly input: Rewritten) {}

  /** Spaces go round the text, so that it never joins a neighbouring token. What is already replaced is left alone. */
  replace(start: number, end: number, text: string): void {
    if (start < this.copied) return;
    this.output += this.input.text.slice(this.copied, start);
    const at = this.output.length;
    this.output += ` ${text} `;
    this.replacements.push({ from: { start, end }, to: { start: at, end: this.output.length } });
    this.copied = end;
  }

  finish(): Rewriting {
    return new Rewriting(this.input, this.output + this.input.text.slice(this.copied), this.replacements);
  }
}

export class Rewriting implements Rewritten {
  /** How many replacements start before the offset that was last asked about. */
  private passed = 0;

  constructor(
    private readonly input: Rewritten,
    readonly text: string,
    private readonly replacements: readonly Replacement[],
  ) {}

  original({ start, end }: Span): Span {
    const from = this.inputStart(start);
    return this.input.original({ start: from, end: Math.max(from, this.inputEnd(end)) });
  }

  splits(offset: number): boolean {
    const last = this.lastBefore(offset);
    if (last && offset < last.to.end) return offset > last.to.start + 1 && offset < last.to.end - 1;
    return this.input.splits(this.inputEnd(offset));
  }

  /**
   * The rewriting of an edited input, given that of a piece of it, which starts at an offset and has replacements only
   * in the edited stretch. Undefined if a replacement lies across either end of the stretch.
   */
  edited(input: Rewritten, stretch: TextChange, piece: Rewriting, pieceStart: number): Rewriting | undefined {
    const [start, end] = [this.outputOffset(stretch.startIndex), this.outputOffset(stretch.oldEndIndex)];
    if (start === undefined || end === undefined) return undefined;
    const moved = ({ from, to }: Replacement, inInput: number, inOutput: number) => ({
      from: shifted(from, inInput),
      to: shifted(to, inOutput),
    });
    const lead = stretch.startIndex - pieceStart;
    const middle = piece.text.slice(lead, piece.outputOffset(stretch.newEndIndex - pieceStart));
    const growth = middle.length - (end - start);
    const replacements = [
      ...this.replacements.slice(0, this.countBefore(stretch.startIndex)),
      ...piece.replacements.map((each) => moved(each, pieceStart, start - lead)),
      ...this.replacements
        .slice(this.countBefore(stretch.oldEndIndex))
        .map((each) => moved(each, shiftOf(stretch), growth)),
    ];
    const text = this.text.slice(0, start) + middle + this.text.slice(end);
    return new Rewriting(input, text, replacements);
  }

  private outputOffset(inputOffset: number): number | undefined {
    const count = this.countBefore(inputOffset);
    if (count === 0) return inputOffset;
    const { from, to } = this.replacements[count - 1];
    return inputOffset < from.end ? undefined : to.end + inputOffset - from.end;
  }

  private countBefore(inputOffset: number): number {
    return countWhile(this.replacements, ({ from }) => from.start < inputOffset);
  }

  private inputStart(offset: number): number {
    const last = this.lastBefore(offset + 1);
    if (!last) return offset;
    return offset < last.to.end ? last.from.start : last.from.end + offset - last.to.end;
  }

  private inputEnd(offset: number): number {
    const last = this.lastBefore(offset);
    return last ? last.from.end + Math.max(0, offset - last.to.end) : offset;
  }

  /** The last replacement that starts before an offset of the output. Every node asks, each near the one before. */
  private lastBefore(offset: number): Replacement | undefined {
    const { replacements, passed } = this;
    const isBehind = passed > 0 && replacements[passed - 1].to.start >= offset;
    const isAhead = passed < replacements.length && replacements[passed].to.start < offset;
    if (isBehind || isAhead) this.seek(offset);
    return this.passed > 0 ? replacements[this.passed - 1] : undefined;
  }

  private seek(offset: number): void {
    this.passed = countWhile(this.replacements, ({ to }) => to.start < offset);
  }
}
