import { requireWithin } from '../../language/budget';
import { LIMITS } from '../../language/limits';
import { pointsOf, type Mark } from '../../protocol/marks';
import type { Picture } from '../../protocol/scene';
import type { Exhibit } from './exhibit';

/** The graphics card works in float32, and squares lengths. */
export const MAX_DRAWN = 1e18;

/** Whether every number within can be sent as JSON and drawn. */
export function isDrawable(data: unknown): boolean {
  if (typeof data === 'number') return Math.abs(data) <= MAX_DRAWN;
  if (typeof data !== 'object' || data === null) return true;
  return (Array.isArray(data) ? data : Object.values(data)).every(isDrawable);
}

/** Takes out the marks that are NaN, infinite or vast, and names them. Refuses a drawing of too many points. */
export function keepDrawable(picture: Picture, exhibit: Exhibit): Picture {
  if (picture.kind !== 'drawing') return picture;
  let points = 0;
  const keep = (marks: readonly Mark[]) =>
    marks.filter((mark) => {
      requireWithin(LIMITS.scenePoints, (points += pointsOf(mark).length));
      if (isDrawable(mark)) return true;
      if (mark.kind !== 'text') exhibit.note('What is NaN, infinite or beyond 1e18 is not drawn.');
      return false;
    });
  const { marks, film, inset } = picture;
  return {
    ...picture,
    marks: keep(marks),
    film: film && { ...film, frames: film.frames.map((frame) => ({ ...frame, marks: keep(frame.marks) })) },
    inset: isDrawable(inset) ? inset : undefined,
  };
}
