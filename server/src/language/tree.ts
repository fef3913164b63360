import type {
  BinaryNode,
  BooleanNode,
  CallNode,
  Expression,
  GroupNode,
  IndexNode,
  MemberNode,
  NameNode,
  NumberNode,
  SequenceNode,
  Statement,
  StringNode,
  UnaryNode,
} from './syntax';

export function childrenOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case 'member':
      return [node.target];
    case 'index':
      return [node.target, ...node.indices];
    case 'call':
      return [node.callee, ...node.args.map(({ value }) => value)];
    case 'unary':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'group':
      return [node.inner];
    case 'tuple':
    case 'list':
      return node.items;
    case 'lambda':
      return [node.body];
    default:
      return [];
  }
}

/** The expressions that a statement evaluates. */
export function expressionsOf(statement: Statement): readonly Expression[] {
  if (statement.kind === 'given') return statement.bindings.map(({ value }) => value);
  return statement.kind === 'value' ? [statement.expression] : [];
}

/** Each use of a name that no lambda inside the node binds. */
export function freeNames(node: Expression, found: NameNode[] = []): NameNode[] {
  if (node.kind === 'name') found.push(node);
  else if (node.kind !== 'lambda') for (const child of childrenOf(node)) freeNames(child, found);
  else {
    const bound = [node.name, ...node.parameters.map(({ name }) => name)];
    found.push(...freeNames(node.body).filter(({ name }) => !bound.includes(name)));
  }
  return found;
}

/** The name at the head of `a.b[0].c()`, if it starts with one. */
export function rootOf(node: Expression): NameNode | undefined {
  if (node.kind === 'member' || node.kind === 'index') return rootOf(node.target);
  if (node.kind === 'call') return rootOf(node.callee);
  return node.kind === 'name' ? node : undefined;
}

/** `glm.radians` for `glm::radians`; undefined unless the node is names all the way. */
export function pathOf(node: Expression): string | undefined {
  if (node.kind !== 'member') return node.kind === 'name' ? node.name : undefined;
  const target = pathOf(node.target);
  return target && `${target}.${node.name}`;
}

/** The nodes that comments and host code share. */
export type SharedNode<Child> =
  | NumberNode
  | StringNode
  | BooleanNode
  | NameNode
  | MemberNode<Child>
  | IndexNode<Child>
  | CallNode<Child>
  | UnaryNode<Child>
  | BinaryNode<Child>
  | GroupNode<Child>
  | SequenceNode<Child>;

/** One level of `structureKey`, so that host code can spell its own nodes the same way. */
export function spellNode<Child>(node: SharedNode<Child>, spell: (child: Child) => string): string {
  switch (node.kind) {
    case 'number':
      return `${node.value}${node.unit ?? ''}`;
    case 'string':
    case 'boolean':
      return JSON.stringify(node.value);
    case 'name':
      return node.name;
    case 'member': {
      const target = spell(node.target);
      return target === 'this' || target === 'self' ? node.name : `${target}.${node.name}`;
    }
    case 'index':
      return `${spell(node.target)}[${node.indices.map(spell).join(', ')}]`;
    case 'call':
      return `${spell(node.callee)}(${node.args.map(({ value }) => spell(value)).join(', ')})`;
    case 'unary':
      return `${node.operator}${spell(node.operand)}`;
    case 'binary':
      return `${spell(node.left)} ${node.operator} ${spell(node.right)}`;
    case 'group':
      return `(${spell(node.inner)})`;
    case 'tuple':
      return `(${node.items.map(spell).join(', ')})`;
    case 'list':
      return `[${node.items.map(spell).join(', ')}]`;
  }
}

/**
 * The one spelling by which a `given` is matched: spacing, quotes, suffixes, `::`, `->` and a leading `this.` make no
 * difference. It parses back to the same key.
 */
export function structureKey(node: Expression): string {
  const opaque = node.kind === 'conditional' || node.kind === 'lambda' || node.kind === 'missing';
  return opaque ? '…' : spellNode<Expression>(node, structureKey);
}
