import { NONE } from '../../language/fact';
import { countWhile } from '../../source/lines';
import type { AbstractValue } from './abstract-value';
import type { Provenance } from './provenance';

/** The time at which a cell from outside the function has its first value. */
const BEFORE_ALL = -1;

/** A member's name, or the indices of an element. */
export type Step = string | readonly AbstractValue[];

/** A cell, or a part of what it holds. */
export interface Address {
  readonly cell: Cell;
  readonly steps: readonly Step[];
  /** That of the references which led here. */
  readonly provenance: Provenance | undefined;
  /** Opaque code cannot change the cell through this address. */
  readonly isReadOnly: boolean;
}

export function addressAt(
  cell: Cell,
  isReadOnly = false,
  steps: readonly Step[] = NONE,
  provenance?: Provenance,
): Address {
  return { cell, steps, provenance, isReadOnly };
}

/** The same address, for a name through which it may not be written. */
export function withReadOnly(address: Address, isReadOnly: boolean): Address {
  return isReadOnly ? addressAt(address.cell, true, address.steps, address.provenance) : address;
}

interface Version {
  readonly time: number;
  readonly value: AbstractValue;
}

/** A variable or an object, with everything that it has ever held, so that any earlier state can be read again. */
export class Cell {
  /** Opaque code can write it. */
  hasEscaped = false;
  /** Opaque code can read it, and so reach the objects that it refers to. */
  contentsEscape = false;
  /** It may be the same variable as any escaped cell. */
  isAlias = false;
  /** It holds a shared object, not a variable. */
  isObject = false;
  /** A `given` or a tried input has set it, so opaque code is assumed to leave it alone. */
  isSupplied = false;
  /** The objects that may change when this one does, since the engine keeps references between them. */
  links?: Cell[];

  private latest: Version;
  /** Those between the first and the latest. Most cells never have any. */
  private earlier: Version[] | undefined;

  constructor(
    private readonly store: Store,
    private readonly first: AbstractValue,
    readonly birth: number,
  ) {
    this.latest = { time: birth, value: first };
  }

  get current(): AbstractValue {
    return this.store.revisiting ? this.at(this.store.now) : this.latest.value;
  }

  get lastChange(): number {
    return this.latest.time;
  }

  /** What it held before the function began, if it existed. */
  get initial(): AbstractValue | undefined {
    return this.birth === BEFORE_ALL ? this.first : undefined;
  }

  /** Its value at a time. Before its birth, that is its first value. */
  at(time: number): AbstractValue {
    const version = this.versionAt(time);
    const { revisiting } = this.store;
    const isUntouched = revisiting !== undefined && time >= revisiting.start && version.time <= revisiting.start;
    return (isUntouched ? this.versionAt(revisiting.time) : version).value;
  }

  /** What it held at a time, and all that it has held since. */
  since(time: number): AbstractValue[] {
    const later = [...(this.earlier ?? NONE), this.latest].filter((version) => version.time > time);
    return [this.versionAt(time), ...later].map(({ value }) => value);
  }

  append(time: number, value: AbstractValue): void {
    if (this.latest.time !== this.birth) (this.earlier ??= []).push(this.latest);
    this.latest = { time, value };
  }

  dropAfter(time: number): void {
    this.latest = this.versionAt(time);
    while ((this.earlier?.at(-1)?.time ?? -Infinity) >= this.latest.time) this.earlier?.pop();
  }

  private versionAt(time: number): Version {
    const { latest, earlier = NONE } = this;
    if (latest.time <= time) return latest;
    const count = countWhile(earlier, (version) => version.time <= time);
    return count > 0 ? earlier[count - 1] : { time: this.birth, value: this.first };
  }
}

/** A log of all writes. A state of the memory is just a time in it, so branches and snapshots copy nothing. */
export class Store {
  /** While set, the state at `start` is taken to be that at the earlier `time`. */
  revisiting?: { readonly time: number; readonly start: number };
  /** The cell written at each time; undefined where a cell was created instead. */
  private readonly log: (Cell | undefined)[] = [];

  get now(): number {
    return this.log.length;
  }

  create(value: AbstractValue): Cell {
    return new Cell(this, value, this.log.push(undefined));
  }

  /** A cell that was there before the function began. */
  createOuter(value: AbstractValue): Cell {
    return new Cell(this, value, BEFORE_ALL);
  }

  write(cell: Cell, value: AbstractValue): void {
    if (value !== cell.current) cell.append(this.log.push(cell), value);
  }

  changedSince(time: number): Set<Cell> {
    const changed = new Set<Cell>();
    for (let index = time; index < this.log.length; index++) {
      const cell = this.log[index];
      if (cell) changed.add(cell);
    }
    return changed;
  }

  /** Runs `work` in the state of an earlier time, and then undoes its writes. The writes in between cost nothing. */
  revisit<T>(time: number, work: () => T): T {
    const [outer, start] = [this.revisiting, this.now];
    this.revisiting = outer && time >= outer.start ? outer : { time, start };
    try {
      return work();
    } finally {
      for (const cell of this.changedSince(start)) cell.dropAfter(start);
      this.log.length = start;
      this.revisiting = outer;
    }
  }
}
