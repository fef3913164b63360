import { useState } from 'preact/hooks';
import type { RouteMap } from '../../../server/src/protocol/charts';
import type { Palette } from '../palette';
import type { Shown, ViewProps } from '../views/view-props';
import { GraphMap } from './graph-map';
import { GridMap } from './grid-map';
import { Player } from './player';
import { useSize } from './plot';

const MAX_FRAMES = 400;
const NODES_PER_SECOND = 25;

export function RouteView({ shown, palette }: ViewProps<RouteMap>) {
  return (
    <>
      {shown.map((entry) => (
        <RouteFigure key={entry.item.id} entry={entry} palette={palette} />
      ))}
    </>
  );
}

/** Playing it replays the search; the route appears once the goal is reached. */
function RouteFigure({ entry: { item, picture }, palette }: { entry: Shown<RouteMap>; palette: Palette }) {
  const [box, size] = useSize();
  const [progress, setProgress] = useState<number>();
  const { terrain, explored, route } = picture;
  const frames = Math.min(MAX_FRAMES, Math.max(1, explored.length));
  const countAt = (frame: number) => Math.round((explored.length * frame) / frames);
  const count = countAt(Math.round((progress ?? 1) * frames));
  const soFar = { ...picture, explored: explored.slice(0, count), route: count === explored.length ? route : [] };
  return (
    <figure class="chart route" style={{ '--route': palette.color(item.ink) }}>
      <div ref={box} class="chart-box" role="img" aria-label={`Map of ${item.name}: ${item.value}`}>
        {size.width > 0 &&
          (terrain.kind === 'grid' ? (
            <GridMap search={soFar} terrain={terrain} size={size} />
          ) : (
            <GraphMap search={soFar} terrain={terrain} size={size} />
          ))}
      </div>
      <figcaption class="legend centered">
        <span class="key one-line">
          {route.length > 0 && <i class="sample line taken" />}
          {route.length > 0 ? 'route' : 'No route'}
        </span>
        <span class="key one-line">
          <i class="sample faintBars searched" />
          explored
        </span>
      </figcaption>
      <Player
        frames={frames}
        seconds={explored.length / NODES_PER_SECOND}
        captionOf={(frame) => `${countAt(frame)} explored`}
        progress={progress}
        onProgress={setProgress}
      />
    </figure>
  );
}
