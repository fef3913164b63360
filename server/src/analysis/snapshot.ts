import { ENGINE_IDS, type EngineId } from '../conventions/engines';
import type { Language } from '../conventions/languages';
import type { Vocabulary } from '../engines';
import type { Code } from '../flow/code';
import type { Given } from '../flow/host-code';
import type { Settings } from '../protocol/settings';
import type { Revision } from '../source/text-change';
import type { ReusableUnits } from './reusable-units';
import type { Entries } from './entries';
import type { HeavyOutcomeCache } from './heavy';

export interface EngineChoice {
  readonly id: EngineId;
  readonly origin: 'statement' | 'setting' | 'file' | 'project' | 'default';
  /** What the file is written for, where that is a version of an engine whose answers we do not have. */
  readonly unsupported?: string;
}

/** One version of a document, with all that had to be awaited for it. */
export interface Snapshot {
  readonly uri: string;
  readonly text: string;
  readonly language: Language;
  readonly entries: Entries;
  /** The engine of the code, which a file's first `engine` statement decides if there is one. */
  readonly engine: EngineChoice;
  /** The engine of the entries above any `engine` statement. */
  readonly openingEngine: EngineId;
  readonly revision?: Revision;
  /** These two are shared by the versions of an open document. */
  readonly heavy?: HeavyOutcomeCache;
  readonly reusableUnits?: ReusableUnits;
  definedMacros(): ReadonlySet<string>;
  vocabularyOf(engine: EngineId): Vocabulary;
  /** Undefined for a sheet, and for a file with no math comment and no engine. */
  readCode(givens: readonly Given[]): Code | undefined;
}

/**
 * A statement comes first, then the setting, then what was detected. An engine that the file's language lacks never
 * replaces a detected one, and counts only where there are math comments to use it. `available` is left out for a sheet.
 */
export function chooseEngine(
  entries: Entries,
  settings: Settings,
  detected: EngineChoice = { id: 'generic', origin: 'default' },
  available: readonly EngineId[] = ENGINE_IDS,
): Pick<Snapshot, 'engine' | 'openingEngine'> {
  const applies = (id: EngineId) => available.includes(id) || (detected.origin === 'default' && entries.count > 0);
  const [set, stated] = [settings.engine, entries.engines.at(0)?.engine];
  const opening: EngineChoice = set !== 'auto' && applies(set) ? { id: set, origin: 'setting' } : detected;
  const engine: EngineChoice = stated && applies(stated) ? { id: stated, origin: 'statement' } : opening;
  return { engine, openingEngine: opening.id };
}

export function macrosOf({ defines }: Settings): Map<string, string> {
  return new Map(
    defines.map((define) => {
      const [name, ...value] = define.split('=');
      return [name.trim(), value.length > 0 ? value.join('=') : '1'];
    }),
  );
}
