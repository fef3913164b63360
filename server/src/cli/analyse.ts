import { join } from 'node:path';
import type { Analysis } from '../analysis/analysis';
import type { Opening } from '../analysis/document';
import { Documents } from '../analysis/documents';
import { diskWorkspace } from '../lsp/disk';

/** One for a whole run, so that the files of a project share what is read of it. */
const DOCUMENTS = new Documents(diskWorkspace(join(__dirname, 'grammars')));

export async function analyse<T>(opening: Opening, question: (analysis: Analysis) => T[]): Promise<T[]> {
  const document = DOCUMENTS.open(opening);
  try {
    return (await document.answer(question)) ?? [];
  } finally {
    document.dispose();
  }
}
