// Detects named components of which one is damaged. The parser skips whatever is not a number, so `X=1 Y=2 Z=3cm` would
// otherwise be read as a 2D vector.

import { CUT_OFF, partOf, type Context } from './context';
import { keyOf, type Group, type Numeral } from './tree';

/** How many items on either side of a run may hold the rest of its value. */
const REACH = 16;
const KEY = /\b(\w+)\\?["']?\s*([=:])|--(\w+)(?!\S)/g;
/** What may stand between one component's number and the next one's key, with the `pos.` of `pos.z`. */
const BETWEEN = /^(?:°|\\?["'])?(?: ?[a-z]{1,3}(?=[\s,;]))?[\s,;|]*\\?["']?(?:\w+\.)*$/;
/** One unreadable value, and the key after it. */
const ONE_VALUE = /^ ?[^\s,;]*[\s,;]+\\?["']?[\w.]+\\?["']?\s*[=:]?\s*["']?$/;

interface Key {
  readonly name: string;
  readonly sign: string;
  readonly before: string;
  readonly after: string;
}

function keysIn(text: string): Key[] {
  return Array.from(text.matchAll(KEY), (match) => ({
    name: match.at(1) ?? match[3],
    sign: match.at(2) ?? '',
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
  }));
}

/** A key in lower case and without its underscore. */
export const plainName = (name: string) => name.replace(/^_/, '').toLowerCase();

/** Why these named numbers, which start at the item `from`, are not all of their value. `keys` are their family's. */
export function faultOfNamed(
  parent: Group,
  from: number,
  numerals: readonly Numeral[],
  keys: RegExp,
  context: Context,
): string | undefined {
  const [first, last] = [numerals[0], numerals[numerals.length - 1]];
  const next = parent.items.at(from + numerals.length);
  const isOpen = !parent.isWhole && !next;
  const startsBracket = from === 0 && /^\W*\w+\W*$/.test(first.lead);
  if (isOpen && (startsBracket || /^\W*\w?$/.test(last.trail))) return CUT_OFF;
  if (parent.bracket !== '' && numerals.length < 4 && /^[\s,]*(?:…|\.\.)/.test(last.trail)) return CUT_OFF;

  const goesOn =
    (/^,\d/.test(last.trail + (next?.kind === 'number' ? next.text : '')) && /^[-+]?\d+$/.test(last.text)) ||
    (next !== undefined && /^(?:-| ?[*/+^] ?)$/.test(last.trail));
  const name = goesOn ? keyOf(last) : unreadKey(parent, from, numerals, keys, context);
  return name && `No number can be read for ${name}.`;
}

/** A key of the family that stands with the run, but has no number in it. */
function unreadKey(
  { items, bracket }: Group,
  from: number,
  numerals: readonly Numeral[],
  keys: RegExp,
  { part }: Context,
): string | undefined {
  const own = new Set(numerals.map((numeral) => plainName(keyOf(numeral))));
  const [first, last] = [numerals[0], numerals[numerals.length - 1]];
  const isOwn = (name: string) => own.has(plainName(name));
  const isMissing = (name: string) => keys.test(plainName(name)) && !isOwn(name);
  // Outside brackets, a word near the value counts as one of its keys only if it has the same sign and case as they do.
  const sign = /([=:])\s*["']?$/.exec(first.lead)?.[1] ?? '';
  const isCapital = (name: string) => /^[A-Z]/.test(name);
  const isAlike = (key: Key) => key.sign === sign && isCapital(key.name) === isCapital(keyOf(first));
  const isBracketed = bracket !== '';

  const inner = numerals.slice(1).flatMap(({ lead }) => keysIn(lead));
  const leads = items.slice(Math.max(from - REACH, 0), from + 1).map(({ lead }) => lead);
  const earlier = keysIn(leads.join('0')).filter(({ after }) => !/^\s*["']?$/.test(after));
  const before =
    isBracketed && !earlier.some(({ name }) => isOwn(name))
      ? earlier
      : keysIn(first.lead).filter((key) => isAlike(key) && ONE_VALUE.test(key.after));

  const end = from + numerals.length;
  const later = keysIn(
    items
      .slice(end - 1, end + REACH)
      .map(({ trail }) => trail)
      .join('0'),
  );
  const nextValue = later.findIndex((key) => isOwn(key.name) || (partOf(key.before) ?? part) !== part);
  // A z on the line of an x and a y is taken to belong to them.
  const isNear = (key: Key) => BETWEEN.test(key.before) || (plainName(key.name) === 'z' && !key.before.includes('\n'));
  const after = later
    .slice(0, nextValue < 0 ? undefined : nextValue)
    .filter((key) => isBracketed || (isAlike(key) && isNear(key)));

  // The text may end after a key, and keys may have no sign at all.
  const bare = (sign === '' ? /^[\s,;]*(\w+)\b/ : /^["']?[\s,;]*["']?(\w+)["']?\s*$/).exec(last.trail)?.[1];
  const isLastWord = sign === '' || end === items.length;
  const names = [...before, ...inner, ...after].map(({ name }) => name);
  return [...names, ...(bare !== undefined && isLastWord ? [bare] : [])].find(isMissing);
}
