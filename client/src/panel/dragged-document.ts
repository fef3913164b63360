import * as vscode from 'vscode';
import type { Handle } from '../../../server/src/protocol/handle';
import type { Replacement } from '../../../server/src/protocol/panel';
import { PREVIEW_REQUEST } from '../../../server/src/protocol/requests';
import { rangeOf } from '../documents';
import { EditRefusal, replaceText } from '../editing';
import type { Server } from '../server';
import type { DraggedText } from './drag';

export const TEXT_CHANGED = 'The text has changed, so the drag was stopped.';

/**
 * Numbers in a document that are being dragged. The document is not edited until the drag ends, because every save
 * closes the open undo step, and auto save may come at any moment. Meanwhile the server evaluates the new numbers, and
 * a decoration shows them in place of the old.
 */
export class DraggedDocument implements DraggedText {
  private readonly version: number;
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    opacity: '0',
    letterSpacing: '-1ch',
    before: {
      color: new vscode.ThemeColor('editor.foreground'),
      backgroundColor: new vscode.ThemeColor('editor.wordHighlightStrongBackground'),
    },
  });
  private readonly subscription: vscode.Disposable;

  /** `onPreview` is told whenever the server's answers have changed without an edit. */
  constructor(
    private readonly server: Server,
    private readonly document: vscode.TextDocument,
    readonly handle: Handle,
    private readonly onPreview: () => void,
  ) {
    this.version = document.version;
    // The server drops the preview on any edit.
    this.subscription = vscode.workspace.onDidChangeTextDocument(() => {
      if (this.isOutdated) this.decorate([]);
    });
  }

  async preview(replacements: readonly Replacement[]): Promise<void> {
    if (this.isOutdated) throw new EditRefusal(TEXT_CHANGED);
    this.decorate(replacements);
    await this.send(replacements);
  }

  async commit(replacements: readonly Replacement[]): Promise<void> {
    this.subscription.dispose();
    this.decoration.dispose();
    try {
      await replaceText(this.document, this.version, replacements);
    } finally {
      if (!this.isOutdated) await this.send([]);
    }
  }

  private get isOutdated(): boolean {
    return this.document.version !== this.version;
  }

  private async send(replacements: readonly Replacement[]): Promise<void> {
    await this.server.request(PREVIEW_REQUEST, {
      uri: this.document.uri.toString(),
      version: this.version,
      replacements,
    });
    this.onPreview();
  }

  private decorate(replacements: readonly Replacement[]): void {
    const decorations = replacements.map((replacement) => ({
      range: rangeOf(this.document, replacement),
      renderOptions: { before: { contentText: replacement.text } },
    }));
    for (const editor of vscode.window.visibleTextEditors)
      if (editor.document === this.document) editor.setDecorations(this.decoration, decorations);
  }
}
