import { describeLimit, LIMITS } from '../limits';
import { joinSpans } from '../span';
import type { Argument, Expression, NameNode } from '../syntax';
import type { TokenStream } from './token-stream';

/** From loosest to tightest. Looser still are `?:` and `->`; tighter are the signs, then powers. */
const BINARY_LEVELS = ['||', '&&', '== != < <= > >=', '..', '|', '&', '<< >>', '+ -', '* / % × · @'];
const PRECEDENCE = new Map(BINARY_LEVELS.flatMap((level, rank) => level.split(' ').map((symbol) => [symbol, rank])));
const BOOLEANS = new Map(Object.entries({ true: true, false: false, True: true, False: false }));

/** Most operands are followed by one of these, or by no symbol at all, and then no rule need be tried. */
function endsOperand(symbol: string): boolean {
  return symbol === ',' || symbol === ')' || symbol === '';
}

/** Always returns a tree, with `missing` nodes for the holes. */
export class ExpressionParser {
  private depth = 0;

  constructor(
    private readonly tokens: TokenStream,
    private readonly isCodeName: (name: string) => boolean,
  ) {}

  expression(): Expression {
    const { tokens, depth } = this;
    // Most items of a tuple or call are a lone number, which need not pass through every level of precedence.
    const { number } = tokens;
    if (number) tokens.next();
    if (number && endsOperand(tokens.symbol)) return number;
    const head = this.binary(0, number);
    let whole = head;
    if (tokens.accept('->') && this.deepen()) whole = this.lambda(head);
    else if (tokens.accept('?') && this.deepen()) whole = this.conditional(head);
    this.depth = depth;
    return whole;
  }

  /** Anything but a name in a list of parameters is reported. */
  parameters(candidates: readonly Expression[]): NameNode[] {
    const names = candidates.filter((candidate) => candidate.kind === 'name');
    const stray = candidates.find(({ kind }) => kind !== 'name');
    const twice = names.find(({ name }, position) => names.findIndex((other) => other.name === name) < position);
    if (stray) this.tokens.report(stray.span, 'A parameter must be a name.', 'Write x -> x * 2, or f(x) = x * 2.');
    if (twice) this.tokens.report(twice.span, `There is already a parameter named ${twice.name}.`, 'Rename one.');
    return names;
  }

  private lambda(head: Expression): Expression {
    const parameters = this.parameters(
      head.kind === 'tuple' ? head.items : [head.kind === 'group' ? head.inner : head],
    );
    const body = this.expression();
    return { kind: 'lambda', span: joinSpans(head.span, body.span), parameters, body };
  }

  private conditional(condition: Expression): Expression {
    const whenTrue = this.expression();
    const whenFalse = this.tokens.accept(':') ? this.expression() : this.missing('a colon');
    return { kind: 'conditional', span: joinSpans(condition.span, whenFalse.span), condition, whenTrue, whenFalse };
  }

  /** `first` is what it starts with, if that has been taken already. */
  private binary(loosest: number, first?: Expression): Expression {
    const { tokens, depth } = this;
    let left = this.unary(first);
    while (!endsOperand(tokens.symbol)) {
      const operator = tokens.symbol;
      const rank = PRECEDENCE.get(operator);
      if (rank === undefined || rank < loosest || !this.deepen()) break;
      tokens.next();
      const right = this.binary(rank + 1);
      left = { kind: 'binary', span: joinSpans(left.span, right.span), operator, left, right };
    }
    this.depth = depth;
    return left;
  }

  private unary(first?: Expression): Expression {
    const { tokens, depth } = this;
    if (!this.deepen()) return this.missing('a value');
    const { symbol, start } = tokens;
    let node: Expression;
    if (!first && (symbol === '-' || symbol === '+' || symbol === '!' || symbol === '~')) {
      tokens.next();
      const operand = this.unary();
      node = { kind: 'unary', span: { start, end: operand.span.end }, operator: symbol, operand };
    } else {
      node = first ?? this.primary();
      if (!endsOperand(tokens.symbol)) node = this.power(this.postfix(node));
    }
    this.depth = depth;
    return node;
  }

  private power(left: Expression): Expression {
    const operator = this.tokens.symbol;
    if (operator !== '^' && operator !== '**') return left;
    this.tokens.next();
    const right = this.unary();
    return { kind: 'binary', span: joinSpans(left.span, right.span), operator, left, right };
  }

  private postfix(head: Expression): Expression {
    const { depth } = this;
    let node = head;
    for (let longer = this.extend(node); longer; longer = this.deepen() ? this.extend(node) : undefined) node = longer;
    this.depth = depth;
    return node;
  }

  /** The node with one more call, member or index, if one follows. */
  private extend(target: Expression): Expression | undefined {
    const { kind } = target;
    if (kind === 'member') this.skipTypeArgument();
    switch (this.tokens.symbol) {
      case '(':
        return kind === 'number' ? undefined : this.call(target, ')');
      case '{':
        return kind === 'name' || kind === 'member' ? this.call(target, '}') : undefined;
      case '[':
        return this.index(target);
      case '.':
      case '::':
        return this.member(target);
      case '->':
        return this.isAtPointerMember(target) ? this.member(target) : undefined;
      default:
        return undefined;
    }
  }

  private call(callee: Expression, closer: string): Expression {
    const { tokens } = this;
    const opener = tokens.start;
    const args: Argument[] = [];
    let stray: Argument | undefined;
    let isAfterName = false;
    tokens.next();
    while (tokens.symbol !== closer) {
      const argument = this.argument();
      if (argument.name) isAfterName = true;
      else if (isAfterName) stray ??= argument;
      args.push(argument);
      if (!tokens.accept(',')) break;
    }
    const end = this.close(opener, closer);
    if (stray) tokens.report(stray.value.span, 'An argument without a name cannot follow a named one.', 'Name it too.');
    return { kind: 'call', span: { start: callee.span.start, end }, callee, args };
  }

  private argument(): Argument {
    const value = this.expression();
    return this.tokens.symbol === ':' && value.kind === 'name' && this.tokens.accept(':')
      ? { name: value, value: this.expression() }
      : { value };
  }

  private index(target: Expression): Expression {
    const { tokens } = this;
    const opener = tokens.start;
    const indices = this.items(']');
    const end = this.close(opener, ']');
    if (indices.length === 0) tokens.report(tokens.previous, 'Expected an index.', 'Indices start at 0.');
    return { kind: 'index', span: { start: target.span.start, end }, target, indices };
  }

  private member(target: Expression): Expression {
    const { tokens } = this;
    const { end } = tokens;
    tokens.next();
    if (tokens.kind !== 'name') tokens.reportUnexpected('a name');
    const { name, span: nameSpan } = tokens.kind === 'name' ? this.name() : { name: '', span: { start: end, end } };
    return { kind: 'member', span: joinSpans(target.span, nameSpan), target, name, nameSpan };
  }

  /** `cam->fov`, as against the function `t->t*t`. */
  private isAtPointerMember(target: Expression): boolean {
    const { tokens } = this;
    if (tokens.start !== target.span.end || tokens.peek().start !== tokens.end) return false;
    if (target.kind === 'name') return target.name === 'this' || this.isCodeName(target.name);
    return target.kind === 'member' || target.kind === 'call' || target.kind === 'index';
  }

  /** The `<float>` of `glm::pi<float>()`, which changes nothing where all numbers are float64. */
  private skipTypeArgument(): void {
    const { tokens } = this;
    if (tokens.symbol !== '<' || !/^(float|double)$/.test(tokens.peek().text)) return;
    if (tokens.peek(2).symbol === '>' && tokens.peek(3).symbol === '(') {
      for (let count = 0; count < 3; count++) tokens.next();
    }
  }

  private primary(): Expression {
    const { tokens } = this;
    const { kind, symbol, number, text } = tokens;
    if (kind === 'name') return this.word();
    if (symbol === '(' || symbol === '[') return this.sequence(symbol === '(' ? ')' : ']');
    if (!number && kind !== 'string') return this.missing('a value');
    tokens.next();
    return number ?? { kind: 'string', span: tokens.previous, value: text };
  }

  private word(): Expression {
    const node = this.name();
    const truth = BOOLEANS.get(node.name);
    if (truth !== undefined) return { kind: 'boolean', span: node.span, value: truth };
    if (this.tokens.kind !== 'name' || node.name !== 'new') return node;
    const constructed = this.postfixUpToCall(this.name());
    return { ...constructed, span: joinSpans(node.span, constructed.span) };
  }

  private name(): NameNode {
    const { span, text } = this.tokens;
    this.tokens.next();
    return { kind: 'name', span, name: text };
  }

  /** What follows `new`: a path and its arguments. */
  private postfixUpToCall(head: Expression): Expression {
    const longer = head.kind === 'call' || !this.deepen() ? undefined : this.extend(head);
    return longer ? this.postfixUpToCall(longer) : head;
  }

  private sequence(closer: string): Expression {
    const { tokens } = this;
    const { start } = tokens;
    const items = this.items(closer);
    const span = { start, end: this.close(start, closer) };
    if (closer === ']') return { kind: 'list', span, items };
    if (items.length === 0 && tokens.symbol !== '->') tokens.report(span, 'Expected a value between the brackets.');
    return items.length === 1 ? { kind: 'group', span, inner: items[0] } : { kind: 'tuple', span, items };
  }

  /** Expressions between commas, from the opening bracket that is next. */
  private items(closer: string): Expression[] {
    const { tokens } = this;
    const items: Expression[] = [];
    tokens.next();
    while (tokens.symbol !== closer) {
      items.push(this.expression());
      if (!tokens.accept(',')) break;
    }
    return items;
  }

  /** Gives the end of the bracket that opens at an offset. Left open, it reaches to where the parser stopped. */
  private close(opener: number, closer: string): number {
    const { tokens } = this;
    if (tokens.accept(closer)) return tokens.previousEnd;
    const span = { start: opener, end: opener + 1 };
    if (tokens.kind === 'end') tokens.report(span, `This ${tokens.textOf(span)} is never closed.`, `Add ${closer}.`);
    else tokens.reportUnexpected(`a comma or ${closer}`);
    return tokens.start;
  }

  private missing(expected: string): Expression {
    const { start, previousEnd } = this.tokens;
    this.tokens.reportUnexpected(expected);
    return { kind: 'missing', span: { start: Math.min(previousEnd, start), end: start } };
  }

  /** Bounds the height of the tree, so that whatever walks it may recurse. */
  private deepen(): boolean {
    if (++this.depth <= LIMITS.nesting.max) return true;
    this.tokens.report(this.tokens.span, describeLimit(LIMITS.nesting), 'Name a part of it.', 'limit-exceeded');
    this.tokens.skipToEnd();
    return false;
  }
}
