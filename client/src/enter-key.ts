import * as vscode from 'vscode';
import { MAY_OPEN_MATH_COMMENT } from '../../server/src/protocol/relevance';
import type { Server } from './server';

/** The condition of our binding for Enter, in package.json. */
const CONTEXT_KEY = 'gameMath.isAfterWholeName';

/**
 * Lets Enter end a math comment whose last word is a whole name, where it would else accept that same name as a
 * suggestion and add no line. Sheets get this from `editor.acceptSuggestionOnEnter: smart`, but the settings of a host
 * language are not ours to change.
 */
export class EnterKey implements vscode.Disposable {
  private suggested: ReadonlySet<unknown> = new Set();
  private isAfterWholeName = false;
  private readonly subscriptions: vscode.Disposable[];

  constructor(server: Server) {
    this.subscriptions = [
      vscode.window.onDidChangeTextEditorSelection(() => this.update()),
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
      server.onDidSuggest((items) => {
        this.suggested = new Set(items.map(({ label }) => label));
        this.update();
      }),
    ];
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private update(): void {
    const editor = vscode.window.activeTextEditor;
    const isAfterWholeName = editor !== undefined && this.suggested.has(lastWordOfComment(editor));
    if (isAfterWholeName === this.isAfterWholeName) return;
    this.isAfterWholeName = isAfterWholeName;
    void vscode.commands.executeCommand('setContext', CONTEXT_KEY, isAfterWholeName);
  }
}

/** Returns undefined unless the cursor is at the end of a math comment. */
function lastWordOfComment({ document, selection: { active } }: vscode.TextEditor): string | undefined {
  const { text } = document.lineAt(active.line);
  if (active.character < text.trimEnd().length || !MAY_OPEN_MATH_COMMENT.test(text)) return undefined;
  return text.split(/[^\p{ID_Continue}]/u).at(-1);
}
