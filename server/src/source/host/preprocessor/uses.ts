import type { Span } from '../../../language/span';
import { inAnyScript } from '../../any-script';
import { bracketEnd, characterBefore, skipBlanks } from '../parsing/brackets';
import type { Rewriter } from '../parsing/rewriting';
import { annotation } from './annotations';
import type { Scanned } from './directives';
import { Expansion } from './expansion';
import { type Candidates, tokensOf, UNTOUCHED } from './macros';
import { mayGovern, standsBeforeClassName } from './surroundings';

const LETTER = inAnyScript(/[A-Za-z_]/);

export const MAX_EXPANDED_TOKENS = 5_000_000;

/** Calls `read` on each match from an offset on. It returns the offset at which the search goes on. */
export function readMatches(
  pattern: RegExp,
  code: string,
  from: number,
  read: (word: string, start: number) => number,
): void {
  pattern.lastIndex = from;
  for (let word = pattern.exec(code); word; word = pattern.exec(code)) pattern.lastIndex = read(word[0], word.index);
}

/** Expands the macros in the code between directives, and mends what unknown ones would spoil. */
export class MacroUses {
  /** Tokens expanded and characters searched so far. */
  cost = 0;
  /** The cached expansions of the macros that take no arguments. */
  private readonly expansions = new Map<string, string>();
  private closedAt = 0;

  constructor(
    private readonly file: Pick<Scanned, 'text' | 'code'>,
    private readonly candidatesOf: (name: string) => Candidates,
    private readonly rewriter: Rewriter,
    private readonly doubts: Span[],
  ) {}

  /** Must be called whenever a macro may have changed. */
  forgetExpansions(): void {
    this.expansions.clear();
  }

  /** Returns where to read on. The code ends at the next directive. */
  read(word: string, start: number, code: string): number {
    let end = start + word.length;
    // The suffix of `1.F`.
    if (/\d\.$/.test(code.slice(Math.max(0, start - 2), start))) return end;
    if (this.cost > MAX_EXPANDED_TOKENS) {
      this.doubts.push({ start, end: code.length });
      return code.length;
    }
    const known = this.expansions.get(word);
    if (known !== undefined) {
      this.cost += known.length;
      this.rewriter.replace(start, end, known);
      return end;
    }
    if (this.candidatesOf(word) === UNTOUCHED && !annotation(word)) {
      if (word === word.toUpperCase() && standsBeforeClassName(code, start, end)) this.rewriter.replace(start, end, '');
      else if (word.includes('_')) return this.closeUnknownMacro(start, end, code);
      return end;
    }
    const expansion = new Expansion(this.candidatesOf);
    const context = { needed: false };
    const tokens = expansion.expand([word], () => {
      context.needed = true;
      const open = skipBlanks(code, end);
      if (code[open] !== '(') return undefined;
      const close = this.argumentsEnd(code, open);
      // A directive among the arguments ends the stretch of code before they close.
      if (close === undefined) expansion.doubtful = true;
      return close === undefined ? undefined : this.file.text.slice(open, (end = close));
    });
    this.cost += expansion.cost;
    if (expansion.doubtful) this.doubts.push({ start, end });
    const expanded = tokens.join(' ') || (expansion.doubtful ? '__dropped__' : '');
    if (expanded === word && end === start + word.length) return end;
    if (!context.needed && !expansion.doubtful) this.expansions.set(word, expanded);
    this.rewriter.replace(start, end, expanded);
    return end;
  }

  /** The search counts towards the cost, since one that fails reads the rest of the text. */
  private argumentsEnd(code: string, open: number): number | undefined {
    const close = bracketEnd(code, open);
    this.cost += (close ?? code.length) - open;
    return close;
  }

  /** An unknown macro on a line of its own often stands for whole declarations, and so has no semicolon. */
  private closeUnknownMacro(start: number, end: number, code: string): number {
    const previous = characterBefore(code, start);
    const followsAnother = skipBlanks(code, this.closedAt) === start;
    if (!followsAnother && !/^[;{}]?$/.test(previous)) return end;
    const close = (code[end] === '(' ? this.argumentsEnd(code, end) : end) ?? code.length;
    const whole = this.file.code;
    const next = skipBlanks(whole, close);
    // Before a closing brace it may be the only item of a list, unless a statement came before it.
    const endsBlock = next === whole.length || (whole[next] === '}' && (followsAnother || previous === ';'));
    if (!endsBlock && !(whole.slice(close, next).includes('\n') && LETTER.test(whole[next]))) return end;
    this.closedAt = close;
    this.rewriter.replace(start, close, `${tokensOf(this.file.text.slice(start, close)).join(' ')} ;`);
    this.doubts.push({
      start,
      end: !endsBlock && mayGovern(whole, code.slice(start, end), start, next) ? next + 1 : close,
    });
    return close;
  }
}
