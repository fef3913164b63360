import { LIMITS } from '../../../language/limits';
import type { Span } from '../../../language/span';
import { blankCommentsAndStrings } from '../../comments';
import { bracketEnd, isBalanced } from '../parsing/brackets';
import { countWhile } from '../../lines';
import type { ParseContext, Syntax } from '../parsing/syntax';

// After an error tree-sitter drops or invents tokens until the rest parses, so `if (a &&) x = 5;` may come back as an
// error followed by a flawless `x = 5;`. These rules say how much round an error is not to be believed.

export function doubtsIn({ doubts }: ParseContext, { start, end }: Span): Span[] {
  return doubts.slice(
    countWhile(doubts, (doubt) => doubt.end <= start),
    countWhile(doubts, (doubt) => doubt.start < end),
  );
}

export function isBroken(node: Syntax): boolean {
  return node.hasError || (node.source.doubts.length > 0 && doubtsIn(node.source, node.span).length > 0);
}

/** Whether all that is broken in a node lies inside blocks whose own extent is certain. */
export function isSound(node: Syntax): boolean {
  if (!isBroken(node)) return true;
  if (node.type === 'ERROR' || node.depth > LIMITS.nesting.max) return false;
  const { blocks, layout, tolerates } = node.source.dialect;
  if (tolerates?.(node)) return true;
  if (node.type.startsWith('preproc_')) return isWholeBranch(node);
  if (blocks.has(node.type)) {
    if (layout !== 'braces') return true;
    const code = codeOf(node);
    return code.startsWith('{') && bracketEnd(code, 0) === code.length;
  }
  const broken = node.all.filter(isBroken);
  return broken.length > 0 && broken.every(isSound);
}

/** A branch of an `#if` holds statements as a block does, if no directive has been swallowed by an error. */
function isWholeBranch(node: Syntax): boolean {
  if (node.type === 'preproc_if' && !node.text.endsWith('#endif')) return false;
  return node.children.every((child) => isSound(child) || !/^\s*#(?:if|el|endif)/m.test(child.text));
}

/** The runs of statements to give up on: the index of the last, by the index of the first. */
export function spoiledRuns(container: Syntax, nodes: readonly Syntax[]): Map<number, number> {
  const runs = new Map<number, number>();
  if (nodes.length === 0 || !isBroken(container)) return runs;
  // The error is then a token that the grammar invented and does not show, at a place that we cannot learn.
  if (container.type === 'ERROR' || (container.hasError && !container.all.some(({ hasError }) => hasError))) {
    return runs.set(0, nodes.length - 1);
  }
  const isSpoiled = (index: number) =>
    !isSound(nodes[index]) || isMisaligned(nodes[index], nodes[0]) || runsInto(nodes[index], nodes.at(index + 1));
  for (let first = 0; first < nodes.length; first++) {
    if (!isSpoiled(first)) continue;
    let last = first;
    while (last + 1 < nodes.length && (spillsOver(nodes[last]) || isSpoiled(last + 1))) {
      last = losesNesting(nodes[last]) ? nodes.length - 1 : last + 1;
    }
    runs.set(first, last);
    first = last;
  }
  return runs;
}

/** Whether the next statement may really be the rest of this one. */
function spillsOver(node: Syntax): boolean {
  if (!node.hasError) return false;
  return losesNesting(node) || !/[;}]\s*$/.test(codeOf(node));
}

/** Whether a statement that looks whole may be the start of the broken one after it: `x = 1` before `@ 2`. */
function runsInto(node: Syntax, next: Syntax | undefined): boolean {
  if (!next || isSound(next)) return false;
  if (next.text.startsWith('else')) return true;
  const { parsed, dialect } = node.source;
  if (dialect.layout === 'indentation') return !parsed.text.slice(node.end - 1, next.start).includes('\n');
  return !/(?:[;}]|#endif)\s*$/.test(node.text) && !dialect.blocks.has(node.type) && next.type === 'ERROR';
}

function losesNesting(node: Syntax): boolean {
  if (!node.hasError) return false;
  const { layout } = node.source.dialect;
  if (layout === 'indentation') return false;
  return layout === 'keywords' || !isBalanced(codeOf(node), /[{}]/g);
}

function isMisaligned(node: Syntax, first: Syntax): boolean {
  if (node.source.dialect.layout !== 'indentation') return false;
  return indentationOf(node) !== (first.parent?.parent ? indentationOf(first) : 0);
}

export function indentationOf({ source, start }: Syntax): number {
  const before = source.parsed.text.slice(0, start);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return columnsOf(/^[ \t]*/.exec(line)?.[0] ?? '');
}

/** Python's own width of a tab. */
const TAB = 8;

export function columnsOf(indentation: string): number {
  let columns = 0;
  for (const blank of indentation) columns += blank === '\t' ? TAB - (columns % TAB) : 1;
  return columns;
}

function codeOf(node: Syntax): string {
  return blankCommentsAndStrings(node.text, node.source.language);
}
