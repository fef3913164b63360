import type { GraphTerrain, RouteMap } from '../../../server/src/protocol/charts';
import type { Size } from './plot';

type NodePosition = readonly [x: number, y: number];

const RADIUS = 11;
const PADDING = { x: 44, y: 40 };
const MAX_SPACING = { x: 170, y: 120 };
const MAX_NAME_LENGTH = 14;
/** How far along an edge its cost is written. At the middle, two crossing edges would write theirs on one spot. */
const COST_AT = 0.4;

export function GraphMap({
  search,
  terrain: { nodes, edges },
  size,
}: {
  search: RouteMap;
  terrain: GraphTerrain;
  size: Size;
}) {
  const [columns, rows] = [
    Math.max(...nodes.map(({ column }) => column)),
    2 * Math.max(...nodes.map(({ row }) => row)),
  ];
  const across = Math.min(MAX_SPACING.x, (size.width - 2 * PADDING.x) / (columns || 1));
  const down = Math.min(MAX_SPACING.y, (size.height - 2 * PADDING.y) / (rows || 1));
  const places = nodes.map(({ column, row }): NodePosition => [
    size.width / 2 + (column - columns / 2) * across,
    size.height / 2 + row * down,
  ]);
  const isFound = search.route.length > 0;

  const links = edges
    .map((edge, at) => {
      const [from, to] = [nodes[edge.from], nodes[edge.to]];
      const earlier = edges.slice(0, at).filter((other) => other.from === edge.from && other.to === edge.to).length;
      const isTwoWay = edges.some((other) => other.from === edge.to && other.to === edge.from);
      const passesOthers =
        Math.abs(from.column - to.column) > 1 || (from.column === to.column && Math.abs(from.row - to.row) > 1);
      const bow = (passesOthers ? 0.9 * down : isTwoWay ? 22 : 0) + 32 * earlier;
      return {
        ...edge,
        ...curveBetween(places[edge.from], places[edge.to], bow),
        classes: isFound && edge.taken ? 'edge taken' : 'edge',
      };
    })
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Number(a.taken) - Number(b.taken));

  return (
    <svg width={size.width} height={size.height}>
      {links.map(({ classes, line, head }) => (
        <g class={classes}>
          <path class="shaft" d={line} />
          <path d="M0 0l-10 -4.5v9z" transform={head} />
        </g>
      ))}
      {links.map(({ classes, middle, cost }) => (
        <text class={`edge-cost ${classes}`} x={middle[0]} y={middle[1]}>
          {cost}
        </text>
      ))}
      {nodes.map(({ name, row }, node) => {
        const letter = node === search.start ? 'S' : node === search.goal ? 'G' : undefined;
        return (
          <g transform={`translate(${places[node].join(' ')})`}>
            <title>{name}</title>
            <circle class={letter ? 'end' : search.route.includes(node) ? 'node taken' : 'node'} r={RADIUS} />
            {!letter && search.explored.includes(node) && <circle class="explored" r={RADIUS - 1} />}
            <text class="on-end" font-size={12}>
              {letter}
            </text>
            <text class="node-name" y={row < 0 ? -RADIUS - 11 : RADIUS + 11}>
              {name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH - 1)}…` : name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** From rim to rim, bowed to its right by about half of `bow`, so that the two ways between a pair stay apart. */
function curveBetween(from: NodePosition, to: NodePosition, bow: number) {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const control: NodePosition = [
    (from[0] + to[0]) / 2 - bow * Math.sin(heading),
    (from[1] + to[1]) / 2 + bow * Math.cos(heading),
  ];
  const inset = ([x, y]: NodePosition, by: number): NodePosition => {
    const share = by / Math.hypot(control[0] - x, control[1] - y);
    return [x + (control[0] - x) * share, y + (control[1] - y) * share];
  };
  const degrees = (Math.atan2(to[1] - control[1], to[0] - control[0]) * 180) / Math.PI;
  const middle = [0, 1].map(
    (axis) => (1 - COST_AT) ** 2 * from[axis] + 2 * COST_AT * (1 - COST_AT) * control[axis] + COST_AT ** 2 * to[axis],
  );
  return {
    line: `M${inset(from, RADIUS + 2).join(' ')}Q${control.join(' ')} ${inset(to, RADIUS + 10).join(' ')}`,
    head: `translate(${inset(to, RADIUS + 2).join(' ')}) rotate(${degrees})`,
    middle,
  };
}
