import { toAxisAngle, type Quat } from '../../math/quaternion';
import type { Shape } from '../../math/shapes/shape';
import { length, type Vector } from '../../math/vector';
import { fieldsOf } from '../members';
import { describeOverload } from '../signature';
import { shapeName } from '../type-names';
import { vectorValue, type EulerValue, type FunctionValue, type Value } from '../value';
import { spellFunction } from './formula';
import { toLiteral, writtenRows } from './literal';
import { DEFAULT_DIGITS, dropNoise, formatDegrees, formatNumber, formatTuple, noiseOf } from './numbers';

/** The most items of a list, nested lists included, that one line shows. */
const SHOWN_ITEMS = 12;
/** How far from length 1 a quaternion may be and still read as a rotation: `0.707` for √½ is near enough. */
const UNIT_TOLERANCE = 1e-3;

/** A value on one line, as hints and the command line show it. */
export function display(value: Value, digits = DEFAULT_DIGITS): string {
  return displayWithin(value, digits, { items: SHOWN_ITEMS });
}

function displayWithin(value: Value, digits: number, room: { items: number }): string {
  const show = (part: Value) => displayWithin(part, digits, room);
  const showFields = () => [...fieldsOf(value)].map(([name, field]) => `${name}: ${show(field)}`).join(', ');
  switch (value.kind) {
    case 'number': {
      if (!Number.isFinite(value.value)) return formatNumber(value.value);
      if (value.angle === 'written') return formatDegrees(value.value, digits);
      const plain = formatNumber(value.value, value.format === 'f32' ? Math.min(digits, 9) : digits);
      return value.angle ? `${plain} (${formatDegrees(value.value, digits)})` : plain;
    }
    case 'vector': {
      const components = dropNoise(value.value, noiseOf(value));
      const degrees = value.angle && `(${components.map((radians) => formatDegrees(radians, digits)).join(', ')})`;
      if (value.angle === 'measured') return `${degrees} = ${formatTuple(components, digits)} rad`;
      return degrees ?? formatTuple(components, digits);
    }
    case 'quat':
      return isUnit(value.value)
        ? describeRotation(dropNoise(value.value, noiseOf(value)), digits)
        : `quat${formatTuple(dropNoise(value.value, noiseOf(value)), digits)}`;
    case 'euler':
      return displayAngles(value, digits);
    case 'matrix':
      return `${value.type?.usesRowVectors ? 'v × ' : ''}rows(${writtenRows(value)
        .map((row) => formatTuple(row, digits))
        .join(', ')})`;
    case 'boolean':
    case 'string':
    case 'complex':
      return toLiteral(value, digits) ?? 'NaN';
    case 'list': {
      const showItem = (item: Value) =>
        item.kind === 'record' || item.kind === 'transform' ? `{ ${show(item)} }` : show(item);
      const shown: string[] = [];
      while (shown.length < value.value.length && room.items-- > 0) shown.push(showItem(value.value[shown.length]));
      return `[${(shown.length < value.value.length ? [...shown, `… ${value.value.length} in all`] : shown).join(', ')}]`;
    }
    case 'range':
      return value.value.map((end) => formatNumber(end, digits)).join('..');
    case 'record':
      return value.summary?.(show) ?? showFields();
    case 'transform':
      return showFields();
    case 'shape':
      return displayShape(value.value, show, showFields);
    case 'camera':
      return 'camera';
    case 'function':
      return displayFunction(value);
    case 'nothing':
      return 'no value';
  }
}

export function isUnit(quat: Quat): boolean {
  return Math.abs(length(quat) - 1) <= UNIT_TOLERANCE;
}

/** `+Y` for a direction along an axis, else its components. */
export function describeDirection(direction: Vector, digits = DEFAULT_DIGITS): string {
  const components = dropNoise(direction, 10 ** -(digits + 1));
  const axis = components.findIndex((component) => component !== 0);
  if (axis < 0 || components.findLastIndex((component) => component !== 0) !== axis)
    return formatTuple(components, digits);
  return `${components[axis] < 0 ? '-' : '+'}${'XYZW'[axis]}`;
}

/** `90° about +Y`. A turn about a negative axis reads as the opposite turn about the positive one. */
export function describeRotation(rotation: Quat, digits = DEFAULT_DIGITS): string {
  const { axis, radians } = toAxisAngle(rotation);
  if (radians === 0) return 'no rotation';
  const direction = describeDirection(axis, digits);
  if (!direction.startsWith('-')) return `${formatDegrees(radians, digits)} about ${direction}`;
  return `${formatDegrees(-radians, digits)} about +${direction.slice(1)}`;
}

function displayAngles(angles: EulerValue, digits: number): string {
  const { labels, unit, order } = angles.form;
  const parts = dropNoise(angles.value, noiseOf(angles)).map(
    (angle, position) => `${labels[position]} ${formatNumber(angle, digits)}${unit === 'degrees' ? '°' : ''}`,
  );
  return parts.join(', ') + (unit === 'degrees' ? '' : ` rad, intrinsic ${intrinsic(order)}`);
}

function intrinsic(order: string): string {
  return order === order.toUpperCase() ? order : Array.from(order.toUpperCase()).reverse().join('');
}

function displayShape(shape: Shape, show: (value: Value) => string, showFields: () => string): string {
  if (shape.kind === 'frustum') return 'frustum';
  if (shape.kind !== 'box') return `${shapeName(shape)}(${showFields()})`;
  return `${shapeName(shape)} from ${show(vectorValue(shape.min))} to ${show(vectorValue(shape.max))}`;
}

function displayFunction({ value: { name, overloads }, formula, text }: FunctionValue): string {
  if (text !== undefined) return text;
  if (formula) return spellFunction(formula.parameters, formula.body);
  return overloads.length === 1 ? describeOverload(name, overloads[0]) : `${name}(…)`;
}
