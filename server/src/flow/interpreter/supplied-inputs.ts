import type { Assumption } from '../../language/fact';
import {
  type AbstractValue,
  hostTypeOf,
  isAssumed,
  known,
  placeOf,
  type Provenance,
  typeOfHeld,
  unknownOf,
  withProvenance,
} from '../values/abstract-value';
import { factOf } from '../values/facts';
import type { Cell } from '../values/store';
import { convert, fromOutside } from './convert';
import type { Evaluated, Frame } from './frame';
import { runtimeInputOf } from './inputs';
import { readPath } from './members';

/** What a key holds before anything is supplied for it or assigned to it. */
const ABSENT = unknownOf();

/** One `given`, or one input that the user tries. */
interface Supply {
  readonly assumption: Assumption;
  readonly provenance: Provenance;
  readonly time: number;
  /** The value before the first use has told its type. */
  readonly raw: AbstractValue;
  /** The cells of the code that it was written to. */
  readonly cells: Set<Cell>;
  isEnded: boolean;
}

/**
 * The values that are supplied for what the code cannot know, by structure key. One for a variable is written into it.
 * One for anything else lives in a cell of its own, which the code reads and writes in place of the unseen thing.
 */
export class Supplies {
  private readonly cells = new Map<string, Cell>();
  private readonly supplies = new Map<string, Supply>();
  private readonly byRaw = new Map<AbstractValue, Supply>();

  /** Those that hold now. */
  get current(): Assumption[] {
    const holds = ({ name }: Assumption) => this.cells.get(name)?.current.kind !== 'unknown';
    return [...this.supplies.values()].map(({ assumption }) => assumption).filter(holds);
  }

  give(frame: Frame, assumption: Assumption): void {
    const { name, value, origin } = assumption;
    const { store } = frame.run.memory;
    // What the user tries in the panel wins over the comment that it started from.
    if (origin === 'given' && (this.supplies.get(name)?.assumption.origin ?? 'given') !== 'given') return;
    const provenance = { assumptions: [assumption] };
    const supply = {
      assumption,
      provenance,
      time: store.now,
      raw: known(value, provenance),
      cells: new Set<Cell>(),
      isEnded: false,
    };
    this.supplies.set(name, supply);
    this.byRaw.set(supply.raw, supply);
    const cell = this.cellOf(frame, name);
    cell.isSupplied = true;
    store.write(cell, supply.raw);
    const reading = readPath(frame, name);
    if (reading?.place && !reading.isUnseen) this.writeInto(frame, supply, reading);
  }

  /** A `given` in a branch or a loop holds after it too. */
  renew(frame: Frame, since: number): void {
    for (const { time, isEnded, assumption } of [...this.supplies.values()]) {
      if (time >= since && !isEnded && this.cells.get(assumption.name)?.current.kind === 'unknown')
        this.give(frame, assumption);
    }
  }

  /** What stands in for an expression that has no exact value. It is unknown where an assignment has ended the supply. */
  read(frame: Frame, key: string, reading: Evaluated): Evaluated | undefined {
    const cell = this.cells.get(key);
    if (!cell || cell.current === ABSENT) return undefined;
    const supply = this.byRaw.get(cell.current);
    const { memory } = frame.run;
    if (reading.place && !reading.isUnseen) {
      const isFresh = supply && this.writeInto(frame, supply, reading);
      return isFresh ? { ...reading, held: memory.read(reading.place) } : undefined;
    }
    const type =
      reading.type ?? typeOfHeld(reading.held) ?? typeOfHeld(cell.current.kind === 'unknown' ? cell.current : ABSENT);
    if (supply) {
      const runtime = runtimeInputOf(frame, key)?.type;
      memory.store.write(
        cell,
        this.heldFor(frame, supply, type?.kind !== 'host' && runtime ? { kind: 'host', host: runtime } : type),
      );
    }
    const held = isAssumed(cell.current)
      ? cell.current
      : withProvenance(cell.current, assigned(frame, key, cell.current));
    return { held, place: placeOf(cell), isUnseen: true, type: type ?? typeOfHeld(held) };
  }

  /** The code has visibly assigned to the expression, which ends what was supplied for it and for its parts. */
  noteAssignment(frame: Frame, key: string, target: Evaluated, held: AbstractValue): void {
    const { memory, options } = frame.run;
    for (const [other, cell] of this.cells) {
      const isPart = other.startsWith(key) && (other === key || '.['.includes(other[key.length]));
      if (isPart && cell !== target.place?.cell) this.end(frame, other);
    }
    const dot = key.lastIndexOf('.');
    if (target.setting)
      this.noteMove(frame, dot < 0 ? 'this' : key.slice(0, dot), target.setting.owner, key.slice(dot + 1));
    const supply = this.supplies.get(key);
    if (supply) supply.isEnded = true;
    if (!target.isUnseen || target.place) return;
    // In a trial the next frame reads what this one wrote. Otherwise we cannot tell what a setter makes of it.
    const cell = this.cellOf(frame, key);
    cell.isSupplied ||= options.isTrial === true;
    const isFollowed = cell.isSupplied && !(frame.rules.isStatic && !target.type && !typeOfHeld(target.held));
    memory.store.write(cell, isFollowed ? convert(frame, held, target.type) : unknownOf());
  }

  /** The code has visibly changed a variable or an object, under whatever name. */
  noteChange(frame: Frame, cell: Cell): void {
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
    const prefix = owner === 'this' ? '' : `${owner}.`;
    const aspect = sets === undefined ? -1 : aspectOf(sets);
    for (const key of type?.isPose ? this.cells.keys() : []) {
      const [member] = key.slice(prefix.length).split(/[.[(]/, 1);
      const isMember =
        key.startsWith(prefix) &&
        !frame.scope.find(prefix + member) &&
        (type?.property(member) ?? type?.method(member));
      const isApart = aspect >= 0 && aspectOf(member) >= 0 && aspectOf(member) !== aspect;
      if (isMember && member !== sets && !isApart) this.end(frame, key);
    }
  }

  /** The keys that the code has assigned to or that were supplied. */
  keys(): string[] {
    return [...this.cells.keys()];
  }

  private end({ run }: Frame, key: string): void {
    const [cell, supply] = [this.cells.get(key), this.supplies.get(key)];
    if (supply) supply.isEnded = true;
    if (cell && cell.current.kind !== 'unknown') run.memory.store.write(cell, unknownOf());
  }

  /** It never overrides an exact value. */
  private writeInto(frame: Frame, supply: Supply, reading: Evaluated): boolean {
    const { memory } = frame.run;
    const old = factOf(reading.held, memory);
    if (!reading.place || (old.status === 'known' && old.assumptions.length === 0)) return false;
    const target = memory.follow(reading.held);
    const held = this.heldFor(
      frame,
      supply,
      target ? typeOfHeld(memory.read(target)) : (reading.type ?? typeOfHeld(reading.held)),
    );
    // An object is filled in place, so that its other names see the value too.
    const place = target ?? reading.place;
    memory.write({ ...place, provenance: undefined }, target ? memory.contentOf(held) : held);
    for (const cell of [place.cell, memory.follow(held)?.cell ?? place.cell]) {
      cell.isSupplied = true;
      supply.cells.add(cell);
    }
    return true;
  }

  private heldFor(frame: Frame, { assumption, provenance }: Supply, type: Evaluated['type']): AbstractValue {
    const held = fromOutside(frame, assumption.value, type, provenance);
    const object = frame.run.memory.follow(held)?.cell;
    if (!object) return held;
    object.isSupplied = true;
    frame.run.memory.exposeCell(object);
    return withProvenance(held, provenance);
  }

  private cellOf({ run }: Frame, key: string): Cell {
    const cell = this.cells.get(key) ?? run.memory.outerCell(ABSENT, true);
    this.cells.set(key, cell);
    return cell;
  }
}

const ASPECTS = [/position$|^translation$/i, /rotation|angles$|^(quaternion|forward|right|up)$/i, /scale$/i];

/** −1 for a member that is made of several, as a matrix is. */
function aspectOf(member: string): number {
  return ASPECTS.findIndex((pattern) => pattern.test(member));
}

/** An unseen thing is only assumed to keep what is assigned to it. */
function assigned({ run }: Frame, name: string, held: AbstractValue): Provenance | undefined {
  const fact = factOf(held, run.memory);
  const value = fact.status === 'known' ? fact.value : ({ kind: 'nothing' } as const);
  return {
    assumptions: [{ name, value, origin: run.options.isTrial ? 'tried' : 'given', remark: 'as the code assigned it' }],
  };
}
