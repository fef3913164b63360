import { useMemo, useState } from 'preact/hooks';
import uPlot from 'uplot';
import type { Chart, Interval, Series } from '../../../server/src/protocol/charts';
import type { Palette } from '../palette';
import type { ViewProps } from '../views/view-props';
import { Markers, Overlay, type Spot } from './overlay';
import { Player } from './player';
import { Area, faint, numberText, ticksFor, usePlot, useSize, type PlotParts } from './plot';
import { isBars, isDiscrete, pointAt, spacingOf, styleOf } from './series';

const TIME_FRAMES = 200;
const CHARACTER_WIDTH = 6.5;

/** One chart for each group that can share its axes. */
export function ChartView({ shown, palette }: ViewProps<Chart>) {
  const charts = useMemo(() => {
    const groups = new Map<string, Chart[]>();
    for (const { picture } of shown) {
      const key = JSON.stringify([picture.title, picture.categories, picture.inPercent]);
      groups.set(key, [...(groups.get(key) ?? []), picture]);
    }
    return [...groups].map(([key, group]) => ({ key, chart: merged(group) }));
  }, [shown]);
  return (
    <>
      {charts.map(({ key, chart }) => (
        <ChartFigure key={key} chart={chart} palette={palette} unfinished={shown.some(({ item }) => item.unfinished)} />
      ))}
    </>
  );
}

/** Merges charts. A series that two items both draw, such as an exact solution, is kept once. */
function merged(charts: readonly Chart[]): Chart {
  if (charts.length === 1) return charts[0];
  const unique = <T,>(all: T[]) => [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const ends = charts.flatMap(({ heights }) => heights);
  return {
    ...charts[0],
    xLabel: unique(charts.map(({ xLabel }) => xLabel)).join(', '),
    series: unique(charts.flatMap(({ series }) => series)),
    markers: unique(charts.flatMap(({ markers }) => markers)),
    heights: [Math.min(...ends), Math.max(...ends)],
  };
}

function ChartFigure({ chart, palette, unfinished }: { chart: Chart; palette: Palette; unfinished: boolean }) {
  const [box, size] = useSize();
  const [pointer, setPointer] = useState<Spot>();
  const [progress, setProgress] = useState<number>();
  const area = useMemo(() => new Area(Area.sizeWithin(size), xRangeOf(chart), yRangeOf(chart)), [chart, size]);
  const plot = usePlot(area, palette, () => partsOf(chart, area, palette));

  const named = chart.series.filter(({ name }) => name !== undefined);
  const spot =
    pointer ?? (progress === undefined || progress === 1 ? undefined : { left: progress * area.size.width, top: 0 });
  const asked = spot ? area.xAt(spot.left) : NaN;
  // With steps or bars in view, everything is read at the nearest of them, so that the numbers can be compared.
  const snapped = named
    .filter(isDiscrete)
    .map((series) => pointAt(series, asked)?.x)
    .find((near) => near !== undefined);
  const x =
    snapped ??
    Number(
      asked.toPrecision(
        4 + Math.min(11, Math.max(0, Math.floor(Math.log10(Math.abs(asked) / (area.xRange[1] - area.xRange[0]))))),
      ),
    );
  const readings = named.flatMap((series) => {
    const point = pointAt(series, x);
    return point ? [{ series, ...point }] : [];
  });
  const [from, to] = area.xRange;

  const reading = (
    <>
      <span class="muted">{chart.xLabel}</span>
      <span>{chart.categories?.at(Math.round(x)) ?? numberText(x, snapped === undefined ? 15 : 5)}</span>
      {readings.map(({ series, y }) => (
        <>
          <Key series={series} palette={palette} />
          <span>{heightText(chart, y)}</span>
        </>
      ))}
    </>
  );
  return (
    <figure class="chart" aria-busy={unfinished}>
      <div ref={box} class="chart-box">
        <div class="chart-frame">
          <div ref={plot} />
          <Overlay
            area={area}
            label={`Chart of ${named.map(({ name }) => name).join(', ')}`}
            spot={spot}
            onSpot={setPointer}
            reading={reading}
          >
            <Markers markers={chart.markers} area={area} palette={palette} />
            {spot && <line class="crosshair" x1={area.left(x)} x2={area.left(x)} y2={area.size.height} />}
            {readings
              .filter(({ y }) => y >= area.yRange[0] && y <= area.yRange[1])
              .map((point) => (
                <circle
                  cx={area.left(point.x)}
                  cy={area.top(point.y)}
                  r={4.5}
                  fill={palette.color(point.series.ink)}
                  stroke={palette.background}
                  stroke-width={1.5}
                />
              ))}
          </Overlay>
        </div>
      </div>
      <figcaption class="legend">
        {named.map((series) => (
          <Key series={series} palette={palette} />
        ))}
        <span class="axis-name muted">{chart.xLabel} →</span>
      </figcaption>
      {chart.plays && (
        <Player
          frames={TIME_FRAMES}
          seconds={to - from}
          captionOf={(frame) => `${numberText(from + ((to - from) * frame) / TIME_FRAMES, 3)} s`}
          progress={progress}
          onProgress={setProgress}
        />
      )}
    </figure>
  );
}

function Key({ series: { name, ink, look }, palette }: { series: Series; palette: Palette }) {
  return (
    <span class="key one-line" title={name}>
      <i class={`sample ${look}`} style={{ color: palette.color(ink) }} />
      {name}
    </span>
  );
}

function heightText({ inPercent }: Chart, y: number): string {
  return inPercent ? `${numberText(100 * y)}%` : numberText(y);
}

function xRangeOf({ series }: Chart): Interval {
  const ends = series.flatMap((each) => {
    const room = isBars(each) ? 0.6 * spacingOf(each) : 0;
    return each.xs.length === 0 ? [] : [each.xs[0] - room, each.xs[each.xs.length - 1] + room];
  });
  return widened([Math.min(...ends), Math.max(...ends)]);
}

function yRangeOf({ heights, series, markers }: Chart): Interval {
  const [low, high] = widened(heights);
  const standsOnZero = low === 0 && series.some((each) => isBars(each) || each.look === 'area');
  return [standsOnZero ? 0 : low - (high - low) * 0.06, high + (high - low) * (markers.length > 0 ? 0.14 : 0.06)];
}

/** Widens a range that is empty or only rounding error wide, so that a constant series still gets a scale. */
function widened([low, high]: Interval): Interval {
  const size = Math.max(Math.abs(low), Math.abs(high));
  return high - low > 1e-12 * size ? [low, high] : [low - (size || 1), high + (size || 1)];
}

function partsOf(chart: Chart, area: Area, palette: Palette): PlotParts {
  const { series, categories, inPercent, xLabel } = chart;
  const { size, xRange } = area;

  const tickWidth = categories
    ? 12 +
      CHARACTER_WIDTH *
        Math.min(
          24,
          categories.reduce((most, { length }) => Math.max(most, length), 0),
        )
    : 28;
  const isWhole =
    categories !== undefined ||
    xLabel === 'index' ||
    (inPercent && series.every(({ xs }) => xs.every(Number.isInteger)));
  const xAxis: uPlot.Axis = {
    ...(isWhole && { splits: ticksFor(xRange, size.width / (xRange[1] > 100 && !categories ? 64 : tickWidth), 1) }),
    ...(categories && {
      values: (_: uPlot, ticks: number[]) => ticks.map((tick) => categories.at(tick)?.slice(0, 24) ?? ''),
    }),
    ...(series.some(isBars) && { grid: { show: false } }),
  };
  const yAxis: uPlot.Axis = inPercent ? { values: (_, ticks) => ticks.map((tick) => heightText(chart, tick)) } : {};
  const drawZeroLines = ({ ctx, bbox }: uPlot) => {
    const [left, top] = [area.left(0) / size.width, area.top(0) / size.height];
    ctx.save();
    ctx.fillStyle = faint(palette.muted, 60);
    if (top >= 0 && top <= 1)
      ctx.fillRect(bbox.left, Math.round(bbox.top + top * bbox.height), bbox.width, devicePixelRatio);
    if (left >= 0 && left <= 1 && !series.some(isBars))
      ctx.fillRect(Math.round(bbox.left + left * bbox.width), bbox.top, devicePixelRatio, bbox.height);
    ctx.restore();
  };
  return {
    data: uPlot.join(series.map(({ xs, ys }) => [[...xs], [...ys]])),
    series: [{}, ...series.map((each) => styleOf(each, palette, size.width / (xRange[1] - xRange[0])))],
    axes: [xAxis, yAxis],
    hooks: { drawAxes: [drawZeroLines] },
  };
}
