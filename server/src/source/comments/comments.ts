import type { HostLanguage, Language } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { countWhile } from '../lines';
import { findWord } from '../words';
import { ROOT_MODES } from './language-rules';
import { type Region, scan } from './scanner';

export type CommentLeader = '//' | '#' | '--';

export function lineCommentLeader(language: Language): CommentLeader {
  if (language === 'python' || language === 'gdscript') return '#';
  return language === 'lua' ? '--' : '//';
}

interface Scan {
  readonly text: string;
  readonly language: HostLanguage;
  readonly regions: readonly Region[];
  /** The text without its comments and strings, once that has been asked for. */
  code?: string;
}

const LONG_TEXT = 2000;
/** Several layers ask about one version of a file in turn. Scans of short pieces between them must not displace it. */
const latest: { long?: Scan; short?: Scan } = {};

function scanOf(text: string, language: HostLanguage): Scan {
  const size = text.length < LONG_TEXT ? 'short' : 'long';
  const known = latest[size];
  if (known?.text === text && known.language === language) return known;
  return (latest[size] = { text, language, regions: scan(text, ROOT_MODES[language]) });
}

/** Every comment with its delimiters, in order. A line comment ends before its line break. */
export function findComments(text: string, language: HostLanguage): Span[] {
  return scanOf(text, language)
    .regions.filter((region) => region.kind === 'comment')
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
  return (scanOf(text, language).code ??= codeIn(text, language, { start: 0, end: text.length }));
}

/** The same for one span of the text. */
export function codeIn(text: string, language: HostLanguage, span: Span): string {
  const { regions } = scanOf(text, language);
  let [code, copied] = ['', span.start];
  for (let index = countWhile(regions, ({ end }) => end <= span.start); index < regions.length; index++) {
    const region = regions[index];
    const [start, end] = [Math.max(region.start, copied), Math.min(region.end, span.end)];
    if (start >= end) break;
    code += text.slice(copied, start) + blanked(text.slice(start, end));
    copied = end;
  }
  return code + text.slice(copied, span.end);
}

/** Whether a match starts outside comments and strings. It may go on into one, as the name of an imported module does. */
export function matchesInCode(text: string, language: HostLanguage, pattern: RegExp): boolean {
  for (const match of text.matchAll(new RegExp(pattern, `${pattern.flags.replace('g', '')}g`))) {
    if (!regionAt(text, language, match.index + match[0].search(/\S/))) return true;
  }
  return false;
}

export function hasWordInCode(text: string, language: HostLanguage, word: string): boolean {
  for (let offset = findWord(text, word); offset >= 0; offset = findWord(text, word, offset + 1)) {
    if (!regionAt(text, language, offset)) return true;
  }
  return false;
}

/** The comment or string that holds an offset. */
export function regionAt(text: string, language: HostLanguage, offset: number): Region | undefined {
  const { regions } = scanOf(text, language);
  const region = regions.at(countWhile(regions, ({ end }) => end <= offset));
  return region && region.start <= offset ? region : undefined;
}

function blanked(region: string): string {
  return region.includes('\n') || region.includes('\r') ? region.replace(/[^\r\n]+/g, spaces) : spaces(region);
}

const SHORT_SPACES = Array.from({ length: 128 }, (_, length) => ''.padEnd(length));

function spaces({ length }: string): string {
  return SHORT_SPACES.at(length) ?? ' '.repeat(length);
}
