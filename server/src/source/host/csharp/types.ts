import type { NameNode } from '../../../language/syntax';
import { namedType } from '../lowering/expressions';
import { expression } from '../lowering/lower';
import { nameAt } from '../lowering/opaque';
import { typeArgumentList } from '../lowering/operators';
import { Misparsed, type Syntax } from '../parsing/syntax';
import type { TypeNode } from '../tree';

/** The `@` that lets a keyword be a name is no part of it. */
export function identifier({ span, text }: Syntax): NameNode {
  return nameAt(span, text.replace('@', ''));
}

export function type(node: Syntax): TypeNode {
  const { span } = node;
  switch (node.type) {
    case 'implicit_type':
      return { span, path: '' };
    case 'generic_name':
      return { span, path: node.first.text, arguments: typeArguments(node) };
    case 'qualified_name': {
      const inner = type(node.need('name'));
      const outer = namedType(node.need('qualifier')).path;
      return { ...inner, span, path: outer === '?' ? '?' : `${outer}.${inner.path}` };
    }
    case 'array_type': {
      const item = type(node.need('type'));
      const rank = node.need('rank');
      if (item.lengths || rank.has(',')) return { span, path: '?' };
      return { ...item, span, lengths: [rank.children.map(expression).at(0)] };
    }
    case 'tuple_type':
      return {
        span,
        path: 'tuple',
        arguments: node.children.map((item) => ({ ...type(item.need('type')), label: item.field('name')?.text })),
      };
    case 'ref_type':
      return { ...type(node.need('type')), indirection: 'reference', readOnly: node.has('readonly') };
    case 'pointer_type':
      return { span, path: '?', indirection: 'pointer' };
    default:
      return namedType(node);
  }
}

export function typeArguments(generic: Syntax): TypeNode[] {
  // The grammar may read `F(a < b, c > -d)` as a generic name; C# does so only before certain tokens.
  if (/^[-+~\d]/.test(generic.following)) throw new Misparsed();
  return typeArgumentList(generic.last).children.map(type);
}
