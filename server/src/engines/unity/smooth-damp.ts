import { named, optional } from '../../language/signature';
import { clampLength } from '../../math/direction';
import { add, addScaled, dot, scale, subtract, type Vector } from '../../math/vector';
import { float, fn, ref, unspecified, type EngineData, type EngineOverload, type EngineParameter } from '../toolkit';

const deltaTime: EngineParameter<number> = { ...named('deltaTime', float), defaultInput: 'Time.deltaTime' };

/** Binds `SmoothDamp` for a type whose data can be seen as a vector. `aim` may move the target, as angles need. */
export function smoothDamp<T>(
  data: EngineData<T>,
  toVector: (value: T) => Vector,
  fromVector: (vector: Vector) => T,
  aim: (current: T, target: T) => T = (_, target) => target,
): EngineOverload {
  return fn(
    [data, data, ref(data), float, optional(float), deltaTime],
    data,
    (current, target, velocity, smoothTime, maxSpeed = Infinity, seconds) => {
      if (maxSpeed < 0) unspecified('The greatest speed is negative.', 4);
      const [from, to] = [toVector(current), toVector(aim(current, target))];
      const next = springStep(from, to, toVector(velocity.value), Math.max(smoothTime, 1e-4), maxSpeed, seconds);
      velocity.set(fromVector(next.velocity));
      return fromVector(next.position);
    },
    { names: 'current target currentVelocity smoothTime maxSpeed' },
  );
}

/** A critically damped spring, with the cubic for the exponential from Game Programming Gems 4, chapter 1.10. */
function springStep(from: Vector, to: Vector, velocity: Vector, smoothTime: number, maxSpeed: number, seconds: number) {
  const stiffness = 2 / smoothTime;
  const phase = stiffness * seconds;
  const decay = 1 / (1 + phase + 0.48 * phase ** 2 + 0.235 * phase ** 3);
  const stretch = clampLength(subtract(from, to), 0, maxSpeed * smoothTime);
  const drift = scale(addScaled(velocity, stretch, stiffness), seconds);
  const position = addScaled(subtract(from, stretch), add(stretch, drift), decay);
  // A number that starts at its target counts as past it unless it has moved upwards.
  const overshoots =
    from.length === 1 ? to[0] > from[0] === position[0] > to[0] : dot(subtract(to, from), subtract(position, to)) > 0;
  if (overshoots) return { position: to, velocity: scale(velocity, seconds === 0 ? 1 : 0) };
  return { position, velocity: scale(addScaled(velocity, drift, -stiffness), decay) };
}
