import { LRUCache } from 'lru-cache';
import type { FolderEntry } from '../../protocol/document';
import type { Workspace } from '../workspace';
import { ancestorsOf, decoded, nameOf, parentOf } from './uris';

const MAX_KEPT_TEXTS = 400;

/** What has been read of the workspace, kept until it changes. */
export class FileCache {
  /** Counts the times that a file or folder has come or gone. */
  layoutVersion = 0;
  private readonly texts = new LRUCache<string, Promise<string | undefined>>({ max: MAX_KEPT_TEXTS });
  private readonly listings = new Map<string, Promise<readonly FolderEntry[]>>();
  private readonly touched = new Set<string>();
  private settling = Promise.resolve();

  constructor(readonly workspace: Workspace) {}

  read(uri: string): Promise<string | undefined> {
    const key = decoded(uri);
    const text = this.texts.get(key) ?? this.workspace.readFile(uri);
    this.texts.set(key, text);
    return text;
  }

  list(folder: string): Promise<readonly FolderEntry[]> {
    const key = decoded(folder);
    const listing = this.listings.get(key) ?? this.workspace.readFolder(folder);
    this.listings.set(key, listing);
    return listing;
  }

  /** Those of the URIs that are files. */
  async existing(uris: readonly (string | undefined)[]): Promise<string[]> {
    const found: string[] = [];
    for (const uri of new Set(uris)) {
      const folder = uri && parentOf(uri);
      if (!folder) continue;
      const wanted = nameOf(uri);
      if ((await this.list(folder)).some(({ name, isFolder }) => !isFolder && name === wanted)) found.push(uri);
    }
    return found;
  }

  changed(uri: string): void {
    this.texts.delete(decoded(uri));
    this.touched.add(uri);
  }

  /** Learns whether the changes since the last call made or removed anything. Most are keystrokes, which do not. */
  settle(): Promise<void> {
    const touched = [...this.touched];
    this.touched.clear();
    if (touched.length > 0) this.settling = this.settling.then(() => this.relist(touched));
    return this.settling;
  }

  private async relist(uris: readonly string[]): Promise<void> {
    for (const uri of uris) {
      if (nameOf(uri) === '.gitignore') this.layoutVersion++;
      // It may be a folder, or the first file in folders that are new too.
      const folders = [uri, ...ancestorsOf(uri)].filter((folder) => this.listings.has(decoded(folder)));
      for (const folder of folders) {
        const before = await this.list(folder);
        const after = await this.workspace.readFolder(folder);
        if (before.length > 0 && signature(before) === signature(after) && folder !== uri) break;
        this.listings.set(decoded(folder), Promise.resolve(after));
        this.layoutVersion++;
      }
    }
  }
}

function signature(entries: readonly FolderEntry[]): string {
  return entries
    .map(({ name }) => name)
    .sort()
    .join('/');
}
