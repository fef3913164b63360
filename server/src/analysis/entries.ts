import type { EngineId } from '../conventions/engines';
import type { Language } from '../conventions/languages';
import type { Dependencies } from '../flow/program/dependencies';
import { parseStatement, type Parsed, type ParseOptions } from '../language/parser/statements';
import type { Span } from '../language/span';
import { structureKey } from '../language/tree';
import { findMathComments, hasWordInCode, type MathComment } from '../source/comments';
import { countWhile } from '../source/lines';
import { findSheetStatements } from '../source/sheet';

/** One math comment, or one statement of a sheet. It is parsed when first asked. */
export class Entry {
  private result: Parsed | undefined;

  constructor(
    /** Its index among the document's entries. */
    readonly position: number,
    readonly text: string,
    /** The statement alone. */
    readonly span: Span,
    /** With the comment's leader and closer; in a sheet, the statement again. */
    readonly comment: Span,
    private readonly options: ParseOptions,
  ) {}

  get parsed(): Parsed {
    return (this.result ??= this.parseUncached());
  }

  /** Parses without caching the tree. A tree takes many times the memory of its text, and keeping it costs more than parsing. */
  parseUncached(): Parsed {
    return this.result ?? parseStatement(this.text, this.span.start, this.options);
  }

  /** The structure keys that it defines or gives. */
  get keys(): readonly string[] {
    const { statement } = this.parsed;
    if (statement.kind === 'given') return statement.bindings.map(({ target }) => structureKey(target));
    return statement.kind === 'value' && statement.name ? [statement.name.name] : [];
  }
}

/** Finds the name that a statement may define, without parsing it. */
const DEFINED_NAME = /^([^\s=(]+)\s*(?:\([^()]*\)\s*)?=(?![=>])/;

const KEYWORD = /^(?:given|engine)\s/;

/** The entries of one version of a document, in order. */
export class Entries {
  /** The well-formed `given` statements. */
  readonly givens: readonly Entry[];
  /** Each `engine` statement. */
  readonly engines: readonly { readonly offset: number; readonly engine: EngineId }[];
  readonly all: readonly Entry[];
  private readonly codeNames = new Map<string, boolean>();
  private byKey: Map<string, Entry[]> | undefined;

  constructor(
    private readonly text: string,
    private readonly language: Language,
    private readonly dependencies?: Dependencies,
  ) {
    const options =
      language === 'gmath' ? { skipsRemarks: true } : { isCodeName: (name: string) => this.isCodeName(name) };
    this.all = findStatements(text, language).map(
      ({ statement, comment }, position) =>
        new Entry(position, text.slice(statement.start, statement.end), statement, comment, options),
    );
    const keyworded = this.all.filter((entry) => KEYWORD.test(entry.text) && !entry.parsed.problem);
    this.givens = keyworded.filter(({ parsed }) => parsed.statement.kind === 'given');
    this.engines = keyworded.flatMap(({ span, parsed: { statement } }) =>
      statement.kind === 'engine' ? [{ offset: span.start, engine: statement.engine }] : [],
    );
  }

  get count(): number {
    return this.all.length;
  }

  /** Whether `name->member` is the access of a member, and no function of `name`. */
  private isCodeName(name: string): boolean {
    const { text, language } = this;
    if (language !== 'c' && language !== 'cpp') return false;
    this.dependencies?.add('word', name);
    const isCodeName = this.codeNames.get(name) ?? hasWordInCode(text, language, name);
    this.codeNames.set(name, isCodeName);
    return isCodeName;
  }

  /** Those that touch the span. */
  within({ start, end }: Span): readonly Entry[] {
    return this.all.slice(
      countWhile(this.all, ({ comment }) => comment.end < start),
      countWhile(this.all, ({ comment }) => comment.start <= end),
    );
  }

  at(offset: number): Entry | undefined {
    return this.within({ start: offset, end: offset }).at(-1);
  }

  /** The entries that define or give the key and start before the offset, the latest first. */
  *defining(key: string, offset: number): Generator<Entry> {
    const candidates = this.index().get(key) ?? [];
    for (let position = countWhile(candidates, ({ span }) => span.start < offset) - 1; position >= 0; position--) {
      if (candidates[position].keys.includes(key)) yield candidates[position];
    }
  }

  mayDefine(key: string): boolean {
    return this.index().has(key);
  }

  /** Every key that may be defined or given somewhere. */
  keys(): Iterable<string> {
    return this.index().keys();
  }

  private index(): Map<string, Entry[]> {
    if (this.byKey) return this.byKey;
    const byKey = new Map<string, Entry[]>();
    const givens = new Set(this.givens);
    for (const entry of this.all) {
      for (const key of givens.has(entry) ? entry.keys : (DEFINED_NAME.exec(entry.text)?.slice(1) ?? [])) {
        if (!byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
      }
    }
    return (this.byKey = byKey);
  }
}

function findStatements(text: string, language: Language): readonly MathComment[] {
  if (language !== 'gmath') return findMathComments(text, language);
  return findSheetStatements(text).map((span) => ({ statement: span, comment: span }));
}
