import { Refusal } from '../../language/problem';
import { horizontalFov } from '../../math/projection';
import { toDegrees, toRadians } from '../../math/scalar';
import type { Question } from '../../protocol/convert';
import { NumberWriter } from '../destination';
import { holdsRadians, WHOLE_NUMBERS_ONLY } from './angles';
import type { Draft } from './options';
import type { Subject } from './subject';
import { spellDegrees } from './writers';

export const FIELD_OF_VIEW = 'Field of view';

export const ASPECT_QUESTION: Question = {
  group: FIELD_OF_VIEW,
  title: 'At another aspect ratio…',
  preview: '',
  answers: {},
  typed: { answer: 'aspect', prompt: 'The width and height, or their ratio', example: '32:9' },
};

const USUAL_ASPECTS = ['16:9', '16:10', '4:3', '21:9'];

/** A number as a field of view, turned into the other one for the typed aspect, or else its call's and the usual ones. */
export function fieldOfViewDrafts(subject: Subject): Draft[] {
  const { value, analysis, destination, aspect: ownAspect, writer, typedAspect } = subject;
  if (value.kind !== 'number') return [];
  // No field of view is as narrow as 3°, or as wide as 4 radians.
  const isDegrees = destination.angle?.unit === 'degrees' || value.value > Math.PI;
  const unit = isDegrees && !holdsRadians(subject) ? 'degrees' : 'radians';
  const radians = unit === 'degrees' ? toRadians(value.value) : value.value;
  if (!(radians > 0 && radians < Math.PI)) return [];

  const numbers = new NumberWriter(analysis, destination);
  const spell = (angle: number) => {
    if (writer?.notation === 'expression' && value.angle === 'written') return spellDegrees(angle);
    if (unit === 'degrees') return numbers.number(toDegrees(angle));
    return (holdsRadians(subject) ? numbers.converted(angle, 'degrees') : undefined) ?? numbers.number(angle);
  };
  const own = ownAspect === undefined || typedAspect ? [] : [[`this call's aspect`, ownAspect] as const];
  const screens = (typedAspect ? [typedAspect] : USUAL_ASPECTS).map((text) => [text.trim(), readAspect(text)] as const);
  const remark = holdsRadians(subject) ? undefined : `read as ${unit}`;
  const draft = (title: string, ratio: number): Draft => ({
    group: FIELD_OF_VIEW,
    form: { kind: 'other', title, text: spell(horizontalFov(radians, ratio)), remark },
    obstacle: destination.isWholeOnly ? WHOLE_NUMBERS_ONLY : undefined,
  });
  return [...own, ...screens].flatMap(([name, aspect]) => [
    draft(`Vertical to horizontal, at ${name}`, aspect),
    draft(`Horizontal to vertical, at ${name}`, 1 / aspect),
  ]);
}

function readAspect(text: string): number {
  const sides = text.split(/[:/x×]/i).map((side) => (/^[\d.,\s]+$/.test(side) ? Number(side.replace(',', '.')) : NaN));
  const ratio = sides[0] / (sides.at(1) ?? 1);
  if (sides.length <= 2 && ratio > 0 && ratio < Infinity) return ratio;
  throw new Refusal('unreadable', 'This is no aspect ratio.', { hint: 'Write it as 32:9, 2560x1080 or 2.39.' });
}
