import type { NumberFormat } from '../../language/host-type';
import { Refusal } from '../../language/problem';

const BITS = { f32: 32, f64: 64, i8: 8, i16: 16, i32: 32, i64: 64, u8: 8, u16: 16, u32: 32, u64: 64 };

export const isInteger = (format: NumberFormat | undefined): boolean =>
  format !== undefined && format !== 'f32' && format !== 'f64';
export const isSigned = (format: NumberFormat): boolean => !format.startsWith('u');
export const bitsOf = (format: NumberFormat): number => BITS[format];

/** The least and the greatest value of an integer format. For 64 bits they are rounded to float64. */
export function rangeOf(format: NumberFormat): readonly [least: number, greatest: number] {
  const count = 2 ** bitsOf(format);
  return isSigned(format) ? [-count / 2, count / 2 - 1] : [0, count - 1];
}

/** Whether both an integer format and a double hold the number exactly. */
export function isWithin(whole: number, format: NumberFormat): boolean {
  const range = rangeOf(format);
  return Number.isSafeInteger(whole) && whole >= range[0] && whole <= range[1];
}

/** The number as a variable of that format holds it. Hosts disagree on an integer that does not fit, so that is refused. */
export function hold(value: number, format: NumberFormat): number {
  if (format === 'f64') return value;
  if (format === 'f32') return Math.fround(value);
  const whole = Math.trunc(value) + 0;
  if (isWithin(whole, format)) return whole;
  const integer = `${isSigned(format) ? 'a signed' : 'an unsigned'} ${bitsOf(format)}-bit integer`;
  throw new Refusal('unspecified', `${value} cannot be held exactly as ${integer}.`);
}

/** The format in which C and its kin compute with both: a float before an integer, then the wider, then the unsigned. */
export function commonFormat(first: NumberFormat, second: NumberFormat): NumberFormat {
  if (first === second || (isInteger(second) && !isInteger(first))) return first;
  const rank = (format: NumberFormat) => (isInteger(format) ? 0 : 100) + bitsOf(format) + (isSigned(format) ? 0 : 1);
  return rank(second) > rank(first) ? second : first;
}

export const FLOAT_LIMITS = {
  f32: { epsilon: 2 ** -23, greatest: 2 ** 128 - 2 ** 104, leastNormal: 2 ** -126, least: 2 ** -149 },
  f64: { epsilon: Number.EPSILON, greatest: Number.MAX_VALUE, leastNormal: 2 ** -1022, least: Number.MIN_VALUE },
} as const;
