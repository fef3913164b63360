import type { EngineId } from '../../conventions/engines';
import type { Vector } from '../../math/vector';
import { formsOf } from '../pasted/forms';
import { isGetter } from './rows';
import { numberOf, requirePresent } from './scalars';
import { Unreadable, type Members, type VariableNode, type VariableTree } from './tree';
import { typeNameOf, type TypeName } from './type-names';

/** The members through which SIMD registers and their wrappers hold their numbers. */
const LANE_HOLDERS = ['xy zw', 'm128_f32', 'm128d_f64', 'm256d_f64', 'xyzw', 'v', '0'];
const MAX_LANE_DEPTH = 4;

/** The members of one opened variable, by names that leave out case and the prefixes `_`, `m_` and `#`. */
export class Fields {
  private readonly byKey = new Map<string, VariableNode>();

  private constructor(
    readonly tree: VariableTree,
    readonly type: TypeName,
    /** The engine of its type, or else that of the paused file. */
    readonly engine: EngineId,
    readonly members: Members,
  ) {
    for (const [name, node] of members) {
      const key = name.replace(/^(m_|_|#)(?=[^_])/, '').toLowerCase();
      if (!isGetter(node) && !this.byKey.has(key)) this.byKey.set(key, node);
    }
  }

  static async of(node: VariableNode, tree: VariableTree, engine: EngineId): Promise<Fields> {
    requirePresent(node);
    const type = typeNameOf(node, tree.traits);
    const members = new Map(await tree.membersOf(node));
    const hasUnions = formsOf(type.engine).notations?.includes('unions');
    if (members.size === 0 && tree.traits.hidesUnions && hasUnions)
      for (const name of 'xyzw'.slice(0, type.size ?? 0)) members.set(name, await tree.fieldOf(node, name));
    return new Fields(tree, type, type.engine ?? engine, members);
  }

  get keys(): string[] {
    return [...this.byKey.keys()];
  }

  /** Its rows that are numbered from 0. */
  get items(): VariableNode[] {
    const items: VariableNode[] = [];
    for (let item = this.members.get('0'); item; item = this.members.get(String(items.length))) items.push(item);
    return items;
  }

  /** The members of the first of some spaced lists of names that it has all of. */
  pick(...lists: string[]): VariableNode[] | undefined {
    return lists
      .map((list) => list.split(' ').map((key) => this.byKey.get(key)))
      .find((nodes) => nodes.every((node) => node !== undefined));
  }

  open(node: VariableNode): Promise<Fields> {
    return Fields.of(node, this.tree, this.engine);
  }

  /** The numbers of a vector, an array or a register, in order. */
  async numbers(depth = 0): Promise<Vector | undefined> {
    const { items } = this;
    const own = this.pick('x y z w', 'x y z', 'x y') ?? (items.length > 1 ? items : undefined);
    if (own) return numbersOf(own);
    const holders = depth < MAX_LANE_DEPTH ? this.pick(...LANE_HOLDERS) : undefined;
    return holders && (await this.lists(holders, depth + 1))?.flat();
  }

  /** The numbers of each of some members. */
  async lists(nodes: readonly VariableNode[], depth = 0): Promise<Vector[] | undefined> {
    const lists: Vector[] = [];
    for (const node of nodes) {
      const numbers = await (await this.open(node)).numbers(depth);
      if (!numbers) return undefined;
      lists.push(numbers);
    }
    return lists;
  }
}

/** Undefined unless all are numbers. Throws where the debugger could not read one. */
export function numbersOf(nodes: readonly VariableNode[]): Vector | undefined {
  const numbers = nodes.map((node) => {
    requirePresent(node);
    const number = numberOf(node);
    if (number === undefined && /^(const )?(float|double|f32|f64)$/.test(node.type ?? ''))
      throw new Unreadable('cannot be read');
    return number;
  });
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}
