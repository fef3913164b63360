import type { HostLanguage } from '../../conventions/languages';
import { inAnyScript } from '../any-script';
import { blankComments } from '../comments';
import { detached } from '../lines';
import type { FileIndex } from './file-index';
import { findResource } from './imports';
import { type Found, type Search, unique } from './search';
import { childOf, decoded } from './uris';

/** In a project with more, only files that are named after a class are looked into. */
export const MAX_SCANNED_FILES = 30_000;
const FILES_AT_ONCE = 12;

const CSHARP_TYPE =
  /(?:^|[{};\]])[ \t\uFEFF]*((?:(?:public|internal|private|protected|static|sealed|abstract|readonly|unsafe|ref|partial|record)\s+)*)(?:class|struct|interface|enum|record)\s+([\p{ID_Continue}]+)/gmu;

/** It is listed under its name after a dot. */
const CSHARP_EXTENSION = inAnyScript(/(?<!\w)(\w+)\s*\(\s*(?:ref\s+|in\s+)?this\s+\w/g);

interface DeclaredClass {
  readonly name: string;
  readonly uri: string;
  /** The namespace, for one part of a partial class. */
  readonly partialIn?: string;
}

interface Declarations {
  readonly declared: readonly DeclaredClass[];
  /** Whether every file of the project was looked into. */
  readonly areAll: boolean;
}

/** Finds the file that declares a class, in languages where no import names it. */
export class Classes {
  private readonly byFile = new Map<string, Promise<readonly DeclaredClass[]>>();
  private byIndex = new WeakMap<FileIndex, Map<string, Promise<ReadonlyMap<string, readonly DeclaredClass[]>>>>();

  constructor(private readonly search: Search) {}

  changed(uri: string): void {
    if (this.byFile.delete(decoded(uri))) this.byIndex = new WeakMap();
  }

  async find(uri: string, language: HostLanguage, name: string): Promise<Found> {
    if (language === 'cpp') return this.header(uri, name);
    if (language !== 'csharp' && language !== 'gdscript') return [];
    const autoload = language === 'gdscript' ? await this.autoload(uri, name) : [];
    if (autoload.length > 0) return autoload;
    const index = await this.search.filesAround(uri, language);
    const { declared, areAll } = await this.declaring(index, language === 'csharp' ? '.cs' : '.gd', name);
    if (declared.length > 0 && !index.complete) return 'ambiguous';
    // Further parts and overloads may be in a file of any name.
    const mayHaveMore = name.startsWith('.') || declared.some(({ partialIn }) => partialIn !== undefined);
    if (mayHaveMore && !areAll) return 'ambiguous';
    const uris = [...new Set(declared.map((each) => each.uri))].sort();
    const isOneClass = declared.every(
      ({ partialIn }) => partialIn !== undefined && partialIn === declared[0].partialIn,
    );
    return isOneClass ? uris : unique(uris);
  }

  async findParts(uri: string, name: string): Promise<Found> {
    const { declared, areAll } = await this.declaring(await this.search.filesAround(uri, 'csharp'), '.cs', name);
    const uris = declared.filter(({ partialIn }) => partialIn !== undefined).map((part) => part.uri);
    return areAll ? [...new Set(uris)].sort() : 'ambiguous';
  }

  private async declaring(index: FileIndex, ending: string, name: string): Promise<Declarations> {
    const known = this.byIndex.get(index) ?? new Map<string, Promise<ReadonlyMap<string, readonly DeclaredClass[]>>>();
    this.byIndex.set(index, known);
    let all = known.get(ending);
    if (!all) {
      const files = [...index.byName].filter(([file]) => file.endsWith(ending));
      const uris = (list: typeof files) => list.flatMap(([, named]) => named.map((file) => file.uri));
      if (uris(files).length <= MAX_SCANNED_FILES) known.set(ending, (all = this.scan(uris(files))));
      else
        all = this.scan(uris(files.filter(([file]) => file.startsWith(name) && /^[._]/.test(file.slice(name.length)))));
    }
    return { declared: (await all).get(name) ?? [], areAll: index.complete && known.has(ending) };
  }

  private async scan(uris: readonly string[]): Promise<ReadonlyMap<string, readonly DeclaredClass[]>> {
    const byName = new Map<string, DeclaredClass[]>();
    for (let start = 0; start < uris.length; start += FILES_AT_ONCE) {
      const batch = await Promise.all(uris.slice(start, start + FILES_AT_ONCE).map((uri) => this.declaredIn(uri)));
      for (const declared of batch.flat()) {
        const named = byName.get(declared.name);
        if (named) named.push(declared);
        else byName.set(declared.name, [declared]);
      }
    }
    return byName;
  }

  private declaredIn(uri: string): Promise<readonly DeclaredClass[]> {
    const key = decoded(uri);
    // Not through the cache of texts, which a scan would flush.
    const declared =
      this.byFile.get(key) ?? this.search.disk.workspace.readFile(uri).then((text) => declarations(uri, text ?? ''));
    this.byFile.set(key, declared);
    return declared;
  }

  private async autoload(uri: string, name: string): Promise<Found> {
    const root = await this.search.marked(uri, (entry) => entry.name === 'project.godot');
    const settings = root && (await this.search.disk.read(childOf(root.folder, 'project.godot')));
    const section = /^\[autoload\]([^]*?)(?=^\[|(?![^]))/m.exec(settings ?? '')?.[1] ?? '';
    const path = [...section.matchAll(/^(\S+?)\s*=\s*"\*(res:\/\/[^"]+\.gd)"/gm)].find(
      (entry) => entry[1] === name,
    )?.[2];
    return path ? findResource(this.search, uri, path) : [];
  }

  /** By Unreal's rule, `AMover` is in `Mover.h`. */
  private async header(uri: string, name: string): Promise<Found> {
    const stems = new Set([name, name.replace(/^[AUFESIT](?=[A-Z])/, '')]);
    const found = await this.search.byEnding(
      uri,
      'cpp',
      [...stems].flatMap((stem) => [`${stem}.h`, `${stem}.hpp`]),
    );
    if (found === 'ambiguous' || found.length === 0) return found;
    const text = blankComments((await this.search.disk.read(found[0])) ?? '', 'cpp');
    const defined = [...text.matchAll(inAnyScript(/\b(?:class|struct)\s+(?:\w+_API\s+)?(\w+)\b(?!\s*[;*&])/g))].map(
      (match) => match[1],
    );
    return defined.includes(name) ? found : [];
  }
}

function declarations(uri: string, written: string): DeclaredClass[] {
  const isScript = uri.endsWith('.gd');
  const text = blankComments(written, isScript ? 'gdscript' : 'csharp');
  if (isScript) {
    const name = /^(?:[@\uFEFF].*?|extends\s+\S+\s+)?\bclass_name\s+([\p{ID_Continue}]+)/mu.exec(text)?.[1];
    return name ? [{ name: detached(name), uri }] : [];
  }
  const namespace = detached(inAnyScript(/^\s*namespace\s+([\w.]+)/m).exec(text)?.[1] ?? '');
  const types = [...text.matchAll(CSHARP_TYPE)].map(([, modifiers, name]) => {
    return { name: detached(name), uri, partialIn: modifiers.includes('partial') ? namespace : undefined };
  });
  // Overloads in several files add to each other, as the parts of a class do.
  const extensions = [...text.matchAll(CSHARP_EXTENSION)].map(([, name]) => ({
    name: `.${detached(name)}`,
    uri,
    partialIn: '',
  }));
  return [...types, ...extensions];
}
