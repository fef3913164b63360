import { namedType } from '../lowering/expressions';
import type { Syntax } from '../parsing/syntax';
import type { Import } from '../tree';

const USE_OR_MOD = /\b(?:use|mod)\b/g;

export function imports(root: Syntax): Import[] {
  return root.withKeyword(USE_OR_MOD).flatMap((node): Import[] => {
    if (node.hasError) return [];
    const { span } = node;
    const isIndented =
      /[ \t]/.test(node.source.parsed.text.slice(node.start - 1, node.start)) &&
      root.children.every(({ start }) => start !== node.start);
    if (node.type === 'use_declaration') {
      // Inside an inline module, `super` and `self` do not mean what they do at the top of the file.
      return used(node.need('argument'), '')
        .filter(({ source }) => !isIndented || !/^(?:super|self)\b/.test(source))
        .map((each) => ({ span, ...each }));
    }
    if (node.type !== 'mod_item' || node.field('body') || isIndented) return [];
    const { text } = node.need('name');
    return [{ span, source: `self.${text}`, names: [{ local: text }] }];
  });
}

function used(node: Syntax, prefix: string): Omit<Import, 'span'>[] {
  const joined = (part: Syntax | undefined) => [prefix, part && namedType(part).path].filter(Boolean).join('.');
  if (node.type === 'use_list') return node.children.flatMap((each) => used(each, prefix));
  if (node.type === 'scoped_use_list') return used(node.need('list'), joined(node.field('path')));
  if (node.type === 'use_wildcard') return [{ source: joined(node.children.at(0)) }];
  const isAlias = node.type === 'use_as_clause';
  const parts = joined(isAlias ? node.need('path') : node)
    .replace(/\.self$/, '')
    .split('.');
  const last = parts[parts.length - 1];
  const local = isAlias ? node.need('alias').text : last;
  if (parts.length === 1) return [{ source: last, names: [{ local }] }];
  return [{ source: parts.slice(0, -1).join('.'), names: [{ local, imported: last }] }];
}
