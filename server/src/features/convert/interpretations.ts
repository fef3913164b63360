import type { AngleUnit } from '../../conventions/engines';
import { FRAMES } from '../../conventions/frames';
import { quatValue } from '../../language/value';
import { lookRotation } from '../../math/rotation';
import { TAU } from '../../math/scalar';
import { toVec3 } from '../../math/vector';
import {
  eulerMeaning,
  isNearlyUnit,
  quaternionMeaning,
  readAngles,
  vectorMeaning,
  type Meaning,
  type VectorRole,
} from '../../source/pasted';
import { writerOf, type Subject } from './subject';

function frameOf(subject: Subject) {
  return subject.frame ?? writerOf(subject).frame;
}

/** Three numbers as Euler angles. Small ones may be either unit, where the engine counts in radians. */
export function asEulerAngles(subject: Subject): Meaning[] {
  const { value, role, destination, trace } = subject;
  if (value.kind !== 'vector' || value.value.length !== 3 || role) return [];
  const frame = frameOf(subject);
  const isInPlace = frame === subject.writer?.frame && (trace !== undefined || !subject.frame);
  const form = isInPlace && !value.angle ? destination.eulerForm : undefined;
  if (form) {
    const inUnit = (unit: AngleUnit) => eulerMeaning(toVec3(value.value), { ...form, unit }, frame);
    // No one writes more than a turn in radians, though code that stands there is read so all the same.
    const mayBeDegrees = form.unit === 'radians' && value.value.some((angle) => Math.abs(angle) > TAU + 0.01);
    return mayBeDegrees ? [inUnit('degrees'), ...(trace ? [inUnit('radians')] : [])] : [inUnit(form.unit)];
  }
  if (trace && destination.role !== undefined && destination.role !== 'angles') return [];
  const isNamed = value.type !== undefined && trace !== undefined;
  return readAngles(toVec3(value.value), frame, isNamed).flatMap((meaning) => {
    if (meaning.value.kind !== 'euler') return [];
    const { value: angles, form } = meaning.value;
    if (value.angle) return [eulerMeaning(angles, { ...form, unit: 'radians' }, frame)];
    const mayBeDegrees = form.unit === 'radians' && angles.every(Number.isInteger) && angles.some(Boolean);
    return mayBeDegrees ? [meaning, eulerMeaning(angles, { ...form, unit: 'degrees' }, frame)] : [meaning];
  });
}

/** Empty for a direction along the frame's up, which leaves the roll open. */
export function asLookDirection(subject: Subject): Meaning[] {
  const { value, role } = subject;
  if (value.kind !== 'vector' || value.value.length !== 3 || (role && role !== 'direction')) return [];
  const frame = frameOf(subject);
  const rotation = lookRotation(FRAMES[frame], toVec3(value.value), FRAMES[frame].up);
  return rotation ? [{ value: quatValue(rotation), label: 'look direction', frame }] : [];
}

/** Four numbers of length 1 as a quaternion, in either order, unless the code already hands them to the engine as one. */
export function asQuaternions({ value, frame, trace, destination, writer }: Subject): Meaning[] {
  if (value.kind !== 'vector' || value.value.length !== 4 || !isNearlyUnit(value.value)) return [];
  if (trace && writer && destination.types?.at(0)?.kind === 'quat')
    return [quaternionMeaning(value.value, writer.convention.quaternionOrder, frame)];
  return [quaternionMeaning(value.value, 'xyzw', frame), quaternionMeaning(value.value, 'wxyz', frame)];
}

/** A quaternion whose numbers were copied into its constructor from a source with the other order. */
export function asMisordered({ value, frame, trace }: Subject): Meaning[] {
  const meaning = trace?.call?.overload.meaning;
  if (value.kind !== 'quat' || (meaning !== 'components' && meaning !== 'wxyz')) return [];
  const [x, y, z, w] = value.value;
  return [
    meaning === 'wxyz'
      ? quaternionMeaning([w, x, y, z], 'xyzw', frame)
      : quaternionMeaning([x, y, z, w], 'wxyz', frame),
  ];
}

const VECTOR_ROLES: readonly VectorRole[] = ['position', 'direction', 'scale'];

/** What a value may be, where that decides how it changes frame. */
export function portableMeanings(subject: Subject): Meaning[] {
  const { value, frame, role, destination } = subject;
  if (value.kind !== 'vector' || role) return [subject];
  const asRole = (each: VectorRole) => ({ ...vectorMeaning(value.value, frame, each), value });
  const angles = destination.role === 'angles' ? asEulerAngles(subject) : [];
  if (angles.length > 0) return angles;
  if (destination.role !== undefined && destination.role !== 'angles') return [asRole(destination.role)];
  const vectors = value.role === 'point' ? [asRole('position')] : VECTOR_ROLES.map(asRole);
  return [...asQuaternions(subject), ...vectors, ...asEulerAngles(subject)];
}
