import type { HostLanguage } from '../../conventions/languages';
import type { Span } from '../../language/span';
import { occursIn } from '../occurrence';
import { PlacedList, type Placing, SPANS } from '../placed-list';
import { lineCommentLeader, type CommentLeader } from './comments';
import type { Region } from './scanner';
import { type Scan, scanOf } from './scans';

export interface MathComment {
  /** The whole comment, with its leader. */
  readonly comment: Span;
  /** What follows the `=`, trimmed, without a closing `;` or a second comment. Empty while nothing is typed yet. */
  readonly statement: Span;
  /** Whether the statement has a `=` of its own, without which it defines and gives nothing. */
  readonly hasSign: boolean;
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

export const MATH_COMMENTS: Placing<MathComment> = {
  offsetOf: ({ comment }) => comment.start,
  moved: ({ comment, statement, hasSign }, by) => ({
    comment: SPANS.moved(comment, by),
    statement: SPANS.moved(statement, by),
    hasSign,
  }),
};

const found = new WeakMap<PlacedList<Region>, PlacedList<MathComment>>();

/** The comments whose leader is followed by at most one space and `=`, in order. */
export function findMathComments(text: string, language: HostLanguage): PlacedList<MathComment> {
  if (!occursIn(text, PATTERNS[lineCommentLeader(language)].anywhere)) return new PlacedList(MATH_COMMENTS, []);
  const scan = scanOf(text, language);
  const comments =
    found.get(scan.regions) ?? carriedOver(scan) ?? new PlacedList(MATH_COMMENTS, among(scan.regions.slice(), scan));
  found.set(scan.regions, comments);
  return comments;
}

function carriedOver(scan: Scan): PlacedList<MathComment> | undefined {
  const { regions, origin } = scan;
  if (!origin) return undefined;
  const { stretch } = origin;
  const fresh = regions.slice(regions.countBefore(stretch.startIndex), regions.countBefore(stretch.newEndIndex));
  return found.get(origin.regions)?.edited(stretch, among(fresh, scan));
}

function among(regions: readonly Region[], { text, language }: Scan): MathComment[] {
  const { atStart, quotedOrRemark } = PATTERNS[lineCommentLeader(language)];
  return regions.flatMap(({ kind, start, end }) => {
    atStart.lastIndex = start;
    if (kind !== 'comment' || !atStart.test(text)) return [];
    const isBlock = text.startsWith('/*', start);
    if (isBlock && !text.endsWith('*/', end)) return [];
    const body = text.slice(atStart.lastIndex, isBlock ? end - '*/'.length : end);
    if (body.includes('\n') || body.includes('\r')) return [];
    const written = withoutRemark(body, quotedOrRemark);
    return { comment: { start, end }, statement: trimmed(written, atStart.lastIndex), hasSign: written.includes('=') };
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
