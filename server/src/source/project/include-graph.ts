import { namesDeclaredIn } from '../host/declared-names';
import { includedPath, scanDirectives } from '../host/preprocessor/directives';
import type { Header } from '../host/preprocessor/walk';
import { detached } from '../lines';
import { findInclude } from './imports';
import type { Search } from './search';
import { decoded } from './uris';

/** Past so many for one file, a header is as one that is not in the project. */
export const MAX_REACHED_HEADERS = 5000;
const HEADERS_AT_ONCE = 12;

/** An `#include`. */
export interface Inclusion {
  readonly includer: string;
  readonly path: string;
}

/** A header, and the URI that each of the paths in its `#include`s leads to. */
export interface Reached {
  readonly header: Header;
  readonly targets: ReadonlyMap<string, string>;
}

/** What some headers may declare, in the form of `namesDeclaredIn`. */
export interface SkimmedHeaders {
  readonly uris: ReadonlySet<string>;
  readonly names: ReadonlySet<string>;
}

interface CachedHeader {
  readonly header: Promise<Header | undefined>;
  targets?: { readonly layoutVersion: number; readonly found: Promise<Reached['targets']> };
  names?: Promise<readonly string[]>;
}

/** The project's headers as text, unparsed: what they include, define and may declare. Each is kept until it changes. */
export class IncludeGraph {
  private readonly known = new Map<string, CachedHeader>();

  constructor(private readonly search: Search) {}

  changed(uri: string): void {
    this.known.delete(decoded(uri));
  }

  async targetOf({ includer, path }: Inclusion): Promise<string | undefined> {
    await this.search.disk.settle();
    const found = await findInclude(this.search, includer, 'cpp', path);
    return found === 'ambiguous' ? undefined : found.at(0);
  }

  /** These headers and all that they include under any condition, by URI, the nearest first. Some are not entered. */
  async reach(starts: Iterable<string>, besides: readonly string[]): Promise<Map<string, Reached>> {
    const excluded = new Set(besides.map(decoded));
    const met = new Set<string>();
    const waiting: string[] = [];
    const meet = (uris: Iterable<string>) => {
      for (const uri of uris) {
        if (met.has(uri) || waiting.length >= MAX_REACHED_HEADERS) continue;
        met.add(uri);
        if (!excluded.has(decoded(uri))) waiting.push(uri);
      }
    };
    const reached = new Map<string, Reached>();
    meet(starts);
    for (let next = 0; next < waiting.length;) {
      const batch = waiting.slice(next, next + HEADERS_AT_ONCE);
      next += batch.length;
      for (const [position, each] of (await Promise.all(batch.map((uri) => this.read(uri)))).entries()) {
        if (each) reached.set(batch[position], each);
        meet(each?.targets.values() ?? []);
      }
    }
    return reached;
  }

  /** What is behind some `#include`s, apart from the files that are parsed. */
  async skim(inclusions: readonly Inclusion[], parsed: readonly string[]): Promise<SkimmedHeaders> {
    const starts = await Promise.all(inclusions.map((inclusion) => this.targetOf(inclusion)));
    const uris = [...(await this.reach(new Set(starts.flatMap((uri) => uri ?? [])), parsed)).keys()];
    const names = new Set<string>();
    for (let start = 0; start < uris.length; start += HEADERS_AT_ONCE) {
      const batch = await Promise.all(uris.slice(start, start + HEADERS_AT_ONCE).map((uri) => this.namesIn(uri)));
      for (const declared of batch) for (const name of declared) names.add(name);
    }
    return { uris: new Set(uris.map(decoded)), names };
  }

  private async read(uri: string): Promise<Reached | undefined> {
    const known = this.knownOf(uri);
    const header = await known.header;
    if (!header) return undefined;
    const { layoutVersion } = this.search.disk;
    if (known.targets?.layoutVersion !== layoutVersion)
      known.targets = { layoutVersion, found: this.targetsOf(header) };
    return { header, targets: await known.targets.found };
  }

  private async targetsOf({ uri, directives }: Header): Promise<Reached['targets']> {
    const targets = new Map<string, string>();
    for (const path of directives.flatMap((directive) => includedPath(directive) ?? [])) {
      const target = await this.targetOf({ includer: uri, path });
      if (target) targets.set(path, target);
    }
    return targets;
  }

  private namesIn(uri: string): Promise<readonly string[]> {
    return (this.knownOf(uri).names ??= this.search.disk
      .read(uri)
      .then((text = '') => Array.from(namesDeclaredIn(scanDirectives(text, 'cpp').code), detached)));
  }

  private knownOf(uri: string): CachedHeader {
    const key = decoded(uri);
    const known = this.known.get(key) ?? {
      header: this.search.disk.read(uri).then((text) => (text === undefined ? undefined : headerOf(uri, text))),
    };
    this.known.set(key, known);
    return known;
  }
}

/** It holds on to none of the text. */
function headerOf(uri: string, text: string): Header {
  const scanned = scanDirectives(text, 'cpp');
  const directives = scanned.directives.map((directive) => ({ ...directive, rest: detached(directive.rest) }));
  const { guard } = scanned;
  const directive = guard && directives[scanned.directives.indexOf(guard.directive)];
  return { uri, directives, guard: directive && { directive, name: detached(guard.name) } };
}
