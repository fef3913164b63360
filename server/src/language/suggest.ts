import { distance } from 'fastest-levenshtein';

/** A swap of two letters counts as two edits, so names of five letters are allowed that many. */
function allowedEdits(name: string): number {
  return name.length < 3 ? 0 : name.length < 5 ? 1 : 2;
}

/** The candidate that the name is most likely a slip for. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  let allowed = allowedEdits(name);
  let nearest: string | undefined;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > allowed) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits <= allowed) [nearest, allowed] = [candidate, edits - 1];
  }
  return nearest;
}

export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const nearest = nearestName(name, candidates);
  return nearest && `Did you mean ${nearest}?`;
}
