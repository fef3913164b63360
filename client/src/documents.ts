import * as vscode from 'vscode';
import { MAY_NEED_SERVER } from '../../server/src/protocol/relevance';

const byIds = (ids: string) => ids.split(' ').map((language) => ({ language }));

/** Languages of games alone. We declare none but our own, so that none is taken from another extension; they may open as plain text. */
const GAME_DOCUMENTS = [
  ...byIds('gdscript gdshader glsl gmath hlsl shaderlab'),
  {
    pattern: '**/*.{gd,gdshader,gdshaderinc,glsl,vert,frag,geom,tesc,tese,comp,rgen,rchit,rahit,rmiss,fsh,vsh,usf,ush}',
  },
];

/** The documents that the server reads, in any scheme. */
export const DOCUMENT_SELECTOR = [
  ...GAME_DOCUMENTS,
  ...byIds(
    'c cpp cuda-cpp csharp go java javascript javascriptreact lua luau python rust typescript typescriptreact wesl wgsl',
  ),
  { pattern: '**/*.{fs,vs,wgsl,wesl,luau}' },
];

export function isReadable(document: vscode.TextDocument): boolean {
  return vscode.languages.match(DOCUMENT_SELECTOR, document) > 0;
}

/** Whether a document is worth starting the server for. With `range`, only that part of its text is searched. */
export function needsServer(document: vscode.TextDocument, range?: vscode.Range): boolean {
  if (!isReadable(document)) return false;
  const hasEngine = vscode.workspace.getConfiguration('gameMath', document).get('engine') !== 'auto';
  return (
    hasEngine || vscode.languages.match(GAME_DOCUMENTS, document) > 0 || MAY_NEED_SERVER.test(document.getText(range))
  );
}

/** Opens a document without showing it. */
export function openDocument(uri: string): Thenable<vscode.TextDocument> {
  return vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
}

/** Converts UTF-16 offsets to a range. */
export function rangeOf(document: vscode.TextDocument, { start, end }: { start: number; end: number }): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}
