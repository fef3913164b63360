import { scanDirectives } from '../host/preprocessor/directives';
import type { Header, Headers } from '../host/preprocessor/walk';
import type { IncludeGraph, Reached } from './include-graph';
import { decoded } from './uris';

/** The directives of so many are followed. Of the others it is only known which macros they may change. */
export const MAX_HEADERS = 150;

/** The headers that one file includes under any condition, directly or not, as they were when they were read. */
export interface FileHeaders extends Headers {
  /** As the file's own `#include`s spell them. */
  readonly paths: readonly string[];
  /** By decoded URI. */
  readonly all: ReadonlyMap<string, Header>;
}

/** The path of every `#include`, wherever it stands, so that the headers can be read before the file is preprocessed. */
export function includedPathsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/include\s*["<]([^">\r\n]+)[">]/g), ([, path]) => path))];
}

export async function readHeaders(uri: string, paths: readonly string[], graph: IncludeGraph): Promise<FileHeaders> {
  const own = new Map<string, string>();
  for (const path of paths) {
    const target = await graph.targetOf({ includer: uri, path });
    if (target) own.set(path, target);
  }
  const reached = await graph.reach(own.values(), [uri]);
  const near = new Map([...reached].slice(0, MAX_HEADERS));
  const far = mergedHeader(`${uri}#far`, [...reached.values()].slice(MAX_HEADERS), near);
  return {
    paths,
    all: new Map(Array.from(reached, ([each, { header }]) => [decoded(each), header])),
    find(path, includer) {
      const target = (includer ? near.get(includer.uri)?.targets : own)?.get(path) ?? '';
      return near.get(target)?.header ?? (reached.has(target) ? far : undefined);
    },
  };
}

/** Whether a header's new text has the directives that it had, so that it gives its includers the same macros. */
export function hasSameDirectives(header: Header, text: string): boolean {
  const [before, after] = [header, scanDirectives(text, 'cpp')].map(({ directives, guard }) =>
    JSON.stringify([guard?.name, directives.map(({ name, rest }) => name + rest)]),
  );
  return before === after;
}

/** One header that stands for all those past the limit. */
function mergedHeader(uri: string, far: readonly Reached[], near: ReadonlyMap<string, Reached>): Header {
  const targets = new Set(far.flatMap(({ targets }) => [...targets.values()]));
  return {
    uri,
    directives: far.flatMap(({ header }) => header.directives.filter(({ name }) => name !== 'include')),
    leadsTo: [...targets].flatMap((target) => near.get(target)?.header ?? []),
  };
}
