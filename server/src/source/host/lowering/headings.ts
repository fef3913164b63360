import { detached } from '../../lines';
import type { Syntax } from '../parsing/syntax';
import type { FunctionDeclaration } from '../tree';
import { nameAt } from './opaque';

/** What the outline of a file needs of a function. */
export type Heading = Pick<FunctionDeclaration, 'span' | 'name' | 'owner' | 'bodySpan'>;

/** A heading that can be put anywhere. The offsets count from the start of the function. */
interface Kept {
  readonly name: string;
  readonly owner: string | undefined;
  readonly nameStart: number;
  readonly nameEnd: number;
  readonly bodyStart: number;
  /** As written. The parsed text stays the same when a macro is renamed. */
  readonly length: number;
}

const kept = new WeakMap<object, Kept>();

/** Keeps none for a function that does not end with its body, or has a macro in its head. */
export function keepHeading(node: Syntax, { span, name, owner, bodySpan }: Heading): void {
  if (node.isInBody || bodySpan?.end !== span.end) return;
  if (!node.text.startsWith(node.source.text.slice(span.start, bodySpan.start + 1))) return;
  kept.set(node.identity, {
    name: detached(name.name),
    owner: owner && detached(owner),
    nameStart: name.span.start - span.start,
    nameEnd: name.span.end - span.start,
    bodyStart: bodySpan.start - span.start,
    length: span.end - span.start,
  });
}

export function recallHeading({ identity, span }: Syntax): Heading | undefined {
  const heading = kept.get(identity);
  const { start, end } = span;
  if (heading?.length !== end - start) return undefined;
  const { name, owner, nameStart, nameEnd, bodyStart } = heading;
  return {
    span,
    name: nameAt({ start: start + nameStart, end: start + nameEnd }, name),
    owner,
    bodySpan: { start: start + bodyStart, end },
  };
}
