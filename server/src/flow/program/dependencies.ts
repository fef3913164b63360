import { detached } from '../../source/lines';

/**
 * All that an answer about one function can learn from the bodies of others, or from other files. Each kind is recorded
 * by the one accessor that reads it, and has its rule of invalidation in analysis/local-edit.ts.
 */
export type DependencyKind =
  /** How a name is used throughout the file. */
  | 'uses'
  /** The body of the functions of a name. */
  | 'body'
  /** Another file, by its decoded URI. */
  | 'file'
  /** Whether a word occurs in the code, which decides how `word->name` parses in a math comment. */
  | 'word';

/** What has been read of a document and its project. */
export class Dependencies {
  private readonly keys = new Map<DependencyKind, Set<string>>();

  add(kind: DependencyKind, key: string): void {
    if (!this.has(kind, key)) this.keys.set(kind, (this.keys.get(kind) ?? new Set<string>()).add(detached(key)));
  }

  addAll({ keys }: Dependencies): void {
    for (const [kind, ofKind] of keys) for (const key of ofKind) this.add(kind, key);
  }

  has(kind: DependencyKind, key: string): boolean {
    return this.keys.get(kind)?.has(key) ?? false;
  }

  some(test: (kind: DependencyKind, key: string) => boolean): boolean {
    return [...this.keys].some(([kind, ofKind]) => [...ofKind].some((key) => test(kind, key)));
  }
}
