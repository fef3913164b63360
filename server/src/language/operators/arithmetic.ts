import { complexPower, divideComplex, multiplyComplex, type Complex } from '../../math/complex';
import { toDegrees } from '../../math/scalar';
import { add, mapComponents, subtract, zipComponents } from '../../math/vector';
import { angleAfter } from '../angle-marks';
import { asComplex } from '../data-types';
import { Refusal } from '../problem';
import { typeName } from '../type-names';
import {
  complexValue,
  matrixValue,
  numberValue,
  quatValue,
  type AngleMark,
  type NumberValue,
  type Value,
} from '../value';

export type ScalarOperation = (left: number, right: number) => number;

export const SCALAR_OPERATIONS = new Map<string, ScalarOperation>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / right],
  ['%', (left, right) => left % right],
  ['^', (left, right) => left ** right],
]);

const COMPLEX_OPERATIONS = new Map<string, (left: Complex, right: Complex) => Complex>([
  ['+', add],
  ['-', subtract],
  ['*', multiplyComplex],
  ['/', divideComplex],
  ['^', complexPower],
]);

/** The operators that work number by number. Undefined where the operands have no such meaning. */
export function applyArithmetic(symbol: string, left: Value, right: Value): Value | undefined {
  const operation = SCALAR_OPERATIONS.get(symbol);
  if (!operation) return undefined;
  if (left.kind === 'number' && right.kind === 'number') return onNumbers(symbol, operation, left, right);
  if (left.kind === 'complex' || right.kind === 'complex') {
    const [a, b] = [asComplex(left), asComplex(right)];
    const result = a && b && COMPLEX_OPERATIONS.get(symbol)?.(a, b);
    return result && complexValue(result);
  }
  if (right.kind === 'number' && (left.kind === 'vector' || symbol === '*' || symbol === '/')) {
    return mapNumbers(left, (part) => operation(part, right.value), angleAfter(symbol, left, right));
  }
  if (left.kind === 'number' && (right.kind === 'vector' || symbol === '*')) {
    return mapNumbers(right, (part) => operation(left.value, part), angleAfter(symbol, left, right));
  }
  return pairNumbers(symbol, operation, left, right);
}

function onNumbers(symbol: string, operation: ScalarOperation, left: NumberValue, right: NumberValue): Value {
  if (left.angle !== 'written' && right.angle !== 'written' && symbol !== '^')
    return numberValue(operation(left.value, right.value));
  const [angle, factor] = left.angle === 'written' ? [left, right] : [right, left];
  if (symbol === '*' && angle.angle === 'written' && factor.convertsTo) {
    return numberValue(factor.convertsTo === 'degrees' ? toDegrees(angle.value) : angle.value);
  }
  if (symbol === '^' && left.value < 0 && Number.isFinite(right.value) && !Number.isInteger(right.value)) {
    throw new Refusal('out-of-range', 'A negative number has no real power between whole numbers.', {
      hint: 'For the complex result, add 0i to the base.',
    });
  }
  return { kind: 'number', value: operation(left.value, right.value), angle: angleAfter(symbol, left, right) };
}

/** The same kind of value with each of its numbers changed. */
export function mapNumbers(value: Value, change: (part: number) => number, angle?: AngleMark): Value | undefined {
  switch (value.kind) {
    case 'number':
      return { kind: 'number', value: change(value.value), angle };
    case 'vector':
      return { kind: 'vector', value: value.value.map((part) => change(part)), angle };
    case 'complex':
      return complexValue(mapComponents(value.value, change));
    case 'quat':
      return quatValue(mapComponents(value.value, change));
    case 'matrix':
      return matrixValue(value.value.map((row) => mapComponents(row, change)));
    default:
      return undefined;
  }
}

function pairNumbers(symbol: string, operation: ScalarOperation, left: Value, right: Value): Value | undefined {
  if (left.kind === 'vector' && right.kind === 'vector' && symbol !== '^') {
    if (left.value.length !== right.value.length) throw sizesDiffer(left, right);
    return {
      kind: 'vector',
      value: zipComponents(left.value, right.value, operation),
      angle: angleAfter(symbol, left, right),
    };
  }
  if (symbol !== '+' && symbol !== '-') return undefined;
  if (left.kind === 'quat' && right.kind === 'quat')
    return quatValue(zipComponents(left.value, right.value, operation));
  if (left.kind !== 'matrix' || right.kind !== 'matrix') return undefined;
  if (left.value.length !== right.value.length || left.value[0].length !== right.value[0].length)
    throw sizesDiffer(left, right);
  return matrixValue(left.value.map((row, index) => zipComponents(row, right.value[index], operation)));
}

export function sizesDiffer(left: Value, right: Value): Refusal {
  const hint = left.kind === 'vector' ? 'Shorten one with .xy or .xyz, or extend one with vec3(v, 0).' : undefined;
  return new Refusal('size-mismatch', `The sizes of ${typeName(left)} and ${typeName(right)} do not match.`, { hint });
}
