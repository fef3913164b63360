import type { HostLanguage } from '../../conventions/languages';
import { marksProjectRoot } from '../../engines';
import type { FolderEntry } from '../../protocol/document';
import type { FileCache } from './file-cache';
import { indexFiles, type FileIndex } from './file-index';
import { ancestorsOf, parentOf } from './uris';

/** URIs; none if nothing was found. */
export type Found = readonly string[] | 'ambiguous';

export interface Marked {
  readonly folder: string;
  readonly entries: readonly FolderEntry[];
}

export function unique(uris: readonly string[]): Found {
  return uris.length > 1 ? 'ambiguous' : uris;
}

/** What marks the top of a project, most telling first. */
const ENGINE_ROOT = { test: marksProjectRoot };
const ROOT_MARKS = {
  csharp: [ENGINE_ROOT, /\.slnx?$/, /\.csproj$/],
  other: [
    ENGINE_ROOT,
    /^\.git$/,
    /\.(?:uplugin|slnx?)$/,
    /^(?:CMakeLists\.txt|meson\.build|premake5\.lua|Makefile|include)$/,
  ],
};
/** Round a file that belongs to no project, the folder itself and so many levels below it are searched. */
const LEVELS_WITHOUT_ROOT = 3;
const NO_FILES: FileIndex = { byName: new Map(), complete: true };

/** Finds the project round a file, and the files in it. */
export class Search {
  private readonly indexes = new Map<string, Promise<FileIndex>>();
  private layoutVersion = 0;

  constructor(readonly disk: FileCache) {}

  /** The nearest folder above with a matching entry. Undefined outside the repository counts. */
  async marked(uri: string, test: (entry: FolderEntry) => boolean): Promise<Marked | undefined> {
    for (const folder of ancestorsOf(uri)) {
      const entries = await this.disk.list(folder);
      if (entries.some(test)) return { folder, entries };
      if (entries.some(({ name }) => name === '.git')) break;
    }
    return undefined;
  }

  async filesAround(uri: string, language: HostLanguage): Promise<FileIndex> {
    for (const mark of language === 'csharp' ? ROOT_MARKS.csharp : ROOT_MARKS.other) {
      const root = await this.marked(uri, ({ name }) => mark.test(name));
      // A system's own `/usr/include` marks no project.
      if (root && !root.folder.endsWith('/usr')) return this.index(root.folder, Infinity);
    }
    const folder = parentOf(uri);
    return folder ? this.index(folder, LEVELS_WITHOUT_ROOT) : NO_FILES;
  }

  /** The one file of the project whose path ends in one of these. */
  async byEnding(uri: string, language: HostLanguage, endings: readonly string[]): Promise<Found> {
    const { byName, complete } = await this.filesAround(uri, language);
    const uris = endings.flatMap((ending) => {
      const named = byName.get(ending.slice(ending.lastIndexOf('/') + 1)) ?? [];
      return named.filter(({ path }) => path.endsWith(`/${ending}`)).map((file) => file.uri);
    });
    return complete || uris.length === 0 ? unique(uris) : 'ambiguous';
  }

  private index(root: string, levels: number): Promise<FileIndex> {
    if (this.layoutVersion !== this.disk.layoutVersion) this.indexes.clear();
    this.layoutVersion = this.disk.layoutVersion;
    const index = this.indexes.get(root) ?? indexFiles(this.disk, root, levels);
    this.indexes.set(root, index);
    return index;
  }
}
