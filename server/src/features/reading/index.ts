import type { Convention } from '../../conventions/engines';
import { asCamera } from '../../language/data-types';
import { describeDirection, display } from '../../language/display';
import { toLiteral } from '../../language/display/literal';
import { DEFAULT_DIGITS, dropNoise, formatDegrees, formatNumber, noiseOf } from '../../language/display/numbers';
import type { Value, VectorValue } from '../../language/value';
import { length, negate, tryNormalize, type Vector } from '../../math/vector';
import { readCamera } from './camera';
import { channelsOf, hexOf } from './color';
import { readMatrix } from './matrix';
import { readRotation } from './rotation';
import type { Naming } from './view';

/** Headings are for getting one's bearings, so they are short. */
const HEADING_DIGITS = 4;

/** A value and what it means, on one line: `(0.6, 0.8) · length 1 · 53.13°`. A matrix's numbers are left out. */
export function describeValue(value: Value, convention: Convention, digits = DEFAULT_DIGITS): string {
  const meaning = readingOf(value, convention, digits);
  const speaksForItself = (value.kind === 'matrix' || asCamera(value)) && meaning.length > 0;
  return (speaksForItself ? meaning : [display(value, digits), ...meaning]).join(' · ');
}

/** What a value means, in short phrases; none where its display says it all. */
export function readingOf(value: Value, convention: Convention, digits = DEFAULT_DIGITS, naming?: Naming): string[] {
  const camera = asCamera(value);
  if (camera) return readCamera(camera, digits);
  switch (value.kind) {
    case 'number':
      return value.angle === 'written' ? [`${formatNumber(value.value, digits)} rad`] : [];
    case 'complex':
      return [
        `modulus ${formatNumber(length(value.value), digits)}`,
        ...heading(dropNoise(value.value, noiseOf(value)), digits),
      ];
    case 'vector':
      return readVector(value, convention, digits);
    case 'quat':
    case 'euler':
      return readRotation(value, convention, digits);
    case 'matrix':
      return readMatrix(value, convention, digits, naming);
    default:
      return [];
  }
}

function readVector(value: VectorValue, convention: Convention, digits: number): string[] {
  const components = dropNoise(value.value, noiseOf(value));
  if (value.angle || value.role === 'pixel' || !components.every(Number.isFinite)) return [];
  if (value.role === 'color') return [hexOf(channelsOf(value))];
  const size = `length ${formatNumber(length(components), digits)}`;
  if (components.length === 2) return [size, ...heading(components, digits)];
  return components.length === 3 && value.role !== 'point' ? [size, ...bearing(components, convention)] : [size];
}

/** The angle from +X towards +Y. */
function heading([x, y]: Vector, digits: number): string[] {
  return x === 0 && y === 0 ? [] : [formatDegrees(Math.atan2(y + 0, x), Math.min(digits, HEADING_DIGITS))];
}

/** The engine's word for a direction along an axis. */
export function bearing(vector: Vector, { frame: { right, up, forward } }: Convention): string[] {
  const direction = tryNormalize(vector);
  const described = direction && describeDirection(direction);
  if (!described || !/^[+-]/.test(described)) return [];
  const words = Object.entries({ right, up, forward, left: negate(right), down: negate(up), back: negate(forward) });
  return words.filter(([, axis]) => describeDirection(axis) === described).map(([word]) => word);
}

/** As an expression where one spells the value, and else as it is displayed. */
export function textToCopy(value: Value, digits: number): string {
  return toLiteral(value, digits) ?? display(value, digits);
}
