import { enumMember, variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import { handedOn, name } from '../lowering/expressions';
import { lazyFunction } from '../lowering/functions';
import { byRule, expression, nothing, statements } from '../lowering/lower';
import { nameAt } from '../lowering/opaque';
import { startOf } from '../lowering/synthetic';
import type { Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier } from '../tree';
import { classDeclaration, fieldDefinition, method } from './classes';
import { annotation, frozenness, functionParts } from './functions';
import { exposure, renamedExports, requireCall } from './modules';
import { pattern } from './patterns';

export const SCRIPT_DECLARATIONS: Dialect['statements'] = {
  lexical_declaration: variables,
  variable_declaration: variables,
  function_declaration: functionDeclaration,
  generator_function_declaration: functionDeclaration,
  class_declaration: classDeclaration,
  abstract_class_declaration: classDeclaration,
  method_definition: method,
  public_field_definition: fieldDefinition,
  enum_declaration(node) {
    const title = name(node.need('name'));
    const members = node.need('body').children.map(enumMember);
    return { kind: 'enum', span: node.span, name: title, scoped: true, members, modifiers: exposure(node, title.name) };
  },
  internal_module: (node) => ({
    kind: 'namespace',
    span: node.span,
    name: name(node.need('name')),
    members: statements(node.need('body')),
  }),
  export_statement(node) {
    const declaration = node.field('declaration');
    if (declaration) return byRule(declaration);
    const value = node.field('value');
    if (!value) return renamedExports(node);
    if (value.type === 'identifier') return [];
    const title = nameAt(startOf(node.span), 'default');
    return variable({ span: node.span, pattern: title, modifiers: ['constant', 'public', 'default'] }, value);
  },
  import_statement: nothing,
  interface_declaration: nothing,
  type_alias_declaration: nothing,
  function_signature: nothing,
  method_signature: nothing,
  abstract_method_signature: nothing,
  index_signature: nothing,
  decorator: nothing,
  hash_bang_line: nothing,
};

function variables(node: Syntax): HostStatement[] {
  const declarators = node.childrenOf('variable_declarator');
  const kind: Modifier[] =
    node.type === 'variable_declaration' ? ['hoisted'] : node.need('kind').text === 'const' ? ['constant'] : [];
  return declarators
    .filter((declarator) => !requireCall(declarator))
    .flatMap((declarator) => {
      const shape = declarator.need('name');
      const bound = pattern(shape);
      const head = {
        span: (declarators.length === 1 ? node : declarator).span,
        pattern: bound,
        type: annotation(declarator.field('type')),
        modifiers: [...kind, ...exposure(node, shape.text), ...frozenness(declarator.field('value'))],
      };
      // A default or a rest hands out parts of the value under names that we cannot follow.
      const losesTrack = bound.kind !== 'name' && /=|\.\.\./.test(shape.code);
      return variable(head, declarator.field('value'), losesTrack ? handedOn : expression);
    });
}

function functionDeclaration(node: Syntax): HostStatement {
  const title = name(node.need('name'));
  return lazyFunction(node, { name: title, ...functionParts(node, () => exposure(node, title.name)) });
}
