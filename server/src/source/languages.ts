import type { Language } from '../conventions/languages';
import { blankCommentsAndStrings } from './comments';

export interface SourceFile {
  /** A path or URI; only its ending counts. */
  readonly path: string;
  /** The editor's name for the language. */
  readonly languageId?: string;
  readonly text: string;
}

const NAMES: Readonly<Record<Language, { readonly ids: string; readonly endings: string }>> = {
  c: { ids: 'c', endings: 'c' },
  cpp: { ids: 'cpp cuda-cpp', endings: 'cpp cc cxx c++ h hpp hh hxx h++ inl ipp tpp ixx cppm cu cuh' },
  csharp: { ids: 'csharp cs', endings: 'cs csx' },
  gdscript: { ids: 'gdscript', endings: 'gd' },
  gdshader: { ids: 'gdshader', endings: 'gdshader gdshaderinc' },
  glsl: { ids: 'glsl', endings: 'glsl vert frag geom tesc tese comp rgen rchit rahit rmiss fsh vsh' },
  gmath: { ids: 'gmath', endings: 'gmath' },
  go: { ids: 'go', endings: 'go' },
  hlsl: { ids: 'hlsl', endings: 'hlsl hlsli fx fxh psh cginc compute usf ush' },
  java: { ids: 'java', endings: 'java' },
  lua: { ids: 'lua luau', endings: 'lua luau' },
  python: { ids: 'python', endings: 'py pyw' },
  rust: { ids: 'rust', endings: 'rs' },
  shaderlab: { ids: 'shaderlab', endings: 'shader' },
  tsx: { ids: 'typescriptreact javascriptreact', endings: 'tsx jsx' },
  typescript: { ids: 'typescript javascript', endings: 'ts mts cts js mjs cjs' },
  wgsl: { ids: 'wgsl wesl', endings: 'wgsl wesl' },
};

const BY_ID = indexBy('ids');
const BY_ENDING = indexBy('endings');

/** The endings of the host languages' files. */
export const CODE_ENDINGS = [...BY_ENDING].flatMap(([ending, language]) => (language === 'gmath' ? [] : [ending]));

/** Endings that GLSL shares with HLSL and with F#, so that neither the ending nor the editor can be believed. */
const SHARED_ENDINGS = new Set(['fs', 'vs', 'fsh', 'vsh']);
const FSHARP = /^[ \t\uFEFF]*(?:(?:module|namespace|open)[ \t]+[\w.]+[ \t=]*$|let[ \t]+\w.*=|type[ \t]+\w.*=)/m;
const GLSL =
  /^[ \t\uFEFF]*#\s*version\s+\d|\bgl_[A-Z]\w+|\bvoid\s+main\s*\(\s*(?:void\s*)?\)|\b(?:[iub]?vec|mat)[234]\s+\w+\s*[=;(,)]/m;
const HLSL = /\bcbuffer\s+\w|:\s*SV_\w|\bfloat[234](?:x[234])?\s+\w+\s*[=;:(,)]/;

/** The language that a file is read as: by the editor's id, else by its ending. Undefined for any that we do not read. */
export function languageOf({ path, languageId = '', text }: SourceFile): Language | undefined {
  const ending = endingOf(path);
  const named = BY_ID.get(languageId) ?? BY_ENDING.get(ending);
  if (SHARED_ENDINGS.has(ending)) {
    const code = blankCommentsAndStrings(text, 'glsl');
    if (FSHARP.test(code)) return undefined;
    if (GLSL.test(code)) return 'glsl';
    if (HLSL.test(code)) return 'hlsl';
  }
  // Godot 3 gave its shaders Unity's ending.
  if (named === 'shaderlab' && /^[ \t\uFEFF]*shader_type\s+\w+\s*;/m.test(text)) return 'gdshader';
  return named;
}

/** Whether a file of this name is worth reading to ask `languageOf`. */
export function hasSourceEnding(path: string): boolean {
  const ending = endingOf(path);
  return BY_ENDING.has(ending) || SHARED_ENDINGS.has(ending);
}

function endingOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? '';
}

function indexBy(key: 'ids' | 'endings'): ReadonlyMap<string, Language> {
  const languages = Object.keys(NAMES) as Language[];
  return new Map(languages.flatMap((language) => NAMES[language][key].split(' ').map((name) => [name, language])));
}
