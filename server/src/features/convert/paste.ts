import type { AngleUnit } from '../../conventions/engines';
import { FRAMES } from '../../conventions/frames';
import { asMatrix, asQuat } from '../../language/data-types';
import { quatValue, vectorValue, type NumberValue } from '../../language/value';
import { distance, length, toVec3, type Vector } from '../../math/vector';
import { vectorMeaning, type Meaning, type VectorRole } from '../../source/pasted';
import { meantDegrees, NumberWriter, type Destination } from '../destination';
import { WHOLE_NUMBERS_ONLY } from './angles';
import { formsOf, ownKindOf, partsOf, type Form, type FormKind } from './forms';
import { port } from './frames';
import { asEulerAngles, asQuaternions, portableMeanings } from './interpretations';
import type { Draft } from './options';
import { place } from './placement';
import { writerOf, type Subject } from './subject';
import type { Writer } from './writers';

const UNKNOWN_TYPE = 'The type that is wanted here is not known.';

/** A value from elsewhere as code for its destination: in the axes, the unit and the type that are wanted there. */
export function pasteDrafts(subject: Subject): Draft[] {
  const { frame, value, destination, writer = writerOf(subject) } = subject;
  const title = writer.notation === 'code' ? `${writer.convention.title} code` : 'Value';
  if (value.kind === 'number' && destination.language) return numberDrafts(subject, value, title);
  const from = frame && FRAMES[frame] !== FRAMES[writer.frame] ? frame : undefined;
  const drafts = meaningsFor(subject, from !== undefined).flatMap((meaning) => {
    const ported = from && port(meaning, from, writer.frame);
    const wanted = (meaning === subject ? subject.form : undefined) ?? ownKindOf(meaning.value);
    const whole = ported?.meaning ?? meaning;
    // Most members and functions take only a part of a transform.
    const doubt = destination.hasUnknownType && asMatrix(whole.value) ? UNKNOWN_TYPE : undefined;
    return partsFor(whole, destination).flatMap(({ part, name, caution }): Draft[] => {
      const form = formFor(part, writer, destination, part === whole ? wanted : undefined);
      if (!form) return [];
      const remarks = frame
        ? [ported?.mapping, form.remark]
        : [meaning === subject ? 'the numbers as they are' : form.remark];
      const remark = remarks.filter((each) => each !== undefined).join(' · ') || undefined;
      const written = { ...form, title: name ?? title, remark, caution: caution ?? form.caution ?? doubt };
      return [{ group: `Read as ${meaning.label}`, form: written, writer, value: part.value }];
    });
  });
  // Between frames with one unit, a position and a direction come out the same.
  return drafts.filter(({ form }, position) => drafts.findIndex((other) => other.form.text === form.text) === position);
}

/** An angle is offered in both units where its destination does not tell which it reads. */
function numberDrafts(
  { analysis, destination, label }: Subject,
  { value, angle }: NumberValue,
  title: string,
): Draft[] {
  const numbers = new NumberWriter(analysis, destination);
  const type = destination.foreignType ?? destination.types?.at(0)?.name;
  const isMisfit = type !== undefined && !destination.types?.some(({ kind }) => kind === 'number');
  const misfit = isMisfit ? `Replacing would put a number where the code has ${type}.` : undefined;
  const draft = (name: string, text: string, amount: number, remark?: string): Draft => ({
    group: `Read as ${label}`,
    form: { kind: 'other', title: name, text, remark },
    obstacle: misfit ?? (numbers.holds(amount) ? undefined : WHOLE_NUMBERS_ONLY),
  });
  const inUnit = (unit: AngleUnit, name: string) =>
    draft(name, numbers.angle(value, unit), unit === 'degrees' ? meantDegrees(value) : value, unit);
  if (!angle) return [draft(title, numbers.number(value), value)];
  return destination.angle
    ? [inUnit(destination.angle.unit, title)]
    : [inUnit('degrees', 'In degrees'), inUnit('radians', 'In radians')];
}

function wantsRotation({ types, role }: Destination): boolean {
  return role === 'angles' || types?.at(0)?.kind === 'quat' || types?.at(0)?.kind === 'euler';
}

/** What bare numbers are, as far as their destination tells. */
function meaningsFor(subject: Subject, changesFrame: boolean): Meaning[] {
  const rotations = wantsRotation(subject.destination) ? [...asQuaternions(subject), ...asEulerAngles(subject)] : [];
  if (rotations.length > 0) return rotations;
  if (!changesFrame) return [subject];
  // A scale is too rare to ask about in every paste.
  const all = portableMeanings(subject);
  const meanings = all.length > 1 ? all.filter(({ role }) => role !== 'scale') : all;
  const wantsVector = [2, 3].includes(sizeOf(subject.destination));
  const vectors = meanings.filter(({ value }) => value.kind === 'vector');
  return wantsVector && vectors.length > 0 ? vectors : meanings;
}

interface ValuePart {
  readonly part: Meaning;
  readonly name?: string;
  readonly caution?: string;
}

/** The value itself, or the parts of a transform that a narrower type can hold. */
function partsFor(meaning: Meaning, destination: Destination): ValuePart[] {
  const { value, frame } = meaning;
  if (value.kind === 'vector') return [{ part: padded(meaning, value.value, sizeOf(destination)) }];
  const parts = value.kind === 'matrix' || value.kind === 'transform' ? partsOf(value) : undefined;
  if (!parts) return [{ part: meaning }];
  const only = (name: string, part: Meaning): ValuePart => ({
    part,
    name: `Its ${name}`,
    caution: `Only the transform's ${name} fits here.`,
  });
  const turn = { ...meaning, value: quatValue(parts.rotation) };
  const isTurn = length(parts.translation) === 0 && distance(parts.scale, [1, 1, 1]) < SAME_SCALE_WITHIN;
  const rotation = isTurn ? { part: turn } : only('rotation', turn);
  if (wantsRotation(destination) || (destination.rows === 3 && asMatrix(value)?.length === 4)) return [rotation];
  const [size, { role }] = [sizeOf(destination), destination];
  if (size === 0) return [{ part: meaning }];
  const vector = (name: string, components: Vector, own: VectorRole) =>
    role === undefined || role === own
      ? [only(name, padded(vectorMeaning(components, frame, own), components, size))]
      : [];
  // Shaders and DirectXMath hold a quaternion in a vector.
  const rotations = size === 4 && role === undefined ? [rotation] : [];
  return [
    ...vector('translation', parts.translation, 'position'),
    ...rotations,
    ...vector('scale', parts.scale, 'scale'),
  ];
}

/** Above the error of a matrix that was written with six digits. */
const SAME_SCALE_WITHIN = 1e-4;

/** The number of components that the destination wants, or 0 where it wants no vector. */
function sizeOf({ types }: Destination): number {
  const example = types?.at(0)?.example();
  return example?.kind === 'vector' && example.role !== 'color' ? example.value.length : 0;
}

/** Two numbers lie in the plane z = 0, and a fourth is 1 for a position alone. */
function padded(meaning: Meaning, components: Vector, size: number): Meaning {
  const { role } = meaning;
  if (size <= components.length || (role === 'scale' && components.length === 2)) return meaning;
  return { ...meaning, value: vectorValue([...toVec3(components), role === 'position' ? 1 : 0].slice(0, size)) };
}

/** Angles for a place that holds angles, else the form in which the value was written, else the first that fits. */
function formFor(meaning: Meaning, writer: Writer, destination: Destination, written?: FormKind): Form | undefined {
  const holdsAngles = destination.role === 'angles' || destination.types?.at(0)?.kind === 'euler';
  const wanted = holdsAngles && asQuat(meaning.value) ? 'euler' : (written ?? ownKindOf(meaning.value));
  const forms = formsOf(meaning, writer).filter(({ isExtract }) => !isExtract);
  const inOrder = forms.toSorted((a, b) => Number(b.kind === wanted) - Number(a.kind === wanted));
  return inOrder.find((form) => place(form, meaning.value, writer, destination)) ?? inOrder.at(0);
}
