import * as vscode from 'vscode';
import type { LiveResult } from '../../../server/src/protocol/debugger';

/** Shows the meaning of rotations at the ends of lines. It uses decorations, since an inline-values provider would hide the debugger's own. */
export class Readings implements vscode.Disposable {
  private uri: string | undefined;
  private readings: LiveResult['readings'] = [];
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor('editorCodeLens.foreground'), fontStyle: 'italic', margin: '0 0 0 2em' },
  });
  private readonly subscription = vscode.window.onDidChangeVisibleTextEditors(() => this.paint());

  show(uri: string | undefined, readings: LiveResult['readings']): void {
    [this.uri, this.readings] = [uri, readings];
    this.paint();
  }

  dispose(): void {
    this.decoration.dispose();
    this.subscription.dispose();
  }

  private paint(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const isWanted = vscode.workspace.getConfiguration('debug', document).get('inlineValues') !== 'off';
      const readings = isWanted && document.uri.toString() === this.uri ? this.readings : [];
      const decorations = readings.map(({ line, text }) => {
        const end = document.validatePosition(new vscode.Position(line, Number.MAX_SAFE_INTEGER));
        return { range: new vscode.Range(end, end), renderOptions: { after: { contentText: text } } };
      });
      editor.setDecorations(this.decoration, decorations);
    }
  }
}
