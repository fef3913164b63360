import type { Span } from '../language/span';

/** The one range in which two versions of a text may differ, named as tree-sitter names it. */
export interface TextChange {
  readonly startIndex: number;
  readonly oldEndIndex: number;
  readonly newEndIndex: number;
}

export const replacing = ({ start, end }: Span, length: number): TextChange => ({
  startIndex: start,
  oldEndIndex: end,
  newEndIndex: start + length,
});

/** How far a change moves the text after it. */
export const shiftOf = ({ oldEndIndex, newEndIndex }: TextChange): number => newEndIndex - oldEndIndex;

/** The change that covers both. The second is in the offsets that the first leaves. */
function composed(first: TextChange, second: TextChange): TextChange {
  const end = Math.max(first.newEndIndex, second.oldEndIndex);
  return {
    startIndex: Math.min(first.startIndex, second.startIndex),
    oldEndIndex: end - shiftOf(first),
    newEndIndex: end + shiftOf(second),
  };
}

/** Identifies one version of a document, and learns of the edits after it. It keeps no text alive. */
export class Revision {
  private next?: { readonly change: TextChange; readonly revision: Revision };

  /** The revision that an edit of this one makes. */
  edited(change: TextChange): Revision {
    this.next = { change, revision: new Revision() };
    return this.next.revision;
  }

  /** All the edits up to a later revision, as one. Undefined for this revision itself, and for an unrelated one. */
  changeUntil(later: Revision): TextChange | undefined {
    let step = this.next;
    while (step && step.revision !== later) {
      const { next } = step.revision;
      step = next && { change: composed(step.change, next.change), revision: next.revision };
    }
    // Skipping the revisions in between lets them be collected.
    this.next = step ?? this.next;
    return step?.change;
  }
}
