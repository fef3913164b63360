import * as vscode from 'vscode';
import {
  SCENE_FILE_ENDINGS,
  SCENE_FILE_REACH,
  type SceneFileParams,
  type SceneFileResult,
} from '../../../server/src/protocol/convert';
import { SCENE_FILE_REQUEST } from '../../../server/src/protocol/requests';
import { openDocument, rangeOf } from '../documents';
import type { Panel } from '../panel';
import type { Server } from '../server';
import { digitsFor, excerptAround } from './excerpt';

/** With no scheme, so that the old side of a diff counts too. */
const SCENE_FILES = { pattern: `**/*.{${SCENE_FILE_ENDINGS.join(',')}}` };
const SHOW_COMMAND = 'gameMath.showSceneValue';
const GROUP = 'scene-file';

/** Scene files are never sent to the server: each question carries the text around its position. */
export function registerSceneFiles(server: Server, panel: Panel): vscode.Disposable[] {
  const read = (document: vscode.TextDocument, offset: number, token?: vscode.CancellationToken) => {
    const excerpt = excerptAround(document, offset, SCENE_FILE_REACH);
    const parameters: SceneFileParams = { uri: document.uri.toString(), excerpt, offset, digits: digitsFor(document) };
    return server.request(SCENE_FILE_REQUEST, parameters, token);
  };

  let latest = 0;
  const follow = async (editor: vscode.TextEditor | undefined) => {
    if (!editor || !panel.isOpen) return;
    const turn = ++latest;
    const { document, selection } = editor;
    const result =
      vscode.languages.match(SCENE_FILES, document) > 0
        ? await read(document, document.offsetAt(selection.active))
        : null;
    if (turn === latest) show(result);
  };
  let isShowing = false;
  const show = (result: SceneFileResult | null) => {
    if (result || isShowing) panel.showItems(GROUP, result ? [result.item] : []);
    isShowing = result !== null;
  };

  return [
    vscode.languages.registerHoverProvider(SCENE_FILES, {
      async provideHover(document, position, token) {
        const offset = document.offsetAt(position);
        const result = await read(document, offset, token);
        if (!result) return undefined;
        const query = encodeURIComponent(JSON.stringify([document.uri.toString(), offset]))
          .replaceAll('(', '%28')
          .replaceAll(')', '%29');
        const contents = new vscode.MarkdownString(
          `${result.markdown}\n\n[Visualize](command:${SHOW_COMMAND}?${query})`,
        );
        contents.supportHtml = true;
        contents.isTrusted = { enabledCommands: [SHOW_COMMAND] };
        return new vscode.Hover(contents, rangeOf(document, result));
      },
    }),
    vscode.commands.registerCommand(SHOW_COMMAND, async (uri: string, offset: number) => {
      const result = await read(await openDocument(uri), offset);
      panel.open();
      show(result);
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
    vscode.window.onDidChangeActiveTextEditor(follow),
  ];
}
