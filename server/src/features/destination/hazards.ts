import type { Analysis } from '../../analysis/analysis';
import { encloses } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import type { SyntaxPath } from './syntax-path';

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

/** An engine that has setters, as three.js does, throws where a part of an object's pose is assigned to. */
export function assignmentHazardOf(path: SyntaxPath): string | undefined {
  const parent = path.nodes.at(-2);
  if (!path.spelling?.setters || parent?.kind !== 'assign' || parent.target.kind !== 'member') return undefined;
  const { name, target } = parent.target;
  const isPose = path.traceOf(target)?.type?.isPose && /^(?:position|rotation|quaternion|scale)$/.test(name);
  return isPose ? `An object's ${name} cannot be assigned to. Paste into ${name}.set() instead.` : undefined;
}

function changesVariable({ call, operands }: Trace): boolean {
  return [...(call?.writes?.keys() ?? [])].some((parameter) => {
    const operand = operands.at(call?.positionOf(parameter) ?? 0);
    const isShared = (part: Trace) => isVariable(part) && (part === operand || part.type?.isReference);
    return !operand || walkTrace(operand).some(isShared);
  });
}
