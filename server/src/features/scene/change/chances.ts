import type { PlotDataOf } from '../../../language/plot-data';
import type { Value } from '../../../language/value';
import { spending } from '../../../library/change/arguments';
import { evenPoints } from '../../../math/calculus/real-function';
import type { Distribution } from '../../../math/chance/distribution';
import { binCounts } from '../../../math/chance/statistics';
import { clamp, lerp } from '../../../math/scalar';
import type { Chart, Series } from '../../../protocol/charts';
import type { Picture } from '../../../protocol/scene';
import { makerOf, numberFor, operandFor, subjectOf } from '../arguments';
import type { Exhibit } from '../exhibit';
import { brief } from '../marks';
import { chart, MAX_DOTS, series } from './charts';

type Table = PlotDataOf<'distribution'>;

/** With more outcomes than this, bars would be thinner than the gaps between them. */
const MAX_BARS = 120;
const CURVE_INTERVALS = 200;
const MAX_ROWS = 256;

/** What a picture lays over the distribution. */
interface Overlay {
  readonly samples?: readonly number[];
  /** The outcomes whose chance was asked for. */
  readonly asked?: (x: number) => boolean;
  readonly upTo?: number;
}

export function distributionPictures(exhibit: Exhibit, table: Table): Picture[] {
  return [distributionChart(exhibit, exhibit, table, {})];
}

/** `cdf`, `chance`, `sample`, `mean` and `stddev` of a distribution. */
export function questionPictures(exhibit: Exhibit): Picture[] | undefined {
  const source = operandFor(exhibit, 0);
  const table = subjectOf(source?.value, 'distribution');
  if (!source || !table) return undefined;
  const positions = new Map(table.names?.map((name, at) => [name, at]));
  const outcomeOf = (value?: Value) =>
    value?.kind === 'string' ? (positions.get(value.value) ?? NaN) : value?.kind === 'number' ? value.value : NaN;
  const overlays = new Map<string | undefined, Overlay>([
    ['sample', { samples: exhibit.value.kind === 'list' ? exhibit.value.value.map(outcomeOf) : [] }],
    ['cdf', { asked: (x) => x <= numberFor(exhibit, 1), upTo: numberFor(exhibit, 1) }],
    ['chance', { asked: (x) => x === outcomeOf(operandFor(exhibit, 1)?.value) }],
  ]);
  return [distributionChart(exhibit, source.introduce(), table, overlays.get(makerOf(exhibit)) ?? {})];
}

function distributionChart(exhibit: Exhibit, source: Exhibit, { distribution, names }: Table, overlay: Overlay): Chart {
  const spend = spending(exhibit.workshop.evaluation);
  const { samples = [], asked, upTo } = overlay;
  const outcomes = barsOf(distribution);
  const xs = outcomes ?? curvePoints(distribution, upTo);
  const ys = xs.map((x) => distribution.weight(x, spend));
  const isPlain = !asked && samples.length === 0;
  const all = [
    series(source.name, source.ink, outcomes ? (isPlain ? 'bars' : 'faintBars') : isPlain ? 'area' : 'line', xs, ys),
  ];
  if (asked) {
    const name = exhibit.value.kind === 'number' ? `chance ${brief(100 * exhibit.value.value)}%` : undefined;
    all.push(
      series(
        name,
        exhibit.ink,
        outcomes ? 'bars' : 'area',
        xs,
        ys.map((y, at) => (asked(xs[at]) ? y : NaN)),
      ),
    );
  }
  if (samples.length > 0) {
    const drawn = outcomes ? sharesAt(outcomes, samples) : densityOf(samples, distribution);
    all.splice(outcomes ? 1 : 0, 0, series(`${samples.length} samples`, exhibit.ink, ...drawn));
  }
  return chart('Chances', 'outcome', all, { categories: names, inPercent: distribution.support !== 'continuous' });
}

function barsOf({ support, outcomes, bulk: [from, to] }: Distribution): readonly number[] | undefined {
  return support === 'whole' && to - from < MAX_BARS
    ? Array.from({ length: to - from + 1 }, (_, at) => from + at)
    : outcomes;
}

/** With a little room on both sides, and sharp at the edges of the bulk, where a density may jump. */
function curvePoints({ support, bulk: [from, to] }: Distribution, upTo = from): number[] {
  const inside = [...evenPoints(from, to, CURVE_INTERVALS), clamp(upTo, from, to)];
  const outside = [-0.05, -1e-9, 1 + 1e-9, 1.05].map((share) => lerp(from, to, share));
  return [...new Set(support === 'whole' ? inside.map(Math.floor) : [...inside, ...outside])].sort((a, b) => a - b);
}

type Drawn = [look: Series['look'], xs: readonly number[], ys: readonly number[]];

function sharesAt(outcomes: readonly number[], samples: readonly number[]): Drawn {
  const counts = new Map<number, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  return ['dots', outcomes, outcomes.map((outcome) => (counts.get(outcome) ?? 0) / samples.length)];
}

/** Bins of whole numbers must each hold equally many of them, or the bars would ripple. */
function densityOf(samples: readonly number[], { support, bulk: [from, to] }: Distribution): Drawn {
  const bins = clamp(Math.round(Math.sqrt(samples.length)), 8, 48);
  const [start, width] =
    support === 'whole' ? [from - 0.5, Math.ceil((to - from + 1) / bins)] : [from, (to - from) / bins];
  const counts = binCounts(samples, start, start + bins * width, bins);
  return [
    'faintBars',
    counts.map((_, at) => start + (at + 0.5) * width),
    counts.map((count) => count / samples.length / width),
  ];
}

export function histogramPictures({ ink }: Exhibit, { labels, counts }: PlotDataOf<'histogram'>): Picture[] {
  return [chart('Counts', 'value', [series('count', ink, 'bars', [...counts.keys()], counts)], { categories: labels })];
}

export function truthPictures(exhibit: Exhibit, { inputs, rows }: PlotDataOf<'truthTable'>): Picture[] {
  if (rows.length > MAX_ROWS) exhibit.note(`Only the first ${MAX_ROWS} rows are shown.`);
  return [{ kind: 'table', title: 'Table', inputs, rows: rows.slice(0, MAX_ROWS) }];
}

/** A list of numbers, each against its position. */
export function sequencePictures({ value, name, ink }: Exhibit): Picture[] | undefined {
  const items = value.kind === 'list' ? value.value : [];
  const numbers = items.flatMap((item) => (item.kind === 'number' ? [item.value] : []));
  if (numbers.length < 2 || numbers.length < items.length) return undefined;
  return [
    chart('Sequence', 'index', [
      series(name, ink, numbers.length <= MAX_DOTS ? 'steps' : 'line', [...numbers.keys()], numbers),
    ]),
  ];
}
