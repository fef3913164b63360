import * as vscode from 'vscode';

export { becomes, eventually } from './eventually';

const CURSOR = '‸';

/** Writes a file into the workspace without opening it. */
export async function writeFile(name, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  return uri;
}

/** Shows a new file, with a cursor at each `‸`. Give each test's file a name of its own. */
export async function openFile(name, text) {
  return show(await vscode.workspace.openTextDocument(await writeFile(name, text.replaceAll(CURSOR, ''))), text);
}

/** Leave it open. A closed one frees its name, and VS Code may fill the next of that name from the old one's backup. */
export async function openUntitled(language, text) {
  return show(await vscode.workspace.openTextDocument({ language, content: text.replaceAll(CURSOR, '') }), text);
}

async function show(document, markedText) {
  const editor = await vscode.window.showTextDocument(document);
  const offsets = [...markedText.matchAll(new RegExp(CURSOR, 'g'))].map((match, count) => match.index - count);
  const cursors = offsets.map((offset) => document.positionAt(offset));
  if (cursors.length > 0) editor.selections = cursors.map((cursor) => new vscode.Selection(cursor, cursor));
  return editor;
}

export async function hints({ document }) {
  const everything = new vscode.Range(document.positionAt(0), document.positionAt(Infinity));
  const found = await vscode.commands.executeCommand('vscode.executeInlayHintProvider', document.uri, everything);
  return found.map(({ label }) => (typeof label === 'string' ? label : label.map((part) => part.value).join('')));
}

export async function lenses({ document }) {
  const found = await vscode.commands.executeCommand('vscode.executeCodeLensProvider', document.uri);
  return found.map((lens) => lens.command?.title);
}

/** The Markdown of the hover at the cursor. */
export async function hover({ document, selection }) {
  const found = await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, selection.active);
  return found.flatMap(({ contents }) => contents.map((content) => content.value)).join('\n');
}

/** Each as `LINE: CODE`, with lines counted from 1. */
export function problems({ document }) {
  const found = vscode.languages.getDiagnostics(document.uri);
  return found.map(({ range, code }) => `${range.start.line + 1}: ${code?.value ?? code}`);
}
