import { blankComments } from '../../comments';
import type { Span } from '../../../language/span';
import { inAnyScript } from '../../any-script';
import { variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import * as common from '../lowering/expressions';
import { blockOf, evaluated, expression, nothing, optional, statements } from '../lowering/lower';
import { unknownResult, unread } from '../lowering/opaque';
import { type Branch, branches } from '../lowering/statements';
import { requireIndependent } from '../lowering/targets';
import type { Syntax } from '../parsing/syntax';
import type { BlockStatement, HostExpression, HostStatement, Pattern } from '../tree';
import { functionDeclaration } from './functions';

export const LUA_STATEMENTS: Dialect['statements'] = {
  function_call: (node) => evaluated(expression(node)),
  assignment_statement(node) {
    requireIndependent(node.first);
    const [target, value] = [oneOrTuple(node.first), values(node.last, node.first.children.length)];
    return evaluated({ kind: 'assign', span: node.span, target, value });
  },
  variable_declaration: local,
  function_declaration: functionDeclaration,
  do_statement: (node) => blockAfter(node, 'do'),
  if_statement(node) {
    const clauses = [node, ...node.fields('alternative')];
    return branches(
      node,
      clauses.map((clause, index): Branch => {
        const test = optional(clause.field('condition'));
        const end = clauses.at(index + 1)?.start ?? node.end;
        return { node: clause, test, body: blockAfter(clause, test ? 'then' : 'else', end) };
      }),
    );
  },
  while_statement: (node) => ({
    kind: 'loop',
    span: node.span,
    condition: expression(node.need('condition')),
    body: blockAfter(node, 'do'),
  }),
  repeat_statement(node) {
    // The condition sees the body's locals.
    const condition = expression(node.need('condition'));
    const exit = {
      kind: 'if',
      span: condition.span,
      condition,
      whenTrue: { kind: 'break', span: condition.span },
    } as const;
    const body = blockAfter(node, 'repeat');
    return { kind: 'loop', span: node.span, body: { ...body, statements: [...body.statements, exit] } };
  },
  for_statement: forLoop,
  return_statement(node) {
    const list = node.children.at(0);
    return { kind: 'return', span: node.span, value: list && values(list, 1) };
  },
  break_statement: ({ span }) => ({ kind: 'break', span }),
  empty_statement: nothing,
  label_statement: label,
  hash_bang_line: nothing,
};

/** An empty block has no node, and a node leaves out the comments round it. */
export function blockAfter(node: Syntax, opener: string, end = node.end): BlockStatement {
  const body = node.child('block');
  const start = node.all.find(({ type }) => type === opener)?.end ?? node.start;
  return blockOf({ start, end }, body ? statements(body) : []);
}

function oneOrTuple(list: Syntax): HostExpression {
  return list.children.length === 1 ? expression(list.first) : common.sequence('tuple')(list);
}

/** The values for so many places. Lua drops extra ones and makes up missing ones, which the tree does not. */
function values(list: Syntax, count: number): HostExpression {
  return list.children.length === count ? oneOrTuple(list) : unknownResult(list.span, list.children.map(expression));
}

function namesOf(list: Syntax): Pattern {
  const items = list.childrenOf('identifier').map(common.name);
  return items.length === 1 ? items[0] : { kind: 'items', span: list.span, items };
}

function local(node: Syntax): HostStatement {
  const { first, span } = node;
  const isAssigned = first.type === 'assignment_statement';
  const list = isAssigned ? first.first : first;
  const count = list.childrenOf('identifier').length;
  const modifiers = count === 1 && list.child('attribute') ? (['constant'] as const) : [];
  return variable({ span, pattern: namesOf(list), modifiers }, isAssigned ? first.last : undefined, (given) =>
    values(given, count),
  );
}

function forLoop(node: Syntax): HostStatement {
  const clause = node.need('clause');
  const head = { kind: 'each', span: node.span, body: blockAfter(node, 'do') } as const;
  if (clause.type !== 'for_numeric_clause') {
    return {
      ...head,
      pattern: namesOf(clause.first),
      source: unknownResult(clause.last.span, clause.last.children.map(expression)),
    };
  }
  const from = expression(clause.need('start'));
  const span: Span = { start: from.span.start, end: clause.span.end };
  const source = {
    kind: 'range',
    span,
    from,
    to: expression(clause.need('end')),
    step: optional(clause.field('step')),
    inclusive: true,
  } as const;
  return { ...head, pattern: common.name(clause.need('name')), source };
}

/** A `goto` from further down makes a loop, so all that the rest of the block mentions is unknown at its label. */
function label(node: Syntax): HostStatement[] {
  const rest = blankComments(node.source.parsed.text.slice(node.start, node.parent?.end), 'lua');
  const isReentered = [...rest.matchAll(inAnyScript(/\bgoto\s+(\w+)/g))].some(
    ([, target]) => target === node.first.text,
  );
  return isReentered ? [evaluated(unread(node.span, rest, 'lua'))] : [];
}
