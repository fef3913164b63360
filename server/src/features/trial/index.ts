import type { TrialInput } from '../../flow/trial';
import { encloses, type Span } from '../../language/span';
import type { Item } from '../../protocol/scene';
import type { Finding, TrialParams, TrialView } from '../../protocol/trial';
import { sceneOf } from '../scene';
import { controlsOf } from './controls';
import type { Experiment } from './experiment';
import { describeNonFinite } from './findings';
import { framesOf } from './frames-view';
import { knobsOf, plotOf } from './plot';
import { placeIn, Stage } from './stage';
import { knownIn, plottedExpressionAt, traceOf, type PlottedExpression } from './subject';
import { allTurnsOf, loopsAround } from './turns';

export { Experiment } from './experiment';

const NOT_TAKEN = 'This line is not reached with these inputs.';

/** All that the panel and the editor show of a trial. Ask again while one of its items is unfinished. */
export function viewOf(
  experiment: Experiment,
  { setup, selection, pins }: TrialParams,
  digits: number,
): Omit<TrialView, 'version'> {
  const { trial, tried, run, shown } = experiment;
  const stage = new Stage(experiment, digits);
  const subject = plottedExpressionAt(experiment, selection);
  const trace = subject && traceOf(tried, subject);
  const { study } = setup;
  const frames = study?.kind === 'frames' ? framesOf(experiment, stage, subject, study) : undefined;
  const plot = study?.kind === 'plot' ? plotOf(experiment, subject, study) : undefined;
  const lines = (frames ?? plot) ? undefined : linesOf(experiment, stage, subject, pins);
  const extras = [
    ...(subject && setup.drawsAllTurns && lines ? [allTurnsOf(experiment, stage, subject)] : []),
    ...(subject && plot
      ? [
          {
            ...stage.item('plot', subject.name, `against ${plot.view.against}`, plot.pictures),
            notes: plot.notes,
            unfinished: plot.unfinished,
          },
        ]
      : []),
  ].filter((item) => item !== undefined);
  const skipped = frames ? [...frames.skipped.values()] : run.skipped;
  // A chart has the panel to itself, and beside a film only the places that stand still in it are drawn.
  const isStaged = ({ name, start }: TrialInput) =>
    frames ? frames.standsStill(name) && start !== undefined && placeIn(name, start) !== undefined : !plot;
  return {
    name: trial.name,
    span: trial.span,
    controls: controlsOf(experiment, stage, trace, isStaged),
    numbers: knobsOf(experiment).map(({ name }) => name),
    items: frames?.items ?? [...(lines?.items ?? []), ...extras],
    trouble: lines && subject && !trace ? NOT_TAKEN : lines?.trouble,
    loops: subject ? loopsAround(experiment, subject.span) : [],
    drawsAllTurns: setup.drawsAllTurns ?? false,
    study: frames?.view ?? plot?.view,
    untaken: shown.untaken,
    returned: run.returned,
    nonFinite: describeNonFinite(experiment, digits),
    skipped: skipped.map(({ text, uri, span }): Finding => ({
      text: text.replace(/\s+/g, ' '),
      place: { uri, ...span },
    })),
    isCutShort: !run.isComplete,
  };
}

/** The function's pinned lines and the subject. Their numbers get no handles, since a trial leaves the text alone. */
function linesOf(
  { tried, trial }: Experiment,
  stage: Stage,
  subject: PlottedExpression | undefined,
  pins: readonly Span[],
) {
  const wanted = {
    selections: subject ? [subject.selection] : [],
    pins: pins.filter((pin) => encloses(trial.span, pin)),
  };
  const { items, trouble } = sceneOf(tried, wanted, stage.digits);
  const placed = items.map((item): Item => {
    const { name, source, pictures } = item;
    const trace = source && traceOf(tried, { name, selection: source.pin, span: source.place });
    const known = knownIn(trace);
    const picture = trace && known && stage.pictureOfLine(name, trace, known);
    return {
      ...item,
      ink: picture?.marks[0].ink ?? item.ink,
      handles: [],
      pictures: picture ? [picture, ...pictures] : pictures,
    };
  });
  return { items: placed, trouble };
}
