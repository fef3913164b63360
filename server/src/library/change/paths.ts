import type { Call } from '../../language/call';
import { listOf, number, string, vec2 } from '../../language/data-types';
import { formatNumber } from '../../language/display/numbers';
import { named, overload, theCall, type DataType } from '../../language/signature';
import type { PlotDataOf } from '../../language/plot-data';
import {
  booleanValue,
  listValue,
  numberValue,
  recordValue,
  stringValue,
  vectorValue,
  type RecordValue,
  type Value,
} from '../../language/value';
import { gridPath, shortestPath, type Edge } from '../../math/paths/search';
import type { Vec2 } from '../../math/vector';
import type { Topic } from '../definition';
import { refined } from '../parameters';
import { outOfRange, refuse, sizeMismatch } from '../refusals';
import { record, recordAbout } from './results';

/** What a search spends on each edge or cell. */
const SEARCH_STEPS = 10;

type Node = string | number;

const node: DataType<Node> = {
  label: 'string or number',
  read: (value) =>
    value.kind === 'string' || (value.kind === 'number' && !Number.isNaN(value.value)) ? value.value : undefined,
  write: nodeValue,
};

const edge: DataType<Edge<Node>> = {
  label: 'edge',
  read(value, call) {
    if (value.kind !== 'record') return undefined;
    const [from, to, cost] = ['from', 'to', 'cost']
      .map((name) => value.value.get(name))
      .map((field) => field && node.read(field, call));
    return from !== undefined && to !== undefined && typeof cost === 'number' ? { from, to, cost } : undefined;
  },
  write: ({ from, to, cost }) =>
    recordValue(
      { from: nodeValue(from), to: nodeValue(to), cost: numberValue(cost) },
      (show) => `edge(${[from, to, cost].map((part) => show(nodeValue(part))).join(', ')})`,
    ),
};

const cost = refined(number, (value) =>
  value >= 0
    ? value
    : refuse(
        outOfRange(
          `A cost must be 0 or more, not ${value}.`,
          'A search that settles each node once cannot handle gains.',
        ),
      ),
);

export const PATHS: Topic = {
  title: 'Paths',
  functions: [
    {
      name: 'edge',
      summary: 'A one-way link between two nodes, which are names or numbers.',
      examples: ['edge("hall", "cave", 4).cost => 4'],
      overloads: [
        overload([named('from', node), named('to', node), named('cost', cost)], edge, (from, to, amount) => ({
          from,
          to,
          cost: amount,
        })),
      ],
    },
    {
      name: 'shortestPath',
      summary:
        'The cheapest route by Dijkstra’s search: `.cost`, `.nodes`, `.found`, `.explored`. Without a route, the cost is `inf`.',
      examples: [
        'shortestPath([edge("a", "b", 1), edge("b", "c", 1), edge("a", "c", 3)], "a", "c").nodes => ["a", "b", "c"]',
      ],
      overloads: [
        overload([named('edges', listOf(edge)), named('from', node), named('to', node), theCall], record, routeInGraph),
      ],
    },
    {
      name: 'gridPath',
      summary:
        'The cheapest route by A* between two (column, row) cells, with four neighbours. `#` is a wall, a digit from 1 to 9 the cost to enter, and anything else costs 1.',
      examples: ['gridPath([".#.", "..."], (0, 0), (2, 0)).cost => 4'],
      overloads: [
        overload([named('rows', listOf(string)), named('from', vec2), named('to', vec2), theCall], record, routeInGrid),
      ],
    },
  ],
};

function nodeValue(name: Node): Value {
  return typeof name === 'string' ? stringValue(name) : numberValue(name);
}

function routeInGraph(links: readonly Edge<Node>[], from: Node, to: Node, call: Call): RecordValue {
  call.budget.spend(SEARCH_STEPS * links.length);
  const linked = new Set(links.flatMap((link) => [link.from, link.to]));
  const nodes = [...new Set([from, ...linked, to])];
  const positions = new Map(nodes.map((name, at) => [name, at]));
  const positionOf = (name: Node) => positions.get(name) ?? 0;
  for (const end of [from, to]) if (!linked.has(end)) call.note(`No edge touches ${end}. Check its spelling.`);
  const edges = links.map((link) => ({ from: positionOf(link.from), to: positionOf(link.to), cost: link.cost }));
  const [start, goal] = [positionOf(from), positionOf(to)];
  const route = shortestPath(edges, start, goal);
  return routeRecord({ kind: 'graph', names: nodes.map(String), edges, start, goal, route }, (at) =>
    nodeValue(nodes[at]),
  );
}

function routeInGrid(lines: readonly string[], from: Vec2, to: Vec2, call: Call): RecordValue {
  call.budget.spend(SEARCH_STEPS * lines.reduce((sum, line) => sum + line.length, 0));
  const rows = lines.map((line) => Array.from(line));
  const width = rows.at(0)?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0)
    throw sizeMismatch(
      `Row ${uneven} has ${rows[uneven].length} cells, but row 0 has ${width}.`,
      'Fill it up with . or #.',
    );
  const grid = {
    width,
    costs: rows.flat().map((cell) => (cell === '#' ? Infinity : /[1-9]/.test(cell) ? Number(cell) : 1)),
  };
  const [start, goal] = [from, to].map(([column, row], at) => {
    const name = `(${formatNumber(column)}, ${formatNumber(row)})`;
    const isCell =
      [column, row].every((index) => Number.isInteger(index) && index >= 0) && column < width && row < rows.length;
    if (!isCell)
      throw outOfRange(
        `${name} is no cell of a grid of ${width} columns and ${rows.length} rows.`,
        'Write (column, row), counting from 0 at the top left.',
        at + 1,
      );
    if (rows[row][column] === '#') call.note(`${name} is a wall.`);
    return row * width + column;
  });
  const route = gridPath(grid, start, goal);
  return routeRecord({ kind: 'grid', grid, start, goal, route }, (cell) =>
    vectorValue([cell % width, Math.floor(cell / width)]),
  );
}

function routeRecord(subject: PlotDataOf<'graph' | 'grid'>, valueOfNode: (at: number) => Value): RecordValue {
  const { route } = subject;
  const fields = {
    found: booleanValue(route.nodes.length > 0),
    cost: numberValue(route.cost),
    nodes: listValue(route.nodes.map(valueOfNode)),
    explored: listValue(route.explored.map(valueOfNode)),
  };
  return recordAbout(subject, fields, (show) =>
    fields.found.value ? `cost: ${show(fields.cost)}, nodes: ${show(fields.nodes)}` : 'no route',
  );
}
