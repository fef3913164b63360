import type { HostType } from '../../language/host-type';
import { quatValue } from '../../language/value';
import { NO_ROTATION } from '../../math/quaternion';
import { isFrameTime } from '../interpreter/inputs';
import type { Program } from '../program/program';
import type { Recording } from '../sites';
import { FLOW_LIMITS } from '../values/limits';
import { type Attempt, Attempts, type Runner } from './attempts';
import { Examples } from './examples';
import { GuessCache } from './guess-cache';
import { type Guess, Guesses } from './guesses';
import { type Chooser, ownersOf, type TrialInput, valuesOf, withInput } from './inputs';
import { leavesEarly, localsIn, reachOf, runtimeOf, scoreOf, usesInput } from './measures';
import { inputsUsedIn } from './used-inputs';

/** Each round gives values to the inputs found so far, which may open paths with more of them. */
const MAX_ROUNDS = 8;

/** No guess is begun after this many runs or steps. */
const MAX_GUESSES = 80;

const MAX_GUESSING_STEPS = FLOW_LIMITS.thoroughSteps;

interface Winner {
  readonly attempt: Attempt;
  readonly type: HostType;
}

/** Finds the inputs of one function by running it, and gives each a start. */
export class InputSearch {
  private readonly starts: Attempt;
  private examples: Examples;
  private readonly isFlat: boolean;
  private readonly cache: GuessCache;
  private readonly guessed = new Set<string>();
  /** The budget of the current search. The first finds the starts, and each change by the user begins another. */
  private attempts: Attempts;

  constructor(
    private readonly program: Program,
    private readonly run: Runner,
  ) {
    this.cache = new GuessCache(program);
    this.attempts = new Attempts(program, run);
    const first = this.attempts.first(new Map());
    this.isFlat = first.recording.frame?.run.resolver.poseType()?.name.endsWith('2D') ?? false;
    this.examples = new Examples(program.vocabulary.convention, this.isFlat);
    let best = this.withGuardsPassed(this.withUsedInputs(first));
    for (let next = this.afterGuess(best); next; next = this.afterGuess(best)) best = this.withUsedInputs(next);
    this.starts = this.guessed.size > 0 ? this.withFreshExamples(best) : best;
  }

  /** In the order of their first use. The user's values may lead to more than the starts do. */
  inputs(choose: Chooser): TrialInput[] {
    const chosen = [...this.starts.inputs.values()].map((input) => ({ ...input, chosen: choose(input) }));
    const isChanged = chosen.some((input) => input.chosen);
    this.attempts = new Attempts(this.program, this.run);
    const { inputs } = isChanged
      ? this.withUsedInputs(this.attempts.first(new Map(chosen.map((input) => [input.name, input]))), choose)
      : this.starts;
    const needed = new Set(inputsUsedIn(this.starts.recording.recorder.lines).map(({ name }) => name));
    const owners = new Set([...inputs.keys()].flatMap(ownersOf));
    return [...inputs.values()].filter(
      ({ name, start }) => start ?? (!owners.has(name) && (needed.has(name) || !this.starts.inputs.has(name))),
    );
  }

  /** Makes the examples again, because failed guesses have used up the nearest positions in the scene. */
  private withFreshExamples({ inputs: old, recording }: Attempt): Attempt {
    this.examples = new Examples(this.examples.convention, this.isFlat);
    const inputs = new Map([...old].map(([name, input]) => [name, this.withStart(input, recording)]));
    const attempt = this.attempts.tryAnother(inputs);
    return attempt ? this.withUsedInputs(attempt) : { inputs, recording };
  }

  /** Adds the inputs that the run has used, and runs again until no more turn up. Locals are left to `afterGuess`. */
  private withUsedInputs(from: Attempt, choose?: Chooser): Attempt {
    let attempt = from;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const { lines } = attempt.recording.recorder;
      const locals = localsIn(lines);
      let inputs = attempt.inputs;
      for (const used of inputsUsedIn(lines)) {
        const known = inputs.get(used.name);
        const isNew = !known || (!known.start && !known.chosen && used.start);
        const hasNewOwner = ownersOf(used.name).some(
          (owner) => inputs.get(owner)?.start && !attempt.inputs.get(owner)?.start,
        );
        if (!isNew || hasNewOwner || locals.has(used.name)) continue;
        const input = this.withStart(used, attempt.recording);
        inputs = withInput(inputs, { ...input, chosen: choose?.(input) });
      }
      const isSame =
        [...valuesOf(inputs.values()).keys()].join() === [...valuesOf(attempt.inputs.values()).keys()].join();
      const next = isSame ? undefined : this.attempts.tryAnother(inputs);
      if (!next) return { ...attempt, inputs };
      attempt = next;
    }
    return attempt;
  }

  /** A flag such as `isDead` starts on the side that does not leave the function early. */
  private withGuardsPassed(from: Attempt): Attempt {
    let best = from;
    for (const input of from.inputs.values()) {
      const { name, start, origin } = input;
      const { lines } = best.recording.recorder;
      const guard = lines.findLast(({ kind, isTaken }) => kind === 'condition' && isTaken)?.trace.fact;
      const isGuarded = guard?.status === 'known' && guard.assumptions.some((each) => each.name === name);
      if (start?.kind !== 'boolean' || origin !== 'example' || !isGuarded || !leavesEarly(best.recording)) continue;
      const flipped = this.attempts.tryAnother(
        withInput(best.inputs, { ...input, start: { ...start, value: !start.value } }),
      );
      if (flipped && reachOf(flipped.recording) > reachOf(best.recording)) best = flipped;
    }
    return best;
  }

  /** The first guess that gives more lines a value. */
  private afterGuess(best: Attempt): Attempt | undefined {
    if (!this.attempts.hasBudget) return undefined;
    for (const guess of new Guesses(this.program, best, this.isFlat)) {
      const key = `${guess.names.join()} ${guess.types[0].name}`;
      if (this.guessed.has(key)) continue;
      const { runs, steps } = this.attempts.spent;
      if (runs > MAX_GUESSES || steps > MAX_GUESSING_STEPS) return undefined;
      this.guessed.add(key);
      const winner = this.cache.recall(guess, (types) => this.bestOf(best, { ...guess, types }));
      if (winner) return winner.attempt;
    }
    return undefined;
  }

  /** The likeliest type wins if it helps at all, and otherwise the one that helps most. */
  private bestOf(best: Attempt, { names, types, kind }: Guess): Winner | undefined {
    let winner: Winner | undefined;
    let least = scoreOf(best.recording, kind !== 'local');
    for (const type of types) {
      const guessed = names.map((name, index) =>
        this.withStart({ name, start: type.example(best.inputs.size + index), origin: 'example' }, best.recording),
      );
      const attempt = this.attempts.tryAnother(guessed.reduce(withInput, best.inputs));
      if (!attempt) break;
      const score = scoreOf(attempt.recording, kind !== 'local');
      const isBetter = score > least || (score === least && kind === 'pose');
      if (!isBetter || !names.every((name) => usesInput(attempt.recording, name))) continue;
      [winner, least] = [{ attempt, type }, score];
      if (type === types[0]) break;
    }
    return winner;
  }

  /** With its role, and with a start that suits the scene. */
  private withStart(input: TrialInput, recording: Recording): TrialInput {
    const { name, origin, start } = input;
    if (!start) return input;
    const runtime = runtimeOf(recording, name);
    const isTime = start.kind === 'number' && isFrameTime(name);
    const role = start.type?.isPose ? 'pose' : (runtime?.role ?? (isTime ? 'frameTime' : undefined));
    // A field that the language leaves at zero is set elsewhere, since zero is no rotation.
    if (start.kind === 'quat' && start.value.every((component) => component === 0)) {
      return { name, origin: 'example', start: { ...start, ...quatValue(NO_ROTATION) } };
    }
    if (origin !== 'example' || (runtime && role !== 'pose') || isTime) return { ...input, role };
    return { ...input, role, start: this.examples.of(name, start) };
  }
}
