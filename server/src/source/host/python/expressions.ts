import { joinSpans } from '../../../language/span';
import { inAnyScript, isPlainPath } from '../../any-script';
import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { closure } from '../lowering/functions';
import { expression } from '../lowering/lower';
import { number } from '../lowering/numbers';
import { inert, nameAt, unknownResult } from '../lowering/opaque';
import { asWritten, type Operators, postfixTarget } from '../lowering/operators';
import { binary, impliedCall, startOf } from '../lowering/synthetic';
import { dependOn, placesIn } from '../lowering/targets';
import { Misparsed, NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostArgument, HostExpression } from '../tree';
import { isReceiver, parameters } from './declarations';

export const PYTHON_OPERATORS: Operators = {
  levels: [
    '?',
    'or',
    'and',
    'notx',
    '== != < > <= >= in not-in is is-not',
    '|',
    '^',
    '&',
    '<< >>',
    '+ -',
    '* / // % @',
    '-x +x ~x',
    '**',
    'awaitx',
  ],
  rightToLeft: ['**'],
  spellings: { or: '||', and: '&&', notx: '!' },
  conditionInMiddle: true,
  pieces: {
    binary_operator: asWritten,
    boolean_operator: asWritten,
    unary_operator: asWritten,
    not_operator: asWritten,
    await: asWritten,
    comparison_operator: (node) => (node.children.length === 2 && !isNoneTest(node) ? asWritten(node) : undefined),
    conditional_expression: ({ children: [left, middle, right] }) => common.ternary(left, middle, right),
  },
};

export const PYTHON_EXPRESSIONS: Dialect['expressions'] = {
  identifier: (node) => nameAt(node.span, node.text === 'self' && isReceiver(node) ? 'this' : node.text),
  integer: number,
  float: number,
  true: common.boolean,
  false: common.boolean,
  none: common.nullValue,
  ellipsis: inert,
  string,
  concatenated_string: (node) => unknownResult(node.span, node.children.map(expression), true),
  parenthesized_expression: (node) => common.group(node),
  tuple: common.sequence('tuple'),
  expression_list: common.sequence('tuple'),
  pattern_list: common.sequence('tuple'),
  tuple_pattern: (node) => (node.has(',') ? common.sequence('tuple')(node) : common.group(node)),
  list: common.sequence('list'),
  list_pattern: common.sequence('list'),
  list_splat: common.spread,
  dictionary_splat: common.spread,
  set: (node) => unknownResult(node.span, node.children.map(expression)),
  dictionary: (node) =>
    common.dictionary(node, (pair) => (pair.type === 'pair' ? common.plainString(pair.first) : undefined)),
  slice: (node) => unknownResult(node.span, node.children.map(expression), true),
  attribute: (node) => common.member(node, node.need('object'), node.need('attribute')),
  subscript,
  call,
  comparison_operator: chainedComparison,
  assignment(node) {
    if (node.need('left').descendants('list_splat_pattern').length > 0) throw new Misparsed();
    if (usesEarlierTarget(node)) throw new Misparsed();
    return common.assignment(node);
  },
  augmented_assignment: common.assignment,
  named_expression: (node) => ({
    kind: 'assign',
    span: node.span,
    target: expression(node.first),
    value: expression(node.last),
  }),
  lambda(node) {
    const parameterList = node.field('parameters');
    const signature = () => ({ parameters: parameters(parameterList?.children ?? []), modifiers: [] });
    return closure(node, { body: node.need('body'), parameterList, signature });
  },
};

function string(node: Syntax): HostExpression {
  const holes = node.childrenOf('interpolation').map((hole) => expression(hole.need('expression')));
  return holes.length > 0 ? unknownResult(node.span, holes, true) : common.string(node);
}

/** A chain such as `node = node.next = new` assigns from the left, whereas the tree does so from the right. */
function usesEarlierTarget(assignment: Syntax): boolean {
  const later: Syntax[] = [];
  for (let link = assignment.need('right'); link.type === 'assignment'; link = link.need('right')) {
    later.push(...placesIn(link.need('left')));
  }
  return later.length > 0 && dependOn(later, placesIn(assignment.need('left')));
}

/** Reading a slice is a call of the method `[:]`, with null for a bound that is left out. */
function subscript(node: Syntax): HostExpression {
  const indices = node.fields('subscript');
  const isRead = indices.length === 1 && indices[0].type === 'slice' && !/^(?:[-+*/]?=(?!=)|,)/.test(node.following);
  if (!isRead) return common.index(node, node.need('value'), indices);
  const { span, all } = indices[0];
  const bounds: HostExpression[] = Array.from({ length: 3 }, () => ({
    kind: 'null',
    span: startOf(span),
  }));
  let position = 0;
  for (const part of all) {
    if (part.named) bounds[position] = expression(part);
    else position++;
  }
  const target = expression(postfixTarget(node.need('value')));
  return impliedCall(node.span, target, nameAt(span, '[:]'), bounds);
}

function call(node: Syntax): HostExpression {
  const callee = postfixTarget(node.need('function'));
  const list = node.need('arguments');
  if (callee.text === 'super' && list.code === '()') return nameAt(node.span, 'super');
  const args = list.type === 'argument_list' ? list.children.map(argument) : [common.positional(list)];
  return { kind: 'call', span: node.span, callee: expression(callee), args };
}

function argument(node: Syntax): HostArgument {
  if (node.type !== 'keyword_argument') return common.positional(node);
  return { name: common.name(node.need('name')), value: expression(node.need('value')) };
}

const NONE_TEST = inAnyScript(/^[\w.]+\s+is\s+(?:not\s+)?None$/);
const isNoneTest = ({ text }: Syntax) => NONE_TEST.test(text);

/** `a < b < c` is `a < b && b < c`, where reading `b` twice changes nothing. */
function chainedComparison(node: Syntax): HostExpression {
  const operators = node
    .fields('operators')
    .map(({ text }) => (isNoneTest(node) ? (text === 'is' ? '==' : '!=') : text));
  const repeatable = node.children.slice(1, -1).every(({ text }) => isPlainPath(text));
  if (!repeatable || operators.length > 8 || !operators.every((operator) => /^(?:[<>]=?|[=!]=)$/.test(operator))) {
    throw new NotUnderstood();
  }
  const operands = node.children.map(expression);
  const joined = (operator: string, left: HostExpression, right: HostExpression) =>
    binary(joinSpans(left.span, right.span), operator, left, right);
  return operators
    .map((operator, index) => joined(operator, operands[index], operands[index + 1]))
    .reduce((left, right) => joined('&&', left, right));
}
