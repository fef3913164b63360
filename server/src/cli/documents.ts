import { join } from 'node:path';
import { Documents } from '../analysis/documents';
import { diskWorkspace } from '../lsp/disk';

/** One for a whole run, so that the files of a project share what is read of it. */
export const DOCUMENTS = new Documents(diskWorkspace(join(__dirname, 'grammars')));
