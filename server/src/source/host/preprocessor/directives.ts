import type { HostLanguage } from '../../../conventions/languages';
import type { Span } from '../../../language/span';
import { inAnyScript } from '../../any-script';
import { blankCommentsAndStrings } from '../../comments';
import { skipBlanks } from '../parsing/brackets';

export interface Directive extends Span {
  readonly name: string;
  /** What follows the name, as written. */
  readonly rest: string;
}

/** A text as the preprocessor sees it. */
export interface Scanned {
  readonly text: string;
  /** Comments, strings and directives are blank. */
  readonly code: string;
  readonly directives: readonly Directive[];
  /** The `#ifndef` that wraps the whole text, and the name that it tests. */
  readonly guard?: { readonly directive: Directive; readonly name: string };
}

export function scanDirectives(text: string, language: HostLanguage): Scanned {
  const withDirectives = blankCommentsAndStrings(text, language);
  const directives: Directive[] = [];
  let code = '';
  for (let start = withDirectives.indexOf('#'); start >= 0;) {
    let end = start + 1;
    if (startsLine(withDirectives, start)) {
      end = directiveEnd(text, withDirectives, start);
      const [head, name] = /^#\s*(\w*)/.exec(withDirectives.slice(start, end)) ?? ['#', ''];
      const after = start + (name ? head.length : 1);
      directives.push({ start, end, name, rest: text.slice(after, end) });
      code += withDirectives.slice(code.length, start) + ' '.repeat(end - start);
    }
    start = withDirectives.indexOf('#', end);
  }
  code += withDirectives.slice(code.length);
  return { text, code, directives, guard: findGuard(code, directives) };
}

function startsLine(code: string, offset: number): boolean {
  let index = offset - 1;
  while (index >= 0 && /[ \t\uFEFF]/.test(code[index])) index--;
  return index < 0 || /[\r\n]/.test(code[index]);
}

/** A backslash, or a comment that is still open, carries a directive on to the next line. */
function directiveEnd(text: string, code: string, start: number): number {
  const lineEnd = /\r\n?|\n|$/g;
  for (let from = start, inComment = false; ; from = lineEnd.lastIndex) {
    lineEnd.lastIndex = from;
    const end = lineEnd.exec(text)?.index ?? text.length;
    const line = text.slice(from, end);
    const opened = line.lastIndexOf('/*');
    const closed = line.lastIndexOf('*/');
    if (opened > closed) inComment = code[from + opened] === ' ' && !/\/\/|"/.test(line.slice(0, opened));
    else if (closed >= 0) inComment = false;
    if (end === text.length || !(inComment || line.trimEnd().endsWith('\\'))) return end;
  }
}

/** The directives that start each branch of the conditional at an index, and last its `#endif` if it has one. */
export function branchesOf(directives: readonly Directive[], index: number): Directive[] {
  const found = [directives[index]];
  for (let next = index + 1, depth = 0; next < directives.length; next++) {
    const { name } = directives[next];
    if (name.startsWith('if')) depth++;
    else if (depth === 0 && /^(?:el|endif)/.test(name)) found.push(directives[next]);
    if (name === 'endif' && depth-- === 0) break;
  }
  return found;
}

function findGuard(code: string, directives: readonly Directive[]): Scanned['guard'] {
  const index = directives.findIndex(({ name }) => name !== 'pragma');
  const directive = directives.at(index);
  const definition = directives.at(index + 1);
  if (!directive || definition?.name !== 'define') return undefined;
  const name = inAnyScript(/^(?:ifndef\s+|if\s*!\s*defined[\s(]+)(\w+)[\s)]*(?:$|\/[/*])/).exec(
    directive.name + directive.rest,
  )?.[1];
  if (!name || inAnyScript(/\w+/).exec(definition.rest)?.[0] !== name) return undefined;
  const [, close] = branchesOf(directives, index) as (Directive | undefined)[];
  if (close?.name !== 'endif' || close !== directives.at(-1)) return undefined;
  const wrapsAll = skipBlanks(code, 0) > directive.start && skipBlanks(code, close.end) === code.length;
  // A lone `#ifndef N`, `#define N 4`, `#endif` is a default that the build may override.
  const isDefault = directives.at(index + 2) === close && skipBlanks(code, 0) === code.length;
  return wrapsAll && !isDefault ? { directive, name } : undefined;
}

/** The path in an `#include`. */
export function includedPath({ name, rest }: Directive): string | undefined {
  return name === 'include' ? /^\s*["<]([^">\r\n]+)[">]/.exec(rest)?.[1] : undefined;
}
