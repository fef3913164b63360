import type uPlot from 'uplot';
import type { Series } from '../../../server/src/protocol/charts';
import type { Palette } from '../palette';
import { faint } from './plot';

export const isBars = ({ look }: Series) => look === 'bars' || look === 'faintBars';

/** Whether it has values at its points alone, and none between. */
export const isDiscrete = (series: Series) => isBars(series) || series.look === 'dots' || series.look === 'steps';

/** The smallest distance between two of its points. */
export function spacingOf({ xs }: Series): number {
  return xs.length < 2
    ? 1
    : xs.reduce((least, x, at) => (at === 0 ? least : Math.min(least, x - xs[at - 1])), Infinity);
}

/** The point that stands for x: the nearest of a discrete series, else the one on the line. Undefined in a gap. */
export function pointAt(series: Series, x: number): { x: number; y: number } | undefined {
  const { xs, ys } = series;
  const reach = isDiscrete(series) ? spacingOf(series) / 2 : 0;
  if (!(x >= xs[0] - reach && x <= xs[xs.length - 1] + reach)) return undefined;
  const found = xs.findIndex((other) => other >= x);
  const after = found < 0 ? xs.length - 1 : found;
  const before = Math.max(0, after - 1);
  const [low, high] = [ys[before], ys[after]];
  if (isDiscrete(series) || xs[after] === x) {
    const nearest = x - xs[before] < xs[after] - x ? before : after;
    const y = ys[nearest];
    return y === null ? undefined : { x: xs[nearest], y };
  }
  return low === null || high === null
    ? undefined
    : { x, y: low + ((high - low) * (x - xs[before])) / (xs[after] - xs[before]) };
}

export function styleOf(series: Series, palette: Palette, pixelsPerUnit: number): uPlot.Series {
  const color = palette.color(series.ink);
  const line = {
    stroke: color,
    width: 2,
    cap: 'round',
    pxAlign: false,
    paths: outline(series),
    points: { show: false },
  } as const;
  const dots = (size: number) => ({ show: true, size, width: 0, fill: color });
  switch (series.look) {
    case 'line':
      return { ...line, width: series.xs.length > 3000 ? 1.25 : 2 };
    case 'dashed':
      return { ...line, width: 1.5, cap: 'butt', dash: [6, 4].map((length) => length * devicePixelRatio) };
    case 'steps':
      return { ...line, width: 1.25, points: dots(Math.min(5, Math.max(2.5, spacingOf(series) * pixelsPerUnit))) };
    case 'dots':
      return { ...line, paths: () => null, points: dots(7) };
    case 'area':
      return { ...line, fill: faint(color, 24) };
    case 'bars':
    case 'faintBars':
      return {
        ...line,
        width: 0,
        fill: faint(color, series.look === 'bars' ? 85 : 35),
        paths: bars(series, BAR_SHARE * spacingOf(series)),
      };
  }
}

const BAR_SHARE = 0.8;

/** A line is cut off this many chart heights away, since a canvas cannot draw to 1e30. */
const OVERSHOOT = 50;

/** uPlot's own lines close a gap that is narrower than a pixel, as the gap at a pole is. */
function outline({ xs, ys, look }: Series): uPlot.Series.PathBuilder {
  return (plot) => {
    const [stroke, fill] = [new Path2D(), new Path2D()];
    const [base, far] = [plot.valToPos(0, 'y', true), OVERSHOOT * plot.bbox.height];
    const hasValue = (at: number) => typeof ys[at] === 'number';
    ys.forEach((y, at) => {
      if (y === null) return;
      const [left, top] = [
        plot.valToPos(xs[at], 'x', true),
        Math.min(far, Math.max(-far, plot.valToPos(y, 'y', true))),
      ];
      if (!hasValue(at - 1)) {
        stroke.moveTo(left, top);
        fill.moveTo(left, base);
      }
      stroke.lineTo(left, top);
      fill.lineTo(left, top);
      if (!hasValue(at + 1)) fill.lineTo(left, base);
    });
    return { stroke, fill: look === 'area' ? fill : undefined };
  };
}

/** uPlot's own bars take their width from the points of all the series together. */
function bars({ xs, ys }: Series, width: number): uPlot.Series.PathBuilder {
  return (plot) => {
    const fill = new Path2D();
    const base = plot.valToPos(0, 'y', true);
    ys.forEach((y, at) => {
      const [left, right] = [-0.5, 0.5].map((side) => plot.valToPos(xs[at] + side * width, 'x', true));
      if (y) fill.rect(left, base, Math.max(1, right - left), Math.min(-1, plot.valToPos(y, 'y', true) - base));
    });
    return { fill };
  };
}
