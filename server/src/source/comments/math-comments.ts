import type { HostLanguage } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { type CommentLeader, lineCommentLeader, regionAt } from './comments';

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
    opening: new RegExp(`(?:${opener})${MARK}`, 'g'),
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
  const { opening, quotedOrRemark } = PATTERNS[lineCommentLeader(language)];
  const found: MathComment[] = [];
  for (const { 0: mark, index: start } of text.matchAll(opening)) {
    const region = regionAt(text, language, start);
    if (region?.kind !== 'comment' || region.start !== start) continue;
    const { end } = region;
    const isBlock = mark.startsWith('/*');
    if (isBlock && !text.endsWith('*/', end)) continue;
    const body = text.slice(start + mark.length, isBlock ? end - '*/'.length : end);
    if (body.includes('\n') || body.includes('\r')) continue;
    found.push({
      comment: { start, end },
      statement: trimmed(withoutRemark(body, quotedOrRemark), start + mark.length),
    });
  }
  return found;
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
