import { LIMITS } from '../../../language/limits';
import type { Span } from '../../../language/span';
import { Misparsed, NotUnderstood, required, type ParseContext, type Syntax } from '../parsing/syntax';
import type { HostExpression, TypeNode } from '../tree';
import { startOf } from './synthetic';

// Grammars are written for highlighting, and several get precedence wrong. So an operator expression is taken apart
// into the pieces that were written, and put together again by the language's own table.

/** An operator is prefix, infix or postfix by where it stands. */
export interface OperatorPiece {
  readonly operator: string;
  readonly start: number;
  readonly end: number;
  /** Of the operator `cast`. */
  readonly target?: TypeNode;
  /** What stands inside the operator `?`: the first branch, or in `a if c else b` the condition. */
  readonly middle?: HostExpression;
}

/** An operand that has no node of its own in the file's tree. */
export interface LoweredPiece extends Span {
  readonly lowered: HostExpression;
}

/** Members, calls or indices that belong to the operand before them. */
export interface SuffixPiece extends Span {
  readonly extend: (target: HostExpression) => HostExpression;
}

export type Piece = Syntax | OperatorPiece | LoweredPiece | SuffixPiece;

export interface Operators {
  /** Loosest first, separated by spaces within a level. A prefix operator is written `-x`, and a prefix cast `castx`. */
  readonly levels: readonly string[];
  readonly rightToLeft?: readonly string[];
  /** C's spellings for the language's own. */
  readonly spellings?: Readonly<Partial<Record<string, string>>>;
  readonly conditionInMiddle?: boolean;
  /** By node type. Nothing where the node is an operand after all. */
  readonly pieces: Readonly<Partial<Record<string, (node: Syntax) => readonly Piece[] | undefined>>>;
}

const KNOWN_PREFIX = new Set(['-', '+', '!', '~']);
const UNKNOWN_INFIX = new Set(['in', 'not in', 'is', 'is not', 'instanceof', '..', '<=>']);

/** For a node that is nothing but operands and operator tokens. Neighbouring tokens make one operator: `not in`. */
export function asWritten(node: Syntax): Piece[] {
  const pieces: Piece[] = [];
  for (const child of node.all) {
    const last = pieces.at(-1);
    if (child.named || /^(?:this|base|self)$/.test(child.type)) pieces.push(child);
    else if (!last || !('operator' in last)) pieces.push(operatorAt(child));
    else pieces[pieces.length - 1] = { ...last, operator: `${last.operator} ${child.text}`, end: child.end };
  }
  return pieces;
}

export function operatorAt({ start, end, text }: Syntax, operator = text): OperatorPiece {
  return { operator, start, end };
}

/** The target of a call, member or index, which can never be a bare operator expression. */
export function postfixTarget(node: Syntax): Syntax {
  if (node.source.dialect.operators.pieces[node.type]?.(node)) throw new Misparsed();
  return node;
}

/** Nothing unless the node is an operator expression. */
export function lowerChain(node: Syntax, lowerOperand: (node: Syntax) => HostExpression): HostExpression | undefined {
  const { pieces: rules } = node.source.dialect.operators;
  const top = rules[node.type]?.(node);
  if (!top) return undefined;
  const pieces: Piece[] = [];
  for (const waiting = top.toReversed(); waiting.length > 0;) {
    const piece = required(waiting.pop());
    const inner = 'type' in piece ? rules[piece.type]?.(piece) : undefined;
    const last = pieces.at(-1);
    if (inner) waiting.push(...inner.toReversed());
    // Having taken the `(a)` of `(a) && b` for a cast, a grammar reads the rest as an address of an address.
    else if (isAmpersand(piece) && last?.end === piece.start && isAmpersand(last)) {
      pieces[pieces.length - 1] = { operator: '&&', start: last.start, end: piece.end };
    } else pieces.push(piece);
    if (pieces.length + waiting.length > 2 * LIMITS.nesting.max) throw new NotUnderstood();
  }
  return new Chain(pieces, node.source, lowerOperand).whole();
}

function isAmpersand(piece: Piece): boolean {
  return 'operator' in piece && piece.operator === '&';
}

/** Grammars read `a < b || c > (d)`, and the two arguments in `f(a < b, c > (d))`, as one call with type arguments. */
export function typeArgumentList(list: Syntax): Syntax {
  const isListed = list.parent?.type === 'template_function' && list.parent.parent?.parent?.type.endsWith('_list');
  const maySplit = isListed && list.has(',') && list.descendants('primitive_type').length === 0;
  if (maySplit || /&&.*\w|\|\||[=!]=/.test(list.code)) throw new Misparsed();
  return list;
}

const levelTables = new WeakMap<Operators, ReadonlyMap<string, number>>();

function levelsOf(operators: Operators): ReadonlyMap<string, number> {
  let table = levelTables.get(operators);
  if (!table) {
    const entries = operators.levels.flatMap((level, index) => level.split(' ').map((name) => [name, index] as const));
    levelTables.set(operators, (table = new Map(entries)));
  }
  return table;
}

class Chain {
  private position = 0;
  private readonly operators: Operators;

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly source: ParseContext,
    private readonly lowerOperand: (node: Syntax) => HostExpression,
  ) {
    this.operators = source.dialect.operators;
  }

  whole(): HostExpression {
    const lowered = this.from(0);
    if (this.position < this.pieces.length) throw new NotUnderstood();
    return lowered;
  }

  private from(loosest: number): HostExpression {
    const first = this.position;
    let left = this.prefixed();
    for (
      let piece = this.pieces.at(this.position);
      piece && 'operator' in piece;
      piece = this.pieces.at(this.position)
    ) {
      const level = this.levelOf(piece.operator.replace(' ', '-'));
      if (level < loosest) break;
      this.position++;
      if (piece.target) {
        left = { kind: 'cast', span: this.spanFrom(first), type: piece.target, operand: left };
        continue;
      }
      const sameLevel = piece.operator === '?' || this.operators.rightToLeft?.includes(piece.operator);
      const right = this.from(sameLevel ? level : level + 1);
      left = this.joined(piece, left, right, this.spanFrom(first));
    }
    return left;
  }

  private prefixed(): HostExpression {
    const first = this.position;
    const piece = required(this.pieces.at(this.position++));
    if ('extend' in piece) throw new NotUnderstood();
    if (!('operator' in piece)) return this.extended('lowered' in piece ? piece.lowered : this.lowerOperand(piece));
    const operand = this.from(this.levelOf(`${piece.operator}x`));
    const span = this.spanFrom(first);
    if (piece.target) return { kind: 'cast', span, type: piece.target, operand };
    const operator = this.spelling(`${piece.operator}x`) ?? piece.operator;
    if (KNOWN_PREFIX.has(operator)) return { kind: 'unary', span, operator, operand };
    if (operator === '*') return { kind: 'dereference', span, operand };
    if (operator === '&') return { kind: 'address', span, operand };
    if (operator === '&const') return { kind: 'address', span, operand, readOnly: true };
    return { kind: 'opaque', span, parts: [operand], harmless: operator !== 'await' };
  }

  private extended(operand: HostExpression): HostExpression {
    const piece = this.pieces.at(this.position);
    if (!piece || !('extend' in piece)) return operand;
    this.position++;
    return this.extended(piece.extend(operand));
  }

  private joined(piece: OperatorPiece, left: HostExpression, right: HostExpression, span: Span): HostExpression {
    if (piece.middle) {
      const [condition, whenTrue] = this.operators.conditionInMiddle ? [piece.middle, left] : [left, piece.middle];
      return { kind: 'conditional', span, condition, whenTrue, whenFalse: right };
    }
    if (UNKNOWN_INFIX.has(piece.operator)) return { kind: 'opaque', span, parts: [left, right], harmless: true };
    return { kind: 'binary', span, operator: this.spelling(piece.operator) ?? piece.operator, left, right };
  }

  private spelling(operator: string): string | undefined {
    return this.operators.spellings?.[operator];
  }

  private levelOf(operator: string): number {
    return required(levelsOf(this.operators).get(operator));
  }

  private spanFrom(first: number): Span {
    const { parsed } = this.source;
    const { start } = this.pieces[first];
    const { end } = this.pieces[this.position - 1];
    const span = parsed.original({ start, end });
    return parsed.splits(start) || parsed.splits(end) ? startOf(span) : span;
  }
}
