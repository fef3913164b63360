import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { READ_FILE_REQUEST, READ_FOLDER_REQUEST, READ_GRAMMAR_REQUEST } from '../../server/src/protocol/requests';

/** Few enough bytes to pass as the arguments of one call. */
const CHUNK_BYTES = 0x4000;

async function readBase64(uri: vscode.Uri): Promise<string> {
  const bytes = await vscode.workspace.fs.readFile(uri);
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
  return btoa(binary);
}

/** Reads for the server what it cannot reach itself: virtual workspaces, and everything in a browser. */
export function serveFiles(client: BaseLanguageClient, extensionUri: vscode.Uri): void {
  client.onRequest(READ_FILE_REQUEST, ({ uri }) => readBase64(vscode.Uri.parse(uri)).catch(() => null));
  client.onRequest(READ_FOLDER_REQUEST, ({ uri }) =>
    vscode.workspace.fs.readDirectory(vscode.Uri.parse(uri)).then(
      (entries) => entries.map(([name, type]) => ({ name, isFolder: type === vscode.FileType.Directory })),
      () => [],
    ),
  );
  client.onRequest(READ_GRAMMAR_REQUEST, ({ name }) =>
    readBase64(vscode.Uri.joinPath(extensionUri, 'dist', 'grammars', `${name}.wasm`)),
  );
}
