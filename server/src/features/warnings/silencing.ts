import type { Analysis } from '../../analysis/analysis';
import type { HostLanguage } from '../../conventions/languages';
import { ERROR_CODES, WARNING_CODES, type Fix, type Problem } from '../../language/problem';
import type { Span } from '../../language/span';
import { codeIn, lineCommentLeader, regionAt } from '../../source/comments';
import { lineAround, lineBreakOf } from '../../source/lines';

/** The directive and the rest of its line, in which any word but a problem's code is a remark. */
const DIRECTIVE = /(?<=(?:\/\/|\/\*|#|--)[\s*/!]*)gmath-ignore(?![\w-])(?=(.*))/g;
const CODES: readonly string[] = [...WARNING_CODES, ...ERROR_CODES];

/**
 * Whether a `gmath-ignore` comment turns a warning off. `spans` are the expression that it underlines, and the call and
 * statement around that. The comment may stand on the first or last line of any of them, or alone above the first.
 */
export function isSilenced({ text, language }: Analysis, code: Problem['code'], spans: readonly Span[]): boolean {
  if (language === 'gmath') return false;
  const lines = spans.flatMap(({ start, end }) => [
    ...commentLinesAbove(text, language, startOfLogicalLine(text, start)),
    lineAround(text, start),
    lineAround(text, end),
  ]);
  return lines.some(({ start, end }) =>
    Array.from(text.slice(start, end).matchAll(DIRECTIVE)).some(({ index, 1: rest }) => {
      const named = rest.split(/[^\w-]+/).filter((word) => CODES.includes(word));
      const isComment = regionAt(text, language, start + index)?.kind === 'comment';
      return isComment && (named.length === 0 || named.includes(code));
    }),
  );
}

export function silencingFix({ text, language }: Analysis, { code, span }: Problem): Fix | undefined {
  if (language === 'gmath') return undefined;
  const start = startOfLogicalLine(text, span.start);
  const indent = /^[ \t]*/.exec(text.slice(start, span.start))?.[0] ?? '';
  const comment = `${indent}${lineCommentLeader(language)} gmath-ignore ${code}${lineBreakOf(text)}`;
  return { title: `Ignore ${code} on this line`, edits: [{ span: { start, end: start }, text: comment }] };
}

function lineAbove(text: string, lineStart: number): Span | undefined {
  return lineStart === 0 ? undefined : lineAround(text, lineStart - (text.endsWith('\r\n', lineStart) ? 2 : 1));
}

/** No comment can stand between lines that a backslash joins, so they count as one. */
function startOfLogicalLine(text: string, offset: number): number {
  let { start } = lineAround(text, offset);
  for (let above = lineAbove(text, start); above && text[above.end - 1] === '\\'; above = lineAbove(text, start))
    start = above.start;
  return start;
}

/** The lines that hold only comments, up to the nearest one above that is blank or has code. */
function commentLinesAbove(text: string, language: HostLanguage, lineStart: number): Span[] {
  const lines: Span[] = [];
  for (let line = lineAbove(text, lineStart); line; line = lineAbove(text, line.start)) {
    if (text.slice(line.start, line.end).trim() === '' || codeIn(text, language, line).trim() !== '') break;
    lines.push(line);
  }
  return lines;
}
