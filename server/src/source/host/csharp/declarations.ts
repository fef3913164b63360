import { blankComments } from '../../comments';
import { inAnyScript } from '../../any-script';
import { enumMember, lazyClass, variable } from '../lowering/declarations';
import type { Dialect } from '../lowering/dialect';
import { name, namedType } from '../lowering/expressions';
import { byRule, nothing, statements } from '../lowering/lower';
import { binding, nameAt, unknownPattern } from '../lowering/opaque';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostStatement, Import, Modifier, Pattern } from '../tree';
import { accessor, indexer, method, typeParametersOf } from './functions';
import { hasAttribute, modifiersOf, modifierWords } from './modifiers';
import { identifier, type } from './types';

export const CSHARP_DECLARATIONS: Dialect['statements'] = {
  global_statement: (node) => byRule(node.first),
  namespace_declaration: (node) => namespace(node, statements(node.need('body'))),
  class_declaration: classDeclaration,
  struct_declaration: classDeclaration,
  interface_declaration: classDeclaration,
  record_declaration: classDeclaration,
  enum_declaration: (node) => ({
    kind: 'enum',
    span: node.span,
    name: name(node.need('name')),
    scoped: true,
    members: node.need('body').children.map(enumMember),
    modifiers: modifiersOf(node),
  }),
  field_declaration: declaration,
  event_field_declaration: (node) => declaration(node, ['external']),
  local_declaration_statement: declaration,
  property_declaration: property,
  indexer_declaration: indexer,
  method_declaration: method,
  local_function_statement: method,
  constructor_declaration: method,
  destructor_declaration: method,
  operator_declaration: method,
  conversion_operator_declaration: method,
  delegate_declaration: (node) => binding(node.span, [name(node.need('name'))]),
  using_directive(node) {
    const title = node.field('name');
    return title ? { kind: 'alias', span: node.span, name: name(title), type: type(node.last), modifiers: [] } : [];
  },
  extern_alias_directive: nothing,
  global_attribute: nothing,
};

/** `namespace A;` holds all that follows it. */
export function items(root: Syntax): HostStatement[] {
  const index = root.children.findIndex(({ type }) => type === 'file_scoped_namespace_declaration');
  if (index < 0 || root.children[index].hasError) return statements(root);
  const header = root.children[index];
  const inside = namespace(header, statements(root, root.children.slice(index + 1)));
  const span = { start: header.span.start, end: root.source.text.length };
  return [...statements(root, root.children.slice(0, index)), { ...inside, span }];
}

const USING = /\busing\b/g;

export function usings(root: Syntax): Import[] {
  return root
    .withKeyword(USING)
    .filter((node) => node.type === 'using_directive' && !node.hasError && !node.field('name'))
    .map((node) => ({
      span: node.span,
      source: namedType(node.last).path,
      form: node.has('static') ? 'static' : undefined,
    }));
}

function namespace(node: Syntax, members: readonly HostStatement[]): HostStatement {
  const title = node.need('name');
  return { kind: 'namespace', span: node.span, name: nameAt(title.span, namedType(title).path), members };
}

function classDeclaration(node: Syntax): HostStatement {
  const body = node.field('body');
  // A primary constructor's parameters are in scope throughout the class.
  const primary = node.child('parameter_list')?.childrenOf('parameter') ?? [];
  const captured = primary.map((parameter) => {
    const head = { span: parameter.span, pattern: name(parameter.need('name')), type: type(parameter.need('type')) };
    return variable({ ...head, modifiers: ['public', 'external'] }, undefined);
  });
  const bases = node.child('base_list')?.children.filter(({ type }) => type !== 'argument_list') ?? [];
  const head = {
    span: node.span,
    name: name(node.need('name')),
    form: node.has('struct') ? 'struct' : 'class',
    bases: bases.map((base) => type(base.field('type') ?? base)),
    typeParameters: typeParametersOf(node),
    partial: modifierWords(node).includes('partial'),
    modifiers: modifiersOf(node).concat(primary.length > 0 ? ['indirect'] : []),
  } as const;
  // Fields at explicit offsets may share their memory.
  const overlaps = hasAttribute(node, /Explicit/);
  return lazyClass(overlaps ? { ...head, form: 'union' } : head, () => [
    ...captured,
    ...(body ? statements(body) : []),
  ]);
}

function declaration(node: Syntax, more: readonly Modifier[] = []): HostStatement[] {
  const modifiers = [...modifiersOf(node), ...more];
  return node.childrenOf('variable_declaration').flatMap((list) => variables(list, modifiers, node));
}

export function variables(list: Syntax, modifiers: readonly Modifier[] = [], whole = list): HostStatement[] {
  const declarators = list.childrenOf('variable_declarator');
  if (list.need('type').type === 'ref_type' && declarators.some(isPointedElsewhere)) throw new NotUnderstood();
  return declarators.map((node) => {
    const { span } = declarators.length === 1 ? whole : node;
    // Brackets after the name make a buffer of fixed size.
    const declared = node.child('bracketed_argument_list') ? { span, path: '?' } : type(list.need('type'));
    return variable({ span, pattern: pattern(node.first), type: declared, modifiers }, node.after('='));
  });
}

/** `alias = ref other` makes a `ref` local the name of another variable. */
function isPointedElsewhere(declarator: Syntax): boolean {
  const rest = blankComments(
    declarator.source.parsed.text.slice(declarator.end, declarator.parent?.parent?.parent?.end),
    'csharp',
  );
  return [...rest.matchAll(inAnyScript(/(\w+)\s*=\s*ref\b/g))].some(([, title]) => title === declarator.first.text);
}

export function pattern(node: Syntax): Pattern {
  if (node.type === 'identifier') return identifier(node);
  if (node.type !== 'tuple_pattern') return unknownPattern(node);
  return {
    kind: 'items',
    span: node.span,
    items: node.children.map((item) => (item.type === 'discard' ? undefined : pattern(item))),
  };
}

function property(node: Syntax): HostStatement | HostStatement[] {
  const value = node.field('value');
  if (value?.type === 'arrow_expression_clause') return accessor(node, node, value);
  const accessors = node.need('accessors').childrenOf('accessor_declaration');
  const modifiers = modifiersOf(node);
  if (modifiers.includes('virtual') || accessors.some((each) => each.field('body'))) {
    return accessors.map((each) => accessor(node, each, each.field('body')));
  }
  modifiers.push('property');
  if (accessors.length === 1) modifiers.push('constant');
  return variable(
    { span: node.span, pattern: name(node.need('name')), type: type(node.need('type')), modifiers },
    value,
  );
}
