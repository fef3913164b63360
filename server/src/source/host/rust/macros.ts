import { expression } from '../lowering/lower';
import { opaque, unknownResult } from '../lowering/opaque';
import { perhaps } from '../lowering/synthetic';
import { parseAgain, type Syntax } from '../parsing/syntax';
import type { HostExpression } from '../tree';

/** These only read their arguments. */
const PRINTING = /^(?:e?print(?:ln)?|format|cfg)$/;
/** So do these, but only if the level is logged, the build has assertions, or one fails. */
const REPORTING = /^(?:(?:trace|debug|info|warn|error)(?:_once)?|(?:debug_)?assert(?:_eq|_ne)?)$/;
const LISTING = /^(?:vec|children|dbg)$/;

/** The arguments of the well-known macros are expressions. Any other may do anything with its tokens. */
export function macro(node: Syntax): HostExpression {
  const { span, source, last: tokens } = node;
  const title = node.need('macro').code.split('::').at(-1) ?? '';
  if (![PRINTING, REPORTING, LISTING].some((kind) => kind.test(title)))
    return { ...opaque(node), jumps: title !== 'matches' };
  const inside = { start: tokens.start + 1, end: tokens.end - 1 };
  const items = parseAgain(source, inside, 'const _: _ = [', '];')?.first.need('value').children;
  // A format's `name = value` is no assignment.
  if (!items || items.some(({ type }) => type === 'assignment_expression')) return opaque(node);
  const parts = items.map(expression);
  if (title === 'vec' && !tokens.code.includes(';')) return { kind: 'list', span, items: parts };
  return unknownResult(span, REPORTING.test(title) ? parts.map(perhaps) : parts, !LISTING.test(title));
}
