import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { diskWorkspace } from './disk';
import { startServer } from './server';

// By default the heap grows to four times what is in use before it is collected, which adds 30 MB with a long file open.
setFlagsFromString('--heap-growing-percent=30');

// The transport is the one that the command line names: `--stdio` or `--node-ipc`.
startServer(createConnection(), {
  disk: diskWorkspace(join(__dirname, 'grammars')),
  problemsPage: pathToFileURL(join(__dirname, '../docs/problems.md')).href,
});
