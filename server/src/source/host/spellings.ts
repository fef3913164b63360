import { type Dialect } from './lowering/dialect';
import type { HostLanguage } from '../../conventions/languages';
import { hasWordInCode, regionAt } from '../comments';
import { findEncodingFault } from '../decode';

// A grammar compares names letter by letter, and takes a line for a line. Where a compiler does not, values would be wrong.

/** A backslash inside a name or number: an escaped letter, or a line break that the compiler removes. */
const ESCAPE = String.raw`\\(?:u[\dA-Fa-f{]|U[\dA-Fa-f]{8})`;
const SPLIT = String.raw`\\(?<=[\p{ID_Continue}$]\\)[ \t]{0,200}(?:\r\n?|\n)(?=[\p{ID_Continue}$\\])`;
/** Compilers differ on whether this carries a line comment on, over the code in the next line. */
const LOOSE_BACKSLASH = String.raw`\\[ \t]{1,200}(?=(?:\r\n?|\n)[ \t]{0,200}(?!//)\S)`;
/** C# leaves such a character, as a zero-width joiner, out of a name. */
const INVISIBLE = String.raw`[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff](?<=\p{ID_Continue}.)`;

export const MISLEADING = {
  preprocessed: new RegExp(`${ESCAPE}|${SPLIT}|${LOOSE_BACKSLASH}`, 'gu'),
  escaped: new RegExp(ESCAPE, 'g'),
  escapedOrInvisible: new RegExp(`${ESCAPE}|${INVISIBLE}`, 'gu'),
};

/** A name that is not in its normal form has one of these. The first class leaves out the commonest that are stable. */
const UNSTABLE = /[^\0-\xa9\xc0-\xff\u0400-\u0482\u4e00-\u9fff](?<=[\p{CWKCF}\p{M}\u1160-\u11ff])(?<=\p{IDC})/gu;
const NAME_AROUND = /(?<=(\p{ID_Continue}*))\p{ID_Continue}*/uy;

/** Why the code does not mean what a grammar would read in it, if that is so. */
export function findMisleadingSpelling(text: string, language: HostLanguage, dialect: Dialect): string | undefined {
  const fault = findEncodingFault(text, language);
  if (fault) return fault;
  const { normalForm: form, misleading: disguises } = dialect;
  if (form) return findTwoSpellings(text, language, form);
  for (const { 0: written, index: start } of disguises ? text.matchAll(disguises) : []) {
    const region = regionAt(text, language, start);
    const isLoose = /^\\[ \t]+$/.test(written);
    if (isLoose && region?.kind === 'comment' && text.startsWith('//', region.start))
      return 'a comment ends in a backslash and blanks, so some compilers take the next line for a part of it';
    if (!isLoose && !region) return 'a name or number has a backslash or an invisible character in it';
  }
  return undefined;
}

/** The text with its names as the compiler takes them. Offsets do not stay. */
export function plainlySpelled(text: string, form: Dialect['normalForm']): string {
  if (form) return text.replace(/\p{ID_Continue}+/gu, (name) => name.normalize(form));
  return text
    .replace(new RegExp(`${SPLIT}|${INVISIBLE}`, 'gu'), '')
    .replace(/\\(?:u[\dA-Fa-f]{4}|u\{[\dA-Fa-f]+\}|U[\dA-Fa-f]{8})/g, (escape) => {
      const point = parseInt(escape.replace(/[\\u{}]/gi, ''), 16);
      const letter = point <= 0x10ffff ? String.fromCodePoint(point) : '';
      return /\p{ID_Continue}/u.test(letter) ? letter : escape;
    });
}

function findTwoSpellings(text: string, language: HostLanguage, form: string): string | undefined {
  const spellings = new Map<string, string>();
  let nameEnd = 0;
  for (const { index: start } of text.matchAll(UNSTABLE)) {
    if (start < nameEnd || regionAt(text, language, start)) continue;
    NAME_AROUND.lastIndex = start;
    const [rest, head] = NAME_AROUND.exec(text) ?? ['', ''];
    nameEnd = start + rest.length;
    const name = head + rest;
    const normal = name.normalize(form);
    if (name === normal || spellings.get(normal) === name) continue;
    if (spellings.has(normal) || hasWordInCode(text, language, normal))
      return `the name ${normal} is written with different characters in two places`;
    spellings.set(normal, name);
  }
  return undefined;
}
