import { inAnyScript } from '../../any-script';
import { variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import { handedOn } from '../lowering/expressions';
import { evaluated, expression, nothing, optional } from '../lowering/lower';
import { binding, withBindings } from '../lowering/opaque';
import { endOf } from '../lowering/synthetic';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostStatement } from '../tree';
import { asOneStatement, asStatement, block } from './blocks';
import { matchStatement } from './match';
import { boundNames, condition, destructured, pattern } from './patterns';
import { type } from './types';

export const RUST_CONTROL: Dialect['statements'] = {
  expression_statement: (node) => asStatement(node.first, node.span),
  let_declaration: letDeclaration,
  empty_statement: nothing,
  block,
  unsafe_block: (node) => block(node.last),
  if_expression(node) {
    const { test, names } = condition(node.need('condition'));
    const otherwise = node.field('alternative');
    const whenTrue = withBindings(block(node.need('consequence')), names);
    return {
      kind: 'if',
      span: node.span,
      condition: test,
      whenTrue,
      whenFalse: otherwise && asOneStatement(otherwise.first),
      elseStart: otherwise?.span.start,
    };
  },
  match_expression: matchStatement,
  loop_expression: (node) => ({ kind: 'loop', span: node.span, label: labelOf(node), body: block(node.need('body')) }),
  while_expression(node) {
    const { test, names } = condition(node.need('condition'));
    return {
      kind: 'loop',
      span: node.span,
      label: labelOf(node),
      condition: test,
      body: withBindings(block(node.need('body')), names),
    };
  },
  for_expression(node) {
    const value = node.need('value');
    // Through a reference, the loop's names are the items themselves.
    const isReadOnly = inAnyScript(/^&|^\w+$|^\(.*\.\.|\.iter\(\)/).test(value.code) && !/mut\b/.test(value.code);
    const lends = value.type !== 'range_expression' && value.type !== 'array_expression' && !isReadOnly;
    const source = lends ? handedOn(value) : expression(value);
    return {
      kind: 'each',
      span: node.span,
      label: labelOf(node),
      pattern: pattern(node.need('pattern')),
      source,
      body: block(node.need('body')),
    };
  },
  return_expression: (node) => ({ kind: 'return', span: node.span, value: optional(node.children.at(0)) }),
  break_expression: (node) => jump('break', node),
  continue_expression: (node) => jump('continue', node),
};

function labelOf(node: Syntax): string | undefined {
  return node.child('label')?.text;
}

function jump(kind: 'break' | 'continue', node: Syntax): HostStatement {
  if (node.children.some((child) => child.type !== 'label')) throw new NotUnderstood();
  return { kind, span: node.span, label: labelOf(node) };
}

function letDeclaration(node: Syntax): HostStatement | HostStatement[] {
  const { span } = node;
  const shape = node.need('pattern');
  const value = node.field('value');
  const bound = pattern(shape);
  const otherwise = node.field('alternative');
  const isFresh = value && /^(?:(?:tuple|array|call)_expression|identifier)$/.test(value.type);
  if (value && (otherwise ?? (bound.kind === 'unknown' || (bound.kind !== 'name' && !isFresh)))) {
    const test = destructured(value, shape);
    const reading: HostStatement = otherwise
      ? { kind: 'if', span, condition: test, whenTrue: block(otherwise) }
      : evaluated(test, span);
    return [reading, binding(endOf(span), boundNames(shape))];
  }
  const declared = node.field('type');
  const isConstant = value && !node.child('mutable_specifier') && !/\bmut\b/.test(shape.code);
  return variable(
    { span, pattern: bound, type: declared && type(declared), modifiers: isConstant ? ['constant'] : [] },
    value,
  );
}
