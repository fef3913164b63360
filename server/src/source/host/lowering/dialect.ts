import type { Rewritten } from '../parsing/rewriting';
import type { ParseContext, Syntax } from '../parsing/syntax';
import type { HostExpression, HostStatement, Import } from '../tree';
import type { Operators } from './operators';

export type ExpressionRule = (node: Syntax) => HostExpression;
export type StatementRule = (node: Syntax) => HostStatement | readonly HostStatement[];

/** How one language is lowered. Rules are found by the grammar's name for a node; a node without one is opaque. */
export interface Dialect {
  readonly grammar: string;
  /** What marks the end of a block, which tells how far a syntax error reaches. */
  readonly layout: 'braces' | 'indentation' | 'keywords';
  /** The nodes that hold statements or members. An error inside one leaves what is round it sound. */
  readonly blocks: ReadonlySet<string>;
  readonly expressions: Readonly<Partial<Record<string, ExpressionRule>>>;
  readonly statements: Readonly<Partial<Record<string, StatementRule>>>;
  readonly operators: Operators;
  /** The functions whose calls a release build leaves out, arguments and all. */
  readonly debugCalls: RegExp | undefined;
  /** Finds the spellings that hide a name, or code, from the grammar. */
  readonly misleading: RegExp | undefined;
  /** The normal form under which two spellings are one name. */
  readonly normalForm: 'NFC' | 'NFKC' | undefined;
  /** The names that may be declared inside an expression, and outlive it. */
  readonly boundInside?: (node: Syntax) => readonly Syntax[];
  /** Whether a statement's rule copes with broken syntax in this node by itself. */
  readonly tolerates?: (node: Syntax) => boolean;
  /** Turns what the grammar cannot read into what it can, after any preprocessing. */
  readonly adapt?: (input: Rewritten, source: Pick<ParseContext, 'language'>) => Rewritten;
  /** A text of the same length that the grammar gets instead. The nodes still have the words of the real one. */
  readonly disguise?: (text: string, source: Pick<ParseContext, 'language'>) => string;
  /** By default, the statements of the root. */
  readonly items?: (root: Syntax) => HostStatement[];
  imports(root: Syntax): Import[];
}
