import type { HostType } from '../../language/host-type';
import type { Program } from '../program/program';
import type { Summaries } from '../program/summaries';
import type { Guess } from './guesses';

const MAX_CACHED_GUESSES = 2000;

/**
 * By a guess's names and line: the name of the type that won, or undefined if none did. The key is a document's
 * `Summaries`, because those last as long as it is open.
 */
const outcomes = new WeakMap<Summaries, Map<string, string | undefined>>();

/** The outcomes of guesses in earlier versions of a text, so that a keystroke does not cost all their runs again. */
export class GuessCache {
  private readonly known: Map<string, string | undefined>;

  constructor(private readonly program: Program) {
    const { summaries } = program.relatedFiles.sourceOf(program.main);
    const kept = outcomes.get(summaries);
    this.known = kept && kept.size < MAX_CACHED_GUESSES ? kept : new Map<string, string | undefined>();
    outcomes.set(summaries, this.known);
  }

  /** While its line stays the same, a guess that failed is not tried again, and one that won is tried with that type alone. */
  recall<Winner extends { readonly type: HostType }>(
    { names, types, line }: Guess,
    findBest: (types: readonly HostType[]) => Winner | undefined,
  ): Winner | undefined {
    if (line === undefined) return findBest(types);
    const { relatedFiles } = this.program;
    const key = JSON.stringify([names, line]);
    if (this.known.has(key)) return findBest(types.filter(({ name }) => name === this.known.get(key)));
    const winner = findBest(types);
    if (relatedFiles.pending.size === 0) this.known.set(key, winner?.type.name);
    return winner;
  }
}
