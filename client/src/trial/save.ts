import * as vscode from 'vscode';
import type { TriedFunction } from '../../../server/src/protocol/trial';
import { SAVE_TRIAL_REQUEST } from '../../../server/src/protocol/requests';
import { openDocument, rangeOf } from '../documents';
import type { Server } from '../server';

/** Writes the inputs into the file as `given` comments. Gives the names of those that stay unsaved, or nothing if it failed. */
export async function saveAsComment(server: Server, tried: TriedFunction): Promise<readonly string[] | undefined> {
  const document = await openDocument(tried.uri);
  const saved = await server.request(SAVE_TRIAL_REQUEST, tried);
  if (saved?.version !== document.version) {
    void vscode.window.showWarningMessage('The text has changed, so the inputs were not saved. Try again.');
    return undefined;
  }
  const edit = new vscode.WorkspaceEdit();
  for (const { span, text } of saved.edits) {
    edit.replace(document.uri, rangeOf(document, span), text);
  }
  if (edit.size > 0 && !(await vscode.workspace.applyEdit(edit))) {
    void vscode.window.showWarningMessage(
      'The file could not be edited. Is it read-only? The inputs stay in the panel.',
    );
    return undefined;
  }
  if (saved.unsaved.length > 0) {
    // A notification would make a link of `items[0](x)`.
    const names = saved.unsaved.join(', ').replaceAll('](', '] (');
    void vscode.window.showInformationMessage(`A comment cannot give these, so they stay in the panel: ${names}`);
  } else if (edit.size === 0) {
    void vscode.window.showInformationMessage(
      'There is nothing to save: the file already gives every input this value.',
    );
  }
  return saved.unsaved;
}
