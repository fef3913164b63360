import {
  anglesOfRotation,
  eulerFormOf,
  fromWrittenAngles,
  rotationOfAngles,
  type EulerForm,
} from '../../../conventions/euler-forms';
import type { Trace } from '../../../language/trace';
import { axesOf } from '../../../math/euler';
import { fromAxisAngle, multiplyQuats, NO_ROTATION, rotateVector, type Quat } from '../../../math/quaternion';
import { angleBetweenRotations } from '../../../math/rotation';
import { saturate, toDegrees } from '../../../math/scalar';
import { toVec3, type Vec3 } from '../../../math/vector';
import { operandFor } from '../arguments';
import type { Exhibit } from '../exhibit';
import { componentsOf } from '../handles';
import { isWrittenAngle, numberIn } from '../literals';
import { UNIT_AXES } from '../marks';

/** One of the three turns of a set of Euler angles. */
export interface EulerStep {
  /** As the engine names the angle: `y`, `Yaw`. */
  readonly name: string;
  /** 0 for X, 1 for Y, 2 for Z. */
  readonly axis: number;
  /** By the right-hand formula. */
  readonly radians: number;
  /** −1 where the engine writes it the other way round. */
  readonly sign: number;
  /** Where the text gives it. */
  readonly written?: { readonly trace: Trace; readonly user: Trace; readonly inDegrees: boolean };
}

/** Outermost first: the angles as they are written if they are, and else those that the engine would show. */
export function eulerSteps(exhibit: Exhibit, rotation: Quat): EulerStep[] {
  const { value } = exhibit;
  // `setFromEuler(angles)` and its like only change the form, so the angles are written in their argument.
  const given = exhibit.trace?.form === 'call' ? exhibit.operands.at(-1) : undefined;
  const converted = given?.value.kind === 'euler' && value.kind === 'quat';
  const written = writtenAngles(exhibit, rotation) ?? (converted ? writtenAngles(given, rotation) : undefined);
  const form = written?.form ?? (value.kind === 'euler' ? value.form : eulerFormOf(exhibit.convention));
  const angles = written?.angles ?? (value.kind === 'euler' ? value.value : anglesOfRotation(rotation, form));
  const radians = fromWrittenAngles(angles, form);
  const isIntrinsic = form.order === form.order.toUpperCase();
  return (isIntrinsic ? axesOf(form.order) : axesOf(form.order).toReversed()).map((axis) => {
    const position = form.axes.indexOf(axis);
    const inDegrees = form.unit === 'degrees';
    return {
      name: form.labels[position],
      axis,
      radians: radians[axis],
      sign: form.signs[position],
      written: written && { trace: written.traces[position], user: written.user, inDegrees },
    };
  });
}

/** The rotation once `progress` of the steps, from 0 to 3, are done, and where each step's axis then points. */
export function gimbalAt(steps: readonly EulerStep[], progress: number) {
  let rotation = NO_ROTATION;
  const axes: Vec3[] = [];
  for (const [index, { axis, radians }] of steps.entries()) {
    axes.push(rotateVector(rotation, UNIT_AXES[axis]));
    const share = saturate(progress - index);
    rotation = multiplyQuats(rotation, fromAxisAngle(UNIT_AXES[axis], radians * share));
  }
  return { rotation, axes };
}

/** The outermost ring is the largest. */
export function ringRadius(step: number): number {
  return 1.5 - 0.14 * step;
}

function writtenAngles(exhibit: Exhibit, rotation: Quat) {
  const { trace } = exhibit;
  const call = trace?.call;
  const form: EulerForm | undefined = call?.overload.eulerForm?.(call);
  if (!trace || !call || !form) return undefined;
  const inOrder = call.overload.parameters.flatMap((_, parameter) => operandFor(exhibit, parameter) ?? []);
  const numbers = inOrder.flatMap(({ value, written }) => (value.kind === 'number' && written ? [written] : []));
  const vector = inOrder.findLast(({ value }) => value.kind === 'vector');
  // Python's engines take the angles as one sequence.
  const sequence = trace.operands.find((operand) => operand.form === 'tuple' || operand.form === 'list');
  const user = numbers.length === 3 ? trace : (vector?.trace ?? sequence);
  const ofVector =
    user && vector?.value.kind === 'vector' ? componentsOf(user, vector.value.value) : sequence?.operands;
  const traces = numbers.length === 3 ? numbers : ofVector;
  if (!user || traces?.length !== 3) return undefined;
  const angles = toVec3(
    traces.map((angle) =>
      form.unit === 'degrees' && isWrittenAngle(angle) ? toDegrees(numberIn(angle)) : numberIn(angle),
    ),
  );
  // A function may do more than build the rotation, and then its angles are not the rotation's.
  const agrees = angleBetweenRotations(rotationOfAngles(angles, form), rotation) < 1e-3;
  return agrees ? { form, angles, traces, user } : undefined;
}
