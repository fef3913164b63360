import { type Assumption, mergeByName, NONE } from '../../language/fact';

/** The assumptions and the other files that a value depends on. An exact value from the main file has none. */
export interface Provenance {
  readonly assumptions: readonly Assumption[];
  readonly files?: readonly string[];
}

interface HasProvenance {
  readonly provenance?: Provenance;
}

export const assuming = (assumption: Assumption): Provenance => ({ assumptions: [assumption], files: undefined });
export const readFrom = (uri: string): Provenance => ({ assumptions: NONE, files: [uri] });

export function isAssumed({ provenance }: HasProvenance): boolean {
  return provenance !== undefined && provenance.assumptions.length > 0;
}

/** The union of both. Returns `first` itself if `second` adds nothing. */
export function joinProvenance(first: Provenance | undefined, second: Provenance | undefined): Provenance | undefined {
  if (!first || !second || first === second) return first ?? second;
  const assumptions =
    second.assumptions.length > 0 ? mergeByName(first.assumptions, second.assumptions) : first.assumptions;
  const added = second.files?.filter((file) => !first.files?.includes(file)) ?? NONE;
  if (assumptions === first.assumptions && added.length === 0) return first;
  return { assumptions, files: added.length === 0 ? first.files : [...(first.files ?? []), ...added] };
}

export function provenanceOf(all: readonly HasProvenance[]): Provenance | undefined {
  let joined: Provenance | undefined;
  for (const { provenance } of all) joined = joinProvenance(joined, provenance);
  return joined;
}
