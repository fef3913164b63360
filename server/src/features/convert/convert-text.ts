import type { FrameId } from '../../conventions/frames';
import { asQuat } from '../../language/data-types';
import { display } from '../../language/display';
import { Refusal } from '../../language/problem';
import { quatValue, type Value } from '../../language/value';
import { isNearlyUnit, type Knowledge } from '../../source/pasted';
import { formLike, ownKindOf } from './forms';
import { port, titleOf } from './frames';
import { readText, type TextReading } from './read-text';
import { writerFor } from './writers';

export interface Converted {
  /** A rotation is a quaternion here, whatever its code. */
  readonly value: Value;
  readonly code: string;
  /** Left out where neither the text nor the user named one. */
  readonly frame?: FrameId;
  /** How the text was read, and how its axes and unit were mapped. */
  readonly notes: readonly string[];
}

/** The one value of a text, in another frame's code. Refuses where it would have to guess. */
export function convertText(text: string, knowledge: Knowledge, to?: FrameId): Converted {
  const reading = soleReading(readText(text, knowledge), knowledge);
  const { frame: from, value, label } = reading;
  if (to && !from) {
    throw new Refusal('ambiguous', `This text (${label}) does not tell which engine it is from.`, {
      hint: 'Name it with --from.',
    });
  }
  if (to && value.kind === 'vector' && value.value.length === 4 && !reading.role && isNearlyUnit(value.value)) {
    const hint = 'Say which with --as xyzw or --as direction.';
    throw new Refusal(
      'ambiguous',
      'These four numbers may be a vector or a quaternion, which change frame differently.',
      { hint },
    );
  }

  const role = knowledge.as === 'direction' ? 'direction' : reading.role;
  const ported = from && to ? port({ ...reading, role }, from, to) : undefined;
  const meaning = ported?.meaning ?? reading;
  const wanted = knowledge.as === 'euler' ? 'euler' : (reading.form ?? ownKindOf(value));
  const form =
    formLike(meaning, writerFor(meaning.frame ?? 'generic'), wanted) ?? formLike(meaning, writerFor('generic'), wanted);
  const rotation = asQuat(meaning.value);
  const isDirection = ported && value.kind === 'vector' && !role;
  return {
    value: rotation ? quatValue(rotation) : meaning.value,
    code: form?.text ?? display(meaning.value),
    frame: meaning.frame,
    notes: [
      `Read as: ${describeReading(reading)}${isDirection ? ', taken as a direction' : ''}.`,
      ...(ported && from && to ? [`${titleOf(from)} to ${titleOf(to)}: ${ported.mapping}.`] : []),
      ...(form?.remark === undefined ? [] : [`Written as: ${form.remark}.`]),
      ...(form?.caution === undefined ? [] : [form.caution]),
    ],
  };
}

export function describeReading({ label, frame }: Pick<TextReading, 'label' | 'frame'>): string {
  return !frame || label.includes(titleOf(frame)) ? label : `${label}, ${titleOf(frame)}`;
}

/** The most readings that a message lists. */
const LISTED_READINGS = 6;

function soleReading(readings: readonly TextReading[], { as }: Knowledge): TextReading {
  const [first] = readings;
  if (readings.length > 1) {
    const listed = readings
      .slice(0, LISTED_READINGS)
      .map((reading) => `${describeReading(reading)}: ${display(reading.value)}`);
    const isOneValue = readings.every(({ span }) => span.start === first.span.start);
    const hint =
      readings.findLast(({ doubt }) => doubt)?.doubt ??
      (isOneValue ? 'Say which with --as or --from, or name the components.' : 'Give one value at a time.');
    throw new Refusal('ambiguous', `This text has ${readings.length} readings. ${listed.join('; ')}.`, { hint });
  }
  if (as === 'euler' && first.value.kind === 'euler' && !first.frame) {
    throw new Refusal('ambiguous', 'Euler angles have no meaning without their engine.', {
      hint: 'Name it with --from.',
    });
  }
  const isRotation = asQuat(first.value) !== undefined;
  const fits =
    as === undefined ||
    (as === 'direction' || as === 'position' ? !isRotation && first.value.kind !== 'number' : isRotation);
  if (!fits) throw new Refusal('unreadable', `This text (${first.label}) cannot be read as ${as}.`);
  return first;
}
