import * as vscode from 'vscode';
import type { Gesture, Handle } from '../../../server/src/protocol/handle';
import type { DocumentVersion } from '../../../server/src/protocol/panel';
import { DRAG_REQUEST } from '../../../server/src/protocol/requests';
import type { Server } from '../server';

const STALE = 'The text has changed, so the drag was stopped.';

/** A drag's last edit, where that only added the undo stop: a scene of the version before it is still good. */
export interface Closing {
  readonly uri: string;
  readonly from: number;
  readonly to: number;
}

/**
 * One drag of one handle, written into the text as one undo step. One edit is under way at a time, and only the newest
 * gesture is written. It stops for good once anything else changes the document.
 */
export class Drag {
  private readonly original: readonly string[];
  private written: readonly string[];
  private version: number;
  private gesture: Gesture | undefined;
  private isQueued = false;
  private hasEdited = false;
  private isOver = false;
  private queue: Promise<void>;

  /** It waits for `after`, the end of the drag before it. */
  constructor(
    private readonly server: Server,
    private readonly handle: Handle,
    private readonly target: DocumentVersion,
    after: Promise<Closing | undefined>,
    private readonly onRefused: (reason: string) => void,
  ) {
    this.original = this.written = handle.literals.map(({ text }) => text);
    this.version = target.version;
    this.queue = after.then((closing) => {
      if (closing?.uri === target.uri && closing.from === target.version) this.version = closing.to;
    });
  }

  move(gesture: Gesture): void {
    this.gesture = gesture;
    if (this.isQueued) return;
    this.isQueued = true;
    this.enqueue(async () => {
      this.isQueued = false;
      await this.write(await this.draggedTexts(), false);
    });
  }

  /** Resolves once the text is final. */
  async finish(outcome: 'keep' | 'cancel'): Promise<Closing | undefined> {
    if (outcome === 'cancel') this.gesture = undefined;
    let closing: Closing | undefined;
    this.enqueue(async () => {
      const [texts, before, from] = [await this.draggedTexts(), this.written, this.version];
      await this.write(texts, true);
      if (texts.join() === before.join()) closing = { uri: this.target.uri, from, to: this.version };
      this.isOver = true;
    });
    await this.queue;
    return closing;
  }

  private enqueue(step: () => Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.isOver ? undefined : step()))
      .catch((error: unknown) => {
        this.isOver = true;
        this.onRefused(error instanceof Error ? error.message : String(error));
      });
  }

  private async draggedTexts(): Promise<readonly string[]> {
    const { handle, gesture } = this;
    return gesture ? this.server.request(DRAG_REQUEST, { handle, gesture }) : this.original;
  }

  private async write(texts: readonly string[], isLast: boolean): Promise<void> {
    const changed = texts.flatMap((text, index) => (text === this.written[index] ? [] : [index]));
    // An empty edit adds no undo stop, so the last one rewrites a literal even if that changes nothing.
    if (changed.length === 0 && isLast && this.hasEdited) changed.push(0);
    if (changed.length === 0) return;
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === this.target.uri);
    if (document?.version !== this.version) throw new Error(STALE);
    const edits = changed.map((index) => ({ range: this.rangeOf(document, index), text: texts[index] }));
    // A document that was closed and opened again counts its versions afresh.
    if (edits.some(({ range }, at) => document.getText(range) !== this.written[changed[at]])) throw new Error(STALE);

    const editor = vscode.window.visibleTextEditors.find((visible) => visible.document === document);
    // Without an editor each edit is an undo step of its own, so only the last is made.
    if (!editor && !isLast) return;
    const applied = editor ? await this.editIn(editor, edits, isLast) : await editUnseen(document, edits);
    if (!applied) throw new Error('The text could not be edited. Is the file read-only?');
    this.hasEdited = true;
    this.written = texts;
    this.version = document.version;
  }

  private editIn(editor: vscode.TextEditor, edits: readonly Replacement[], isLast: boolean): Thenable<boolean> {
    const replace = (builder: vscode.TextEditorEdit) =>
      edits.forEach(({ range, text }) => builder.replace(range, text));
    return editor.edit(replace, { undoStopBefore: !this.hasEdited, undoStopAfter: isLast });
  }

  /** Where a literal is now, after what this drag has written before it. */
  private rangeOf(document: vscode.TextDocument, index: number): vscode.Range {
    const { literals } = this.handle;
    const start = literals.reduce(
      (offset, other, at) =>
        offset + (other.start < literals[index].start ? this.written[at].length - other.text.length : 0),
      literals[index].start,
    );
    return new vscode.Range(document.positionAt(start), document.positionAt(start + this.written[index].length));
  }
}

interface Replacement {
  readonly range: vscode.Range;
  readonly text: string;
}

function editUnseen({ uri }: vscode.TextDocument, edits: readonly Replacement[]): Thenable<boolean> {
  const edit = new vscode.WorkspaceEdit();
  for (const { range, text } of edits) edit.replace(uri, range, text);
  return vscode.workspace.applyEdit(edit);
}
