import { SCALARS } from '../../engines/toolkit/scalars';
import { NONE } from '../../language/fact';
import { Refusal } from '../../language/problem';
import type { EachStatement, LoopStatement } from '../../source/host/tree';
import { namesIn } from '../../source/host/walk';
import { type AbstractValue, knownNumber, list, reference, unknown } from '../values/abstract-value';
import { unknownFrom } from '../values/derive';
import { addressOf, evaluated, type Evaluated, isOpaque, withValue } from '../values/evaluated';
import { FLOW_LIMITS } from '../values/limits';
import { type Path, truth, type Truth } from '../values/paths';
import { provenanceOf } from '../values/provenance';
import { hostTypeOf, isPointer, typeOfValue, wholeNumberOf } from '../values/queries';
import { OPAQUE } from '../values/storage';
import { withReadOnly } from '../values/store';
import { numberType } from '../values/types';
import { decide } from './conditions';
import { convert } from './convert';
import { bindPattern, declareVariable } from './declarations';
import { readElement } from './elements';
import { evaluate } from './expressions';
import { copyFrame, type Frame, frameWith, inBlock, type JumpTarget, unrecorded } from './frame';
import { usedAs } from './inputs';
import { itemsToIterate } from './library-runtime';
import { dereference } from './members';
import type { Operand } from './operand';
import { executeBody } from './statements';
import { resolveType } from './types';

/** Runs one iteration, and returns whether its test was decided. `count` is undefined in an iteration that stands for any. */
type Iteration = (frame: Frame, target: LoopTarget, count: number | undefined) => boolean;
type LoopTarget = JumpTarget & Required<Pick<JumpTarget, 'continues'>>;

export function executeLoop(frame: Frame, loop: LoopStatement): void {
  const { condition, testsLast, step, body } = loop;
  const headerEnd = testsLast
    ? loop.span.start
    : Math.max(loop.span.start, condition?.span.end ?? 0, step?.span.end ?? 0);
  const test = (inner: Frame, target: LoopTarget) => !condition || continueIf(inner, decide(inner, condition), target);
  runLoop(frame, loop, (outer, target) => {
    const inner = inBlock(outer);
    const isDecided = testsLast === true || test(inner, target);
    executeBody(inner, body, Math.min(headerEnd, body.span.start));
    if (!frame.run.paths.joinWith(target.continues)) return isDecided;
    if (step) evaluate(inner, step);
    return testsLast ? test(inner, target) : isDecided;
  });
}

export function executeEach(frame: Frame, each: EachStatement): void {
  const { rules } = frame;
  const { paths, memory } = frame.run;
  const written = evaluate(frame, each.source, 'iterated');
  frame.recorder?.add(frame, 'expression', each.source.span, written);
  // The items of a number never change, so they are made only once.
  const source =
    hostTypeOf(written.value)?.kind === 'number' ? evaluated(itemsToIterate(frame, written.value)) : written;
  const variable = source.value.kind === 'reference' ? undefined : addressOf(source);
  const type = resolveType(frame, each.type);
  const kind = rules.locals === 'function' ? 'hoisted' : 'plain';
  const isByName = each.type?.indirection === 'reference' || isPointer(written.value);
  runLoop(frame, each, (outer, target, count) => {
    const inner = rules.locals === 'function' ? outer : inBlock(outer);
    // The body may have changed the list.
    const subject = dereference(outer, variable ? withValue(source, memory.read(variable)) : source);
    const content = subject.value.kind === 'list' ? subject.value : itemsToIterate(outer, subject.value);
    const hasItem = content.kind === 'list' && count !== undefined ? count < content.items.length : undefined;
    const inputs = hasItem === undefined ? unknownFrom([subject.value]).inputs : NONE;
    const isDecided = continueIf(
      inner,
      truth(hasItem, hasItem === undefined ? undefined : content.provenance, inputs),
      target,
    );
    if (paths.current) {
      const owner = content === subject.value ? subject : evaluated(content);
      const index = hasItem && count !== undefined ? knownNumber(count + rules.firstIndex, 'i64') : undefined;
      const current = index ? readElement(outer, owner, [index]) : anyItemOf(outer, written, subject, isByName);
      if (isByName) bindByName(inner, each, current);
      else bindPattern(inner, each.pattern, convert(outer, current.value, type), type, kind);
    }
    executeBody(inner, each.body, each.source.span.end);
    paths.joinWith(target.continues);
    return isDecided;
  });
}

/** The numbers from the first bound to the second, in steps of the third. */
export function rangeOf(frame: Frame, bounds: readonly AbstractValue[], isInclusive: boolean): AbstractValue {
  const { whole, infersLiterals } = frame.rules;
  const contents = bounds.map((bound) => usedAs(frame, frame.run.memory.contentOf(bound), SCALARS[whole].type));
  const numbers = contents.map((bound) => wholeNumberOf(bound) ?? NaN);
  const [from, to, step = 1] = numbers;
  const format =
    contents.map((bound) => hostTypeOf(bound)?.format).find((each) => infersLiterals && each !== whole) ?? whole;
  const count = Math.max(0, isInclusive ? Math.floor((to - from) / step) + 1 : Math.ceil((to - from) / step));
  if (!(count <= FLOW_LIMITS.iterations)) return unknownFrom(contents, { kind: 'list', item: numberType(format) });
  frame.run.budget.spend(count / 8);
  const items = Array.from({ length: count }, (_, index) => knownNumber(from + index * step, format));
  return list(items, provenanceOf(contents), numberType(format));
}

/** The item of an iteration that stands for any. It may be any of the objects in the list. */
function anyItemOf({ run: { memory } }: Frame, source: Operand, subject: Evaluated, isByName: boolean): Evaluated {
  const [address, type] = [addressOf(subject), typeOfValue(subject.value)];
  memory.escape(subject.value);
  if (type?.kind === 'host') memory.escape(source.value);
  if (isByName && address && !address.isReadOnly) memory.escapeCell(address.cell);
  return evaluated(unknown(type?.kind === 'list' ? type.item : undefined), OPAQUE);
}

/** Makes the loop's variable another name for the item, or a pointer to it. */
function bindByName(frame: Frame, { pattern, type }: EachStatement, current: Evaluated): void {
  const { rules } = frame;
  const { memory } = frame.run;
  const isReadOnly = type?.readOnly === true;
  const address = addressOf(current);
  if (pattern.kind === 'name' && address && !isOpaque(current)) {
    if (rules.referencesAreNames)
      declareVariable(frame, pattern, withReadOnly(address, isReadOnly), undefined, 'alias');
    else bindPattern(frame, pattern, reference(address, true));
    return;
  }
  if (address && !isReadOnly) memory.escapeCell(address.cell);
  for (const name of namesIn(pattern)) {
    const variable = memory.variable(
      pattern.kind === 'name' && rules.referencesAreNames ? current.value : unknown(),
      isReadOnly,
    );
    memory.markAsAlias(variable.cell);
    declareVariable(frame, name, variable, undefined, 'alias');
  }
}

/** Goes on into the body if the condition may hold, and out of the loop if it may not. Returns whether it is decided. */
function continueIf({ run: { paths } }: Frame, condition: Truth, { breaks }: LoopTarget): boolean {
  const [inside, outside] = paths.fork(condition);
  if (outside) breaks.push(outside);
  paths.resume(inside);
  // Past the end that an assumption gives the loop, nothing says how long it would go on.
  return condition.holds === true || !inside;
}

/** A loop that has not reached its fixpoint after this many passes never will. */
const MAX_PASSES = 100;

/**
 * Finds a loop's effect: unrolls it while its test is decided, and then joins further iterations until nothing changes.
 * Its lines are recorded in one more pass from the join of the starts of all iterations, so a value there holds in each.
 */
function runLoop(frame: Frame, { label, span }: LoopStatement | EachStatement, iteration: Iteration): void {
  const { paths, options } = frame.run;
  const entry = paths.save();
  if (!entry) return;
  const breaks: JumpTarget['breaks'] = [];
  const starts: Path[] = [];
  const iterate = (from: Frame, count: number | undefined, exits = breaks) => {
    const target = { label, breaks: exits, continues: [] };
    if (frame.cursor) frame.cursor.offset = span.start;
    from.recorder?.mark(from, span.start);
    const inner = copyFrame(from);
    inner.targets = [...from.targets, target];
    return iteration(inner, target, count);
  };
  const silent = unrecorded(frame);
  const recordsEach = options.isTrial === true && frame.recorder !== undefined && !entry.excludedBy;
  let [count, isDecided] = [0, true];
  for (let start = paths.save(); start; start = paths.save(), count++) {
    const max = start.fork === entry.fork ? FLOW_LIMITS.iterations : FLOW_LIMITS.uncertainIterations;
    if (!isDecided || count > max || !frame.run.isThorough || (start.excludedBy && !entry.excludedBy)) break;
    starts.push(start);
    isDecided = iterate(
      recordsEach ? frameWith(frame, { iterations: [...(frame.iterations ?? []), count] }) : silent,
      count,
    );
  }
  const isUnrolled = !paths.current || paths.current.excludedBy !== undefined;
  if (paths.current) starts.push(findFixpoint(frame, () => iterate(silent, undefined)));
  paths.join(breaks);
  if (!frame.recorder || (recordsEach && isUnrolled)) return;
  const end = paths.leave();
  paths.join(starts);
  // The jumps of this pass have been allowed for already, so they lead nowhere.
  const targets = frame.targets.map((each) => ({ label: each.label, breaks: [], continues: each.continues && [] }));
  iterate(frameWith(frame, { returns: [], targets }), undefined, []);
  paths.resume(end);
}

/** Returns the start of an iteration that stands for all those still to come. */
function findFixpoint({ run: { paths, memory } }: Frame, iterate: () => unknown): Path {
  for (let pass = 0, start = paths.save(); start && pass < MAX_PASSES; pass++, start = paths.save()) {
    const { time } = start;
    const escaped = memory.escaped.length;
    iterate();
    const end = paths.leave();
    if (!end) return start;
    paths.join([start, end]);
    const hasChanged = [...memory.store.changedSince(time)].some(
      (cell) => cell.birth <= time && cell.current !== cell.at(time),
    );
    if (!hasChanged && !memory.escaped.slice(escaped).some(({ birth }) => birth <= time)) {
      paths.leave();
      return start;
    }
  }
  throw new Refusal('limit-exceeded', 'This loop does not settle.');
}
