import { endOfMatch } from '../sticky';
import type { NumberNode } from '../syntax';
import { type Numeral, readNumber } from './numbers';

export type TokenKind = 'number' | 'name' | 'symbol' | 'string' | 'unclosed' | 'end';

const SPACE = /[\s\u200b]+/y;
const REMARK = /(?:\/\/|#)[^\r\n]*/y;
// Unicode lets a middle dot continue a name, but here it is the dot product.
const NAME = /[\p{ID_Start}_$](?:(?!·)[\p{ID_Continue}$])*/uy;
const STRING = /"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)*'/y;
const SYMBOL = /\*\*|<<|>>|<=|>=|==|!=|&&|\|\||=>|->|::|\.\.|\/\/|[^]/uy;
const PLAIN_SPELLINGS = new Map([
  ['−', '-'],
  ['•', '·'],
  ['⋅', '·'],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
]);

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

/** By ASCII code. A `single` is a symbol that no other starts with; a `joiner` may be the first half of one. */
const CLASSES = ASCII.map((character) => {
  if (/\d/.test(character)) return 'digit';
  if (/[\w$]/.test(character)) return 'letter';
  if ('()[]{},+^%?~@;'.includes(character)) return 'single';
  if (character === ' ') return 'blank';
  return '*/-=<>!&|:.'.includes(character) ? 'joiner' : 'other';
});

function classAt(source: string, offset: number): (typeof CLASSES)[number] | 'wide' | 'end' {
  if (offset >= source.length) return 'end';
  const code = source.charCodeAt(offset);
  return code < CLASSES.length ? CLASSES[code] : 'wide';
}

/**
 * A cursor over the tokens of a text. Allocating an object for each token would cost as much as parsing.
 * It never fails: a character that means nothing is a symbol that the parser will not know.
 */
export class Lexer {
  kind: TokenKind = 'end';
  /** Offsets into the document. */
  start: number;
  end: number;
  /** A name, a string's content, or the quote of one that is never closed. */
  text = '';
  /** The symbol in its ASCII spelling. Empty unless the token is a symbol. */
  symbol = '';
  /** The parts of the last number that was read. */
  readonly numeral: Numeral = { value: NaN, unit: undefined, decimals: 0 };

  /** Stands before the offset until the first `advance`. `origin` is where the source starts in its document. */
  constructor(
    readonly source: string,
    readonly origin: number,
    readonly skipsRemarks: boolean,
    offset = origin,
  ) {
    this.start = this.end = offset;
  }

  /** A new node, if the token is a number. */
  get number(): NumberNode | undefined {
    if (this.kind !== 'number') return undefined;
    const { value, unit, decimals } = this.numeral;
    return { kind: 'number', span: { start: this.start, end: this.end }, value, unit, decimals };
  }

  /** Nearly all tokens are numbers, ASCII names and symbols of one character, which need no pattern. */
  advance(): void {
    const { source, origin } = this;
    let offset = this.end - origin;
    let first = classAt(source, offset);
    while (first === 'blank') first = classAt(source, ++offset);
    this.start = origin + offset;
    if (first === 'single' || (first === 'joiner' && this.isLoneJoiner(offset))) {
      this.kind = 'symbol';
      this.symbol = ASCII[source.charCodeAt(offset)];
      this.end = origin + offset + 1;
      return;
    }
    this.symbol = '';
    if (first === 'letter') this.readName(offset);
    else if (first === 'end') this.take('end', offset);
    else if (!this.readNumber(offset)) this.readAny(offset);
  }

  private isLoneJoiner(offset: number): boolean {
    const next = classAt(this.source, offset + 1);
    return next !== 'joiner' && (next !== 'digit' || this.source[offset] !== '.');
  }

  private readName(offset: number): void {
    const { source } = this;
    let end = offset;
    let next;
    do next = classAt(source, ++end);
    while (next === 'letter' || next === 'digit');
    if (next === 'wide') this.readAny(offset);
    else this.take('name', end, source.slice(offset, end));
  }

  private readNumber(offset: number): boolean {
    const end = readNumber(this.source, offset, this.numeral);
    if (end > offset) this.take('number', end);
    return end > offset;
  }

  private readAny(offset: number): void {
    const { source } = this;
    const gapEnd = this.endOfGap(offset);
    if (gapEnd > offset) {
      this.end = this.origin + gapEnd;
      this.advance();
      return;
    }
    const first = source[offset];
    if (first === '"' || first === "'") {
      const end = endOfMatch(STRING, source, offset);
      if (end === undefined) this.take('unclosed', source.length, first);
      else this.take('string', end, source.slice(offset + 1, end - 1).replace(/\\(["'\\])/g, '$1'));
      return;
    }
    const nameEnd = endOfMatch(NAME, source, offset);
    const end = nameEnd ?? endOfMatch(SYMBOL, source, offset) ?? source.length;
    const text = source.slice(offset, end);
    this.take(nameEnd === undefined ? 'symbol' : 'name', end, text);
    if (nameEnd === undefined) this.symbol = PLAIN_SPELLINGS.get(text) ?? text;
  }

  /** Past all the spaces and remarks from an offset. */
  private endOfGap(offset: number): number {
    for (let end = offset; ;) {
      const further =
        endOfMatch(SPACE, this.source, end) ?? (this.skipsRemarks ? endOfMatch(REMARK, this.source, end) : undefined);
      if (further === undefined) return end;
      end = further;
    }
  }

  private take(kind: TokenKind, end: number, text = ''): void {
    this.kind = kind;
    this.end = this.origin + end;
    this.text = text;
  }
}
