// Detects damage in a run of numbers that has neither brackets nor names. Such a run ends at the first thing that is not
// a number, which may be a word of the log or a damaged item.

import { CUT_OFF, UNREADABLE_ITEM, type Context } from './context';
import { separatorOf, type Group, type Numeral } from './tree';

/** What stands where a number was meant: one that is misspelt, or a language's word for none. */
const NO_NUMBER = /^(?:[-+]?\.?\d.*[^:\]]|null|nil|None|undefined|N\/A|\?+)$/;

/** Why these numbers, which start at the item `from`, are not all of their list. */
export function faultOfLoose(
  parent: Group,
  from: number,
  run: readonly Numeral[],
  context: Context,
): string | undefined {
  if (run.length < 2) return undefined;
  const [{ lead }, { trail }] = [run[0], run[run.length - 1]];
  const isDangling = run.length === 2 && separatorOf(run[1]) !== 'space' && /^,\s*$/.test(trail);
  if (/<\s*$/.test(lead) || /^\s*[)\]}]/.test(trail) || isDangling || isRagged(run)) return CUT_OFF;
  const isBroken =
    hasStrayItem(run, from + run.length < parent.items.length, context) ||
    isPartOfTransform(run) ||
    areBrokenRosArguments(parent, from, run);
  return isBroken ? UNREADABLE_ITEM : undefined;
}

/** Lines of unequal length are a matrix cut short. Sixteen numbers are all there, however they are wrapped. */
function isRagged(run: readonly Numeral[]): boolean {
  const starts = run.flatMap((numeral, position) =>
    position > 0 && separatorOf(numeral) === 'line' ? [position] : [],
  );
  return run.length < 16 && [...starts, run.length].some((end, row, [width]) => end !== (row + 1) * width);
}

/** Whether something that is no number is parted from the run as its items are. */
function hasStrayItem(run: readonly Numeral[], isFollowed: boolean, { part }: Context): boolean {
  const [{ lead }, { trail }] = [run[0], run[run.length - 1]];
  if (isFollowed && /^, *[^\s,=:]+, *$/.test(trail)) return true;
  if (run[1].lead.trim() === '') {
    const neighbours = [/(?:^|\s)(\S+)[ \t]+$/.exec(lead), /^[ \t]+([^\s,;]+)/.exec(trail)];
    return neighbours.some((word) => word && NO_NUMBER.test(word[1]));
  }
  const item = /^ *[,;] *([^\s,;=:]+) *(?:[,;\r\n]|$)/.exec(trail)?.[1];
  // A word after the numbers is a log's own, unless the value needs another component or the text has no prefix.
  const isWanting = run.length === 2 || (run.length === 3 && (part === 'rotation' || lead.trim() === ''));
  return item !== undefined && (isWanting || NO_NUMBER.test(item));
}

/** Godot 3 goes on after a basis with ` - `, and Unreal parts its triples with bars. */
function isPartOfTransform(run: readonly Numeral[]): boolean {
  const [{ lead }, { trail }] = [run[0], run[run.length - 1]];
  if (run.length === 9) return /^\s+-(?:\s|$)/.test(trail);
  return separatorOf(run[1]) === 'comma' && (trail.startsWith('|') || /,[^\s,]*\|$/.test(lead));
}

/** Six or seven numbers come straight after `static_transform_publisher`, and the names of two frames after them. */
function areBrokenRosArguments({ items }: Group, from: number, run: readonly Numeral[]): boolean {
  const leads = items.slice(Math.max(from - 7, 0), from + 1).map(({ lead }) => lead);
  const between = /static_transform_publisher( .*)$/.exec(leads.join('0'))?.[1];
  if (between === undefined || run.length === 7) return false;
  const hasThreeWords = /^(?:[ \t]+[^\s-]\S*){3}[ \t]*(?:[\r\n]|$)/.test(run[run.length - 1].trail);
  return run.length !== 6 || /^ +[^\s=]+ +$/.test(between) || hasThreeWords;
}

/** More than the three rows of a matrix above or below a line take. */
const GRID_REACH = 400;

/** Whether the line at an offset is a row of a 3×3 or 4×4 grid of numbers, one or two of which are unreadable. */
export function isInBrokenGrid(text: string, offset: number): boolean {
  const start = Math.max(offset - GRID_REACH, 0);
  const own = text.slice(start, offset).split('\n').length - 1;
  const lines = text
    .slice(start, offset + GRID_REACH)
    .split('\n')
    .map((line) => Array.from(line.match(/\S+/g) ?? []));
  const size = lines[own].length;
  if (size !== 3 && size !== 4) return false;
  return Array.from({ length: Math.min(size, own + 1) }, (_, above) => own - above).some((top) => {
    const rows = lines.slice(top, top + size);
    if (rows.length < size || rows.some((cells) => cells.length !== size)) return false;
    const unreadable = rows.flat().filter((cell) => Number.isNaN(Number(cell.replace(/[,;]$/, '').replace(',', '.'))));
    return unreadable.length === 1 || unreadable.length === 2;
  });
}
