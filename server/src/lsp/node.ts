import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createConnection } from 'vscode-languageserver/node';
import { diskWorkspace } from './disk';
import { startServer } from './server';

// The transport is the one that the command line names: `--stdio` or `--node-ipc`.
startServer(createConnection(), {
  disk: diskWorkspace(join(__dirname, 'grammars')),
  problemsPage: pathToFileURL(join(__dirname, '../docs/problems.md')).href,
});
