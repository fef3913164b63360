import { vocabularyFor } from '../flow/languages/vocabulary';
import type { Settings } from '../protocol/settings';
import { Entries } from './entries';
import { chooseEngine, macrosOf, type Snapshot } from './snapshot';

/** A sheet needs no grammar and no other file. */
export function sheetSnapshot(text: string, settings: Settings, uri = 'untitled:sheet'): Snapshot {
  const entries = new Entries(text, 'gmath');
  const macros = new Set(macrosOf(settings).keys());
  return {
    uri,
    text,
    language: 'gmath',
    entries,
    ...chooseEngine(entries, settings),
    definedMacros: () => macros,
    vocabularyOf: (engine) => vocabularyFor(engine, undefined, { macros }),
    readCode: () => undefined,
  };
}
