import { eulerFormOf } from '../../conventions/euler-forms';
import { FRAMES } from '../../conventions/frames';
import { ENGINES } from '../../engines';
import { vocabularyFor } from '../../flow/languages/vocabulary';
import { toVec3 } from '../../math/vector';
import { inAnyScript } from '../../source/any-script';
import { eulerMeaning, vectorMeaning, type Meaning } from '../../source/pasted';
import { lookUp } from '../destination';

/** What a vector is by the member that a copied statement assigns it to. Undefined where that does not tell. */
export function asAssigned(statement: string, { value, frame }: Meaning): Meaning[] | undefined {
  const target = inAnyScript(/^\s*(?:\w+(?:\.|->)){0,8}(\w+)\s*=(?!=)/).exec(statement)?.[1] ?? '';
  if (value.kind !== 'vector' || value.value.length !== 3) return undefined;
  const owners = ENGINES.filter(({ id }) => !frame || FRAMES[id] === FRAMES[frame]).flatMap(({ id, hosts }) => {
    const role = hosts.map(({ spelling }) => lookUp(spelling.members, target)?.role).find(Boolean);
    return role ? [{ id, role }] : [];
  });
  if (owners.length === 0) return /^scale$/i.test(target) ? [vectorMeaning(value.value, frame, 'scale')] : undefined;
  const [{ id, role }] = owners;
  const known = frame ?? (owners.length === 1 ? id : undefined);
  if (role !== 'angles') return [vectorMeaning(value.value, known, role)];
  const vocabulary = vocabularyFor(id);
  const unit = vocabulary.likelyAngleUnit(`.${target}`);
  return unit && !value.angle
    ? [eulerMeaning(toVec3(value.value), { ...eulerFormOf(vocabulary.convention), unit }, known)]
    : undefined;
}
