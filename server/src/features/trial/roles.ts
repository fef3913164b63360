import { valueOf, type Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { toVec3, type Vec3 } from '../../math/vector';
import { isPlaceName } from '../scene/pictures/vectors';
import type { SourceText } from '../scene/source-text';

/** How a vector is drawn: as a dot, or as an arrow, which starts at the place that it was measured from if there is one. */
export type Role = { readonly kind: 'place' } | { readonly kind: 'direction'; readonly from?: Vec3 };

const PLACE: Role = { kind: 'place' };
const DIRECTION: Role = { kind: 'direction' };
const MAX_DEPTH = 12;

export function isPlace(name: string, value: Value): boolean {
  return (value.kind === 'vector' && value.role === 'point') || isPlaceName(name);
}

/** By the algebra of points: a place less a place is a direction, and a place plus a direction is a place. */
export function roleOf(source: SourceText, name: string, written: Trace, depth = 0): Role {
  const chain = source.chain(written);
  const trace = chain[chain.length - 1];
  const value = valueOf(written);
  if (value?.kind !== 'vector' || depth > MAX_DEPTH) return DIRECTION;
  const vectors = trace.operands.filter((operand) => valueOf(operand)?.kind === 'vector');
  const roles = vectors.slice(0, 2).map((operand) => roleOf(source, '', operand, depth + 1));
  const [first, second] = [roles.at(0), roles.at(1)];
  const operation = trace.form === 'operator' ? trace.label?.replace(/=$/, '') : trace.call?.overload.meaning;
  const isNamedPlace = [name, ...chain.map(({ form, label }) => (form === 'call' ? '' : (label ?? '')))].some(
    isPlaceName,
  );
  if (isNamedPlace) return PLACE;
  if ((operation === '-' || operation === 'subtract') && second?.kind === 'place') {
    const from = valueOf(vectors[1]);
    return { kind: 'direction', from: from?.kind === 'vector' ? toVec3(from.value) : undefined };
  }
  const keepsPlace =
    ['+', '-', 'add', 'subtract', 'lerp'].includes(operation ?? '') || MOVES_TOWARDS.test(trace.label ?? '');
  if (keepsPlace && roles.some(({ kind }) => kind === 'place')) return PLACE;
  if (isPlace('', value) && (roles.length === 0 || trace.form === 'call') && operation !== 'normalize') return PLACE;
  return first?.kind === 'direction' ? first : DIRECTION;
}

/** The engines' functions that give a place for a place. */
const MOVES_TOWARDS = /smooth_?damp|interp_?(constant_?)?to|move_?toward|lerp|^clone$|^copy$|addScaled/i;
