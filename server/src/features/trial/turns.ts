import { encloses, type Span } from '../../language/span';
import type { Item } from '../../protocol/scene';
import type { LoopView } from '../../protocol/trial';
import { lineAround } from '../../source/lines';
import { chart } from '../scene/change/charts';
import { isDrawable } from '../scene/drawable';
import { drawing } from '../scene/marks';
import { SourceText } from '../scene/source-text';
import { channelsOf, Curves } from './channels';
import type { Experiment } from './experiment';
import { seriesOf } from './plot';
import { roleOf } from './roles';
import type { Stage } from './stage';
import { knownIn, traceOf, type PlottedExpression } from './subject';

const MAX_DRAWN = 128;
const MAX_LABELLED = 16;

/** Outermost first. */
export function loopsAround({ shown, analysis }: Experiment, span: Span): LoopView[] {
  return [...shown.loops]
    .filter(([loop, { count }]) => count > 0 && encloses(loop.span, span))
    .map(([loop, { count, turn }]) => {
      const header = analysis.text.slice(loop.span.start, lineAround(analysis.text, loop.span.start).end);
      return { index: loop.index, header: header.trimEnd().replace(/[{:]$/, '').trimEnd(), count, turn };
    });
}

/** The subject at every turn of the innermost loop around it: in the scene if it has a place there, and else as a chart. */
export function allTurnsOf(experiment: Experiment, stage: Stage, subject: PlottedExpression): Item | undefined {
  const around = loopsAround(experiment, subject.span).at(-1);
  if (!around) return undefined;
  const { name } = subject;
  const turns = Array.from({ length: Math.min(around.count, MAX_DRAWN) }, (_, turn) => {
    const analysis = experiment.after(experiment.run, new Map([...experiment.turns, [around.index, turn]]));
    const trace = traceOf(analysis, subject);
    return { analysis, trace, known: knownIn(trace) };
  });
  const marks = turns.flatMap(({ analysis, trace, known }, turn) => {
    if (!trace || !known) return [];
    const label = turns.length <= MAX_LABELLED ? String(turn + 1) : undefined;
    const anchor = stage.anchorFor(known.value, known.assumptions);
    return stage.marksOf(name, known.value, roleOf(new SourceText(analysis), name, trace), anchor, {
      ink: `series:${name}`,
      label,
      opacity: 0.6,
    });
  });
  const curves = new Curves();
  for (const [turn, { known }] of turns.entries()) {
    curves.add(turn + 1, known ? channelsOf(name, known.value, experiment.convention) : []);
  }
  const sample = turns.find(({ known }) => known)?.known?.value;
  const pictures = [
    ...(sample && marks.length > 0 ? [drawing('All iterations', stage.spaceOf(sample), marks.filter(isDrawable))] : []),
    ...(curves.byName.size > 0 ? [chart('By iteration', 'iteration', seriesOf(curves, 'steps'))] : []),
  ];
  const count = turns.length < around.count ? `the first ${turns.length} of ${around.count}` : `all ${around.count}`;
  return stage.item('turns', name, `in ${count} iterations`, pictures);
}
