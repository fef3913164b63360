import { clamp } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import type { Drawing, Ink, Mark } from '../../protocol/marks';
import type { Item } from '../../protocol/scene';
import { FRAME_COUNTS, type Study, type StudyView } from '../../protocol/trial';
import { chart, series } from '../scene/change/charts';
import { filmOf } from '../scene/change/films';
import { isDrawable } from '../scene/drawable';
import { brief, drawing, line } from '../scene/marks';
import { channelsOf } from './channels';
import type { Experiment } from './experiment';
import { COUNTED_RATE, FRAME_RATES, runFrames, Timeline } from './frames';
import { placeIn, type Stage } from './stage';
import type { PlottedExpression } from './subject';
import { travelOf, verdictOn, type Curve } from './verdict';
import { notesOn, Work } from './work';

export interface Frames {
  readonly view: StudyView;
  readonly items: readonly Item[];
  readonly skipped: Timeline['skipped'];
  /** Whether there is a film in which the input does not move. */
  standsStill(input: string): boolean;
}

const MAX_PLAYED = 3;
const inkOf = (rate: number): Ink => `series:${rate} Hz`;
const runsOfFrames = new Work<readonly Timeline[]>();

/** The function run for some frames at each rate: a chart of one variable, and a film of what moves. */
export function framesOf(
  experiment: Experiment,
  stage: Stage,
  subject: PlottedExpression | undefined,
  study: Study & { kind: 'frames' },
): Frames {
  const count = clamp(Math.round(study.count) || FRAME_COUNTS.usual, FRAME_COUNTS.least, FRAME_COUNTS.most);
  const seconds = count / COUNTED_RATE;
  const progress = runsOfFrames.advance(experiment, [count, subject], () => {
    const result = FRAME_RATES.map((rate) => new Timeline(experiment, rate));
    return { result, runs: runFrames(result, count, subject) };
  });
  const timelines = progress.result;
  const changed = new Set(timelines.flatMap((timeline) => [...timeline.changed]));
  const ofState = stateChannels(experiment, timelines, changed);
  const curves = curvesOf(timelines, ofState);
  const ofSubject = [...timelines[0].subject.byName.keys()];
  const variable =
    study.variable !== undefined && curves.has(study.variable)
      ? study.variable
      : (liveliest(curves, ofSubject, true) ??
        liveliest(curves, [...curves.keys()], true) ??
        liveliest(curves, ofSubject, false));
  const shown = curves.get(variable ?? '') ?? [];
  const lines = shown.map(({ rate, xs, ys }) => series(`${rate} Hz`, inkOf(rate), 'line', [...xs], ys));
  const axis = series(undefined, 'guide', 'line', [0, seconds], [NaN, NaN]);
  const unfinished = progress.state === 'unfinished';
  const notes = [
    ...[...timelines[1].losses].map(
      ([key, frame]) => `${key} has no value from frame ${frame} on, nor has what follows from it.`,
    ),
    ...notesOn(progress),
  ];
  // A step such as `speed * dt` is meant to differ between rates, so only state that carries over is judged.
  const judged =
    variable !== undefined && ofState.includes(variable)
      ? variable
      : (liveliest(curves, ofState, true) ?? ofState.at(0));
  const verdict = unfinished
    ? undefined
    : verdictOn(judged, curves.get(judged ?? '') ?? [], [...timelines[1].losses.keys()]);
  const film = filmOfMoves(stage, timelines, changed, seconds, verdict?.time ?? seconds);
  const parts = shown.map(({ rate, ys }) => {
    const end = ys.at(-1) ?? NaN;
    return { name: `${rate} Hz`, value: Number.isNaN(end) ? 'no value' : brief(end), ink: inkOf(rate) };
  });
  const graph = stage.item(
    'frames',
    variable ?? 'Frames',
    `after ${brief(seconds)} s`,
    variable === undefined ? [] : [chart('Frames', `${variable} over seconds`, [...lines, axis])],
  );
  return {
    view: {
      kind: 'frames',
      count,
      variables: [...curves.keys()],
      variable,
      isPicked: variable !== undefined && variable === study.variable,
      verdict,
    },
    items: [
      ...(film ? [{ ...stage.item('film', film.name, '', [film.picture]), ink: 'guide' as const }] : []),
      { ...graph, ink: 'guide', parts, notes, unfinished },
    ],
    skipped: new Map(timelines.flatMap((timeline) => [...timeline.skipped])),
    standsStill: (input) => film !== undefined && !changed.has(input),
  };
}

/** The names of the numbers that the function changes. */
function stateChannels(
  { convention }: Experiment,
  timelines: readonly Timeline[],
  changed: ReadonlySet<string>,
): string[] {
  return [...changed].flatMap((key) => {
    const value = timelines.flatMap(({ states }) => states.find((state) => state.has(key))?.get(key) ?? []).at(0);
    return value ? channelsOf(key, value, convention).map(({ name }) => name) : [];
  });
}

/** By name: the subject's numbers, and those of the state. Where a name is both, the state at the frame's end counts. */
function curvesOf(timelines: readonly Timeline[], ofState: readonly string[]) {
  const ofSubject = timelines.flatMap(({ subject }) => [...subject.byName.keys()]);
  return new Map(
    [...new Set([...ofSubject, ...ofState])].map((name): [string, Curve[]] => [
      name,
      timelines.map(({ rate, subject, variables }) => {
        const { xs, byName } = ofState.includes(name) ? variables : subject;
        return { rate, xs, ys: byName.get(name) ?? xs.map(() => NaN) };
      }),
    ]),
  );
}

/** The one that moves farthest. Angles come last, since their degrees would outweigh any distance. */
function liveliest(curves: ReadonlyMap<string, readonly Curve[]>, names: readonly string[], mustMove: boolean) {
  const ranked = names
    .map((name) => ({ name, travel: Math.max(...(curves.get(name) ?? []).map(({ ys }) => travelOf(ys))) }))
    .filter(({ travel }) => !mustMove || travel > 0)
    .sort((a, b) => Number(a.name.endsWith('(°)')) - Number(b.name.endsWith('(°)')) || b.travel - a.travel);
  return ranked.at(0)?.name;
}

/** The poses, places and rotations that the function changes, at all rates together, with the paths that they take. */
function filmOfMoves(
  stage: Stage,
  timelines: readonly Timeline[],
  changed: ReadonlySet<string>,
  seconds: number,
  restsAt: number,
) {
  const moving = [...timelines[0].states[0]]
    .filter(([key, value]) => changed.has(key) && (placeIn(key, value) ?? ['quat', 'euler'].includes(value.kind)))
    .sort(([, a], [, b]) => Number(b.kind === 'transform') - Number(a.kind === 'transform'));
  const played = moving
    .filter(([, { kind }]) => kind === 'transform' || moving[0][1].kind !== 'transform')
    .slice(0, MAX_PLAYED);
  if (played.length === 0) return undefined;
  const each = (marksOf: (timeline: Timeline, key: string) => Mark[]) =>
    timelines.flatMap((timeline) => played.flatMap(([key]) => marksOf(timeline, key))).filter(isDrawable);
  const paths = each(({ rate, states }, key) => {
    const points = states.flatMap((state): Vec3[] => {
      const value = state.get(key);
      const place = value && placeIn(key, value);
      return place && isDrawable(place) ? [place] : [];
    });
    return points.length > 1 ? [line(points, { ink: inkOf(rate), weight: 'fine' })] : [];
  });
  const film = filmOf(seconds, (time) =>
    each(({ rate, states }, key) => {
      const value = states.at(Math.floor(time * rate + 1e-9))?.get(key);
      const label = played.length > 1 ? `${key} ${rate} Hz` : `${rate} Hz`;
      return value ? stage.marksOf(key, value, { kind: 'place' }, undefined, { ink: inkOf(rate), label }) : [];
    }),
  );
  const picture: Drawing = {
    ...drawing('Motion', stage.spaceOf(played[0][1]), paths),
    film: { ...film, start: Math.round((film.start * restsAt) / seconds) },
  };
  return { name: `${played.map(([key]) => key).join(', ')} in motion`, picture };
}
