import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { diskWorkspace } from './disk';
import { startServer } from './server';

// By default the heap may grow to four times what is in use before it is collected.
setFlagsFromString('--heap-growing-percent=30');
// Optimising a grammar's lexer, which is one enormous function, takes 35 MB that are never given back.
setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
// A keystroke runs much code a few times each, so the optimiser should be done soon rather than inline a lot.
setFlagsFromString('--max-inlined-bytecode-size=60');
// What the first analysis of a file keeps, V8 would from then on allocate as long-lived, though each keystroke drops it.
setFlagsFromString('--no-allocation-site-pretenuring');

// The transport is the one that the command line names: `--stdio` or `--node-ipc`.
startServer(createConnection(), {
  disk: diskWorkspace(join(__dirname, 'grammars')),
  problemsPage: pathToFileURL(join(__dirname, '../docs/problems.md')).href,
});
