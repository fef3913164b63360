import { joinSpans } from '../../../language/span';
import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { expression, withinNesting } from '../lowering/lower';
import { number } from '../lowering/numbers';
import { inert, nameAt, unknownResult } from '../lowering/opaque';
import { asWritten, type Operators, type Piece, postfixTarget } from '../lowering/operators';
import { NotUnderstood, parseAgain, required, type Syntax } from '../parsing/syntax';
import { UNSETTLED } from '../preprocessor/expansion';
import type { HostExpression, TypeNode } from '../tree';
import { lambda } from './lambdas';
import { ARRAY_TEMPLATE, baseType, declaredType, qualifiedParts, templateArguments } from './types';

const NUMBER_TYPE = /^(?:u?int\d+(?:_t)?|(?:float|half|fixed|double|u?int)[1-4](?:x[1-4])?|uint|size_t|real_t)$/;
const WRAPPER = { before: 'int _ = _(', after: ');' };

export const C_OPERATORS: Operators = {
  levels: [
    '?',
    '|| or',
    '&& and',
    '|',
    '^',
    '&',
    '== !=',
    '< > <= >=',
    '<=>',
    '<< >>',
    '+ -',
    '* / %',
    '-x +x !x ~x *x &x notx castx',
  ],
  spellings: { or: '||', and: '&&', notx: '!' },
  pieces: {
    binary_expression: binaryPieces,
    unary_expression: asWritten,
    pointer_expression: asWritten,
    conditional_expression: common.conditionalPieces,
    cast_expression: castPieces,
  },
};

export const C_EXPRESSIONS: Dialect['expressions'] = {
  identifier(node) {
    if (node.text.startsWith(UNSETTLED))
      return { kind: 'unresolved', span: node.span, spelling: node.text.slice(UNSETTLED.length) };
    return common.name(node);
  },
  this: common.name,
  number_literal: number,
  user_defined_literal: number,
  true: common.boolean,
  false: common.boolean,
  null: common.nullValue,
  string_literal: common.string,
  concatenated_string: inert,
  raw_string_literal: inert,
  char_literal: inert,
  sizeof_expression: inert,
  alignof_expression: inert,
  parenthesized_expression: (node) => common.group(node),
  qualified_identifier: (node) => qualified(node, qualifiedParts(node)),
  field_expression: (node) => common.member(node, node.need('argument'), plainField(node.need('field'))),
  subscript_expression: (node) => common.index(node, node.need('argument'), node.need('indices').children),
  assignment_expression: common.assignment,
  update_expression: common.increment,
  comma_expression: (node) => required(common.commaSeparated(node.children)),
  call_expression: call,
  initializer_list: (node) => initialiser(node),
  argument_list: (node) => initialiser(node),
  compound_literal_expression(node) {
    const type = node.need('type');
    return {
      ...initialiser(node.need('value'), type.type === 'type_descriptor' ? declaredType(type) : baseType(type)),
      span: node.span,
    };
  },
  new_expression(node) {
    if (node.field('placement')) throw new NotUnderstood();
    return unknownResult(node.span, node.field('arguments')?.children.map(expression) ?? []);
  },
  parameter_pack_expansion: common.spread,
  lambda_expression: lambda,
};

/** Reads a stretch of text as the arguments of a call. Nothing if it is not that. */
export function readAsArguments({ source }: Syntax, start: number, end: number): readonly Syntax[] | undefined {
  const root = parseAgain(source, { start, end }, WRAPPER.before, WRAPPER.after);
  return root?.first.field('declarator')?.field('value')?.field('arguments')?.children;
}

/** The grammar takes `(int32)-x` for a subtraction. */
function binaryPieces(node: Syntax): Piece[] {
  const pieces = asWritten(node);
  const left = node.first;
  const isCast = left.type === 'parenthesized_expression' && NUMBER_TYPE.test(left.first.code);
  if (isCast && /^[+-]$/.test(node.all[1].type)) {
    pieces[0] = { operator: 'cast', start: left.start, end: left.end, target: common.namedType(left.first) };
  }
  return pieces;
}

/** The grammar may take `(a[0]) * b` for a cast. Were `a` a type after all, it would have no value, and nor would this. */
function castPieces(node: Syntax): Piece[] {
  const type = node.need('type');
  const value = node.need('value');
  const isCertain =
    /^(?:primitive_type|sized_type_specifier)$/.test(type.need('type').type) || NUMBER_TYPE.test(type.code);
  if (!isCertain && /^(?:[-+*&]|\([^]*,)/.test(value.code) && !/[*&]$/.test(type.code)) {
    if (/^(?:\+\+|--|\(|[-+][\d.])/.test(value.code)) throw new NotUnderstood();
    const { end } = required(node.all.at(2));
    const group = required(readAsArguments(node, node.start, end)?.at(0));
    return [{ lowered: expression(group), start: node.start, end }, value];
  }
  const target = declaredType(type);
  // Through a cast pointer or reference, anything may be written as anything.
  if (target.indirection) throw new NotUnderstood();
  return [{ operator: 'cast', start: node.start, end: value.start, target }, value];
}

function plainField(node: Syntax): Syntax {
  if (node.type !== 'field_identifier') throw new NotUnderstood();
  return node;
}

/** Template arguments before the last part stay in its name: `numeric_limits<float>`. */
function qualified(node: Syntax, parts: readonly Syntax[]): HostExpression {
  if (parts.length === 1 && node.text.startsWith('::')) return nameAt(node.span, `::${parts[0].text}`);
  const [first, ...rest] = parts.map(({ span, code }) => nameAt(span, code));
  return withinNesting(rest).reduce<HostExpression>((target, { span, name }) => {
    return { kind: 'member', span: joinSpans(node.span, span), target, name, nameSpan: span };
  }, first);
}

function call(node: Syntax): HostExpression {
  const { span } = node;
  const callee = postfixTarget(node.need('function'));
  const args = node.need('arguments').children;
  if (callee.type === 'primitive_type') {
    const type = baseType(callee);
    if (args.length === 1) return { kind: 'cast', span, type, operand: expression(args[0]) };
    return { kind: 'construct', span, type, args: args.map(expression), braces: false };
  }
  const parts = qualifiedParts(callee);
  const last = callee.type === 'field_expression' ? callee.need('field') : parts[parts.length - 1];
  if (!last.type.startsWith('template_')) {
    return { kind: 'call', span, callee: expression(callee), args: args.map(common.positional) };
  }
  const name = last.need('name');
  if (name.text === ARRAY_TEMPLATE)
    return { kind: 'construct', span, type: baseType(last), args: args.map(expression), braces: true };
  const typeArguments = templateArguments(last);
  if (/^(?:static|const|dynamic|reinterpret)_cast$/.test(name.text)) {
    const type = required(typeArguments.at(0));
    if (name.text !== 'static_cast' || type.indirection) throw new NotUnderstood();
    return { kind: 'cast', span, type, operand: expression(required(args.at(0))) };
  }
  const plain =
    callee.type === 'field_expression'
      ? common.member(callee, callee.need('argument'), name)
      : qualified(callee, [...parts.slice(0, -1), name]);
  return { kind: 'call', span, callee: plain, args: args.map(common.positional), typeArguments };
}

function initialiser(node: Syntax, type?: TypeNode): HostExpression {
  const { span, children } = node;
  if (!node.child('initializer_pair')) {
    return { kind: 'construct', span, type, args: children.map(expression), braces: node.type === 'initializer_list' };
  }
  const fields = children.map((pair) => {
    const designators = pair.fields('designator');
    if (designators.length !== 1 || designators[0].type !== 'field_designator') throw new NotUnderstood();
    return { name: designators[0].first.text, value: expression(pair.need('value')) };
  });
  return { kind: 'record', span, type, fields };
}
