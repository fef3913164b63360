import type { Analysis } from '../analysis/analysis';
import { UnitCache } from '../analysis/unit-cache';
import type { Result } from '../analysis/result';
import { asCamera } from '../language/data-types';
import { display } from '../language/display';
import { basisOf, type Known } from '../language/fact';
import type { Span } from '../language/span';
import { lineAround } from '../source/lines';
import { describeValue } from './reading';
import { describeBasis, displayKnown } from './reading/basis';

export interface Hint {
  readonly offset: number;
  readonly label: string;
  /** Plain text. */
  readonly tooltip: string;
}

/** VS Code cuts a line's hints at 43 characters. */
export const HINT_ROOM = 43;

const KEPT = new UnitCache<Hint>({
  offsetOf: ({ offset }) => offset,
  moved: (hint, by) => ({ ...hint, offset: hint.offset + by }),
});

/** The value beside each math comment, and beside each line of code that follows from a `given`. */
export function findHints(analysis: Analysis, span: Span, digits: number): Hint[] {
  return KEPT.get(analysis, span, digits, () => {
    const comments = analysis.entries
      .within(span)
      .flatMap((entry) => hintOfResult(analysis, analysis.resultOf(entry), digits) ?? []);
    return [...comments, ...hintsOfCode(analysis, span, digits)];
  });
}

function hintOfResult(analysis: Analysis, { entry, shown, problem }: Result, digits: number): Hint | undefined {
  const { statement } = entry.parsed;
  if (!shown || statement.kind !== 'value' || statement.expression.kind === 'lambda') return undefined;
  const hint = hintOf(analysis, entry.comment.end, shown, digits);
  if (statement.check && !problem)
    return { ...hint, label: `✓${shown.assumptions.length > 0 ? ` ${basisOf(shown)}` : ''}` };
  const { start, end } = statement.expression.span;
  const isEcho = statement.name && withoutSpaces(analysis.text.slice(start, end)) === withoutSpaces(hint.label);
  return isEcho ? undefined : hint;
}

function withoutSpaces(text: string): string {
  return text.replace(/\s/g, '');
}

function hintsOfCode(analysis: Analysis, span: Span, digits: number): Hint[] {
  if (!analysis.code || analysis.entries.givens.length === 0) return [];
  const byLine = new Map<number, Hint>();
  for (const line of analysis.code.linesIn(span)) {
    const { fact } = line.trace;
    if (
      fact.status !== 'known' ||
      fact.value.kind === 'nothing' ||
      !fact.assumptions.some(({ origin }) => origin === 'given')
    )
      continue;
    const { end } = lineAround(analysis.text, line.span.end);
    // A math comment on the line has the better claim to its end.
    if (!analysis.entries.at(end)) byLine.set(end, hintOf(analysis, end, fact, digits));
  }
  return [...byLine.values()];
}

/** The basis goes first where the label is long, so that cutting it cannot make an assumed value look exact. */
export function hintOf(analysis: Analysis, offset: number, known: Known, digits: number): Hint {
  const reading = describeValue(known.value, analysis.conventionAt(offset), digits);
  const basis = describeBasis(known, digits);
  const [whole, plain] = [displayKnown(known, digits), display(known.value, digits)];
  const isWordy = asCamera(known.value) !== undefined || (known.value.kind === 'matrix' && plain.length > HINT_ROOM);
  const short = isWordy ? reading : plain;
  const label =
    basis === undefined ? short : whole.length <= HINT_ROOM && !isWordy ? whole : `${basisOf(known)}: ${short}`;
  return {
    offset,
    label,
    tooltip: [isWordy && known.value.kind === 'matrix' ? plain : undefined, reading, basis].filter(Boolean).join('\n'),
  };
}
