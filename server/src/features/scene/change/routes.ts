import { requireWithin } from '../../../language/budget';
import { LIMITS } from '../../../language/limits';
import type { PlotDataOf } from '../../../language/plot-data';
import type { GraphTerrain, GridTerrain } from '../../../protocol/charts';
import type { Picture } from '../../../protocol/scene';
import type { Exhibit } from '../exhibit';
import { brief } from '../marks';
import { charted } from './charts';

/** More would be a tangle. */
const MAX_EDGES = 400;

export function routePictures(exhibit: Exhibit, subject: PlotDataOf<'graph' | 'grid'>): Picture[] {
  const { start, goal, route } = subject;
  if (subject.kind === 'graph' && subject.edges.length > MAX_EDGES) {
    exhibit.note(`A graph of more than ${MAX_EDGES} edges is not drawn.`);
    return [];
  }
  const terrain = subject.kind === 'grid' ? gridTerrain(subject) : graphTerrain(subject);
  return [{ kind: 'route', title: 'Route', terrain, start, goal, route: route.nodes, explored: route.explored }];
}

function gridTerrain({ grid: { width, costs } }: PlotDataOf<'grid'>): GridTerrain {
  requireWithin(LIMITS.scenePoints, costs.length);
  return { kind: 'grid', width, costs: costs.map(charted) };
}

function graphTerrain({ names, edges, start, route }: PlotDataOf<'graph'>): GraphTerrain {
  const taken = route.nodes
    .slice(1)
    .map((node, at) =>
      edges
        .filter(({ from, to }) => from === route.nodes[at] && to === node)
        .reduce((a, b) => (b.cost < a.cost ? b : a)),
    );
  const neighbours = names.map((_, node) =>
    edges.flatMap(({ from, to }) => (from === node ? [to] : to === node ? [from] : [])),
  );
  const forward = names.map((_, node) => edges.filter(({ from }) => from === node).map(({ to }) => to));
  const columns = columnsFrom([start, ...names.keys()], forward);
  const nodes = names.map((name) => ({ name, column: 0, row: 0 }));
  columns.forEach((members, column) => {
    // Level with its neighbours to the left, a node's edges cross least.
    const pull = (node: number) => {
      const rows = neighbours[node]
        .filter((other) => columns[column - 1]?.includes(other))
        .map((other) => nodes[other].row);
      return rows.reduce((sum, row) => sum + row, 0) / (rows.length || 1);
    };
    members
      .toSorted((a, b) => pull(a) - pull(b))
      .forEach((node, at) => Object.assign(nodes[node], { column, row: at - (members.length - 1) / 2 }));
  });
  return {
    kind: 'graph',
    nodes,
    edges: edges.map((edge) => ({ ...edge, cost: brief(edge.cost), taken: taken.includes(edge) })),
  };
}

/** Nodes by their count of edges from the first root. What it does not reach follows, from the next root on. */
function columnsFrom(roots: readonly number[], forward: readonly (readonly number[])[]): number[][] {
  const placed = new Set<number>();
  const fresh = (nodes: readonly number[]) => [...new Set(nodes)].filter((node) => !placed.has(node));
  const columns: number[][] = [];
  for (const root of roots) {
    for (let column = fresh([root]); column.length > 0; column = fresh(column.flatMap((node) => forward[node]))) {
      for (const node of column) placed.add(node);
      columns.push(column);
    }
  }
  return columns;
}
