import { NONE } from '../../language/fact';
import { Refusal } from '../../language/problem';
import type {
  BlockStatement,
  HostStatement,
  IfStatement,
  JumpStatement,
  ReturnStatement,
  SwitchStatement,
  TryStatement,
} from '../../source/host/tree';
import { declaredNames, withoutGroups } from '../../source/host/walk';
import { NULL } from '../values/abstract-value';
import { type Path, truth } from '../values/paths';
import { hostTypeOf } from '../values/queries';
import { codeScopeOf } from './comment-scope';
import { decide, truthOf } from './conditions';
import { declareHoisted, declareLocal, declareOpaque, executeDeclaration } from './declarations';
import { evaluate, evaluateAs, pointerTo } from './expressions';
import { type Frame, frameWith, inBlock, type JumpTarget, unrecorded } from './frame';
import { executeEach, executeLoop } from './loops';
import { operate } from './operators';
import { momentOf } from './recorder';
import { returnsVariable } from './user-calls';

/** Execution has come to this offset: applies the `given`s on the way, and leaves a mark for comments. */
export function passTo(frame: Frame, offset: number): void {
  const { cursor, recorder, run } = frame;
  if (cursor && run.paths.current) {
    for (const given of cursor.givens) {
      if (given.offset <= cursor.offset || given.offset > offset) continue;
      const assumption = given.evaluate(codeScopeOf(momentOf(frame), given.offset));
      if (assumption) run.supplied.give(frame, assumption);
      recorder?.mark(frame, given.offset);
    }
    cursor.offset = Math.max(cursor.offset, offset);
  }
  recorder?.mark(frame, offset);
}

/** Runs statements in the frame's own scope. The gap before the first starts at `from`. */
export function executeAll(
  frame: Frame,
  statements: readonly HostStatement[],
  from: number,
  isFunctionBody = false,
): void {
  declareHoisted(frame, statements, isFunctionBody);
  passTo(frame, from);
  for (const statement of statements) if (frame.run.paths.current) execute(frame, statement);
}

/** Runs the body of a branch or a loop, whose text starts where its header ends. */
export function executeBody(frame: Frame, body: HostStatement, from: number): void {
  if (!frame.run.paths.current) {
    frame.recorder?.markAs(undefined, from);
    if (body.kind !== 'block') frame.recorder?.markAs(undefined, body.span.end, body.span.start);
  } else if (body.kind === 'block') executeBlock(frame, body, from);
  else executeAll(inBlock(frame), [body], from);
}

function executeBlock(frame: Frame, block: BlockStatement, from: number): void {
  const inner = block.unscoped || frame.rules.locals === 'function' ? frame : inBlock(frame);
  if (!frame.run.paths.current?.excludedBy) frame.recorder?.taken.add(block);
  executeAll(inner, block.statements, from);
  if (frame.cursor) passTo(inner, block.span.end - 1);
}

export function execute(frame: Frame, statement: HostStatement): void {
  const { run, recorder } = frame;
  run.budget.spend();
  if (recorder && !frame.iterations) run.statementStart = run.budget.spent;
  if (!run.paths.current?.excludedBy) recorder?.taken.add(statement);
  passTo(frame, statement.span.start);
  const start = run.memory.store.now;
  // A comment beside a `return` still sees the variables.
  const before = recorder && statement.kind === 'return' ? momentOf(frame) : undefined;
  perform(frame, statement);
  if (frame.cursor && run.paths.current) run.supplied.renew(frame, start);
  if (before) recorder?.markAs(before, statement.span.end, statement.span.start);
  else recorder?.mark(frame, statement.span.end, statement.span.start);
}

function perform(frame: Frame, statement: HostStatement): void {
  switch (statement.kind) {
    case 'variable':
      return executeDeclaration(frame, statement);
    case 'expression': {
      const operand = evaluate(frame, statement.expression, 'discarded');
      if (withoutGroups(statement.expression).kind !== 'assign')
        frame.recorder?.add(frame, 'expression', statement.span, operand);
      return;
    }
    case 'block':
      return executeBlock(frame, statement, statement.span.start);
    case 'if':
      return executeIf(frame, statement);
    case 'loop':
      return executeLoop(frame, statement);
    case 'each':
      return executeEach(frame, statement);
    case 'switch':
      return executeSwitch(frame, statement);
    case 'return':
      return executeReturn(frame, statement);
    case 'break':
    case 'continue':
    case 'throw':
      return executeJump(frame, statement);
    case 'try':
      return executeTry(frame, statement);
    case 'outer-names':
      return;
    default:
      declareLocal(frame, statement);
  }
}

function executeIf(frame: Frame, { condition, whenTrue, whenFalse, elseStart }: IfStatement): void {
  const { paths, memory } = frame.run;
  const [truePath, falsePath] = paths.fork(decide(frame, condition));
  const isOpen = truePath !== undefined && falsePath !== undefined;
  const take = (path: Path | undefined, body: HostStatement, from: number) => {
    const isUnscoped = body.kind === 'block' && body.unscoped === true;
    paths.resume(path);
    executeBody(isOpen && (isUnscoped || frame.rules.locals === 'function') ? inBlock(frame) : frame, body, from);
    if (whenFalse && body.kind === 'block' && frame.rules.locals !== 'function' && !isUnscoped)
      frame.recorder?.mark(frame, body.span.end);
    return paths.leave();
  };
  // The comments between the branches belong to the first, up to the keyword.
  paths.join([
    take(truePath, whenTrue, condition.span.end),
    whenFalse ? take(falsePath, whenFalse, elseStart ?? whenFalse.span.start) : falsePath,
  ]);
  if (!isOpen || frame.rules.locals !== 'declared') return;
  // After an undecided `#if`, a name that a branch declares may be that variable or an outer one.
  for (const body of [whenTrue, whenFalse]) {
    for (const name of body?.kind === 'block' && body.unscoped ? body.statements.flatMap(declaredNames) : NONE) {
      const outer = frame.scope.find(name.name);
      if (outer) memory.escapeCell(outer.address.cell);
      declareOpaque(frame, name, 'It is declared under an #if that is not known.');
    }
  }
}

function executeSwitch(frame: Frame, { subject: written, cases, fallsThrough, comparesTypes }: SwitchStatement): void {
  const { paths } = frame.run;
  const subject = evaluate(frame, written);
  frame.recorder?.add(frame, 'condition', written.span, subject);
  const inner = inBlock(frame);
  // All tests run before any body, so they are not recorded: marks go in the order of the text.
  const testing = unrecorded(inner);
  const entries = cases.map(({ tests }) =>
    tests.map((test) => {
      if (!paths.current) return undefined;
      const operand = evaluate(testing, test);
      const { value } = operate(inner, '==', [subject, operand]);
      const mayDiffer =
        comparesTypes && subject.value.kind === 'known' && hostTypeOf(subject.value) !== hostTypeOf(operand.value);
      const [matched, unmatched] = paths.fork(mayDiffer ? truth(undefined) : truthOf(frame, value));
      paths.resume(unmatched);
      return matched;
    }),
  );
  const unmatched = paths.leave();
  const target: JumpTarget = { breaks: [] };
  const body = fallsThrough ? frameWith(inner, { targets: [...frame.targets, target] }) : inner;
  let falling: Path | undefined;
  cases.forEach((each, position) => {
    paths.join([falling, ...entries[position], each.tests.length === 0 ? unmatched : undefined]);
    executeBody(body, each.body, Math.min(each.body.span.start, each.tests.at(-1)?.span.end ?? Infinity));
    if (!fallsThrough) return void target.breaks.push(paths.leave());
    falling = paths.leave();
    // A declaration in one case is in scope in the next, which may be entered without it.
    for (const name of each.body.statements.flatMap(declaredNames)) declareOpaque(inner, name);
  });
  paths.join([falling, ...target.breaks, cases.some(({ tests }) => tests.length === 0) ? undefined : unmatched]);
}

function executeReturn(frame: Frame, { value, span }: ReturnStatement): void {
  const { memory, paths } = frame.run;
  const givesVariable = frame.isCalled && returnsVariable(frame);
  const operand = value && (givesVariable ? evaluate(frame, value) : evaluateAs(frame, value, frame.resultType));
  if (operand) frame.recorder?.add(frame, 'return', span, operand);
  memory.store.write(frame.result, !operand ? NULL : givesVariable ? pointerTo(frame, operand) : operand.value);
  frame.returns.push(paths.leave());
}

function executeJump({ run, targets }: Frame, { kind, label }: JumpStatement): void {
  const path = run.paths.leave();
  if (kind === 'throw') return;
  const target = targets.findLast(
    (each) => (kind === 'break' || each.continues) && (label === undefined || each.label === label),
  );
  if (label !== undefined && !target)
    throw new Refusal('limit-exceeded', 'A jump to the end of a labelled block is not followed.');
  (kind === 'break' ? target?.breaks : target?.continues)?.push(path);
}

function executeTry(frame: Frame, { body, handlers, otherwise, finally: last }: TryStatement): void {
  const { paths, memory, options } = frame.run;
  const start = paths.save();
  if (!start) return;
  const exits = [frame.returns, ...frame.targets.flatMap(({ breaks, continues }) => [breaks, continues ?? []])];
  const counts = exits.map(({ length }) => length);
  const runBlock = (block: BlockStatement) => {
    executeBody(frame, block, block.span.start);
    return paths.leave();
  };
  /** An exception may come at any moment, so nothing that has been written since the start is known. */
  const runInterrupted = (block: BlockStatement) => {
    paths.resume(start);
    memory.invalidateChangesSince(start.time);
    paths.resume(paths.fork(truth(undefined))[0]);
    return runBlock(block);
  };
  // A trial shows the way that the function takes when nothing goes wrong.
  const ends = [runBlock(body), ...(options.isTrial ? NONE : handlers.map(runInterrupted))];
  if (otherwise) {
    paths.resume(ends[0]);
    ends[0] = runBlock(otherwise);
  }
  if (last) {
    const afterwards = runInterrupted(last);
    exits.forEach((jumps, position) => jumps.length > counts[position] && jumps.push(afterwards));
  }
  if (paths.join(ends) && last) executeBody(unrecorded(frame), last, last.span.start);
}
