import type { Dialect } from '../lowering/dialect';
import { unresolvedIf } from '../lowering/directives';
import { block, blockOf, byRule, evaluated, expression, optional, statement } from '../lowering/lower';
import { opaque } from '../lowering/opaque';
import * as common from '../lowering/statements';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostExpression, HostStatement } from '../tree';
import { declaredType, readDeclarator } from './types';
import { pattern } from './variables';

export const C_STATEMENTS: Dialect['statements'] = {
  compound_statement: block,
  expression_statement(node) {
    const isDiscard = /^discard\s*;$/.test(node.code) && !['c', 'cpp'].includes(node.source.language);
    if (isDiscard) return { kind: 'throw', span: node.span };
    // Outside a function this is a macro's use, and nothing that runs.
    if (node.children.length > 0 && !common.isInFunction(node)) throw new NotUnderstood();
    return common.expressionStatement(node);
  },
  return_statement: common.returnStatement,
  break_statement: common.jump('break'),
  continue_statement: common.jump('continue'),
  throw_statement: common.throwStatement,
  try_statement: common.tryStatement,
  labeled_statement: (node) => byRule(node.last),
  attributed_statement: (node) => byRule(node.last),
  preproc_if: unresolvedIf,
  if_statement: (node) => withClause(node, (test) => common.ifStatement(node, test)),
  do_statement: common.whileStatement,
  while_statement: (node) => ({
    kind: 'loop',
    span: node.span,
    condition: loopCondition(node.need('condition').need('value')),
    body: statement(node.need('body')),
  }),
  for_statement(node) {
    const test = node.field('condition');
    const head = { condition: test && loopCondition(test), step: optional(node.field('update')) };
    return common.countedLoop(node, opening(node.field('initializer')), head);
  },
  for_range_loop(node) {
    if (node.field('initializer')) throw new NotUnderstood();
    const { name, layers } = readDeclarator(node.need('declarator'));
    return {
      kind: 'each',
      span: node.span,
      pattern: pattern(required(name)),
      type: declaredType(node, layers),
      source: (name?.type === 'identifier' ? expression : opaque)(node.need('right')),
      body: statement(node.need('body')),
    };
  },
  switch_statement: (node) => withClause(node, (subject) => switchStatement(node, subject)),
};

function opening(node: Syntax | undefined): HostStatement[] {
  if (!node) return [];
  return node.source.dialect.statements[node.type] ? [byRule(node)].flat() : [evaluated(expression(node))];
}

function loopCondition(node: Syntax): HostExpression {
  if (node.type === 'declaration') throw new NotUnderstood();
  return expression(node);
}

/** `if (auto a = f(); a)` and `if (auto a = f())` declare a name for the whole statement. */
function withClause(node: Syntax, lower: (test: HostExpression) => HostStatement): HostStatement {
  const clause = node.need('condition');
  const value = clause.need('value');
  const declares = value.type === 'declaration';
  const before = [...opening(clause.field('initializer')?.first), ...opening(declares ? value : undefined)];
  const lowered = lower(expression(declares ? required(readDeclarator(value.need('declarator')).name) : value));
  return before.length > 0 ? blockOf(node.span, [...before, lowered]) : lowered;
}

function switchStatement(node: Syntax, subject: HostExpression): HostStatement {
  const body = node.need('body');
  const inside = body.descendants('switch_statement');
  const labels = body
    .descendants('case_statement')
    .filter(({ start }) => !inside.some((inner) => inner.start <= start && start < inner.end));
  // A label inside a block or an `#if` is a way in that the tree cannot show.
  if (
    body.hasError ||
    labels.length !== body.children.length ||
    body.children.some(({ type }) => type !== 'case_statement')
  ) {
    throw new NotUnderstood();
  }
  return { kind: 'switch', span: node.span, subject, cases: body.children.map(common.switchCase), fallsThrough: true };
}
