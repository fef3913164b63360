import { rulesOf } from '../flow/languages';
import type { Dependencies, DependencyKind } from '../flow/program/dependencies';
import type { Program } from '../flow/program/program';
import type { Span } from '../language/span';
import { hasWordInCode } from '../source/comments';
import type { Item, Outline } from '../source/host/symbols/outline';
import { type Revision, shiftOf, type TextChange } from '../source/text-change';
import type { Snapshot } from './snapshot';

/** What is remembered of one version of a file. Unlike its outline, it keeps no syntax alive. */
export interface Layout {
  readonly text: string;
  readonly revision: Revision | undefined;
  /** Spells what every function depends on: the imports and the engines. */
  readonly context: string;
  readonly items: readonly Placement[];
}

interface Placement {
  readonly kind: string;
  readonly span: Span;
  readonly container: string;
}

export function layoutOf({ text, revision, entries, engine, openingEngine }: Snapshot, main: Outline): Layout {
  const { file, items } = main;
  const imports = file.imports.map(({ source, names }) => [source, names]);
  const stated = entries.engines.map(({ engine, offset }) => [engine, main.itemPositionAt(offset)]);
  return {
    text,
    revision,
    context: JSON.stringify([imports, engine, openingEngine, stated]),
    items: items.map(({ statement: { kind, span }, container }) => ({ kind, span, container: container.path })),
  };
}

/** An edit inside the body of one function. */
interface LocalEdit {
  readonly program: Program;
  readonly item: Item;
  readonly name: string;
  /** These two are of the whole function. */
  readonly oldText: string;
  readonly newText: string;
}

/** Whether an edit may change what was read. */
const INVALIDATES: Readonly<Record<DependencyKind, (key: string, edit: LocalEdit) => boolean>> = {
  body: (name, edit) => name === edit.name,
  file: () => false,
  uses: (name, { program: { main, relatedFiles }, item, oldText }) =>
    relatedFiles.sourceOf(main).summaries.mayDiffer(name, oldText, item, main),
  word: (word, { program: { main }, oldText, newText }) =>
    hasWordInCode(oldText, main.file.language, word) !== hasWordInCode(newText, main.file.language, word),
};

/**
 * The position of the one function that was edited, if the answers about all others still hold: the edit stays inside
 * its body, and changes none of their dependencies.
 */
export function findLocalEdit(before: Layout, after: Layout, program: Program, read: Dependencies): number | undefined {
  const { main } = program;
  const change = after.revision && before.revision?.changeUntil(after.revision);
  if (!change) return undefined;
  const position = main.itemPositionAt(change.newEndIndex);
  const item = main.items.at(position);
  if (!item || !isInsideBody(change, item) || !isAlike(before, after, change, position)) return undefined;
  // What a constructor does is read without calling it.
  if (item.statement.kind !== 'function' || item.statement.role === 'constructor') return undefined;
  const [oldText, newText] = [before, after].map(({ text, items }) =>
    text.slice(items[position].span.start, items[position].span.end),
  );
  // A directive holds beyond its function.
  if (rulesOf(main).isStatic && (oldText.includes('#') || newText.includes('#'))) return undefined;
  const edit = { program, item, name: item.statement.name.name, oldText, newText };
  return read.some((kind, key) => INVALIDATES[kind](key, edit)) ? undefined : position;
}

function isInsideBody({ startIndex, newEndIndex }: TextChange, { statement }: Item): boolean {
  const body = statement.kind === 'function' ? statement.bodySpan : undefined;
  return body !== undefined && body.start < startIndex && newEndIndex <= body.end;
}

/** Whether all is where it was, but for the shift that the edit makes. A brace or a quote can regroup the whole file. */
function isAlike(before: Layout, after: Layout, edit: TextChange, edited: number): boolean {
  const shift = shiftOf(edit);
  const isSame = ({ kind, span, container }: Placement, position: number) => {
    const now = after.items[position];
    return (
      now.kind === kind &&
      now.container === container &&
      now.span.start === span.start + (position > edited ? shift : 0) &&
      now.span.end === span.end + (position >= edited ? shift : 0)
    );
  };
  return before.context === after.context && before.items.length === after.items.length && before.items.every(isSame);
}
