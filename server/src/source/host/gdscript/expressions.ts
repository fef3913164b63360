import { LIMITS } from '../../../language/limits';
import { joinSpans } from '../../../language/span';
import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { closure } from '../lowering/functions';
import { expression, statements } from '../lowering/lower';
import { number } from '../lowering/numbers';
import { inert, nameAt } from '../lowering/opaque';
import { asWritten, type Operators, type Piece, postfixTarget } from '../lowering/operators';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostExpression } from '../tree';
import { parameters, type } from './declarations';

export const GDSCRIPT_OPERATORS: Operators = {
  levels: [
    'cast',
    '?',
    'or ||',
    'and &&',
    'notx !x',
    'in not-in',
    '== != < > <= >=',
    '|',
    '^',
    '&',
    '<< >>',
    '+ -',
    '* / %',
    '-x +x',
    '~x',
    '**',
    'is is-not',
    'awaitx',
  ],
  spellings: { or: '||', and: '&&', notx: '!' },
  conditionInMiddle: true,
  pieces: {
    binary_operator: binaryPieces,
    unary_operator: asWritten,
    await_expression: asWritten,
    attribute: suffixPieces,
    subscript: suffixPieces,
    conditional_expression: (node) => common.ternary(node.need('left'), node.need('condition'), node.need('right')),
  },
};

export const GDSCRIPT_EXPRESSIONS: Dialect['expressions'] = {
  identifier: (node) => nameAt(node.span, node.text === 'self' ? 'this' : node.text),
  integer: number,
  float: number,
  true: common.boolean,
  false: common.boolean,
  null: common.nullValue,
  string: common.string,
  string_name(node) {
    const value = /^&"([^"\\]*)"$/.exec(node.text)?.[1];
    return value === undefined ? inert(node) : { kind: 'string', span: node.span, value };
  },
  node_path: inert,
  get_node: (node) => ({ kind: 'unresolved', span: node.span, spelling: node.text }),
  parenthesized_expression: (node) => common.group(node),
  array: common.sequence('list'),
  dictionary: (node) =>
    common.dictionary(node, (pair) => (pair.has('=') ? pair.first.text : common.plainString(pair.first))),
  attribute: (node) => withSuffix(node, expression(node.first)),
  subscript: (node) => withSuffix(node, expression(node.first)),
  call: (node) => ({
    kind: 'call',
    span: node.span,
    callee: expression(postfixTarget(node.first)),
    args: node.need('arguments').children.map(common.positional),
  }),
  assignment: common.assignment,
  augmented_assignment: common.assignment,
  lambda(node) {
    const parameterList = node.need('parameters');
    return closure(node, {
      body: node.need('body'),
      parameterList,
      signature: () => ({
        parameters: parameters(parameterList),
        modifiers: ['copying'],
        result: type(node.field('return_type')),
      }),
      lowerBody: (body) => statements(body),
    });
  },
};

function binaryPieces(node: Syntax): Piece[] {
  const operator = node.need('op');
  if (operator.type === 'as') {
    const target = postfixTarget(node.last);
    return [node.first, { operator: 'cast', start: operator.start, end: node.end, target: common.namedType(target) }];
  }
  // Whether `-2 ** 2` raises -2 or negates 4 depends on the version of Godot.
  const before = node.source.parsed.text.slice(Math.max(0, operator.start - 40), operator.start);
  if (operator.type === '**' && /-[\d.][\w.]*\s*$/.test(before)) throw new NotUnderstood();
  return asWritten(node);
}

/** The grammar hangs the `.z` of `-basis.x.z` or `a + b.x.z` on the whole of what comes before. */
function suffixPieces(node: Syntax): Piece[] | undefined {
  const { first } = node;
  if (node.depth > LIMITS.nesting.max) throw new NotUnderstood();
  if (!GDSCRIPT_OPERATORS.pieces[first.type]?.(first)) return undefined;
  return [first, { start: first.end, end: node.end, extend: (target) => withSuffix(node, target) }];
}

/** The grammar lists the steps of `a.b(c).d[0]` side by side. */
function withSuffix(node: Syntax, head: HostExpression): HostExpression {
  const steps = node.children.slice(1);
  if (steps.length > MAX_CHAIN_LENGTH) throw new NotUnderstood();
  return steps.reduce((target, step): HostExpression => {
    const span = joinSpans(head.span, step.span);
    if (step.type === 'subscript_arguments')
      return { kind: 'index', span, target, indices: step.children.map(expression) };
    const title = step.type === 'identifier' ? step : step.first;
    const member = {
      kind: 'member',
      span: joinSpans(head.span, title.span),
      target,
      name: title.text,
      nameSpan: title.span,
    } as const;
    if (title === step) return member;
    if (step.children.length !== 2) throw new NotUnderstood();
    const args = step.last.children;
    if (step.type === 'attribute_call')
      return { kind: 'call', span, callee: member, args: args.map(common.positional) };
    return { kind: 'index', span, target: member, indices: args.map(expression) };
  }, head);
}

const MAX_CHAIN_LENGTH = 100;
