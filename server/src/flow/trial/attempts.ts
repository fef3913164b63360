import type { Value } from '../../language/value';
import type { Program } from '../program/program';
import type { Recording } from '../sites';
import { FLOW_LIMITS } from '../values/limits';
import { type Inputs, valuesOf } from './inputs';

/** A run of a large function takes about a third of this, and the server answers nothing else meanwhile. */
export const MAX_SEARCH_STEPS = 150_000;

/** A set of inputs, and the run that they give. Once the steps are used up, the run may lack the newest of them. */
export interface Attempt {
  readonly inputs: Inputs;
  readonly recording: Recording;
}

export type Runner = (values: Map<string, Value>) => Recording;

/** The runs of one search, which together take at most `MAX_SEARCH_STEPS` and one run more. */
export class Attempts {
  readonly spent = { runs: 0, steps: 0 };
  private lastSteps = 0;

  constructor(
    private readonly program: Program,
    private readonly run: Runner,
  ) {}

  /** Whether a run like the last would fit. None does while other files are awaited, since the search then starts again. */
  get hasBudget(): boolean {
    return this.program.relatedFiles.pending.size === 0 && this.spent.steps + this.lastSteps <= MAX_SEARCH_STEPS;
  }

  /** Runs whatever the budget says, since a search needs at least one run. */
  first(inputs: Inputs): Attempt {
    const recording = this.run(valuesOf(inputs.values()));
    this.lastSteps = recording.frame?.run.budget.spent ?? FLOW_LIMITS.steps;
    this.spent.runs++;
    this.spent.steps += this.lastSteps;
    return { inputs, recording };
  }

  tryAnother(inputs: Inputs): Attempt | undefined {
    return this.hasBudget ? this.first(inputs) : undefined;
  }
}
