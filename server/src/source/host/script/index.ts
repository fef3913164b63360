import { MISLEADING } from '../spellings';
import type { HostLanguage } from '../../../conventions/languages';
import { regionAt } from '../../comments';
import { variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import { block, byRule, evaluated, expression, nothing, optional, statement } from '../lowering/lower';
import { inert, unknownResult } from '../lowering/opaque';
import * as common from '../lowering/statements';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostStatement } from '../tree';
import { SCRIPT_DECLARATIONS } from './declarations';
import { SCRIPT_EXPRESSIONS, SCRIPT_OPERATORS } from './expressions';
import { imports } from './modules';
import { pattern } from './patterns';

export const TYPESCRIPT: Dialect = {
  grammar: 'typescript',
  disguise: withoutCommentsAfterBraces,
  layout: 'braces',
  blocks: new Set(['statement_block', 'class_body']),
  expressions: SCRIPT_EXPRESSIONS,
  operators: SCRIPT_OPERATORS,
  debugCalls: undefined,
  misleading: MISLEADING.escaped,
  normalForm: undefined,
  statements: {
    ...SCRIPT_DECLARATIONS,
    statement_block: block,
    expression_statement: (node) =>
      node.first.type === 'internal_module' ? byRule(node.first) : common.expressionStatement(node),
    empty_statement: nothing,
    debugger_statement: nothing,
    if_statement: (node) => common.ifStatement(node),
    while_statement: common.whileStatement,
    do_statement: common.whileStatement,
    for_statement: forLoop,
    for_in_statement: eachLoop,
    switch_statement: switchStatement,
    return_statement: common.returnStatement,
    break_statement: common.jump('break'),
    continue_statement: common.jump('continue'),
    throw_statement: common.throwStatement,
    try_statement: common.tryStatement,
    labeled_statement(node) {
      if (!/^(?:for|for_in|while|do)_statement$/.test(node.last.type)) throw new NotUnderstood();
      return byRule(node.last);
    },
  },
  imports,
};

export const TSX: Dialect = { ...TYPESCRIPT, grammar: 'tsx' };

/** The grammar counts a comment after a `}` into the block, where it would see the block's names. */
function withoutCommentsAfterBraces(text: string, { language }: { language: HostLanguage }): string {
  let code = '';
  for (const { 0: found, index } of text.matchAll(/(?:\}|\*\/)[ \t]*(?=\/[/*])/g)) {
    const start = index + found.length;
    const comment = regionAt(text, language, start);
    if (comment?.kind !== 'comment' || comment.start !== start) continue;
    code += text.slice(code.length, start) + text.slice(start, comment.end).replace(/[^\r\n]/g, ' ');
  }
  return code + text.slice(code.length);
}

function forLoop(node: Syntax): HostStatement {
  const start = node.need('initializer');
  const test = node.need('condition');
  const opening = /_(?:statement|declaration)$/.test(start.type) ? byRule(start) : evaluated(expression(start));
  return common.countedLoop(node, [opening].flat(), {
    label: common.labelOf(node),
    condition: test.type === 'empty_statement' ? undefined : expression(test),
    step: optional(node.field('increment')),
  });
}

function eachLoop(node: Syntax): HostStatement[] {
  const kind = node.need('kind');
  const left = node.need('left');
  const right = node.need('right');
  const overItems = node.need('operator').text === 'of' && !node.has('await') && !/=|\.\.\./.test(left.code);
  const source = overItems ? expression(right) : unknownResult(right.span, [expression(right)], node.has('in'));
  const loop = {
    kind: 'each',
    span: node.span,
    label: common.labelOf(node),
    pattern: pattern(left),
    source,
    body: statement(node.need('body')),
  } as const;
  // A `var` outlives its loop.
  return kind.text === 'var'
    ? [variable({ span: left.span, pattern: pattern(left), modifiers: ['hoisted'] }, left, inert), loop]
    : [loop];
}

function switchStatement(node: Syntax): HostStatement {
  const cases = node.need('body').children.map(common.switchCase);
  return { kind: 'switch', span: node.span, subject: common.condition(node.need('value')), cases, fallsThrough: true };
}
