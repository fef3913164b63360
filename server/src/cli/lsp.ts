import { createRequire } from 'node:module';
import { UsageError, type Options } from './usage';

/** Starts the same bundle that the extension does. The server ends the process itself. */
export function lspCommand(_words: readonly string[], options: Options): number {
  if (!options.stdio) throw new UsageError('The server speaks over standard input and output: gmath lsp --stdio');
  createRequire(__filename)('./server.js');
  return 0;
}
