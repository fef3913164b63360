import type { Span } from '../../../language/span';
import type { Syntax } from '../parsing/syntax';
import type { BlockStatement, HostStatement, Pattern, TypeNode } from '../tree';
import { blockOf, expression, statements } from './lower';
import { columnsOf, indentationOf } from './recovery';
import { type Branch, branches } from './statements';

// What Python and GDScript share.

/** From the colon before a block to the end of the last comment that is indented as part of it. */
export function indentedSpan(header: Syntax, body: Syntax): Span {
  const text = header.source.parsed.text;
  const colon = header.all.findLast(({ type, end }) => type === ':' && end <= body.start);
  const comment = /[ \t]*#.*/y;
  const outer = indentationOf(header);
  let end = body.end;
  comment.lastIndex = end;
  if (comment.test(text)) end = comment.lastIndex;
  const following = /\s*\n([ \t]*)#.*/y;
  following.lastIndex = end;
  // A line that was commented out at the margin does not end the block.
  for (let line = following.exec(text); line; line = following.exec(text)) {
    if (columnsOf(line[1]) > outer) end = following.lastIndex;
    else if (line[1] !== '') break;
  }
  return { start: colon?.end ?? body.start, end };
}

export function indentedBlock(
  header: Syntax,
  body = header.field('body') ?? header.field('consequence') ?? header.last,
): BlockStatement {
  return blockOf(indentedSpan(header, body), statements(body));
}

/** A statement's span with the comments that end its block. */
export function spanWith(node: Syntax, block: { readonly span: Span }): Span {
  return { start: node.span.start, end: Math.max(node.span.end, block.span.end) };
}

export function indentedIf(node: Syntax): HostStatement {
  const list = [node, ...node.fields('alternative')].map((clause): Branch => {
    const test = clause.field('condition');
    return { node: clause, test: test && expression(test), body: indentedBlock(clause) };
  });
  return branches(node, list);
}

export function indentedWhile(node: Syntax): HostStatement {
  const body = indentedBlock(node);
  return { kind: 'loop', span: spanWith(node, body), condition: expression(node.need('condition')), body };
}

export function indentedEach(node: Syntax, pattern: Pattern, type?: TypeNode): HostStatement {
  const body = indentedBlock(node);
  return { kind: 'each', span: spanWith(node, body), pattern, type, source: expression(node.need('right')), body };
}
