import type { NameNode } from '../../../language/syntax';
import { name, namedType } from '../lowering/expressions';
import { expression, optional } from '../lowering/lower';
import { typeArgumentList } from '../lowering/operators';
import { isBroken } from '../lowering/recovery';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostExpression, TypeNode } from '../tree';

/** Stands for a shader's `float[2]` as `__array<float, 2>`, which the C++ grammar can read. */
export const ARRAY_TEMPLATE = '__array';

/** What a declarator says, from the outside in. */
export interface Declarator {
  /** Absent where nothing is named, as in a cast. */
  readonly name?: Syntax;
  /** The function declarator, where a function is declared. */
  readonly call?: Syntax;
  /** Pointers, references and arrays; a function's belong to its result. */
  readonly layers: readonly Syntax[];
}

const LAYERS = /^(?:abstract_)?(?:pointer|reference|array|function|parenthesized)_declarator$|^attributed_declarator$/;

export function readDeclarator(outer: Syntax | undefined): Declarator {
  const layers: Syntax[] = [];
  let node = outer?.type === 'init_declarator' ? outer.need('declarator') : outer;
  while (node && LAYERS.test(node.type)) {
    layers.push(node);
    node =
      node.field('declarator') ??
      node.children.find(
        ({ type }) =>
          /declarator$|identifier$|_name$/.test(type) && !/array|function/.test(layers[layers.length - 1].type),
      );
  }
  const last = layers.at(-1);
  return last?.type === 'function_declarator'
    ? { name: node, call: last, layers: layers.slice(0, -1) }
    : { name: node, layers };
}

const SPECIFIERS = new Set([
  'ms_declspec_modifier',
  'type_qualifier',
  'storage_class_specifier',
  'virtual',
  'virtual_specifier',
]);

/** The qualifiers and specifiers of a declaration. A shader's have been wrapped in `__declspec`. */
export function specifiers(node: Syntax): string[] {
  return node.all
    .filter(({ type }) => SPECIFIERS.has(type))
    .map((child) => (child.type === 'ms_declspec_modifier' ? child.first : child).text);
}

/** The type that a declaration, a parameter or a type descriptor gives to one declarator. */
export function declaredType(node: Syntax, layers = readDeclarator(node.field('declarator')).layers): TypeNode {
  const base = baseType(node.need('type'));
  const readOnly = specifiers(node).some((word) => word === 'const' || (word === 'constexpr' && layers.length === 0));
  const kinds = layers.map(({ type }) => type.replace('abstract_', '').replace('_declarator', ''));
  if (kinds.length === 0) return readOnly ? { ...base, readOnly } : base;
  if (kinds.every((kind) => kind === 'array')) {
    const lengths = layers.map((layer) => optional(layer.field('size'))).reverse();
    return { ...base, readOnly, lengths: [...lengths, ...(base.lengths ?? [])] };
  }
  const indirection = kinds.includes('reference') ? 'reference' : 'pointer';
  const plain = kinds.length === 1 && kinds[0] === indirection;
  return plain ? { ...base, readOnly, indirection } : { span: base.span, path: '?', indirection };
}

export function baseType(node: Syntax): TypeNode {
  const { span } = node;
  if (isBroken(node)) return { span, path: '?' };
  switch (node.type) {
    case 'placeholder_type_specifier':
      return { span, path: node.code.includes('decltype') ? '?' : '' };
    case 'sized_type_specifier':
      return { span, path: node.all.map(({ text }) => text).join(' ') };
    case 'struct_specifier':
    case 'class_specifier':
    case 'union_specifier':
    case 'enum_specifier':
      return { ...namedType(node.field('name') ?? node), span };
    case 'dependent_type':
      return baseType(node.first);
    case 'qualified_identifier': {
      const inner = baseType(node.need('name'));
      const scope = node.field('scope');
      const outer = scope && namedType(scope).path;
      return {
        ...inner,
        span,
        path: outer === '?' || inner.path === '?' ? '?' : outer ? `${outer}.${inner.path}` : inner.path,
      };
    }
    case 'template_type':
    case 'template_function':
      return templateType(node);
    default:
      return namedType(node);
  }
}

function templateType(node: Syntax): TypeNode {
  const { span } = node;
  const path = node.need('name').text;
  if (path !== ARRAY_TEMPLATE) return { span, path, arguments: templateArguments(node) };
  const [item, length] = node.need('arguments').children as [Syntax, Syntax?];
  return { ...namedType(item), span, lengths: [length && lengthOf(length)] };
}

/** The grammar takes a lone name among template arguments for a type. */
function lengthOf(node: Syntax): HostExpression {
  if (node.type !== 'type_descriptor') return expression(node);
  if (namedType(node).path === '?') throw new NotUnderstood();
  return { kind: 'name', span: node.span, name: node.code };
}

export function templateArguments(node: Syntax): TypeNode[] {
  const list = typeArgumentList(node.need('arguments'));
  return list.children.map((each) => (each.type === 'type_descriptor' ? declaredType(each) : namedType(each)));
}

/** The parts of `a::b<T>::c`, of which the grammar nests the later inside the earlier. */
export function qualifiedParts(node: Syntax): Syntax[] {
  const parts: Syntax[] = [];
  let rest = node;
  for (; rest.type === 'qualified_identifier'; rest = rest.need('name')) {
    const scope = rest.field('scope');
    if (scope) parts.push(scope);
  }
  return [...parts, rest];
}

export function withoutTemplateArguments(node: Syntax): Syntax {
  return node.type.startsWith('template_') ? node.need('name') : node;
}

/** The `a.b` of the parts of `a::b<T>::c`. */
export function ownerPath(parts: readonly Syntax[]): string | undefined {
  return (
    parts
      .slice(0, -1)
      .map((part) => withoutTemplateArguments(part).text)
      .join('.') || undefined
  );
}

/** The `N` of `template <int N>`, for a function or a class. */
export function valueParametersOf(definition: Syntax): NameNode[] {
  const names: NameNode[] = [];
  for (let above = definition.parent; above?.type === 'template_declaration'; above = above.parent) {
    const titles = above
      .need('parameters')
      .children.flatMap((each) => readDeclarator(each.field('declarator')).name ?? []);
    names.push(...titles.map(name));
  }
  return names;
}
