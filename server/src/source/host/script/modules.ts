import { inAnyScript } from '../../any-script';
import { variable } from '../lowering/declarations';
import { name, plainString } from '../lowering/expressions';
import type { Syntax } from '../parsing/syntax';
import type { HostStatement, Import, Modifier } from '../tree';

type Names = NonNullable<Import['names']>;

export function imports(root: Syntax): Import[] {
  return root.children.flatMap((node): Import[] => {
    if (node.hasError) return [];
    if (node.type.endsWith('_declaration'))
      return node.childrenOf('variable_declarator').flatMap((each) => requireCall(each) ?? []);
    const path = /^(?:im|ex)port_statement$/.test(node.type) ? node.field('source') : undefined;
    const source = path && plainString(path);
    if (source === undefined) return [];
    const clause = node.child('import_clause') ?? node;
    return [{ span: node.span, source, names: node.has('*') ? undefined : clause.children.flatMap(clauseNames) }];
  });
}

function clauseNames(node: Syntax): Names {
  if (node.type === 'identifier') return [{ local: node.text, imported: 'default' }];
  if (node.type === 'namespace_import' || node.type === 'namespace_export') return [{ local: node.first.text }];
  if (node.type !== 'named_imports' && node.type !== 'export_clause') return [];
  return node.children.map((each) => ({ local: each.last.text, imported: each.first.text }));
}

/** `const THREE = require('three')` at the top of a file. */
export function requireCall(declarator: Syntax): Import | undefined {
  if (declarator.parent?.parent?.type !== 'program' || !declarator.text.endsWith(')')) return undefined;
  const source = /^require\(\s*["']([^"']+)["']\s*\)$/.exec(declarator.field('value')?.code ?? '')?.[1];
  if (source === undefined) return undefined;
  const { span, first } = declarator;
  if (first.type === 'identifier') return { span, source, names: [{ local: first.text }] };
  const pairs = first.children.map(({ code }) => inAnyScript(/^([\w$]+)(?:\s*:\s*([\w$]+))?$/).exec(code));
  if (first.type !== 'object_pattern' || !pairs.every((pair) => pair !== null)) return undefined;
  return { span, source, names: pairs.map((pair) => ({ local: pair.at(2) ?? pair[1], imported: pair[1] })) };
}

const exportLists = new WeakMap<Syntax, ReadonlyMap<string, Modifier[]>>();

/** Whether a declaration is exported, by its own `export` or by a list elsewhere in the file. */
export function exposure({ parent }: Syntax, name: string): Modifier[] {
  if (parent?.type === 'export_statement') return parent.has('default') ? ['public', 'default'] : ['public'];
  if (parent?.type !== 'program') return [];
  let listed = exportLists.get(parent);
  if (!listed) exportLists.set(parent, (listed = listedExports(parent)));
  return listed.get(name) ?? [];
}

function listedExports(root: Syntax): Map<string, Modifier[]> {
  const listed = new Map<string, Modifier[]>();
  for (const node of root.childrenOf('export_statement')) {
    const value = node.field('value');
    if (value?.type === 'identifier') listed.set(value.text, ['public', 'default']);
    for (const { children } of ownExports(node)) {
      const names = children.map(({ text }) => text);
      if (!listed.has(names[0])) listed.set(names[0], names.at(1) === 'default' ? ['public', 'default'] : ['public']);
    }
  }
  return listed;
}

/** `export { a as b }` gives the module a constant `b`. */
export function renamedExports(node: Syntax): HostStatement[] {
  return ownExports(node)
    .filter(({ children }) => children.length === 2 && !['default', children[0].text].includes(children[1].text))
    .map(({ span, first, last }) => variable({ span, pattern: name(last), modifiers: ['constant', 'public'] }, first));
}

/** The entries of `export { … }`, unless they are another module's. */
function ownExports(node: Syntax): Syntax[] {
  return node.field('source') ? [] : (node.child('export_clause')?.childrenOf('export_specifier') ?? []);
}
