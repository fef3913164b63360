import { handedOn } from '../lowering/expressions';
import { indentedBlock, spanWith } from '../lowering/indentation';
import { expression } from '../lowering/lower';
import { opaque, opaqueAll, withBindings } from '../lowering/opaque';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostStatement, SwitchCase } from '../tree';

export function match(node: Syntax): HostStatement {
  const sections = node.need('body').children;
  const cases = sections.map((section) => caseOf(section, section === sections.at(-1)));
  const span = spanWith(node, required(cases.at(-1)).body);
  const binds = sections.some((section) => patternsOf(section).some((each) => opaque(each).binds));
  const subject = (binds ? handedOn : expression)(node.need('value'));
  return { kind: 'switch', span, subject, cases, fallsThrough: false, comparesTypes: true };
}

const patternsOf = ({ children }: Syntax) => children.slice(0, -1);

function caseOf(section: Syntax, isLast: boolean): SwitchCase {
  // In Godot 3, `continue` goes on to the next pattern.
  if (section.type !== 'pattern_section' || section.descendants('continue_statement').length > 0)
    throw new NotUnderstood();
  const body = indentedBlock(section);
  const patterns = patternsOf(section);
  if (isLast && patterns.length === 1 && patterns[0].text === '_') return { tests: [], body };
  if (patterns.every(isConstantPattern)) return { tests: patterns.map(expression), body };
  const { binds = [], ...test } = opaqueAll(patterns);
  return { tests: [test], body: withBindings(body, binds) };
}

/** `1` does not match `1.0`, which an equality would not tell apart; so only integers, strings and names are taken. */
function isConstantPattern({ type, text }: Syntax): boolean {
  return /^(?:integer|string|true|false|identifier|attribute)$/.test(type) && text !== '_';
}
