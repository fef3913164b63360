import type { Convention, EngineId } from '../conventions/engines';
import type { Language } from '../conventions/languages';
import type { Vocabulary } from '../engines/vocabulary';
import type { Code } from '../flow/code';
import type { CodeScope, Given } from '../flow/host-code';
import { Budget } from '../language/budget';
import { evaluate, trace, type Outcome } from '../language/evaluate';
import { Evaluation } from '../language/evaluation';
import { mergeByName, type Assumption, type Fact } from '../language/fact';
import type { Span } from '../language/span';
import type { Expression, GivenStatement } from '../language/syntax';
import type { Trace } from '../language/trace';
import { expressionsOf, structureKey } from '../language/tree';
import { BuiltIns } from './built-ins';
import type { ReusableUnit } from './reusable-units';
import type { Entries, Entry } from './entries';
import { MAX_LIGHT_STEPS, Postponed } from './postponed';
import { toResult, type Result } from './result';
import { ResultQuota } from './result-quota';
import { DocumentScope, type Definitions } from './scope';
import type { EngineChoice, Snapshot } from './snapshot';

type Binding = GivenStatement['bindings'][number];

/** The longest chain of definitions that is followed by recursion. */
const MAX_CHAIN_LENGTH = 24;

/** What one version of a document means. Nothing is evaluated until it is asked for. */
export class Analysis implements Definitions {
  readonly uri: string;
  readonly text: string;
  readonly language: Language;
  readonly entries: Entries;
  readonly engine: EngineChoice;
  readonly code: Code | undefined;
  /** By the position of the entry. */
  private readonly results: (Result | undefined)[];
  private readonly traces = new Map<Entry, readonly Trace[]>();
  private readonly givenFacts = new Map<Binding, Fact>();
  private readonly builtIns = new Map<EngineId, BuiltIns>();
  private readonly postponed = new Set<Entry>();
  private readonly quota = new ResultQuota();
  private chainLength = 0;
  private hasLowBudget = false;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly clockSeconds = 0,
    /** Replaces the code that the snapshot would read, as during a trial. */
    private readonly otherCode?: Code,
  ) {
    ({
      uri: this.uri,
      text: this.text,
      language: this.language,
      entries: this.entries,
      engine: this.engine,
    } = snapshot);
    this.results = new Array<Result | undefined>(this.entries.count);
    this.code = otherCode ?? snapshot.readCode(this.entries.givens.flatMap((entry) => this.givensOf(entry)));
  }

  get definedMacros(): ReadonlySet<string> {
    return this.snapshot.definedMacros();
  }

  /** An analysis of the same text in which `clock()` gives this time. */
  atTime(clockSeconds: number): Analysis {
    return clockSeconds === this.clockSeconds ? this : new Analysis(this.snapshot, clockSeconds, this.otherCode);
  }

  /** An analysis of the same text with other values for its code, such as a trial's. */
  withCode(code: Code): Analysis {
    return new Analysis(this.snapshot, this.clockSeconds, code);
  }

  /** The same text, whose code is given more values. Code that a trial has run stays as it is. */
  withGivens(givens: readonly Given[]): Analysis {
    return this.code && !this.otherCode ? this.withCode(this.code.withGivens(givens)) : this;
  }

  /** Undefined outside a function or a long table, and where the values also depend on a trial or the clock. */
  reusableUnitAround(span: Span): ReusableUnit | undefined {
    const { snapshot, code } = this;
    const isPlain = code && !this.otherCode && this.clockSeconds === 0;
    return isPlain ? snapshot.reusableUnits?.unitAround(span, snapshot, code.program) : undefined;
  }

  /** The engine's names at an offset. A math comment follows the `engine` statement above it, and code the file's engine. */
  vocabularyAt(offset: number): Vocabulary {
    return this.builtInsAt(offset).vocabulary;
  }

  conventionAt(offset: number): Convention {
    return this.vocabularyAt(offset).convention;
  }

  scopeAt(offset: number, codeScope?: CodeScope): DocumentScope {
    return new DocumentScope(this, this.builtInsAt(offset), offset, codeScope);
  }

  /** A new evaluation with the convention that holds at the offset. */
  evaluationAt(offset: number, budget = new Budget()): Evaluation {
    return new Evaluation(this.conventionAt(offset), budget, this.clockSeconds);
  }

  /** Does the work, or returns `Postponed` as soon as it needs a heavy statement that has not been evaluated yet. */
  withLowBudget<T>(work: () => T): T | Postponed {
    try {
      return this.withBudget(true, work);
    } catch (error) {
      if (error instanceof Postponed) return error;
      throw error;
    }
  }

  resultOf(entry: Entry): Result {
    let result = this.results[entry.position];
    if (result) return result;
    if (this.chainLength >= MAX_CHAIN_LENGTH) this.evaluateAbove(entry);
    this.chainLength++;
    try {
      result = this.evaluateEntry(entry);
    } finally {
      this.chainLength--;
    }
    this.results[entry.position] = result;
    return result;
  }

  /** One for each expression of the statement; none where it does not parse. */
  tracesOf(entry: Entry): readonly Trace[] {
    const { statement, problem } = entry.parsed;
    const traces =
      this.traces.get(entry) ?? (problem ? [] : expressionsOf(statement).map((expression) => this.trace(expression)));
    this.traces.set(entry, traces);
    return traces;
  }

  /** Evaluates any expression among the names at an offset, which is its own start unless given. */
  trace(expression: Expression, offset = expression.span.start): Trace {
    return trace(expression, this.scopeAt(offset), this.evaluationAt(offset));
  }

  /** The whole expressions that touch a span, of math comments and of code, in order. */
  tracesIn(span: Span): Trace[] {
    const comments = this.entries.within(span).flatMap((entry) => this.tracesOf(entry));
    const lines = this.code?.linesIn(span).map((line) => line.trace) ?? [];
    return [...comments, ...lines].sort((a, b) => a.span.start - b.span.start);
  }

  factOf(entry: Entry, key: string, offset: number): Fact | undefined {
    const { statement } = entry.parsed;
    if (statement.kind !== 'given') return offset > entry.span.end ? this.resultOf(entry).facts[0] : undefined;
    const binding = statement.bindings.findLast(
      ({ target, value }) => value.span.end < offset && structureKey(target) === key,
    );
    const fact = binding && this.givenFact(binding);
    if (!binding || fact?.status !== 'known') return fact;
    const assumption: Assumption = { name: key, value: fact.value, origin: 'given', span: binding.value.span };
    return { ...fact, assumptions: mergeByName([assumption], fact.assumptions) };
  }

  definitionOf(entry: Entry, key: string): Trace | undefined {
    return this.tracesOf(entry).at(entry.keys.lastIndexOf(key));
  }

  private evaluateEntry(entry: Entry): Result {
    const parsed = entry.parseUncached();
    const { statement, problem } = parsed;
    if (problem) return toResult(entry, parsed, [{ status: 'failed', problem }], [], this.language);
    if (statement.kind !== 'value') {
      const facts = statement.kind === 'given' ? statement.bindings.map((binding) => this.givenFact(binding)) : [];
      return toResult(entry, parsed, facts, [], this.language);
    }
    const { fact, notes } = this.outcomeOf(entry, statement.expression);
    return toResult(entry, parsed, [fact], notes, this.language);
  }

  private outcomeOf(entry: Entry, expression: Expression): Outcome {
    const { start } = entry.span;
    if (this.hasLowBudget && this.postponed.has(entry)) throw new Postponed(start);
    const heavy = this.clockSeconds === 0 ? this.snapshot.heavy : undefined;
    const cached = heavy?.get(this, entry);
    if (cached) return this.quota.admit(cached, expression.span);
    const budget = new Budget(this.hasLowBudget ? MAX_LIGHT_STEPS : undefined);
    const outcome = evaluate(expression, this.scopeAt(start), this.evaluationAt(start, budget));
    const isHeavy = budget.spent > MAX_LIGHT_STEPS;
    if (isHeavy && this.hasLowBudget) {
      this.postponed.add(entry);
      throw new Postponed(start);
    }
    const admitted = this.quota.admit(outcome, expression.span);
    if (isHeavy && admitted === outcome) heavy?.set(this, entry, outcome);
    return admitted;
  }

  private withBudget<T>(hasLowBudget: boolean, work: () => T): T {
    const before = this.hasLowBudget;
    this.hasLowBudget = hasLowBudget;
    try {
      return work();
    } finally {
      this.hasLowBudget = before;
    }
  }

  /** Evaluates the definitions above an entry from the top down, so that a long chain of them cannot overflow the stack. */
  private evaluateAbove(last: Entry): void {
    const { chainLength } = this;
    this.chainLength = 0;
    try {
      for (const entry of this.entries.all) {
        if (entry === last) break;
        if (entry.keys.length > 0) this.resultOf(entry);
      }
    } finally {
      this.chainLength = chainLength;
    }
  }

  private givenFact(binding: Binding): Fact {
    const fact = this.givenFacts.get(binding) ?? this.evaluateGiven(binding);
    this.givenFacts.set(binding, fact);
    return fact;
  }

  private evaluateGiven({ target, value }: Binding, codeScope?: CodeScope): Fact {
    const { start } = target.span;
    // The code's interpreter asks for givens, and cannot be left halfway.
    return this.withBudget(false, () => evaluate(value, this.scopeAt(start, codeScope), this.evaluationAt(start)).fact);
  }

  private givensOf({ parsed: { statement } }: Entry): Given[] {
    return (statement.kind === 'given' ? statement.bindings : []).map((binding) => {
      const [key, { span }] = [structureKey(binding.target), binding.value];
      const evaluate = (scope: CodeScope): Assumption | undefined => {
        const fact = this.evaluateGiven(binding, scope);
        return fact.status === 'known' ? { name: key, value: fact.value, origin: 'given', span } : undefined;
      };
      return { offset: span.end, key, evaluate };
    });
  }

  private builtInsAt(offset: number): BuiltIns {
    const engine = this.entries.engines.length > 0 ? this.statedEngineAt(offset) : this.engine.id;
    return this.builtIns.get(engine) ?? this.openBuiltIns(engine);
  }

  private statedEngineAt(offset: number): EngineId {
    if (this.language !== 'gmath' && !this.entries.at(offset)) return this.engine.id;
    return (
      this.entries.engines.findLast((statement) => statement.offset <= offset)?.engine ?? this.snapshot.openingEngine
    );
  }

  private openBuiltIns(engine: EngineId): BuiltIns {
    const builtIns = new BuiltIns(
      this.snapshot.vocabularyOf(engine),
      (name) => this.code?.usesAsVariable(name) ?? false,
    );
    this.builtIns.set(engine, builtIns);
    return builtIns;
  }
}
