import type { FrameId } from '../../conventions/frames';
import { asMatrix, asQuat } from '../../language/data-types';
import { display } from '../../language/display';
import type { Goal } from '../../protocol/convert';
import type { Meaning } from '../../source/pasted';
import { NumberWriter } from '../destination';
import { unitDrafts } from './angles';
import { fieldOfViewDrafts } from './field-of-view';
import { formLike, formsOf, ownKindOf, type Form, type FormKind } from './forms';
import { FRAME_IDS, port, titleOf } from './frames';
import { asEulerAngles, asLookDirection, asMisordered, asQuaternions } from './interpretations';
import { toOption, type Draft, type Option } from './options';
import { pasteDrafts } from './paste';
import { writerOf, type Subject } from './subject';
import { writerFor } from './writers';

/** What a command offers for one subject. */
export function optionsFor(subject: Subject, goal: Goal): Option[] {
  const own = DRAFTERS[goal](subject).map((draft) => toOption(subject, draft));
  const ofNumber =
    goal === 'any' && subject.number ? optionsFor({ ...subject.number, typedAspect: subject.typedAspect }, goal) : [];
  return [...own.filter((option) => option !== undefined), ...ofNumber];
}

const DRAFTERS: Readonly<Record<Goal, (subject: Subject) => Draft[]>> = {
  any: everyDraft,
  inspect: everyDraft,
  quaternion: (subject) => shortcutDrafts(subject, 'quaternion', asEulerAngles(subject)),
  euler: (subject) => shortcutDrafts(subject, 'euler', asQuaternions(subject)),
  radians: (subject) => unitDrafts(subject, 'radians'),
  degrees: (subject) => unitDrafts(subject, 'degrees'),
  value: valueDrafts,
  engine: (subject) => FRAME_IDS.filter((to) => to !== subject.frame).flatMap((to) => portedDrafts(subject, to)),
  code: pasteDrafts,
};

function draftsOf(subject: Subject, meaning: Meaning, group: string, kinds?: readonly FormKind[]): Draft[] {
  const writer = writerOf(subject);
  return formsOf(meaning, writer)
    .filter(({ kind }) => !kinds || kinds.includes(kind))
    .map((form) => ({ group, form, writer, value: meaning.value }));
}

function everyDraft(subject: Subject): Draft[] {
  if (subject.typedAspect) return fieldOfViewDrafts(subject);
  const angles = [...unitDrafts(subject, 'radians'), ...unitDrafts(subject, 'degrees')];
  if (subject.value.kind === 'number') return [...angles, ...fieldOfViewDrafts(subject)];
  const readAs = (meanings: Meaning[], kinds: readonly FormKind[]) =>
    meanings.flatMap((meaning) => draftsOf(subject, meaning, `Read as ${meaning.label}`, kinds));
  return [
    ...(writerOf(subject) === subject.writer ? [] : pasteDrafts(subject)),
    ...draftsOf(subject, subject, 'Write as'),
    ...readAs(asMisordered(subject), ['quaternion']).map((draft) => ({
      ...draft,
      form: { ...draft.form, title: 'Reorder its numbers' },
    })),
    ...readAs([...asEulerAngles(subject), ...asQuaternions(subject)], ['quaternion', 'euler', 'axisAngle', 'matrix']),
    ...readAs(asLookDirection(subject), ['quaternion', 'euler', 'axisAngle', 'matrix']),
    ...angles,
  ];
}

/** A rotation in one form. Bare numbers are first read as the rotations that they may be. */
function shortcutDrafts(subject: Subject, kind: FormKind, ofNumbers: readonly Meaning[]): Draft[] {
  const isRotation = asQuat(subject.value) !== undefined || asMatrix(subject.value) !== undefined;
  return (isRotation ? [subject] : ofNumbers).flatMap((meaning) =>
    draftsOf(subject, meaning, `Read as ${meaning.label}`, [kind]),
  );
}

function valueDrafts(subject: Subject): Draft[] {
  const { value } = subject;
  const writer = writerOf(subject);
  const form = formLike(subject, writer);
  const shown: Form = { kind: 'plain', title: 'As shown', text: display(value), isExtract: true };
  const isFloat = value.kind === 'number' && writer.notation !== 'expression' && !/^[iu]/.test(value.format ?? '');
  const text = isFloat ? new NumberWriter(subject.analysis, subject.destination).number(value.value) : form?.text;
  const group = 'Value';
  return [
    ...(form && text
      ? [{ group, form: { ...form, text }, writer: value.kind === 'number' ? undefined : writer, value }]
      : []),
    ...(text === shown.text ? [] : [{ group, form: shown }]),
  ];
}

function portedDrafts(subject: Subject, to: FrameId): Draft[] {
  if (!subject.frame) return [];
  const { meaning: ported, mapping } = port(subject, subject.frame, to);
  const writer = subject.writer?.frame === to ? subject.writer : writerFor(to);
  const form = formLike(ported, writer, subject.form ?? ownKindOf(subject.value));
  const remark = [mapping, form?.remark].filter((part) => part !== undefined).join(' · ');
  return form ? [{ group: 'To', form: { ...form, title: titleOf(to), remark }, writer, value: ported.value }] : [];
}
