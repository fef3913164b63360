import ignore, { type Ignore } from 'ignore';
import { hasSourceEnding } from '../languages';
import type { FileCache } from './file-cache';
import { childOf } from './uris';

export const MAX_FOLDERS = 5000;
const FOLDERS_AT_ONCE = 32;

/** Build output, caches and other people's code. */
const SKIPPED_FOLDER =
  /^(?:\..*|.*~|node_modules|obj|Intermediate|Binaries|DerivedDataCache|PackageCache|__pycache__|site-packages|cmake-build-.*|_deps|vcpkg_installed|third[-_]?party|3rd[-_]?party|vendor|extern(?:als?)?)$/i;
/** These mean the same only beside the project's own marker. */
const SKIPPED_AT_ROOT = /^(?:Library|Temp|Logs|Saved|bin|build|out|dist|target)$/;

export interface IndexedFile {
  readonly uri: string;
  /** From the root, with a slash before each part. */
  readonly path: string;
}

/** The source files under a folder. */
export interface FileIndex {
  readonly byName: ReadonlyMap<string, readonly IndexedFile[]>;
  /** If not, no name can be known to be unique. */
  readonly complete: boolean;
}

interface Folder extends IndexedFile {
  /** The ignore files above, each with the path of its folder. */
  readonly rules: readonly { readonly path: string; readonly patterns: Ignore }[];
}

export async function indexFiles(disk: FileCache, root: string, levels: number): Promise<FileIndex> {
  const byName = new Map<string, IndexedFile[]>();
  const waiting: Folder[] = [{ uri: root, path: '', rules: [] }];

  async function visit(folder: Folder): Promise<void> {
    const entries = await disk.list(folder.uri);
    const listed = entries.some(({ name }) => name === '.gitignore')
      ? await disk.read(childOf(folder.uri, '.gitignore'))
      : undefined;
    const rules = listed
      ? [...folder.rules, { path: folder.path, patterns: ignore({ allowRelativePaths: true }).add(listed) }]
      : folder.rules;
    for (const { name, isFolder } of entries) {
      if (
        isFolder
          ? SKIPPED_FOLDER.test(name) || (folder.path === '' && SKIPPED_AT_ROOT.test(name))
          : !hasSourceEnding(name)
      )
        continue;
      const path = `${folder.path}/${name}`;
      if (rules.some((rule) => rule.patterns.ignores(path.slice(rule.path.length + 1) + (isFolder ? '/' : ''))))
        continue;
      const entry = { uri: childOf(folder.uri, name), path };
      if (!isFolder) byName.set(name, [...(byName.get(name) ?? []), entry]);
      else if (path.split('/').length <= levels) waiting.push({ ...entry, rules });
    }
  }

  for (let visited = 0; waiting.length > 0 && visited < MAX_FOLDERS;) {
    const batch = waiting.splice(0, FOLDERS_AT_ONCE);
    visited += batch.length;
    await Promise.all(batch.map(visit));
  }
  return { byName, complete: waiting.length === 0 };
}
