import type { Item, Outline } from '../../source/host/symbols/outline';
import type { FunctionDeclaration } from '../../source/host/tree';
import { functionsIn } from '../../source/host/walk';
import { detached } from '../../source/lines';
import { findWord, hasWord } from '../../source/words';
import { rulesOf } from '../languages';
import { summarise, type Summary, summaryOf, type Use, usesIn } from './uses';

const NO_USES: Summary = new Map();

/** Once a cache has this many entries for each item of the file, those of old texts are evicted. */
const MAX_ENTRIES_PER_ITEM = 2;

/** The summaries of a file's functions by their text, so that an edit costs only that of the function edited. */
export class Summaries {
  private readonly byText = new Map<string, Summary>();
  /** A file has few different ways to use a name, so each list of them is kept once. */
  private readonly lists = new Map<string, readonly Use[]>();
  private readonly withoutInnerFunctions = new Set<string>();

  /** Most functions have none, and are not lowered again to find that out. */
  functionsIn(item: Item, outline: Outline): readonly FunctionDeclaration[] {
    const text = textOf(item, outline);
    if (this.withoutInnerFunctions.has(text)) return [];
    this.evictOld(outline);
    const inner = functionsIn(item.statement);
    if (inner.length === 0) this.withoutInnerFunctions.add(detached(text));
    return inner;
  }

  of(item: Item, outline: Outline): Summary {
    const { statement } = item;
    if (statement.kind !== 'function') return summaryOf(statement, rulesOf(outline));
    const text = textOf(item, outline);
    let summary = this.byText.get(text);
    if (!summary) {
      this.evictOld(outline);
      const uses = summarise(statement, rulesOf(outline));
      const shared = new Map(Array.from(uses, ([name, list]) => [detached(name), this.shared(list)]));
      this.byText.set(detached(text), (summary = shared));
    }
    return summary;
  }

  /** Whether `usesOf` may find other uses of a name in a function than it did when that had another text. */
  mayDiffer(name: string, oldText: string, item: Item, outline: Outline): boolean {
    const before = hasWord(oldText, name) ? this.byText.get(oldText) : NO_USES;
    const now = hasWord(textOf(item, outline), name) ? this.of(item, outline) : NO_USES;
    return !before || before.get(name) !== now.get(name);
  }

  /** Evicts only texts that are gone. Clearing everything would make some keystrokes lower every function again. */
  private evictOld(outline: Outline): void {
    const { byText, withoutInnerFunctions, lists } = this;
    if (Math.max(byText.size, withoutInnerFunctions.size) <= MAX_ENTRIES_PER_ITEM * outline.items.length) return;
    const present = new Set(outline.items.map((item) => textOf(item, outline)));
    for (const kept of [byText, withoutInnerFunctions]) {
      for (const text of kept.keys()) if (!present.has(text)) kept.delete(text);
    }
    const inUse = new Set([...byText.values()].flatMap((uses) => [...uses.values()]));
    for (const [spelled, list] of lists) if (!inUse.has(list)) lists.delete(spelled);
  }

  private shared(uses: readonly Use[]): readonly Use[] {
    const spelled = JSON.stringify(uses);
    const list = this.lists.get(spelled) ?? (JSON.parse(spelled) as Use[]);
    this.lists.set(spelled, list);
    return list;
  }

  /** Every use of a name in a file. Only the items whose text has the name are looked at. */
  *usesOf(name: string, outline: Outline): Generator<Use> {
    const { text } = outline.file;
    for (let offset = findWord(text, name); offset >= 0; offset = findWord(text, name, offset + 1)) {
      const first = offset;
      for (let position = outline.itemPositionAt(first + 1); position < outline.items.length; position++) {
        const item = outline.items[position];
        if (item.statement.span.start > first) break;
        yield* usesIn(this.of(item, outline), name);
        offset = Math.max(offset, item.statement.span.end - 1);
      }
    }
  }
}

function textOf({ statement: { span } }: Item, { file }: Outline): string {
  return file.text.slice(span.start, span.end);
}
