import type { GridTerrain, RouteMap } from '../../../server/src/protocol/charts';
import type { Size } from './plot';

const MAX_CELL = 44;
/** Smaller cells have no room for a gap, or for a digit. */
const MIN_LEGIBLE_CELL = 13;
const PADDING = 12;

export function GridMap({
  search,
  terrain: { width, costs },
  size,
}: {
  search: RouteMap;
  terrain: GridTerrain;
  size: Size;
}) {
  const height = costs.length / width;
  const side = Math.max(0.1, Math.min(MAX_CELL, (size.width - 2 * PADDING) / width, (size.height - PADDING) / height));
  const isLegible = side >= MIN_LEGIBLE_CELL;
  const filled = isLegible ? side - 1.5 : side;
  const middleOf = (cell: number) => [((cell % width) + 0.5) * side, (Math.floor(cell / width) + 0.5) * side];
  const squares = (cells: readonly number[]) =>
    cells
      .map(
        (cell) =>
          `M${middleOf(cell)
            .map((at) => at - filled / 2)
            .join(' ')}h${filled}v${filled}h${-filled}z`,
      )
      .join('');
  const where = (test: (cost: number | null) => boolean) => [...costs.keys()].filter((cell) => test(costs[cell]));
  const rough = where((cost) => cost !== null && cost > 1);
  const end = (cell: number, letter: string) => (
    <g transform={`translate(${middleOf(cell).join(' ')})`}>
      <circle class="end" r={Math.max(4, 0.36 * side)} />
      {isLegible && (
        <text class="on-end" font-size={0.46 * side}>
          {letter}
        </text>
      )}
    </g>
  );
  return (
    <svg width={width * side} height={height * side}>
      <path class="floor" d={squares(where((cost) => cost !== null))} />
      <path class="rough" d={squares(rough)} />
      <path class="wall" d={squares(where((cost) => cost === null))} />
      <path class="explored" d={squares(search.explored)} />
      <polyline class="way" stroke-width={Math.max(1.5, side / 7)} points={search.route.flatMap(middleOf).join(' ')} />
      {isLegible &&
        rough.map((cell) => (
          <text class="cell-cost" font-size={0.42 * side} transform={`translate(${middleOf(cell).join(' ')})`}>
            {costs[cell]}
          </text>
        ))}
      {end(search.start, 'S')}
      {end(search.goal, 'G')}
    </svg>
  );
}
