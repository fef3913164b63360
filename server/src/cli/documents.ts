import { join } from 'node:path';
import type { MathDocument, DocumentOptions } from '../analysis/document';
import { Documents } from '../analysis/documents';
import { diskWorkspace } from '../lsp/disk';

/** One for a whole run, so that the files of a project share what is read of it. */
const DOCUMENTS = new Documents(diskWorkspace(join(__dirname, 'grammars')));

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
