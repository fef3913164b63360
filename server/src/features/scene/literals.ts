import { valueOf, type Trace } from '../../language/trace';
import { TAU, toDegrees } from '../../math/scalar';
import type { Literal } from '../../protocol/handle';
import { isFloat, numberDestinationOf, NumberWriter } from '../destination';
import { readSpelling } from './number-spelling';
import type { SourceText } from './source-text';

const PER_RADIAN = new Map([
  ['deg', toDegrees(1)],
  ['°', toDegrees(1)],
  ['turn', 1 / TAU],
]);

/**
 * The literal that an expression is, or names. `user` is the expression that it is an operand of.
 * Its rate is for one unit of the expression's value.
 */
export function literalBehind(source: SourceText, trace: Trace, user?: Trace): Literal | undefined {
  const chain = source.chain(trace);
  const last = chain[chain.length - 1];
  return literalOf(source, last, chain.at(-2) ?? user);
}

/** Undefined unless it is a decimal number that can be rewritten. */
export function literalOf({ analysis }: SourceText, trace: Trace, user?: Trace): Literal | undefined {
  const { start, end } = trace.span;
  const value = valueOf(trace);
  const text = analysis.text.slice(start, end);
  const spelling = trace.form === 'literal' ? readSpelling(text) : undefined;
  if (!spelling || !value) return undefined;

  // A float stays one, so only a whole number needs its destination.
  const destination = spelling.isFloat ? undefined : numberDestinationOf(analysis, trace, user);
  const isWhole = destination?.language ? destination.format && !isFloat(destination.format) : destination?.isWholeOnly;
  const [before, after] = [analysis.text.charAt(start - 1), analysis.text.slice(end, end + 8)];
  return {
    start,
    text,
    value: spelling.value,
    rate: PER_RADIAN.get(spelling.unit) ?? 1,
    whole: isWhole,
    fractionSuffix: destination && new NumberWriter(analysis, destination).suffix,
    bracketsNegative: /[-+]/.test(before) || /^(\s*(\^|\*\*)|\.\p{L})/u.test(after),
  };
}

/**
 * The one literal that an angle is proportional to, as in `glm::radians(90.f)` or `30 * Mathf.Deg2Rad`.
 * Its rate is for one unit of the expression's value.
 */
export function literalInAngle(source: SourceText, trace: Trace, user?: Trace): Literal | undefined {
  const chain = source.chain(trace);
  const made = chain[chain.length - 1];
  if (made.form === 'literal') return literalBehind(source, trace, user);
  const through = (operand: Trace, factor: number) => {
    const [before, after] = [numberIn(operand), numberIn(made)];
    // This also turns down integer division, and whatever else only looks proportional.
    if (!(Math.abs(before * factor - after) <= 1e-5 * Math.abs(after)) || factor === 0) return undefined;
    const literal = literalInAngle(source, operand, made);
    return literal && { ...literal, rate: literal.rate / factor };
  };
  const { operands, label, form } = made;
  const [first, second] = operands;
  if (operands.length === 1) {
    const meaning = made.call?.overload.meaning;
    if (meaning === 'toRadians') return through(first, isWrittenAngle(first) ? 1 : 1 / toDegrees(1));
    if (meaning === 'toDegrees') return through(first, toDegrees(1));
    return form === 'operator' && label === '-' ? through(first, -1) : undefined;
  }
  if (form !== 'operator' || operands.length !== 2) return undefined;
  if (label === '/') return through(first, 1 / numberIn(second));
  if (label !== '*') return undefined;
  const isAngle = (operand: Trace) => isWrittenAngle(operand) || operand.form === 'literal';
  const [angle, factor] = isWrittenAngle(second) || (isAngle(second) && !isAngle(first)) ? [second, first] : operands;
  return through(angle, numberIn(factor));
}

export function isWrittenAngle(trace: Trace): boolean {
  const value = valueOf(trace);
  return value?.kind === 'number' && value.angle === 'written';
}

/** NaN where it is no number. */
export function numberIn(trace: Trace): number {
  const value = valueOf(trace);
  return value?.kind === 'number' ? value.value : NaN;
}
