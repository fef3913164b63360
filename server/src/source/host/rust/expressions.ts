import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { closure } from '../lowering/functions';
import { expression } from '../lowering/lower';
import { number } from '../lowering/numbers';
import { inert, nameAt, unknownResult } from '../lowering/opaque';
import { asWritten, operatorAt, type Operators, postfixTarget } from '../lowering/operators';
import { impliedCall } from '../lowering/synthetic';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostExpression } from '../tree';
import { blockValue, ifValue, statementValue } from './blocks';
import { parameters } from './functions';
import { macro } from './macros';
import { matchValue } from './match';
import { ownerOf, type } from './types';

export const RUST_OPERATORS: Operators = {
  levels: ['||', '&&', '== != < > <= >=', '|', '^', '&', '<< >>', '+ -', '* / %', 'cast', '-x !x *x &x &constx'],
  pieces: {
    binary_expression: asWritten,
    unary_expression: asWritten,
    reference_expression: (node) => [
      operatorAt(node.all[0], /^&\s*(?:raw\s+)?mut\b/.test(node.code) ? '&' : '&const'),
      node.need('value'),
    ],
    type_cast_expression(node) {
      const target = node.need('type');
      if (target.type === 'pointer_type') throw new NotUnderstood();
      return [node.need('value'), { ...operatorAt(target, 'cast'), target: type(target) }];
    },
  },
};

export const RUST_EXPRESSIONS: Dialect['expressions'] = {
  identifier: (node) => nameAt(node.span, node.text === 'Self' ? required(ownerOf(node)) : node.text),
  self: common.renamed('this'),
  crate: common.name,
  super: common.name,
  integer_literal: number,
  float_literal: number,
  boolean_literal: common.boolean,
  string_literal: common.string,
  raw_string_literal: inert,
  char_literal: inert,
  unit_expression: inert,
  generic_function: inert,
  parenthesized_expression: (node) => common.group(node),
  tuple_expression: (node) => common.sequence('tuple')(withoutAttributes(node)),
  array_expression(node) {
    const length = node.field('length');
    if (!length) return common.sequence('list')(withoutAttributes(node));
    const { span } = node;
    const item: HostExpression = { kind: 'list', span, items: [expression(node.first)] };
    return impliedCall(span, item, nameAt(span, 'repeat'), [expression(length)]);
  },
  scoped_identifier(node) {
    const path = node.need('path');
    if (path.type === 'self') throw new NotUnderstood();
    return common.member(node, path.type === 'bracketed_type' ? path.first : path, node.need('name'));
  },
  primitive_type: common.name,
  field_expression(node) {
    const field = node.need('field');
    const value = node.need('value');
    return field.type === 'integer_literal' ? common.index(node, value, [field]) : common.member(node, value, field);
  },
  index_expression: (node) => common.index(node, node.first, [node.last]),
  call_expression(node) {
    const callee = postfixTarget(node.need('function'));
    const generic = callee.type === 'generic_function' ? callee.need('type_arguments') : undefined;
    return {
      kind: 'call',
      span: node.span,
      callee: expression(generic ? callee.need('function') : callee),
      args: withoutAttributes(node.need('arguments')).children.map(common.positional),
      typeArguments: generic?.children.map(type),
    };
  },
  struct_expression: structLiteral,
  assignment_expression: common.assignment,
  compound_assignment_expr: common.assignment,
  range_expression(node) {
    const { span, children } = node;
    if (children.length !== 2) return unknownResult(span, children.map(expression), true);
    return { kind: 'range', span, from: expression(node.first), to: expression(node.last), inclusive: !node.has('..') };
  },
  try_expression: (node) => ({ ...unknownResult(node.span, [expression(postfixTarget(node.first))]), jumps: true }),
  closure_expression(node) {
    const parameterList = node.need('parameters');
    const result = node.field('return_type');
    return closure(node, {
      body: node.need('body'),
      parameterList,
      signature: () => ({
        parameters: parameters(parameterList),
        result: result && type(result),
        modifiers: node.has('async') ? ['indirect'] : node.has('move') ? ['copying'] : [],
      }),
      lowerBody: (body) => [{ kind: 'return', span: body.span, value: expression(body) }],
    });
  },
  macro_invocation: macro,
  block: (node) => blockValue(node),
  unsafe_block: (node) => blockValue(node.last),
  if_expression: ifValue,
  match_expression: matchValue,
  return_expression: statementValue,
  break_expression: statementValue,
  continue_expression: statementValue,
};

/** An item under `#[cfg]` may not be there. */
function withoutAttributes(node: Syntax): Syntax {
  if (node.child('attribute_item')) throw new NotUnderstood();
  return node;
}

function structLiteral(node: Syntax): HostExpression {
  const body = node.need('body');
  const base = body.child('base_field_initializer');
  const fields = body.children
    .filter((field) => field !== base)
    .map((field) => ({ name: withoutAttributes(field).first.text, value: expression(field.last) }));
  return {
    kind: 'record',
    span: node.span,
    type: type(node.need('name')),
    base: base && expression(base.first),
    hasDefaultBase: base && /^(?:Default::)?default\(\)$/.test(base.first.code),
    fields,
  };
}
