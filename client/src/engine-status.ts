import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient';
import { COMMANDS } from '../../server/src/protocol/commands';
import type { EngineStatus } from '../../server/src/protocol/document';
import { ENGINE_REQUEST } from '../../server/src/protocol/requests';
import { isReadable } from './documents';
import type { Server } from './server';

const PAUSE_MILLISECONDS = 500;

/** Shows the active file's engine in the status bar, and lets the user choose another. */
export function registerEngineStatus(server: Server): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem('gameMath.engine', vscode.StatusBarAlignment.Right, 100);
  item.name = 'Game Math Engine';
  item.command = COMMANDS.chooseEngine;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function update(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    const status =
      document && server.isStarted && isReadable(document) ? await statusOf(server, document).catch(() => null) : null;
    if (document !== vscode.window.activeTextEditor?.document) return;
    // Menus show our entries only where this holds.
    void vscode.commands.executeCommand('setContext', 'gameMath.isRelevant', status?.isRelevant === true);
    if (!status?.isRelevant) {
      item.hide();
      return;
    }
    item.text = `$(compass) ${status.title}`;
    item.tooltip = `Game Math: ${status.title}, ${status.origin}.\n${status.axes}`;
    item.show();
  }

  function schedule(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void update(), delay);
  }

  return [
    vscode.Disposable.from(item),
    new vscode.Disposable(() => clearTimeout(timer)),
    server.onDidStart(() => schedule(PAUSE_MILLISECONDS)),
    vscode.window.onDidChangeActiveTextEditor(() => schedule(0)),
    vscode.workspace.onDidChangeConfiguration(() => schedule(PAUSE_MILLISECONDS)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document === vscode.window.activeTextEditor?.document) schedule(PAUSE_MILLISECONDS);
    }),
    vscode.commands.registerCommand(COMMANDS.chooseEngine, () => chooseEngine(server)),
  ];
}

function statusOf(server: Server, { uri }: vscode.TextDocument): Promise<EngineStatus | null> {
  return server.request(ENGINE_REQUEST, { uri: uri.toString() });
}

async function chooseEngine(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const status = document && (await statusOf(server, document));
  if (!status) return vscode.commands.executeCommand('workbench.action.openSettings', 'gameMath.engine');
  const choices = status.choices.map(({ id, title, axes }) => ({ id, label: title, description: axes }));
  const automatic = { id: 'auto', label: 'Automatic', description: "from each file's imports, names and project" };
  const choice = await vscode.window.showQuickPick([automatic, ...choices], {
    title: `Game Math: Choose Engine for ${document.languageId} Files`,
    placeHolder: `Now ${status.title}, ${status.origin}`,
  });
  if (!choice) return;
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const target = vscode.workspace.getWorkspaceFolder(document.uri)
    ? WorkspaceFolder
    : vscode.workspace.workspaceFolders
      ? Workspace
      : Global;
  // It is written for this language alone, so that the folder's other files keep their engines.
  await vscode.workspace.getConfiguration('gameMath', document).update('engine', choice.id, target, true);
}

/** LSP asks for settings by URI alone, which would leave out those that are set for the document's language. */
export const SETTINGS_BY_LANGUAGE: Middleware = {
  workspace: {
    configuration: ({ items }) =>
      items.map(({ scopeUri, section = 'gameMath' }) => {
        const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === scopeUri);
        const scope = document ?? (scopeUri === undefined ? undefined : vscode.Uri.parse(scopeUri));
        return vscode.workspace.getConfiguration(undefined, scope).get<unknown>(section);
      }),
  },
};
