import type { Span } from '../../language/span';

/** Pasted text has no one grammar. It is numbers in brackets, and whatever stands between them. */
export type TextNode = Numeral | Group;

interface Placed {
  readonly span: Span;
  /** The text since the previous node or the opening bracket: a separator, a key, a type's name, prose. */
  readonly lead: string;
  /** The start of the text up to the next node or the closing bracket. */
  trail: string;
}

export interface Numeral extends Placed {
  readonly kind: 'number';
  readonly value: number;
  readonly text: string;
}

/** Brackets that hold no number are left as text. */
export interface Group extends Placed {
  readonly kind: 'group';
  readonly bracket: string;
  /** False where the text was cut short, so that numbers may be missing. */
  readonly isWhole: boolean;
  readonly items: readonly TextNode[];
}

export type DecimalMark = '.' | ',';

/** How much text on either side of a node is kept. */
const NEARBY = 160;
const MAX_DEPTH = 40;
/** A 4×4 matrix is the largest value. */
const MAX_REPEATS = 16;
const OPENERS = '([{<';
const CLOSERS = ')]}>';

function tokenPattern(mark: DecimalMark): RegExp {
  const digits = mark === '.' ? String.raw`\d+\.?\d*|\.\d+` : String.raw`\d+(?:,\d+)?`;
  const finite = String.raw`(?:${digits})(?:e[-+]?\d+)?(?:_?f32|_?f64|[fd])?`;
  // No part of `3cm`, `1.2.3`, `1.#INF` or `1'000` is a number.
  const rest = String.raw`[\w#%µμ]|\.[\w#]|['${mark}]\d`;
  const number = String.raw`(?<![\w.$#])[-+]?(?:${finite}|nan(?:\(ind\))?|inf(?:inity)?|∞)(?!${rest})`;
  // `INF` and `Inf` before a bracket or colon are a log's level.
  const level = String.raw`inf(?=\]|:)(?<=(?:^|\[)inf)`;
  const bracket = String.raw`[()[\]{}>]|<(?=[^<>]{1,600}>)`;
  return new RegExp(String.raw`<repeats (\d+) times>|${level}|(${number})|(${bracket})|[\w$#]+(?:\.\d+)*`, 'gi');
}

const TOKENS = { '.': tokenPattern('.'), ',': tokenPattern(',') };

interface OpenGroup {
  readonly start: number;
  readonly bracket: string;
  readonly items: TextNode[];
  isWhole: boolean;
}

/** Never fails. The result is a group without brackets around the whole text. */
export function parseTree(text: string, mark: DecimalMark): Group {
  const stack: OpenGroup[] = [{ start: 0, bracket: '', items: [], isWhole: true }];
  const top = () => stack[stack.length - 1];

  const place = (start: number, end: number): Placed => {
    const previous = top().items.at(-1);
    const from = previous?.span.end ?? top().start + top().bracket.length;
    if (previous) previous.trail = text.slice(from, Math.min(start, from + NEARBY));
    return { span: { start, end }, lead: text.slice(Math.max(from, start - NEARBY), start), trail: '' };
  };
  const finish = ({ items, bracket, isWhole }: OpenGroup, inside: number, isClosed: boolean) => {
    const last = items.at(-1);
    if (last) last.trail = text.slice(last.span.end, Math.min(inside, last.span.end + NEARBY));
    return { kind: 'group', bracket, items, isWhole: isWhole && isClosed } as const;
  };
  const close = (inside: number, isClosed: boolean) => {
    const [open] = stack.splice(-1);
    if (open.items.length === 0) return;
    top().items.push({ ...finish(open, inside, isClosed), ...place(open.start, inside + Number(isClosed)) });
  };

  for (const match of text.matchAll(TOKENS[mark])) {
    const [repeats, number, bracket] = [match.at(1), match.at(2), match.at(3)];
    const [start, end] = [match.index, match.index + match[0].length];
    if (repeats !== undefined) repeatLast(top(), Number(repeats), end);
    else if (number !== undefined)
      top().items.push({ kind: 'number', value: parseNumber(number), text: number, ...place(start, end) });
    else if (bracket === undefined) continue;
    else if (OPENERS.includes(bracket)) {
      if (stack.length > MAX_DEPTH) break;
      stack.push({ start, bracket, items: [], isWhole: true });
    } else {
      const opener = OPENERS[CLOSERS.indexOf(bracket)];
      const depth = stack.findLastIndex((open) => open.bracket === opener);
      if (depth < 0) continue;
      while (stack.length > depth + 1) close(start, false);
      close(start, true);
    }
  }
  while (stack.length > 1) close(text.length, false);
  return { ...finish(stack[0], text.length, true), span: { start: 0, end: text.length }, lead: '', trail: '' };
}

/** gdb writes a run of equal elements once, with their count. */
function repeatLast(group: OpenGroup, count: number, end: number): void {
  const last = group.items.at(-1);
  if (!last || count > MAX_REPEATS) group.isWhole = false;
  else
    for (let copy = 1; copy < count; copy++)
      group.items.push({ ...last, span: { start: last.span.start, end }, lead: ', ', trail: '' });
}

export function parseNumber(text: string): number {
  if (/inf|∞/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return Number.parseFloat(text.replace(',', '.'));
}

/** The word just before a node, with or without `=` or `:`. */
export function keyOf({ lead }: TextNode): string {
  return /([A-Za-z_]\w*)\\?["']?\s*[=:]?\s*["']?$/.exec(lead)?.[1] ?? '';
}

export type Separator = 'comma' | 'spaced comma' | 'semicolon' | 'point' | 'space' | 'line' | 'bar';

/** What parts a node from the one before, if it is no more than punctuation. */
export function separatorOf(node: TextNode): Separator | undefined {
  const { lead } = node;
  // The comma of `1,000.5` groups digits.
  if (lead === ',') return node.kind === 'number' && /^0\d/.test(node.text) ? undefined : 'comma';
  if (/^\s*,\s*$/.test(lead)) return 'spaced comma';
  if (/^\s*;\s*$/.test(lead)) return 'semicolon';
  if (/^\s*\|\s*$/.test(lead)) return 'bar';
  // .NET parts components with the culture's thousands separator and a space.
  if (/^[.']\s+$/.test(lead)) return 'point';
  if (lead.trim() === '') return /[\r\n]/.test(lead) ? 'line' : 'space';
  return undefined;
}

/** Whether the nodes are parted alike. Commas beside mere spaces are decimal commas, so `1,5 2,5` is not four numbers. */
export function isEvenlyParted(nodes: readonly TextNode[]): boolean {
  const kinds = new Set(nodes.slice(1).map(separatorOf));
  if (kinds.has(undefined)) return false;
  if (kinds.delete('comma')) kinds.add('spaced comma');
  if (kinds.size > 1) kinds.delete('line');
  return kinds.size <= 1;
}

/** Whether a group holds its items and nothing else. */
export function isPlainList({ items, isWhole }: Group): boolean {
  const last = items[items.length - 1];
  // NumPy may end an array with its type.
  const endsPlainly = /^\s*,?\s*(?:dtype=[\w.]+)?$/.test(last.trail);
  return isWhole && items[0].lead.trim() === '' && endsPlainly && isEvenlyParted(items);
}

export function numeralsOf(nodes: readonly TextNode[]): readonly Numeral[] | undefined {
  return nodes.every((node) => node.kind === 'number') ? nodes : undefined;
}

/** The numbers of a group that is a plain list of them. */
export function numbersOf(node: TextNode): number[] | undefined {
  if (node.kind !== 'group' || !isPlainList(node)) return undefined;
  return numeralsOf(node.items)?.map(({ value }) => value);
}

/** The lists of numbers, where the nodes are all such lists of one length. */
export function listsOf(nodes: readonly TextNode[]): number[][] | undefined {
  const lists = nodes.map(numbersOf);
  const width = lists[0]?.length;
  return lists.every((list): list is number[] => list !== undefined && list.length === width) ? lists : undefined;
}
