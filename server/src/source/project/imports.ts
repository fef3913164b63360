import type { HostLanguage } from '../../conventions/languages';
import { isEngineHeader, isEngineModule } from '../../engines';
import { unique, type Found, type Search } from './search';
import { childOf, decoded, nameOf, parentOf, resolvePath } from './uris';

/** Headers of these names count only beside the including file. Elsewhere in the project, the compiler would not take them. */
const SYSTEM_HEADER = /^(?:\w+|(?:math|float|limits|string|time|assert|ctype|errno|memory|signal|std\w+|windows)\.h)$/i;
const HEADER_ENDINGS = ['h', 'hpp', 'hh', 'hxx'];
const SOURCE_ENDINGS = ['cpp', 'cc', 'cxx', 'c'];
const SCRIPT_ENDINGS = ['ts', 'tsx', 'mts', 'js', 'jsx', 'mjs', 'cjs'];
const PYTHON_OWN_MODULES = new Set(['math', 'numpy', 'random', 'time', 'os', 'sys']);

export async function findInclude(
  search: Search,
  uri: string,
  language: HostLanguage,
  written: string,
): Promise<Found> {
  const path = written.replace(/\\+/g, '/');
  if (isEngineHeader(path)) return [];
  if (path.startsWith('res://')) return findResource(search, uri, path);
  const beside = path.startsWith('/') ? [] : await search.disk.existing([resolvePath(parentOf(uri), path)]);
  if (beside.length > 0 || SYSTEM_HEADER.test(path) || path.startsWith('.')) return beside;
  const found = await search.byEnding(uri, language, [path.replace(/^\//, '')]);
  return found !== 'ambiguous' && found.some(isEngineHeader) ? [] : found;
}

/** The source of a header, or the header of a source. */
export async function findPair(search: Search, uri: string): Promise<Found> {
  const [, stem, ending] = /^(.*)\.(\w+)$/.exec(nameOf(uri)) ?? ['', '', ''];
  const others = HEADER_ENDINGS.includes(ending)
    ? SOURCE_ENDINGS
    : SOURCE_ENDINGS.includes(ending)
      ? HEADER_ENDINGS
      : [];
  const names = others.map((other) => `${stem}.${other}`);
  const beside = await search.disk.existing(names.map((name) => resolvePath(parentOf(uri), name)));
  if (beside.length > 0 || names.length === 0) return unique(beside);
  // A namesake elsewhere may be the one that the other file belongs to.
  const namesakes = await search.byEnding(uri, 'cpp', [nameOf(uri)]);
  return namesakes === 'ambiguous' ? namesakes : search.byEnding(uri, 'cpp', names);
}

export async function findResource(search: Search, uri: string, path: string): Promise<Found> {
  if (!path.startsWith('res://')) return search.disk.existing([resolvePath(parentOf(uri), path)]);
  const root = await search.marked(uri, ({ name }) => name === 'project.godot');
  return search.disk.existing([resolvePath(root?.folder, path.slice('res://'.length))]);
}

/** Relative paths only: a package is not the project's own code. */
export async function findScript({ disk }: Search, uri: string, source: string): Promise<Found> {
  if (!/^\.\.?(?:\/|$)/.test(source) || source.includes('node_modules') || isEngineModule(source, 'typescript'))
    return [];
  const at = (paths: readonly string[]) => disk.existing(paths.map((path) => resolvePath(parentOf(uri), path)));
  if (/\.[cm]?[jt]sx?$/.test(source)) {
    // TypeScript imports a file by the name that it will be compiled to.
    const typed = /\.[cm]?tsx?$/.test(uri)
      ? await at([source.replace(/js(x?)$/, 'ts$1'), source.replace(/js$/, 'tsx')])
      : [];
    return unique(typed.length > 0 ? typed : await at([source]));
  }
  const files = await at(SCRIPT_ENDINGS.map((ending) => `${source}.${ending}`));
  return unique(files.length > 0 ? files : await at(SCRIPT_ENDINGS.map((ending) => `${source}/index.${ending}`)));
}

export async function findPythonModule({ disk }: Search, uri: string, source: string): Promise<Found> {
  const dots = /^\.*/.exec(source)?.[0].length ?? 0;
  const path = source.slice(dots).replace(/\./g, '/');
  if (dots === 0 && (PYTHON_OWN_MODULES.has(path.split('/')[0]) || isEngineModule(source, 'python'))) return [];
  const folder = parentOf(uri);
  let top = folder;
  while (dots === 0 && top && (await disk.existing([childOf(top, '__init__.py')])).length > 0) top = parentOf(top);
  const bases = dots > 0 ? [resolvePath(folder, '../'.repeat(dots - 1))] : [folder, top];
  const files = path ? [`${path}.py`, `${path}/__init__.py`] : ['__init__.py'];
  return unique(await disk.existing(bases.flatMap((base) => files.map((file) => resolvePath(base, file)))));
}

const RUST_ROOTS = ['lib.rs', 'main.rs'];

export async function findRustModule(search: Search, uri: string, source: string): Promise<Found> {
  const crate = await findCrate(search, uri);
  const ownsFolder = nameOf(uri) === 'mod.rs' || crate.roots.includes(uri);
  let module = ownsFolder ? parentOf(uri) : uri.replace(/\.rs$/, '');
  for (const [index, part] of source.split('.').entries()) {
    if (part === 'crate' && index === 0) module = crate.folder;
    else if (part === 'super') module = module === crate.folder ? undefined : module && parentOf(module);
    else if (part !== 'self') module &&= childOf(module, part);
  }
  if (module === undefined) return [];
  if (module === crate.folder) return unique(crate.roots);
  return unique(await search.disk.existing([`${module}.rs`, childOf(module, 'mod.rs')]));
}

async function findCrate(search: Search, uri: string): Promise<{ folder?: string; roots: readonly string[] }> {
  const folder = parentOf(uri);
  const itself = { folder, roots: [uri] };
  if (RUST_ROOTS.includes(nameOf(uri)) || /\/(?:bin|examples|benches)\/[^/]+$/.test(decoded(uri))) return itself;
  const marked = await search.marked(uri, ({ name }) => RUST_ROOTS.includes(name) || name === 'Cargo.toml');
  const roots = await search.disk.existing(RUST_ROOTS.map((name) => resolvePath(marked?.folder, name)));
  return roots.length > 0 ? { folder: marked?.folder, roots } : itself;
}
