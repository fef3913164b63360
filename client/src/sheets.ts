import * as vscode from 'vscode';
import { CONVERT_COMMANDS } from '../../server/src/protocol/convert';

const NEW_SHEET = `// Game Math
// Each line is evaluated as you type. Click the reading above a line to see it drawn.
direction = normalize(3, 4)

turn = axisAngle(up, 90deg)
turn * forward
`;

const CONVERT_EXAMPLE = `using UnityEngine;

class Turret : MonoBehaviour
{
    Quaternion aim = Quaternion.Euler(15, 40, -25);
}
`;

/** "New Sheet", "Open Examples", and the walkthrough's "Convert…". */
export function registerSheets(extensionUri: vscode.Uri): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand('gameMath.newSheet', () => openScratch('gmath', NEW_SHEET)),
    vscode.commands.registerCommand('gameMath.openExamples', () =>
      openExample(vscode.Uri.joinPath(extensionUri, 'examples')),
    ),
    vscode.commands.registerCommand('gameMath.convertExample', convertExample),
  ];
}

async function openScratch(language: string, content: string): Promise<void> {
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }));
}

/** Converts in an editor of its own, since the walkthrough takes the focus back from a picker when Enter is released. */
async function convertExample(): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ language: 'csharp', content: CONVERT_EXAMPLE });
  const cursor = document.positionAt(document.getText().indexOf('Euler'));
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(cursor, cursor) });
  await vscode.commands.executeCommand(CONVERT_COMMANDS.any);
}

/** The language of an example's untitled copy, by file extension. GDScript may have no language id, so its examples open in place. */
const SCRATCH_LANGUAGES = new Map(Object.entries({ gmath: 'gmath', cs: 'csharp', cpp: 'cpp', js: 'javascript' }));

/** Opens a copy to play with, since an update of the extension replaces the originals. */
async function openExample(folder: vscode.Uri): Promise<void> {
  const choice = await vscode.window.showQuickPick(listExamples(folder), {
    title: 'Game Math: Open Examples',
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  if (!choice) return;
  const language = SCRATCH_LANGUAGES.get(choice.label.slice(choice.label.lastIndexOf('.') + 1));
  if (language === undefined) await vscode.window.showTextDocument(vscode.Uri.joinPath(folder, choice.label));
  else await openScratch(language, choice.text);
}

/** The web cannot list an extension's folders, so the build writes the names into an index. */
async function listExamples(folder: vscode.Uri) {
  const read = async (...path: string[]) =>
    new TextDecoder().decode(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, ...path)));
  const names = (await read('..', 'dist', 'examples.txt')).split('\n');
  return Promise.all(
    names.map(async (label) => {
      const text = await read(label);
      return { label, text, description: /^(?:\/\/|#) (.*)/m.exec(text)?.[1] };
    }),
  );
}
