import { bitsOf, commonFormat, isInteger, isSigned, rangeOf } from '../../engines/toolkit/formats';
import { angleAfter } from '../../language/angle-marks';
import type { NumberFormat } from '../../language/host-type';
import { booleanValue, type NumberValue, type Value } from '../../language/value';
import { floorMod } from '../../math/scalar';
import { hostNumber } from '../values/abstract-value';
import type { HostRules } from '.';

// Arithmetic on the host's plain numbers. Each function gives nothing where the host leaves the result undefined,
// raises an error, or needs more than 53 bits.

/** As by a cast or an assignment. It keeps the marks that say what the number means. */
export function convertNumber(number: NumberValue, format: NumberFormat, rules: HostRules): NumberValue | undefined {
  if (number.format === format && !number.type) return number;
  if (!isInteger(format)) return { convertsTo: number.convertsTo, ...hostNumber(number.value, format, number.angle) };
  if (isInteger(number.format)) return fromBigInt(wrap(BigInt(number.value), format), format);
  const [least, greatest] = rangeOf(format);
  const whole = Math.trunc(number.value) + 0;
  const held = rules.saturates ? Math.min(Math.max(Number.isNaN(whole) ? 0 : whole, least), greatest) : whole;
  return Number.isSafeInteger(held) && held >= least && held <= greatest ? hostNumber(held, format) : undefined;
}

const COMPARISONS = new Map<string, (left: number, right: number) => boolean>([
  ['<', (left, right) => left < right],
  ['<=', (left, right) => left <= right],
  ['>', (left, right) => left > right],
  ['>=', (left, right) => left >= right],
  ['==', (left, right) => left === right],
  ['===', (left, right) => left === right],
  ['!=', (left, right) => left !== right],
  ['!==', (left, right) => left !== right],
]);

export const isComparison = (symbol: string): boolean => COMPARISONS.has(symbol);
const isShift = (symbol: string) => symbol === '<<' || symbol === '>>' || symbol === '>>>';

/** The format in which an operator computes. */
export function operationFormat(
  symbol: string,
  left: NumberFormat | undefined,
  right: NumberFormat | undefined,
  rules: HostRules,
): NumberFormat | undefined {
  if (rules.infersLiterals) return isShift(symbol) || (left !== undefined && left !== rules.whole) ? left : right;
  if (isShift(symbol)) return commonFormat(left ?? 'f64', 'i32');
  const [first, second] = [left ?? 'f64', right ?? 'f64'];
  // A plain number from a comment does not widen a float.
  if ((!left || !right) && (left ?? right) === 'f32') return 'f32';
  const format = commonFormat(commonFormat(first, second), 'i32');
  return symbol === '/' && !rules.dividesWhole && isInteger(format) ? 'f64' : format;
}

export function applyToNumbers(
  symbol: string,
  left: NumberValue,
  right: NumberValue,
  rules: HostRules,
): Value | undefined {
  const format = operationFormat(symbol, left.format, right.format, rules);
  const comparison = COMPARISONS.get(symbol);
  if (format === undefined || !isInteger(format)) {
    const [first, second] = [hostNumber(left.value, format).value, hostNumber(right.value, format).value];
    if (comparison)
      return format === undefined && rules.infersLiterals && isCloseCall(first, second)
        ? undefined
        : booleanValue(comparison(first, second));
    const result = applyToFloats(symbol, first, second, rules);
    return result === undefined ? undefined : hostNumber(result, format, angleAfter(symbol, left, right));
  }
  if (!Number.isInteger(left.value) || !Number.isInteger(right.value)) return undefined;
  // C converts a negative operand to the other's unsigned type, while C# widens both.
  const mixesSigns = !isSigned(format) && (left.value < 0 || right.value < 0);
  if (mixesSigns) return undefined;
  if (rules.infersLiterals && format === rules.whole && shiftDependsOnType(symbol, left.value, right.value))
    return undefined;
  if (comparison) return booleanValue(comparison(left.value, right.value));
  if (symbol === '**' && right.value < 0)
    return rules.dividesWhole ? undefined : hostNumber(left.value ** right.value, 'f64');
  const exact = applyToIntegers(symbol, BigInt(left.value), BigInt(right.value), format, rules);
  return exact === undefined ? undefined : fit(exact, format, rules, isShift(symbol));
}

/** The bits that Rust shifts in, and whether `1 << 31` is negative, depend on the type that it infers for a literal. */
function shiftDependsOnType(symbol: string, value: number, places: number): boolean {
  if (symbol === '>>') return value < 0;
  return symbol === '<<' && places < 32 && value << places !== value * 2 ** places;
}

/** Rust may infer either width for a literal, and rounding to the narrower may turn a comparison. */
function isCloseCall(first: number, second: number): boolean {
  const areExact = Math.fround(first) === first && Math.fround(second) === second;
  return !areExact && Math.abs(first - second) <= CLOSE_CALL * Math.abs(first);
}

/** Relative; the rounding of some hundred float32 operations. */
const CLOSE_CALL = 1e-5;

function applyToFloats(symbol: string, left: number, right: number, rules: HostRules): number | undefined {
  if (right === 0 && rules.refusesZeroDivisor && ['/', '//', '%'].includes(symbol)) return undefined;
  switch (symbol) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '%':
      return rules.remainder === 'floors' ? floorMod(left, right) : left % right;
    case '//':
      // Python's 1 // 0.1 is 9, since it divides what is left after the remainder.
      return rules.refusesZeroDivisor ? Math.round((left - floorMod(left, right)) / right) : Math.floor(left / right);
    case '**':
      return rules.refusesZeroDivisor && !Number.isFinite(left ** right) ? undefined : left ** right;
    default:
      return rules.bitsOfFloats ? applyToBits(symbol, left, right) : undefined;
  }
}

function applyToBits(symbol: string, left: number, right: number): number | undefined {
  switch (symbol) {
    case '&':
      return left & right;
    case '|':
      return left | right;
    case '^':
      return left ^ right;
    case '<<':
      return left << right;
    case '>>':
      return left >> right;
    default:
      return symbol === '>>>' ? left >>> right : undefined;
  }
}

/** A larger power of any base but 0 and ±1 needs more than 64 bits. */
const MAX_EXPONENT = 64n;

function applyToIntegers(symbol: string, left: bigint, right: bigint, format: NumberFormat, rules: HostRules) {
  if (isShift(symbol) && (right < 0n || right >= BigInt(bitsOf(format)))) return undefined;
  if (right === 0n && ['/', '//', '%'].includes(symbol)) return undefined;
  switch (symbol) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '//':
      return (left - floorRemainder(left, right)) / right;
    case '%':
      if (rules.remainder === 'unspecified' && (left < 0n || right < 0n)) return undefined;
      return rules.remainder === 'floors' ? floorRemainder(left, right) : left % right;
    case '**':
      return right > MAX_EXPONENT ? undefined : left ** right;
    case '&':
      return left & right;
    case '|':
      return left | right;
    case '^':
      return left ^ right;
    case '<<':
      return left << right;
    case '>>':
      return left >> right;
    default:
      return symbol === '>>>' ? BigInt.asUintN(bitsOf(format), left) >> right : undefined;
  }
}

const floorRemainder = (left: bigint, right: bigint) => ((left % right) + right) % right;

export function applyToNumber(symbol: string, operand: NumberValue, rules: HostRules): NumberValue | undefined {
  const { value } = operand;
  const format = rules.infersLiterals ? operand.format : operand.format && commonFormat(operand.format, 'i32');
  if (symbol === '+') return { ...operand, format };
  if (format === undefined || !isInteger(format)) {
    if (symbol === '-') return hostNumber(-value, format, operand.angle);
    return symbol === '~' && rules.bitsOfFloats ? hostNumber(~value, format) : undefined;
  }
  if (symbol === '-') return isSigned(format) ? fit(-BigInt(value), format, rules, false) : undefined;
  return symbol === '~' ? fromBigInt(wrap(~BigInt(value), format), format) : undefined;
}

function fit(exact: bigint, format: NumberFormat, rules: HostRules, isShifted: boolean): NumberValue | undefined {
  const wrapped = wrap(exact, format);
  const wraps = rules.wraps === 'all' || (rules.wraps === 'unsigned' && !isSigned(format));
  const dropsBits = isShifted && rules.infersLiterals === true && format !== rules.whole;
  return wrapped === exact || wraps || dropsBits ? fromBigInt(wrapped, format) : undefined;
}

function wrap(exact: bigint, format: NumberFormat): bigint {
  return isSigned(format) ? BigInt.asIntN(bitsOf(format), exact) : BigInt.asUintN(bitsOf(format), exact);
}

function fromBigInt(exact: bigint, format: NumberFormat): NumberValue | undefined {
  return Number.isSafeInteger(Number(exact)) ? hostNumber(Number(exact), format) : undefined;
}
