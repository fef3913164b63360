import { lazyClass } from '../lowering/declarations';
import { name, namedType } from '../lowering/expressions';
import { lazyFunction, type Signature } from '../lowering/functions';
import { indentedSpan, spanWith } from '../lowering/indentation';
import { optional, statements } from '../lowering/lower';
import { unknownPattern } from '../lowering/opaque';
import type { Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier, ParameterNode } from '../tree';

export function classDeclaration(node: Syntax): HostStatement {
  const body = node.need('body');
  const head = {
    span: spanWith(node, { span: indentedSpan(node, body) }),
    name: name(node.need('name')),
    form: 'class',
    bases: node.field('superclasses')?.children.map(namedType) ?? [],
    modifiers: decorators(node).length > 0 ? (['public', 'indirect'] as const) : (['public'] as const),
  } as const;
  return lazyClass(head, () => statements(body));
}

export function functionDeclaration(node: Syntax): HostStatement {
  const body = node.need('body');
  const parameterList = node.need('parameters');
  return lazyFunction(node, {
    name: name(node.need('name')),
    body,
    bodySpan: indentedSpan(node, body),
    parameterList,
    signature: () => signature(node, parameterList),
  });
}

function signature(node: Syntax, list: Syntax): Signature {
  const marks = decorators(node);
  const isStatic = marks.includes('staticmethod');
  const hasReceiver = takesReceiver(node, list);
  const accessor = marks.includes('property')
    ? 'getter'
    : marks.some((mark) => mark.endsWith('.setter'))
      ? 'setter'
      : undefined;
  const modifiers: Modifier[] = isMethod(node) && !hasReceiver ? ['public', 'static'] : ['public'];
  const understoodMarks = Number(isStatic) + Number(accessor !== undefined);
  const suspends = node.has('async') || (node.text.includes('yield') && node.descendants('yield').length > 0);
  if (suspends || marks.length > understoodMarks || (isMethod(node) && !isStatic && !hasReceiver))
    modifiers.push('indirect');
  return {
    parameters: parameters(list.children.slice(hasReceiver ? 1 : 0)),
    modifiers,
    role: hasReceiver && node.need('name').text === '__init__' ? 'constructor' : accessor,
  };
}

export function parameters(nodes: readonly Syntax[]): ParameterNode[] {
  return nodes
    .filter(({ type }) => !type.endsWith('_separator'))
    .map((node) => {
      const { span } = node;
      const title = node.type.endsWith('parameter') ? node.first : node;
      if (title.type !== 'identifier') return { span, pattern: unknownPattern(title), passing: 'rest' };
      const annotation = node.field('type');
      return {
        span,
        pattern: name(title),
        type: annotation && namedType(annotation),
        initialiser: optional(node.field('value')),
      };
    });
}

function decorators({ parent }: Syntax): string[] {
  return parent?.type === 'decorated_definition' ? parent.childrenOf('decorator').map(({ first }) => first.code) : [];
}

function isMethod(definition: Syntax): boolean {
  const holder = definition.parent?.type === 'decorated_definition' ? definition.parent : definition;
  return holder.parent?.parent?.type === 'class_definition';
}

/** A plain function may call a parameter `self` too, as Blender's callbacks do. */
export function isReceiver(node: Syntax): boolean {
  for (let above = node.parent; above; above = above.parent) {
    const list =
      above.type === 'function_definition' || above.type === 'lambda' ? above.field('parameters') : undefined;
    if (list && /\bself\b/.test(list.code)) return takesReceiver(above, list);
  }
  return false;
}

function takesReceiver(definition: Syntax, list: Syntax): boolean {
  return isMethod(definition) && !decorators(definition).includes('staticmethod') && /^\(\s*self\b/.test(list.code);
}
