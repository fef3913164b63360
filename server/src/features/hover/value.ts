import type { Convention } from '../../conventions/engines';
import { describeDirection, describeRotation, display, isUnit } from '../../language/display';
import { dropNoise, formatNumber, noiseOf } from '../../language/display/numbers';
import { fieldsOf } from '../../language/members';
import { typeName } from '../../language/type-names';
import type { Value } from '../../language/value';
import { axesOf } from '../../math/euler';
import { rotateVector } from '../../math/quaternion';
import { toRadians } from '../../math/scalar';
import { rotationMatrix } from '../../math/transform';
import { normalize, type Vec3 } from '../../math/vector';
import { bearing, readingOf } from '../reading';
import { describeEulerForm } from '../reading/convention';
import { alignColumns, gridOf } from '../reading/grid';
import { readMatrix } from '../reading/matrix';
import { cleanQuat, describeAngles, readEuler, type RotationValue } from '../reading/rotation';
import type { Naming } from '../reading/view';
import { graphOf } from './graph';
import { besideImage, codeBlock, escapeMarkdown } from './markdown';
import { pictureOf } from './pictures';

/** The most items of a list that get a line each. */
const LISTED_ITEMS = 16;

/** A value in full, as blocks of Markdown: its numbers, what they mean, and its picture. */
export function describeInFull(value: Value, convention: Convention, digits: number, naming?: Naming): string[] {
  const picture = pictureOf(value, convention) ?? graphOf(value, convention);
  const text = textOf(value, convention, digits, naming);
  return picture === undefined ? text : [besideImage(text, typeName(value), picture)];
}

function textOf(value: Value, convention: Convention, digits: number, naming?: Naming): string[] {
  const sentence = (phrases: readonly string[]) => escapeMarkdown([typeName(value), ...phrases].join(' · '));
  const table = (rows: [string, Value][]) =>
    codeBlock(
      alignColumns(
        rows.map(([name, part]) => [name, display(part, digits)]),
        'left',
      ).join('\n'),
    );
  if ((value.kind === 'quat' || value.kind === 'euler') && isUnit(cleanQuat(value)))
    return describeTurn(value, convention, digits);
  if (value.kind === 'transform' && value.lens)
    return [sentence(readingOf(value, convention, digits)), table([...fieldsOf(value)])];
  if (value.kind === 'matrix' || value.kind === 'transform') {
    const isColumnForm = value.kind === 'matrix' && value.type && !value.type.usesRowVectors;
    const phrases = readMatrix(value, convention, digits, naming);
    return [
      codeBlock(gridOf(value, digits).join('\n')),
      sentence([...phrases, ...(isColumnForm ? ['shown as it acts on column vectors'] : [])]),
    ];
  }
  if (value.kind === 'record' && value.value.size > 0) {
    return [...(value.summary ? [escapeMarkdown(display(value, digits))] : []), table([...fieldsOf(value)])];
  }
  if (value.kind === 'list' && value.value.some(({ kind }) => kind !== 'number')) {
    const shown = value.value.slice(0, LISTED_ITEMS).map((item, position): [string, Value] => [`[${position}]`, item]);
    return [table(shown), sentence([`${value.value.length} items`])];
  }
  return [codeBlock(display(value, digits)), sentence(readingOf(value, convention, digits))];
}

function describeTurn(value: RotationValue, convention: Convention, digits: number): string[] {
  const rotation = cleanQuat(value);
  const { form, angles, alternative, locked } = readEuler(value, convention);
  const number = (part: number) => formatNumber(part, digits);
  const endsUp = (axis: Vec3) => {
    const direction = dropNoise(rotateVector(normalize(rotation), axis), noiseOf(value));
    const word = bearing(direction, convention).map((name) => ` (${name})`);
    return `${describeDirection(axis)} → ${describeDirection(direction, digits)}${word.join('')}`;
  };
  const components = Array.from(
    convention.quaternionOrder,
    (name) => `${name} ${number(rotation['xyzw'.indexOf(name)])}`,
  );
  const grid = gridOf({ kind: 'matrix', value: rotationMatrix(normalize(rotation)), type: value.type }, digits);
  const rows = [
    ['Euler', `${describeAngles(angles, form, digits)}  (${describeEulerForm(form)})`],
    ['  or', describeAngles(alternative, form, digits)],
    ...(convention.eulerUnit === 'radians'
      ? [['  radians', angles.map((angle) => number(toRadians(angle))).join(', ')]]
      : []),
    ['Quaternion', components.join(', ')],
    ['Forward', endsUp(convention.frame.forward)],
    ['Up', endsUp(convention.frame.up)],
    ...grid.map((row, position) => [['Matrix', value.type?.usesRowVectors ? '  for v × M' : '', ''][position], row]),
  ];
  const heading = [...(value.kind === 'euler' ? [display(value, digits)] : []), describeRotation(rotation, digits)];
  const [first, middle, last] = axesOf(form.order).map((axis) => form.labels[form.axes.indexOf(axis)]);
  const lock = `**Gimbal lock:** with ${middle} at ±90°, ${first} and ${last} turn about the same axis, so many triples give this rotation.`;
  return [
    `**${escapeMarkdown(heading.join(' · '))}**`,
    codeBlock(alignColumns(rows, 'left').join('\n'), 'text'),
    ...(locked ? [lock] : []),
  ];
}
