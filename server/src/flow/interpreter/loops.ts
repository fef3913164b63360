import { Refusal } from '../../language/problem';
import type { EachStatement, HostStatement, LoopStatement } from '../../source/host/tree';
import { namesIn } from '../../source/host/walk';
import {
  type AbstractValue,
  dependingOn,
  hostNumber,
  hostTypeOf,
  known,
  placeOf,
  typeOfHeld,
  unknownOf,
} from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import type { Point, Truth } from '../values/paths';
import { decide } from './conditions';
import { convert } from './convert';
import { bindPattern, declareVariable } from './declarations';
import { readElement } from './elements';
import { evaluate } from './expressions';
import { type Evaluated, type Frame, inBlock, type JumpTarget, muted, type Operand } from './frame';
import { iterated, rangeOf } from './lists';
import { subjectOf } from './members';
import { recordLine } from './recorder';
import { executeBody } from './statements';
import { resolveType } from './types';

/** One turn of a loop. `count` is absent in a turn that stands for any. It gives whether the test was decided. */
type Turn = (
  frame: Frame,
  target: Required<Pick<JumpTarget, 'breaks' | 'continues'>>,
  count: number | undefined,
) => boolean;

export function executeLoop(frame: Frame, loop: LoopStatement): void {
  const { condition, testsLast, step, body } = loop;
  const { paths } = frame.run;
  repeat(frame, loop, (turn, { breaks, continues }) => {
    const inner = inBlock(turn);
    const test = () => (condition ? goOnIf(inner, decide(inner, condition), breaks) : true);
    const isDecided = testsLast ? true : test();
    const header = Math.max(
      loop.span.start,
      ...(testsLast ? [] : [condition, step].map((part) => part?.span.end ?? 0)),
    );
    executeBody(inner, body, Math.min(header, body.span.start));
    if (!paths.resume(paths.leave(), ...continues)) return isDecided;
    if (step) evaluate(inner, step);
    return testsLast ? test() : isDecided;
  });
}

export function executeEach(frame: Frame, each: EachStatement): void {
  const { paths, memory } = frame.run;
  const written = evaluate(frame, each.source);
  recordLine(frame, { kind: 'expression', span: each.source.span, trace: written.trace });
  // GDScript counts up to a number.
  const isCount = frame.rules.family === 'gdscript' && hostTypeOf(written.held)?.kind === 'number';
  const source: Evaluated = isCount ? { held: countUpTo(frame, written.held) } : written;
  const type = resolveType(frame, each.type);
  const isByName =
    each.type?.indirection === 'reference' || (written.held.kind === 'reference' && written.held.isPointer === true);
  repeat(frame, each, (turn, { breaks, continues }, count) => {
    const inner = turn.rules.locals === 'function' ? turn : inBlock(turn);
    const subject = subjectOf(
      turn,
      source.place
        ? { ...source, held: source.held.kind === 'reference' ? source.held : memory.read(source.place) }
        : source,
    );
    const content = iterated(turn, subject.held);
    const list = content.kind === 'list' && count !== undefined ? content : undefined;
    const truth: Truth =
      list && count !== undefined
        ? { holds: count < list.items.length, provenance: list.provenance }
        : { holds: undefined, inputs: dependingOn([subject.held]).inputs };
    const isDecided = goOnIf(inner, truth, breaks);
    if (paths.course) {
      const index =
        list && count !== undefined && count < list.items.length
          ? known(hostNumber(count + turn.rules.firstIndex, 'i64'))
          : undefined;
      const item = index
        ? readElement(turn, content === subject.held ? subject : { held: content }, [index])
        : anyItemOf(turn, written, subject, isByName);
      if (isByName) bindByName(inner, each, item);
      else
        bindPattern(inner, each.pattern, {
          held: convert(turn, item.held, type),
          type,
          isHoisted: turn.rules.locals === 'function',
        });
    }
    executeBody(inner, each.body, each.source.span.end);
    paths.resume(paths.leave(), ...continues);
    return isDecided;
  });
}

/** The numbers have the type of their bound. */
function countUpTo(frame: Frame, bound: AbstractValue): AbstractValue {
  const range = rangeOf(frame, [known(hostNumber(0, 'i64')), bound], false);
  return frame.run.memory.contentOf(convert(frame, range, { kind: 'list', item: typeOfHeld(bound) }));
}

function anyItemOf(
  { run: { memory } }: Frame,
  source: Operand,
  { held, place }: Evaluated,
  isByName: boolean,
): Evaluated {
  memory.lose(held);
  if (hostTypeOf(held)) memory.lose(source.held);
  if (isByName && place && !place.isReadOnly) memory.exposeCell(place.cell);
  const type = typeOfHeld(held);
  const item: AbstractValue = unknownOf(type?.kind === 'list' ? type.item : undefined);
  return { held: item, isUnseen: true };
}

function bindByName(frame: Frame, { pattern, type }: EachStatement, { held, place, isUnseen }: Evaluated): void {
  const { memory } = frame.run;
  const isReadOnly = type?.readOnly;
  if (pattern.kind === 'name' && place && !isUnseen) {
    if (frame.rules.referencesAreNames)
      declareVariable(frame, pattern, { place: { ...place, isReadOnly }, isAlias: true });
    else bindPattern(frame, pattern, { held: { kind: 'reference', place, isPointer: true } });
    return;
  }
  if (place && !isReadOnly) memory.exposeCell(place.cell);
  for (const name of namesIn(pattern)) {
    const cell = memory.store.create(pattern.kind === 'name' && frame.rules.referencesAreNames ? held : unknownOf());
    memory.markAsAlias(cell);
    declareVariable(frame, name, { place: placeOf(cell, isReadOnly), isAlias: true });
  }
}

function goOnIf({ run: { paths } }: Frame, truth: Truth, breaks: JumpTarget['breaks']): boolean {
  const [inside, outside] = paths.fork(truth);
  breaks.push(outside);
  paths.resume(inside);
  return truth.holds !== undefined;
}

/** A loop that has not settled after this many passes never will. */
const MAX_PASSES = 100;

/**
 * Finds a loop's effect, by counting its turns while they are known and then by merging them until nothing changes.
 * Its lines are recorded in one more pass from the merged starts of all turns, so a value there is the same every time.
 */
function repeat(frame: Frame, loop: HostStatement & { readonly label?: string }, turn: Turn): void {
  const { paths, options } = frame.run;
  const entry = paths.here();
  if (!entry) return;
  const breaks: JumpTarget['breaks'] = [];
  const starts: Point[] = [];
  const take = (from: Frame, count: number | undefined, exits = breaks) => {
    const target = { label: loop.label, breaks: exits, continues: [] };
    if (frame.cursor) frame.cursor.offset = loop.span.start;
    from.recorder?.mark(from, loop.span.start);
    return turn({ ...from, targets: [...from.targets, target] }, target, count);
  };
  const showsTurns = options.isTrial === true && frame.recorder !== undefined && !entry.excludedBy;
  let [count, isDecided] = [0, true];
  for (let start = paths.here(); start; start = paths.here()) {
    const most = start.fork === entry.fork ? FLOW_LIMITS.iterations : FLOW_LIMITS.doubtfulIterations;
    if (!isDecided || count > most || !frame.run.isThorough || (start.excludedBy && !entry.excludedBy)) break;
    starts.push(start);
    isDecided = take(
      showsTurns ? { ...frame, iterations: [...(frame.iterations ?? []), count] } : muted(frame),
      count++,
    );
  }
  const isCounted = !paths.course || paths.course.excludedBy !== undefined;
  if (paths.course) starts.push(settle(frame, () => take(muted(frame), undefined)));
  paths.resume(...breaks);
  if (!frame.recorder || (showsTurns && isCounted)) return;
  const end = paths.leave();
  paths.resume(...starts);
  take(
    {
      ...frame,
      returns: [],
      targets: frame.targets.map(({ label, continues }) => ({ label, breaks: [], continues: continues && [] })),
    },
    undefined,
    [],
  );
  paths.resume(end);
}

/** Gives the start of a turn that stands for every turn still to come. */
function settle({ run: { paths, memory } }: Frame, take: () => unknown): Point {
  for (let pass = 0, start = paths.here(); start && pass < MAX_PASSES; pass++, start = paths.here()) {
    const { time } = start;
    const exposed = memory.exposed.length;
    take();
    const end = paths.leave();
    if (!end) return start;
    paths.resume(start, end);
    const hasChanged = [...memory.store.changedSince(time)].some(
      (cell) => cell.birth <= time && cell.current !== cell.at(time),
    );
    if (!hasChanged && !memory.exposed.slice(exposed).some(({ birth }) => birth <= time)) {
      paths.leave();
      return start;
    }
  }
  throw new Refusal('limit-exceeded', 'This loop does not settle.');
}
