import { asQuat, asVector } from '../../../language/data-types';
import { parameterFor } from '../../../language/trace';
import { fromAxisAngle, type Quat } from '../../../math/quaternion';
import { angleBetweenRotations } from '../../../math/rotation';
import { toRadians } from '../../../math/scalar';
import { toVec3, tryNormalize, type Vec3 } from '../../../math/vector';
import type { Exhibit } from '../exhibit';
import { offerAngle, offerQuaternion } from '../handles';
import { isWrittenAngle, numberIn } from '../literals';
import { AXIS_INKS, UNIT_AXES } from '../marks';
import { eulerSteps, gimbalAt, ringRadius } from './euler-steps';

/** Nothing where the value is no rotation. A quaternion of any length but zero is one. */
export function rotationOf({ value }: Pick<Exhibit, 'value'>): Quat | undefined {
  const quat = asQuat(value);
  return quat && tryNormalize(quat);
}

/**
 * Rings for a rotation as it is written: one for each Euler angle, one for the angle about an axis, or three for a
 * quaternion. They are offered only in `picture`, if that is given; Euler rings in the gimbal too, whose own they are.
 */
export function offerRotation(exhibit: Exhibit, center: Vec3, size: number, picture?: string): void {
  const rotation = rotationOf(exhibit);
  if (!rotation) return;
  const pictures = picture === undefined ? undefined : [picture];
  const steps = eulerSteps(exhibit, rotation);
  const { axes } = gimbalAt(steps, 3);
  for (const [index, { name, axis, sign, written }] of steps.entries()) {
    const place = { id: `ring ${axis}`, label: name, ink: AXIS_INKS[axis], center, axis: axes[index] };
    if (written)
      offerAngle(
        exhibit,
        { ...written, sign },
        { ...place, radius: size * ringRadius(index), pictures: pictures && [...pictures, 'Gimbal'] },
      );
  }
  const shared = { center, radius: size * ringRadius(1), pictures };
  offerQuaternion(
    exhibit,
    UNIT_AXES.map((axis, at) => ({
      ...shared,
      id: `ring ${at}`,
      label: `about ${'XYZ'[at]}`,
      ink: AXIS_INKS[at],
      axis,
    })),
  );
  const turn = writtenTurn(exhibit, rotation);
  if (turn)
    offerAngle(exhibit, turn, { ...shared, id: 'angle', label: 'the angle', ink: exhibit.ink, axis: turn.axis });
}

/** The axis and angle as they are written, which may be the long way round. */
export function writtenTurn({ meaning, operands, trace: user }: Exhibit, rotation: Quat) {
  const direction = operands.map(({ value }) => asVector(value)).findLast(Boolean);
  const trace = operands.findLast(({ value }) => value.kind === 'number')?.written;
  const axis = direction && tryNormalize(toVec3(direction));
  if (meaning !== 'axisAngle' || !user || !trace || !axis) return undefined;
  const inDegrees = parameterFor(user, trace)?.unit === 'degrees';
  const radians = inDegrees && !isWrittenAngle(trace) ? toRadians(numberIn(trace)) : numberIn(trace);
  // An engine that does not normalise the axis gives another rotation than these numbers say.
  const agrees = angleBetweenRotations(fromAxisAngle(axis, radians), rotation) < 1e-3;
  return agrees ? { axis, radians, trace, user, inDegrees } : undefined;
}
