import type { EngineId } from '../../conventions/engines';
import type { HostLanguage } from '../../conventions/languages';
import { combineVocabulary, ENGINES, type FileContext, hostOf, type Vocabulary } from '../../engines';
import type { Names } from '../../engines/toolkit/names';
import { RULES } from '.';
import type { HostRules } from './rules';

/** A language's own math and scalar types, which need no engine. */
export const namesOfLanguage = (language: HostLanguage): Names | undefined => RULES[language].library.math?.();

/** The names that a file can use. Without a language, the engine's usual one is taken. */
export function vocabularyFor(id: EngineId, language = hostOf(id)?.languages[0], file: FileContext = {}): Vocabulary {
  return combineVocabulary(id, language, () => language && namesOfLanguage(language), file);
}

/** Whether the dotted name is that of a language's or an engine's function that changes nothing, as one that logs. */
export function onlyReads({ library }: HostRules, path: string): boolean {
  return library.readers.test(path) || ENGINES.some(({ outputFunctions }) => outputFunctions?.test(path));
}
