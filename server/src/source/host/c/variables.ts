import { variable } from '../lowering/declarations';
import { conditionality } from '../lowering/directives';
import { name } from '../lowering/expressions';
import { lazyFunction } from '../lowering/functions';
import { expression } from '../lowering/lower';
import { modifiersFrom, spelledModifiers } from '../lowering/modifiers';
import { opaque, unknownPattern } from '../lowering/opaque';
import { isInFunction } from '../lowering/statements';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier, Pattern } from '../tree';
import { enclosingClass, publicity } from './context';
import { readAsArguments } from './expressions';
import { functionParts } from './functions';
import { type Declarator, declaredType, ownerPath, qualifiedParts, readDeclarator, specifiers } from './types';

const VARIABLE_MODIFIERS = spelledModifiers({
  static: 'static thread_local',
  serialized: 'serialized',
  external: 'mutable volatile uniform in out varying attribute buffer shared groupshared',
});

/** One declarator of a declaration: a variable, or else a prototype. */
export function declaredBy(node: Syntax, outer: Syntax, next: Syntax | undefined, alone: boolean): HostStatement {
  const declarator = readDeclarator(outer);
  const args = declarator.call && constructorArguments(node, declarator.call);
  if (!args && (declarator.call ?? declarator.name?.type === 'operator_cast')) {
    if (!node.field('type') && declarator.name?.code.replace('~', '') !== enclosingClass(node)?.field('name')?.text) {
      throw new NotUnderstood();
    }
    return lazyFunction(node, functionParts(node, declarator));
  }
  const parts = qualifiedParts(required(declarator.name));
  const value =
    node.type === 'field_declaration'
      ? node.fields('default_value').find(({ start }) => start >= outer.end && start < (next?.start ?? Infinity))
      : (outer.field('value') ?? node.field('value'));
  const type = declaredType(node, declarator.layers);
  const head = {
    span: alone ? node.span : { start: outer.span.start, end: (value ?? outer).span.end },
    pattern: pattern(parts[parts.length - 1]),
    owner: ownerPath(parts),
    // A bit field holds less than its type does.
    type: node.child('bitfield_clause') ? { span: type.span, path: '?' } : type,
    modifiers: variableModifiers(node, declarator, Boolean(args ?? value)),
  };
  // The names of `auto& [a, b] = pair` are parts of the pair.
  if (head.pattern.kind === 'items' && type.indirection)
    return variable({ ...head, pattern: unknownPattern(parts[0]) }, value, opaque);
  // `auto x{a}` is `auto x = a`, whereas `auto x = {a}` is a list.
  const isDeduced =
    type.path === '' && value?.type === 'initializer_list' && value.children.length === 1 && !outer.has('=');
  if (!args) return variable(head, isDeduced ? value.first : value);
  return variable(head, declarator.call.need('parameters'), ({ span }) => {
    return { kind: 'construct', span, args: args.map(expression), braces: false };
  });
}

/** The grammar reads `vec3 v(a, b);` as a function that takes an `a` and a `b`. */
function constructorArguments(node: Syntax, call: Syntax): readonly Syntax[] | undefined {
  if (node.source.language !== 'cpp' || node.type !== 'declaration' || !node.field('type')) return undefined;
  const list = call.need('parameters');
  if (
    list.children.length === 0 ||
    node.need('type').text === 'void' ||
    list.descendants('primitive_type').some(({ following }) => !/^[(>]/.test(following))
  ) {
    return undefined;
  }
  const isConstant = specifiers(node).some((word) => word.startsWith('const'));
  if (!isInFunction(node) && (!isConstant || list.code.includes('&'))) return undefined;
  return readAsArguments(list, list.start + 1, list.end - 1);
}

function variableModifiers(node: Syntax, { layers }: Declarator, initialised: boolean): Modifier[] {
  const words = specifiers(node);
  const modifiers = [...modifiersFrom(words, VARIABLE_MODIFIERS), ...publicity(node), ...conditionality(node)];
  const pointer = layers.findLast(({ type }) => type === 'pointer_declarator');
  const isHlsl = ['hlsl', 'shaderlab'].includes(node.source.language);
  // In HLSL a global that is not static is a uniform, even a constant with an initialiser.
  const isUniform = isHlsl && !words.includes('static') && !isInFunction(node) && !enclosingClass(node);
  const isInUniformBlock = node.source.language === 'glsl' && node.parent?.type === 'declaration_list';
  if (isUniform || isInUniformBlock || (words.includes('extern') && !initialised)) modifiers.push('external');
  else if (words.includes('constexpr') || (pointer ? specifiers(pointer) : words).includes('const'))
    modifiers.push('constant');
  return modifiers;
}

export function pattern(node: Syntax): Pattern {
  if (node.type === 'structured_binding_declarator')
    return { kind: 'items', span: node.span, items: node.children.map(name) };
  if (!/^(?:field_)?identifier$/.test(node.type)) throw new NotUnderstood();
  return name(node);
}
