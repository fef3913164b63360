import { LRUCache } from 'lru-cache';
import type { HostLanguage } from '../../conventions/languages';
import { HostParser, type ParsedFile } from '../../source/host/parser';
import type { Header } from '../../source/host/preprocessor/walk';
import { Outline } from '../../source/host/symbols/outline';
import { type Found, ProjectFiles } from '../../source/project/files';
import { type FileHeaders, hasSameDirectives } from '../../source/project/headers';
import type { Inclusion, SkimmedHeaders } from '../../source/project/include-graph';
import { decoded } from '../../source/project/uris';
import type { Workspace } from '../../source/workspace';
import { RULES } from '../languages';
import { FLOW_LIMITS } from '../values/limits';
import { Summaries } from './summaries';

/** A parsed file, with what is kept from one of its versions to the next. */
export interface Source {
  readonly outline: Outline;
  readonly file: ParsedFile;
  readonly summaries: Summaries;
}

export const outlineOf = (uri: string, file: ParsedFile): Outline => new Outline(uri, file, RULES[file.language]);

interface ParsedSource extends Source {
  readonly parser: HostParser;
  readonly headers: FileHeaders;
}

/** An answer that may still be on its way. */
export interface Deferred<T> {
  readonly arrival: Promise<void>;
  answer?: { readonly value: T };
}

function request<T>(work: Promise<T>, fallback: T): Deferred<T> {
  const made: Deferred<T> = {
    arrival: work.then(
      (value) => void (made.answer = { value }),
      () => void (made.answer = { value: fallback }),
    ),
  };
  return made;
}

/** The other files of a workspace, read and parsed as they are asked for. All documents share one. */
export class Project {
  readonly files: ProjectFiles;
  private readonly searches = new Map<string, Deferred<Found>>();
  private readonly searchers = new Set<string>();
  /** The latest for each file. */
  private readonly skims = new Map<
    string,
    { readonly key: string; readonly request: Deferred<SkimmedHeaders | undefined> }
  >();
  private readonly sources = new LRUCache<string, Deferred<ParsedSource | undefined>>({
    max: FLOW_LIMITS.parsedFiles,
    dispose: (source) => void source.arrival.then(() => source.answer?.value?.parser.dispose()),
  });

  constructor(readonly workspace: Workspace) {
    this.files = new ProjectFiles(workspace);
  }

  /** A file was saved, created or deleted, so any name may now lead elsewhere. */
  changed(uri: string): string[] {
    this.searches.clear();
    this.searchers.clear();
    this.skims.clear();
    return this.edited(uri);
  }

  /** A file's text changed in an editor. Gives the decoded URIs of that file and of those that get other macros from it. */
  edited(uri: string, text?: string): string[] {
    const file = decoded(uri);
    const isSame = new Map<Header, boolean>();
    const stale = [...this.sources].filter(([each, { answer }]) => {
      const header = answer?.value?.headers.all.get(file);
      if (header && !isSame.has(header)) isSame.set(header, text !== undefined && hasSameDirectives(header, text));
      return header ? !isSame.get(header) : decoded(each) === file;
    });
    for (const [each] of stale) this.sources.delete(each);
    this.files.changed(uri);
    for (const [from, { request }] of this.skims) {
      if (request.answer?.value?.uris.has(file) ?? from !== uri) this.skims.delete(from);
    }
    return [file, ...stale.map(([each]) => decoded(each))];
  }

  dispose(): void {
    this.sources.clear();
  }

  search(question: readonly string[], find: (files: ProjectFiles) => Promise<Found>): Deferred<Found> {
    const key = question.join('\n');
    const search = this.searches.get(key) ?? request(find(this.files), []);
    this.searches.set(key, search);
    return search;
  }

  /** What is behind the `#include`s that were not followed from a file, which is the first of the parsed ones. */
  skim(inclusions: readonly Inclusion[], parsed: readonly string[]): Deferred<SkimmedHeaders | undefined> {
    const [from] = parsed;
    const key = [...parsed, ...inclusions.map(({ path }) => path)].join('\n');
    const known = this.skims.get(from);
    if (known?.key === key) return known.request;
    const made = request<SkimmedHeaders | undefined>(this.files.includes.skim(inclusions, parsed), undefined);
    this.skims.set(from, { key, request: made });
    return made;
  }

  /** True once for each file, until the searches are dropped. */
  isFirstSearchFrom(uri: string): boolean {
    return !this.searchers.has(uri) && this.searchers.add(uri).has(uri);
  }

  source(uri: string, language: HostLanguage, macros: ReadonlyMap<string, string>): Deferred<Source | undefined> {
    const source = this.sources.get(uri) ?? request(this.parse(uri, language, macros), undefined);
    this.sources.set(uri, source);
    return source;
  }

  private async parse(uri: string, language: HostLanguage, macros: ReadonlyMap<string, string>) {
    const text = await this.files.read(uri);
    if (text === undefined) return undefined;
    const parser = await HostParser.open(languageOfImport(uri, language), this.workspace);
    const headers = await this.files.readHeaders(uri, language, text);
    const file = parser.parse(text, { macros, headers });
    return { parser, headers, file, outline: outlineOf(uri, file), summaries: new Summaries() };
  }
}

/** A header is read as the language that includes it. */
function languageOfImport(uri: string, importer: HostLanguage): HostLanguage {
  if (importer === 'shaderlab') return 'hlsl';
  if (importer !== 'typescript' && importer !== 'tsx') return importer;
  return /\.[jt]sx$/.test(uri) ? 'tsx' : 'typescript';
}
