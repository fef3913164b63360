import { bitsOf, commonFormat, isInteger, isSigned, isWithin, rangeOf } from '../../engines/toolkit/formats';
import { angleAfter } from '../../language/angle-marks';
import type { HostType, NumberFormat } from '../../language/host-type';
import { booleanValue, type NumberValue, type Value } from '../../language/value';
import { floorMod } from '../../math/scalar';
import { hostNumber } from '../values/abstract-value';
import type { HostRules } from '.';
import type { NumberRules } from './rules';

// Arithmetic on the host's plain numbers. Each function returns undefined where the host leaves the result undefined,
// raises an error, or needs more than 53 bits.

/** As by a cast or an assignment. A number keeps the marks that say what it means. */
export function convertScalar(value: Value, { kind, format }: HostType, rules: NumberRules): Value | undefined {
  if (value.kind === 'boolean') return kind === 'boolean' ? value : hostNumber(Number(value.value), format);
  if (value.kind !== 'number') return undefined;
  if (kind === 'boolean') return booleanValue(value.value !== 0);
  if (value.format === format) return value;
  if (!isInteger(format)) {
    const converted = hostNumber(value.value, format, value.angle);
    return value.convertsTo ? { ...converted, convertsTo: value.convertsTo } : converted;
  }
  const whole = Math.trunc(value.value) + 0;
  if (isWithin(whole, format)) return hostNumber(whole, format);
  if (isInteger(value.format)) return fromBigInt(wrap(BigInt(whole), format), format);
  const [least, greatest] = rangeOf(format);
  const limited = Math.min(Math.max(Number.isNaN(whole) ? 0 : whole, least), greatest);
  return rules.saturates && Number.isSafeInteger(limited) ? hostNumber(limited, format) : undefined;
}

type Operation<T, Result = T> = (left: T, right: T) => Result;

const COMPARISONS = new Map<string, Operation<number, boolean>>([
  ['<', (left, right) => left < right],
  ['<=', (left, right) => left <= right],
  ['>', (left, right) => left > right],
  ['>=', (left, right) => left >= right],
  ['==', (left, right) => left === right],
  ['===', (left, right) => left === right],
  ['!=', (left, right) => left !== right],
  ['!==', (left, right) => left !== right],
]);

/** On the 32 bits that JavaScript takes of a number. */
const BIT_OPERATIONS = new Map<string, Operation<number>>([
  ['&', (left, right) => left & right],
  ['|', (left, right) => left | right],
  ['^', (left, right) => left ^ right],
  ['<<', (left, right) => left << right],
  ['>>', (left, right) => left >> right],
  ['>>>', (left, right) => left >>> right],
]);

export const isComparison = (symbol: string): boolean => COMPARISONS.has(symbol);
const isShift = (symbol: string) => symbol === '<<' || symbol === '>>' || symbol === '>>>';
const isDivision = (symbol: string) => symbol === '/' || symbol === '//' || symbol === '%';

/** The format in which an operator computes. */
export function operationFormat(
  symbol: string,
  left: NumberFormat | undefined,
  right: NumberFormat | undefined,
  rules: NumberRules,
): NumberFormat | undefined {
  if (rules.infersLiterals) return isShift(symbol) || (left !== undefined && left !== rules.whole) ? left : right;
  if (isShift(symbol)) return commonFormat(left ?? 'f64', 'i32');
  // A plain number from a comment does not widen a float.
  if ((left ?? right) === 'f32' && (right ?? left) === 'f32') return 'f32';
  const format = commonFormat(commonFormat(left ?? 'f64', right ?? 'f64'), 'i32');
  return symbol === '/' && !rules.dividesWhole && isInteger(format) ? 'f64' : format;
}

/** Applies a unary or a binary operator to numbers and booleans. */
export function applyToScalars(
  symbol: string,
  left: Value,
  right: Value | undefined,
  rules: HostRules,
): Value | undefined {
  const asNumber = (value: Value) =>
    value.kind === 'number' ? value : hostNumber(Number(value.kind === 'boolean' && value.value), rules.whole);
  if (!right) return applyToNumber(symbol, asNumber(left), rules);
  // The dynamic languages disagree on whether `true` equals 1.
  if (left.kind !== right.kind && isComparison(symbol) && !rules.isStatic) return undefined;
  const result = applyToNumbers(symbol, asNumber(left), asNumber(right), rules);
  const staysBoolean =
    left.kind === 'boolean' && right.kind === 'boolean' && '&|^'.includes(symbol) && !rules.promotesBooleans;
  return staysBoolean && result?.kind === 'number' ? booleanValue(result.value !== 0) : result;
}

function applyToNumbers(symbol: string, left: NumberValue, right: NumberValue, rules: NumberRules): Value | undefined {
  const format = operationFormat(symbol, left.format, right.format, rules);
  const comparison = COMPARISONS.get(symbol);
  const first = format === 'f32' ? Math.fround(left.value) : left.value;
  const second = format === 'f32' ? Math.fround(right.value) : right.value;
  if (format === undefined || !isInteger(format)) {
    if (comparison)
      return format === undefined && isCloseCall(first, second) ? undefined : booleanValue(comparison(first, second));
    const result = applyToFloats(symbol, first, second, rules);
    return result === undefined ? undefined : hostNumber(result, format, angleAfter(symbol, left, right));
  }
  if (!Number.isInteger(first) || !Number.isInteger(second)) return undefined;
  // C converts a negative operand to the other's unsigned type, while C# widens both.
  if (!isSigned(format) && (first < 0 || second < 0)) return undefined;
  if (rules.infersLiterals && format === rules.whole && shiftDependsOnType(symbol, first, second)) return undefined;
  if (comparison) return booleanValue(comparison(first, second));
  if (symbol === '**' && second < 0) return rules.dividesWhole ? undefined : hostNumber(first ** second, 'f64');
  // Doubles are exact for all but the largest integers, and far quicker than BigInt.
  const quick =
    symbol === '+' || symbol === '-' || symbol === '*' ? applyToFloats(symbol, first, second, rules) : undefined;
  if (quick !== undefined && isWithin(quick, format)) return hostNumber(quick + 0, format);
  const exact = applyToIntegers(symbol, BigInt(first), BigInt(second), format, rules);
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

function applyToFloats(symbol: string, left: number, right: number, rules: NumberRules): number | undefined {
  if (right === 0 && rules.refusesZeroDivisor && isDivision(symbol)) return undefined;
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
      return rules.bitsOfFloats ? BIT_OPERATIONS.get(symbol)?.(left, right) : undefined;
  }
}

/** A larger power of any base but 0 and ±1 needs more than 64 bits. */
const MAX_EXPONENT = 64n;

function applyToIntegers(symbol: string, left: bigint, right: bigint, format: NumberFormat, rules: NumberRules) {
  if (isShift(symbol) && (right < 0n || right >= BigInt(bitsOf(format)))) return undefined;
  if (right === 0n && isDivision(symbol)) return undefined;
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

function applyToNumber(symbol: string, operand: NumberValue, rules: NumberRules): NumberValue | undefined {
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

function fit(exact: bigint, format: NumberFormat, rules: NumberRules, isShifted: boolean): NumberValue | undefined {
  const wrapped = wrap(exact, format);
  const wraps = rules.wraps === 'all' || (rules.wraps === 'unsigned' && !isSigned(format));
  const dropsBits = isShifted && rules.infersLiterals && format !== rules.whole;
  return wrapped === exact || wraps || dropsBits ? fromBigInt(wrapped, format) : undefined;
}

function wrap(exact: bigint, format: NumberFormat): bigint {
  return isSigned(format) ? BigInt.asIntN(bitsOf(format), exact) : BigInt.asUintN(bitsOf(format), exact);
}

function fromBigInt(exact: bigint, format: NumberFormat): NumberValue | undefined {
  return Number.isSafeInteger(Number(exact)) ? hostNumber(Number(exact), format) : undefined;
}
