import type { Header, Headers } from '../host/preprocessor/walk';
import type { IncludeGraph, Reached } from './include-graph';

/** The directives of so many are followed. Of the others it is only known which macros they may change. */
export const MOST_HEADERS = 150;

export interface Changes {
  /** Counts the changes to any file. */
  readonly version: number;
  hasChangedSince(version: number, besides: string): boolean;
}

/** The headers that one document includes, for their macros. A parse says which it wants by asking for them. */
export class DocumentHeaders implements Headers {
  private readonly wanted = new Set<string>();
  /** By the includer's URI, and then by the path. */
  private found = new Map<string, ReadonlyMap<string, Header | undefined>>();
  /** The headers past the limit, and the one that stands for them all. */
  private far?: { readonly members: readonly Header[]; readonly header: Header };
  private version: number;
  private fetching: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly uri: string,
    private readonly changes: Changes,
    private readonly graph: IncludeGraph,
  ) {
    this.version = changes.version;
  }

  find(path: string, includer?: Header): Header | undefined {
    if (!includer) this.wanted.add(path);
    return this.found.get(includer?.uri ?? this.uri)?.get(path);
  }

  /** Whether any header has arrived, changed or gone, so that the document should be parsed again. */
  fetchLacking(): Promise<boolean> {
    const fetched = this.fetching.then(() => this.fetch());
    this.fetching = fetched.catch(() => undefined);
    return fetched;
  }

  private async fetch(): Promise<boolean> {
    const before = this.found;
    const isStale = this.changes.hasChangedSince(this.version, this.uri);
    if (!isStale && [...this.wanted].every((path) => before.get(this.uri)?.has(path))) return false;
    this.version = this.changes.version;
    const own = new Map<string, string | undefined>();
    for (const path of this.wanted) own.set(path, await this.graph.targetOf({ includer: this.uri, path }));
    const starts = [...own.values()].flatMap((uri) => uri ?? []);
    const reached = await this.graph.reach(starts, [this.uri]);
    const near = new Map([...reached].slice(0, MOST_HEADERS));
    const far = this.standIn([...reached.values()].slice(MOST_HEADERS), near);
    const headersAt = (targets: ReadonlyMap<string, string | undefined>) =>
      new Map(
        Array.from(targets, ([path, uri = '']) => [
          path,
          near.get(uri)?.header ?? (reached.has(uri) ? far : undefined),
        ]),
      );
    this.found = new Map(Array.from(near.values(), ({ header, targets }) => [header.uri, headersAt(targets)]));
    this.found.set(this.uri, headersAt(own));
    return [...this.found].some(([includer, headers]) =>
      [...headers].some(([path, header]) => before.get(includer)?.get(path) !== header),
    );
  }

  /** It is the same object for as long as its headers are. */
  private standIn(far: readonly Reached[], near: ReadonlyMap<string, Reached>): Header {
    const targets = new Set(far.flatMap(({ targets }) => [...targets.values()].filter((uri) => near.has(uri))));
    const leadsTo = [...targets].flatMap((uri) => near.get(uri)?.header ?? []);
    const members = [...far.map(({ header }) => header), ...leadsTo];
    const known = this.far;
    if (known?.members.length === members.length && known.members.every((each, index) => each === members[index]))
      return known.header;
    const directives = far.flatMap(({ header }) => header.directives.filter(({ name }) => name !== 'include'));
    this.far = { members, header: { uri: `${this.uri}#far`, directives, leadsTo } };
    return this.far.header;
  }
}
