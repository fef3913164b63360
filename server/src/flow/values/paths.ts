import type { Budget } from '../../language/budget';
import { type Input, mergeByName } from '../../language/fact';
import { type AbstractValue, isAssumed, joinProvenance, type Provenance } from './abstract-value';
import { mergeHeld, preferHeld } from './join';
import type { Memory } from './memory';
import type { Cell } from './store';

/** What is known of a condition. */
export interface Truth {
  readonly holds: boolean | undefined;
  readonly provenance?: Provenance;
  readonly inputs?: readonly Input[];
}

/** One arm of an undecided condition on the way here. */
interface Fork {
  readonly inputs: readonly Input[];
  readonly earlier: Fork | undefined;
  readonly depth: number;
}

/** How execution got somewhere. */
export interface Course {
  readonly fork?: Fork;
  /**
   * The assumptions under which execution does not come this way. Such a path is still followed, since whatever it
   * would have changed is not exact.
   */
  readonly excludedBy?: Provenance;
}

/** A state of the memory that execution can go on from. */
export interface Point extends Course {
  readonly time: number;
}

/** Scanning this many writes costs one step. */
const WRITES_PER_STEP = 8;

/** Splits execution at conditions, and joins it again. */
export class Paths {
  /** Nothing after a jump, until some point is resumed. */
  course: Course | undefined = {};

  constructor(
    private readonly memory: Memory,
    private readonly budget: Budget,
  ) {}

  here(): Point | undefined {
    return this.course && { fork: this.course.fork, excludedBy: this.course.excludedBy, time: this.memory.store.now };
  }

  /** Ends the current path, to go on from it elsewhere. */
  leave(): Point | undefined {
    const point = this.here();
    this.course = undefined;
    return point;
  }

  /** Ends the current path, and gives the points from which each outcome goes on. */
  fork({ holds, provenance, inputs = [] }: Truth): [whenTrue: Point | undefined, whenFalse: Point | undefined] {
    const point = this.leave();
    if (!point) return [undefined, undefined];
    if (holds === undefined) {
      const arm = () => ({ ...point, fork: { inputs, earlier: point.fork, depth: (point.fork?.depth ?? 0) + 1 } });
      return [arm(), arm()];
    }
    const other = isAssumed({ provenance })
      ? { ...point, excludedBy: joinProvenance(point.excludedBy, provenance) }
      : undefined;
    return holds ? [point, other] : [other, point];
  }

  /** Goes on from any of these points. Gives whether there is one. */
  resume(...candidates: readonly (Point | undefined)[]): boolean {
    const points = candidates.filter((point) => point !== undefined);
    if (points.length === 0) {
      this.course = undefined;
      return false;
    }
    const taken = points.filter(({ excludedBy }) => !excludedBy);
    const [possible, excluded] =
      taken.length > 0 ? [taken, points.filter(({ excludedBy }) => excludedBy)] : [points, []];
    const { fork, inputs } = reunite(possible);
    const { store } = this.memory;
    const earliest = points.reduce((time, point) => Math.min(time, point.time), store.now);
    const changed = store.changedSince(earliest);
    this.budget.spend((store.now - earliest + changed.size * points.length) / WRITES_PER_STEP);
    for (const cell of changed) {
      const joined = this.join(cell, possible, excluded, inputs);
      if (joined) store.write(cell, joined);
    }
    const excludedBy = possible.reduce<Provenance | undefined>(
      (all, point) => joinProvenance(all, point.excludedBy),
      undefined,
    );
    this.course = { fork, excludedBy };
    return true;
  }

  /** A cell that a path has not created is of no concern to it. */
  private join(cell: Cell, possible: Point[], excluded: Point[], inputs: readonly Input[]): AbstractValue | undefined {
    let joined: AbstractValue | undefined;
    for (const { time } of possible) {
      if (cell.birth > time) continue;
      joined = joined ? mergeHeld(joined, cell.at(time), inputs, this.memory) : cell.at(time);
    }
    for (const { time, excludedBy } of excluded) {
      if (joined && excludedBy && cell.birth <= time)
        joined = preferHeld(joined, cell.at(time), excludedBy, this.memory);
    }
    return joined;
  }
}

/** The last undecided condition that all the points share, and the inputs of those that tell them apart. */
function reunite(points: readonly Point[]): { fork: Fork | undefined; inputs: readonly Input[] } {
  let inputs: readonly Input[] = [];
  let shared = points[0].fork;
  for (let { fork: other } of points.slice(1)) {
    while (shared !== other) {
      const deeper = (shared?.depth ?? 0) >= (other?.depth ?? 0) ? shared : other;
      inputs = mergeByName(inputs, deeper?.inputs ?? []);
      if (deeper === shared) shared = deeper?.earlier;
      else other = deeper?.earlier;
    }
  }
  return { fork: shared, inputs };
}
