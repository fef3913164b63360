import type { Vocabulary } from '../../engines';
import { Budget } from '../../language/budget';
import type { Call } from '../../language/call';
import { Evaluation } from '../../language/evaluation';
import type { Callable } from '../../language/signature';
import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import {
  type Container,
  type Entity,
  type FunctionEntry,
  originalOf,
  type Outline,
  type VariableEntry,
} from '../../source/host/symbols/outline';
import type { FunctionDeclaration, HostExpression } from '../../source/host/tree';
import type { Given } from '../host-code';
import { type HostRules, rulesOf } from '../languages';
import { type Defining, isBoundInBody } from '../program/definition-time';
import type { Program } from '../program/program';
import {
  type AbstractValue,
  type Address,
  type Type,
  UNKNOWN,
  unknownOf,
  type UnknownValue,
} from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import { Memory } from '../values/memory';
import { Paths, type Point } from '../values/paths';
import { LocalScope } from '../values/scope';
import type { Cell } from '../values/store';
import type { Recorder } from './recorder';
import { Supplies } from './supplied-inputs';

export interface RunOptions {
  /** Runs the top level of this script, so its variables start with no value. */
  readonly script?: Outline;
  /** Fields have only their initialisers so far. */
  readonly isConstructing?: boolean;
  /** Calls that cannot be followed are assumed to change nothing. */
  readonly isTrusting?: boolean;
  /** The user is trying the function: every iteration counts, and a pose is one input. */
  readonly isTrial?: boolean;
}

export interface SkippedCall {
  readonly text: string;
  readonly uri: string;
  readonly span: Span;
}

/** One pass through one function, or one initialiser, with all that it calls. */
export class Run {
  readonly budget = new Budget(FLOW_LIMITS.steps);
  readonly evaluation: Evaluation;
  readonly memory: Memory;
  readonly paths: Paths;
  readonly supplies = new Supplies();
  /** The object whose method this is, known by its identity. */
  readonly self: UnknownValue;
  /** The cells of globals, statics and fields, each made on first use. */
  readonly outerCells = new Map<VariableEntry | string, Cell>();
  /** The functions that are being followed, with how execution had got to each. */
  readonly stack: { readonly declaration: FunctionDeclaration; readonly entry: Point }[] = [];
  /** The keys of the inputs met so far, so that each gets another example. */
  readonly inputs = new Map<string, number>();
  /** The fields that the code has changed in some unseen object, so that their initialisers tell nothing any more. */
  readonly changedFields = new Set<VariableEntry>();
  /** In a trial, the calls that could not be followed. */
  readonly skipped = new Map<string, SkippedCall>();
  /** What had been spent when the current statement of the outermost function began. */
  statementStart = 0;

  constructor(
    readonly program: Program,
    readonly container: Container,
    readonly options: RunOptions = {},
  ) {
    this.evaluation = new Evaluation(program.vocabularyOf(program.main.root).convention, this.budget);
    this.memory = new Memory(this.evaluation, options.isTrusting ?? false);
    this.paths = new Paths(this.memory, this.budget);
    this.self = unknownOf(container.kind === 'class' ? { kind: 'class', container: originalOf(container) } : undefined);
  }

  /** Answers a question in the state of an earlier time, and comes back. */
  revisit<T>(time: number, ask: () => T): T {
    const { paths, memory, budget } = this;
    const [course, statementStart, depth] = [paths.course, this.statementStart, this.stack.length];
    paths.course = {};
    this.statementStart = budget.spent;
    try {
      return memory.store.revisit(time, ask);
    } finally {
      [paths.course, this.statementStart, this.stack.length] = [course, statementStart, depth];
    }
  }

  /** Whether there are steps left for following calls and counting loops. */
  get isThorough(): boolean {
    const { spent } = this.budget;
    // While other files are awaited, the answer serves only to find out which are needed.
    const most = this.program.relatedFiles.pending.size > 0 ? FLOW_LIMITS.speculativeSteps : FLOW_LIMITS.thoroughSteps;
    return spent < most && spent - this.statementStart < FLOW_LIMITS.thoroughStatementSteps;
  }
}

/** Where `break` and `continue` lead. */
export interface JumpTarget {
  readonly label?: string;
  readonly breaks: (Point | undefined)[];
  /** A `switch` has none. */
  readonly continues?: (Point | undefined)[];
}

/** The `given`s of the outermost function, and how far into its text execution has taken them up. */
export interface Cursor {
  readonly givens: readonly Given[];
  offset: number;
}

/** The surroundings of one piece of code. A block or a loop runs in a changed copy. */
export interface Frame {
  readonly run: Run;
  readonly container: Container;
  readonly rules: HostRules;
  readonly vocabulary: Vocabulary;
  readonly scope: LocalScope;
  /** Set in a called function. Its locals mean nothing to the user, who is looking at the caller. */
  readonly isCalled: boolean;
  readonly declaration?: FunctionDeclaration;
  /** The global or field whose initialiser this is. */
  readonly initialising?: VariableEntry;
  readonly defining?: Defining;
  readonly self?: Evaluated;
  /** How the outermost function spells `this` here. */
  readonly selfKey?: string;
  readonly typeArguments?: ReadonlyMap<string, Type | undefined>;
  readonly targets: readonly JumpTarget[];
  readonly returns: (Point | undefined)[];
  readonly result: Cell;
  readonly resultType?: Type;
  /** Absent in called functions, and in the passes through a loop that only find its effect. */
  readonly recorder?: Recorder;
  readonly cursor?: Cursor;
  /** In a trial, which turn of each enclosing loop this is. */
  readonly iterations?: readonly number[];
}

export function frameIn(run: Run, container: Container, details: Partial<Frame> = {}): Frame {
  return {
    run,
    container,
    rules: rulesOf(container.outline),
    vocabulary: run.program.vocabularyOf(container, details.declaration?.span),
    scope: new LocalScope(),
    isCalled: false,
    declaration: undefined,
    defining: undefined,
    typeArguments: undefined,
    resultType: undefined,
    recorder: undefined,
    targets: [],
    returns: [],
    result: run.memory.store.create(UNKNOWN),
    ...details,
  };
}

/** The outermost frame of a run in a method, a function or an initialiser. */
export function topFrame(run: Run, details: Partial<Frame> = {}): Frame {
  const self = run.container.kind === 'class' ? { held: run.self } : undefined;
  return frameIn(run, run.container, { self, selfKey: 'this', ...details });
}

/** What one of the user's own names outside any function stands for. */
export function lookUp({ run, container, declaration, defining }: Frame, path: string): Entity | undefined {
  const { names } = run.program;
  return defining && isBoundInBody(defining, path)
    ? names.memberOf(defining.container, path)
    : names.lookUp(path, container, declaration?.span);
}

export const inBlock = (frame: Frame): Frame => ({ ...frame, scope: new LocalScope(frame.scope.view) });
export const muted = (frame: Frame): Frame => ({ ...frame, recorder: undefined });

/** A value, with where it is kept. */
export interface Evaluated {
  readonly held: AbstractValue;
  readonly place?: Address;
  /** It belongs to something that we cannot see, so writing to it may run any code and change any exposed object. */
  readonly isUnseen?: boolean;
  /** The places that it may be, where we cannot tell which. */
  readonly candidates?: readonly Address[];
  /** What a value is converted to when it is stored here. */
  readonly type?: Type;
  readonly declaration?: Span;
  /** The engine's call that gave it. For an unknown value, that call with examples for the unknown arguments. */
  readonly call?: Call;
  /** What to assume of it if nothing is supplied, given its key. */
  readonly assume?: (key: string) => AbstractValue | undefined;
  /** A getter gives it, so a method changes only a copy. */
  readonly isCopy?: boolean;
  /** The field of some unseen object that it is, or is a part of. */
  readonly unseenField?: VariableEntry;
  /** The engine's setter that an assignment to it calls. */
  readonly setting?: { readonly setter: Callable; readonly owner: AbstractValue };
  /** The user's own property, which is assigned to by a call. */
  readonly accessors?: { readonly functions: readonly FunctionEntry[]; readonly self?: Evaluated };
}

/** An evaluated expression. */
export interface Operand extends Evaluated {
  readonly node: HostExpression;
  readonly trace: Trace;
}
