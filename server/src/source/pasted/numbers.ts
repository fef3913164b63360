import { CONVENTIONS, isEngineId } from '../../conventions/engines';
import { eulerFormOf, ROTATOR_FORM, xyzForm, type EulerForm } from '../../conventions/euler-forms';
import type { FrameId } from '../../conventions/frames';
import { quatValue, vectorValue } from '../../language/value';
import { TAU } from '../../math/scalar';
import { length, toVec3, type Vec3, type Vector } from '../../math/vector';
import { frameIn, type Context } from './context';
import { formsOf, keyAtEnd } from './forms';
import { eulerValue, type Meaning, type VectorRole } from './reading';
import { attitudeAfter, readAttitude, unitAtStart } from './roll-pitch-yaw';

/** How far from length 1 four numbers may be and still pass for a rotation: Unity once logged them to one decimal. */
const LOGGED_UNIT_TOLERANCE = 0.08;

export const ROS_FORM: EulerForm = { ...xyzForm('ZYX', 'radians'), labels: ['roll', 'pitch', 'yaw'] };
/** A rotator as an editor's X, Y and Z fields show it. */
const ROTATOR_FIELDS_FORM: EulerForm = {
  ...xyzForm('ZYX', 'degrees'),
  labels: ['Roll', 'Pitch', 'Yaw'],
  signs: [-1, -1, 1],
};

export function isNearlyUnit(numbers: Vector): boolean {
  return Math.abs(length(numbers) - 1) < LOGGED_UNIT_TOLERANCE;
}

export function quaternionMeaning([a, b, c, d]: Vector, order: 'xyzw' | 'wxyz', frame?: FrameId): Meaning {
  const value = quatValue(order === 'xyzw' ? [a, b, c, d] : [b, c, d, a]);
  return { value, label: `quaternion (${Array.from(order).join(', ')})`, frame };
}

export function eulerMeaning(angles: Vec3, form: EulerForm, frame?: FrameId): Meaning {
  const label = `Euler angles (${form.labels.join(', ')}) in ${form.unit}, intrinsic ${form.order}`;
  return { value: eulerValue(angles, form), label, frame };
}

export function vectorMeaning(numbers: Vector, frame?: FrameId, role?: VectorRole): Meaning {
  const value = role === 'position' ? { ...vectorValue(numbers), role: 'point' as const } : vectorValue(numbers);
  return { value, label: role ?? 'vector', frame, role };
}

/** Numbers that are known to be a vector's, which may still hold Euler angles. `isNamed` if they came as x, y and z. */
export function readVector(numbers: Vector, context: Context, implied?: FrameId, isNamed = false): Meaning[] {
  const { as, before, part } = context;
  const frame = frameIn(context, implied);
  if (numbers.length < 2 || numbers.length > 4) return [];
  if (numbers.length === 4 && (as === 'xyzw' || as === 'wxyz'))
    return [quaternionMeaning(numbers, isNamed ? 'xyzw' : as, frame)];
  if (as === 'direction' || as === 'position') return [vectorMeaning(numbers, frame, as)];

  const key = keyAtEnd(before);
  const role = key?.holds === 'position' || key?.holds === 'scale' ? key.holds : undefined;
  // Two components of a key that has three are a part of a vector, not a flat one.
  if (numbers.length === 2 && (key || /(?:Vector|[Vv]ec)3/.test(before))) return [];
  if (numbers.length !== 3) return [vectorMeaning(numbers, frame)];

  const angles = toVec3(numbers);
  const headed = attitudeAfter(before, angles);
  if (headed) {
    const unit = headed.unit ?? unitAtStart(context.after ?? '');
    return readAttitude(headed.attitude, frame ?? (headed.order === 'rpy' ? 'ros' : undefined), unit);
  }
  if (key?.holds === 'quaternion') return [];
  if (key?.holds === 'angles') return readAngles(angles, key.frame, isNamed);
  if (key?.holds === 'degrees')
    return [eulerMeaning(angles, { ...eulerFormIn(key.frame), unit: 'degrees' }, frame ?? key.frame)];
  if (as === 'euler')
    return frame ? readAngles(angles, frame, isNamed) : readAngles(angles, 'generic', isNamed).map(unplaced);
  const vector = vectorMeaning(numbers, frame, role);
  return part === 'rotation' && frame ? [...readAngles(angles, frame, isNamed), vector] : [vector];
}

const unplaced = (meaning: Meaning): Meaning => ({ ...meaning, frame: undefined });

/** Three angles as that frame's users write them. */
export function readAngles(angles: Vec3, frame: FrameId, isNamed: boolean): Meaning[] {
  const own = eulerFormIn(frame);
  const forms = own === ROTATOR_FORM ? [...(isNamed ? [] : [own]), ROTATOR_FIELDS_FORM] : [own];
  return forms.map((form) => eulerMeaning(angles, exceedsTurn(angles) ? { ...form, unit: 'degrees' } : form, frame));
}

/** Such angles are degrees: engines that count in radians show degrees in their editors, and nobody writes 7 radians. */
export function exceedsTurn(angles: Vec3): boolean {
  return angles.some((angle) => Math.abs(angle) > TAU + 0.01);
}

export function eulerFormIn(frame: FrameId): EulerForm {
  return frame === 'ros' ? ROS_FORM : eulerFormOf(CONVENTIONS[isEngineId(frame) ? frame : 'generic']);
}

/** Two to four numbers with no type and no names. */
export function readTuple(numbers: Vector, context: Context): Meaning[] {
  const { as, before, part, frame: stated } = context;
  const isGltf = /"(?:translation|rotation|scale)"\s*:\s*$/.test(before);
  if (numbers.length !== 4 || (as !== undefined && as !== 'euler'))
    return readVector(numbers, context, isGltf ? 'gltf' : undefined);
  const frame = frameIn(context);
  if (/\bin Quaternion (?:\(xyzw\) )?$/.test(before)) return [quaternionMeaning(numbers, 'xyzw', frame)];
  const order = formsOf(stated).quaternionOrder;
  if (order) {
    const isRotation = part === 'rotation' || isNearlyUnit(numbers);
    return [isRotation ? quaternionMeaning(numbers, order, frame) : vectorMeaning(numbers, frame)];
  }
  if (isGltf && part === 'rotation') return [quaternionMeaning(numbers, 'xyzw', frame ?? 'gltf')];
  const rotations = [quaternionMeaning(numbers, 'xyzw', frame), quaternionMeaning(numbers, 'wxyz', frame)];
  return part === 'rotation' ? rotations : [...rotations, vectorMeaning(numbers, frame)];
}
