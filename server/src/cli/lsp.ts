import { createRequire } from 'node:module';
import { UsageError, type Options } from './usage';

/** The server is a bundle of its own, so that the other commands start without it. It ends the process itself. */
export function lspCommand(_words: readonly string[], options: Options): number {
  if (!options.stdio) throw new UsageError('The server speaks over standard input and output: gmath lsp --stdio');
  createRequire(__filename)('./server.js');
  return 0;
}
