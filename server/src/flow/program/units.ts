import { encloses, type Span } from '../../language/span';
import { isScript, type Item, type Outline } from '../../source/host/symbols/outline';

/** In characters. Evaluating a shorter declaration again is quicker than keeping its result across an edit. */
const MIN_TABLE_LENGTH = 2000;

/** Whether an item is worked out by itself, and is worth keeping: a function, or a variable that holds a long table. */
export function isUnit({ statement: { kind, span }, container }: Item): boolean {
  return (
    kind === 'function' || (kind === 'variable' && span.end - span.start >= MIN_TABLE_LENGTH && !isScript(container))
  );
}

/** The position among the items of the unit that holds the whole span. */
export function unitPositionAround(span: Span, outline: Outline): number | undefined {
  const position = outline.itemPositionAt(span.end);
  const item = outline.items.at(position);
  return item && isUnit(item) && encloses(item.statement.span, span) ? position : undefined;
}
