import { inAnyScript } from '../../any-script';
import { blankComments } from '../../comments';
import type { Node } from 'web-tree-sitter';
import type { HostLanguage } from '../../../conventions/languages';
import { LIMITS } from '../../../language/limits';
import { Signal } from '../../../language/signal';
import type { Span } from '../../../language/span';
import type { Dialect } from '../lowering/dialect';
import type { Rewritten } from './rewriting';
import type { ChildShape, Shape, ShapeCache } from './shapes';
import type { Trees } from './trees';

/** What the nodes of one parse have in common. */
export interface ParseContext {
  readonly language: HostLanguage;
  readonly dialect: Dialect;
  /** As the user wrote it. */
  readonly text: string;
  /** As the grammar read it. */
  readonly parsed: Rewritten;
  /** Where the text as written may mean something else than what was parsed. In order, and apart. */
  readonly doubts: readonly Span[];
  /** The other code that the text of a doubtful span may expand to, through macros. */
  reachedFrom(doubt: Span): readonly string[];
  /** The texts of the unresolved conditions, which the parsed text refers to by index. */
  readonly conditions: readonly string[];
  readonly trees: Trees;
  readonly version: number;
  /** Absent for a piece that was parsed beside the file. */
  readonly shapes?: ShapeCache;
}

/** Thrown by a lowering that meets what it does not know. The expression or statement at hand becomes opaque. */
export class NotUnderstood extends Signal {}

/** The grammar has grouped an expression wrongly, so nothing in the whole statement can be believed. */
export class Misparsed extends Signal {}

/** Expressions and statements stop at the limit of nesting. This stops any other descent, as into a type or a pattern. */
const MAX_DEPTH = LIMITS.nesting.max + 100;

const SPACING = inAnyScript(/("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?<=[\w$])(\s+)(?=[\w$])|\s+/g);
const BLANKS_AND_COMMENTS = /(?:\s|\/\*[^]*?\*\/|\/\/.*)*/y;

const TRIVIA = new Set([
  ...['comment', 'line_comment', 'block_comment', 'line_continuation'],
  ...['region_start', 'region_end', 'preproc_region', 'preproc_endregion', 'preproc_warning', 'preproc_error'],
]);

/** A node of tree-sitter's, each fact about which is fetched from WebAssembly once. Offsets are into the parsed text. */
export class Syntax {
  readonly type: string;
  readonly named: boolean;
  readonly end: number;
  readonly depth: number;
  private cachedAll?: readonly Syntax[];
  private cachedChildren?: readonly Syntax[];
  private cachedError?: boolean;
  private cachedNode?: Node;
  private cachedNodes?: readonly Node[];

  private constructor(
    private readonly shape: Shape,
    readonly start: number,
    /** The node, or where to find it in the parent's once its shape does not suffice. */
    private readonly handle: Node | ChildShape,
    readonly source: ParseContext,
    readonly parent?: Syntax,
    /** Whether it was reached through `asBody`. */
    readonly isInBody: boolean = parent?.isInBody ?? false,
  ) {
    this.type = shape.type;
    this.named = shape.named;
    this.end = start + shape.length;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  static of(node: Node, source: ParseContext, parent?: Syntax): Syntax {
    return new Syntax(shapeOf(node, source), node.startIndex, node, source, parent);
  }

  /**
   * A function's body, to be lowered whole. The nodes that are reached from it are not kept by the file's own, and
   * would take several times the memory of what they are lowered to.
   */
  asBody(): Syntax {
    const { type, named, length } = this.shape;
    return new Syntax(newShape(type, named, length), this.start, this.handle, this.source, this.parent, true);
  }

  get text(): string {
    return this.source.parsed.text.slice(this.start, this.end);
  }

  /** Its tokens without comments, and with a space only between two words. Match patterns against this, not `text`. */
  get code(): string {
    const { text } = this;
    const uncommented = /\/[/*]|--|#/.test(text) ? blankComments(text, this.source.language) : text;
    return uncommented.replace(SPACING, (_, string?: string, between?: string) => string ?? (between ? ' ' : ''));
  }

  /** Whether its `code` has a match. `word` is a part of every match, and spares most long nodes the work. */
  mentions(word: string, pattern: RegExp): boolean {
    return this.text.includes(word) && pattern.test(this.code);
  }

  /** The first characters after it, past any blanks and comments in the style of C. */
  get following(): string {
    const { text } = this.source.parsed;
    BLANKS_AND_COMMENTS.lastIndex = this.end;
    BLANKS_AND_COMMENTS.test(text);
    return text.slice(BLANKS_AND_COMMENTS.lastIndex, BLANKS_AND_COMMENTS.lastIndex + 3);
  }

  /** In the text as written. */
  get span(): Span {
    return this.source.parsed.original({ start: this.start, end: this.end });
  }

  /** Children and tokens, without comments. */
  get all(): readonly Syntax[] {
    if (this.cachedAll) return this.cachedAll;
    const shapes = this.shapesOfParts;
    this.cachedAll = this.parts.map((part) => this.at(part));
    if (!shapes) return this.cachedAll;
    for (const child of this.cachedAll)
      if (!child.hasError) shapes.keep(child.start, child.shape, this.type, this.isInBody);
    return this.cachedAll;
  }

  get children(): readonly Syntax[] {
    return (this.cachedChildren ??= this.all.filter(({ named }) => named));
  }

  get first(): Syntax {
    return required(this.children.at(0));
  }

  get last(): Syntax {
    return required(this.children.at(-1));
  }

  get hasError(): boolean {
    return (this.cachedError ??= this.parent?.hasError !== false && this.node.hasError);
  }

  field(name: string): Syntax | undefined {
    const fields = (this.shape.fields ??= new Map<string, ChildShape | undefined>());
    const known = fields.get(name);
    if (known || fields.has(name)) return known && this.at(known);
    const node = this.node.childForFieldName(name) ?? undefined;
    const part = node && this.partOf(node, name);
    fields.set(name, part);
    return part && this.at(part, node);
  }

  /** A field without which the node is not understood. */
  need(name: string): Syntax {
    return required(this.field(name));
  }

  fields(name: string): Syntax[] {
    const lists = (this.shape.lists ??= new Map<string, readonly ChildShape[]>());
    const known = lists.get(name);
    const nodes = known ? [] : this.node.childrenForFieldName(name);
    const parts = known ?? nodes.map((node, index) => this.partOf(node, { field: name, index }));
    lists.set(name, parts);
    return parts
      .map((part, index) => this.at(part, nodes.at(index)))
      .filter(({ type, text }) => !TRIVIA.has(type) && text !== ',');
  }

  child(type: string): Syntax | undefined {
    return this.has(type) ? this.children.find((child) => child.type === type) : undefined;
  }

  childrenOf(type: string): Syntax[] {
    return this.children.filter((child) => child.type === type);
  }

  has(token: string): boolean {
    for (const { shape } of this.parts) if (shape.type === token) return true;
    return false;
  }

  /** What follows a token among the children. */
  after(token: string): Syntax | undefined {
    const index = this.all.findIndex(({ type }) => type === token);
    return index < 0 ? undefined : this.all.at(index + 1);
  }

  /** Found inside WebAssembly, so far quicker than a walk. Each has this node as its `parent`. */
  descendants(...types: string[]): Syntax[] {
    return this.wrap(this.node.descendantsOfType(types));
  }

  /** For the root: the nodes that directly hold a keyword. Searching the text spares a walk over the whole tree. */
  withKeyword(keyword: RegExp): Syntax[] {
    const holders = Array.from(this.source.parsed.text.matchAll(keyword), ({ 0: word, index }) => {
      const token = this.node.descendantForIndex(index, index + word.length);
      return token?.type === word ? token.parent : null;
    });
    // One node may hold two of the words, as `using namespace` does.
    const byId = new Map(holders.flatMap((holder) => (holder ? [[holder.id, holder] as const] : [])));
    return this.wrap([...byId.values()]);
  }

  private get node(): Node {
    if (this.source.version !== this.source.trees.version) throw new Error('This version of the file is gone.');
    const { handle, parent } = this;
    if (!('shape' in handle)) return handle;
    return (this.cachedNode ??= required(parent).childNode(handle.via));
  }

  private childNode(via: ChildShape['via']): Node {
    const { node } = this;
    if (typeof via === 'number') return required(this.cachedNodes?.at(via) ?? node.child(via) ?? undefined);
    const child =
      typeof via === 'string' ? node.childForFieldName(via) : node.childrenForFieldName(via.field).at(via.index);
    return required(child ?? undefined);
  }

  /** Only blocks and the file itself have parts that are worth carrying over an edit. */
  private get shapesOfParts(): ShapeCache | undefined {
    return this.parent && !this.source.dialect.blocks.has(this.type) ? undefined : this.source.shapes;
  }

  private get parts(): readonly ChildShape[] {
    return (this.shape.all ??= this.readParts());
  }

  private readParts(): readonly ChildShape[] {
    const { start, shape, node } = this;
    const shapes = this.shapesOfParts;
    if (shapes && !this.isInBody && !this.hasError) {
      const block = { start, shape, childCount: node.childCount };
      shapes.keepBlock(block);
      const recalled = shapes.recallParts(block, (via) => this.partOf(this.childNode(via), via));
      if (recalled) return recalled;
    }
    return (this.cachedNodes = node.children)
      .map((child, index) => {
        const part = this.partOf(child, index);
        if (!shapes || (this.hasError && child.hasError)) return part;
        return { shape: shapes.recall(child.startIndex, part.shape, this.type), offset: part.offset, via: index };
      })
      .filter((part) => !TRIVIA.has(part.shape.type));
  }

  private partOf(child: Node, via: ChildShape['via']): ChildShape {
    return { shape: shapeOf(child, this.source), offset: child.startIndex - this.start, via };
  }

  private at(part: ChildShape, node?: Node): Syntax {
    if (this.depth >= MAX_DEPTH) throw new NotUnderstood();
    const child = new Syntax(part.shape, this.start + part.offset, part, this.source, this);
    child.cachedNode = node;
    return child;
  }

  private wrap(nodes: readonly Node[]): Syntax[] {
    return nodes.map((node) => Syntax.of(node, this.source, this)).filter(({ type }) => !TRIVIA.has(type));
  }
}

function shapeOf(node: Node, { trees }: ParseContext): Shape {
  const { types, named } = trees.grammar;
  const id = node.typeId;
  return newShape(types.at(id) ?? 'ERROR', named.at(id) ?? true, node.endIndex - node.startIndex);
}

function newShape(type: string, named: boolean, length: number): Shape {
  return { type, named, length, all: undefined, fields: undefined, lists: undefined };
}

export function required<T>(part: T | undefined): T {
  if (part === undefined) throw new NotUnderstood();
  return part;
}

/** Parses a text that stands for part of a file. Undefined if it is not well formed. */
export function parsePiece(source: ParseContext, parsed: Rewritten): Syntax | undefined {
  const root = source.trees.parsePiece(parsed.text)?.rootNode;
  return root && !root.hasError ? Syntax.of(root, { ...source, parsed, shapes: undefined }) : undefined;
}

/** Parses a stretch of the file again between other words, to get the reading that the grammar passed over. */
export function parseAgain(source: ParseContext, stretch: Span, before: string, after: string): Syntax | undefined {
  const { parsed } = source;
  const back = (offset: number) => Math.min(stretch.end, stretch.start + Math.max(0, offset - before.length));
  return parsePiece(source, {
    text: before + parsed.text.slice(stretch.start, stretch.end) + after,
    original: ({ start, end }) => parsed.original({ start: back(start), end: back(end) }),
    splits: (offset) => parsed.splits(back(offset)),
  });
}
