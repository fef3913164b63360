import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostExpression, HostStatement, LoopStatement, SwitchCase, TryStatement } from '../tree';
import type { StatementRule } from './dialect';
import { handedOn } from './expressions';
import { block, blockOf, evaluated, expression, optional, statement, statements } from './lower';
import { binding, identifiersIn } from './opaque';
import { perhaps, startOf } from './synthetic';

// The statements that most grammars build alike.

export function expressionStatement(node: Syntax): HostStatement[] {
  return node.children.map((child) => {
    const mayBeLeftOut =
      /^(?:call|invocation)/.test(child.type) && node.source.dialect.debugCalls?.test(child.first.code);
    return evaluated(mayBeLeftOut ? perhaps(expression(child)) : expression(child), node.span);
  });
}

export function returnStatement(node: Syntax): HostStatement {
  return { kind: 'return', span: node.span, value: optional(node.children.at(0)) };
}

export function jump(kind: 'break' | 'continue'): StatementRule {
  return (node) => ({ kind, span: node.span, label: node.children.at(0)?.text });
}

/** What is thrown reaches a handler under a name that we do not follow. */
export function throwStatement(node: Syntax): HostStatement[] {
  return [...node.children.map((child) => evaluated(handedOn(child))), { kind: 'throw', span: node.span }];
}

/** A condition without the parentheses that the statement's syntax asks for. */
export function condition(node: Syntax): HostExpression {
  return expression(node.type === 'parenthesized_expression' ? node.first : node);
}

export function ifStatement(node: Syntax, test = condition(node.need('condition'))): HostStatement {
  const alternative = node.field('alternative');
  const otherwise = alternative?.type === 'else_clause' ? alternative.first : alternative;
  return {
    kind: 'if',
    span: node.span,
    condition: test,
    whenTrue: statement(node.need('consequence')),
    whenFalse: otherwise && statement(otherwise),
    elseStart: otherwise && node.all.find(({ type }) => type === 'else' || type === 'else_clause')?.span.start,
  };
}

export function whileStatement(node: Syntax): HostStatement {
  return {
    kind: 'loop',
    span: node.span,
    label: labelOf(node),
    condition: condition(node.need('condition')),
    testsLast: node.type === 'do_statement',
    body: statement(node.need('body')),
  };
}

/** `for (opening; condition; step)`, as a block of what opens it and a loop. */
export function countedLoop(
  node: Syntax,
  opening: readonly HostStatement[],
  head: Pick<LoopStatement, 'label' | 'condition' | 'step'>,
): HostStatement {
  const { span } = node;
  return blockOf(span, [...opening, { kind: 'loop', span, ...head, body: statement(node.need('body')) }]);
}

/** A `case` or `default` that holds the statements after it. */
export function switchCase(label: Syntax): SwitchCase {
  const test = label.field('value');
  const body = blockOf(label.span, statements(label, label.children.slice(test ? 1 : 0)));
  return { tests: test ? [expression(test)] : [], body: { ...body, unscoped: true } };
}

export function labelOf({ parent }: Syntax): string | undefined {
  return parent?.type === 'labeled_statement' ? parent.first.text : undefined;
}

export interface Branch {
  readonly node: Syntax;
  /** Absent for `else`. */
  readonly test?: HostExpression;
  readonly body: HostStatement;
}

/** `if … elif … else`, where the grammar lists the branches side by side. */
export function branches(node: Syntax, list: readonly Branch[]): HostStatement {
  if (list.length > MAX_BRANCHES) throw new NotUnderstood();
  const { end } = list[list.length - 1].body.span;
  const chain = list.reduceRight<HostStatement | undefined>((whenFalse, { node: branch, test, body }, position) => {
    const span = { start: branch.span.start, end: Math.max(end, node.span.end) };
    const elseStart = list.at(position + 1)?.node.span.start;
    return test ? { kind: 'if', span, condition: test, whenTrue: body, whenFalse, elseStart } : body;
  }, undefined);
  return required(chain);
}

const MAX_BRANCHES = 200;

/** For grammars with `catch_clause` and `finally_clause`. */
export function tryStatement(node: Syntax): TryStatement {
  const last = node.child('finally_clause');
  return {
    kind: 'try',
    span: node.span,
    body: block(node.need('body')),
    handlers: node.childrenOf('catch_clause').map((clause) => {
      const caught = clause.children.slice(0, -1).flatMap((part) => identifiersIn(part.field('name') ?? part));
      return blockOf(clause.span, [binding(startOf(clause.span), caught), block(clause.last)]);
    }),
    finally: last && block(last.last),
  };
}

const FUNCTION_PARTS = new Set(['block', 'compound_statement', 'global_statement']);

export function isInFunction(node: Syntax): boolean {
  for (let above = node.parent; above; above = above.parent) {
    if (FUNCTION_PARTS.has(above.type)) return true;
    if (above.type.endsWith('declaration_list')) return false;
  }
  return false;
}
