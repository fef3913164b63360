import type { Path } from '../../source/debugger';
import type { HostExpression } from '../../source/host/tree';
import { type HostNode, withoutGroups } from '../../source/host/walk';

/** A variable that is given another as it stands, and so may be a second name for it. */
export interface Alias {
  readonly name: string;
  readonly target: Path;
  /** It is one whatever the type: a pointer, or a reference of C++. */
  readonly isPointer: boolean;
}

export function aliasIn(node: HostNode): Alias | undefined {
  const assignment = node.kind === 'expression' && node.expression.kind === 'assign' ? node.expression : undefined;
  const [left, right] =
    node.kind === 'variable' ? [node.pattern, node.initialiser] : [assignment?.target, assignment?.value];
  const target = right && pathOf(right);
  if (!target || left?.kind !== 'name' || assignment?.operator) return undefined;
  const isPointer = right.kind === 'address' || (node.kind === 'variable' && node.type?.indirection !== undefined);
  return { name: left.name, target, isPointer };
}

/** An element at an index that is not written out is taken for its whole list. */
export function pathOf(written: HostExpression): Path | undefined {
  const node = withoutGroups(written);
  if (node.kind === 'name') return [node.name];
  if (node.kind === 'address' || node.kind === 'dereference') return pathOf(node.operand);
  if (node.kind !== 'member' && node.kind !== 'index') return undefined;
  const target = pathOf(node.target);
  if (node.kind === 'member') return target && [...target, node.name];
  const [index] = node.indices;
  return target && index.kind === 'number' ? [...target, String(index.value)] : target;
}
