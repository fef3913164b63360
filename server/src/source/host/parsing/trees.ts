import { Edit, type Point, type Tree } from 'web-tree-sitter';
import type { TextChange } from '../../text-change';
import type { Grammar } from './grammars';
import { ShapeCache } from './shapes';

/** Far above what any real file takes; error recovery on hostile text can take minutes. */
export const MAX_MILLISECONDS = { base: 1500, perCharacter: 0.002 };
/** After a parse has run out of time, the next ones get only a moment, or each keystroke would cost as much. */
const AFTER_TIMEOUT = { milliseconds: 100, lastsForMilliseconds: 20_000 };
/** Up to this length a fresh parse takes about a frame. */
export const SHORT_TEXT = 40_000;
const CHUNK_LENGTH = 256;

interface ParsedTree {
  readonly text: string;
  readonly tree: Tree;
}

/** The trees of one document: that of its latest text, and those of pieces parsed beside it. */
export class Trees {
  /** Counts the texts. Nodes of an earlier one point into freed memory. */
  version = 0;
  shapes = new ShapeCache();
  private latest?: ParsedTree;
  private pieces: Tree[] = [];
  private shortLimitUntil = 0;

  constructor(readonly grammar: Grammar) {}

  /** Undefined if it takes too long. */
  parse(text: string): Tree | undefined {
    this.retire();
    const previous = this.latest;
    const edit = previous && editOf(previous, text);
    this.shapes.advance(edit);
    if (previous && !edit) return previous.tree;
    this.latest = undefined;
    if (edit) previous.tree.edit(new Edit(edit));
    let tree = this.run(text, previous?.tree);
    previous?.tree.delete();
    // How tree-sitter recovers from an error depends on the tree that it reuses, and so on the order of the edits.
    if (previous && tree?.rootNode.hasError && text.length <= SHORT_TEXT) {
      tree.delete();
      tree = this.run(text);
    }
    this.latest = tree && { text, tree };
    return tree;
  }

  /** The tree lives until the next `parse`. */
  parsePiece(text: string): Tree | undefined {
    const tree = this.run(text);
    if (tree) this.pieces.push(tree);
    return tree;
  }

  dispose(): void {
    this.retire();
    this.shapes = new ShapeCache();
    this.latest?.tree.delete();
    this.latest = undefined;
  }

  private retire(): void {
    this.version++;
    for (const tree of this.pieces) tree.delete();
    this.pieces = [];
  }

  private run(text: string, old?: Tree): Tree | undefined {
    const { parser } = this.grammar;
    const start = performance.now();
    const hasShortLimit = start < this.shortLimitUntil;
    const limit = MAX_MILLISECONDS.base + MAX_MILLISECONDS.perCharacter * text.length;
    const deadline = start + (hasShortLimit ? AFTER_TIMEOUT.milliseconds : limit);
    const tree = parser.parse((index) => chunkAt(text, index), old, {
      progressCallback: () => performance.now() > deadline,
    });
    if (tree) return tree;
    // Otherwise the next parse would resume this one.
    parser.reset();
    if (!hasShortLimit) this.shortLimitUntil = deadline + AFTER_TIMEOUT.lastsForMilliseconds;
    return undefined;
  }
}

/** What the parser is handed is copied into WebAssembly letter by letter, and after an edit it reads little of it. */
function chunkAt(text: string, index: number): string {
  const chunk = text.slice(index, index + CHUNK_LENGTH + 1);
  const endsInPair = (chunk.codePointAt(CHUNK_LENGTH - 1) ?? 0) > 0xffff;
  return endsInPair ? chunk : chunk.slice(0, CHUNK_LENGTH);
}

/** Undefined if the texts are the same. */
function editOf({ text: before, tree }: ParsedTree, after: string) {
  const { startIndex, oldEndIndex, newEndIndex } = changeBetween(before, after);
  if (oldEndIndex === startIndex && newEndIndex === startIndex) return undefined;
  // The tree knows the row of a node nearby, which spares counting all the lines above.
  const near = tree.rootNode.descendantForIndex(startIndex);
  const startPosition =
    near && near.startIndex <= startIndex
      ? advance(near.startPosition, before.slice(near.startIndex, startIndex))
      : advance({ row: 0, column: 0 }, before.slice(0, startIndex));
  return {
    startIndex,
    oldEndIndex,
    newEndIndex,
    startPosition,
    oldEndPosition: advance(startPosition, before.slice(startIndex, oldEndIndex)),
    newEndPosition: advance(startPosition, after.slice(startIndex, newEndIndex)),
  };
}

/** The editor's edits do not describe the text that is parsed, in which macros are expanded, so two such are compared. */
export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  const startIndex = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const tail = (text: string, from: number, to: number) => text.slice(text.length - to, text.length - from);
  const suffix = sharedLength(shorter - startIndex, (from, to) => tail(before, from, to) === tail(after, from, to));
  return { startIndex, oldEndIndex: before.length - suffix, newEndIndex: after.length - suffix };
}

/** Compares whole slices, which is many times faster than a loop over characters. */
function sharedLength(max: number, same: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 2 ** 15; step >= 1; step /= 2) {
    while (length + step <= max && same(length, length + step)) length += step;
  }
  return length;
}

function advance(from: Point, text: string): Point {
  let rows = 0;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', lineStart)) {
    rows++;
    lineStart = end + 1;
  }
  return { row: from.row + rows, column: text.length - lineStart + (rows === 0 ? from.column : 0) };
}
