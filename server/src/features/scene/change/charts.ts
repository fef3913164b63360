import { requireWithin } from '../../../language/budget';
import { LIMITS } from '../../../language/limits';
import { extentOf } from '../../../math/chance/statistics';
import type { Vector } from '../../../math/vector';
import type { Chart, Series } from '../../../protocol/charts';
import type { Ink } from '../../../protocol/marks';
import { AXIS_INKS } from '../marks';

/** A chart's scale must be able to subtract its ends. */
const MAX_CHARTED = 1e300;

/** Beyond this many, the dots of a series would merge. */
export const MAX_DOTS = 150;

/** Null, which is a gap, for what a chart cannot hold. */
export const charted = (value: number) => (Math.abs(value) <= MAX_CHARTED ? value : null);

export function series(
  name: string | undefined,
  ink: Ink,
  look: Series['look'],
  xs: readonly number[],
  ys: readonly number[],
): Series {
  const isFalling = xs[0] > xs[xs.length - 1];
  const heights = ys.map(charted);
  return { name, ink, look, xs: isFalling ? xs.toReversed() : xs, ys: isFalling ? heights.reverse() : heights };
}

/** The heights are those of the series, unless given. Markers, and 0 under anything filled, are always in view. */
export function chart(title: string, xLabel: string, all: readonly Series[], more: Partial<Chart> = {}): Chart {
  requireWithin(
    LIMITS.scenePoints,
    all.reduce((sum, { xs }) => sum + xs.length, 0),
  );
  const markers = (more.markers ?? []).filter(({ x, y }) => charted(x) !== null && charted(y) !== null);
  const shown = more.heights ?? all.flatMap(({ ys }) => ys.filter((y) => y !== null));
  const base = all.some(({ look }) => look === 'area' || look === 'bars' || look === 'faintBars') ? [0] : [];
  const [low, high] = extentOf([...shown, ...markers.map(({ y }) => y), ...base].map((y) => charted(y) ?? NaN));
  return { kind: 'chart', title, xLabel, series: all, ...more, markers, heights: low <= high ? [low, high] : [0, 1] };
}

export interface Named {
  readonly name: string;
  readonly ink: Ink;
}

/** A lone number keeps its owner's name and ink; the components of a vector take those of their axes. */
export function componentOf({ name, ink }: Named, axis: number, size: number): Named {
  if (size === 1) return { name, ink };
  const own = size > 4 ? `${name}[${axis}]` : `${name}.${'xyzw'[axis]}`;
  return { name: own, ink: size <= AXIS_INKS.length ? AXIS_INKS[axis] : `series:${own}` };
}

export function componentSeries(
  owner: Named,
  look: Series['look'],
  xs: readonly number[],
  vectors: readonly Vector[],
): Series[] {
  return vectors[0].map((_, axis) => {
    const { name, ink } = componentOf(owner, axis, vectors[0].length);
    return series(
      name,
      ink,
      look,
      xs,
      vectors.map((vector) => vector[axis]),
    );
  });
}
