import { CONVENTIONS } from '../conventions/engines';
import type { Vocabulary } from '../engines';
import type { Settings } from '../protocol/settings';
import { Entries } from './entries';
import { chooseEngine, macrosOf, type Snapshot } from './snapshot';

const NO_NAMES: Vocabulary = {
  convention: CONVENTIONS.generic,
  find: () => undefined,
  findType: () => undefined,
  numberMethod: () => undefined,
  numberProperty: () => undefined,
  namesUnder: () => [],
  input: () => undefined,
  likelyOwners: () => [],
  likelyAngleUnit: () => undefined,
};

/** A sheet with the library's names alone, which spares loading the engines. It is whole unless it `needsEngines`. */
export function plainSheetSnapshot(text: string, settings: Settings, uri: string): Snapshot {
  const entries = new Entries(text, 'gmath');
  const macros = new Set(macrosOf(settings).keys());
  return {
    uri,
    text,
    language: 'gmath',
    entries,
    ...chooseEngine(entries, settings),
    definedMacros: () => macros,
    vocabularyOf: () => NO_NAMES,
    readCode: () => undefined,
  };
}

export function needsEngines({ entries, openingEngine }: Snapshot): boolean {
  return openingEngine !== 'generic' || entries.engines.length > 0;
}
