import type { PlotDataOf } from '../../../language/plot-data';
import { componentsGiven } from '../../../library/change/probe';
import { evenPoints } from '../../../math/calculus/real-function';
import { applyMatrix } from '../../../math/matrix';
import { rotateVector } from '../../../math/quaternion';
import { slerp } from '../../../math/rotation';
import { inverseLerp, saturate } from '../../../math/scalar';
import { add, dot, length, ORIGIN, scale, subtract, toVec3, tryNormalize, type Vec3 } from '../../../math/vector';
import type { Ink, Mark } from '../../../protocol/marks';
import type { Picture } from '../../../protocol/scene';
import { numberFor, operandFor } from '../arguments';
import type { Exhibit } from '../exhibit';
import { arrow, brief, dots, drawing, flatSpace, line, wedge } from '../marks';
import { chart, componentSeries, series } from './charts';
import { filmOf, stepFinder } from './films';

const ARC_INTERVALS = 80;
const MAX_DRAWN_STEPS = 6000;

export function jumpPictures({ name, ink }: Exhibit, { height, time }: PlotDataOf<'jump'>): Picture[] {
  const times = evenPoints(0, 2 * time, ARC_INTERVALS);
  const heights = times.map((now) => height * (1 - (now / time - 1) ** 2));
  const markers = [{ x: time, y: height, label: `peak ${brief(height)}`, ink }];
  return [chart('Position', 'seconds', [series(name, ink, 'line', times, heights)], { markers, plays: true })];
}

export function launchPictures(exhibit: Exhibit): Picture[] | undefined {
  const [speed, distance, height, gravity] = [0, 1, 2, 3].map((parameter) => numberFor(exhibit, parameter));
  if (exhibit.value.kind !== 'list' || distance === 0) return undefined;
  const arcs = exhibit.value.value.flatMap(componentsGiven).flatMap((angle, at) => {
    const [across, up] = [speed * Math.cos(angle), speed * Math.sin(angle)];
    const points = evenPoints(0, distance / across, ARC_INTERVALS).map((time): Vec3 => [
      across * time,
      (up - (gravity * time) / 2) * time,
      0,
    ]);
    const ink: Ink = at === 0 ? exhibit.ink : `series:${exhibit.name} high`;
    const label = `${at === 0 ? 'low' : 'high'}, ${brief(distance / across)} s`;
    return [line(points, { ink, label }), ...wedge([1, 0, 0], [across, up, 0], distance / (at === 0 ? 4 : 7), { ink })];
  });
  return [
    drawing('Path', 'flat', [
      ...arcs,
      dots([[distance, height, 0]], { ink: 'guide', weight: 'bold', label: 'target' }),
    ]),
  ];
}

/** Each body's velocity on its way in, dashed, and on its way out. */
export function collisionPictures(exhibit: Exhibit): Picture[] | undefined {
  const [first, second, normal] = [1, 3, 4].map((parameter) => operandFor(exhibit, parameter)?.value);
  if (exhibit.value.kind !== 'record' || !first || !second || !normal) return undefined;
  const after = [...exhibit.value.value.values()].map((value) => toVec3(componentsGiven(value)));
  const [before, [facing]] = [[first, second], [normal]].map((values) =>
    values.map((value) => toVec3(componentsGiven(value))),
  );
  const radius = Math.max(...[...before, ...after].map(length)) / 6 || 1;
  const closing = dot(subtract(before[0], before[1]), facing);
  const contact = scale(tryNormalize(facing) ?? ORIGIN, closing < 0 ? radius : -radius);
  const inks: Ink[] = [exhibit.ink, `series:${exhibit.name} second`];
  const centres = [contact, scale(contact, -1)];
  const marks = centres.flatMap((centre, at) => [
    line([subtract(centre, before[at]), centre], {
      ink: inks[at],
      dashed: true,
      label: length(before[at]) > 0 ? 'before' : undefined,
    }),
    arrow(centre, add(centre, after[at]), { ink: inks[at], label: `v${at + 1}` }),
  ]);
  const film = filmOf(2, (time) =>
    centres.map((centre, at): Mark => ({
      kind: 'ball',
      center: add(centre, scale((time < 1 ? before : after)[at], time - 1)),
      radius,
      ink: inks[at],
    })),
  );
  const space = componentsGiven(normal).length > 2 ? 'world' : flatSpace(exhibit.convention);
  return [{ ...drawing('Impact', space, marks), film: { ...film, start: film.start / 2 } }];
}

export function solutionPictures(exhibit: Exhibit, solution: PlotDataOf<'solution'>): Picture[] {
  const { ink } = exhibit;
  const [times, states] = [thinned(solution.times), thinned(solution.states)];
  const size = states[0].length;
  const overTime = chart('Over time', 'seconds', componentSeries({ name: 'y', ink }, 'line', times, states), {
    plays: true,
  });
  if (size < 2 || size > 3) return [overTime];
  const points = states.map(toVec3);
  const stepAt = stepFinder(times);
  const film = filmOf(times[times.length - 1], (time) => [dots([points[stepAt(time)]], { ink, weight: 'bold' })]);
  const marks = [
    line(points, { ink, weight: points.length > 1000 ? 'fine' : 'normal' }),
    dots([points[0]], { ink: 'guide', label: 'start' }),
  ];
  return [{ ...drawing('Path', size === 2 ? 'flat' : 'world', marks), film }, overTime];
}

/** A solver takes many more steps than a smooth line needs. The last is always kept. */
function thinned<T>(steps: readonly T[]): T[] {
  const stride = Math.ceil(steps.length / MAX_DRAWN_STEPS);
  return steps.filter((_, at) => at % stride === 0 || at === steps.length - 1);
}

/** The body turns; its spin wanders, while its angular momentum stands still. */
export function spinPictures(exhibit: Exhibit, { inertia, times, omegas, rotations }: PlotDataOf<'spin'>): Picture[] {
  const { ink } = exhibit;
  const pointer = (direction: Vec3, reach: number) => scale(tryNormalize(direction) ?? ORIGIN, reach);
  const spinInk: Ink = `series:${exhibit.name} spin`;
  const stepAt = stepFinder(times);
  const film = filmOf(times[times.length - 1], (time) => {
    const step = stepAt(time);
    const next = Math.min(step + 1, times.length - 1);
    const rotation = slerp(
      rotations[step],
      rotations[next],
      saturate(inverseLerp(times[step], times[next], time) || 0),
    );
    const spin = rotateVector(rotation, toVec3(omegas[step]));
    return [
      { kind: 'model', at: ORIGIN, rotation, size: 1, ink },
      arrow(ORIGIN, pointer(spin, 1.15), { ink: spinInk, label: 'spin' }),
    ];
  });
  const momentum = arrow(ORIGIN, pointer(toVec3(applyMatrix(inertia, omegas[0])), 1.5), {
    ink: 'guide',
    weight: 'fine',
    label: 'momentum',
  });
  return [
    { ...drawing('Body', 'world', [momentum]), film },
    chart('Over time', 'seconds', componentSeries({ name: 'omega', ink }, 'line', thinned(times), thinned(omegas)), {
      plays: true,
    }),
  ];
}
