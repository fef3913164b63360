import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { initialising } from '../lowering/functions';
import { expression } from '../lowering/lower';
import { number } from '../lowering/numbers';
import { inert, unknownResult } from '../lowering/opaque';
import { asWritten, type Operators, postfixTarget, typeArgumentList } from '../lowering/operators';
import { Misparsed, NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostExpression, RecordNode } from '../tree';
import { functionValue } from './functions';
import { keyName } from './patterns';

export const SCRIPT_OPERATORS: Operators = {
  levels: [
    '?',
    '?? ||',
    '&&',
    '|',
    '^',
    '&',
    '== != === !==',
    '< > <= >= in instanceof',
    '<< >> >>>',
    '+ -',
    '* / %',
    '**',
    '-x +x !x ~x typeofx voidx awaitx',
  ],
  rightToLeft: ['**'],
  pieces: {
    binary_expression: asWritten,
    unary_expression: (node) => (node.has('delete') ? undefined : asWritten(node)),
    await_expression: asWritten,
    ternary_expression: common.conditionalPieces,
    type_assertion: (node) => [node.last],
    // The grammar may hang the `!` of `a + b! * c` on the whole sum.
    non_null_expression: ({ first }) =>
      first.source.dialect.operators.pieces[first.type]?.(first) ? [first] : undefined,
  },
};

export const SCRIPT_EXPRESSIONS: Dialect['expressions'] = {
  identifier: common.name,
  shorthand_property_identifier: common.name,
  this: receiver,
  super: receiver,
  number,
  true: common.boolean,
  false: common.boolean,
  null: common.nullValue,
  undefined: common.nullValue,
  regex: inert,
  meta_property: inert,
  string: common.string,
  template_string(node) {
    const holes = node.childrenOf('template_substitution').map(({ first }) => expression(first));
    return holes.length > 0 ? unknownResult(node.span, holes, true) : common.string(node);
  },
  parenthesized_expression: (node) => common.group(node),
  non_null_expression: (node) => common.group(node),
  as_expression: assertion,
  satisfies_expression: assertion,
  array: list,
  array_pattern: list,
  spread_element: common.spread,
  object,
  member_expression: (node) => common.member(node, node.need('object'), node.need('property')),
  subscript_expression(node) {
    if (common.assignsIfReached(node, node.need('index'))) throw new NotUnderstood();
    return common.index(node, node.need('object'), [node.need('index')]);
  },
  call_expression: (node) => call(node, node.need('function')),
  new_expression: (node) => call(node, node.need('constructor')),
  assignment_expression: assignment,
  augmented_assignment_expression: assignment,
  update_expression: common.increment,
  sequence_expression: (node) => required(common.commaSeparated(node.children)),
  arrow_function: functionValue,
  function_expression: functionValue,
  generator_function: functionValue,
  jsx_element: element,
  jsx_self_closing_element: element,
};

/** Outside a class's own members, `this` is whatever the caller makes it. */
function receiver(node: Syntax): HostExpression {
  let above = node.parent;
  while (above && !/^(?:method_definition|public_field_definition)$|^(?:generator_)?function/.test(above.type))
    above = above.parent;
  return above?.parent?.type === 'class_body'
    ? common.name(node)
    : { kind: 'unresolved', span: node.span, spelling: node.text };
}

/** `a + b as T * c` is `(a + b) * c`, which the grammar does not always make of it. */
function assertion(node: Syntax): HostExpression {
  if (/^[-+*/%]/.test(node.following)) throw new Misparsed();
  return common.group(node);
}

function list(node: Syntax): HostExpression {
  const hasHole = node.all.some(({ type }, index) => type === ',' && !node.all[index - 1].named);
  if (hasHole) throw new NotUnderstood();
  return common.sequence('list')(node);
}

function assignment(node: Syntax): HostExpression {
  const target = node.need('left');
  const isPlain = (each: Syntax) => /^(?:identifier|member_expression|subscript_expression)$/.test(each.type);
  if (target.type === 'object_pattern' || (target.type === 'array_pattern' && !target.children.every(isPlain)))
    throw new NotUnderstood();
  return common.assignment(node);
}

function call(node: Syntax, callee: Syntax): HostExpression {
  const args = node.field('arguments');
  if ((args && args.type !== 'arguments') || common.assignsIfReached(node, args)) throw new NotUnderstood();
  if (callee.type === 'super') return initialising(node.span, 'super', args?.children.map(expression) ?? []);
  const generic = node.field('type_arguments');
  if (generic) typeArgumentList(generic);
  return {
    kind: 'call',
    span: node.span,
    callee: expression(postfixTarget(callee)),
    args: args?.children.map(common.positional) ?? [],
    constructs: node.type === 'new_expression',
  };
}

function object(node: Syntax): HostExpression {
  const { span, children } = node;
  const base = children.at(0)?.type === 'spread_element' ? children[0] : undefined;
  const fields = children.slice(base ? 1 : 0).map(field);
  if (fields.every((each) => each !== undefined))
    return { kind: 'record', span, base: base && expression(base.first), fields };
  const parts = children.flatMap((entry) => {
    if (entry.type === 'method_definition') return [functionValue(entry)];
    if (entry.type !== 'pair') return [expression(entry)];
    const key = entry.need('key');
    return [...(key.type === 'computed_property_name' ? [key.first] : []), entry.need('value')].map(expression);
  });
  return unknownResult(span, parts);
}

function field(node: Syntax): RecordNode['fields'][number] | undefined {
  if (node.type === 'shorthand_property_identifier') return { name: node.text, value: expression(node) };
  const name = keyName(node.field('key') ?? node.field('name'));
  if (name === undefined || name === '__proto__' || node.has('get') || node.has('set')) return undefined;
  return { name, value: node.type === 'pair' ? expression(node.need('value')) : functionValue(node) };
}

/** Markup hands its expressions to code that we do not see. */
function element(node: Syntax): HostExpression {
  const inside = (holder: Syntax): HostExpression[] =>
    holder.children.flatMap((child) => {
      if (child.type === 'jsx_expression') return child.children.map(expression);
      if (child.type === 'jsx_attribute' || child.type === 'jsx_opening_element') return inside(child);
      return child.type === 'jsx_element' || child.type === 'jsx_self_closing_element' ? [expression(child)] : [];
    });
  return unknownResult(node.span, inside(node));
}
