import type { Range, TextDocumentContentChangeEvent, TextDocumentItem, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { MathDocument } from '../analysis/document';
import type { Documents } from '../analysis/documents';
import type { Language } from '../conventions/languages';
import { LIMITS } from '../language/limits';
import type { Edit } from '../language/problem';
import type { Span } from '../language/span';
import type { Replacement } from '../protocol/panel';
import type { Settings } from '../protocol/settings';
import { findMathComments } from '../source/comments';
import { languageOf } from '../source/languages';
import { replacing } from '../source/text-change';
import { Debounce } from './debounce';
import { Preview, type AnalysedText } from './preview';
import { TypedPlaces } from './typing';

/** A document that the editor has open, and the translation between its positions and our offsets. */
export class OpenFile {
  readonly typed = new TypedPlaces();
  readonly debounce = new Debounce();
  private readonly editorText: TextDocument;
  private preview: Preview | undefined;
  private math: MathDocument | undefined;
  private isClosed = false;

  constructor(
    { uri, languageId, version, text }: TextDocumentItem,
    private readonly documents: Documents,
    private settings: Promise<Settings>,
  ) {
    this.editorText = TextDocument.create(uri, languageId, version, text);
  }

  get text(): AnalysedText {
    return this.preview ?? this.editorText;
  }

  /** Has the file read as if the replacements were made, until the next call or the next edit. */
  setPreview(replacements: readonly Replacement[]): void {
    if (this.preview) this.math?.update(this.editorText.getText(), this.preview.reversal);
    this.preview = replacements.length > 0 ? new Preview(this.editorText, replacements) : undefined;
    if (this.preview) this.math?.update(this.preview.getText(), this.preview.change);
    this.debounce.noteEdit();
  }

  /** Translates offsets that the editor has sent. They differ from ours only during a preview. */
  fromEditor(span: Span): Span {
    return this.preview?.spanOf(span) ?? span;
  }

  change(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    if (this.preview) this.setPreview([]);
    for (const change of changes) {
      const before = this.text.getText();
      const span = 'range' in change ? this.spanOf(change.range) : { start: 0, end: before.length };
      this.typed.record({ span, text: change.text }, before.slice(span.start, span.end));
      TextDocument.update(this.editorText, [change], version);
      this.math?.update(this.editorText.getText(), replacing(span, change.text.length));
    }
    this.debounce.noteEdit();
  }

  configure(settings: Promise<Settings>): void {
    this.settings = settings;
  }

  /** Undefined for a file that we do not read. */
  async document(): Promise<MathDocument | undefined> {
    const settings = await this.settings;
    const [{ uri }, text] = [this.text, this.text.getText()];
    const language = this.isClosed || this.isTooLong ? undefined : this.language;
    if (this.math?.language !== language || this.math?.settings !== settings) {
      this.math?.dispose();
      this.math = language && this.documents.open({ uri, language, text, settings });
    }
    return this.math;
  }

  /** In a file that is too long to read, the place to say so. Undefined for code that has no math comment. */
  firstUnreadStatement(): Span | undefined {
    const language = this.isTooLong ? this.language : undefined;
    if (!language) return undefined;
    return language === 'gmath' ? { start: 0, end: 0 } : findMathComments(this.text.getText(), language).at(0)?.comment;
  }

  close(): void {
    this.isClosed = true;
    this.math?.dispose();
  }

  private get isTooLong(): boolean {
    return this.text.getText().length > LIMITS.fileLength.max;
  }

  private get language(): Language | undefined {
    const { uri, languageId } = this.text;
    return languageOf({ path: uri.replace(/[?#].*/, ''), languageId, text: this.text.getText() });
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.text.offsetAt(start), end: this.text.offsetAt(end) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.text.positionAt(start), end: this.text.positionAt(end) };
  }

  editOf({ span, text }: Edit): TextEdit {
    return { range: this.rangeOf(span), newText: text };
  }
}
