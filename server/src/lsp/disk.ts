import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '../language/limits';
import { decodeText } from '../source/decode';
import type { Workspace } from '../source/workspace';

/** The files on disk, and the grammars in a folder of the installation. */
export function diskWorkspace(grammarFolder: string): Workspace {
  return {
    async readFile(uri) {
      try {
        const path = fileURLToPath(uri);
        const entry = await stat(path);
        return entry.isFile() && entry.size <= LIMITS.fileLength.max ? decodeText(await readFile(path)) : undefined;
      } catch {
        return undefined;
      }
    },
    async readFolder(uri) {
      try {
        const entries = await readdir(fileURLToPath(uri), { withFileTypes: true });
        return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
      } catch {
        return [];
      }
    },
    readGrammar: (name) => readFile(join(grammarFolder, `${name}.wasm`)),
  };
}
