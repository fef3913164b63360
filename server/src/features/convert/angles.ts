import type { AngleUnit } from '../../conventions/engines';
import { valueOf, type Trace } from '../../language/trace';
import { TAU, toRadians } from '../../math/scalar';
import { meantDegrees, NumberWriter, tidyNumber } from '../destination';
import type { Draft } from './options';
import { writerOf, type Subject } from './subject';
import { spellDegrees } from './writers';

export const WHOLE_NUMBERS_ONLY = 'The code has a whole number here, and may not take a fraction.';

/** The number, or each component of the vector, in the other unit. Where the code reads another, it is converted back. */
export function unitDrafts(subject: Subject, unit: AngleUnit): Draft[] {
  const { value, destination, analysis } = subject;
  if (value.kind !== 'number' && (value.kind !== 'vector' || value.value.length !== 3)) return [];
  const amounts = [value.value].flat();
  if (!amounts.every(Number.isFinite)) return [];
  const writer = writerOf(subject);
  const isInRadians = holdsRadians(subject);
  const isExpression = subject.writer?.notation === 'expression';
  const readIn = destination.angle?.unit ?? (isInRadians && unit === 'degrees' ? 'radians' : unit);
  const numbers =
    value.kind === 'number'
      ? new NumberWriter(analysis, destination)
      : new NumberWriter(analysis, { ...destination, format: writer.spelling.format }, 'inVector');

  const obstacles = new Set<string>();
  const spell = (amount: number): string => {
    const radians = unit === 'degrees' || isInRadians ? amount : toRadians(amount);
    if (isExpression && unit === 'degrees') return spellDegrees(toRadians(meantDegrees(radians)));
    // A bare number would be taken for degrees there.
    if (isExpression) return readIn === 'degrees' ? `${tidyNumber(radians)}rad` : writer.pen.radians(radians);
    const converted = readIn === unit ? undefined : numbers.converted(radians, unit);
    if (readIn !== unit && converted === undefined)
      obstacles.add(`${destination.angle?.taker ?? 'The code'} takes ${readIn}.`);
    const isWhole =
      converted === undefined ? numbers.holds(unit === 'degrees' ? meantDegrees(radians) : radians) : radians === 0;
    if (destination.isWholeOnly && !isWhole) obstacles.add(WHOLE_NUMBERS_ONLY);
    return converted ?? numbers.angle(radians, unit);
  };
  const pen = { ...writer.pen, number: spell, numbers: (all: readonly number[]) => all.map(spell).join(', ') };
  const text = value.kind === 'number' ? spell(value.value) : writer.spelling.vector(value.value, pen);
  if (text === undefined) return [];

  const { angle } = destination;
  const changesAngle = angle?.unit === unit && !isInRadians && !isExpression && !looksMistaken(amounts, unit);
  return [
    {
      group: 'Angle',
      form: {
        kind: value.kind === 'vector' ? 'plain' : 'other',
        title: unit === 'radians' ? 'Degrees to radians' : 'Radians to degrees',
        text,
        caution: changesAngle ? `${angle.taker} takes ${unit} already, so this changes the angle.` : undefined,
      },
      writer: value.kind === 'vector' ? writer : undefined,
      obstacle: [...obstacles].at(0),
    },
  ];
}

/** Whether numbers that the code reads in this unit were evidently meant in the other: 90 radians, or 1.5708 degrees. */
function looksMistaken(amounts: readonly number[], unit: AngleUnit): boolean {
  if (unit === 'radians') return amounts.some((amount) => Math.abs(amount) > TAU) || !amounts.some(Boolean);
  return amounts.every((amount) => meantDegrees(amount) % 15 === 0);
}

/** Whether the value is known to be in radians, by a unit or by the conversion that made it. */
export function holdsRadians({ value, trace }: Subject): boolean {
  return ('angle' in value && value.angle !== undefined) || isConversionToRadians(trace);
}

function isConversionToRadians(trace: Trace | undefined): boolean {
  const isFactor = (operand: Trace) => {
    const value = valueOf(operand);
    return value?.kind === 'number' && value.convertsTo === 'radians';
  };
  return trace?.call?.overload.meaning === 'toRadians' || (trace?.label === '*' && trace.operands.some(isFactor));
}
