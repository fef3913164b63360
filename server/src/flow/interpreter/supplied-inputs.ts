import type { Assumption } from '../../language/fact';
import { NOTHING } from '../../language/value';
import { type AbstractValue, known, type KnownValue, unknown } from '../values/abstract-value';
import { withProvenance } from '../values/derive';
import {
  addressOf,
  type Evaluated,
  evaluated,
  isOpaque,
  setterOf,
  variableSlot,
  visibleAddressOf,
  withValue,
} from '../values/evaluated';
import { flatten } from '../values/facts';
import { remember } from '../values/memo';
import { assuming, isAssumed, type Provenance } from '../values/provenance';
import { hostTypeOf, typeOfValue } from '../values/queries';
import { addressAt, type Cell } from '../values/store';
import { hostOf, hostType, type Type } from '../values/types';
import { convert, fromComment } from './convert';
import type { Frame } from './frame';
import { keyOf } from './inputs';
import { readPath } from './members';
import type { Operand } from './operand';

/** What a key's cell holds before anything is supplied for it or assigned to it. */
const ABSENT = unknown();

/** One `given`, or one input that the user tries. */
interface Supply {
  readonly assumption: Assumption;
  readonly time: number;
  /** The value before its first use has told its type. */
  readonly untyped: KnownValue;
  /** The cells of the code that it was written to. */
  readonly cells: Set<Cell>;
  isEnded: boolean;
}

/**
 * The values that are supplied for inputs, by structure key. One for a variable is written into that. One for opaque
 * storage lives in a cell of its own, which the code reads and writes instead.
 */
export class SuppliedInputs {
  /** For each key that was supplied, and each opaque one that the code has assigned to. */
  readonly cells = new Map<string, Cell>();
  private readonly supplies = new Map<string, Supply>();
  private readonly byUntyped = new Map<AbstractValue, Supply>();
  /** The keys whose cells have held a value. The others only record that an initialiser can no longer be assumed. */
  private readonly valued = new Set<string>();

  get isEmpty(): boolean {
    return this.valued.size === 0;
  }

  /** Those that hold now. */
  get current(): Assumption[] {
    return [...this.supplies.values()]
      .map(({ assumption }) => assumption)
      .filter(({ name }) => this.cells.get(name)?.current.kind !== 'unknown');
  }

  give(frame: Frame, assumption: Assumption): void {
    const { name, value, origin } = assumption;
    const { store } = frame.run.memory;
    // What the user tries in the panel wins over the comment that it started from.
    if (origin === 'given' && (this.supplies.get(name)?.assumption.origin ?? 'given') !== 'given') return;
    const untyped = known(value, assuming(assumption));
    const supply = { assumption, time: store.now, untyped, cells: new Set<Cell>(), isEnded: false };
    this.supplies.set(name, supply);
    this.byUntyped.set(untyped, supply);
    const cell = this.cellOf(frame, name, true);
    store.write(cell, untyped);
    const target = readPath(frame, name);
    if (target) writeInto(frame, supply, target);
  }

  /** Supplies again what a join has lost since a time: a `given` in a branch or a loop holds after it too. */
  renew(frame: Frame, since: number): void {
    if (this.supplies.size === 0) return;
    for (const { time, isEnded, assumption } of [...this.supplies.values()]) {
      if (time >= since && !isEnded && this.cells.get(assumption.name)?.current.kind === 'unknown')
        this.give(frame, assumption);
    }
  }

  /** What stands in for an expression that has no exact value. It is unknown if an assignment has ended the supply. */
  read(frame: Frame, key: string, result: Evaluated): Evaluated | undefined {
    const cell = this.cells.get(key);
    if (!cell || cell.current === ABSENT) return undefined;
    const { memory } = frame.run;
    const supply = this.byUntyped.get(cell.current);
    const address = visibleAddressOf(result);
    if (address)
      return supply && writeInto(frame, supply, result) ? withValue(result, memory.read(address)) : undefined;
    const type =
      result.slot?.type ??
      typeOfValue(result.value) ??
      (cell.current.kind === 'unknown' ? cell.current.type : undefined);
    const host = hostOf(type) ?? frame.run.resolver.runtimeInput(key)?.type;
    if (supply) memory.store.write(cell, typedValueOf(frame, supply.untyped, hostType(host) ?? type));
    const { current } = cell;
    const value = isAssumed(current) ? current : withProvenance(current, keepsAssigned(frame, key, current));
    const slot = variableSlot(type ?? typeOfValue(value), undefined, result.slot?.isCopy);
    return evaluated(value, { kind: 'opaque', address: addressAt(cell) }, slot);
  }

  /** The code has assigned to the expression, which ends what was supplied for it and for its parts. */
  noteAssignment(frame: Frame, target: Operand, value: AbstractValue): void {
    const { memory, options } = frame.run;
    const address = addressOf(target);
    const needsCell = isOpaque(target) && !address;
    const key = needsCell || !this.isEmpty ? keyOf(frame, target.node) : undefined;
    if (key === undefined) return;
    for (const other of this.valued) {
      const isPart = other.startsWith(key) && (other === key || '.['.includes(other[key.length]));
      if (isPart && this.cells.get(other) !== address?.cell) this.end(frame, other);
    }
    const [dot, setter] = [key.lastIndexOf('.'), setterOf(target)];
    if (setter) this.noteMove(frame, dot < 0 ? 'this' : key.slice(0, dot), setter.owner, key.slice(dot + 1));
    const supply = this.supplies.get(key);
    if (supply) supply.isEnded = true;
    if (!needsCell) return;
    // In a trial the next frame reads what this one wrote. Otherwise we cannot tell what a setter makes of it.
    const cell = this.cellOf(frame, key, options.isTrial === true);
    const type = target.slot?.type;
    const isFollowed = cell.isSupplied && !(frame.rules.isStatic && !type && !typeOfValue(target.value));
    memory.store.write(cell, isFollowed ? convert(frame, value, type) : unknown());
  }

  /** The code has changed a variable or an object, under whatever name. */
  noteChange(frame: Frame, cell: Cell): void {
    if (!cell.isSupplied) return;
    for (const [key, supply] of this.supplies) {
      if (supply.cells.has(cell)) this.end(frame, key);
      else if (this.cells.get(key) === cell) supply.isEnded = true;
    }
  }

  /**
   * The code has moved an object whose pose is not known, by a method or by the property that it `sets`. That ends what
   * was supplied for its other members, unless they are of another aspect, as a rotation is to a position.
   */
  noteMove(frame: Frame, owner: string, pose: AbstractValue, sets?: string): void {
    const type = pose.kind === 'unknown' ? hostTypeOf(pose) : undefined;
    if (!type?.isPose) return;
    const prefix = owner === 'this' ? '' : `${owner}.`;
    const aspect = sets === undefined ? -1 : aspectOf(sets);
    for (const key of this.valued) {
      const [member] = key.slice(prefix.length).split(/[.[(]/, 1);
      const isMember =
        key.startsWith(prefix) && !frame.scope.find(prefix + member) && (type.property(member) ?? type.method(member));
      const isApart = aspect >= 0 && aspectOf(member) >= 0 && aspectOf(member) !== aspect;
      if (isMember && member !== sets && !isApart) this.end(frame, key);
    }
  }

  private end({ run }: Frame, key: string): void {
    const [cell, supply] = [this.cells.get(key), this.supplies.get(key)];
    if (supply) supply.isEnded = true;
    if (cell && cell.current.kind !== 'unknown') run.memory.store.write(cell, unknown());
  }

  private cellOf({ run }: Frame, key: string, isSupplied: boolean): Cell {
    const cell = remember(this.cells, key, () => run.memory.outerCell(ABSENT, true));
    cell.isSupplied ||= isSupplied;
    if (isSupplied) this.valued.add(key);
    return cell;
  }
}

/** Writes a supply into a variable or an object of the code, and returns whether it did. It never overrides an exact value. */
function writeInto(frame: Frame, supply: Supply, target: Evaluated): boolean {
  const { memory } = frame.run;
  const [variable, old] = [visibleAddressOf(target), flatten(target.value, memory)];
  if (!variable || (old.kind === 'known' && !isAssumed(old))) return false;
  // An object is filled in place, so that its other names see the value too.
  const object = memory.follow(target.value);
  const type = object ? typeOfValue(memory.read(object)) : (target.slot?.type ?? typeOfValue(target.value));
  const value = typedValueOf(frame, supply.untyped, type);
  const { cell, isReadOnly, steps } = object ?? variable;
  memory.write(addressAt(cell, isReadOnly, steps), object ? memory.contentOf(value) : value);
  for (const written of [cell, memory.follow(value)?.cell ?? cell]) {
    written.isSupplied = true;
    supply.cells.add(written);
  }
  return true;
}

function typedValueOf(frame: Frame, { concrete, provenance }: KnownValue, type: Type | undefined): AbstractValue {
  const value = fromComment(frame, concrete, type, provenance);
  const object = frame.run.memory.follow(value)?.cell;
  if (!object) return value;
  object.isSupplied = true;
  frame.run.memory.escapeCell(object);
  return withProvenance(value, provenance);
}

const ASPECTS = [/position$|^translation$/i, /rotation|angles$|^(quaternion|forward|right|up)$/i, /scale$/i];

/** −1 for a member that is made of several, as a matrix is. */
const aspectOf = (member: string) => ASPECTS.findIndex((pattern) => pattern.test(member));

/** The assumption that opaque storage keeps what is assigned to it. */
function keepsAssigned({ run }: Frame, name: string, assigned: AbstractValue): Provenance {
  const flat = flatten(assigned, run.memory);
  const value = flat.kind === 'known' ? flat.concrete : NOTHING;
  return assuming({ name, value, origin: run.options.isTrial ? 'tried' : 'given', remark: 'as the code assigned it' });
}
