import type { HostLanguage } from '../../conventions/languages';
import type { FolderEntry } from '../../protocol/document';
import { detached } from '../lines';
import type { Workspace } from '../workspace';
import { Classes } from './classes';
import { FileCache } from './file-cache';
import { type FileHeaders, includedPathsIn, readHeaders } from './headers';
import { findInclude, findPair, findPythonModule, findResource, findRustModule, findScript } from './imports';
import { IncludeGraph } from './include-graph';
import { Search, type Found, type Marked } from './search';

export type { Found } from './search';

const INCLUDING = new Set<HostLanguage>(['c', 'cpp', 'glsl', 'gdshader', 'hlsl', 'shaderlab']);

/** Finds the other files that a file's names come from. Nothing is read until it is asked for, and then it is kept. */
export class ProjectFiles {
  readonly includes: IncludeGraph;
  private changeCount = 0;
  private readonly disk: FileCache;
  private readonly search: Search;
  private readonly classes: Classes;

  constructor(workspace: Workspace) {
    this.disk = new FileCache(workspace);
    this.search = new Search(this.disk);
    this.classes = new Classes(this.search);
    this.includes = new IncludeGraph(this.search);
  }

  /** For a file that was edited, saved, made or removed. */
  changed(uri: string): void {
    this.changeCount++;
    this.disk.changed(uri);
    this.classes.changed(uri);
    this.includes.changed(uri);
  }

  read(uri: string): Promise<string | undefined> {
    return this.disk.read(uri);
  }

  /** The file behind an `Import`'s source. */
  async findImport(uri: string, language: HostLanguage, source: string): Promise<Found> {
    const { search } = this;
    await this.disk.settle();
    if (INCLUDING.has(language)) return findInclude(search, uri, language, source);
    if (language === 'typescript' || language === 'tsx') return findScript(search, uri, source);
    if (language === 'python') return findPythonModule(search, uri, source);
    if (language === 'rust') return findRustModule(search, uri, source);
    if (language !== 'gdscript') return [];
    return source.endsWith('.gd') ? findResource(search, uri, source) : this.classes.find(uri, language, source);
  }

  /** The source of a C or C++ header, or the header of a source. */
  async findPair(uri: string): Promise<Found> {
    await this.disk.settle();
    return findPair(this.search, uri);
  }

  /** Several files only for the parts of one partial class. */
  async findClass(uri: string, language: HostLanguage, name: string): Promise<Found> {
    await this.disk.settle();
    return this.classes.find(uri, language, name);
  }

  /** The files with a partial C# class of that name, in any namespace. Ambiguous where there may be more. */
  async findParts(uri: string, name: string): Promise<Found> {
    await this.disk.settle();
    return this.classes.findParts(uri, name);
  }

  /** The nearest folder above a file, inside its repository, with a matching entry. */
  async findMarker(uri: string, test: (entry: FolderEntry) => boolean): Promise<Marked | undefined> {
    await this.disk.settle();
    return this.search.marked(uri, test);
  }

  /** The headers of a text. Those of an earlier text are given back if it had the same `#include`s. */
  async readHeaders(uri: string, language: HostLanguage, text: string, earlier?: FileHeaders): Promise<FileHeaders> {
    const paths = INCLUDING.has(language) ? includedPathsIn(text).map(detached) : [];
    if (earlier?.paths.join('\n') === paths.join('\n')) return earlier;
    for (;;) {
      const { changeCount } = this;
      const headers = await readHeaders(uri, paths, this.includes);
      // Nobody knew of these headers yet, so a change to one of them meanwhile has invalidated nothing.
      if (changeCount === this.changeCount) return headers;
    }
  }
}
