import type { HostLanguage } from '../../../conventions/languages';
import type { Span } from '../../../language/span';
import { inAnyScript } from '../../any-script';
import { skipBlanks } from '../parsing/brackets';
import { Rewriter, type Rewriting, unchanged, type Rewritten } from '../parsing/rewriting';
import type { Import } from '../tree';
import { branchesOf, includedPath, scanDirectives, type Directive, type Scanned } from './directives';
import { type Candidates, MacroTable, tokensOf, UNTOUCHED } from './macros';
import { enclosingBodyEnd, holdsAttributes, holdsWholeStatements } from './surroundings';
import { MacroUses, readMatches } from './uses';
import { DirectiveWalk, type Headers, type Remnant } from './walk';

export interface PreprocessorOptions {
  /** Defined before the file starts, each with its body. */
  readonly macros?: ReadonlyMap<string, string>;
  readonly headers?: Headers;
}

export interface Preprocessed {
  /** Macros are expanded, and no directive is left but those of unresolved conditionals that hold whole statements. */
  readonly parsed: Rewritten;
  /** In the order of their starts. They may overlap. */
  readonly doubts: readonly Span[];
  readonly skipped: readonly Span[];
  readonly conditions: readonly string[];
  readonly includes: readonly Import[];
  /** By default at the end of the file. */
  readonly candidatesOf: (name: string, offset?: number) => Candidates;
}

/** A pass over a whole text, with what it takes to go over a part of it again. */
export interface Pass extends Preprocessed {
  readonly file: Scanned;
  readonly parsed: Rewriting;
  readonly stretches: readonly CodeStretch[];
  readonly cost: number;
}

/** Code between two directives that may be compiled. */
export interface CodeStretch extends Span {
  /** Finds the words in it that may be macros. C# has none. */
  readonly words?: RegExp;
}

const MAX_HEADER_DIRECTIVES = 100_000;
const MAX_UNRESOLVED_DEPTH = 30;
/** Most macros have capitals for names, so that the other words of a file need no look-up. */
const CAPITALS = String.raw`[A-Z_][A-Z\d_]\w*`;
const MAX_NAMES_IN_PATTERN = 200;
const PROGRAM_WORD = /^(?:(?:HLSL|CG)(?:PROGRAM|INCLUDE)|END(?:HLSL|CG))$/;

export function preprocess(text: string, language: HostLanguage, options: PreprocessorOptions): Pass {
  return new Preprocessor(scanDirectives(text, language), language, options).run();
}

class Preprocessor {
  private readonly table = new MacroTable();
  private readonly rewriter: Rewriter;
  private readonly walk: DirectiveWalk;
  private readonly uses: MacroUses;
  private readonly stretches: CodeStretch[] = [];
  private readonly doubts: Span[] = [];
  private readonly skipped: Span[] = [];
  private readonly conditions: string[] = [];
  private readonly includes: Import[] = [];
  /** For each open unresolved conditional: whether the grammar gets it, or only its first branch. */
  private readonly unresolved: { readonly kept: boolean; dropping: boolean }[] = [];
  private words = { source: '', pattern: /$^/g, macros: -1 };
  private programs = 0;
  private inProgram = false;

  constructor(
    private readonly file: Scanned,
    private readonly language: HostLanguage,
    { macros, headers }: PreprocessorOptions,
  ) {
    this.rewriter = new Rewriter(unchanged(file.text));
    this.uses = new MacroUses(file, (name) => this.table.get(name), this.rewriter, this.doubts);
    const expands = language !== 'csharp';
    this.walk = new DirectiveWalk(file, { table: this.table, headers, expands, allowance: MAX_HEADER_DIRECTIVES });
    for (const [name, body] of macros ?? []) this.table.set(name, [{ body }]);
    if (language === 'c') this.table.set('__cplusplus', [undefined]);
    if (language === 'cpp') this.table.set('__cplusplus', [{ body: '__cplusplus' }]);
  }

  run(): Pass {
    const { directives, text } = this.file;
    let offset = 0;
    directives.forEach((directive, index) => {
      this.readCode(offset, directive.start);
      this.readDirective(directive, index);
      offset = directive.end;
    });
    this.readCode(offset, text.length);
    this.table.offset = text.length;
    this.walk.finish();
    const { file, doubts, skipped, conditions, includes, table, stretches } = this;
    const candidatesOf: Pass['candidatesOf'] = (name, at) => table.get(name, at);
    const parsed = this.rewriter.finish();
    return { file, parsed, doubts, skipped, conditions, includes, candidatesOf, stretches, cost: this.uses.cost };
  }

  private readDirective(directive: Directive, index: number): void {
    const { start, end } = directive;
    const source = includedPath(directive);
    if (source !== undefined && this.walk.active) this.includes.push({ span: { start, end }, source });
    // Included in the middle of a function or a list, a file may add any statements or items.
    const bodyEnd =
      directive.name === 'include' && this.walk.active ? enclosingBodyEnd(this.file.code, start) : undefined;
    if (bodyEnd !== undefined) this.doubts.push({ start, end: bodyEnd - 1 });
    this.table.offset = end;
    this.uses.forgetExpansions();
    const remnant = this.walk.follow(directive);
    this.rewriter.replace(start, end, remnant ? this.spell(remnant, index) : '');
  }

  private spell(remnant: Remnant, index: number): string {
    if (remnant.kind === 'if') this.unresolved.push({ kept: this.admit(index), dropping: false });
    const conditional = remnant.kind === 'endif' ? this.unresolved.pop() : this.unresolved.at(-1);
    if (conditional?.kept === false && remnant.kind !== 'if') conditional.dropping = true;
    if (!conditional?.kept || this.dropping) return '';
    if (!('condition' in remnant)) return `#${remnant.kind}`;
    // Equal texts are taken as one condition, which does not hold where the file itself may change a name in it.
    const changeable = tokensOf(remnant.condition).some((token) => this.table.get(token) !== UNTOUCHED);
    const count = this.conditions.length;
    this.conditions.push(changeable ? `${remnant.condition} (${count + 1})` : remnant.condition);
    return `#${remnant.kind} C${count}`;
  }

  private get dropping(): boolean {
    return this.unresolved.some(({ dropping }) => dropping);
  }

  /** Whether every branch holds whole statements. If not, what the conditional touches is in doubt. */
  private admit(index: number): boolean {
    const { code, directives } = this.file;
    if (this.unresolved.length > MAX_UNRESOLVED_DEPTH) return false;
    const marks = branchesOf(directives, index);
    const { start } = marks[0];
    const closed = marks[marks.length - 1].name === 'endif';
    const end = closed ? marks[marks.length - 1].end : code.length;
    if (skipBlanks(code, start) >= end || (this.language === 'csharp' && holdsAttributes(code, start, end)))
      return false;
    if (this.unresolved.length < MAX_UNRESOLVED_DEPTH && holdsWholeStatements(code, marks)) return true;
    const next = skipBlanks(code, end);
    this.doubts.push({ start, end: code[next] === '}' ? end : next + 1 });
    return false;
  }

  private readCode(start: number, end: number): void {
    if (!this.walk.active || this.dropping) {
      this.rewriter.replace(start, end, '');
      this.skipped.push({ start, end });
    } else if (this.language === 'csharp') this.stretches.push({ start, end });
    else this.readWords(this.file.code.slice(0, end), start);
  }

  /** The code ends at the next directive. */
  private readWords(code: string, start: number): void {
    if (skipBlanks(code, start) >= code.length) return;
    const words = this.wordPattern();
    this.stretches.push({ start, end: code.length, words });
    readMatches(words, code, start, (word, at) => this.readWord(word, at, code));
  }

  private readWord(word: string, start: number, code: string): number {
    if (this.language !== 'shaderlab' || !PROGRAM_WORD.test(word)) return this.uses.read(word, start, code);
    const end = start + word.length;
    this.rewriter.replace(start, end, this.switchProgram(word, end));
    return end;
  }

  private wordPattern(): RegExp {
    if (this.words.macros !== this.table.size) {
      const others = [...this.table.names()].filter((name) => !/^[A-Z_][A-Z\d_]|[:/$]/.test(name));
      const rest = others.length > MAX_NAMES_IN_PATTERN ? [String.raw`[A-Za-z_]\w*`] : others;
      const source = String.raw`(?<!\w)(?:${[CAPITALS, ...rest].join('|')})(?!\w)`;
      const pattern = source === this.words.source ? this.words.pattern : inAnyScript(new RegExp(source, 'g'));
      this.words = { source, pattern, macros: this.table.size };
    }
    return this.words.pattern;
  }

  /** Each of ShaderLab's programs is compiled by itself, after the included blocks. */
  private switchProgram(word: string, offset: number): string {
    this.table.offset = offset;
    this.uses.forgetExpansions();
    const wasInProgram = this.inProgram;
    if (wasInProgram) this.table.undo();
    this.inProgram = word.endsWith('PROGRAM');
    if (this.inProgram) this.table.begin();
    return (wasInProgram ? '}' : '') + (this.inProgram ? `namespace Pass${++this.programs} {` : '');
  }
}
