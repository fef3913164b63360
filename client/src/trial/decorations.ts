import * as vscode from 'vscode';
import type { TrialView } from '../../../server/src/protocol/trial';
import { rangeOf } from '../documents';

/** Marks a trial in the text: what is not taken, the `return` that fired, and where NaN or infinity begins. */
export class Decorations implements vscode.Disposable {
  private readonly untaken = vscode.window.createTextEditorDecorationType({ opacity: '0.4' });
  private readonly returned = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.focusedStackFrameHighlightBackground'),
    borderColor: new vscode.ThemeColor('charts.green'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 2px',
  });
  private readonly nonFinite = vscode.window.createTextEditorDecorationType({
    border: '1px solid',
    borderRadius: '3px',
    borderColor: new vscode.ThemeColor('editorWarning.foreground'),
    overviewRulerColor: new vscode.ThemeColor('editorWarning.foreground'),
  });

  /** Ignores a view of an older version of the text. The editor shifts the existing decorations until a current one arrives. */
  show(uri: string, view: TrialView | undefined): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      if (document.uri.toString() !== uri || (view && view.version !== document.version)) continue;
      const { untaken = [], returned, nonFinite } = view ?? {};
      editor.setDecorations(
        this.untaken,
        untaken.map((span) => rangeOf(document, span)),
      );
      editor.setDecorations(
        this.returned,
        returned
          ? [{ range: rangeOf(document, returned), hoverMessage: 'With the inputs tried, the function returns here.' }]
          : [],
      );
      editor.setDecorations(
        this.nonFinite,
        nonFinite
          ? [
              {
                range: rangeOf(document, nonFinite.place),
                hoverMessage: new vscode.MarkdownString().appendText(nonFinite.text),
              },
            ]
          : [],
      );
    }
  }

  dispose(): void {
    for (const type of [this.untaken, this.returned, this.nonFinite]) type.dispose();
  }
}
