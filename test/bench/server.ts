import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { SERVER_NODE_FLAGS } from '../../server/src/protocol/server-process';
import { build } from './processes';

/** VS Code asks for the hints of the lines in view, and of as many above and below. */
const LINES_ASKED = 150;

/** Lends a new server to a measurement. The editor's side does no work of its own, so the times are the server's. */
export async function withServer(measure) {
  const server = fork(join(build.folder, 'server.js'), ['--stdio'], {
    execArgv: [...SERVER_NODE_FLAGS, '--expose-gc', '--require', join(__dirname, 'probe.cjs')],
    env: {},
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const faults = [];
  connection.onNotification('window/logMessage', ({ message }) => faults.push(message));
  connection.listen();
  const capabilities = { workspace: { inlayHint: { refreshSupport: true } } };
  try {
    await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities });
    const result = await measure({
      open: (path, languageId, text) => open(connection, pathToFileURL(path).href, languageId, text),
      /** A request that the server answers at once. */
      ping: () => connection.sendRequest('textDocument/codeLens', { textDocument: { uri: 'untitled:none' } }),
      diagnostics: () => new Promise((done) => connection.onNotification('textDocument/publishDiagnostics', done)),
      /** Its memory, and what it has read since it was last asked. */
      async inspect() {
        server.send('inspect');
        return (await once(server, 'message'))[0];
      },
    });
    if (faults.length > 0) throw new Error(faults[0]);
    return result;
  } finally {
    await connection.sendRequest('shutdown');
    await Promise.all([once(server, 'exit'), connection.sendNotification('exit')]);
    connection.dispose();
  }
}

function open(connection, uri, languageId, text) {
  let version = 1;
  const textDocument = { uri };
  void connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version, text } });
  return {
    replace({ line, character }, length, text) {
      const range = { start: { line, character }, end: { line, character: character + length } };
      const change = { textDocument: { uri, version: ++version }, contentChanges: [{ range, text }] };
      void connection.sendNotification('textDocument/didChange', change);
    },
    hintsAround(line, count = LINES_ASKED) {
      const first = Math.max(0, line - count / 2);
      const range = { start: { line: first, character: 0 }, end: { line: first + count, character: 0 } };
      return connection.sendRequest('textDocument/inlayHint', { textDocument, range });
    },
    hover: (position) => connection.sendRequest('textDocument/hover', { textDocument, position }),
    /** Resolves when this file's problems are next published. */
    diagnostics: () =>
      new Promise((done) =>
        connection.onNotification(
          'textDocument/publishDiagnostics',
          (published) => published.uri === uri && done(published),
        ),
      ),
    close: () => connection.sendNotification('textDocument/didClose', { textDocument }),
  };
}
