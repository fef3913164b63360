import type { NameNode } from '../../../language/syntax';
import { enumMember, lazyClass, variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import { conditionality } from '../lowering/directives';
import { name, namedType } from '../lowering/expressions';
import { type FunctionParts, lazyFunction } from '../lowering/functions';
import { byRule, nothing, statements } from '../lowering/lower';
import { nameAt } from '../lowering/opaque';
import { isInFunction } from '../lowering/statements';
import { startOf } from '../lowering/synthetic';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostStatement, Import, Modifier } from '../tree';
import { publicity, typeParametersOf } from './context';
import { functionParts } from './functions';
import {
  baseType,
  type Declarator,
  declaredType,
  qualifiedParts,
  readDeclarator,
  valueParametersOf,
  withoutTemplateArguments,
} from './types';
import { declaredBy } from './variables';

export const C_DECLARATIONS: Dialect['statements'] = {
  declaration,
  field_declaration: declaration,
  function_definition(node) {
    // The grammar takes `for_each(item) { … }` for a definition.
    if (isInFunction(node)) throw new NotUnderstood();
    const parts = definitionParts(node);
    return parts ? lazyFunction(node, parts) : [];
  },
  template_declaration: (node) => byRule(node.last),
  struct_specifier: typeDefinition,
  class_specifier: typeDefinition,
  union_specifier: typeDefinition,
  enum_specifier: typeDefinition,
  type_definition: (node) => [
    ...typeDefinition(node.need('type')),
    ...node
      .fields('declarator')
      .map((each) => alias(node, readDeclarator(each)))
      .filter((each) => each !== undefined),
  ],
  alias_declaration: (node) => ({
    kind: 'alias',
    span: node.span,
    name: name(node.need('name')),
    type: declaredType(node.need('type')),
    modifiers: conditionality(node),
  }),
  namespace_definition: namespace,
  linkage_specification: (node) =>
    node.need('body').type === 'declaration_list' ? namespace(node) : byRule(node.need('body')),
  namespace_alias_definition: nothing,
  using_declaration: nothing,
  access_specifier: nothing,
  static_assert_declaration: nothing,
  template_instantiation: nothing,
  friend_declaration(node) {
    // A friend's definition is a free function, which the tree would take for a member.
    if (node.child('function_definition')) throw new NotUnderstood();
    return [];
  },
};

const USING = /\b(?:using|namespace)\b/g;

export function usings(root: Syntax): Import[] {
  return root.withKeyword(USING).flatMap((node): Import[] => {
    if (node.hasError || !/^(?:using_declaration|namespace_alias_definition)$/.test(node.type)) return [];
    const { span } = node;
    const { path } = namedType(node.last);
    if (node.type !== 'using_declaration') return [{ span, source: path, names: [{ local: node.first.text }] }];
    if (node.has('namespace') || node.has('enum')) return [{ span, source: path }];
    const dot = path.lastIndexOf('.');
    const local = path.slice(dot + 1);
    return dot < 0 ? [] : [{ span, source: path.slice(0, dot), names: [{ local, imported: local }] }];
  });
}

function definitionParts(node: Syntax): FunctionParts | undefined {
  const declarator = readDeclarator(node.need('declarator'));
  // A defaulted copy or assignment is what the class would have without it.
  const isDefaulted = node.has('default_method_clause') || node.has('delete_method_clause');
  if (isDefaulted && (declarator.call?.need('parameters').children.length ?? 0) > 0) return undefined;
  // The grammar takes `class MACRO Name { … }` for a definition.
  if (!(declarator.call ?? declarator.name?.text.includes('operator'))) throw new NotUnderstood();
  return functionParts(node, declarator);
}

function namespace(node: Syntax): HostStatement {
  const title = node.field('name');
  const { span } = node;
  const members = statements(node.need('body'));
  const spelled = title ? namedType(title).path : '';
  return {
    kind: 'namespace',
    span,
    name: nameAt(title?.span ?? startOf(span), spelled),
    members,
  };
}

function declaration(node: Syntax): HostStatement[] {
  const type = node.field('type');
  const declarators = node.fields('declarator');
  const defined = type ? typeDefinition(type) : [];
  // The members of an anonymous union are names of the scope round it, and share their memory.
  if (type && declarators.length === 0 && !type.field('name') && type.type !== 'enum_specifier') {
    const members = type.field('body');
    return (members ? statements(members) : []).map((member) => {
      return member.kind === 'variable' ? { ...member, initialiser: undefined, modifiers: ['external'] } : member;
    });
  }
  return defined.concat(
    declarators.map((each, index) => declaredBy(node, each, declarators.at(index + 1), declarators.length === 1)),
  );
}

function alias(node: Syntax, declarator: Declarator): HostStatement | undefined {
  const title = required(declarator.name);
  const base = node.need('type');
  if (base.field('body') && (base.field('name') ?? node.need('declarator')).text === title.text) return undefined;
  const type = declarator.call ? { span: base.span, path: '?' } : declaredType(node, declarator.layers);
  return { kind: 'alias', span: node.span, name: name(title), type, modifiers: conditionality(node) };
}

/** The class or enumeration that a type specifier defines, if it defines one. */
function typeDefinition(node: Syntax): HostStatement[] {
  const body = node.type.endsWith('_specifier') ? node.field('body') : undefined;
  if (!body) return [];
  const { span, parent } = node;
  const typedef = parent?.type === 'type_definition' ? parent.child('type_identifier') : undefined;
  const title = node.field('name') ?? typedef;
  const spelled = title
    ? name(withoutTemplateArguments(required(qualifiedParts(title).at(-1))))
    : nameAt(startOf(span), '');
  const modifiers: Modifier[] = [...publicity(node), ...conditionality(node)];
  if (node.type === 'enum_specifier') {
    const scoped = node.has('class') || node.has('struct');
    if (body.children.some(({ type }) => type !== 'enumerator')) throw new NotUnderstood();
    return [{ kind: 'enum', span, name: spelled, scoped, members: body.children.map(enumMember), modifiers }];
  }
  if (title?.type === 'template_type') modifiers.push('indirect');
  const bases = node.child('base_class_clause')?.children.filter(({ type }) => type !== 'access_specifier') ?? [];
  const form = node.type === 'union_specifier' ? 'union' : 'class';
  const head = {
    span,
    name: spelled,
    form,
    bases: bases.map(baseType),
    typeParameters: typeParametersOf(node),
    modifiers,
  } as const;
  const valueParameter = (title: NameNode) =>
    variable({ span: title.span, pattern: title, modifiers: ['static', 'external'] }, undefined);
  return [lazyClass(head, () => [...valueParametersOf(node).map(valueParameter), ...statements(body)])];
}
