import type { TrialInput } from '../../flow/trial';
import type { Known } from '../../language/fact';
import { evenPoints } from '../../math/calculus/real-function';
import type { Interval, Marker, Series } from '../../protocol/charts';
import type { Item } from '../../protocol/scene';
import type { Study, StudyView } from '../../protocol/trial';
import { chart, series } from '../scene/change/charts';
import { AXIS_INKS, brief } from '../scene/marks';
import { channelsOf, Curves, type Channel } from './channels';
import type { Experiment } from './experiment';
import { isWhole, readInput } from './input-text';
import { rangeOf } from './ranges';
import { nameOfField, spellInput, type Field } from './spelling';
import { knownIn, traceOf, type PlottedExpression } from './subject';
import { notesOn, Work, type Runs } from './work';

/** One number among the inputs. */
interface Knob {
  readonly name: string;
  readonly input: TrialInput;
  /** The input's text, of which the field is a part. */
  readonly text: string;
  readonly field: Field;
}

export interface Plot extends Pick<Item, 'pictures' | 'notes' | 'unfinished'> {
  readonly view: StudyView & { readonly kind: 'plot' };
}

const PIECES = 128;
/** Every sixteenth point comes first, so that the whole curve is there at once and then sharpens. */
const STRIDES = [16, 4, 1];
const plots = new Work<Map<number, readonly Channel[]>>();

/** Lone numbers first. */
export function knobsOf({ inputs, values, convention }: Experiment): Knob[] {
  const knobs = inputs.flatMap((input) => {
    const value = values.get(input.name);
    const { text = '', fields = [] } = (value && spellInput(value, convention)) ?? {};
    return fields.map((field) => ({ name: nameOfField(input.name, field), input, text, field }));
  });
  return knobs.sort((a, b) => Number(b.name === b.input.name) - Number(a.name === a.input.name));
}

/** The subject over one number, with the other inputs as they are. Undefined if the function has no such number. */
export function plotOf(
  experiment: Experiment,
  subject: PlottedExpression | undefined,
  study: Study & { kind: 'plot' },
): Plot | undefined {
  const knobs = knobsOf(experiment);
  const now = subject && knownIn(traceOf(experiment.tried, subject));
  const knob = knobs.find(({ name }) => name === study.against) ?? likeliest(knobs, now);
  if (!knob) return undefined;
  const usual = rangeOf(experiment, knob.input, knob.field);
  const wanted: Interval = [study.from ?? usual[0], study.to ?? usual[1]];
  const isSound = wanted[0] < wanted[1] && Number.isFinite(wanted[1] - wanted[0]);
  const [from, to] = isSound ? wanted : usual;
  const view = { kind: 'plot', against: knob.name, from, to } as const;
  if (!subject) return { view, pictures: [], notes: [] };

  const isStepped = knob.input.start !== undefined && isWhole(experiment.analysis, knob.input.start);
  const even = evenPoints(from, to, PIECES).map((x) => (isStepped ? Math.round(x) : x));
  const progress = plots.advance(experiment, [view, subject], () => {
    const result = new Map<number, readonly Channel[]>();
    const xs = new Set(STRIDES.flatMap((stride) => even.filter((_, index) => index % stride === 0)));
    return { result, runs: sample(experiment, subject, knob, xs, result) };
  });
  const curves = new Curves();
  for (const [x, channels] of [...progress.result].sort(([a], [b]) => a - b)) curves.add(x, channels);
  const all = seriesOf(curves, isStepped ? 'steps' : 'line');
  const x = knob.field.literal.value;
  const markers = (
    now && x >= from && x <= to ? channelsOf(subject.name, now.value, experiment.convention) : []
  ).flatMap(({ name, value, wraps }): Marker[] => {
    const ink = all.find((each) => each.name === name)?.ink;
    return ink && !wraps ? [{ x, y: value, label: brief(value), ink }] : [];
  });
  const label = knob.field.unit === 'degrees' ? `${knob.name} (°)` : knob.name;
  const axis = series(undefined, 'guide', 'line', [from, to], [NaN, NaN]);
  const isEmpty = all.length === 0 && progress.state !== 'unfinished';
  return {
    view,
    pictures: isEmpty ? [] : [chart('Plot', label, [...all, axis], { markers })],
    notes: [
      ...(isSound ? [] : ['The range must start below its end, so the usual one is shown.']),
      ...(isEmpty ? ['It gives no numbers to plot over this range.'] : []),
      ...notesOn(progress),
    ],
    unfinished: progress.state === 'unfinished',
  };
}

/** The first that the subject depends on. A frame time is the least interesting. */
function likeliest(knobs: readonly Knob[], subject: Known | undefined): Knob | undefined {
  const used = knobs.filter(({ input }) => subject?.assumptions.some(({ name }) => name === input.name));
  return used.find(({ input }) => input.role !== 'frameTime') ?? used.at(0) ?? knobs.at(0);
}

/** A vector's components take the colours of their axes. */
export function seriesOf({ xs, byName }: Curves, look: Series['look']): Series[] {
  return [...byName].map(([name, ys], index) =>
    series(name, byName.size === 2 || byName.size === 3 ? AXIS_INKS[index] : `series:${name}`, look, [...xs], ys),
  );
}

function* sample(
  experiment: Experiment,
  subject: PlottedExpression,
  knob: Knob,
  xs: Iterable<number>,
  samples: Map<number, readonly Channel[]>,
): Runs {
  const { analysis, trial, values, convention } = experiment;
  const { input, text, field } = knob;
  const { start, text: literal } = field.literal;
  const after = (/[a-z]+$/.exec(literal)?.[0] ?? '') + text.slice(start + literal.length);
  for (const x of xs) {
    const { value } = readInput(analysis, `${text.slice(0, start)}${x}${after}`, values.get(input.name));
    const run = value && trial.run(new Map([...values, [input.name, value]]));
    const known = run && knownIn(traceOf(experiment.after(run), subject));
    samples.set(x, known ? channelsOf(subject.name, known.value, convention) : []);
    yield run?.steps ?? 0;
  }
}
