import { inAnyScript } from '../../any-script';
import { evaluated, expression } from '../lowering/lower';
import { identifiersIn, unread } from '../lowering/opaque';
import { isBroken } from '../lowering/recovery';
import { ownField } from '../lowering/synthetic';
import type { Syntax } from '../parsing/syntax';
import type { HostStatement } from '../tree';
import { enclosingClass } from './context';
import { readDeclarator } from './types';

/** Assignments in the order of the text. An entry is opaque where the order of the declarations, which C++ goes by, may matter. */
export function memberInitialisers(list: Syntax | undefined, call: Syntax): HostStatement[] {
  if (!list) return [];
  const parameterNames = new Set(identifiersIn(call).map(({ name }) => name));
  const entries = list.children;
  const isDoubtful =
    isBroken(list) || (isReordered(list) && entries.some(({ last }) => MAY_RUN_CODE.test(last.code.slice(1))));
  const positions = new Map(entries.map(({ first }, index) => [first.text, index]));
  return entries.map((entry, index) => {
    const { span, first: member, last: value } = entry;
    const readsLater = identifiersIn(value).some(
      ({ name }) => (positions.get(name) ?? -1) > index && (!parameterNames.has(name) || /\bthis\b/.test(value.code)),
    );
    if (isDoubtful || readsLater || member.type !== 'field_identifier') {
      return evaluated(unread(span, `this ${entry.text}`, entry.source.language));
    }
    return evaluated({
      kind: 'assign',
      span,
      target: ownField(member.span, member.text),
      value: expression(value),
      isInitialiser: true,
    });
  });
}

const MAY_RUN_CODE = inAnyScript(/\+\+|--|[^=!<>]=(?!=)|\w\s*\(/);

/** Whether the class lists its members in another order. That can be told only of a constructor inside it. */
function isReordered(list: Syntax): boolean {
  const fields = enclosingClass(list)?.field('body')?.childrenOf('field_declaration') ?? [];
  const declared = fields.flatMap((field) => field.fields('declarator').map((each) => readDeclarator(each).name?.text));
  const byName = new Map(declared.map((name, position) => [name, position]));
  const positions = list.children.flatMap(({ first }) => byName.get(first.text) ?? []);
  return positions.some((position, index) => index > 0 && position < positions[index - 1]);
}
