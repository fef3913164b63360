import type { AbstractValue } from './abstract-value';

/** The time at which a cell from outside the function has its first value. */
const BEFORE_ALL = -1;

/** A variable or an object, with everything that it has ever held, so that any earlier state can be read again. */
export class Cell {
  /** Code that we cannot see can write it. */
  isExposed = false;
  /** Code that we cannot see can reach the objects that it refers to. */
  isLeaky = false;
  /** It holds a shared object, not a variable. */
  isObject = false;
  /** A `given` or a tried input has set it, so unseen code is assumed to leave it alone. */
  isSupplied = false;
  /** Objects that hold on to each other: a change to one may change the others. */
  links?: Cell[];

  private readonly times: number[];
  private readonly states: AbstractValue[];

  constructor(
    private readonly store: Store,
    first: AbstractValue,
    readonly birth: number,
  ) {
    this.times = [birth];
    this.states = [first];
  }

  get current(): AbstractValue {
    return this.store.visit ? this.at(this.store.now) : this.states[this.states.length - 1];
  }

  /** What it held before the function began, if it existed. */
  get initial(): AbstractValue | undefined {
    return this.birth === BEFORE_ALL ? this.states[0] : undefined;
  }

  /** Before its birth, its first value. */
  at(time: number): AbstractValue {
    const position = this.positionAt(time);
    const { visit } = this.store;
    const isUntouched = visit !== undefined && time >= visit.start && this.times[position] <= visit.start;
    return this.states[isUntouched ? this.positionAt(visit.time) : position];
  }

  /** What it held at a time, and all that it has held since. */
  since(time: number): AbstractValue[] {
    return this.states.slice(this.positionAt(time));
  }

  append(time: number, held: AbstractValue): void {
    this.times.push(time);
    this.states.push(held);
  }

  dropAfter(time: number): void {
    this.times.length = this.states.length = this.positionAt(time) + 1;
  }

  private positionAt(time: number): number {
    let [low, high] = [0, this.times.length - 1];
    if (this.times[high] <= time) return high;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.times[middle] <= time) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/** The order of all writes. A state is just a time, so branches and snapshots copy nothing. */
export class Store {
  /** While set, the state at `start` is taken to be that at the earlier `time`. */
  visit?: { readonly time: number; readonly start: number };
  /** A birth takes a tick too, but changes no cell. */
  private readonly log: (Cell | undefined)[] = [];

  get now(): number {
    return this.log.length;
  }

  create(held: AbstractValue): Cell {
    return new Cell(this, held, this.log.push(undefined));
  }

  /** A cell that was there before the function began. */
  createOuter(held: AbstractValue): Cell {
    return new Cell(this, held, BEFORE_ALL);
  }

  write(cell: Cell, held: AbstractValue): void {
    if (held !== cell.current) cell.append(this.log.push(cell), held);
  }

  changedSince(time: number): Set<Cell> {
    const changed = new Set<Cell>();
    for (let index = time; index < this.log.length; index++) {
      const cell = this.log[index];
      if (cell) changed.add(cell);
    }
    return changed;
  }

  /** Works from the state at an earlier time, at no cost for what lies between, and then undoes the work's writes. */
  revisit<T>(time: number, work: () => T): T {
    const [outer, start] = [this.visit, this.now];
    this.visit = outer && time >= outer.start ? outer : { time, start };
    try {
      return work();
    } finally {
      for (const cell of this.changedSince(start)) cell.dropAfter(start);
      this.log.length = start;
      this.visit = outer;
    }
  }
}
