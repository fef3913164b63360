import * as vscode from 'vscode';
import { COMMANDS } from '../../../server/src/protocol/commands';
import { isSavedPanel, type SceneParams, type TextSceneParams } from '../../../server/src/protocol/panel';
import { SCENE_REQUEST, TEXT_SCENE_REQUEST } from '../../../server/src/protocol/requests';
import type { Server } from '../server';
import { placesOf } from './follower';
import { VIEW_TYPE, type Panel } from './panel';

export type { TrialHost } from './trial-host';
export { Panel } from './panel';

interface Position {
  readonly line: number;
  readonly character: number;
}

export function registerPanel(server: Server, panel: Panel): vscode.Disposable[] {
  return [
    vscode.Disposable.from(panel),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(view, state: unknown) {
        panel.adopt(view, isSavedPanel(state) ? state.host : undefined);
        return Promise.resolve();
      },
    }),
    vscode.commands.registerCommand('gameMath.openPanel', () => panel.open()),
    // Menus pass the document's URI and a context of their own, which is no position.
    vscode.commands.registerCommand(COMMANDS.visualize, (uri?: string | vscode.Uri, position?: Partial<Position>) =>
      uri && position?.line !== undefined
        ? visualizeAt(panel, uri, new vscode.Position(position.line, position.character ?? 0))
        : visualizeSelection(server, panel),
    ),
  ];
}

async function visualizeAt(panel: Panel, uri: string | vscode.Uri, position: vscode.Position): Promise<void> {
  const document = await vscode.workspace.openTextDocument(typeof uri === 'string' ? vscode.Uri.parse(uri) : uri);
  const offset = document.offsetAt(position);
  panel.show([{ uri: document.uri.toString(), start: offset, end: offset }]);
}

/** Shows the value at the cursor. Without one it reads the selected text, as of a log, and else asks the user for a value. */
async function visualizeSelection(server: Server, panel: Panel): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (editor) {
    const parameters: SceneParams = { selections: placesOf(editor), pins: [], clockSeconds: 0 };
    const { scene } = await server.request(SCENE_REQUEST, parameters);
    if (scene.items.length > 0 || scene.trouble) {
      panel.show(parameters.selections);
      return;
    }
  }
  const sceneOf = (text: string) => {
    const settings: unknown = vscode.workspace.getConfiguration(undefined, editor?.document).get('gameMath');
    const parameters: TextSceneParams = { text, uri: editor?.document.uri.toString(), settings };
    return server.request(TEXT_SCENE_REQUEST, parameters);
  };
  const selected = editor?.document.getText(editor.selection).trim() ?? '';
  let { items } = await sceneOf(selected);
  if (items.length === 0) {
    const text = await vscode.window.showInputBox({
      title: 'Visualize',
      prompt: 'A vector, rotation, matrix, shape or camera',
      placeHolder: 'euler(20deg, 60deg, 0)',
      value: selected,
      validateInput: async (typed) => (await sceneOf(typed)).trouble,
    });
    if (!text) return;
    ({ items } = await sceneOf(text));
  }
  panel.open();
  panel.showItems('typed', items);
}
