import { LRUCache } from 'lru-cache';
import { hostOf } from '../engines';
import type { Outcome } from '../language/evaluate';
import type { Fact } from '../language/fact';
import { encloses, shifted } from '../language/span';
import { expressionsOf, freeNames } from '../language/tree';
import { detached } from '../source/lines';
import type { Analysis } from './analysis';
import type { Entry } from './entries';

const MAX_CACHE_SIZE = 2000;
/** A value counts as so many failures, since it may keep alive the whole version that made it. */
const SIZE_OF_VALUE = 100;

interface CachedOutcome {
  readonly text: string;
  readonly start: number;
  readonly outcome: Outcome;
}

/**
 * The outcomes of heavy statements in earlier versions of a document. The key holds the text of a statement and of every
 * definition that it uses, so a cached outcome is what a fresh evaluation would give.
 */
export class HeavyOutcomeCache {
  private readonly cache = new LRUCache<string, CachedOutcome>({
    maxSize: MAX_CACHE_SIZE,
    sizeCalculation: ({ outcome }) => (outcome.fact.status === 'known' ? SIZE_OF_VALUE : 1),
  });
  /** The statements that may have an outcome, so that no other is fingerprinted. */
  private texts = new Set<string>();

  get(analysis: Analysis, entry: Entry): Outcome | undefined {
    if (!this.texts.has(entry.text)) return undefined;
    const fingerprint = fingerprintOf(analysis, entry);
    const cached = fingerprint === undefined ? undefined : this.cache.get(fingerprint);
    return cached && { ...cached.outcome, fact: moved(cached.outcome.fact, entry.span.start - cached.start) };
  }

  set(analysis: Analysis, entry: Entry, outcome: Outcome): void {
    const fingerprint = isReusable(outcome.fact, entry, analysis) ? fingerprintOf(analysis, entry) : undefined;
    if (fingerprint === undefined) return;
    this.cache.set(fingerprint, { text: detached(entry.text), start: entry.span.start, outcome });
    this.texts = new Set([...this.cache.values()].map(({ text }) => text));
  }
}

/** Whether the fact means the same in another version. */
function isReusable(fact: Fact, entry: Entry, { code }: Analysis): boolean {
  if (fact.status === 'unknown') return false;
  if (fact.status === 'failed') {
    // The hint for an unknown name depends on all the other names.
    return !fact.problem.code.startsWith('unknown') && !fact.problem.fix && encloses(entry.span, fact.problem.span);
  }
  // A function inside a value looks its names up in its own version, and the syntax tree of that one is freed.
  const { kind } = fact.value;
  return kind !== 'function' && !(code && (kind === 'list' || kind === 'record'));
}

function moved(fact: Fact, by: number): Fact {
  if (fact.status !== 'failed') return fact;
  return { ...fact, problem: { ...fact.problem, span: shifted(fact.problem.span, by) } };
}

/** The cache key of a statement. Undefined where it may depend on code or on a `given`. */
function fingerprintOf(analysis: Analysis, entry: Entry): string | undefined {
  if (analysis.entries.givens.length > 0) return undefined;
  const positions = new Map([[entry, 0]]);
  const parts: (string | number | boolean)[] = [];
  for (const { text, span, parsed } of positions.keys()) {
    const scope = analysis.scopeAt(span.start);
    const { engine } = analysis.conventionAt(span.start);
    parts.push(text, engine, numberOf(hostOf(engine)?.names?.(analysis.definedMacros)));
    for (const { name } of expressionsOf(parsed.statement).flatMap((expression) => freeNames(expression))) {
      const owner = scope.ownerOf(name);
      if (name === 'this' || name === 'self' || (owner && !('entry' in owner))) return undefined;
      if (owner && !positions.has(owner.entry)) positions.set(owner.entry, positions.size);
      parts.push((owner && positions.get(owner.entry)) ?? scope.find(name) !== undefined);
    }
  }
  return JSON.stringify(parts);
}

const tableNumbers = new Map<object | undefined, number>();

/** Macros choose among an engine's tables of names, each of which is built once. */
function numberOf(table: object | undefined): number {
  const number = tableNumbers.get(table) ?? tableNumbers.size;
  tableNumbers.set(table, number);
  return number;
}
