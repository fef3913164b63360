import type { Vocabulary } from '../engines';
import type { Assumption, Fact } from '../language/fact';
import type { Span } from '../language/span';
import type { Trace } from '../language/trace';

/** The values in one version of a source file's code. Each is computed on demand, and cached. */
export interface HostCode {
  /** The engine's names as this file's imports reach them. A math comment reaches them all. */
  readonly vocabulary: Vocabulary;
  scopeAt(offset: number): CodeScope;
  /** The innermost function whose body holds the offset. */
  functionAt(offset: number): CodeFunction | undefined;
  /** Whether the code uses this name as a variable anywhere in the file, declared there or not. */
  usesAsVariable(name: string): boolean;
  /**
   * The declarations, assignments, returns, conditions and bare expressions that overlap the span, in order. With `from`,
   * also those since that offset in the functions around the span.
   */
  linesIn(span: Span, from?: number): readonly CodeLine[];
}

export interface CodeFunction {
  /** With its class, where it has one: `Mover.Update`. */
  readonly name: string;
  readonly span: Span;
}

/** The code's names as they stand at one place. */
export interface CodeScope {
  /**
   * By structure key: a variable, a member path, a pure function, or whatever a `given` above has supplied.
   * Undefined if the key's head is no name of the code, so that the engine's and the library's names come next.
   */
  find(key: string): CodeName | undefined;
  /** For completion and suggestions. */
  names(): readonly string[];
}

export interface CodeName {
  readonly fact: Fact;
  /** Where this file declares it. */
  readonly declaration?: Span;
  /** The expression in this file that its value came from, unchanged since. */
  readonly definition?: () => Trace | undefined;
}

export interface CodeLine {
  readonly kind: 'declaration' | 'assignment' | 'return' | 'condition' | 'expression';
  readonly span: Span;
  /** What is declared or assigned to. An assignment's target has a trace, of the state before it. */
  readonly target?: { readonly name: string; readonly span: Span; readonly trace?: Trace };
  /** Its value is what the target holds afterwards, so after conversion to the declared type. */
  readonly trace: Trace;
}

/** One binding of a `given` comment, which takes effect when execution passes the comment. */
export interface Given {
  readonly offset: number;
  readonly key: string;
  /** Evaluates the comment's expression among the code's names there; undefined if that fails. */
  evaluate(scope: CodeScope): Assumption | undefined;
}
