import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import type { Palette } from '../palette';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room that the axes take beside the plotting area, in CSS pixels. */
export const MARGINS = { top: 10, right: 18, bottom: 28, left: 54 };

/** The size of an element, kept up to date. */
export function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

export type PlotParts = Pick<uPlot.Options, 'series' | 'hooks'> & {
  readonly data: uPlot.AlignedData;
  readonly axes?: readonly [uPlot.Axis, uPlot.Axis];
};

/** A plotting area, and the ranges that it spans. */
export class Area {
  constructor(
    readonly size: Size,
    readonly xRange: readonly [number, number],
    readonly yRange: readonly [number, number],
  ) {}

  /** The largest plotting area that fits a box together with its axes. */
  static sizeWithin({ width, height }: Size): Size {
    return {
      width: Math.max(0, Math.floor(width) - MARGINS.left - MARGINS.right),
      height: Math.max(0, Math.floor(height) - MARGINS.top - MARGINS.bottom),
    };
  }

  left(x: number): number {
    return ((x - this.xRange[0]) / (this.xRange[1] - this.xRange[0])) * this.size.width;
  }

  top(y: number): number {
    return ((this.yRange[1] - y) / (this.yRange[1] - this.yRange[0])) * this.size.height;
  }

  /** The way that a vector points on screen, in radians clockwise from the right. */
  headingOf([x, y]: readonly [number, number]): number {
    const [width, height] = [this.xRange, this.yRange].map(([from, to]) => to - from);
    return Math.atan2((-y * this.size.height) / height, (x * this.size.width) / width);
  }

  xAt(left: number): number {
    return this.xRange[0] + (left / this.size.width) * (this.xRange[1] - this.xRange[0]);
  }

  yAt(top: number): number {
    return this.yRange[1] - (top / this.size.height) * (this.yRange[1] - this.yRange[0]);
  }
}

/** Draws a uPlot into the element that is returned, and redraws it whenever the area or the palette changes. */
export function usePlot(area: Area, palette: Palette, partsOf: () => PlotParts) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { width, height } = area.size;
    if (!element.current || width < 1 || height < 1) return;
    const { data, axes, ...parts } = partsOf();
    const axis: uPlot.Axis = {
      stroke: palette.muted,
      font: `11px ${palette.font}`,
      grid: { stroke: faint(palette.muted, palette.highContrast ? 40 : 14), width: 1 },
      ticks: { show: false },
      values: (_, ticks) => ticks.map((tick) => numberText(tick, digitsFor(ticks))),
    };
    const options: uPlot.Options = {
      width: width + MARGINS.left + MARGINS.right,
      height: height + MARGINS.top + MARGINS.bottom,
      padding: [MARGINS.top, MARGINS.right, 0, 0],
      scales: { x: { time: false, range: () => [...area.xRange] }, y: { range: () => [...area.yRange] } },
      axes: [
        { ...axis, size: MARGINS.bottom, space: 64, splits: ticksFor(area.xRange, width / 52), ...axes?.[0] },
        { ...axis, size: MARGINS.left, space: 40, splits: ticksFor(area.yRange, height / 40), ...axes?.[1] },
      ],
      legend: { show: false },
      cursor: { show: false },
      ...parts,
    };
    const plot = new uPlot(options, data, element.current);
    return () => plot.destroy();
  }, [area, palette]);
  return element;
}

/** Round numbers within a range, at any magnitude: an exploding spring goes far past uPlot's own steps. */
export function ticksFor([from, to]: readonly [number, number], most: number, leastStep = 0): number[] {
  const rough = Math.max((to - from) / Math.max(most, 2), leastStep);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, at) => (first + at) * step);
}

/** The significant digits that tell neighbouring ticks apart. */
function digitsFor(ticks: readonly number[]): number {
  const ratio = Math.max(...ticks.map(Math.abs)) / (ticks[1] - ticks[0]);
  return Math.min(15, Math.ceil(Math.log10(ratio || 1)) + 2);
}

export function numberText(value: number, digits = 4): string {
  const rounded = Number.isSafeInteger(value) && Math.abs(value) < 1e6 ? value : Number(value.toPrecision(digits));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e6);
  return (isPlain ? String(rounded) : rounded.toExponential()).replace('e+', 'e');
}

export function faint(color: string, percent: number): string {
  return `color-mix(in srgb, ${color} ${percent}%, transparent)`;
}
