import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ignore from 'ignore';
import { hasSourceEnding } from '../source/languages';

/** Whether an ignore file above a path excludes it. */
type Exclusion = (path: string, isFolder: boolean) => boolean;

/**
 * The files of ours below a folder, in a stable order. It leaves out hidden folders, `node_modules` and what a
 * `.gitignore` on the way names, and enters no folder twice, so links may loop.
 */
export function* findFiles(
  folder: string,
  onError: (path: string, error: unknown) => void,
  exclusions: readonly Exclusion[] = [],
  seen = new Set<string>(),
): Generator<string> {
  let entries: Dirent[];
  try {
    const real = realpathSync(folder);
    if (seen.has(real)) return;
    seen.add(real);
    entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    if (entries.some((entry) => entry.name === '.gitignore' && entry.isFile()))
      exclusions = [...exclusions, exclusionOf(folder)];
  } catch (error) {
    onError(folder, error);
    return;
  }
  for (const entry of entries) {
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? follow(path) : entry;
    if (!target || exclusions.some((excludes) => excludes(path, target.isDirectory()))) continue;
    if (target.isFile() && hasSourceEnding(entry.name)) yield path;
    else if (target.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
      yield* findFiles(path, onError, exclusions, seen);
  }
}

/** Undefined for a link that dangles or points at itself. */
function follow(link: string) {
  try {
    return statSync(link);
  } catch {
    return undefined;
  }
}

function exclusionOf(folder: string): Exclusion {
  // Git knows no UTF-16: it takes the bytes as they are, and ends each pattern at a zero byte.
  const patterns = readFileSync(join(folder, '.gitignore'), 'utf8').replace(/\0[^\n]*/g, '');
  const rules = ignore({ allowRelativePaths: true }).add(patterns);
  return (path, isFolder) => rules.ignores(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : ''));
}
