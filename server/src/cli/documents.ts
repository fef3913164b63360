import { join } from 'node:path';
import type { MathDocument, DocumentOptions } from '../analysis/document';
import { Documents } from '../analysis/documents';
import { memoize } from '../flow/values/memo';
import { diskWorkspace } from '../lsp/disk';

const DISK = diskWorkspace(join(__dirname, 'grammars'));
/** One for a whole run, so that the files of a project share what is read of it. */
const DOCUMENTS = new Documents({
  ...DISK,
  // Each file seeks its engine in all the folders above it.
  readFolder: memoize((uri: string) => DISK.readFolder(uri)),
});

export async function withDocument<T>(
  opening: DocumentOptions,
  ask: (document: MathDocument) => Promise<T[] | undefined>,
): Promise<T[]> {
  const document = DOCUMENTS.open(opening);
  try {
    return (await ask(document)) ?? [];
  } finally {
    document.dispose();
  }
}
