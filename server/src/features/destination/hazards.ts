import type { Analysis } from '../../analysis/analysis';
import { encloses } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';

export const isVariable = ({ form }: Trace): boolean => form === 'name' || form === 'member' || form === 'index';

/** Why a literal in place of an expression of host code would not mean the same. */
export function hazardOf(analysis: Analysis, trace: Trace, parent?: Trace): string | undefined {
  const lines = analysis.code?.linesIn(trace.span) ?? [];
  if (lines.some(({ target }) => target && (encloses(trace.span, target.span) || encloses(target.span, trace.span))))
    return 'Replacing it would drop the assignment.';
  if (walkTrace(trace).some(changesVariable)) return 'Replacing it would drop the change that it makes to a variable.';
  const mayBeChanged = parent && (changesVariable(parent) || (parent.form === 'call' && !parent.call));
  return isVariable(trace) && (mayBeChanged === true || trace.type?.isReference)
    ? 'A literal could not be changed or shared as this variable can.'
    : undefined;
}

function changesVariable({ call, operands }: Trace): boolean {
  return [...(call?.writes?.keys() ?? [])].some((parameter) => {
    const operand = operands.at(call?.positionOf(parameter) ?? 0);
    const isShared = (part: Trace) => isVariable(part) && (part === operand || part.type?.isReference);
    return !operand || walkTrace(operand).some(isShared);
  });
}
