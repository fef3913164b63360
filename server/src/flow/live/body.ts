import type { Span } from '../../language/span';
import type { HostStatement, Pattern } from '../../source/host/tree';
import { childrenOf, type HostNode, isCompound, isExecutable, namesIn } from '../../source/host/walk';

/** A simple statement, or an expression in the head of a compound one. */
export interface Piece {
  readonly node: HostNode;
  /** A condition's starts with its statement. */
  readonly span: Span;
  /** For a piece in a loop's head, which runs before, between and after the turns. */
  readonly loop?: Span;
}

export interface Local {
  /** Its declaration. */
  readonly span: Span;
  /** The block or loop that it belongs to. */
  readonly scope: Span;
}

const INERT = new Set(['function', 'class', 'enum', 'alias', 'namespace', 'outer-names']);

/** The statements of a function or a script, laid out flat in the order of the text. */
export class Body {
  readonly pieces: Piece[] = [];
  readonly loops: Span[] = [];
  readonly blocks: Span[] = [];
  /** By name. */
  readonly locals = new Map<string, readonly Local[]>();

  constructor(statements: readonly HostStatement[], span: Span) {
    this.blocks.push(span);
    for (const statement of statements) this.add(statement, span);
  }

  localsNamed(name: string): readonly Local[] {
    return this.locals.get(name) ?? [];
  }

  private add(node: HostNode, scope: Span): void {
    if (INERT.has(node.kind)) return;
    if (node.kind === 'variable' && !node.modifiers.includes('hoisted')) this.declare(node.pattern, node.span, scope);
    if (!isCompound(node)) return void this.pieces.push({ node, span: node.span });
    const loop = node.kind === 'loop' || node.kind === 'each' ? node.span : undefined;
    const isScope = node.kind === 'block' && !node.unscoped;
    if (loop) this.loops.push(loop);
    if (isScope) this.blocks.push(node.span);
    if (node.kind === 'each') this.declare(node.pattern, node.pattern.span, node.span);
    for (const child of childrenOf(node)) {
      if (isExecutable(child) || INERT.has(child.kind)) this.add(child, isScope ? node.span : scope);
      else {
        const start = node.kind === 'if' ? node.span.start : child.span.start;
        this.pieces.push({ node: child, span: { start, end: child.span.end }, loop });
      }
    }
  }

  private declare(pattern: Pattern, span: Span, scope: Span): void {
    for (const { name } of namesIn(pattern)) this.locals.set(name, [...this.localsNamed(name), { span, scope }]);
  }
}
