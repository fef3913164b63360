import { setFlagsFromString } from 'node:v8';
import { RUNTIME } from '../source/host/parsing/grammars';
import type { Workspace } from '../source/workspace';

// V8's defaults suit a program that runs a few loops for long and has memory to spare. The server is neither.

const IS_AFTER_NODE_20 = parseFloat(process.versions.v8) > 11.3;

/** V8 complains of a flag that it does not know, and this one has changed its name. */
const EARLY_OPTIMISING = IS_AFTER_NODE_20 ? '--invocation-count-for-turbofan=300' : '--interrupt-budget=3000';

const FLAGS = [
  // By default the heap may grow to four times what is in use before it is collected.
  '--heap-growing-percent=30',
  // Later versions keep the pages that they have freed, so the heap's peak stays resident.
  ...(IS_AFTER_NODE_20 ? ['--incremental-marking-soft-trigger=20'] : []),
  // What the first analysis of a file keeps would from then on be allocated as long-lived, though a keystroke drops it.
  '--no-allocation-site-pretenuring',
  // A keystroke runs much code a few times each, so the optimiser should start early and inline little.
  EARLY_OPTIMISING,
  '--no-lazy-feedback-allocation',
  '--max-inlined-bytecode-size=30',
];

export function tuneJavaScript(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}

/**
 * Optimising a grammar's lexer, one enormous function, takes 35 MB that are never given back. tree-sitter's runtime
 * is worth optimising, and is compiled before any grammar is read.
 */
export function withUnoptimisedGrammars(workspace: Workspace): Workspace {
  return {
    ...workspace,
    readGrammar(name) {
      if (name !== RUNTIME) setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
      return workspace.readGrammar(name);
    },
  };
}
