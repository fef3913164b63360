import { allowedEdits } from './suggest';

interface Listed {
  readonly name: string;
  readonly lower: string;
  readonly rank: number;
}

/** Comparing takes the square of a name's length, and no one types a longer one. */
const LONGEST_NAME = 200;

/**
 * Finds what `nearestName` finds among many names, without looking at most of them. In sorted order the names with one
 * start stand together, and are passed over together once that start is too many edits away.
 */
export class NameIndex {
  private readonly sorted: readonly Listed[];

  constructor(names: Iterable<string>) {
    this.sorted = Array.from(names, (name, rank) => ({ name, lower: name.toLowerCase(), rank })).sort((a, b) =>
      a.lower < b.lower ? -1 : Number(a.lower > b.lower),
    );
  }

  /** The first of the acceptable names that are fewest edits away. */
  nearest(name: string, isAcceptable: (candidate: string) => boolean): string | undefined {
    if (name.length > LONGEST_NAME) return undefined;
    for (let edits = 0; edits <= allowedEdits(name); edits++) {
      const found = this.within(name.toLowerCase(), edits)
        .sort((a, b) => a.rank - b.rank)
        .find((each) => each.name !== name && isAcceptable(each.name));
      if (found) return found.name;
    }
    return undefined;
  }

  private within(typed: string, edits: number): Listed[] {
    const { sorted } = this;
    const found: Listed[] = [];
    // These names share `depth` characters, and `row` has the edits from those to each start of the typed name.
    const visit = (from: number, to: number, depth: number, row: readonly number[]) => {
      for (; from < to && sorted[from].lower.length === depth; from++)
        if (row[typed.length] <= edits) found.push(sorted[from]);
      while (from < to) {
        const end = this.endOfBranch(from, to, depth);
        const next = nextRow(row, typed, sorted[from].lower[depth]);
        if (next.some((count) => count <= edits)) visit(from, end, depth + 1, next);
        from = end;
      }
    };
    const lengths = [...Array(typed.length + 1).keys()];
    visit(0, sorted.length, 0, lengths);
    return found;
  }

  /** Where the names end that have the same character at `depth` as the one at `from`. */
  private endOfBranch(from: number, to: number, depth: number): number {
    const character = this.sorted[from].lower[depth];
    let [low, high] = [from + 1, to];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sorted[middle].lower[depth] === character) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** One step of Levenshtein's table. */
function nextRow(row: readonly number[], typed: string, character: string): number[] {
  const next = [row[0] + 1];
  for (let length = 1; length <= typed.length; length++) {
    const replacing = row[length - 1] + Number(typed[length - 1] !== character);
    next.push(Math.min(replacing, row[length] + 1, next[length - 1] + 1));
  }
  return next;
}
