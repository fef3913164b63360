import type { Analysis } from '../../analysis/analysis';
import type { Vocabulary } from '../../engines';
import type { Code } from '../../flow/code';
import type { HostType } from '../../language/host-type';
import { encloses, isSameSpan, type Span } from '../../language/span';
import { tracesAround, type Trace } from '../../language/trace';
import type { HostExpression, HostStatement, TypeNode } from '../../source/host/tree';
import { childrenOf, withoutGroups, type HostNode } from '../../source/host/walk';
import { spellingOf, type FileSpelling } from './file-spelling';

const NULLABLE = /^([\w.]+)(?:\?|(?:\s*\|\s*(?:null|undefined|None))+)$/;

function withMembers(statements: readonly HostStatement[]): HostStatement[] {
  return statements.flatMap((each) =>
    'members' in each && each.kind !== 'enum' ? [each, ...withMembers(each.members)] : each,
  );
}

/** The nodes of host code from a top-level item down to one expression, with what the interpreter made of them. */
export class SyntaxPath {
  /** The names that the code there can reach. */
  readonly vocabulary: Vocabulary;
  /** All of the engine's names, imported or not. */
  readonly engineNames: Vocabulary;
  readonly spelling: FileSpelling;

  private constructor(
    analysis: Analysis,
    readonly code: Code,
    readonly nodes: readonly HostNode[],
    private readonly span: Span,
  ) {
    this.vocabulary = code.vocabularyAt(span.start);
    this.engineNames = analysis.vocabularyAt(span.start);
    this.spelling = spellingOf(analysis, code.file.language);
  }

  /** Undefined where the span is no expression of the code. */
  static to(analysis: Analysis, span: Span): SyntaxPath | undefined {
    const { code } = analysis;
    if (!code) return undefined;
    const nodes: HostNode[] = [];
    const inner = (children: readonly HostNode[]) => children.findLast((child) => encloses(child.span, span));
    for (let node = inner(code.file.items); node; node = inner(childrenOf(node))) nodes.push(node);
    const last = nodes.at(-1);
    const isExpression = last && isSameSpan(last.span, span) && last.kind !== 'opaque';
    return isExpression ? new SyntaxPath(analysis, code, nodes, span) : undefined;
  }

  /** From the outermost conversion that the language applies to the node, down to the node's own trace. */
  tracesOf(node: HostExpression): Trace[] {
    const { span } = withoutGroups(node);
    return this.code
      .linesIn(span)
      .flatMap(({ trace, target }) => [trace, ...(target?.trace ? [target.trace] : [])])
      .flatMap((whole) => tracesAround(whole, span))
      .filter((trace) => encloses(node.span, trace.span));
  }

  traceOf(node: HostExpression): Trace | undefined {
    return this.tracesOf(node).at(-1);
  }

  /** The outermost cast that is applied to the node, as when it is stored or passed. */
  castOf(node: HostExpression): Trace | undefined {
    return this.tracesOf(node).find(({ form }) => form === 'cast');
  }

  /** What the file and its headers declare outside functions, the members of their classes included. */
  get declarations(): HostStatement[] {
    const { main, relatedFiles } = this.code.program;
    const files = new Set([main, ...relatedFiles.visibleFrom(main)]);
    return [...files].flatMap(({ file }) => withMembers(file.items));
  }

  /** A declared type, if it is one of the engine's or a number. `T?` and `T | null` count as `T`. */
  typeOf(node: TypeNode | undefined): HostType | undefined {
    if (!node || node.lengths || node.indirection === 'pointer') return undefined;
    const nullable =
      node.path === '?' ? NULLABLE.exec(this.code.file.text.slice(node.span.start, node.span.end)) : null;
    return this.vocabulary.findType(nullable?.[1] ?? node.path);
  }

  /** Whether the code itself declares what a dotted path names. */
  isOwn(path: string): boolean {
    const found = this.code.scopeAt(this.span.start).find(path.replace(/^this\./, ''));
    return found?.declaration !== undefined || (found?.fact.status === 'known' && found.fact.value.kind === 'record');
  }
}

/** A name with its members, dotted. An owner that is no name is left out, as in `.rotation.y`. */
export function dottedPathOf(node: HostExpression): string {
  if (node.kind === 'name') return node.name;
  if (node.kind === 'member') return `${dottedPathOf(node.target)}.${node.name}`;
  const index = node.kind === 'index' ? node.indices.at(0) : undefined;
  return node.kind === 'index' && index?.kind === 'number' ? `${dottedPathOf(node.target)}[${index.value}]` : '';
}

export function lastNameOf(node: HostExpression): string {
  return node.kind === 'name' || node.kind === 'member' ? node.name : '';
}
