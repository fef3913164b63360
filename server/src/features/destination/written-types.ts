// The interpreter keeps the types of values, but not what a list is a list of, nor the parameters of a constructor
// that it could not call. These are read from the declarations.
import type {
  HostCallNode,
  HostExpression,
  ParameterNode,
  TypeNode,
  VariableDeclaration,
} from '../../source/host/tree';
import { childrenOf, type HostNode } from '../../source/host/walk';
import { lastNameOf, type SyntaxPath } from './syntax-path';

/** The generic types whose first argument is the type of all that they hold. */
const CONTAINERS = /(?:^|\.)(?:I?List|list|T?Array|array|vector|Vec|(?:Hash|T)?Set|Queue|Stack|T?Option(?:al)?)$/;
/** The methods whose last argument goes into such a container. */
const ADDERS = /^(?:add|append|insert|enqueue|push|push_(?:back|front)|AddUnique)$/i;

/** The type that the source declares for the expression at one depth of a path. */
export function writtenTypeAt(path: SyntaxPath, depth: number): TypeNode | undefined {
  const node = path.nodes[depth] as HostExpression;
  const parent: HostNode | undefined = depth > 0 ? path.nodes[depth - 1] : undefined;
  const outer = () => writtenTypeAt(path, depth - 1);
  switch (parent?.kind) {
    case 'variable':
      return parent.type;
    case 'function':
      return parent.parameters.find(({ initialiser }) => initialiser === node)?.type;
    case 'return':
      return path.nodes.slice(0, depth).findLast((each) => each.kind === 'function')?.result;
    case 'assign':
      return node === parent.value && parent.operator === undefined ? typeOfTarget(path, parent.target) : undefined;
    case 'tuple':
    case 'list':
      return itemOf(outer(), parent.items.indexOf(node));
    case 'construct': {
      const [type, position] = [parent.type ?? outer(), parent.args.indexOf(node)];
      const item = parent.braces ? itemOf(type, position) : undefined;
      return item ?? constructorParameter(path, type?.path ?? '', position);
    }
    case 'call':
      return node === parent.callee ? undefined : parameterOf(path, parent, node, outer);
    default:
      return undefined;
  }
}

/** Undefined for a type that is no array, tuple or container. */
function itemOf(type: TypeNode | undefined, position = 0): TypeNode | undefined {
  if (type?.lengths) return { ...type, lengths: type.lengths.length > 1 ? type.lengths.slice(1) : undefined };
  if (type?.path === 'tuple') return type.arguments?.at(position);
  return type && CONTAINERS.test(type.path) ? type.arguments?.at(0) : undefined;
}

function parameterOf(
  path: SyntaxPath,
  { callee, args }: HostCallNode,
  argument: HostExpression,
  result: () => TypeNode | undefined,
): TypeNode | undefined {
  const [name, position] = [lastNameOf(callee), args.findIndex(({ value }) => value === argument)];
  if (name === 'Some') return itemOf(result());
  const isAdded = callee.kind === 'member' && ADDERS.test(name) && position === args.length - 1;
  if (isAdded) return itemOf(typeOfTarget(path, callee.target));
  return constructorParameter(path, name, position, args[position].name?.name);
}

/** Undefined where a class's constructors disagree. A class that has none takes its fields in order. */
function constructorParameter(path: SyntaxPath, className: string, position: number, name?: string) {
  const members = path.declarations.flatMap((each) =>
    each.kind === 'class' && each.name.name === className ? each.members : [],
  );
  const constructors = members.flatMap((each) => (each.kind === 'function' && each.role === 'constructor' ? each : []));
  const fields = members.flatMap((each) =>
    each.kind === 'variable' && !each.modifiers.includes('static') ? each : [],
  );
  const lists: readonly (readonly Variable[])[] =
    constructors.length > 0 ? constructors.map(({ parameters }) => parameters) : [fields];
  return agreed(lists.flatMap((list) => (name === undefined ? list.at(position) : list.find(isNamed(name))) ?? []));
}

type Variable = ParameterNode | VariableDeclaration;

const isNamed =
  (name: string) =>
  ({ pattern }: Variable) =>
    pattern.kind === 'name' && pattern.name === name;

function agreed(variables: readonly Variable[]): TypeNode | undefined {
  const keyOf = ({ type }: Variable) => `${type?.path} ${itemOf(type)?.path}`;
  return new Set(variables.map(keyOf)).size === 1 ? variables[0].type : undefined;
}

/** A name is sought in the blocks, functions and classes around it, and then among all fields of that name. */
function typeOfTarget(path: SyntaxPath, target: HostExpression): TypeNode | undefined {
  if (target.kind === 'index') return itemOf(typeOfTarget(path, target.target));
  const matches = isNamed(lastNameOf(target));
  const variablesOf = (nodes: readonly HostNode[]) => nodes.filter((each) => each.kind === 'variable');
  const scopes = target.kind === 'name' ? path.nodes : [];
  const local = scopes
    .flatMap((node): readonly Variable[] =>
      node.kind === 'function' ? node.parameters : variablesOf(childrenOf(node)),
    )
    .findLast((each) => matches(each) && each.span.start < target.span.start);
  if (local) return local.type;
  const isOwn = target.kind === 'name' || (target.kind === 'member' && lastNameOf(target.target) === 'this');
  const type = agreed(variablesOf(path.declarations).filter(matches));
  // Another object's member may be an engine's of the same name, and those are never containers.
  return isOwn || itemOf(type) ? type : undefined;
}
