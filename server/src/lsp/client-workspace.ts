import type { Connection } from 'vscode-languageserver';
import { READ_FILE_REQUEST, READ_FOLDER_REQUEST, READ_GRAMMAR_REQUEST } from '../protocol/requests';
import { decodeText } from '../source/decode';
import type { Workspace } from '../source/workspace';

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, position) => binary.charCodeAt(position));
}

/** Everything read through the editor. One that does not know these requests simply has no files. */
export function clientWorkspace(connection: Connection): Workspace {
  return {
    async readFile(uri) {
      const bytes = await connection.sendRequest(READ_FILE_REQUEST, { uri }).catch(() => null);
      return bytes === null ? undefined : decodeText(fromBase64(bytes));
    },
    readFolder: (uri) => connection.sendRequest(READ_FOLDER_REQUEST, { uri }).catch(() => []),
    readGrammar: async (name) => fromBase64(await connection.sendRequest(READ_GRAMMAR_REQUEST, { name })),
  };
}
