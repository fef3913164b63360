import type { Call } from './call';
import type { Fact } from './fact';
import type { HostType } from './host-type';
import type { Parameter } from './signature';
import type { Span } from './span';
import type { Value } from './value';

/**
 * One evaluated sub-expression, of a math comment or of host code alike.
 * Hovers, pictures, handles, conversions and warnings all read this, and no syntax tree.
 */
export interface Trace {
  readonly span: Span;
  /** Parentheses leave no trace of their own, and a signed number is one `literal`. */
  readonly form: 'literal' | 'name' | 'member' | 'index' | 'call' | 'operator' | 'cast' | 'tuple' | 'list' | 'other';
  /** The operator's symbol, or the name of the variable, member or function. */
  readonly label?: string;
  readonly fact: Fact;
  /** In host code, the engine's or the language's type of the expression, which may be known where its value is not. */
  readonly type?: HostType;
  /** As written; a method's receiver comes first. */
  readonly operands: readonly Trace[];
  /** The library's, engine's or user's function that gave the value. Its arguments match the operands one for one. */
  readonly call?: Call;
  /** For a name: the expression in this document that its value came from, unchanged since. */
  readonly definition?: () => Trace | undefined;
}

export function valueOf(trace: Trace | undefined): Value | undefined {
  return trace?.fact.status === 'known' ? trace.fact.value : undefined;
}

/** The parameter that an operand is the argument of. */
export function parameterFor({ call, operands }: Trace, operand: Trace): Parameter | undefined {
  const position = operands.indexOf(operand);
  return position < 0 ? undefined : call?.overload.parameters.find((_, index) => call.positionOf(index) === position);
}

/** Operands before the expression that uses them. */
export function walkTrace(whole: Trace): Trace[] {
  const parts: Trace[] = [];
  const visit = (trace: Trace): void => {
    trace.operands.forEach(visit);
    parts.push(trace);
  };
  visit(whole);
  return parts;
}

/** From the whole expression down to the smallest part that encloses the span; empty if none does. */
export function tracesAround(trace: Trace, span: Span): Trace[] {
  if (span.start < trace.span.start || span.end > trace.span.end) return [];
  const inner = trace.operands.map((operand) => tracesAround(operand, span)).findLast((path) => path.length > 0);
  return [trace, ...(inner ?? [])];
}
