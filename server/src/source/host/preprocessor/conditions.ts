import { LIMITS } from '../../../language/limits';
import { inAnyScript, isName } from '../../any-script';
import { readNumber } from '../lowering/numbers';
import { Expansion } from './expansion';
import { isDefined, tokensOf, type MacroTable } from './macros';

/** Absent where it depends on the build. */
type Amount = number | undefined;

const UNKNOWN = '__unknown__';
const DEFINED = inAnyScript(/\bdefined (?:\( (\w+) \)|(\w+))/g);
const SYMBOL = inAnyScript(/\b(?!true\b|false\b)\w+/g);
const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'].map((level) =>
  level.split(' '),
);

/** The truth of an `#if`. A name that the files never mention may be defined by the build, so it is not taken as 0. */
export function evaluateCondition(text: string, table: MacroTable, expands: boolean): boolean | undefined {
  const truth = (name: string) => {
    const defined = isDefined(table.get(name));
    return defined === undefined ? UNKNOWN : String(Number(defined));
  };
  const spaced = tokensOf(text).join(' ');
  const tested = expands
    ? spaced.replace(DEFINED, (_, inner?: string, bare?: string) => truth(inner ?? bare ?? ''))
    : spaced.replace(SYMBOL, truth);
  const expansion = new Expansion((name) => table.get(name));
  const tokens = expansion.expand(tokensOf(tested));
  if (expansion.doubtful || tokens.length > LIMITS.nesting.max) return undefined;

  let position = 0;
  const state = { malformed: false };
  function operand(): Amount {
    const token = tokens.at(position++) ?? '';
    if (token === '(') {
      const inner = binary(0);
      if (tokens.at(position++) !== ')') state.malformed = true;
      return inner;
    }
    if (token === '!' || token === '-') {
      const inner = operand();
      return inner === undefined ? undefined : token === '!' ? Number(inner === 0) : -inner;
    }
    if (token === 'true' || token === 'false') return Number(token === 'true');
    if (!isName(token.charAt(0))) state.malformed = true;
    if (isDefined(table.get(token)) === false) return 0;
    const literal = readNumber(token, 'c');
    return literal?.whole && !literal.format?.startsWith('u') ? literal.value : undefined;
  }
  function binary(level: number): Amount {
    if (level === LEVELS.length) return operand();
    let left = binary(level + 1);
    while (LEVELS[level].includes(tokens[position])) left = apply(tokens[position++], left, binary(level + 1));
    return left;
  }
  const amount = binary(0);
  return amount === undefined || state.malformed || position !== tokens.length ? undefined : amount !== 0;
}

const OPERATIONS = new Map<string, (a: bigint, b: bigint) => bigint | boolean | undefined>([
  ['||', () => false],
  ['&&', () => true],
  ['|', (a, b) => a | b],
  ['^', (a, b) => a ^ b],
  ['&', (a, b) => a & b],
  ['==', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['<=', (a, b) => a <= b],
  ['>=', (a, b) => a >= b],
  ['<<', (a, b) => (b >= 0n && b < 64n ? a << b : undefined)],
  ['>>', (a, b) => (b >= 0n && b < 64n ? a >> b : undefined)],
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => (b === 0n ? undefined : a / b)],
  ['%', (a, b) => (b === 0n ? undefined : a % b)],
]);

function apply(operator: string, left: Amount, right: Amount): Amount {
  if (operator === '&&' && (left === 0 || right === 0)) return 0;
  if (operator === '||' && [left, right].some(Boolean)) return 1;
  if (left === undefined || right === undefined) return undefined;
  const result = Number(OPERATIONS.get(operator)?.(BigInt(left), BigInt(right)));
  return Number.isSafeInteger(result) ? result : undefined;
}
