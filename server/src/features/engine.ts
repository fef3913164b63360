import type { Analysis } from '../analysis/analysis';
import type { EngineChoice } from '../analysis/snapshot';
import { CONVENTIONS, ENGINE_IDS } from '../conventions/engines';
import { engineIdsFor } from '../engines';
import type { EngineStatus } from '../protocol/document';
import { describeAxes } from './reading/convention';

const ORIGINS: Record<EngineChoice['origin'], string> = {
  statement: 'set by an engine statement in this file',
  setting: 'set by gameMath.engine',
  file: "recognised by this file's imports and names",
  project: "recognised by the project's files",
  default: 'as no engine was recognised',
};

/** What the status bar says of a document. */
export function engineStatus({ engine: { id, origin, unsupported }, entries, language }: Analysis): EngineStatus {
  // Where a language has no engine, its math comments may use any.
  const own = language === 'gmath' ? [] : engineIdsFor(language);
  const choices = (own.length > 1 ? own : ENGINE_IDS).map((each) => ({
    id: each,
    title: CONVENTIONS[each].title,
    axes: describeAxes(CONVENTIONS[each]),
  }));
  const isRelevant = id !== 'generic' || language === 'gmath' || entries.count > 0;
  return {
    id,
    title: CONVENTIONS[id].title,
    axes: describeAxes(CONVENTIONS[id]),
    origin: unsupported === undefined ? ORIGINS[origin] : `as ${unsupported} is not supported`,
    isRelevant,
    choices,
  };
}
