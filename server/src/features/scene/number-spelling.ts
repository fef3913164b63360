import type { Literal } from '../../protocol/handle';
import { spellWithPi } from './pi-fractions';

/** Hexadecimal, binary and unsigned numbers are left out: a drag could not keep to their spelling. */
const DECIMAL =
  /^(?<sign>[-+−]?)\s*(?<digits>[\d_]*?\d\.?|[\d_]*\.[\d_]*?\d)(?<exponent>[eE][-+]?\d+)?(?<suffix>_?(?:[fi](?:8|16|32|64)|lf|LF|[fFdDhHlL]))?(?<unit>°|deg|rad|turn|i)?$/;

export interface Spelling {
  readonly value: number;
  readonly isFloat: boolean;
  /** What follows a whole number: `.0`, `.` or nothing. */
  readonly point: string;
  readonly scientific: boolean;
  readonly suffix: string;
  readonly unit: string;
}

export function readSpelling(text: string): Spelling | undefined {
  const groups: Partial<Record<string, string>> | undefined = DECIMAL.exec(text)?.groups;
  if (!groups) return undefined;
  const { sign, digits = '', exponent = '', suffix = '', unit = '' } = groups;
  // C reads `010` as eight.
  if (/^0\d+$/.test(digits) && !exponent) return undefined;
  const size = Number(digits.replaceAll('_', '') + exponent);
  if (!Number.isFinite(size)) return undefined;
  return {
    value: sign === '-' || sign === '−' ? -size : size,
    isFloat: digits.includes('.') || exponent !== '' || /[fdh]/i.test(suffix),
    point: digits.endsWith('.') ? '.' : digits.includes('.') ? '.0' : '',
    scientific: exponent !== '',
    suffix,
    unit,
  };
}

/** Another number, spelled as the literal is. The literal's own value keeps its text. */
export function respell(literal: Literal, value: number): string {
  if (value === literal.value || !Number.isFinite(value)) return literal.text;
  if (literal.pi) return spellWithPi(value, literal.pi, literal.fractionSuffix);
  const spelling = readSpelling(literal.text);
  if (!spelling) return literal.text;
  const { point, scientific, suffix, unit } = spelling;
  const digits = (scientific ? value.toExponential() : String(value)).replace('e+', 'e');
  const ending = /[.e]/.test(digits) ? suffix || (literal.fractionSuffix ?? '') : point + suffix;
  const text = `${digits}${ending}${unit}`;
  return value < 0 && literal.bracketsNegative ? `(${text})` : text;
}
