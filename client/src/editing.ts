import * as vscode from 'vscode';
import type { Replacement } from '../../server/src/protocol/panel';
import { rangeOf } from './documents';

/** A reason, worded for the user, why an edit was not made. */
export class EditRefusal extends Error {}

/** Shows a document in the column where it is visible, or else in one where it does not cover the panel. */
export function showDocument(
  document: vscode.TextDocument,
  options: vscode.TextDocumentShowOptions = {},
): Thenable<vscode.TextEditor> {
  const viewColumn =
    visibleEditorOf(document)?.viewColumn ??
    vscode.window.tabGroups.all.find(({ activeTab }) => !(activeTab?.input instanceof vscode.TabInputWebview))
      ?.viewColumn ??
    vscode.ViewColumn.Beside;
  return vscode.window.showTextDocument(document, { ...options, viewColumn });
}

/**
 * Makes the replacements as one undo step, and shows the document if no editor does. Throws an `EditRefusal` if the
 * document is read-only, or is no longer at `version`.
 */
export async function replaceText(
  document: vscode.TextDocument,
  version: number,
  replacements: readonly Replacement[],
): Promise<void> {
  if (replacements.length === 0) return;
  // `workspace.applyEdit` needs no editor, but it would write into a read-only document.
  const editor = visibleEditorOf(document) ?? (await showDocument(document, { preserveFocus: true }));
  const isAccepted =
    editor.document.version === version &&
    (await editor.edit((builder) => {
      for (const replacement of replacements) builder.replace(rangeOf(document, replacement), replacement.text);
    }));
  if (!isAccepted) throw new EditRefusal('The text has changed meanwhile, so nothing was written.');
  // No API says whether a document is read-only. Its editor reports success and changes nothing.
  if (document.version === version) throw new EditRefusal(`${document.uri.path.replace(/.*\//, '')} is read-only.`);
}

/** Shows an `EditRefusal` as a warning. Any other error is thrown on. */
export function warnOfRefusal(error: unknown): void {
  if (!(error instanceof EditRefusal)) throw error;
  // A notification would make a link of `[a](b)` in a file's name.
  void vscode.window.showWarningMessage(error.message.replaceAll('](', '] ('));
}

function visibleEditorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document);
}
