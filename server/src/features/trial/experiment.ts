import type { Analysis } from '../../analysis/analysis';
import type { Convention } from '../../conventions/engines';
import { Trial, type TrialInput, type TrialRun, type TrialValues, type Turns } from '../../flow/trial';
import { valuesOf } from '../../flow/trial/inputs';
import type { RunAtTurns } from '../../flow/trial/run';
import type { TriedFunction } from '../../protocol/trial';
import { readInput } from './input-text';
import { spellInput } from './spelling';

const latest = new WeakMap<
  Analysis,
  { readonly id: string; readonly key: string; readonly experiment: Experiment | undefined }
>();

/** One function of one version of a text, run with the user's inputs. */
export class Experiment {
  readonly inputs: readonly TrialInput[];
  /** By input, why the user's text is not used. */
  readonly problems = new Map<string, string>();
  readonly values: TrialValues;
  readonly turns: Turns;
  readonly run: TrialRun;
  readonly shown: RunAtTurns;
  /** The document as it reads with this run. */
  readonly tried: Analysis;
  readonly convention: Convention;

  private constructor(
    /** The document as it reads without a trial. */
    readonly analysis: Analysis,
    readonly trial: Trial,
    { setup }: TriedFunction,
  ) {
    this.convention = analysis.conventionAt(trial.span.start);
    const texts = new Map(setup.inputs);
    const written = new Map(setup.written?.map((input) => [input.name, input]));
    const retyped = new Set<string>();
    const inputs = trial.inputs(({ name, start, origin }) => {
      const saved = written.get(name);
      const text = texts.get(name) ?? (saved && saved.replaced === this.spell(start) ? saved.text : undefined);
      const reading = text === undefined ? undefined : readInput(analysis, text, start);
      if (!reading || reading.value) return reading?.value;
      const { problem, unfitted } = reading;
      if (unfitted && origin === 'example' && trial.takes(name, unfitted)) retyped.add(name);
      else this.problems.set(name, problem);
      return retyped.has(name) ? unfitted : undefined;
    });
    this.inputs = inputs.map((input) =>
      retyped.has(input.name) ? { ...input, start: undefined, role: undefined } : input,
    );
    this.values = valuesOf(this.inputs);
    this.turns = new Map(setup.turns);
    this.run = trial.run(this.values);
    this.shown = this.run.at(this.turns);
    this.tried = analysis.withCode(this.shown.code);
  }

  /** Undefined while the text has no such function. The last one is kept, since hints and the panel both ask for it. */
  static of(analysis: Analysis, wanted: TriedFunction): Experiment | undefined {
    const key = JSON.stringify([wanted.id, wanted.setup.inputs, wanted.setup.written, wanted.setup.turns]);
    const known = latest.get(analysis);
    if (known?.key === key) return known.experiment;
    // The same trial serves other inputs, so that it need not look for them again.
    const same = known?.id === wanted.id ? known.experiment?.trial : undefined;
    const trial = same ?? (analysis.code && Trial.withId(analysis.code, wanted.id));
    const experiment = trial && new Experiment(analysis, trial, wanted);
    latest.set(analysis, { id: wanted.id, key, experiment });
    return experiment;
  }

  /** An input's value as an expression. Empty for no value, or one that cannot be written. */
  spell(value: TrialInput['start']): string {
    return (value && spellInput(value, this.convention)?.text) ?? '';
  }

  /** The document as it reads with another run of the function, or with other turns of its loops. */
  after(run: TrialRun, turns = this.turns): Analysis {
    return this.analysis.withCode(run.at(turns).code);
  }
}
