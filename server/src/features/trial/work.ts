import type { Experiment } from './experiment';

/** Pauses after each run of the function, and gives the steps that it took. */
export type Runs = Iterator<number>;

/** Enough for most plots at one go, and short enough that the next keystroke does not wait. */
const SLICE_MILLISECONDS = 40;
/** All the runs of one plot, or of one series of frames. */
export const MAX_TRIAL_STEPS = 20_000_000;

export interface Progress<Result> {
  /** It grows as the work goes on. */
  readonly result: Result;
  readonly state: 'unfinished' | 'done' | 'exhausted';
}

interface Job<Result> extends Progress<Result> {
  readonly key: string;
  readonly runs: Runs;
  state: Progress<Result>['state'];
  steps: number;
}

/** Many runs of a function, a slice for each request. They are dropped with the experiment, or when the key changes. */
export class Work<Result> {
  private readonly jobs = new WeakMap<Experiment, Job<Result>>();

  advance(experiment: Experiment, what: unknown, begin: () => { result: Result; runs: Runs }): Progress<Result> {
    const key = JSON.stringify(what);
    const known = this.jobs.get(experiment);
    const job: Job<Result> = known?.key === key ? known : { ...begin(), key, state: 'unfinished', steps: 0 };
    this.jobs.set(experiment, job);
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (job.state === 'unfinished') {
      const run = job.runs.next();
      if (run.done) job.state = 'done';
      else if ((job.steps += run.value) > MAX_TRIAL_STEPS) job.state = 'exhausted';
      if (performance.now() > deadline) break;
    }
    return job;
  }
}

export function notesOn({ state }: Progress<unknown>): string[] {
  return state === 'exhausted' ? ['It stops early: the function is too long to run that often.'] : [];
}
