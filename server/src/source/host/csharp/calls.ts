import type { Span } from '../../../language/span';
import { assignsIfReached, member, name } from '../lowering/expressions';
import { expression, withinNesting } from '../lowering/lower';
import { inert } from '../lowering/opaque';
import { postfixTarget } from '../lowering/operators';
import { startOf } from '../lowering/synthetic';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostArgument, HostExpression, RecordNode } from '../tree';
import { type, typeArguments } from './types';

export function invocation(node: Syntax): HostExpression {
  const { span } = node;
  const callee = postfixTarget(node.need('function'));
  if (callee.text === 'nameof') return inert(node);
  if (assignsIfReached(callee, node.need('arguments'))) throw new NotUnderstood();
  const args = node.need('arguments').children.map(argument);
  const isMember = callee.type === 'member_access_expression';
  const last = isMember ? callee.need('name') : callee;
  if (last.type !== 'generic_name') return { kind: 'call', span, callee: expression(callee), args };
  const plain = isMember ? member(callee, callee.need('expression'), last.first) : name(last.first);
  return { kind: 'call', span, callee: plain, args, typeArguments: typeArguments(last) };
}

function argument(node: Syntax): HostArgument {
  const label = node.field('name');
  const named = label && name(label);
  const passing = node.has('out') ? 'out' : node.has('ref') ? 'ref' : undefined;
  const value = required(node.all.at(-1));
  if (value.type === 'declaration_expression' && passing) {
    return { name: named, passing, value: name(value.need('name')), declares: type(value.need('type')) };
  }
  if (passing === 'out' && value.text === '_') {
    return { name: named, passing, value: name(value), declares: { span: value.span, path: '' } };
  }
  return { name: named, passing, value: expression(value) };
}

export function creation(node: Syntax): HostExpression {
  const named = node.field('type');
  const args = node.child('argument_list')?.children.map(argument) ?? [];
  const initialiser = node.child('initializer_expression');
  const span = initialiser ? startOf(node.span) : node.span;
  const base = named ? constructorCall(named, args, span) : targetTyped(args, span);
  if (!initialiser) return base;
  return { kind: 'record', span: node.span, type: named && type(named), base, fields: initialiser.children.map(field) };
}

function constructorCall(named: Syntax, args: readonly HostArgument[], span: Span): HostExpression {
  const { path, arguments: typeArguments } = type(named);
  if (path === '?') throw new NotUnderstood();
  const [first, ...rest] = path.split('.');
  const callee = withinNesting(rest).reduce<HostExpression>(
    (target, name) => ({ kind: 'member', span: named.span, target, name, nameSpan: named.span }),
    { kind: 'name', span: named.span, name: first },
  );
  return { kind: 'call', span, callee, args, typeArguments, constructs: true };
}

function targetTyped(args: readonly HostArgument[], span: Span): HostExpression {
  if (args.some(({ name, passing }) => name ?? passing)) throw new NotUnderstood();
  return { kind: 'construct', span, args: args.map(({ value }) => value), braces: false };
}

function field(node: Syntax): RecordNode['fields'][number] {
  if (node.type !== 'assignment_expression') throw new NotUnderstood();
  const target = node.need('left');
  const value = node.need('right');
  // `a = { x = 1 }` changes the object that `a` already holds.
  if (target.type !== 'identifier' || value.type === 'initializer_expression') throw new NotUnderstood();
  return { name: target.text, value: expression(value) };
}
