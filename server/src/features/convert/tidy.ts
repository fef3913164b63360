import { rotationOfAngles, toWrittenAngles, type EulerForm } from '../../conventions/euler-forms';
import { dropNoise } from '../../language/display/numbers';
import { toEuler } from '../../math/euler';
import { fromAxisAngle, toAxisAngle, type AxisAngle, type Quat } from '../../math/quaternion';
import { angleBetweenRotations } from '../../math/rotation';
import { toDegrees, toRadians } from '../../math/scalar';
import { mapComponents, normalize, type Vec3, type Vector } from '../../math/vector';
import { FLOAT32_NOISE } from '../destination/digits';

/** Radians. A quaternion that was written with six digits is off by up to this. */
const TURN_TOLERANCE = 3e-6;

/** For the components of a unit vector or quaternion. */
export function tidyUnit<V extends Vector>(components: V): V {
  return dropNoise(components, FLOAT32_NOISE / 2);
}

/** The fewest decimals of a degree that still give the rotation. */
function roundDegrees<V extends Vector>(degrees: V, rotation: Quat, rebuild: (degrees: V) => Quat): V {
  // A tiny turn is all that there is to such a rotation, so it is not rounded away.
  const tolerance = Math.min(TURN_TOLERANCE, toAxisAngle(rotation).radians / 1000);
  const rounded = [0, 1, 2, 3]
    .map((places) => mapComponents(degrees, (angle) => Number(angle.toFixed(places))))
    .find((candidate) => angleBetweenRotations(rebuild(candidate), rotation) <= tolerance);
  return rounded ?? dropNoise(degrees, FLOAT32_NOISE / 2);
}

/** The angles of a unit quaternion, in the form's unit. */
export function tidyAngles(rotation: Quat, form: EulerForm): Vec3 {
  const inDegrees: EulerForm = { ...form, unit: 'degrees' };
  const exact = toWrittenAngles(toEuler(rotation, form.order, TURN_TOLERANCE / 2).angles, inDegrees);
  const degrees = roundDegrees(exact, rotation, (angles) => rotationOfAngles(angles, inDegrees));
  const positive = mapComponents(degrees, (angle) => (angle === -180 ? 180 : angle));
  return form.unit === 'degrees' ? positive : mapComponents(positive, toRadians);
}

/** A turn about a negative axis becomes the opposite turn about the positive one. */
export function tidyAxisAngle(rotation: Quat): AxisAngle {
  const turn = toAxisAngle(rotation);
  const sign = tidyUnit(turn.axis).every((component) => component <= 0) ? -1 : 1;
  const axis = normalize(mapComponents(tidyUnit(turn.axis), (component) => sign * component));
  const [degrees] = roundDegrees([sign * toDegrees(turn.radians)], rotation, ([angle]) =>
    fromAxisAngle(axis, toRadians(angle)),
  );
  return { axis, radians: toRadians(degrees) };
}
