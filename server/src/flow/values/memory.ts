import type { Evaluation } from '../../language/evaluation';
import { NONE } from '../../language/fact';
import { stringValue } from '../../language/value';
import { type AbstractValue, reference, type ReferenceValue, UNKNOWN, unknown } from './abstract-value';
import { changed, storedUnknownFrom, unknownFrom, withProvenance } from './derive';
import { isBlank } from './join';
import { indicesOf, partOf, withPart } from './parts';
import { assuming, isAssumed, joinProvenance, type Provenance } from './provenance';
import { isPointer, partsOf, typeOfValue } from './queries';
import { type Address, addressAt, type Cell, type Step, Store } from './store';
import type { Type } from './types';

/** The provenance of a value that was kept across opaque code which might have changed it. */
const SKIPPED_CALLS = assuming({ name: 'skipped calls', value: stringValue('change nothing'), origin: 'tried' });

/** A chain of references that is longer than this is taken to be a cycle. */
const MAX_REFERENCE_CHAIN = 16;

/** Visiting this many cells costs one step. */
const CELLS_PER_STEP = 16;

/** The variables and objects of one run, with the escape analysis that says which of them opaque code can change. */
export class Memory {
  readonly store = new Store();
  /** In the order in which they escaped. An escape is never undone. */
  readonly escaped: Cell[] = [];
  /** Parameters by reference, which may be the same variable as any escaped one. */
  private readonly aliases: Cell[] = [];

  constructor(
    private readonly evaluation: Evaluation,
    /** Opaque code is assumed to change nothing, and the values that it could have changed say so. */
    private readonly ignoresOpaqueCalls: boolean,
  ) {}

  /** A new shared object. */
  allocate(content: AbstractValue): ReferenceValue {
    const cell = this.store.create(content);
    cell.isObject = true;
    return reference(addressAt(cell));
  }

  /** A new variable. */
  variable(value: AbstractValue, isReadOnly = false): Address {
    return addressAt(this.store.create(value), isReadOnly);
  }

  /** A cell that existed before the function began. */
  outerCell(initial: AbstractValue, hasEscaped: boolean): Cell {
    const cell = this.store.createOuter(initial);
    if (hasEscaped) this.escapeCell(cell);
    return cell;
  }

  markAsAlias(cell: Cell): void {
    if (!cell.isAlias) this.aliases.push(cell);
    cell.isAlias = true;
    this.escapeCell(cell);
  }

  read({ cell, steps, provenance }: Address, time?: number): AbstractValue {
    let value = time === undefined ? cell.current : cell.at(time);
    for (const step of steps) value = partOf(value, step, this.evaluation)?.value ?? unknownFrom([value]);
    return provenance ? withProvenance(value, provenance) : value;
  }

  /** The address at which a chain of references ends. Undefined if the value is no reference. */
  follow(value: AbstractValue, time?: number): Address | undefined {
    let address: Address | undefined;
    for (let next = value, count = 0; next.kind === 'reference' && count < MAX_REFERENCE_CHAIN; count++) {
      const { cell, isReadOnly, steps, provenance } = next.address;
      address = addressAt(cell, isReadOnly, steps, joinProvenance(provenance, next.provenance));
      next = this.read(address, time);
    }
    return address;
  }

  /** What a reference leads to, or else the value itself. */
  contentOf(value: AbstractValue, time?: number): AbstractValue {
    const address = value.kind === 'reference' ? this.follow(value, time) : undefined;
    const content = address ? this.read(address, time) : value;
    return content.kind === 'reference' ? UNKNOWN : content;
  }

  /** The type of a variable that holds the value: for a shared object, that of the object. */
  typeOfContent(value: AbstractValue): Type | undefined {
    return isPointer(value) ? undefined : typeOfValue(this.contentOf(value));
  }

  write(address: Address, value: AbstractValue): void {
    const { cell, steps, provenance } = address;
    this.store.write(cell, withProvenance(this.replace(cell.current, steps, 0, value), provenance));
    if (cell.contentsEscape) this.escape(value);
    if (cell.links) for (const linked of cell.links) this.makeUnknown(linked);
    if (cell.isAlias) this.invalidateEscaped(cell);
    else if (cell.hasEscaped) for (const alias of this.aliases) this.invalidateCell(alias);
    if (!isAssumed(address)) return;
    // If the assumption behind the reference fails, the write has gone to some other object.
    for (const other of this.visitEscaped()) {
      if (other !== cell && other.isObject === cell.isObject && !survivesOpaqueCode(other))
        this.assume(other, provenance);
    }
  }

  private replace(owner: AbstractValue, steps: readonly Step[], depth: number, value: AbstractValue): AbstractValue {
    if (depth === steps.length) return value;
    const step = steps[depth];
    const old = depth === steps.length - 1 ? UNKNOWN : (partOf(owner, step, this.evaluation)?.value ?? UNKNOWN);
    const replaced = withPart(owner, step, this.replace(old, steps, depth + 1, value), this.evaluation);
    if (replaced) return replaced;
    this.escape(owner);
    this.escape(value);
    return storedUnknownFrom([owner, value, ...indicesOf(step)], typeOfValue(owner));
  }

  /** From now on, opaque code can reach the objects that the value refers to. */
  escape(value: AbstractValue): void {
    this.evaluation.budget.spend(0.25);
    if (value.kind !== 'reference') for (const part of partsOf(value)) this.escape(part);
    else if (value.address.isReadOnly) this.escapeContents(value.address.cell);
    else this.escapeCell(value.address.cell);
  }

  /** From now on, opaque code can write the cell itself. */
  escapeCell(cell: Cell): void {
    if (cell.hasEscaped) return;
    cell.hasEscaped = true;
    this.escaped.push(cell);
    this.escapeContents(cell);
    if (cell.links) for (const linked of cell.links) this.escapeCell(linked);
  }

  /** From now on, opaque code can read the cell, and so reach any object that is put in it. */
  escapeContents(cell: Cell): void {
    if (cell.contentsEscape) return;
    cell.contentsEscape = true;
    // Another path, or the next iteration of a loop, may continue from an earlier content.
    const contents = cell.since(cell.birth);
    for (const value of contents.length > 1 ? new Set(contents) : contents) this.escape(value);
  }

  /** Records that the objects hold references to each other which their values do not show. */
  link(cells: readonly Cell[]): void {
    const group = [...new Set(cells.flatMap((cell) => [cell, ...(cell.links ?? [])]))];
    for (const cell of group) cell.links = group.filter((other) => other !== cell);
    if (group.some(({ hasEscaped }) => hasEscaped)) for (const cell of group) this.escapeCell(cell);
  }

  /** Opaque code has run, and may have written any escaped cell. */
  invalidateEscaped(except?: Cell): void {
    for (const cell of this.visitEscaped()) if (cell !== except) this.invalidateCell(cell);
  }

  /** The engine has changed an object that may be any escaped one. */
  invalidateEscapedObjects(): void {
    for (const cell of this.visitEscaped()) if (cell.isObject) this.invalidateCell(cell);
  }

  /** Opaque code may have written this address. */
  invalidate(address: Address): void {
    if (address.isReadOnly) return;
    const { cell, steps } = address;
    if (steps.length === 0 || this.ignoresOpaqueCalls || survivesOpaqueCode(cell)) this.invalidateCell(cell);
    else this.writeUnknown(address);
  }

  /** Visible code has written something unknown, so no assumption about the address holds any more. */
  writeUnknown(address: Address, causes: readonly AbstractValue[] = NONE): void {
    if (address.isReadOnly) return;
    const old = this.read(address);
    this.escape(old);
    this.write(address, storedUnknownFrom(causes, this.typeOfContent(old)));
  }

  /** Makes unknown whatever has changed since a time, for code that may start at any moment after it. */
  invalidateChangesSince(time: number): void {
    for (const cell of this.store.changedSince(time)) {
      for (const value of cell.since(time)) this.escape(value);
      this.store.write(cell, unknown());
    }
  }

  private visitEscaped(): readonly Cell[] {
    this.evaluation.budget.spend(this.escaped.length / CELLS_PER_STEP);
    return this.escaped;
  }

  private invalidateCell(cell: Cell): void {
    if (survivesOpaqueCode(cell) || isBlank(cell.current)) return;
    if (this.ignoresOpaqueCalls) this.assume(cell, SKIPPED_CALLS);
    else this.makeUnknown(cell);
  }

  private makeUnknown(cell: Cell): void {
    const old = cell.current;
    if (isBlank(old)) return;
    this.escape(old);
    this.store.write(cell, unknown(this.typeOfContent(old)));
  }

  private assume(cell: Cell, provenance: Provenance | undefined): void {
    if (!isAssumed(cell.current)) this.store.write(cell, withProvenance(cell.current, provenance));
  }

  /** Copies a value of another run into this one, objects included. `annotate` sees the content of each object. */
  copyFromRun(
    value: AbstractValue,
    annotate: (content: AbstractValue) => AbstractValue,
    hasEscaped: boolean,
    time?: number,
  ): AbstractValue {
    /** Undefined for an object whose copy is under way, which is met again only in a cycle. */
    const copies = new Map<Cell, Cell | undefined>();
    const copy = (original: AbstractValue): AbstractValue => {
      this.evaluation.budget.spend(0.25);
      switch (original.kind) {
        case 'list':
          return changed(original, { items: original.items.map(copy) });
        case 'struct':
          return changed(original, {
            fields: new Map([...original.fields].map(([name, field]) => [name, copy(field)])),
          });
        case 'unknown':
          return original.fields ? changed(original, { fields: undefined }) : original;
        case 'code':
          return original.closure ? UNKNOWN : original;
        case 'known':
          return original;
      }
      const { cell: source, isReadOnly, steps, provenance } = original.address;
      // An object from outside the other run may be one that this run also knows, under another name.
      if (!source.isObject || source.initial) return UNKNOWN;
      if (!copies.has(source)) {
        copies.set(source, undefined);
        const made = this.outerCell(annotate(copy(time === undefined ? source.current : source.at(time))), hasEscaped);
        made.isObject = true;
        copies.set(source, made);
      }
      const cell = copies.get(source);
      return cell ? changed(original, { address: addressAt(cell, isReadOnly, steps, provenance) }) : UNKNOWN;
    };
    return copy(value);
  }
}

/** An initial value or a supplied one is an assumption already, and that includes that opaque code leaves it alone. */
function survivesOpaqueCode(cell: Cell): boolean {
  const { current } = cell;
  return current === cell.initial || (cell.isSupplied && isAssumed(current));
}
