import * as vscode from 'vscode';
import { COMMANDS } from '../../server/src/protocol/commands';
import { GIVEN_REQUEST } from '../../server/src/protocol/requests';
import { openDocument } from './documents';
import type { Server } from './server';

const NOTICE_MILLISECONDS = 3000;

/** The small commands behind lenses and hover links. */
export function registerCommands(server: Server): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand(COMMANDS.copy, copy),
    vscode.commands.registerCommand(COMMANDS.insertGiven, (uri: string, start: number, end: number) =>
      insertGiven(server, uri, start, end),
    ),
    vscode.commands.registerCommand('gameMath.restartServer', () => server.restart()),
  ];
}

export async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(`Copied ${text.replaceAll('$(', '\\$(')}`, NOTICE_MILLISECONDS);
}

async function insertGiven(server: Server, uri: string, start: number, end: number): Promise<void> {
  const document = await openDocument(uri);
  const { version } = document;
  const insertion = await server.request(GIVEN_REQUEST, { uri, start, end });
  if (!insertion || document.version !== version) return;
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, document.positionAt(insertion.offset), insertion.text);
  await vscode.workspace.applyEdit(edit);
}
