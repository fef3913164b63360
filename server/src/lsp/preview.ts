import type { Position, TextDocument } from 'vscode-languageserver-textdocument';
import type { Span } from '../language/span';
import type { Replacement } from '../protocol/panel';
import { replacing, type TextChange } from '../source/text-change';

/** The text that is analysed, and the translation between its offsets and the editor's positions. */
export type AnalysedText = Pick<TextDocument, 'uri' | 'languageId' | 'version' | 'offsetAt' | 'positionAt'> & {
  getText(): string;
};

/**
 * A document as it would read after replacements that the editor has not made, such as those of a drag under way.
 * Offsets are into the replaced text. Positions are into the text that the editor shows.
 */
export class Preview implements AnalysedText {
  readonly uri: string;
  readonly languageId: string;
  readonly version: number;
  private readonly content: string;
  private readonly replacements: readonly Replacement[];

  constructor(
    private readonly document: TextDocument,
    replacements: readonly Replacement[],
  ) {
    ({ uri: this.uri, languageId: this.languageId, version: this.version } = document);
    this.replacements = replacements.toSorted((a, b) => a.start - b.start);
    this.content = this.replacements.reduceRight(
      (content, { start, end, text }) => content.slice(0, start) + text + content.slice(end),
      document.getText(),
    );
  }

  getText(): string {
    return this.content;
  }

  /** From the editor's text to this one. */
  get change(): TextChange {
    const [{ start }, { end }] = [this.replacements[0], this.replacements[this.replacements.length - 1]];
    return replacing({ start, end }, end - start + this.content.length - this.document.getText().length);
  }

  /** From this text back to the editor's. */
  get reversal(): TextChange {
    const { startIndex, oldEndIndex, newEndIndex } = this.change;
    return { startIndex, oldEndIndex: newEndIndex, newEndIndex: oldEndIndex };
  }

  /** Translates a span of the editor's text. */
  spanOf({ start, end }: Span): Span {
    return { start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  offsetAt(position: Position): number {
    return this.offsetOf(this.document.offsetAt(position));
  }

  positionAt(offset: number): Position {
    let shift = 0;
    for (const { start, end, text } of this.replacements) {
      if (offset - shift < start + text.length) return this.document.positionAt(Math.min(offset - shift, start));
      shift += text.length - (end - start);
    }
    return this.document.positionAt(offset - shift);
  }

  /** An offset inside a replaced part goes to that part's start. */
  private offsetOf(editorOffset: number): number {
    let shift = 0;
    for (const { start, end, text } of this.replacements) {
      if (editorOffset < end) return Math.min(editorOffset, start) + shift;
      shift += text.length - (end - start);
    }
    return editorOffset + shift;
  }
}
