import type { Analysis } from '../../analysis/analysis';
import type { MathDocument } from '../../analysis/document';
import type { HostLanguage } from '../../conventions/languages';
import { asMatrix } from '../../language/data-types';
import type { Span } from '../../language/span';
import { regionAt } from '../../source/comments';
import { lineAround } from '../../source/lines';
import type { Destination } from './destination';
import { assignmentHazardOf } from './hazards';
import { inCode } from './locate';
import { SyntaxPath } from './syntax-path';
import { eulerOrderOf } from './twins';

const PLACEHOLDER = 'gameMathPlaceholder';

/**
 * The stretches of code that hold no expression yet, or one in another language. The code around such a gap does not
 * parse, so its destination is read from a copy of the text that has a name in the gap.
 */
export class Gaps {
  private readonly destinations = new Map<number, Destination>();
  private readonly unread = new Map<number, Span>();

  /** Until `read` has been awaited, this knows nothing of the code around the gap. */
  destinationOf(analysis: Analysis, span: Span): Destination {
    const { text, language, code } = analysis;
    // A comment or a string takes any text.
    if (language === 'gmath' || isInRegion(text, language, span.start) || analysis.entries.at(span.start))
      return { span };
    const known = this.destinations.get(span.start);
    if (!known && code) this.unread.set(span.start, span);
    return known ?? inCode(analysis, span, undefined);
  }

  /** Reads the gaps that were asked about. False if there were none. */
  async read(document: MathDocument, text: string): Promise<boolean> {
    const gaps = [...this.unread.values()].sort((a, b) => a.start - b.start);
    if (gaps.length === 0) return false;
    this.unread.clear();
    // A statement that is being written may still lack its closing brackets and its semicolon.
    for (const isClosed of [false, true]) {
      const open = gaps.filter(({ start }) => !this.destinations.has(start));
      if (open.length === 0) break;
      const { filled, placeholders } = fill(withListsAsArrays(text), open, isClosed);
      const found = await document.answerWithText(filled, (analysis) =>
        placeholders.map((span) => destinationOfPlaceholder(analysis, span)),
      );
      found?.forEach((destination, index) => {
        if (destination) this.destinations.set(open[index].start, { ...destination, span: open[index] });
      });
    }
    return true;
  }
}

function isInRegion(text: string, language: HostLanguage, offset: number): boolean {
  const region = offset > 0 ? regionAt(text, language, offset - 1) : undefined;
  // A line comment goes on at its end, where a block comment or a string does not.
  return (
    region !== undefined && (offset < region.end || !/(?:\*\/|["'`\]])$/.test(text.slice(region.start, region.end)))
  );
}

/** C#'s collection initialisers are not lowered, so the copy has an array's in their place, padded to the same length. */
function withListsAsArrays(text: string): string {
  return text
    .replace(/\bnew List<([\w.]+)>(?:\(\))?(?=\s*\{)/g, (whole, item: string) => `new ${item}[]`.padEnd(whole.length))
    .replace(/\b(List<([\w.]+)>)( \w+ = )new\(\)(?=\s*\{)/g, (whole, _, item: string, name: string) =>
      `${item}[]${name}`.padEnd(whole.length),
    );
}

function fill(text: string, gaps: readonly Span[], isClosed: boolean) {
  const placeholders: Span[] = [];
  let [filled, copied] = ['', 0];
  for (const { start, end } of gaps) {
    filled += text.slice(copied, start);
    placeholders.push({ start: filled.length, end: filled.length + PLACEHOLDER.length });
    filled += PLACEHOLDER;
    copied = Math.max(copied, end);
    if (!isClosed) continue;
    const rest = /^[ \t)]*/.exec(text.slice(copied))?.[0] ?? '';
    const line = filled.slice(lineAround(filled, filled.length).start) + rest;
    const unclosed = line.split('(').length - line.split(')').length;
    filled += `${rest}${')'.repeat(Math.max(0, unclosed))};`;
    copied += rest.length;
  }
  return { filled: filled + text.slice(copied), placeholders };
}

function destinationOfPlaceholder(analysis: Analysis, span: Span): Destination | undefined {
  const path = SyntaxPath.to(analysis, span);
  if (!path || path.nodes.some(({ kind }) => kind === 'opaque')) return undefined;
  const destination = inCode(analysis, span, path);
  const [type, call] = [destination.types?.at(0), path.nodes.at(-2)];
  const isMethod = destination.spreadAs && call?.kind === 'call' && call.callee.kind === 'member';
  const receiver = isMethod ? path.traceOf(call)?.operands.at(0) : undefined;
  return {
    ...destination,
    ...(type && receiver && eulerOrderOf(analysis, receiver, type)),
    hazard: assignmentHazardOf(path),
    hasUnknownType: !type && isConstrained(path),
    rows: type && asMatrix(type.example())?.length,
  };
}

/** Whether anything but a new variable, a list or a dictionary receives the expression. */
function isConstrained({ nodes }: SyntaxPath): boolean {
  const parent = nodes.at(-2);
  if (parent?.kind === 'assign') return parent.target.kind === 'member';
  return parent?.kind === 'call' || parent?.kind === 'construct' || parent?.kind === 'binary';
}
