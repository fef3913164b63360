import type { Dialect } from '../lowering/dialect';
import { name } from '../lowering/expressions';
import { indentedEach, indentedIf, indentedWhile } from '../lowering/indentation';
import { nothing } from '../lowering/lower';
import { binding } from '../lowering/opaque';
import * as common from '../lowering/statements';
import { enumeration, functionDeclaration, innerClass, type, variableDeclaration, withAccessors } from './declarations';
import { GDSCRIPT_EXPRESSIONS, GDSCRIPT_OPERATORS } from './expressions';
import { importOf, preloaded } from './imports';
import { match } from './match';

export const GDSCRIPT: Dialect = {
  grammar: 'gdscript',
  layout: 'indentation',
  blocks: new Set(['body', 'class_body']),
  expressions: GDSCRIPT_EXPRESSIONS,
  operators: GDSCRIPT_OPERATORS,
  debugCalls: /^assert$/,
  misleading: undefined,
  normalForm: undefined,
  statements: {
    expression_statement: common.expressionStatement,
    variable_statement: withAccessors,
    export_variable_statement: variableDeclaration,
    onready_variable_statement: variableDeclaration,
    const_statement: (node) => (preloaded(node) === undefined ? variableDeclaration(node) : []),
    function_definition: functionDeclaration,
    constructor_definition: functionDeclaration,
    class_definition: innerClass,
    enum_definition: enumeration,
    signal_statement: (node) => binding(node.span, [name(node.need('name'))]),
    if_statement: indentedIf,
    while_statement: indentedWhile,
    for_statement: (node) => indentedEach(node, name(node.need('left')), type(node.field('type'))),
    match_statement: match,
    return_statement: common.returnStatement,
    break_statement: common.jump('break'),
    continue_statement: common.jump('continue'),
    pass_statement: nothing,
    breakpoint_statement: nothing,
    annotation: nothing,
    annotations: nothing,
    tool_statement: nothing,
    extends_statement: nothing,
    class_name_statement: nothing,
  },
  boundInside: (node) => node.descendants('pattern_binding').map(({ first }) => first),
  // The grammar has no letters but those of ASCII, whereas Godot takes names in any script.
  disguise: (text) =>
    text.replace(/\P{ASCII}/gu, (each) => (/\p{ID_Continue}/u.test(each) ? 'Z'.repeat(each.length) : each)),
  imports: (root) => root.children.filter(({ hasError }) => !hasError).flatMap(importOf),
};
