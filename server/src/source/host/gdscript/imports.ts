import { plainString } from '../lowering/expressions';
import type { Syntax } from '../parsing/syntax';
import type { Import } from '../tree';

export function importOf(node: Syntax): Import[] {
  const { span } = node;
  const base =
    node.type === 'extends_statement' ? node : node.type === 'class_name_statement' ? node.field('extends') : undefined;
  if (base) return [{ span, source: plainString(base.first) ?? base.first.text }];
  const source = node.type === 'const_statement' ? preloaded(node) : undefined;
  return source === undefined ? [] : [{ span, source, names: [{ local: node.need('name').text }] }];
}

export function preloaded(node: Syntax): string | undefined {
  return node.parent?.parent ? undefined : /=\s*preload\(\s*["']([^"']+\.gd)["']\s*\)\s*$/.exec(node.code)?.[1];
}
