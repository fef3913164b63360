import { plainKey, UNION_MARK } from './components';
import { numeralsOf, type Group, type TextNode } from './tree';

/** The names that GLM's unions give to each component, and the spare views of a whole vector. */
const ALIASES = ['x r s', 'y g t', 'z b p', 'w a q'];
const SPARE_VIEW = /^(?:r g|s t)\b/;

const keysOf = (nodes: readonly TextNode[]) => nodes.map(plainKey).join(' ');

/** Takes out the brackets and repeats that debuggers put around the members of a struct. */
export function simplify(group: Group): Group {
  const items = group.items.map((item) => (item.kind === 'group' ? collapse(simplify(item)) : item));
  // System.Numerics brackets each row of a matrix's named entries.
  const isRow = (item: TextNode) =>
    item.kind === 'group' && item.items.every((entry) => /^m\d\d$/.test(plainKey(entry)));
  const flat = items.flatMap((item) =>
    item.kind === 'group' && items.length > 1 && isRow(item) ? item.items : [item],
  );
  return { ...group, items: flat };
}

function collapse(group: Group): TextNode {
  const [first, ...others] = group.items;
  if (first.kind === 'number') {
    const isUnion =
      ALIASES.includes(keysOf(group.items)) && numeralsOf(others)?.every(({ value }) => Object.is(value, first.value));

    return isUnion
      ? { ...first, span: group.span, lead: group.lead + UNION_MARK + first.lead, trail: group.trail }
      : group;
  }
  const isSpare = (node: TextNode) =>
    plainKey(node) === 'data' || (node.kind === 'group' && SPARE_VIEW.test(keysOf(node.items)));
  const hasSpares = others.length > 0 && others.every(isSpare) && /^[xw] [xy]/.test(keysOf(first.items));
  return hasSpares ? { ...group, items: [{ ...first, trail: '' }] } : group;
}
