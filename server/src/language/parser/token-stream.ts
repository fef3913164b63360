import type { Problem } from '../problem';
import type { Span } from '../span';
import { Lexer, type TokenKind } from './lexer';

/** A statement's next token, and the first thing found wrong with it. Later faults mostly follow from that one. */
export class TokenStream extends Lexer {
  problem: Problem | undefined = undefined;
  /** The offsets of the token taken last, or of the first token before any is taken. */
  previousStart: number;
  previousEnd: number;
  private previousKind: TokenKind;

  constructor(source: string, origin: number, skipsRemarks: boolean) {
    super(source, origin, skipsRemarks);
    this.advance();
    this.previousStart = this.start;
    this.previousEnd = this.end;
    this.previousKind = this.kind;
  }

  get span(): Span {
    return { start: this.start, end: this.end };
  }

  get previous(): Span {
    return { start: this.previousStart, end: this.previousEnd };
  }

  /** Takes the next token, unless that is the end. */
  next(): void {
    if (this.kind === 'end') return;
    this.previousStart = this.start;
    this.previousEnd = this.end;
    this.previousKind = this.kind;
    this.advance();
  }

  accept(symbol: string): boolean {
    if (this.symbol !== symbol) return false;
    this.next();
    return true;
  }

  /** A later token than the next. It is read afresh, so this is for rare cases. */
  peek(ahead = 1): Lexer {
    const lexer = new Lexer(this.source, this.origin, this.skipsRemarks, this.end);
    for (let count = 0; count < ahead; count++) lexer.advance();
    return lexer;
  }

  skipToEnd(): void {
    while (this.kind !== 'end') this.next();
  }

  /** From a start to the end of the token taken last. */
  spanFrom(start: number): Span {
    return { start, end: Math.max(start, this.previousEnd) };
  }

  textOf({ start, end }: Span): string {
    return this.source.slice(start - this.origin, end - this.origin);
  }

  report(span: Span, message: string, hint?: string, code: Problem['code'] = 'syntax'): void {
    this.problem ??= { code, span, message, hint };
  }

  /** Reports the next token, which cannot go on from what stands before it. */
  reportUnexpected(expected: string): void {
    const { kind, symbol, span, previous, previousKind } = this;
    const [before, found] = [this.textOf(previous), this.textOf(span)];
    const endsValue = previousKind === 'number' || previousKind === 'name' || before === ')';
    if (kind === 'end') this.report(previous, `Expected ${expected} after ${before}.`);
    else if (kind === 'unclosed') this.report(span, 'This string is never closed.', `End it with ${this.text}.`);
    else if (symbol === '=>')
      this.report(span, 'A check stands last in its statement.', 'For a function, write x -> x * 2.');
    else if (symbol === '//') this.report(span, 'There is no // operator.', 'Write floor(a / b).');
    else if (endsValue && /^(°|deg|degrees|rad|turn)$/.test(found)) {
      const unit = found === 'degrees' ? 'deg' : found;
      const spelling = previousKind === 'number' ? `${before}${unit}` : `${before === ')' ? '(…)' : before} * 1${unit}`;
      this.report(span, 'A unit belongs directly to a number.', `Write ${spelling}.`);
    } else if (endsValue && (kind === 'name' || kind === 'number' || symbol === '(')) {
      const [left, right] = [before === ')' ? '(…)' : before, found === '(' ? '(…)' : found];
      this.report({ start: previous.start, end: span.end }, 'There is no implied product.', `Write ${left}*${right}.`);
    } else this.report(span, `Expected ${expected}, not ${found}.`);
  }
}
