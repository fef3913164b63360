import type { EngineId } from '../conventions/engines';
import type { HostLanguage } from '../conventions/languages';
import type { ProjectMark } from './engine';
import { ENGINES, hostOf } from './list';

export interface Detection {
  readonly id: EngineId;
  readonly origin: 'file' | 'project' | 'default';
  /** With the id `generic`: what the file is written for, where its answers differ from ours. */
  readonly unsupported?: string;
}

/** The engine of the project around a file. */
export interface ProjectEngine {
  readonly id: EngineId;
  readonly isUnsupported: boolean;
}

export interface FolderReader {
  readFile(uri: string): Promise<string | undefined>;
  readFolder(uri: string): Promise<readonly { readonly name: string }[]>;
}

/** The most folders above a file that are searched for its project. */
const MAX_FOLDERS = 16;

/** The engine of a file: by its own imports and names, else by its project. */
export function detectEngine(
  language: HostLanguage,
  matchesInCode: (pattern: RegExp) => boolean,
  project?: ProjectEngine,
): Detection {
  const shows = (pattern: RegExp | undefined) => pattern !== undefined && matchesInCode(pattern);
  const unbound = ENGINES.map(({ marks }) => marks.unbound).find(
    (each) => each?.language === language && shows(each.names),
  );
  const engines = enginesFor(language);
  if (unbound && !engines.some(({ marks }) => shows(marks.imports)))
    return { id: 'generic', origin: 'file', unsupported: unbound.title };
  const byMarks = () => {
    const imported = engines.filter(({ marks }) => shows(marks.imports));
    if (imported.length === 1) return imported[0];
    return (imported.length > 0 ? imported : engines).find(({ marks }) => shows(marks.names)) ?? imported.at(0);
  };
  const fromFile = (engines.find(({ id }) => hostOf(id, language)?.isOwn) ?? byMarks())?.id;
  const id = fromFile ?? project?.id;
  if (!id) return { id: 'generic', origin: 'default' };

  const origin = fromFile ? 'file' : 'project';
  const older = hostOf(id, language)?.unsupported;
  const isOlder = older && (shows(older.names) || (project?.id === id && project.isUnsupported));
  return isOlder ? { id: 'generic', origin, unsupported: older.title } : { id, origin };
}

/** The nearest folder above the file that holds the mark of an engine for this language decides. */
export async function findProjectEngine(
  language: HostLanguage,
  uri: string,
  reader: FolderReader,
): Promise<ProjectEngine | undefined> {
  const marks = enginesFor(language).flatMap(({ id, marks }) => (marks.project ?? []).map((mark) => ({ id, mark })));
  for (const folder of marks.length > 0 ? foldersAbove(uri) : []) {
    const entries = await reader.readFolder(folder);
    for (const { id, mark } of marks) {
      for (const { name } of entries.filter((entry) => isEntry(mark, entry.name))) {
        const content = needsContent(mark) ? await reader.readFile(`${folder}/${encodeURIComponent(name)}`) : '';
        if (mark.content && !mark.content.test(content ?? '')) continue;
        return { id, isUnsupported: mark.unsupported?.test(content ?? '') ?? false };
      }
    }
  }
  return undefined;
}

/** The engines that code in a language can use, `generic` first. */
export function engineIdsFor(language: HostLanguage): EngineId[] {
  return ['generic', ...enginesFor(language).map(({ id }) => id)];
}

/** Whether a header's path or URI is one of an engine's own. */
export function isEngineHeader(path: string): boolean {
  return ENGINES.some(({ marks }) => marks.headers?.test(path));
}

/** Whether a module or namespace is one of an engine's own: of any engine, unless a language is given. */
export function isEngineModule(source: string, language?: HostLanguage): boolean {
  return (language ? enginesFor(language) : ENGINES).some(({ marks }) => marks.modules?.test(source));
}

export const PROJECT_MARKS = ENGINES.flatMap(({ marks }) => marks.project ?? []);

/** Whether a folder with an entry of this name is the top of an engine's project. */
export function marksProjectRoot(name: string): boolean {
  return PROJECT_MARKS.some((mark) => mark.isRoot && isEntry(mark, name));
}

const isEntry = ({ entry }: ProjectMark, name: string) =>
  entry.startsWith('*') ? name.endsWith(entry.slice(1)) : name === entry;
const enginesFor = (language: HostLanguage) => ENGINES.filter(({ id }) => hostOf(id, language));
const needsContent = ({ content, unsupported }: ProjectMark) => content !== undefined || unsupported !== undefined;

/** Nearest first, without a closing slash. */
function foldersAbove(uri: string): string[] {
  const [, root = '', path = ''] = /^(\w[\w+.-]*:\/\/[^/]*)(\/.*)$/.exec(uri) ?? [];
  const steps = path.split('/').slice(1, -1);
  return steps.map((_, up) => [root, ...steps.slice(0, steps.length - up)].join('/')).slice(0, MAX_FOLDERS);
}
