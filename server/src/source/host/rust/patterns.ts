import type { NameNode } from '../../../language/syntax';
import { isName } from '../../any-script';
import { handedOn, name } from '../lowering/expressions';
import { expression } from '../lowering/lower';
import { opaque } from '../lowering/opaque';
import type { Syntax } from '../parsing/syntax';
import type { HostExpression, Pattern } from '../tree';

export function pattern(node: Syntax): Pattern {
  const { span } = node;
  if (node.type === 'identifier') return name(node);
  if (node.type === 'mut_pattern' || (node.code.startsWith('&') && isName(node.code.slice(1))))
    return pattern(node.last);
  const shorthands = node.type === 'struct_pattern' ? node.childrenOf('field_pattern') : [];
  if (shorthands.length > 0 && shorthands.every(({ text }) => isName(text)))
    return { kind: 'fields', span, fields: shorthands.map((field) => ({ name: field.text, pattern: name(field) })) };
  const isList = node.type === 'slice_pattern' || (node.type === 'tuple_pattern' && node.has(','));
  if (!isList || /\.\.|\bref\b|&/.test(node.code)) return { kind: 'unknown', span, names: boundNames(node) };
  const items = node.all.filter((item) => item.named || item.type === '_');
  return { kind: 'items', span, items: items.map((item) => (item.named ? pattern(item) : undefined)) };
}

/** Capitals name constants and variants, which a pattern compares with. */
export function boundNames(node: Syntax): NameNode[] {
  const names = node
    .descendants('identifier', 'shorthand_field_identifier')
    .filter(({ text, following }) => !/^\p{Lu}/u.test(text) && !following.startsWith('::'));
  return names.map(name);
}

/** A value that a pattern takes apart, and may so lend to be written. */
export function destructured(value: Syntax, patterns: Syntax): HostExpression {
  return /\bref\s+mut\b/.test(patterns.code) ? opaque(value) : handedOn(value);
}

/** `if let` binds its names in the first branch alone. */
export function condition(node: Syntax): { test: HostExpression; names: NameNode[] } {
  if (node.type === 'let_condition') {
    return { test: destructured(node.need('value'), node.need('pattern')), names: boundNames(node.need('pattern')) };
  }
  if (node.type !== 'let_chain') return { test: expression(node), names: [] };
  return {
    test: opaque(node),
    names: node.childrenOf('let_condition').flatMap((each) => boundNames(each.need('pattern'))),
  };
}
