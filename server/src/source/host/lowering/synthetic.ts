import type { Span } from '../../../language/span';
import type { NameNode } from '../../../language/syntax';
import type { HostExpression } from '../tree';

// Nodes that have no text of their own. They take empty spans, so that no hover or hint lands on them.

export const startOf = ({ start }: Span): Span => ({ start, end: start });

export const endOf = ({ end }: Span): Span => ({ start: end, end });

export function binary(span: Span, operator: string, left: HostExpression, right: HostExpression): HostExpression {
  return { kind: 'binary', span, operator, left, right };
}

/** `this.name`, where the text has the name alone or nothing at all. */
export function ownField(span: Span, name: string): HostExpression {
  return { kind: 'member', span, target: { kind: 'name', span: startOf(span), name: 'this' }, name, nameSpan: span };
}

/** A call of a method that stands for a piece of syntax, such as a slice. */
export function impliedCall(
  span: Span,
  target: HostExpression,
  method: NameNode,
  args: readonly HostExpression[],
): HostExpression {
  const callee = { kind: 'member', span: method.span, target, name: method.name, nameSpan: method.span } as const;
  return { kind: 'call', span, callee, args: args.map((value) => ({ value })) };
}

export interface Choice {
  readonly span: Span;
  readonly test: HostExpression;
  readonly value: HostExpression;
}

/** More would nest too deeply for the interpreter. */
export const MAX_CHOICES = 100;

/** The value of the first choice whose test holds, as a chain of conditionals. */
export function firstThatHolds(choices: readonly Choice[], otherwise: HostExpression): HostExpression {
  return choices.reduceRight<HostExpression>(
    (whenFalse, { span, test, value }) => ({ kind: 'conditional', span, condition: test, whenTrue: value, whenFalse }),
    otherwise,
  );
}

/** An expression that a build or a setting may leave out with all its effects, as it does an assertion. */
export function perhaps(value: HostExpression): HostExpression {
  const { span } = value;
  const unknown = { kind: 'opaque', span: startOf(span), harmless: true } as const;
  return { kind: 'conditional', span, condition: unknown, whenTrue: value, whenFalse: unknown };
}
