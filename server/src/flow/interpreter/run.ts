import { Budget } from '../../language/budget';
import { Evaluation } from '../../language/evaluation';
import type { VariableEntry } from '../../source/host/symbols/entries';
import { type Container, originalOf, type Outline } from '../../source/host/symbols/outline';
import type { FunctionDeclaration, HostExpression } from '../../source/host/tree';
import type { Program } from '../program/program';
import type { Resolver } from '../program/resolver';
import { unknown, type UnknownValue } from '../values/abstract-value';
import { FLOW_LIMITS } from '../values/limits';
import { Memory } from '../values/memory';
import { type Path, Paths } from '../values/paths';
import type { Cell } from '../values/store';
import { SuppliedInputs } from './supplied-inputs';

export interface RunOptions {
  /** Runs the top level of this script, so its variables start with no value. */
  readonly script?: Outline;
  /** Fields have only their initialisers so far. */
  readonly isConstructing?: boolean;
  /** Calls that cannot be followed are assumed to change nothing. */
  readonly ignoresOpaqueCalls?: boolean;
  /** The user is trying the function: every iteration is recorded, and a pose is one input. */
  readonly isTrial?: boolean;
}

/** One pass through one function, or one initialiser, with all that it calls. */
export class Run {
  readonly budget = new Budget(FLOW_LIMITS.steps);
  /** That of the container. */
  readonly resolver: Resolver;
  readonly evaluation: Evaluation;
  readonly memory: Memory;
  readonly paths: Paths;
  readonly supplied = new SuppliedInputs();
  /** The object whose method this is. It is recognised by identity. */
  readonly self: UnknownValue;
  /** The cells of globals and statics, and by name those of the fields of `self`. Each is made on first use. */
  readonly outerCells = new Map<VariableEntry | string, Cell>();
  /** The functions that are being followed, with the path on which each was entered. */
  readonly stack: { readonly declaration: FunctionDeclaration; readonly entry: Path }[] = [];
  /** By structure key, the order in which inputs were met, so that each gets a different example. */
  readonly inputs = new Map<string, number>();
  /** The fields that the code has changed in some opaque object, so that their initialisers can no longer be assumed. */
  readonly changedFields = new Set<VariableEntry>();
  /** In a trial, the calls that could not be followed, with the file that each stands in. */
  readonly skipped = new Map<HostExpression, Outline>();
  /** The steps spent when the current statement of the outermost function began. */
  statementStart = 0;

  constructor(
    readonly program: Program,
    readonly container: Container,
    readonly options: RunOptions = {},
  ) {
    this.resolver = program.resolverFor(container);
    this.evaluation = new Evaluation(program.vocabulary.convention, this.budget);
    this.memory = new Memory(this.evaluation, options.ignoresOpaqueCalls ?? false);
    this.paths = new Paths(this.memory, this.budget);
    this.self = unknown(container.kind === 'class' ? { kind: 'class', container: originalOf(container) } : undefined);
  }

  /** Answers a question in the state of an earlier time, and then restores the present one. */
  revisit<T>(time: number, ask: () => T): T {
    const { paths, memory, budget } = this;
    const [path, statementStart, depth] = [paths.current, this.statementStart, this.stack.length];
    paths.current = { fork: undefined, excludedBy: undefined };
    this.statementStart = budget.spent;
    try {
      return memory.store.revisit(time, ask);
    } finally {
      [paths.current, this.statementStart, this.stack.length] = [path, statementStart, depth];
    }
  }

  /** Whether there are steps left for following calls and unrolling loops. */
  get isThorough(): boolean {
    const { spent } = this.budget;
    // While other files are awaited, the run serves only to find out which are needed.
    const max = this.program.relatedFiles.pending.size > 0 ? FLOW_LIMITS.speculativeSteps : FLOW_LIMITS.thoroughSteps;
    return spent < max && spent - this.statementStart < FLOW_LIMITS.thoroughStatementSteps;
  }
}
