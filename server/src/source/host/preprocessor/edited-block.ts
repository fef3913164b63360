import type { HostLanguage } from '../../../conventions/languages';
import { encloses, shifted, type Span } from '../../../language/span';
import { codeIn } from '../../comments';
import { countWhile, lineAround } from '../../lines';
import { shiftOf, type TextChange } from '../../text-change';
import { bracketEnd, isBalanced, openBraceBefore } from '../parsing/brackets';
import { Rewriter, unchanged } from '../parsing/rewriting';
import type { Pass, Preprocessed } from './preprocess';
import { MacroUses, MAX_EXPANDED_TOKENS, readMatches } from './uses';

// What happens to a block without directives depends on nothing outside it but the macros, and nothing outside it
// depends on more than that its brackets close. So after an edit inside one, a pass over the file need not be repeated.
// The same goes for a run of statements in a block that does have directives.

/** A longer block is better read along with the whole file, after which the next edit may fit a small one. */
const MAX_BLOCK_LENGTH = 20_000;
const BORDERS = ';{}';

/** What a pass over the text would give, from a pass over an earlier one. Undefined unless they differ within one block. */
export function preprocessEditedBlock(
  pass: Pass,
  text: string,
  edit: TextChange,
  language: HostLanguage,
): Preprocessed | undefined {
  const stretch = pass.stretches.at(countWhile(pass.stretches, ({ end }) => end < edit.oldEndIndex));
  if (!stretch) return undefined;
  const braces = blockAround(pass.file.code, edit);
  const block = braces && encloses(stretch, braces) ? braces : statementsAround(pass.file.code, edit, stretch);
  if (!block) return undefined;

  // The whole of the first line is taken, since an unknown macro is judged by its column.
  const piece = { start: lineAround(text, block.start).start, end: block.end + shiftOf(edit) };
  const open = block.start - piece.start;
  const file = { text: text.slice(piece.start, piece.end), code: codeIn(text, language, piece) };
  if (![pass.file.code.slice(block.start, block.end), file.code.slice(open)].every(isClosedBlock)) return undefined;

  const [rewriter, doubts] = [new Rewriter(unchanged(file.text)), [] as Span[]];
  const uses = new MacroUses(file, (name) => pass.candidatesOf(name, block.start), rewriter, doubts);
  if (stretch.words) readMatches(stretch.words, file.code, open, (word, at) => uses.read(word, at, file.code));
  if (pass.cost + uses.cost > MAX_EXPANDED_TOKENS / 2) return undefined;

  const inside = { startIndex: block.start + 1, oldEndIndex: block.end - 1, newEndIndex: piece.end - 1 };
  const parsed = pass.parsed.edited(unchanged(text), inside, rewriter.finish(), piece.start);
  const moved = doubts.map((doubt) => shifted(doubt, piece.start));
  return parsed && { ...aroundEdit(pass, inside, moved), parsed };
}

/** The innermost braces that stand on other lines than the edit. */
function blockAround(code: string, { startIndex, oldEndIndex }: TextChange): Span | undefined {
  const lastLine = lineAround(code, oldEndIndex);
  let start = openBraceBefore(code, lineAround(code, startIndex).start);
  for (; start !== undefined; start = openBraceBefore(code, start)) {
    const end = bracketEnd(code.slice(0, start + MAX_BLOCK_LENGTH), start);
    if (end === undefined) return undefined;
    if (end > lastLine.end) return { start, end };
  }
  return undefined;
}

/** From the last border of a statement before the edited lines to the first after them, both included. */
function statementsAround(code: string, { startIndex, oldEndIndex }: TextChange, within: Span): Span | undefined {
  let [start, last] = [lineAround(code, startIndex).start - 1, lineAround(code, oldEndIndex).end];
  while (start >= within.start && !BORDERS.includes(code[start])) start--;
  while (last < within.end && !BORDERS.includes(code[last])) last++;
  const isFound = start >= within.start && last < within.end && last - start < MAX_BLOCK_LENGTH;
  return isFound ? { start, end: last + 1 } : undefined;
}

/** Whether it still has a border at each end, and between them no directive and no bracket that is left open. */
function isClosedBlock(code: string): boolean {
  const inside = code.slice(1, -1);
  const areClosed = [/[()]/g, /[[\]]/g, /[{}]/g].every((brackets) => isBalanced(inside, brackets));
  return areClosed && BORDERS.includes(code[0]) && BORDERS.includes(code[code.length - 1]) && !inside.includes('#');
}

/** The spans after an edit, with fresh ones in place of those that started inside it. */
function editedSpans(spans: readonly Span[], edit: TextChange, fresh: readonly Span[]): Span[] {
  const later = spans.filter(({ start }) => start >= edit.oldEndIndex).map((span) => shifted(span, shiftOf(edit)));
  return [...spans.filter(({ start }) => start < edit.startIndex), ...fresh, ...later];
}

function aroundEdit(pass: Pass, inside: TextChange, doubts: readonly Span[]): Omit<Preprocessed, 'parsed'> {
  const shift = shiftOf(inside);
  const stretched = (doubt: Span) =>
    doubt.start < inside.startIndex && doubt.end >= inside.oldEndIndex ? { ...doubt, end: doubt.end + shift } : doubt;
  return {
    doubts: editedSpans(pass.doubts.map(stretched), inside, doubts),
    skipped: editedSpans(pass.skipped, inside, []),
    conditions: pass.conditions,
    includes: pass.includes.map((each) =>
      each.span.start < inside.startIndex ? each : { ...each, span: shifted(each.span, shift) },
    ),
    candidatesOf: (name, offset = Infinity) =>
      pass.candidatesOf(name, offset > inside.newEndIndex ? offset - shift : Math.min(offset, inside.startIndex)),
  };
}
