import { touches } from '../../language/span';
import type { NameNode } from '../../language/syntax';
import type { FunctionDeclaration, HostExpression, HostStatement, Pattern } from './tree';

export type HostNode = HostExpression | HostStatement;

/** Where a language's declarations hold. */
export interface Scoping {
  /** A local is known from its declaration on, throughout its block, or throughout a function that assigns to it. */
  readonly locals: 'declared' | 'block' | 'function';
  /** The top level of a file is code that runs, and only that file rebinds its variables. */
  readonly isScript: boolean;
  /** The top level of a file is the body of a class. */
  readonly fileIsClass: boolean;
}

export function childrenOf(node: HostNode): readonly HostNode[] {
  return looseChildrenOf(node).filter((child) => child !== undefined);
}

function looseChildrenOf(node: HostNode): readonly (HostNode | undefined)[] {
  switch (node.kind) {
    case 'member':
      return [node.target];
    case 'index':
      return [node.target, ...node.indices];
    case 'call':
      return [node.callee, ...node.args.map(({ value }) => value)];
    case 'unary':
    case 'cast':
    case 'address':
    case 'dereference':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'conditional':
    case 'if':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'group':
      return [node.inner];
    case 'tuple':
    case 'list':
      return node.items;
    case 'construct':
      return node.args;
    case 'record':
      return [node.base, ...node.fields.map(({ value }) => value)];
    case 'assign':
      return [node.target, node.value];
    case 'closure':
      return [node.function];
    case 'block-expression':
      return [...node.statements, node.result];
    case 'range':
      return [node.from, node.to, node.step];
    case 'opaque':
      return node.parts ?? [];
    case 'variable':
      return [node.initialiser];
    case 'function':
      return [...node.parameters.map(({ initialiser }) => initialiser), node.body];
    case 'class':
    case 'namespace':
      return node.members;
    case 'block':
      return node.statements;
    case 'expression':
      return [node.expression];
    case 'loop':
      return [node.condition, node.step, node.body];
    case 'each':
      return [node.source, node.body];
    case 'switch':
      return [node.subject, ...node.cases.flatMap(({ tests, body }) => [...tests, body])];
    case 'return':
      return [node.value];
    case 'try':
      return [node.body, ...node.handlers, node.otherwise, node.finally];
    default:
      return [];
  }
}

export function withoutGroups(node: HostExpression): HostExpression {
  return node.kind === 'group' ? withoutGroups(node.inner) : node;
}

export function namesIn(pattern: Pattern | undefined): readonly NameNode[] {
  switch (pattern?.kind) {
    case 'name':
      return [pattern];
    case 'items':
      return pattern.items.flatMap(namesIn);
    case 'fields':
      return pattern.fields.flatMap((field) => namesIn(field.pattern));
    default:
      return pattern?.names ?? [];
  }
}

/** The plain names that an assignment binds. */
function assignedNames(target: HostExpression): readonly NameNode[] {
  if (target.kind === 'group') return assignedNames(target.inner);
  if (target.kind === 'tuple' || target.kind === 'list') return target.items.flatMap(assignedNames);
  return target.kind === 'name' ? [target] : [];
}

/** The names that a statement declares in its own block. */
export function declaredNames(statement: HostStatement): readonly NameNode[] {
  switch (statement.kind) {
    case 'variable':
      return statement.modifiers.includes('hoisted') ? [] : namesIn(statement.pattern);
    case 'function':
      return statement.owner === undefined ? [statement.name] : [];
    case 'enum':
      return [statement.name, ...(statement.scoped ? [] : statement.members.map(({ name }) => name))];
    case 'class':
    case 'alias':
    case 'namespace':
      return [statement.name];
    default:
      return [];
  }
}

/** The names that belong to the whole function, wherever in it they are bound. */
export function hoistedNames(statements: readonly HostNode[], scoping: Scoping): readonly NameNode[] {
  if (scoping.locals === 'declared') return [];
  const bindsAll = scoping.locals === 'function';
  const [names, outer] = [new Map<string, NameNode>(), new Set<string>()];
  const add = (found: readonly NameNode[]) =>
    found.forEach((name) => names.has(name.name) || names.set(name.name, name));
  const visit = (node: HostNode): void => {
    if (node.kind === 'outer-names') node.names.forEach((name) => outer.add(name));
    if (node.kind === 'variable' && (bindsAll || node.modifiers.includes('hoisted'))) add(namesIn(node.pattern));
    if (bindsAll && node.kind === 'assign') add(assignedNames(node.target));
    if (bindsAll && node.kind === 'each') add(namesIn(node.pattern));
    if (bindsAll && node.kind === 'opaque') add(node.binds ?? []);
    if (node.kind === 'function' || node.kind === 'class') add(bindsAll ? [node.name] : []);
    else if (node.kind !== 'closure' && (bindsAll || node.kind !== 'expression')) childrenOf(node).forEach(visit);
  };
  statements.forEach(visit);
  return [...names.values()].filter(({ name }) => !outer.has(name));
}

export function bodyHolds({ bodySpan }: FunctionDeclaration, offset: number): boolean {
  return bodySpan !== undefined && touches(bodySpan, offset);
}

/** The functions directly inside a node, without those inside them. */
export function functionsIn(node: HostNode): FunctionDeclaration[] {
  const found: FunctionDeclaration[] = [];
  const visit = (child: HostNode | undefined): void => {
    if (child?.kind === 'function') found.push(child);
    else if (child) looseChildrenOf(child).forEach(visit);
  };
  looseChildrenOf(node).forEach(visit);
  return found;
}

const COMPOUND = new Set<HostNode['kind']>(['block', 'if', 'loop', 'each', 'switch', 'try']);
const SIMPLE = new Set<HostNode['kind']>(['variable', 'expression', 'return', 'break', 'continue', 'throw']);

/** A statement that holds others. */
export function isCompound({ kind }: HostNode): boolean {
  return COMPOUND.has(kind);
}

/** A statement that runs, as against an expression or the declaration of a function or a type. */
export function isExecutable(node: HostNode): node is HostStatement {
  return COMPOUND.has(node.kind) || SIMPLE.has(node.kind);
}
