import { hostNumber } from '../../flow/values/abstract-value';
import type { TrialRun, TrialValues } from '../../flow/trial';
import { dependsOn } from '../../flow/trial/run';
import type { Value } from '../../language/value';
import { channelsOf, Curves } from './channels';
import type { Experiment } from './experiment';
import { knownIn, traceOf, type PlottedExpression } from './subject';
import type { Runs } from './work';

export const FRAME_RATES = [30, 60, 144] as const;
/** The rate at which frames are counted. */
export const COUNTED_RATE = 60;

/** A function called again and again at one frame rate. */
export class Timeline {
  /** The state before the first frame and after each. What has been lost is left out. */
  readonly states: TrialValues[];
  /** Each number of the state that the function changes. */
  readonly variables = new Curves();
  /** Each number of the subject, at the end of each frame. */
  readonly subject = new Curves();
  readonly changed = new Set<string>();
  readonly skipped = new Map<string, TrialRun['skipped'][number]>();
  /** By key, the frame in which its value became unknown, counted from 1. */
  readonly losses = new Map<string, number>();
  private values: TrialValues;
  private lost: ReadonlySet<string> = new Set();

  constructor(
    private readonly experiment: Experiment,
    readonly rate: number,
  ) {
    this.values = experiment.values;
    this.states = [this.values];
  }

  get frames(): number {
    return this.states.length - 1;
  }

  /** Runs one more frame, and gives the steps that it took. */
  advance(subject: PlottedExpression | undefined): number {
    const { experiment } = this;
    const before = this.timed(this.values);
    const run = experiment.trial.run(before);
    const known = subject && knownIn(traceOf(experiment.after(run), subject));
    const isSound = subject && known && !dependsOn(known, this.lost);
    ({ values: this.values, lost: this.lost } = run.next(this.lost));
    const state = this.lost.size === 0 ? this.values : new Map([...this.values].filter(([key]) => !this.lost.has(key)));
    this.states.push(state);

    const time = this.frames / this.rate;
    for (const [key, value] of state) if (value !== before.get(key)) this.changed.add(key);
    for (const key of this.lost) if (!this.losses.has(key)) this.losses.set(key, this.frames);
    for (const call of run.skipped) this.skipped.set(`${call.uri} ${call.span.start}`, call);
    if (this.frames === 1) this.variables.add(0, this.channelsIn(this.states[0]));
    this.variables.add(time, this.channelsIn(state));
    this.subject.add(time, isSound ? channelsOf(subject.name, known.value, experiment.convention) : []);
    return run.steps;
  }

  private channelsIn(state: TrialValues) {
    return [...state].flatMap(([key, value]) => channelsOf(key, value, this.experiment.convention));
  }

  /** Frame times are this rate's, and clocks run on from where the user has set them. */
  private timed(values: TrialValues): TrialValues {
    const { inputs, values: starts } = this.experiment;
    const times = inputs.flatMap(({ name, role }): [string, Value][] => {
      const start = starts.get(name);
      if (start?.kind !== 'number' || (role !== 'frameTime' && role !== 'clock')) return [];
      const seconds = role === 'frameTime' ? 1 / this.rate : start.value + this.frames / this.rate;
      return [[name, hostNumber(seconds, start.format)]];
    });
    return new Map([...values, ...times]);
  }
}

/** Runs each timeline for as long as `count` frames last at 60 Hz. They advance together. */
export function* runFrames(
  timelines: readonly Timeline[],
  count: number,
  subject: PlottedExpression | undefined,
): Runs {
  for (let frame = 1; frame <= count; frame++) {
    for (const timeline of timelines) {
      while ((timeline.frames + 1) * COUNTED_RATE <= frame * timeline.rate) yield timeline.advance(subject);
    }
  }
}
