import type { EngineId } from '../../conventions/engines';
import type { HostLanguage } from '../../conventions/languages';
import { combineVocabulary, engineOf, type FileContext, type Vocabulary } from '../../engines';
import { gdshaderNames, glslNames } from '../../engines/glsl/names';
import { hlslNames } from '../../engines/hlsl/names';
import { type Names, once } from '../../engines/toolkit';
import { cNames } from './c/math';
import { dotnetNames } from './csharp/math';
import { javascriptNames } from './javascript/math';
import { luaNames } from './lua/math';
import { pythonNames } from './python/math';
import { rustNames } from './rust/math';

const general = (build: () => Names) => once(() => Object.assign(build(), { yieldsToLibrary: true }));
const javascript = general(javascriptNames);

/** GDScript's are Godot's. */
const LANGUAGE_NAMES: Partial<Record<HostLanguage, () => Names>> = {
  c: general(() => cNames('c')),
  cpp: general(() => cNames('cpp')),
  csharp: general(dotnetNames),
  gdshader: gdshaderNames,
  glsl: glslNames,
  hlsl: hlslNames,
  lua: general(luaNames),
  python: general(pythonNames),
  rust: general(rustNames),
  shaderlab: hlslNames,
  tsx: javascript,
  typescript: javascript,
};

/** A language's own math and scalar types, which need no engine. */
export function namesOfLanguage(language: HostLanguage): Names | undefined {
  return LANGUAGE_NAMES[language]?.();
}

/** The names that a file can use. Without a language, the engine's usual one is taken. */
export function vocabularyFor(id: EngineId, language = engineOf(id)?.languages[0], file: FileContext = {}): Vocabulary {
  return combineVocabulary(id, language, () => language && namesOfLanguage(language), file);
}
