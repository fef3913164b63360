import { name, namedType } from '../lowering/expressions';
import { closure, type FunctionParts, type Signature } from '../lowering/functions';
import { optional, statements } from '../lowering/lower';
import { hiding, opaque } from '../lowering/opaque';
import type { Syntax } from '../parsing/syntax';
import type { HostExpression, Modifier, ParameterNode, TypeNode } from '../tree';
import { pattern, runsCode, unfollowed } from './patterns';

export function functionValue(node: Syntax): HostExpression {
  const parts = functionParts(node, () => []);
  const title = node.type === 'method_definition' ? undefined : node.field('name');
  if (!title) return closure(node, parts);
  // The name in `f = function g() {…}` is known inside it alone.
  return closure(node, { ...parts, lowerBody: (body) => [...hiding(body.span, [name(title)]), ...statements(body)] });
}

export function functionParts(node: Syntax, modifiers: () => readonly Modifier[]): Omit<FunctionParts, 'name'> {
  const parameterList = node.field('parameters') ?? node.need('parameter');
  return {
    body: node.field('body'),
    parameterList,
    signature(): Signature {
      const isIndirect =
        node.has('async') ||
        node.has('*') ||
        node.mentions('arguments', /\barguments\b/) ||
        parameterList.children.some((each) => runsCode(each.field('pattern')));
      const isConstructor = node.parent?.type === 'class_body' && node.field('name')?.text === 'constructor';
      return {
        parameters: parameters(parameterList),
        modifiers: modifiers().concat(
          isIndirect ? ['indirect'] : [],
          node.type === 'arrow_function' ? [] : ['unbound'],
        ),
        role: isConstructor ? 'constructor' : node.has('get') ? 'getter' : node.has('set') ? 'setter' : undefined,
        result: annotation(node.field('return_type')),
      };
    },
  };
}

function parameters(list: Syntax): ParameterNode[] {
  if (list.type === 'identifier') return [{ span: list.span, pattern: name(list) }];
  return list.children
    .filter((node) => node.need('pattern').type !== 'this')
    .map((node) => {
      const shape = node.need('pattern');
      if (runsCode(shape)) return { span: node.span, pattern: unfollowed(shape), initialiser: opaque(node) };
      const isRest = shape.type === 'rest_pattern';
      return {
        span: node.span,
        pattern: pattern(isRest ? shape.first : shape),
        type: annotation(node.field('type')),
        initialiser: optional(node.field('value')),
        passing: isRest ? 'rest' : undefined,
      };
    });
}

export function annotation(node: Syntax | undefined): TypeNode | undefined {
  const written = node?.children.at(0);
  if (written?.type !== 'array_type') return written && namedType(written);
  return { ...namedType(written.first), span: written.span, lengths: [undefined] };
}

/** `frozen`, for a variable with this initialiser. */
export function frozenness(value: Syntax | undefined): Modifier[] {
  const isFrozen =
    value?.type === 'as_expression'
      ? value.has('const')
      : value?.type === 'call_expression' && value.first.code === 'Object.freeze';
  return isFrozen ? ['frozen'] : [];
}
