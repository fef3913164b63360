import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { closure } from '../lowering/functions';
import { expression } from '../lowering/lower';
import { number } from '../lowering/numbers';
import { inert, nameAt, unknownResult } from '../lowering/opaque';
import { asWritten, type Operators, postfixTarget } from '../lowering/operators';
import type { Syntax } from '../parsing/syntax';
import type { HostExpression } from '../tree';
import { functionParts, isInMethod } from './functions';

export const LUA_OPERATORS: Operators = {
  levels: ['or', 'and', '< > <= >= ~= ==', '|', '~', '&', '<< >>', '..', '+ -', '* / // %', 'notx #x -x ~x', '^'],
  rightToLeft: ['^', '..'],
  spellings: { or: '||', and: '&&', notx: '!', '~=': '!=', '~': '^', '^': '**' },
  pieces: { binary_expression: asWritten, unary_expression: asWritten },
};

export const LUA_EXPRESSIONS: Dialect['expressions'] = {
  identifier: (node) => nameAt(node.span, node.text === 'self' && isInMethod(node) ? 'this' : node.text),
  number,
  true: common.boolean,
  false: common.boolean,
  nil: common.nullValue,
  string: common.string,
  vararg_expression: (node) => ({ ...inert(node), spreads: true }),
  parenthesized_expression: (node) => common.group(node),
  dot_index_expression: (node) => common.member(node, node.first, node.last),
  method_index_expression: (node) => common.member(node, node.first, node.last),
  bracket_index_expression: (node) => common.index(node, node.first, [node.last]),
  function_call: call,
  function_definition: (node) => closure(node, functionParts(node)),
  table_constructor: table,
};

function call(node: Syntax): HostExpression {
  const callee = postfixTarget(node.need('name'));
  const args = node.need('arguments').children;
  // `Base.update(self, dt)` passes the receiver as an argument, which would shift a method's parameters.
  if (callee.type === 'dot_index_expression' && args.at(0)?.text === 'self')
    return unknownResult(node.span, args.map(expression));
  return {
    kind: 'call',
    span: node.span,
    callee: expression(callee),
    args: args.map((each) => ({
      value: expression(each),
      mayBeSeveral: each === args.at(-1) && each.type === 'function_call',
    })),
    passesReceiver: callee.type === 'method_index_expression',
  };
}

function table(node: Syntax): HostExpression {
  const { span, children } = node;
  const items = children.map((field) => expression(field.need('value')));
  const names = children.map((field) => (field.has('[') ? undefined : field.field('name')?.text));
  if (names.every((name) => name !== undefined)) {
    return { kind: 'record', span, fields: names.map((name, index) => ({ name, value: items[index] })) };
  }
  // A call that comes last may give any number of items.
  const isList = children.every((field) => !field.field('name')) && node.last.last.type !== 'function_call';
  return isList ? { kind: 'list', span, items } : unknownResult(span, items);
}
