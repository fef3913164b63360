import type { Span } from '../../../language/span';
import type { NameNode } from '../../../language/syntax';
import type { Syntax } from '../parsing/syntax';
import type { BlockStatement, FunctionDeclaration, HostExpression, HostStatement } from '../tree';
import { orIfMisread, block, blockOf, expression } from './lower';
import { nameAt, opaqueStatement, unknownPattern } from './opaque';
import { ownField, startOf } from './synthetic';

export type Signature = Pick<FunctionDeclaration, 'parameters' | 'modifiers' | 'result' | 'role' | 'typeParameters'>;

export interface FunctionParts {
  readonly name: NameNode;
  readonly owner?: string;
  readonly body?: Syntax;
  /** By default the body's own. */
  readonly bodySpan?: Span;
  /** Its names stand for the parameters if the signature is not understood. */
  readonly parameterList?: Syntax;
  signature(): Signature;
  /** By default a block is lowered as one, and anything else is an expression to return. */
  lowerBody?(body: Syntax): readonly HostStatement[];
}

/** Only the name and the spans are read now, since every function's are needed on every keystroke. */
export function lazyFunction(node: Syntax, parts: FunctionParts): FunctionDeclaration {
  return new LazyFunction(node.span, parts);
}

export function closure(node: Syntax, parts: Omit<FunctionParts, 'name'>): HostExpression {
  const { span } = node;
  const name = nameAt(startOf(span), '');
  return { kind: 'closure', span, function: lazyFunction(node, { ...parts, name }) };
}

/** A call of another constructor, in the form of a member initialiser. */
export function initialising(span: Span, name: string, args: readonly HostExpression[]): HostExpression {
  const target = ownField(startOf(span), name);
  return { kind: 'assign', span, target, value: { kind: 'construct', span, args, braces: false }, isInitialiser: true };
}

export function returning(node: Syntax): HostStatement {
  return { kind: 'return', span: node.span, value: expression(node) };
}

class LazyFunction implements FunctionDeclaration {
  readonly kind = 'function';
  readonly span: Span;
  readonly name: NameNode;
  readonly owner?: string;
  readonly bodySpan?: Span;
  readonly #parts: FunctionParts;
  #signature?: Signature;
  #body?: BlockStatement;

  constructor({ start, end }: Span, parts: FunctionParts) {
    this.span = { start, end: Math.max(end, parts.bodySpan?.end ?? end) };
    this.name = parts.name;
    this.owner = parts.owner;
    this.bodySpan = parts.bodySpan ?? parts.body?.span;
    this.#parts = parts;
  }

  get parameters() {
    return this.#head().parameters;
  }

  get modifiers() {
    return this.#head().modifiers;
  }

  get result() {
    return this.#head().result;
  }

  get role() {
    return this.#head().role;
  }

  get typeParameters() {
    return this.#head().typeParameters;
  }

  get body(): BlockStatement | undefined {
    if (this.#body) return this.#body;
    const body = this.#parts.body?.asBody();
    if (!body || !this.bodySpan) return undefined;
    const unread = () => [opaqueStatement(body)];
    const jumpsAnywhere = () => body.text.includes('goto') && body.descendants('goto_statement').length > 0;
    return (this.#body = blockOf(
      this.bodySpan,
      orIfMisread(() => (jumpsAnywhere() ? unread() : this.#statements(body)), unread),
    ));
  }

  releaseBody(): void {
    this.#body = undefined;
  }

  #statements(body: Syntax): readonly HostStatement[] {
    if (this.#parts.lowerBody) return this.#parts.lowerBody(body);
    return body.source.dialect.blocks.has(body.type) ? block(body).statements : [returning(body)];
  }

  #head(): Signature {
    const list = this.#parts.parameterList;
    return (this.#signature ??= orIfMisread<Signature>(
      () => this.#parts.signature(),
      () => ({
        parameters: list ? [{ span: list.span, pattern: unknownPattern(list), passing: 'rest' }] : [],
        modifiers: ['indirect'],
      }),
    ));
  }
}
