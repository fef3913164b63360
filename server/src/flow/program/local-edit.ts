import type { Span } from '../../language/span';
import { shiftOf, type TextChange } from '../../source/text-change';
import type { Item, Outline } from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import type { Program } from './program';
import type { Reliances } from './reliances';

/** What is remembered of one version of a file. Unlike its outline, it keeps no syntax alive. */
export interface Layout {
  readonly text: string;
  readonly imports: string;
  readonly items: readonly Placement[];
}

interface Placement {
  readonly kind: string;
  readonly span: Span;
  readonly container: string;
}

export function layoutOf({ file, items }: Outline): Layout {
  return {
    text: file.text,
    imports: JSON.stringify(file.imports.map(({ source, names }) => [source, names])),
    items: items.map(({ statement: { kind, span }, container }) => ({ kind, span, container: container.path })),
  };
}

/**
 * The position of the one function that was edited, if whatever was worked out for the others still holds: the edit
 * stays inside its body, and they have relied on nothing that it changes.
 */
export function findLocalEdit(
  before: Layout,
  after: Layout,
  edit: TextChange,
  program: Program,
  relied: Reliances,
): number | undefined {
  const { main } = program;
  const position = main.itemPositionAt(edit.newEndIndex);
  const item = main.items.at(position);
  if (!item || !isInsideBody(edit, item) || !isAlike(before, after, edit, position)) return undefined;
  if (item.statement.kind !== 'function' || relied.callees.has(item.statement.name.name)) return undefined;
  // What a constructor does is read without calling it.
  if (item.statement.role === 'constructor') return undefined;
  const [oldText, newText] = [before, after].map(({ text, items }) =>
    text.slice(items[position].span.start, items[position].span.end),
  );
  // A directive holds beyond its function.
  if (rulesOf(main).isStatic && (oldText.includes('#') || newText.includes('#'))) return undefined;
  const { summaries } = program.relatedFiles.sourceOf(main);
  return [...relied.names].some((name) => summaries.mayDiffer(name, oldText, item, main)) ? undefined : position;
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
  return before.imports === after.imports && before.items.length === after.items.length && before.items.every(isSame);
}
