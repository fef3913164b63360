import { blankComments } from '../../comments';
import { variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import { name, namedType } from '../lowering/expressions';
import { indentedBlock, indentedEach, indentedIf, indentedWhile, spanWith } from '../lowering/indentation';
import { byRule, evaluated, expression, nothing } from '../lowering/lower';
import { binding, identifiersIn, unknownPattern, unknownResult } from '../lowering/opaque';
import * as common from '../lowering/statements';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { BlockStatement, HostStatement, Pattern } from '../tree';
import { classDeclaration, functionDeclaration } from './declarations';
import { PYTHON_EXPRESSIONS, PYTHON_OPERATORS } from './expressions';
import { imports, importStatement } from './imports';

const outerNames = (node: Syntax): HostStatement => ({
  kind: 'outer-names',
  span: node.span,
  names: node.children.map(({ text }) => text),
});

export const PYTHON: Dialect = {
  grammar: 'python',
  layout: 'indentation',
  blocks: new Set(['block']),
  expressions: PYTHON_EXPRESSIONS,
  operators: PYTHON_OPERATORS,
  debugCalls: undefined,
  misleading: undefined,
  normalForm: 'NFKC',
  statements: {
    expression_statement: expressionStatement,
    function_definition: functionDeclaration,
    class_definition: classDeclaration,
    decorated_definition: (node) => byRule(node.need('definition')),
    if_statement: indentedIf,
    while_statement: (node) => indentedWhile(withoutElse(node)),
    for_statement: (node) => indentedEach(withoutElse(node), pattern(node.need('left'))),
    with_statement: withStatement,
    try_statement: tryStatement,
    return_statement: common.returnStatement,
    break_statement: common.jump('break'),
    continue_statement: common.jump('continue'),
    raise_statement: common.throwStatement,
    assert_statement: (node) => evaluated(expression(node.first), node.span),
    global_statement: outerNames,
    nonlocal_statement: outerNames,
    import_statement: importStatement,
    import_from_statement: importStatement,
    future_import_statement: nothing,
    pass_statement: nothing,
  },
  boundInside: (node) => node.descendants('named_expression').map(({ first }) => first),
  disguise,
  imports,
};

/**
 * At each comment the grammar looks ahead over all that follow, which takes seconds in a long block of them. And a
 * `print(` may begin Python 2's statement, an ambiguity that keeps tree-sitter from reusing a node.
 */
function disguise(text: string): string {
  return blankComments(text, 'python').replace(/\bprint\(/g, 'Print(');
}

function expressionStatement(node: Syntax): HostStatement | HostStatement[] {
  const { first, span } = node;
  const annotation = first.type === 'assignment' ? first.field('type') : undefined;
  if (!annotation || first.first.type !== 'identifier') return common.expressionStatement(node);
  return variable(
    { span, pattern: name(first.first), type: namedType(annotation), modifiers: [] },
    first.field('right'),
  );
}

function withoutElse(node: Syntax): Syntax {
  if (node.field('alternative') || node.has('async')) throw new NotUnderstood();
  return node;
}

function pattern(node: Syntax): Pattern {
  if (node.type === 'identifier') return name(node);
  if (/[.[]/.test(node.code.slice(1))) throw new NotUnderstood();
  if (!node.has(',') || node.child('list_splat_pattern')) return unknownPattern(node);
  return { kind: 'items', span: node.span, items: node.children.map(pattern) };
}

function withStatement(node: Syntax): HostStatement {
  // What these swallow lets execution go on from anywhere in the block.
  if (/\b(?:suppress|raises|assertRaises)\(/.test(node.first.code)) throw new NotUnderstood();
  const entries = node.first.children.map((item) => {
    const value = item.need('value');
    const alias = value.field('alias');
    const entered = unknownResult(item.span, [expression(alias ? value.first : value)]);
    return evaluated({ ...entered, binds: alias && identifiersIn(alias) });
  });
  const body = indentedBlock(node);
  return { kind: 'block', span: spanWith(node, body), statements: [...entries, ...body.statements], unscoped: true };
}

function tryStatement(node: Syntax): HostStatement {
  const body = indentedBlock(node);
  const handlers = node.children
    .filter(({ type }) => type.startsWith('except'))
    .map((clause): BlockStatement => {
      const handler = indentedBlock(clause);
      const alias = clause.field('value')?.field('alias') ?? clause.field('alias');
      return {
        ...handler,
        statements: [binding(clause.all[0].span, alias ? identifiersIn(alias) : []), ...handler.statements],
      };
    });
  const [otherwise, last] = [node.child('else_clause'), node.child('finally_clause')].map(
    (clause) => clause && indentedBlock(clause),
  );
  const span = spanWith(node, last ?? otherwise ?? handlers.at(-1) ?? body);
  return { kind: 'try', span, body, handlers, otherwise, finally: last };
}
