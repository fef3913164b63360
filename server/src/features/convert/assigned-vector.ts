import type { FrameId } from '../../conventions/frames';
import { toVec3 } from '../../math/vector';
import { inAnyScript } from '../../source/any-script';
import { readAngles, vectorMeaning, type Meaning } from '../../source/pasted';

/** The engines' properties whose three numbers are no direction, and so change frame in a way of their own. */
const PROPERTIES: readonly [name: RegExp, holds: 'angles' | 'scale', frame?: FrameId][] = [
  [/^(?:e|localE)ulerAngles$/, 'angles', 'unity'],
  [/^(?:delta_)?rotation_euler$/, 'angles', 'blender'],
  [/^localScale$/, 'scale', 'unity'],
  [/^scale$/, 'scale'],
];

/** What a vector is by the property that a statement assigns it to. Nothing where that does not tell. */
export function asAssigned(statement: string, { value, frame }: Meaning): Meaning[] | undefined {
  const target = inAnyScript(/^\s*(?:\w+(?:\.|->)){0,8}(\w+)\s*=(?!=)/).exec(statement)?.[1] ?? '';
  const property = PROPERTIES.find(([name]) => name.test(target));
  if (!property || value.kind !== 'vector' || value.value.length !== 3) return undefined;
  const [, holds, owner] = property;
  const known = frame ?? owner;
  if (holds === 'scale') return [vectorMeaning(value.value, known, 'scale')];
  return known && !value.angle ? readAngles(toVec3(value.value), known, true) : undefined;
}
