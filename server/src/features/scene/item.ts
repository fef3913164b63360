import type { Convention } from '../../conventions/engines';
import { asCamera } from '../../language/data-types';
import { Evaluation } from '../../language/evaluation';
import { Halt, type Basis } from '../../language/fact';
import { Refusal } from '../../language/problem';
import type { Value } from '../../language/value';
import { handednessOf } from '../../math/frame';
import { rotateVector } from '../../math/quaternion';
import { toVec3, type Vec3 } from '../../math/vector';
import type { Mark } from '../../protocol/marks';
import type { Axes, Item, Picture } from '../../protocol/scene';
import { readingOf } from '../reading';
import { gridOf } from '../reading/grid';
import { amongOthers } from './among-others';
import { picturesOf } from './builders';
import { isDrawable, keepDrawable } from './drawable';
import { Exhibit, type Workshop } from './exhibit';
import { formsToCopy } from './forms';
import { dots, line } from './marks';
import { cameraOf } from './pictures/cameras';
import { rotationOf } from './pictures/rotation-handles';
import { surroundingsOf } from './surroundings';

export interface LooseValue {
  readonly id: string;
  readonly name: string;
  readonly convention: Convention;
  readonly digits: number;
  readonly basis: Basis;
  /** Its earlier values, the oldest first. */
  readonly trail?: readonly Value[];
  readonly stale?: boolean;
}

/** A value that comes from no text: a debugger's, or the clipboard's. */
export function itemOfValue(
  value: Value,
  { id, name, convention, digits, basis, trail = [], stale }: LooseValue,
): Item {
  const exhibit = new Exhibit(name, value, undefined, newWorkshop(new Evaluation(convention), digits));
  exhibit.workshop.surroundings = surroundingsOf([exhibit]);
  const item = itemOf(exhibit, id, basis);
  const marks = trailMarks(exhibit, [...trail, value]).filter(isDrawable);
  const pictures = item.pictures.map((picture) =>
    picture.kind === 'drawing' ? { ...picture, marks: [...picture.marks, ...marks] } : picture,
  );
  return { ...item, pictures, stale };
}

export function newWorkshop(evaluation: Evaluation, digits: number, source?: Workshop['source']): Workshop {
  return { evaluation, digits, source, surroundings: surroundingsOf([]), parts: [], notes: [], handles: [] };
}

export function itemOf(exhibit: Exhibit, id: string, basis: Basis): Item {
  const { name, ink, convention, workshop } = exhibit;
  const pictures = safePictures(exhibit);
  return {
    id,
    name,
    ink: cameraOf(exhibit)?.ink ?? ink,
    basis,
    ...inWords(exhibit),
    axes: axesOf({ ...convention, frame: exhibit.frame }),
    pictures,
    forms: formsToCopy(exhibit),
    parts: workshop.parts,
    notes: workshop.notes,
    handles: workshop.handles.filter(isDrawable),
    unfinished: workshop.unfinished,
  };
}

export function axesOf({ title, frame }: Convention): Axes {
  const { right, up, forward } = frame;
  return { engine: title, handedness: handednessOf(frame), right, up, forward };
}

function inWords(exhibit: Exhibit): Pick<Item, 'value' | 'reading'> {
  const { value, convention } = exhibit;
  const { digits } = exhibit.workshop;
  const phrases = readingOf(value, convention, digits, exhibit);
  if (asCamera(value)) return { value: phrases.join(' · ') || exhibit.show() };
  return {
    value: value.kind === 'matrix' ? gridOf(value, digits).join('\n') : exhibit.show(),
    // The rest of a rotation's reading is among its forms.
    reading: (rotationOf(exhibit) ? phrases.slice(0, 1) : phrases).join(' · '),
  };
}

/** A picture that cannot be made costs only itself: the value is still listed, with the reason. */
function safePictures(exhibit: Exhibit): Picture[] {
  try {
    return (picturesOf(exhibit) ?? []).map((picture) => keepDrawable(amongOthers(picture, exhibit), exhibit));
  } catch (error) {
    if (error instanceof Refusal) exhibit.note(`It cannot be drawn. ${error.message}`);
    else if (!(error instanceof Halt)) throw error;
    else exhibit.note(`It cannot be drawn.${error.fact.status === 'failed' ? ` ${error.fact.problem.message}` : ''}`);
    return [];
  }
}

/** The path of a vector's tip, a rotation's nose or a transform's position, fainter the older it is. */
function trailMarks({ ink, convention }: Exhibit, values: readonly Value[]): Mark[] {
  const points = values.flatMap((value): Vec3[] => {
    const rotation = rotationOf({ value });
    if (rotation) return [rotateVector(rotation, convention.frame.forward)];
    if (value.kind === 'transform') return [toVec3(value.value.translation)];
    if (value.kind === 'matrix' && value.value[0].length === 4) return [toVec3(value.value.map((row) => row[3]))];
    return value.kind === 'vector' ? [toVec3(value.value)] : [];
  });
  return points.slice(0, -1).flatMap((point, index) => {
    const opacity = 0.15 + (0.65 * (index + 1)) / points.length;
    return [dots([point], { ink, opacity }), line([point, points[index + 1]], { ink, opacity, weight: 'fine' })];
  });
}
