import { vocabularyFor } from '../flow/languages/vocabulary';
import type { Settings } from '../protocol/settings';
import { plainSheetSnapshot } from './plain-sheet';
import type { Snapshot } from './snapshot';

/** A sheet needs no grammar and no other file. */
export function sheetSnapshot(text: string, settings: Settings, uri = 'untitled:sheet'): Snapshot {
  return withEngines(plainSheetSnapshot(text, settings, uri));
}

export function withEngines(plain: Snapshot): Snapshot {
  return { ...plain, vocabularyOf: (engine) => vocabularyFor(engine, undefined, { macros: plain.definedMacros() }) };
}
