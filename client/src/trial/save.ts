import * as vscode from 'vscode';
import { SAVE_TRIAL_REQUEST } from '../../../server/src/protocol/requests';
import type { TriedFunction, WrittenInput } from '../../../server/src/protocol/trial';
import { openDocument } from '../documents';
import { EditRefusal, replaceText } from '../editing';
import type { Server } from '../server';

/** Writes the inputs into the file as `given` comments, and returns the user's among them. Throws an `EditRefusal`. */
export async function saveAsComment(server: Server, tried: TriedFunction): Promise<readonly WrittenInput[]> {
  const document = await openDocument(tried.uri);
  const saved = await server.request(SAVE_TRIAL_REQUEST, tried);
  if (!saved) throw new EditRefusal('The function is no longer in the file, so its inputs were not saved.');
  const replacements = saved.edits.map(({ span, text }) => ({ ...span, text }));
  await replaceText(document, saved.version, replacements);
  if (saved.unsaved.length > 0) {
    // A notification would make a link of `items[0](x)`.
    const names = saved.unsaved.join(', ').replaceAll('](', '] (');
    void vscode.window.showInformationMessage(`A comment cannot give these, so they stay in the panel: ${names}`);
  } else if (replacements.length === 0) {
    void vscode.window.showInformationMessage(
      'There is nothing to save: the file already gives every input this value.',
    );
  }
  return saved.written;
}
