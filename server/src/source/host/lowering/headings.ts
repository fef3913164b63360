import type { Span } from '../../../language/span';
import { detached } from '../../lines';
import type { Syntax } from '../parsing/syntax';
import type { FunctionDeclaration } from '../tree';
import { nameAt } from './opaque';

/** What the outline of a file needs of a function. */
export type Heading = Pick<FunctionDeclaration, 'span' | 'name' | 'owner' | 'bodySpan'>;

/** A heading that can be put anywhere. The offsets count from the start of the function, in the parsed text. */
interface Kept {
  readonly name: string;
  readonly owner: string | undefined;
  readonly nameStart: number;
  readonly nameEnd: number;
  readonly bodyStart: number;
}

const kept = new WeakMap<object, Kept>();

/** Keeps none for a function without a body, or with a macro in its head. */
export function keepHeading(node: Syntax, { span, name, owner, bodySpan }: Heading): void {
  if (!bodySpan || node.isInBody) return;
  const heading: Kept = {
    name: detached(name.name),
    owner: owner && detached(owner),
    nameStart: name.span.start - span.start,
    nameEnd: name.span.end - span.start,
    bodyStart: bodySpan.start - span.start,
  };
  const again = placed(heading, node);
  const isHeadAsWritten = node.text.startsWith(node.source.text.slice(span.start, bodySpan.start + 1));
  if (isHeadAsWritten && isSame(again.span, span) && isSame(again.bodySpan, bodySpan)) kept.set(node.identity, heading);
}

export function recallHeading(node: Syntax): Heading | undefined {
  const heading = kept.get(node.identity);
  return heading && placed(heading, node);
}

function placed(
  { name, owner, nameStart, nameEnd, bodyStart }: Kept,
  { source: { parsed }, start, end, span }: Syntax,
) {
  return {
    span,
    name: nameAt(parsed.original({ start: start + nameStart, end: start + nameEnd }), name),
    owner,
    bodySpan: parsed.original({ start: start + bodyStart, end }),
  };
}

const isSame = (first: Span, second: Span) => first.start === second.start && first.end === second.end;
