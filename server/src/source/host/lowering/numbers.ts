import type { HostLanguage } from '../../../conventions/languages';
import type { NumberFormat } from '../../../language/host-type';
import type { Syntax } from '../parsing/syntax';
import type { HostExpression, HostNumberNode } from '../tree';
import { inert } from './opaque';

const LITERAL = /^(0x[\da-f]+|0b[01]+|0o[0-7]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z]\w*)?$/;
const C_FAMILY = new Set<HostLanguage>(['c', 'cpp', 'glsl', 'hlsl', 'shaderlab']);
const RUST_FORMATS: readonly NumberFormat[] = ['f32', 'f64', 'i8', 'i16', 'i32', 'i64', 'u8', 'u16', 'u32', 'u64'];
const INTEGER_SUFFIXES = new Map<string, NumberFormat>([
  ['u', 'u32'],
  ['l', 'i64'],
  ['ll', 'i64'],
  ['ul', 'u64'],
  ['lu', 'u64'],
  ['ull', 'u64'],
  ['llu', 'u64'],
]);
const FLOAT_SUFFIXES = new Map<string, NumberFormat>([
  ['f', 'f32'],
  ['h', 'f32'],
  ['d', 'f64'],
  ['lf', 'f64'],
]);
const MAX_I32 = 2 ** 31 - 1;
const MAX_U32 = 2 ** 32 - 1;

export type NumberLiteral = Pick<HostNumberNode, 'value' | 'whole' | 'format'>;

/** One of C++'s may start with its sign. */
export function number(node: Syntax): HostExpression {
  const { span, text } = node;
  const sign = /^[+-]/.exec(text)?.[0];
  const literal = readNumber(sign ? text.slice(1) : text, node.source.language);
  if (!literal) return inert(node);
  if (!sign) return { kind: 'number', span, ...literal };
  const digits = node.source.parsed.original({ start: node.start + 1, end: node.end });
  return { kind: 'unary', span, operator: sign, operand: { kind: 'number', span: digits, ...literal } };
}

/** Nothing for a literal that no double holds exactly, or of a type that we do not model: `1.5m`, `1n`, `2j`, `90_deg`. */
export function readNumber(text: string, language: HostLanguage): NumberLiteral | undefined {
  const isC = C_FAMILY.has(language);
  const match = LITERAL.exec(text.toLowerCase().replace(isC ? /'/g : /_/g, ''));
  if (!match) return undefined;
  const [, digits] = match;
  const suffix = match.at(2) ?? '';
  const whole = /^(?:0[xbo].*|\d+)$/.test(digits);
  const format = formatOf(suffix, whole, language);
  if (suffix && !format) return undefined;
  if (!whole || format?.startsWith('f')) return { value: Number(digits), whole: false, format };

  const leadingZero = /^0\d/.test(digits);
  if (leadingZero && (language === 'typescript' || language === 'tsx')) return undefined;
  const value = Number(leadingZero && isC ? `0o${digits}` : digits);
  if (!Number.isSafeInteger(value)) return undefined;
  if (value <= MAX_I32 || !(isC || language === 'csharp')) return { value, whole, format };
  if (format) return { value, whole, format: format === 'u32' && value > MAX_U32 ? 'u64' : format };
  if (language === 'glsl') return undefined;
  const mayBeUnsigned = language === 'csharp' || digits.startsWith('0');
  return { value, whole, format: mayBeUnsigned && value <= MAX_U32 ? 'u32' : 'i64' };
}

function formatOf(suffix: string, whole: boolean, language: HostLanguage): NumberFormat | undefined {
  if (language === 'rust') return RUST_FORMATS.find((format) => format === suffix.replace('size', '64'));
  if (!C_FAMILY.has(language) && language !== 'csharp' && language !== 'gdshader') return undefined;
  // In C++ `1h` is an hour, and `1d` a day.
  if (language === 'cpp' && /^[hd]$/.test(suffix)) return undefined;
  // A `long double` of C and C++ has another precision on each platform.
  if (!whole && suffix === 'l') return language === 'c' || language === 'cpp' ? undefined : 'f64';
  return (whole ? INTEGER_SUFFIXES.get(suffix) : undefined) ?? FLOAT_SUFFIXES.get(suffix);
}
