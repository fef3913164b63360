import { toDegrees } from '../math/scalar';
import { toLiteral } from './display/literal';
import { DEFAULT_DIGITS, formatNumber } from './display/numbers';
import { numberWithUnit } from './literals';
import type { Check, Expression, NumberNode } from './syntax';
import { childrenOf } from './tree';
import { vectorValue, type Value } from './value';

/**
 * The check that a value passes, written as the old one was: with its `~`, and each number in the unit and to the
 * precision of the number that stood in its place. Undefined for a value that has no literal.
 */
export function updatedCheck(value: Value, { literal, rounded }: Check, degreeSign = 'deg'): string | undefined {
  const old = numbersIn(literal);
  const isAngles = value.kind === 'euler' && literal.kind === 'tuple';
  // A rotation may have been checked against angles, but its own numbers are none.
  const hasUnits = value.kind !== 'quat' && value.kind !== 'matrix' && value.kind !== 'transform';
  let position = 0;
  const text = toLiteral(isAngles ? vectorValue(value.value) : value, DEFAULT_DIGITS, (number, isWrittenAngle) => {
    const model = old.at(position++) ?? old.at(-1);
    // A zero is written without a unit, so it does not tell that the others have none.
    const angles = model?.value === 0 && !model.unit ? old.find(({ unit }) => unit) : model;
    const unit =
      !hasUnits || angles?.unit === 'i'
        ? undefined
        : (angles?.unit ?? (isWrittenAngle && !model?.value ? 'deg' : undefined));
    const worth = numberWithUnit(1, unit);
    const amount = unit === 'deg' ? toDegrees(number) : number / (worth.kind === 'number' ? worth.value : 1);
    const digits = rounded && model && Number.isFinite(amount) ? roundLike(amount, model) : formatNumber(amount);
    return amount === 0 || !Number.isFinite(amount) ? digits : digits + (unit === 'deg' ? degreeSign : (unit ?? ''));
  });
  return text && `=> ${rounded ? '~' : ''}${text}`;
}

function numbersIn(node: Expression): NumberNode[] {
  return node.kind === 'number' ? [node] : childrenOf(node).flatMap(numbersIn);
}

/** To the model's decimals, or to as many more as keep its count of significant digits. */
function roundLike(amount: number, { value, decimals = 0 }: NumberNode): string {
  const shrinkage = amount === 0 || value === 0 ? 0 : magnitudeOf(value) - magnitudeOf(amount);
  const places = decimals + Math.max(0, shrinkage);
  if (places >= 0) return amount.toFixed(Math.min(places, MAX_DECIMALS));
  return amount.toExponential(Math.max(0, magnitudeOf(amount) + places)).replace('e+', 'e');
}

const MAX_DECIMALS = 100;

const magnitudeOf = (value: number) => Math.floor(Math.log10(Math.abs(value)));
