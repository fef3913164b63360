import type { Evaluation } from '../../../language/evaluation';
import type { PlotDataOf } from '../../../language/plot-data';
import { functionValue, type FunctionValue } from '../../../language/value';
import { usualRange } from '../../../library/change/calculus';
import { landmarksOf } from '../../../library/change/formulas';
import { componentFunctions, parameterNames, takes } from '../../../library/change/probe';
import { evenPoints } from '../../../math/calculus/real-function';
import { sampleGraph, type Graph } from '../../../math/calculus/sampling';
import { extentOf } from '../../../math/chance/statistics';
import { toVec3 } from '../../../math/vector';
import type { Chart, Interval } from '../../../protocol/charts';
import type { Picture } from '../../../protocol/scene';
import { numberFor, operandFor } from '../arguments';
import type { Exhibit } from '../exhibit';
import { brief, drawing, line } from '../marks';
import { chart, componentOf, series, type Named } from './charts';
import { Refinement } from './refinement';

export interface Curve extends Named {
  readonly f: FunctionValue;
}

const MAX_CURVES = 12;
const PATH_INTERVALS = 200;

/** For each function, a graph of each component. All get a first glance before any is refined. */
export function* sampleFunctions(
  functions: readonly FunctionValue[],
  [from, to]: Interval,
  evaluation: Evaluation,
): Generator<() => Graph[][]> {
  const jobs = functions.map((f) => {
    const landmarks = landmarksOf(f, evaluation.budget);
    return componentFunctions(f, evenPoints(from, to, 7), evaluation).map((component) => {
      const sampling = sampleGraph(component, from, to, landmarks);
      return { sampling, graph: sampling.next().value as () => Graph };
    });
  });
  const graphs = () => jobs.map((components) => components.map(({ graph }) => graph()));
  yield graphs;
  for (let open = jobs.flat(); open.length > 0; yield graphs)
    open = open.filter(({ sampling }) => !sampling.next().done);
}

const refinement = new Refinement<Graph[][]>();

/** `owner` is the value whose life the samples share; it must always come with the same curves and range. */
export function graphChart(exhibit: Exhibit, owner: object, curves: readonly Curve[], range: Interval): Chart {
  const functions = curves.map(({ f }) => f);
  const graphs = refinement.advance(exhibit, owner, (evaluation) => sampleFunctions(functions, range, evaluation));
  const lines = graphs.flatMap((components, at) =>
    components.map(({ xs, ys }, axis) => {
      const { name, ink } = componentOf(curves[at], axis, components.length);
      return series(name, ink, 'line', xs, ys);
    }),
  );
  if (lines.every(({ ys }) => ys.every((y) => y === null)))
    exhibit.note(`It has no value from ${brief(range[0])} to ${brief(range[1])}.`);
  const heights = extentOf(graphs.flat().flatMap((graph) => graph.heights));
  return chart('Graph', parameterNames(functions[0]).at(0) ?? 'x', lines, { heights });
}

export function plotPictures(exhibit: Exhibit, subject: PlotDataOf<'plot'>): Picture[] {
  const curves = curvesOf(exhibit, operandFor(exhibit, 0), subject.functions);
  return curves.length === 0 ? [] : withPath(exhibit, graphChart(exhibit, subject, curves, subject.range), curves);
}

/** A function of one number, or a list of them. */
export function functionPictures(exhibit: Exhibit): Picture[] | undefined {
  const { value } = exhibit;
  const items = value.kind === 'list' ? value.value : [value];
  const functions = items.filter((item) => item.kind === 'function').filter((f) => takes(f, 1));
  if (functions.length === 0 || functions.length < items.length) return undefined;
  const curves = curvesOf(exhibit, exhibit, functions);
  // A library function is one value for every text, and so cannot hold the samples.
  return withPath(exhibit, graphChart(exhibit, exhibit.written ?? value, curves, usualRange(functions)), curves);
}

/** `easeOutBack(0.3)`: the whole curve, and that place on it. */
export function easingPictures(exhibit: Exhibit): Picture[] | undefined {
  const { value, trace, ink } = exhibit;
  if (value.kind !== 'number' || !trace?.call) return undefined;
  const { callable } = trace.call;
  const t = numberFor(exhibit, 0);
  const graph = graphChart(exhibit, trace, [{ f: functionValue(callable), name: callable.name, ink }], [0, 1]);
  return [{ ...graph, markers: t >= 0 && t <= 1 ? [{ x: t, y: value.value, label: brief(value.value), ink }] : [] }];
}

/** Names each function as it is written in `source`, where that spells them out. */
function curvesOf(exhibit: Exhibit, source: Exhibit | undefined, functions: readonly FunctionValue[]): Curve[] {
  if (functions.length > MAX_CURVES) exhibit.note(`Only the first ${MAX_CURVES} functions are drawn.`);
  const written = source?.value.kind === 'function' ? [source] : source?.trace?.form === 'list' ? source.operands : [];
  return functions.slice(0, MAX_CURVES).map((f, at) => {
    const name = written.at(at)?.name ?? `${exhibit.label}[${at}]`;
    const ink = at === 0 ? exhibit.ink : (`series:${name}` as const);
    if (functions.length > 1) exhibit.addPart(name, exhibit.show(f), ink);
    return { f, name, ink };
  });
}

/** A function that gives points also traces a path. */
function withPath(exhibit: Exhibit, graph: Chart, curves: readonly Curve[]): Picture[] {
  const size = graph.series.length;
  if (curves.length > 1 || size < 2 || size > 3 || graph.series.some(({ ys }) => ys.includes(null))) return [graph];
  const { xs } = graph.series[0];
  const times = evenPoints(xs[0], xs[xs.length - 1], PATH_INTERVALS);
  const components = componentFunctions(curves[0].f, times.slice(0, 1), exhibit.workshop.evaluation);
  const points = times.map((time) => toVec3(components.map((component) => component(time))));
  return [graph, drawing('Path', size === 2 ? 'flat' : 'world', [line(points, { ink: exhibit.ink })])];
}
