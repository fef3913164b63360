import type { Analysis } from '../../analysis/analysis';
import { Trial } from '../../flow/trial';
import { overlaps, type Span } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import { COMMANDS } from '../../protocol/commands';
import { lineAround } from '../../source/lines';
import type { ActionFinder } from '../actions';
import { subjectInCode } from '../hover/subject';

export const TRY_TITLE = 'Try This Function';

/** On math that is not exact, and on the head of a function that has some. Elsewhere the light bulb stays off. */
export const findTrialActions: ActionFinder = (analysis, span) => {
  const trial = analysis.code && Trial.at(analysis.code, span.start);
  if (!trial || !overlaps(trial.span, span)) return [];
  const asked = overlaps(trial.head, span) ? trial.span : lineAround(analysis.text, span.start);
  const command = { title: TRY_TITLE, command: COMMANDS.tryFunction, args: [analysis.uri, span.start] };
  return hasOpenMath(analysis, asked) ? [command] : [];
};

function hasOpenMath(analysis: Analysis, span: Span): boolean {
  return (analysis.code?.linesIn(span) ?? []).some(({ target, trace }) => {
    const isOpen = trace.fact.status !== 'known' || trace.fact.assumptions.length > 0;
    const offsets = [target?.span.start ?? trace.span.start, trace.span.end - 1];
    return isOpen && !joinsText(analysis.text, trace) && offsets.some((offset) => subjectInCode(analysis, offset));
  });
}

/** Whether it joins strings, as `name + "!"` does. Its unknown operand would otherwise pass for a number. */
function joinsText(text: string, whole: Trace): boolean {
  const isQuoted = ({ span }: Trace) => /["'`]/.test(text.charAt(span.end - 1));
  return walkTrace(whole).some(({ form, operands }) => form === 'operator' && operands.some(isQuoted));
}
