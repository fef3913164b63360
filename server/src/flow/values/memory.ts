import type { Evaluation } from '../../language/evaluation';
import { stringValue } from '../../language/value';
import {
  type AbstractValue,
  type Address,
  dependingOn,
  heldsIn,
  isAssumed,
  joinProvenance,
  placeOf,
  type Provenance,
  type ReferenceValue,
  type Step,
  typeOfHeld,
  UNKNOWN,
  unknownOf,
  type UnknownValue,
  withProvenance,
} from './abstract-value';
import { partOf, withPart } from './parts';
import { type Cell, Store } from './store';

/** What a value rests on when it is kept across code that might have changed it. */
const SKIPPED_CALLS: Provenance = {
  assumptions: [{ name: 'skipped calls', value: stringValue('change nothing'), origin: 'tried' }],
};

/** A chain of references that is longer than this runs in a circle. */
const MAX_REFERENCE_CHAIN = 16;

const CELLS_PER_STEP = 16;

/** The variables and objects of one run, and what code that we cannot see may do to them. */
export class Memory {
  readonly store = new Store();
  /** In the order of their exposure, which is never undone. */
  readonly exposed: Cell[] = [];
  /** Parameters by reference, which may be the same variable as any exposed one. */
  private readonly aliases = new Set<Cell>();

  constructor(
    private readonly evaluation: Evaluation,
    /** Unseen code is assumed to change nothing, and values say that they rest on this. */
    private readonly isTrusting: boolean,
  ) {}

  allocate(content: AbstractValue): ReferenceValue {
    const cell = this.store.create(content);
    cell.isObject = true;
    return { kind: 'reference', place: placeOf(cell) };
  }

  /** A cell that was there before the function began. */
  outerCell(initial: AbstractValue, isExposed: boolean): Cell {
    const cell = this.store.createOuter(initial);
    if (isExposed) this.exposeCell(cell);
    return cell;
  }

  markAsAlias(cell: Cell): void {
    this.aliases.add(cell);
    this.exposeCell(cell);
  }

  read({ cell, steps, provenance }: Address, time?: number): AbstractValue {
    let held = time === undefined ? cell.current : cell.at(time);
    for (const step of steps) held = partOf(held, step, this.evaluation)?.held ?? dependingOn([held]);
    return withProvenance(held, provenance);
  }

  /** The place that a chain of references ends at; nothing if the value is no reference. */
  follow(held: AbstractValue, time?: number): Address | undefined {
    let place: Address | undefined;
    for (let next = held, count = 0; next.kind === 'reference' && count < MAX_REFERENCE_CHAIN; count++) {
      place = { ...next.place, provenance: joinProvenance(next.place.provenance, next.provenance) };
      next = this.read(place, time);
    }
    return place;
  }

  contentOf(held: AbstractValue, time?: number): AbstractValue {
    const place = this.follow(held, time);
    const content = place ? this.read(place, time) : held;
    return content.kind === 'reference' ? UNKNOWN : content;
  }

  write(place: Address, held: AbstractValue): void {
    const { cell, provenance } = place;
    this.store.write(cell, withProvenance(this.replace(cell.current, place.steps, held), provenance));
    if (cell.isLeaky) this.lose(held);
    for (const linked of cell.links ?? []) this.erase(linked);
    if (this.aliases.has(cell)) this.forgetExposed(cell);
    else if (cell.isExposed) for (const alias of this.aliases) this.forget(alias);
    // If the assumption behind a reference fails, the write has gone to some other object.
    if (isAssumed(place)) this.doubtExposed(cell, provenance);
  }

  private replace(owner: AbstractValue, steps: readonly Step[], held: AbstractValue): AbstractValue {
    if (steps.length === 0) return held;
    const [step, ...rest] = steps;
    const old = rest.length === 0 ? UNKNOWN : (partOf(owner, step, this.evaluation)?.held ?? UNKNOWN);
    const changed = withPart(owner, step, this.replace(old, rest, held), this.evaluation);
    if (changed) return changed;
    this.lose(owner);
    this.lose(held);
    const causes = [owner, held, ...('indices' in step ? step.indices : [])];
    return { ...dependingOn(causes, typeOfHeld(owner)), problem: undefined };
  }

  /** From now on, code that we cannot see can reach the objects in this value. */
  lose(held: AbstractValue): void {
    const pending = [held];
    for (let next = pending.pop(); next; next = pending.pop()) {
      this.evaluation.budget.spend(0.25);
      if (next.kind !== 'reference') for (const inner of heldsIn(next)) pending.push(inner);
      else if (next.place.isReadOnly) this.leak(next.place.cell);
      else this.exposeCell(next.place.cell);
    }
  }

  /** From now on, code that we cannot see can write the cell itself. */
  exposeCell(cell: Cell): void {
    if (cell.isExposed) return;
    cell.isExposed = true;
    this.exposed.push(cell);
    this.leak(cell);
    for (const linked of cell.links ?? []) this.exposeCell(linked);
  }

  /** From now on, code that we cannot see can read the cell, and so reach whatever objects are put in it. */
  leak(cell: Cell): void {
    if (cell.isLeaky) return;
    cell.isLeaky = true;
    // Another path, or the next turn of a loop, may go on from an earlier content.
    for (const held of new Set(cell.since(cell.birth))) this.lose(held);
  }

  /** Makes the objects hold on to each other. */
  link(cells: readonly Cell[]): void {
    const group = [...new Set(cells.flatMap((cell) => [cell, ...(cell.links ?? [])]))];
    for (const cell of group) cell.links = group.filter((other) => other !== cell);
    if (group.some(({ isExposed }) => isExposed)) for (const cell of group) this.exposeCell(cell);
  }

  /** Code that we cannot see has run. */
  forgetExposed(except?: Cell): void {
    this.evaluation.budget.spend(this.exposed.length / CELLS_PER_STEP);
    for (const cell of this.exposed) if (cell !== except) this.forget(cell);
  }

  /** The engine has changed an object that may be any exposed one. */
  forgetObjects(): void {
    this.evaluation.budget.spend(this.exposed.length / CELLS_PER_STEP);
    for (const cell of this.exposed) if (cell.isObject) this.forget(cell);
  }

  /** Unseen code may have written it. What is assumed of its start, or supplied, is assumed to hold still. */
  forgetPlace(place: Address): void {
    if (place.isReadOnly) return;
    const isKept = place.steps.length === 0 || this.isTrusting || this.survives(place.cell);
    if (isKept) this.forget(place.cell);
    else this.overwrite(place);
  }

  /** Code that is plain to see has written something unknown. */
  overwrite(place: Address, cause: UnknownValue = UNKNOWN): void {
    if (place.isReadOnly) return;
    const old = this.read(place);
    this.lose(old);
    this.write(place, { ...cause, problem: undefined, type: this.declaredTypeOf(old) });
  }

  /** Makes unknown whatever has changed since a time, for code that may start at any moment after it. */
  blurSince(time: number): void {
    for (const cell of this.store.changedSince(time)) {
      for (const held of cell.since(time)) this.lose(held);
      this.store.write(cell, unknownOf());
    }
  }

  private forget(cell: Cell): void {
    if (isBlank(cell.current) || this.survives(cell)) return;
    if (this.isTrusting) this.doubt(cell, SKIPPED_CALLS);
    else this.erase(cell);
  }

  private survives(cell: Cell): boolean {
    return cell.current === cell.initial || (cell.isSupplied && isAssumed(cell.current));
  }

  private erase(cell: Cell): void {
    const old = cell.current;
    if (isBlank(old)) return;
    this.lose(old);
    this.store.write(cell, unknownOf(this.declaredTypeOf(old)));
  }

  /** The type that a cell keeps whatever is written to it. */
  private declaredTypeOf(held: AbstractValue): UnknownValue['type'] {
    return typeOfHeld(held.kind === 'reference' && !held.isPointer ? this.contentOf(held) : held);
  }

  private doubtExposed(written: Cell, provenance: Provenance | undefined): void {
    this.evaluation.budget.spend(this.exposed.length / CELLS_PER_STEP);
    for (const cell of this.exposed) {
      if (cell !== written && cell.isObject === written.isObject && !this.survives(cell)) this.doubt(cell, provenance);
    }
  }

  private doubt(cell: Cell, provenance: Provenance | undefined): void {
    if (!isAssumed(cell.current)) this.store.write(cell, withProvenance(cell.current, provenance));
  }

  /** A copy of a value from another run, with objects of this run's own in place of that run's. */
  adopt(
    held: AbstractValue,
    settle: (content: AbstractValue) => AbstractValue,
    isExposed: boolean,
    time?: number,
  ): AbstractValue {
    const copies = new Map<Cell, Cell>();
    const copying = new Set<Cell>();
    const copy = (original: AbstractValue): AbstractValue => {
      this.evaluation.budget.spend(0.25);
      switch (original.kind) {
        case 'list':
          return { ...original, items: original.items.map(copy) };
        case 'struct':
          return { ...original, fields: new Map([...original.fields].map(([name, field]) => [name, copy(field)])) };
        case 'unknown':
          return original.parts ? { ...original, parts: undefined } : original;
        case 'code':
          return original.closure ? UNKNOWN : original;
        case 'known':
          return original;
      }
      const source = original.place.cell;
      // An object that others can reach may be one that this run also knows under another name.
      if (!source.isObject || copying.has(source) || source.initial) return UNKNOWN;
      let cell = copies.get(source);
      if (!cell) {
        copying.add(source);
        cell = this.outerCell(settle(copy(time === undefined ? source.current : source.at(time))), isExposed);
        cell.isObject = true;
        copying.delete(source);
        copies.set(source, cell);
      }
      return { ...original, place: { ...original.place, cell } };
    };
    return copy(held);
  }
}

const isBlank = (held: AbstractValue) => held.kind === 'unknown' && !held.parts && !held.path;
