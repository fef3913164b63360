import type { HostLanguage, Language } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { occursIn } from '../occurrence';
import { findWord } from '../words';
import type { Region } from './scanner';
import { type Scan, scanOf } from './scans';

export type CommentLeader = '//' | '#' | '--';

export function lineCommentLeader(language: Language): CommentLeader {
  if (language === 'python' || language === 'gdscript') return '#';
  return language === 'lua' ? '--' : '//';
}

/** Every comment with its delimiters, in order. A line comment ends before its line break. */
export function findComments(text: string, language: HostLanguage): Span[] {
  return scanOf(text, language)
    .regions.slice()
    .filter((region) => region.kind === 'comment')
    .map(({ start, end }) => ({ start, end }));
}

/** Comments become spaces, and strings stay. */
export function blankComments(text: string, language: HostLanguage): string {
  let code = '';
  for (const { start, end } of findComments(text, language)) {
    code += text.slice(code.length, start) + blanked(text.slice(start, end));
  }
  return code + text.slice(code.length);
}

/** The code alone: comments and strings, delimiters included, become spaces. Offsets and line breaks stay. */
export function blankCommentsAndStrings(text: string, language: HostLanguage): string {
  const scan = scanOf(text, language);
  return (scan.code ??= codeIn(text, language, { start: 0, end: text.length }));
}

/** One stretch of that, which costs no copy of the rest. */
export function codeIn(text: string, language: HostLanguage, stretch: Span): string {
  const { regions } = scanOf(text, language);
  let [code, copied] = ['', stretch.start];
  for (let index = regions.countWhile(({ end }) => end <= stretch.start); index < regions.length; index++) {
    const region = regions.get(index);
    const [start, end] = [Math.max(region.start, copied), Math.min(region.end, stretch.end)];
    if (start >= end) break;
    code += text.slice(copied, start) + blanked(text.slice(start, end));
    copied = end;
  }
  return code + text.slice(copied, stretch.end);
}

/** Whether a match starts outside comments and strings. It may go on into one, as the name of an imported module does. */
export function matchesInCode(text: string, language: HostLanguage, pattern: RegExp): boolean {
  if (!occursIn(text, pattern)) return false;
  const scan = scanOf(text, language);
  for (const match of text.matchAll(new RegExp(pattern, `${pattern.flags.replace('g', '')}g`))) {
    if (isInCode(scan, match.index + match[0].search(/\S/))) return true;
  }
  return false;
}

export function hasWordInCode(text: string, language: HostLanguage, word: string): boolean {
  const scan = scanOf(text, language);
  for (let offset = findWord(text, word); offset >= 0; offset = findWord(text, word, offset + 1)) {
    if (isInCode(scan, offset)) return true;
  }
  return false;
}

/** The comment or string that holds an offset. */
export function regionAt(text: string, language: HostLanguage, offset: number): Region | undefined {
  return regionOf(scanOf(text, language), offset);
}

const isInCode = (scan: Scan, offset: number) => !regionOf(scan, offset);

function regionOf({ regions }: Scan, offset: number): Region | undefined {
  const next = regions.countWhile(({ end }) => end <= offset);
  const region = next < regions.length ? regions.get(next) : undefined;
  return region && region.start <= offset ? region : undefined;
}

function blanked(region: string): string {
  return region.includes('\n') || region.includes('\r') ? region.replace(/[^\r\n]+/g, spaces) : spaces(region);
}

const SHORT_SPACES = Array.from({ length: 128 }, (_, length) => ''.padEnd(length));

function spaces({ length }: string): string {
  return SHORT_SPACES.at(length) ?? ' '.repeat(length);
}
