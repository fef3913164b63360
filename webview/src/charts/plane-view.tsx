import { useMemo, useState } from 'preact/hooks';
import type uPlot from 'uplot';
import type { PlaneChart } from '../../../server/src/protocol/charts';
import type { Palette } from '../palette';
import type { Shown, ViewProps } from '../views/view-props';
import { HEAT_GRADIENT } from './heat';
import { Markers, Overlay, type Spot } from './overlay';
import { paintPlane } from './plane-painting';
import { Area, numberText, usePlot, useSize, type Size } from './plot';

/** Ranges that differ by more than this factor are different quantities, and need not share a scale. */
const MAX_STRETCH = 4;

export function PlaneView({ shown, palette }: ViewProps<PlaneChart>) {
  return (
    <>
      {shown.map((entry) => (
        <PlaneFigure key={entry.item.id} entry={entry} palette={palette} />
      ))}
    </>
  );
}

function PlaneFigure({ entry: { item, picture }, palette }: { entry: Shown<PlaneChart>; palette: Palette }) {
  const { content, xRange, yRange, arrow } = picture;
  const [box, size] = useSize();
  const [spot, setSpot] = useState<Spot>();
  const area = useMemo(() => new Area(trueToScale(Area.sizeWithin(size), picture), xRange, yRange), [picture, size]);
  const paint = ({ ctx, bbox }: uPlot) => {
    ctx.save();
    ctx.translate(bbox.left, bbox.top);
    ctx.scale(bbox.width / area.size.width, bbox.height / area.size.height);
    paintPlane(ctx, content, area, palette.color(item.ink));
    ctx.restore();
  };
  const plot = usePlot(area, palette, () => ({
    data: [[...xRange], [...yRange]],
    series: [{}, { paths: () => null, points: { show: false } }],
    hooks: { draw: [paint] },
  }));

  const read = spot && readAt(picture, area, spot);
  const reading = read && (
    <>
      <span class="muted">at</span>
      <span>{pairText(read.place)}</span>
      {read.value !== undefined && <span class="muted">value</span>}
      <span>{read.value}</span>
    </>
  );
  const reach = Math.min(area.size.width, area.size.height) / 4;
  return (
    <figure class="chart" aria-busy={item.unfinished}>
      <div ref={box} class="chart-box">
        <div class="chart-frame">
          <div ref={plot} />
          <Overlay area={area} label={`Picture of ${item.name}`} spot={spot} onSpot={setSpot} reading={reading}>
            {arrow?.direction.some((part) => part !== 0) && (
              <path
                class="pointer"
                d={`M0 -1.5H${reach - 13}V-6L${reach} 0L${reach - 13} 6V1.5H0Z`}
                fill={palette.foreground}
                transform={`translate(${area.left(arrow.x)} ${area.top(arrow.y)}) rotate(${(area.headingOf(arrow.direction) * 180) / Math.PI})`}
              />
            )}
            <Markers markers={arrow ? [arrow] : []} area={area} palette={palette} />
            {read && <circle class="crosshair" cx={area.left(read.place[0])} cy={area.top(read.place[1])} r={4} />}
          </Overlay>
        </div>
      </div>
      <figcaption class="legend centered muted">
        {content.kind === 'heat' && (
          <>
            {numberText(content.scale[0])}
            <i class="color-bar" style={{ background: HEAT_GRADIENT }} />
            {numberText(content.scale[1])}
          </>
        )}
        {content.kind === 'arrows' && `A full arrow has length ${numberText(content.scale[1])}`}
        {content.kind === 'points' && `${content.points.length.toLocaleString('en-US')} points`}
      </figcaption>
    </figure>
  );
}

function trueToScale({ width, height }: Size, { xRange, yRange }: PlaneChart): Size {
  const aspect = (xRange[1] - xRange[0]) / (yRange[1] - yRange[0]);
  if (aspect > MAX_STRETCH || aspect < 1 / MAX_STRETCH) return { width, height };
  return { width: Math.round(Math.min(width, height * aspect)), height: Math.round(Math.min(height, width / aspect)) };
}

const pairText = (pair: readonly number[]) => `(${pair.map((part) => numberText(part)).join(', ')})`;

/** A cell's value belongs to its middle, so that is the place that is read out. */
function readAt({ content }: PlaneChart, area: Area, { left, top }: Spot): { place: number[]; value?: string } {
  if (content.kind === 'points') return { place: [area.xAt(left), area.yAt(top)] };
  const { size } = content;
  const { width, height } = area.size;
  const [column, row] = [left / width, 1 - top / height].map((share) =>
    Math.min(size - 1, Math.max(0, Math.floor(share * size))),
  );
  const value = content.values[row * size + column];
  return {
    place: [area.xAt(((column + 0.5) / size) * width), area.yAt((1 - (row + 0.5) / size) * height)],
    value: value === null ? 'none' : typeof value === 'number' ? numberText(value) : pairText(value),
  };
}
