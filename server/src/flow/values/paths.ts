import type { Budget } from '../../language/budget';
import { type Input, mergeByName, NONE } from '../../language/fact';
import { countWhile } from '../../source/lines';
import type { AbstractValue } from './abstract-value';
import { join, joinAssumed } from './join';
import type { Memory } from './memory';
import { isAssumed, joinProvenance, type Provenance } from './provenance';
import type { Cell } from './store';

/** What is known of a condition. */
export interface Truth {
  /** Undefined if it depends on `inputs`. */
  readonly holds: boolean | undefined;
  readonly provenance: Provenance | undefined;
  readonly inputs: readonly Input[];
}

export function truth(holds: boolean | undefined, provenance?: Provenance, inputs: readonly Input[] = NONE): Truth {
  return { holds, provenance, inputs };
}

/** One branch of an undecided condition. Each links to the one before it on the same path. */
interface Fork {
  readonly inputs: readonly Input[];
  readonly earlier: Fork | undefined;
  readonly depth: number;
}

/** One way through the code, up to some moment. */
export interface Path {
  readonly fork: Fork | undefined;
  /**
   * The assumptions under which execution does not come this way. Such a path is still followed, because what it would
   * have changed is not exact.
   */
  readonly excludedBy: Provenance | undefined;
  /** The state of the store at its end. */
  readonly time: number;
}

/** Scanning this many writes costs one step. */
const WRITES_PER_STEP = 8;

/** Splits execution at conditions, and joins the paths again. Throughout, `undefined` is a path that is never taken. */
export class Paths {
  /** Undefined after a jump, until a path is resumed. */
  current: Omit<Path, 'time'> | undefined = { fork: undefined, excludedBy: undefined };

  constructor(
    private readonly memory: Memory,
    private readonly budget: Budget,
  ) {}

  save(): Path | undefined {
    const { current } = this;
    return current && { fork: current.fork, excludedBy: current.excludedBy, time: this.memory.store.now };
  }

  /** Ends the current path, to be resumed elsewhere. */
  leave(): Path | undefined {
    const path = this.save();
    this.current = undefined;
    return path;
  }

  /** Ends the current path, and returns one for each outcome of the condition. */
  fork(condition: Truth): [whenTrue: Path | undefined, whenFalse: Path | undefined] {
    const path = this.leave();
    if (!path) return [undefined, undefined];
    const { holds, provenance, inputs } = condition;
    const { fork, excludedBy, time } = path;
    if (holds === undefined) {
      const branch = () => ({ fork: { inputs, earlier: fork, depth: (fork?.depth ?? 0) + 1 }, excludedBy, time });
      return [branch(), branch()];
    }
    const other = isAssumed(condition) ? { fork, excludedBy: joinProvenance(excludedBy, provenance), time } : undefined;
    return holds ? [path, other] : [other, path];
  }

  /** Continues one path, with the store as it left it. Returns whether there is one. */
  resume(path: Path | undefined): boolean {
    this.current = path;
    if (!path || path.time === this.memory.store.now) return path !== undefined;
    const { store } = this.memory;
    for (const cell of this.changedSince(path.time)) if (cell.birth <= path.time) store.write(cell, cell.at(path.time));
    return true;
  }

  /** Continues all these paths as one, each cell holding the join of its values on them. Returns whether there is any. */
  join(candidates: readonly (Path | undefined)[]): boolean {
    const paths = candidates.filter((path) => path !== undefined);
    if (paths.length <= 1) return this.resume(paths.at(0));
    const taken = paths.filter(({ excludedBy }) => !excludedBy);
    const possible = taken.length > 0 ? taken : paths;
    const excluded = taken.length > 0 ? paths.filter(({ excludedBy }) => excludedBy) : NONE;
    const { fork, inputs } = commonFork(possible);
    const times = paths.map(({ time }) => time).sort((a, b) => a - b);
    for (const cell of this.changedSince(times[0])) {
      // A local that was made and finished with between two of the paths is the same on all that have it.
      if (cell.lastChange <= (times.at(countWhile(times, (time) => time < cell.birth)) ?? Infinity)) continue;
      this.budget.spend(paths.length / WRITES_PER_STEP);
      const joined = this.joinCell(cell, possible, excluded, inputs);
      if (joined) this.memory.store.write(cell, joined);
    }
    let excludedBy: Provenance | undefined;
    for (const path of possible) excludedBy = joinProvenance(excludedBy, path.excludedBy);
    this.current = { fork, excludedBy };
    return true;
  }

  /** Joins the current path with others that jumped here. */
  joinWith(others: readonly (Path | undefined)[]): boolean {
    return others.length === 0 ? this.current !== undefined : this.join([this.leave(), ...others]);
  }

  private changedSince(time: number): ReadonlySet<Cell> {
    const { store } = this.memory;
    this.budget.spend((store.now - time) / WRITES_PER_STEP);
    return store.changedSince(time);
  }

  /** A path on which the cell does not exist yet takes no part. */
  private joinCell(cell: Cell, possible: readonly Path[], excluded: readonly Path[], inputs: readonly Input[]) {
    let joined: AbstractValue | undefined;
    for (const { time } of possible) {
      if (cell.birth <= time) joined = joined ? join(joined, cell.at(time), inputs, this.memory) : cell.at(time);
    }
    for (const { time, excludedBy } of excluded) {
      if (joined && excludedBy && cell.birth <= time)
        joined = joinAssumed(joined, cell.at(time), excludedBy, this.memory);
    }
    return joined;
  }
}

/** The last fork that all the paths share, and the inputs of the later ones, which tell the paths apart. */
function commonFork(paths: readonly Path[]): { fork: Fork | undefined; inputs: readonly Input[] } {
  let inputs: readonly Input[] = NONE;
  let shared = paths[0].fork;
  for (let { fork: other } of paths) {
    while (shared !== other) {
      const deeper = (shared?.depth ?? 0) >= (other?.depth ?? 0) ? shared : other;
      inputs = mergeByName(inputs, deeper?.inputs ?? NONE);
      if (deeper === shared) shared = deeper?.earlier;
      else other = deeper?.earlier;
    }
  }
  return { fork: shared, inputs };
}
