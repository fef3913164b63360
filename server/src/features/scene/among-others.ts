import { pointsOf, type Drawing, type Mark } from '../../protocol/marks';
import type { Picture } from '../../protocol/scene';
import { shapeOperands } from './cameras/questions';
import type { Exhibit } from './exhibit';

/** Fits a drawing to share the stage: it has a name to show while it is not chosen, and keeps out of a camera's view. */
export function amongOthers(picture: Picture, exhibit: Exhibit): Picture {
  if (picture.kind !== 'drawing') return picture;
  const marks = withName(picture, exhibit);
  return { ...picture, marks: isAbstract(exhibit) ? marks.map((mark) => ({ ...mark, offCamera: true })) : marks };
}

/** A direction, or a construction of vectors, is nothing that a camera could see. */
function isAbstract(exhibit: Exhibit): boolean {
  const { value, workshop } = exhibit;
  const isArrow = (value.kind === 'vector' || value.kind === 'number') && !workshop.surroundings.points.has(exhibit);
  const isAnswer = shapeOperands(exhibit).length > 0 || exhibit.operands.at(0)?.value.kind === 'record';
  return isArrow && !isAnswer && workshop.surroundings.cameras.length > 0;
}

function withName({ marks }: Drawing, { label, ink, workshop }: Exhibit): readonly Mark[] {
  const named = marks.map((mark) => (mark.label === label ? { ...mark, isName: true } : mark));
  if (named.some(({ isName }) => isName) || !workshop.surroundings.isCrowded) return named;
  const own = marks.findLast((mark) => mark.ink === ink && !mark.endless) ?? marks.at(0);
  const at = own && pointsOf(own).at(-1);
  return at ? [...named, { kind: 'text', at, ink, label, isName: true }] : named;
}
