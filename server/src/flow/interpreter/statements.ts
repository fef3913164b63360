import { Refusal } from '../../language/problem';
import { NOTHING } from '../../language/value';
import { codeIn } from '../../source/comments';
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
import { hostTypeOf, known, placeOf, unknownOf } from '../values/abstract-value';
import type { Point } from '../values/paths';
import { codeScopeOf } from './comment-scope';
import { decide, truthOf } from './conditions';
import { declareEarly, declareLocal, declareVariable, executeDeclaration } from './declarations';
import { addressOf, evaluate, evaluateAs } from './expressions';
import { type Frame, inBlock, type JumpTarget, muted } from './frame';
import { executeEach, executeLoop } from './loops';
import { operate } from './operators';
import { recordLine, snapshotOf } from './recorder';
import { returnsPlace } from './user-calls';

/** Execution has come to this place in the text: it takes up the `given`s on the way, and leaves a mark for comments. */
export function passTo(frame: Frame, offset: number): void {
  const { cursor, recorder, run } = frame;
  for (const given of cursor && run.paths.course ? cursor.givens : []) {
    if (!cursor || given.offset <= cursor.offset || given.offset > offset) continue;
    const assumption = given.evaluate(codeScopeOf(snapshotOf(frame), given.offset));
    if (assumption) run.supplies.give(frame, assumption);
    recorder?.mark(frame, given.offset);
  }
  if (cursor && run.paths.course) cursor.offset = Math.max(cursor.offset, offset);
  recorder?.mark(frame, offset);
}

/** Statements in the frame's own scope. The gap before the first starts at `from`. */
export function executeAll(
  frame: Frame,
  statements: readonly HostStatement[],
  from: number,
  isFunctionBody = false,
): void {
  declareEarly(frame, statements, isFunctionBody);
  passTo(frame, from);
  for (const statement of statements) {
    if (!frame.run.paths.course) return;
    execute(frame, statement);
  }
}

/** The body of a branch or a loop, whose text starts where its header ends. */
export function executeBody(frame: Frame, body: HostStatement, from: number): void {
  if (!frame.run.paths.course) {
    frame.recorder?.markAs(undefined, from);
    if (body.kind !== 'block') frame.recorder?.markAs(undefined, body.span.end, body.span.start);
  } else if (body.kind === 'block') executeBlock(frame, body, from);
  else executeAll(inBlock(frame), [body], from);
}

function executeBlock(frame: Frame, block: BlockStatement, from: number): void {
  const inner = block.unscoped || frame.rules.locals === 'function' ? frame : inBlock(frame);
  if (!frame.run.paths.course?.excludedBy) frame.recorder?.taken.add(block);
  executeAll(inner, block.statements, from);
  if (frame.cursor) passTo(inner, block.span.end - 1);
}

export function execute(frame: Frame, statement: HostStatement): void {
  const { run, recorder } = frame;
  run.budget.spend();
  if (recorder && !frame.iterations) run.statementStart = run.budget.spent;
  if (!run.paths.course?.excludedBy) recorder?.taken.add(statement);
  passTo(frame, statement.span.start);
  const start = run.memory.store.now;
  const before = recorder && statement.kind === 'return' ? snapshotOf(frame) : undefined;
  perform(frame, statement);
  if (frame.cursor && run.paths.course) run.supplies.renew(frame, start);
  // A comment beside a `return` still sees the variables.
  if (before) recorder?.markAs(before, statement.span.end, statement.span.start);
  else recorder?.mark(frame, statement.span.end, statement.span.start);
}

function perform(frame: Frame, statement: HostStatement): void {
  switch (statement.kind) {
    case 'variable':
      executeDeclaration(frame, statement);
      return;
    case 'expression': {
      const { trace } = evaluate(frame, statement.expression);
      if (withoutGroups(statement.expression).kind !== 'assign')
        recordLine(frame, { kind: 'expression', span: statement.span, trace });
      return;
    }
    case 'block':
      executeBlock(frame, statement, statement.span.start);
      return;
    case 'if':
      executeIf(frame, statement);
      return;
    case 'loop':
      executeLoop(frame, statement);
      return;
    case 'each':
      executeEach(frame, statement);
      return;
    case 'switch':
      executeSwitch(frame, statement);
      return;
    case 'return':
      executeReturn(frame, statement);
      return;
    case 'break':
    case 'continue':
    case 'throw':
      executeJump(frame, statement);
      return;
    case 'try':
      executeTry(frame, statement);
      return;
    case 'outer-names':
      return;
    default:
      declareLocal(frame, statement);
  }
}

function executeIf(frame: Frame, { condition, whenTrue, whenFalse }: IfStatement): void {
  const { paths, memory } = frame.run;
  const starts = paths.fork(decide(frame, condition));
  const arms = [
    { body: whenTrue, from: condition.span.end },
    { body: whenFalse, from: whenFalse ? startOfElse(frame, whenTrue.span.end, whenFalse.span.start) : 0 },
  ];
  const isOpen = starts.every(Boolean);
  const ends = arms.map(({ body, from }, position) => {
    if (!body) return starts[position];
    paths.resume(starts[position]);
    executeBody(isOpen ? inBlock(frame) : frame, body, from);
    if (whenFalse && body.kind === 'block' && frame.rules.locals !== 'function' && !body.unscoped)
      frame.recorder?.mark(frame, body.span.end);
    return paths.leave();
  });
  paths.resume(...ends);
  // What the branches of an open `#if` declare is one or the other afterwards.
  const declared = arms.flatMap(({ body }) =>
    isOpen && body?.kind === 'block' && body.unscoped ? body.statements : [],
  );
  for (const name of frame.rules.locals === 'declared' ? declared.flatMap(declaredNames) : []) {
    const outer = frame.scope.find(name.name)?.place;
    if (outer) memory.exposeCell(outer.cell);
    const cell = memory.store.create(unknownOf(undefined, 'It is declared under an #if that is not known.'));
    declareVariable(frame, name, { place: placeOf(cell), isUnseen: true });
  }
}

/** The comments between two arms belong to the first, up to the keyword. */
function startOfElse({ recorder, container }: Frame, start: number, end: number): number {
  const { text, language } = container.outline.file;
  const gap = recorder && start < end ? codeIn(text, language, { start, end }) : '';
  return start + gap.length - gap.trimStart().length;
}

function executeSwitch(frame: Frame, { subject: written, cases, fallsThrough }: SwitchStatement): void {
  const { paths } = frame.run;
  const subject = evaluate(frame, written);
  recordLine(frame, { kind: 'condition', span: written.span, trace: subject.trace });
  const inner = inBlock(frame);
  const entries = cases.map(({ tests }) =>
    tests.map((test) => {
      if (!paths.course) return undefined;
      // All tests come before any body, whereas marks go by the text.
      const operand = evaluate(muted(inner), test);
      const { held } = operate(inner, '==', [subject, operand]);
      // GDScript's `match` tells 1 from 1.0.
      const mayDiffer =
        frame.rules.family === 'gdscript' &&
        hostTypeOf(subject.held) !== hostTypeOf(operand.held) &&
        subject.held.kind === 'known';
      const [matched, unmatched] = paths.fork(mayDiffer ? { holds: undefined } : truthOf(frame, held));
      paths.resume(unmatched);
      return matched;
    }),
  );
  const unmatched = paths.leave();
  const target: JumpTarget = { breaks: [] };
  const body = fallsThrough ? { ...inner, targets: [...frame.targets, target] } : inner;
  let falling: Point | undefined;
  cases.forEach((each, position) => {
    paths.resume(falling, ...entries[position], each.tests.length === 0 ? unmatched : undefined);
    executeBody(body, each.body, Math.min(each.body.span.start, each.tests.at(-1)?.span.end ?? Infinity));
    if (fallsThrough) {
      falling = paths.leave();
      // A declaration in one case is in scope in the next, which may be entered without it.
      for (const name of each.body.statements.flatMap(declaredNames)) {
        declareVariable(inner, name, { place: placeOf(frame.run.memory.store.create(unknownOf())), isUnseen: true });
      }
    } else target.breaks.push(paths.leave());
  });
  paths.resume(falling, ...target.breaks, cases.some(({ tests }) => tests.length === 0) ? undefined : unmatched);
}

function executeReturn(frame: Frame, { value, span }: ReturnStatement): void {
  const { memory, paths } = frame.run;
  const givesPlace = frame.isCalled && returnsPlace(frame);
  const operand = value && (givesPlace ? evaluate(frame, value) : evaluateAs(frame, value, frame.resultType));
  if (operand) recordLine(frame, { kind: 'return', span, trace: operand.trace });
  const held = operand && (givesPlace ? addressOf(frame, operand) : operand).held;
  memory.store.write(frame.result, held ?? known(NOTHING));
  frame.returns.push(paths.leave());
}

function executeJump({ run, targets }: Frame, { kind, label }: JumpStatement): void {
  const point = run.paths.leave();
  const candidates = targets.filter((target) => kind === 'break' || target.continues);
  const labelled = candidates.findLast((target) => target.label === label);
  if (kind !== 'throw' && label !== undefined && !labelled) {
    throw new Refusal('limit-exceeded', 'A jump to the end of a labelled block is not followed.');
  }
  const target = label === undefined ? candidates.at(-1) : labelled;
  if (kind !== 'throw') (kind === 'break' ? target?.breaks : target?.continues)?.push(point);
}

function executeTry(frame: Frame, { body, handlers, otherwise, finally: last }: TryStatement): void {
  const { paths, memory } = frame.run;
  const start = paths.here();
  if (!start) return;
  const exits = [frame.returns, ...frame.targets.flatMap(({ breaks, continues }) => [breaks, continues ?? []])];
  const counts = exits.map(({ length }) => length);
  /** An exception may come at any moment, so nothing that has been written since the start is known. */
  const interrupted = () => {
    paths.resume(start);
    memory.blurSince(start.time);
    paths.resume(paths.fork({ holds: undefined })[0]);
  };
  executeBody(frame, body, body.span.start);
  const ends = [paths.leave()];
  // A trial shows the way that the function takes when nothing goes wrong.
  for (const handler of frame.run.options.isTrial ? [] : handlers) {
    interrupted();
    executeBody(frame, handler, handler.span.start);
    ends.push(paths.leave());
  }
  if (otherwise) {
    paths.resume(ends[0]);
    executeBody(frame, otherwise, otherwise.span.start);
    ends[0] = paths.leave();
  }
  if (last) {
    interrupted();
    executeBody(frame, last, last.span.start);
    const afterwards = paths.leave();
    exits.forEach((points, position) => points.length > counts[position] && points.push(afterwards));
  }
  if (paths.resume(...ends) && last) executeBody(muted(frame), last, last.span.start);
}
