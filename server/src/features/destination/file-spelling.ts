import type { Analysis } from '../../analysis/analysis';
import type { HostLanguage } from '../../conventions/languages';
import { hostOf, type Spelling } from '../../engines';
import { NUMBER_STYLES, type FloatFormat, type NumberStyle } from '../../engines/number-style';
import { entriesOf, type Table } from '../../engines/toolkit/namespace';

/** Undefined for code that has no engine. */
export type FileSpelling = Spelling | undefined;

export function spellingOf({ engine: { id } }: Analysis, language: HostLanguage): FileSpelling {
  return hostOf(id, language)?.spelling;
}

/** The language's way with numbers of one precision, as the engine's custom changes it. */
export function numberStyleOf(language: HostLanguage, spelling: FileSpelling, format?: FloatFormat): NumberStyle {
  return { ...NUMBER_STYLES[language](format), ...spelling?.numbers?.(format) };
}

export function lookUp<Entry>(table: Table<Entry> | undefined, name: string): Entry | undefined {
  return entriesOf(table ?? {}).find(([key]) => key === name)?.[1];
}
