import { formatDegrees } from '../../../language/display/numbers';
import { numberValue, type Value } from '../../../language/value';
import { evenPoints } from '../../../math/calculus/real-function';
import { fromEuler, toEuler } from '../../../math/euler';
import { conjugate, multiplyQuats, NO_ROTATION, rotateVector, toAxisAngle, type Quat } from '../../../math/quaternion';
import { angleBetweenRotations, nlerp, slerp } from '../../../math/rotation';
import { addScaled, distance, dot, lerpVectors, negate, ORIGIN, scale } from '../../../math/vector';
import type { Drawing, Ink, Mark } from '../../../protocol/marks';
import type { Builder, Exhibit } from '../exhibit';
import { arrow, brief, briefDegrees, dots, line } from '../marks';
import { rotationOf } from './rotation-handles';
import { ghost, model, turnDrawing } from './rotations';

const FRAMES = 40;
const TICKS = 10;

interface Course {
  readonly name: string;
  readonly ink: Ink;
  readonly at: (fraction: number) => Quat;
}

/** A blend's own fraction, and its own function asked again for any other. */
export function blendOf(
  exhibit: Exhibit,
): { readonly fraction: number; readonly at: (fraction: number) => Value } | undefined {
  const call = exhibit.trace?.call;
  if (!call) return undefined;
  const args = call.overload.parameters.flatMap((_, parameter) => call.argumentFor(parameter) ?? []);
  const position = args.findLastIndex(({ kind }) => kind === 'number');
  const given = args.at(position);
  if (given?.kind !== 'number') return undefined;
  return {
    fraction: given.value,
    at: (fraction) => exhibit.invoke(call.callable, ...args.with(position, numberValue(fraction))),
  };
}

/** `slerp` and its kin between two rotations: the swept path, and how other blends would go. */
export const rotationBlend: Builder = (exhibit) => {
  const { meaning, convention } = exhibit;
  const isBlend = meaning === 'slerp' || meaning === 'nlerp' || meaning === 'lerp';
  const ends = isBlend && rotationOf(exhibit) ? exhibit.operands.filter(rotationOf).slice(-2) : [];
  const blend = ends.length === 2 ? blendOf(exhibit) : undefined;
  if (!blend || !Number.isFinite(blend.fraction)) return undefined;
  const [from, to] = ends.map((end) => rotationOf(end.introduce()) ?? NO_ROTATION);
  const own: Course = {
    name: exhibit.trace?.label ?? 'blend',
    ink: exhibit.ink,
    at: (fraction) => rotationOf({ value: blend.at(fraction) }) ?? NO_ROTATION,
  };
  const [first, last] = [from, to].map((end) => toEuler(end, convention.eulerOrder).angles);
  const [name, other] = meaning === 'slerp' ? (['nlerp', nlerp] as const) : (['slerp', slerp] as const);
  const rivals: Course[] = [
    { name, ink: `series:${name}`, at: (fraction) => other(from, to, fraction) },
    {
      name: 'Euler',
      ink: 'series:Euler',
      at: (fraction) => fromEuler(lerpVectors(first, last, fraction), convention.eulerOrder),
    },
  ];

  // The path of the nose says nothing of a roll, so then it is that of the wing.
  const travel = (side: typeof ORIGIN) => distance(rotateVector(from, side), rotateVector(to, side));
  const { forward, right, up } = exhibit.frame;
  const pointer = travel(forward) < 0.4 * travel(right) ? right : forward;
  const tip = (rotation: Quat, reach: number) => scale(rotateVector(rotation, pointer), reach);
  const fractions = [...new Set([...evenPoints(0, 1, FRAMES), blend.fraction])].sort((a, b) => a - b);
  const reachOf = (index: number) => 1.08 + 0.16 * index;

  // The path is seen face on, and from above.
  const { axis } = toAxisAngle(multiplyQuats(to, conjugate(from)));
  const above = dot(axis, up) < 0 ? negate(axis) : axis;
  const viewFrom = addScaled(addScaled(above, forward, -0.7), right, 0.2);

  const picture = (title: string, courses: readonly Course[]): Drawing => {
    const size = courses.length > 1 ? 0.6 : 1;
    const paths = courses.flatMap(({ ink, at }, index) => [
      line(
        evenPoints(0, 1, FRAMES).map((fraction) => tip(at(fraction), reachOf(index))),
        { ink, dashed: index === 2 },
      ),
      dots(
        evenPoints(0, 1, TICKS).map((fraction) => tip(at(fraction), reachOf(index))),
        { ink },
      ),
    ]);
    const endMarks = [from, to].flatMap((rotation, index): Mark[] => {
      const [{ ink, label }, at] = [ends[index], tip(rotation, reachOf(0))];
      return [ghost(rotation, exhibit, ink, size), { kind: 'text', at, away: at, ink, label }];
    });
    const frames = fractions.map((fraction) => {
      const rotation = own.at(fraction);
      const pointers = courses.slice(1).map(({ name, ink, at }, index) => {
        const apart = angleBetweenRotations(at(fraction), rotation);
        const label = `${name}, ${formatDegrees(apart < 1e-3 ? 0 : apart, 2)} off`;
        return arrow(ORIGIN, tip(at(fraction), reachOf(index + 1)), { ink, label });
      });
      const turned = briefDegrees(angleBetweenRotations(from, rotation));
      return {
        caption: `t = ${brief(fraction)} · ${turned} from the start`,
        marks: [
          { ...model(rotation, exhibit, ORIGIN, size), weight: courses.length > 1 ? 'normal' : 'bold' } as const,
          ...pointers,
        ],
      };
    });
    const film = { frames, start: fractions.indexOf(blend.fraction), seconds: 3 };
    return { ...turnDrawing(title, exhibit, [...endMarks, ...paths]), film, viewFrom };
  };
  return [picture('Path', [own]), picture('Compare', [own, ...rivals])];
};
