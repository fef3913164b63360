import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { RUNTIME } from '../source/host/parsing/grammars';
import { diskWorkspace } from './disk';
import { startServer } from './server';

// By default the heap may grow to four times what is in use before it is collected.
setFlagsFromString('--heap-growing-percent=30');
// A keystroke runs much code a few times each, so the optimiser should start and end soon rather than inline a lot.
setFlagsFromString('--interrupt-budget=30000 --max-inlined-bytecode-size=60');
// What the first analysis of a file keeps, V8 would from then on allocate as long-lived, though each keystroke drops it.
setFlagsFromString('--no-allocation-site-pretenuring');

const disk = diskWorkspace(join(__dirname, 'grammars'));

/** Optimising a grammar's lexer, one enormous function, takes 35 MB for good. The runtime is compiled before any. */
function readGrammar(name: string): ReturnType<typeof disk.readGrammar> {
  if (name !== RUNTIME) setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  return disk.readGrammar(name);
}

// The transport is the one that the command line names: `--stdio` or `--node-ipc`.
startServer(createConnection(), {
  disk: { ...disk, readGrammar },
  problemsPage: pathToFileURL(join(__dirname, '../docs/problems.md')).href,
});
