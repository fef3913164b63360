import type { HostLanguage } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { type CommentLeader, findComments, lineCommentLeader } from './comments';

export interface MathComment {
  /** The whole comment, with its leader. */
  readonly comment: Span;
  /** What follows the `=`, trimmed, without a closing `;` or a second comment. Empty while nothing is typed yet. */
  readonly statement: Span;
}

/** Text pasted from a web page or typed with Option held has non-breaking spaces. */
const MARK = String.raw`[ \u00A0\u202F]?=(?![=>])`;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;

function patternsFor(opener: string, remark: string) {
  return {
    anywhere: new RegExp(`(?:${opener})${MARK}`),
    atStart: new RegExp(`(?:${opener})${MARK}`, 'y'),
    quotedOrRemark: new RegExp(`${QUOTED}|(${remark})`, 'g'),
  };
}

const PATTERNS: Record<CommentLeader, ReturnType<typeof patternsFor>> = {
  // A block comment with more of the statement after it is no closing remark: cutting there would change the value.
  '//': patternsFor('/[/*]', String.raw`//|/\*(?!.*\*/\s*(?!//)[^\s;])`),
  '#': patternsFor('#', '#'),
  '--': patternsFor('--', '--'),
};

/** The comments whose leader is followed by at most one space and `=`, in order. */
export function findMathComments(text: string, language: HostLanguage): MathComment[] {
  const { anywhere, atStart, quotedOrRemark } = PATTERNS[lineCommentLeader(language)];
  if (!anywhere.test(text)) return [];
  return findComments(text, language).flatMap(({ start, end }) => {
    atStart.lastIndex = start;
    if (!atStart.test(text)) return [];
    const isBlock = text.startsWith('/*', start);
    if (isBlock && !text.endsWith('*/', end)) return [];
    const body = text.slice(atStart.lastIndex, isBlock ? end - '*/'.length : end);
    if (body.includes('\n') || body.includes('\r')) return [];
    const written = withoutRemark(body, quotedOrRemark);
    return { comment: { start, end }, statement: trimmed(written, atStart.lastIndex) };
  });
}

function withoutRemark(body: string, quotedOrRemark: RegExp): string {
  // Not by matchAll, which copies the pattern for every comment.
  quotedOrRemark.lastIndex = 0;
  for (let match = quotedOrRemark.exec(body); match; match = quotedOrRemark.exec(body)) {
    if (match[1]) return body.slice(0, match.index);
  }
  return body;
}

function trimmed(body: string, offset: number): Span {
  const rest = body.trimStart();
  const start = offset + body.length - rest.length;
  const statement = rest.trimEnd();
  return { start, end: start + (statement.endsWith(';') ? statement.slice(0, -1).trimEnd() : statement).length };
}
