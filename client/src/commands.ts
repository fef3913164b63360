import * as vscode from 'vscode';
import { COMMANDS } from '../../server/src/protocol/commands';
import { GIVEN_REQUEST } from '../../server/src/protocol/requests';
import { openDocument } from './documents';
import { replaceText, warnOfRefusal } from './editing';
import type { Server } from './server';

const NOTICE_MILLISECONDS = 3000;

/** The small commands behind lenses, and the links of hovers and problems. */
export function registerCommands(server: Server, extensionUri: vscode.Uri): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand(COMMANDS.copy, copy),
    vscode.commands.registerCommand(COMMANDS.insertGiven, (uri: string, start: number, end: number) =>
      insertGiven(server, uri, start, end),
    ),
    vscode.commands.registerCommand(COMMANDS.explainProblem, (code: string) => {
      const page = vscode.Uri.joinPath(extensionUri, 'docs', 'problems.md');
      return vscode.commands.executeCommand('markdown.showPreviewToSide', page.with({ fragment: code }));
    }),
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
  if (!insertion) return;
  const { offset, text } = insertion;
  await replaceText(document, version, [{ start: offset, end: offset, text }]).catch(warnOfRefusal);
}
