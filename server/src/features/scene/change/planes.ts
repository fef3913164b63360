import type { Evaluation } from '../../../language/evaluation';
import type { PlotDataOf } from '../../../language/plot-data';
import type { FunctionValue } from '../../../language/value';
import { componentsGiven, pointArguments, probe } from '../../../library/change/probe';
import { extentOf } from '../../../math/chance/statistics';
import { lerp } from '../../../math/scalar';
import { add, length, toVec3, type Vector } from '../../../math/vector';
import type { ArrowField, HeatMap, Interval, PlaneChart } from '../../../protocol/charts';
import type { Picture } from '../../../protocol/scene';
import { argumentFor } from '../arguments';
import type { Exhibit } from '../exhibit';
import { arrow, brief, dots, drawing } from '../marks';
import { charted } from './charts';
import { Refinement } from './refinement';

/** Cells along a side: at the first glance, and then for each kind of content. */
const FIRST_SIZE = 6;
const FINER_SIZES = { heat: [32, 96, 288], arrows: [19] };
/** What rounding and keeping a cell costs. */
const CELL_STEPS = 6;
/** The read-out shows no more, and the message stays small. */
const SENT_DIGITS = 5;
/** The share of the values at each end that may lie off the colour scale, where a pole would otherwise take it all. */
const OUTLIERS = 0.01;

type Content = HeatMap | ArrowField;

function* sampleField(
  f: FunctionValue,
  xRange: Interval,
  yRange: Interval,
  evaluation: Evaluation,
): Generator<() => Content> {
  const argumentsFor = pointArguments(f);

  let content: Content | undefined;
  for (let size: number | undefined = FIRST_SIZE; size !== undefined; size = nextSize(content)) {
    const cells: Vector[] = [];
    const soFar = content;
    for (let cell = 0; cell < size * size; cell++) {
      const point = [
        lerp(...xRange, ((cell % size) + 0.5) / size),
        lerp(...yRange, (Math.floor(cell / size) + 0.5) / size),
      ];
      evaluation.budget.spend(CELL_STEPS);
      const result = probe(f, argumentsFor(point), evaluation);
      cells.push(result ? componentsGiven(result).map((part) => Number(part.toPrecision(SENT_DIGITS))) : []);
      if (soFar) yield () => soFar;
    }
    const givesVectors = cells.some((components) => components.length > 1);
    const finished = (content = givesVectors ? arrowField(cells, size) : heatMap(cells, size));
    yield () => finished;
  }
}

function nextSize({ kind, size }: Content): number | undefined {
  return FINER_SIZES[kind].find((finer) => finer > size);
}

function heatMap(cells: readonly Vector[], size: number): HeatMap {
  const values = cells.map((cell) => charted(cell.at(0) ?? NaN));
  return { kind: 'heat', size, values, scale: scaleOf(values.filter((value) => value !== null)) };
}

function arrowField(cells: readonly Vector[], size: number): ArrowField {
  const values = cells.map(([x, y]) => (charted(Math.hypot(x, y)) === null ? null : ([x, y] as const)));
  return { kind: 'arrows', size, values, scale: [0, scaleOf(values.filter((value) => value !== null).map(length))[1]] };
}

function scaleOf(values: readonly number[]): Interval {
  if (values.length === 0) return [0, 1];
  const rising = Float64Array.from(values).sort();
  const [all, most] = [0, Math.floor(OUTLIERS * rising.length)].map((cut): Interval => [
    rising[cut],
    rising[rising.length - 1 - cut],
  ]);
  return most[1] > most[0] && all[1] - all[0] > 8 * (most[1] - most[0]) ? most : all;
}

const refinement = new Refinement<Content>();

function planeChart(exhibit: Exhibit, owner: object, f: FunctionValue, xRange: Interval, yRange: Interval): PlaneChart {
  const content = refinement.advance(exhibit, owner, (evaluation) => sampleField(f, xRange, yRange, evaluation));
  return { kind: 'plane', title: 'Field', xRange, yRange, content };
}

export function fieldPictures(exhibit: Exhibit, subject: PlotDataOf<'field'>): Picture[] {
  return [planeChart(exhibit, subject, subject.function, subject.xRange, subject.yRange)];
}

/** In the plane, the heights around the point with the way uphill; in space, the arrow alone. */
export function gradientPictures(exhibit: Exhibit): Picture[] | undefined {
  const { value, trace, ink } = exhibit;
  const [f, point] = [argumentFor(exhibit, 0, 'function'), argumentFor(exhibit, 1, 'vector')?.value];
  if (!f || !point || !trace || value.kind !== 'vector') return undefined;
  const label = `slope ${brief(length(value.value))}`;
  if (point.length > 2) {
    const marks = [
      dots([toVec3(point)], { ink }),
      arrow(toVec3(point), toVec3(add(point, value.value)), { ink, weight: 'bold', label }),
    ];
    return [drawing('Slope', 'world', marks)];
  }
  const [[x, y], [alongX, alongY]] = [point, value.value];
  const reach = Math.max(2, length(point) / 2);
  const heights = planeChart(exhibit, trace, f, [x - reach, x + reach], [y - reach, y + reach]);
  return [{ ...heights, arrow: { x, y, direction: [alongX, alongY], label, ink } }];
}

/** Points in the plane, too many to draw as dots. */
export function cloudPictures({ value }: Exhibit): Picture[] | undefined {
  const all = value.kind === 'list' ? value.value.map(componentsGiven) : [];
  if (all.at(0)?.length !== 2) return undefined;
  const [xs, ys] = [0, 1].map((axis) => extentOf(all.map((point) => point[axis])));
  const side = Math.max(xs[1] - xs[0], ys[1] - ys[0]) || 1;
  if (charted(side) === null) return undefined;
  const [xRange, yRange] = [xs, ys].map(([low, high]): Interval => {
    const half = Math.max(high - low, side / 2) / 2 + side / 25;
    return [(low + high) / 2 - half, (low + high) / 2 + half];
  });
  const points = all.map(([x, y]) => [x, y] as const);
  return [{ kind: 'plane', title: 'Points', xRange, yRange, content: { kind: 'points', points } }];
}
