import { name, namedType } from '../lowering/expressions';
import { type FunctionParts, lazyFunction } from '../lowering/functions';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier, ParameterNode } from '../tree';
import { blockAfter } from './statements';

export function functionDeclaration(node: Syntax): HostStatement {
  const title = node.need('name');
  if (title.type === 'identifier') return lazyFunction(node, { name: name(title), ...functionParts(node) });
  const owner = namedType(title.first).path;
  if (owner === '?') throw new NotUnderstood();
  return lazyFunction(node, { name: name(title.last), owner, ...functionParts(node) });
}

export function functionParts(node: Syntax): Omit<FunctionParts, 'name'> {
  const list = node.need('parameters');
  const parameters = (): ParameterNode[] =>
    list.children.map((each) => ({
      span: each.span,
      pattern: name(each),
      passing: each.type === 'identifier' ? undefined : 'rest',
    }));
  return {
    body: node,
    bodySpan: { start: list.end, end: node.end },
    parameterList: list,
    signature: () => ({ parameters: parameters(), modifiers: modifiersOf(node, list) }),
    lowerBody: () => blockAfter(node, 'function').statements,
  };
}

function modifiersOf(node: Syntax, parameterList: Syntax): Modifier[] {
  // One that lists `self` is called with a colon, and so with one argument fewer.
  if (/^\(\s*self\b/.test(parameterList.code)) return ['indirect'];
  if (node.field('name')?.type === 'dot_index_expression') return ['static', 'public'];
  if (isMethod(node)) return ['receiving', 'public'];
  return node.has('local') ? [] : ['public'];
}

function isMethod(node: Syntax): boolean {
  return node.type === 'function_declaration' && node.field('name')?.type === 'method_index_expression';
}

export function isInMethod(node: Syntax): boolean {
  for (let above = node.parent; above; above = above.parent) {
    if (isMethod(above)) return !above.mentions('local', /\blocal self\b/);
    if (above.type.startsWith('function_de') && /\bself\b/.test(above.need('parameters').code)) return false;
  }
  return false;
}
