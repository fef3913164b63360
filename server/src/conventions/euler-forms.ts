import { fromEuler, toEuler, type EulerOrder } from '../math/euler';
import type { Quat } from '../math/quaternion';
import { toDegrees, toRadians } from '../math/scalar';
import { mapComponents, type Vec3 } from '../math/vector';
import type { AngleUnit, Convention } from './engines';

/** How three written angles are to be read. */
export interface EulerForm {
  readonly labels: readonly [string, string, string];
  /** The axis that each written angle turns about: 0 for X, 1 for Y, 2 for Z. */
  readonly axes: Vec3;
  /** −1 where a written angle turns against the right-hand formula. */
  readonly signs: Vec3;
  readonly order: EulerOrder;
  readonly unit: AngleUnit;
}

export const ROTATOR_FORM: EulerForm = {
  labels: ['Pitch', 'Yaw', 'Roll'],
  axes: [1, 2, 0],
  signs: [-1, 1, -1],
  order: 'ZYX',
  unit: 'degrees',
};

export function xyzForm(order: EulerOrder, unit: AngleUnit): EulerForm {
  return { labels: ['x', 'y', 'z'], axes: [0, 1, 2], signs: [1, 1, 1], order, unit };
}

/** The form in which an engine's users write and read Euler angles. */
export function eulerFormOf({ hasRotators, eulerOrder, eulerUnit }: Convention): EulerForm {
  return hasRotators ? ROTATOR_FORM : xyzForm(eulerOrder, eulerUnit);
}

/** Radians about X, Y and Z by the right-hand formula. */
export function fromWrittenAngles(written: Vec3, { axes, signs, unit }: EulerForm): Vec3 {
  return mapComponents(written, (_, axis) => {
    const angle = written[axes.indexOf(axis)] * signs[axes.indexOf(axis)];
    return unit === 'degrees' ? toRadians(angle) : angle;
  });
}

export function toWrittenAngles(radians: Vec3, { axes, signs, unit }: EulerForm): Vec3 {
  return mapComponents(axes, (axis, position) => {
    const angle = radians[axis] * signs[position];
    return unit === 'degrees' ? toDegrees(angle) : angle;
  });
}

export function rotationOfAngles(written: Vec3, form: EulerForm): Quat {
  return fromEuler(fromWrittenAngles(written, form), form.order);
}

export function anglesOfRotation(rotation: Quat, form: EulerForm): Vec3 {
  return toWrittenAngles(toEuler(rotation, form.order).angles, form);
}
