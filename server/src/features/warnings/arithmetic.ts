import type { HostCode } from '../../flow/host-code';
import { asMatrix } from '../../language/data-types';
import { formatNumber } from '../../language/display/numbers';
import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { exactValueOf, type Suspicion } from './suspicion';

/** A division of whole numbers that loses a fraction on its way into a float. */
export function suspectDivisions(parent: Trace): Suspicion[] {
  return parent.operands.flatMap((operand, position) => {
    const [dividend, divisor] =
      operand.form === 'operator' && operand.label === '/' ? operand.operands.map(wholeNumberOf) : [];
    const quotient = wholeNumberOf(operand);
    if (dividend === undefined || divisor === undefined || quotient === undefined || quotient * divisor === dividend)
      return [];
    // Half of a count, cut off, is the middle item's index: the usual way to centre a row or a grid.
    const [count, two] = operand.operands;
    const isMiddle = divisor === 2 && two.form === 'literal' && count.form !== 'literal';
    if (isMiddle || !takesFloat(parent, position)) return [];
    const message = `This divides whole numbers, so it gives ${quotient} and not ${formatNumber(dividend / divisor)}.`;
    return [
      {
        code: 'integer-division' as const,
        message,
        hint: 'Make one side a float.',
        at: operand,
        causes: operand.operands,
      },
    ];
  });
}

/** `cell / 3` beside `cell % 3` splits a number on purpose. */
export function usesRemainder({ span, operands }: Trace, code: HostCode, text: string): boolean {
  const bare = ({ start, end }: Span) => text.slice(start, end).replace(/\s/g, '');
  const around = code.functionAt(span.start)?.span;
  return around !== undefined && bare(around).includes(operands.map((operand) => bare(operand.span)).join('%'));
}

function wholeNumberOf(trace: Trace): number | undefined {
  const value = exactValueOf(trace);
  return value?.kind === 'number' && value.format !== undefined && !isFloat(value) ? value.value : undefined;
}

function isFloat(value: Value | undefined): boolean {
  const format = value?.kind === 'number' ? value.format : value?.type?.format;
  return format === 'f32' || format === 'f64';
}

/** A variable without a value still has a type, which its example shows. */
function holdsFloat({ form, fact }: Pick<Trace, 'form' | 'fact'>): boolean {
  if (fact.status === 'known') return isFloat(fact.value);
  return (
    fact.status === 'unknown' &&
    (form === 'name' || form === 'member') &&
    fact.inputs.length === 1 &&
    isFloat(fact.inputs[0].example)
  );
}

function takesFloat({ form, label = '', fact, call, operands }: Trace, position: number): boolean {
  if (form === 'operator') return '+-*/'.includes(label) && operands.some(holdsFloat);
  if (form === 'cast') return holdsFloat({ form, fact });
  // Rounding the quotient shows that a whole number was wanted.
  if (form !== 'call' || !call || /floor|trunc/i.test(label)) return false;
  const parameter =
    call.overload.parameters.find((_, index) => call.positionOf(index) === position) ?? call.overload.parameters.at(-1);
  const kind = parameter?.label ?? '';
  // A template, or a shader's function, takes floats where it gives them.
  return /^(?:float|double)$/.test(kind) || (/^(?:number|value)\b/.test(kind) && isFloat(call.value));
}

/** The operation at which finite numbers become NaN or infinite. */
export function suspectNotFinite(trace: Trace): Suspicion[] {
  const { form, label, operands, call } = trace;
  const numbers = numbersOf(trace);
  if (!numbers || numbers.every(Number.isFinite) || (form !== 'call' && form !== 'operator') || operands.length === 0)
    return [];
  if (!operands.every((operand) => numbersOf(operand)?.every(Number.isFinite))) return [];
  // `1.0 / 0.0` is how several languages spell infinity.
  if (label === '/' && operands.every((operand) => operand.form === 'literal')) return [];
  const isNaN = numbers.some(Number.isNaN);
  // Ray tests divide by a direction's zero components on purpose, and the fourth lane of a direction is padding.
  const isSpared = isNaN
    ? numbers.length === 4 && numbers.slice(0, 3).every(Number.isFinite)
    : numbers.some(Number.isFinite);
  if (isSpared) return [];
  // Infinity from a function that gives no reason for it is as often meant: the decibels of silence.
  if (!isNaN && form === 'call' && !call?.notes) return [];
  const message = `This gives ${isNaN ? 'NaN' : 'infinity'}.`;
  return [{ code: 'not-finite', message, hint: call?.notes?.join(' '), at: trace, causes: operands }];
}

function numbersOf(trace: Trace): readonly number[] | undefined {
  const value = exactValueOf(trace);
  if (value?.kind === 'number') return [value.value];
  if (value?.kind === 'vector' || value?.kind === 'quat' || value?.kind === 'euler') return value.value;
  return value && asMatrix(value)?.flat();
}
