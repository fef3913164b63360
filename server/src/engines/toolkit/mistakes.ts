import type { Call, Mistake } from '../../language/call';
import type { Parameter } from '../../language/signature';
import { sideTowards } from '../../math/direction';
import { cross, dot, length, normalize, type Vec3, type Vector } from '../../math/vector';

/** How far a length may be from 1 before it is surely a mistake, and no rounded literal. */
const UNIT_TOLERANCE = 0.01;
/** The sine below which float32 cannot tell two directions apart. */
const PARALLEL_SINE = 1e-6;
const ZERO_AXIS_HINT = 'Give it one. If it is a cross product, its two vectors are parallel.';

/** A parameter that looks at its argument, and flags the mistake that `find` sees in it. */
export function checked<T, P extends Parameter<T>>(
  parameter: P & Parameter<T>,
  find: (data: T) => Omit<Mistake, 'parameter'> | undefined,
): P {
  const inspect = (self: Parameter, data: T | undefined, call: Call) => {
    const mistake = data === undefined ? undefined : find(data);
    if (mistake) call.flag({ ...mistake, parameter: call.overload.parameters.indexOf(self) });
    return data;
  };
  const watching: Pick<Parameter<T>, 'read' | 'coerce'> = {
    read(this: Parameter, value, call) {
      return inspect(this, parameter.read(value, call), call);
    },
    coerce(this: Parameter, value, call) {
      return inspect(this, parameter.coerce?.(value, call), call);
    },
  };
  return { ...parameter, ...watching };
}

function strayLength(vector: Vector): string | undefined {
  const size = length(vector);
  return Math.abs(size - 1) > UNIT_TOLERANCE ? String(Number(size.toPrecision(4))) : undefined;
}

/** A quaternion that the function uses as a rotation, without normalising it. */
export function unitQuat<P extends Parameter<Vector>>(parameter: P): P {
  return checked<Vector, P>(parameter, (quat) => {
    const size = strayLength(quat);
    if (size === undefined) return undefined;
    const message = `This quaternion has length ${size}, so it is not a rotation.`;
    const hint =
      size === '0'
        ? 'For no rotation, use the identity, whose w is 1.'
        : 'Its components are not angles. Build it from angles, or normalise it.';
    return { code: 'non-unit-quaternion', message, hint };
  });
}

/** An axis that the function needs at unit length, and does not normalise. */
export function unitAxis<P extends Parameter<Vector>>(parameter: P): P {
  return checked<Vector, P>(parameter, (axis) => {
    const size = strayLength(axis);
    if (size === undefined) return undefined;
    if (size === '0')
      return { code: 'non-unit-axis', message: 'This axis is zero, so it has no direction.', hint: ZERO_AXIS_HINT };
    const message = `This axis has length ${size}, and the function does not normalise it.`;
    return { code: 'non-unit-axis', message, hint: 'Normalise it first.' };
  });
}

/** A field of view in radians, or half of one. */
export function fieldOfView<P extends Parameter<number>>(parameter: P, share: 'full' | 'half' = 'full'): P {
  return checked<number, P>({ ...parameter, unit: 'radians' }, (written) => {
    const angle = share === 'half' ? 2 * written : written;
    if (!(angle > Math.PI + 1e-6)) return undefined;
    const message = `A field of view of ${Number(angle.toPrecision(6))} radians is more than a half turn.`;
    return { code: 'degrees-as-radians', message, hint: 'Convert the degrees to radians.' };
  });
}

/** Whether two non-zero directions lie along one line, as far as float32 can tell. */
export function areParallel(a: Vec3, b: Vec3): boolean {
  return length(cross(normalize(a), normalize(b))) < PARALLEL_SINE;
}

/** For a look-at that breaks when it looks along its up vector. Says whether it is sound. */
export function checkLook(call: Call, forward: Vec3, up: Vec3, upParameter?: number): boolean {
  if (!areParallel(forward, up)) return sideTowards(forward, up) !== undefined;
  const message = 'The direction of view is parallel to the up vector, so there is no way to tell right from left.';
  call.flag({ code: 'look-parallel-up', message, hint: 'Use another up vector.', parameter: upParameter });
  return false;
}

/** For a perspective projection. A near plane beyond the far one is reversed depth, and no mistake. */
export function checkClipPlanes(call: Call, near: number, far: number, nearParameter: number): void {
  if (near > 0 && far > 0) checkDepthRange(call, near, far, nearParameter);
  if (!(near <= 0 || far <= 0)) return;
  const [which, parameter] = near <= 0 ? ['near', nearParameter] : ['far', nearParameter + 1];
  const message = `The ${which} plane of a perspective projection must lie ahead of the eye, or depth loses its meaning.`;
  call.flag({ code: 'bad-clip-planes', message, hint: 'Use a distance above 0.', parameter });
}

/** For an orthographic projection, whose planes may lie anywhere but on each other. */
export function checkDepthRange(call: Call, near: number, far: number, nearParameter: number): void {
  if (near !== far) return;
  const message = 'The near and far planes are the same, so there is no depth between them.';
  call.flag({ code: 'bad-clip-planes', message, parameter: nearParameter });
}

/** For a blend of quaternions that takes their signs as they are. */
export function checkShortWay(call: Call, from: Vector, to: Vector, shortWayName: string): void {
  if (!(dot(normalize(from), normalize(to)) < -UNIT_TOLERANCE)) return;
  const message = 'These quaternions have a negative dot product, so this blend turns the long way round.';
  call.flag({ code: 'long-way-round', message, hint: `${shortWayName} takes the short way.` });
}
