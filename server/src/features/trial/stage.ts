import { OWN_PLACE } from '../../flow/trial/examples';
import { Evaluation } from '../../language/evaluation';
import type { Known } from '../../language/fact';
import type { Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { rotateVector, type Quat } from '../../math/quaternion';
import { add, addScaled, distance, length, ORIGIN, toVec3, tryNormalize, UNIT_X, type Vec3 } from '../../math/vector';
import type { Drawing, Mark, Space, Style } from '../../protocol/marks';
import type { Item, Picture } from '../../protocol/scene';
import { wordsOf } from '../reading/names';
import { isOfCamera } from '../scene/cameras/parts';
import { isDrawable } from '../scene/drawable';
import { Exhibit } from '../scene/exhibit';
import { axesOf, newWorkshop } from '../scene/item';
import { arrow, dots, drawing, flatSpace, GUIDE, line } from '../scene/marks';
import { rotationOf } from '../scene/pictures/rotation-handles';
import { SourceText } from '../scene/source-text';
import type { Experiment } from './experiment';
import { isPlace, roleOf, type Role } from './roles';
import { isFlatPose, nameOfField, placementOf } from './spelling';

/** An input's picture, and what its handles need. */
export interface Figure {
  readonly exhibit: Exhibit;
  readonly item: Item;
  /** What can be dragged, each with the group of the fields that place it. */
  readonly tips: readonly { readonly group: string; readonly at: Vec3 }[];
  /** The centre of its rings. */
  readonly anchor?: Vec3;
  readonly rotation?: Quat;
}

const TITLE = 'In the scene';
const MODELS_ACROSS = 5;

/** The scene of a trial: its objects where they stand, with places as dots and directions as arrows from their object. */
export class Stage {
  /** Half the length of a drawn object. It is computed from the inputs' starts, so that it stays the same during a drag. */
  readonly size: number;
  private readonly poses: readonly { readonly name: string; readonly value: Value; readonly at: Vec3 }[];

  constructor(
    private readonly experiment: Experiment,
    readonly digits: number,
  ) {
    const { inputs, values } = experiment;
    this.poses = inputs
      .flatMap(({ name, role }) => {
        const value = values.get(name);
        return role === 'pose' && value?.kind === 'transform' ? [{ name, value, at: value.value.translation }] : [];
      })
      .sort((a, b) => Number(OWN_PLACE.test(b.name)) - Number(OWN_PLACE.test(a.name)));
    const places = inputs
      .map(({ name, start }) => start && placeIn(name, start))
      .filter((place) => place !== undefined);
    const width = Math.max(0, ...places.map((place) => distance(place, places[0])));
    this.size = Math.max(1, Number.isFinite(width) ? width / MODELS_ACROSS : 1);
  }

  exhibit(name: string, value: Value): Exhibit {
    return new Exhibit(name, value, undefined, newWorkshop(new Evaluation(this.experiment.convention), this.digits));
  }

  /** A row for the list that holds the pictures of a trial. */
  item(id: string, name: string, value: string, pictures: readonly Picture[]): Item {
    const axes = axesOf(this.experiment.convention);
    const lists = { notes: [], parts: [], forms: [], handles: [], isFixture: true };
    return { id: `trial ${id}`, name, value, ink: `series:${name}`, basis: 'assumed', axes, pictures, ...lists };
  }

  figureOfInput(name: string, value: Value): Figure | undefined {
    const exhibit = this.exhibit(name, value);
    const parts =
      value.kind === 'list'
        ? value.value.map((part, index) => ({ part, group: `[${index}]` }))
        : [{ part: value, group: '' }];
    const drawn = parts.flatMap(({ part, group }) => {
      const anchor = this.anchorFor(part, []);
      const role: Role = isPlace(group ? name.replace(/s$/, '') : name, part)
        ? { kind: 'place' }
        : { kind: 'direction' };
      const marks = this.marksOf(name, part, role, anchor, { ink: exhibit.ink, label: exhibit.label + group });
      if (marks.length === 0 || !isDrawable(marks)) return [];
      const placement = placementOf(part);
      const vector = part.kind === 'vector' ? toVec3(part.value) : undefined;
      const tip =
        placement?.translation ?? (vector && role.kind === 'direction' ? add(anchor ?? ORIGIN, vector) : vector);
      const tips = tip
        ? [{ group: placement ? nameOfField(group, { group: 'position', label: '' }) : group, at: tip }]
        : [];
      return [{ marks, tips, space: this.spaceOf(part), anchor: placement?.translation ?? anchor }];
    });
    if (drawn.length === 0) return undefined;
    const picture = drawing(
      TITLE,
      drawn[0].space,
      drawn.flatMap(({ marks }) => marks),
    );
    return {
      exhibit,
      item: this.item(`input ${name}`, name, '', [picture]),
      tips: drawn.flatMap(({ tips }) => tips),
      anchor: drawn[0].anchor,
      rotation: placementOf(value)?.rotation ?? rotationOf(exhibit),
    };
  }

  /** Undefined if the function has no objects and no places, so that the value's usual picture says it all. */
  pictureOfLine(name: string, trace: Trace, { value, assumptions }: Known): Drawing | undefined {
    const role = roleOf(new SourceText(this.experiment.tried), name, trace);
    const anchor = this.anchorFor(value, assumptions);
    if (!anchor && role.kind === 'direction' && !role.from && value.kind !== 'transform') return undefined;
    const isInput = this.poses.some((pose) => pose.name === name);
    const label = isInput ? `${name} after` : this.exhibit(name, value).label;
    const marks = this.marksOf(name, value, role, anchor, {
      ink: `series:${isInput ? label : name}`,
      label,
      weight: 'bold',
    });
    return marks.length > 0 && isDrawable(marks) ? drawing(TITLE, this.spaceOf(value), marks) : undefined;
  }

  /** The object that a value was worked out from, or else the code's own. */
  anchorFor(value: Value, assumptions: Known['assumptions']): Vec3 | undefined {
    const isFlat = value.kind === 'vector' && value.value.length === 2;
    const poses = this.poses.filter((pose) => value.kind !== 'vector' || isFlatPose(pose.value) === isFlat);
    return (poses.find(({ name }) => assumptions.some((each) => each.name === name)) ?? poses.at(0))?.at;
  }

  spaceOf(value: Value): Space {
    const isFlat = value.kind === 'vector' ? value.value.length === 2 : isFlatPose(value);
    return isFlat ? flatSpace(this.experiment.convention, value) : 'world';
  }

  /** None for a value that has no place in a scene. */
  marksOf(name: string, value: Value, role: Role, anchor: Vec3 | undefined, style: Style): Mark[] {
    const { size } = this;
    const placement = placementOf(value);
    const rotation = placement?.rotation ?? rotationOf({ value });
    if (rotation) {
      const at = placement?.translation ?? anchor ?? ORIGIN;
      const label: Mark[] = style.label === undefined ? [] : [{ kind: 'text', at, ...style }];
      const plain = { ...style, label: undefined };
      const isCamera = this.isCamera(name, value);
      if (!isFlatPose(value)) return [{ kind: 'model', at, rotation, size, isCamera, ...plain }, ...label];
      return [dots([at], style), arrow(at, addScaled(at, rotateVector(rotation, UNIT_X), size), plain)];
    }
    if (value.kind !== 'vector' || value.role === 'color' || value.value.length > 3) return [];
    const vector = toVec3(value.value);
    if (role.kind === 'place') return [dots([vector], style)];
    const from = role.from ?? anchor ?? ORIGIN;
    // A direction that is too short to show outside its object is extended with a dashed line.
    const heading = anchor && length(vector) < 1.2 * size ? tryNormalize(vector) : undefined;
    const guide = heading && line([from, addScaled(from, heading, 2 * size)], { ...GUIDE, ink: style.ink });
    return [arrow(from, add(from, vector), style), ...(guide ? [guide] : [])];
  }

  /** A script's own object is taken for a camera if its class or file is named for one, as `CameraFollow` is. */
  private isCamera(name: string, value: Value): boolean {
    const { convention, analysis, trial } = this.experiment;
    const script = trial.name.includes('.') ? trial.name.split('.')[0] : (analysis.uri.split('/').at(-1) ?? '');
    const isOwn = OWN_PLACE.test(name.split('.')[0]) && wordsOf(script).some((word) => /^cam(?:era)?$/.test(word));
    return isOfCamera({ name: isOwn ? 'camera' : name, value, convention });
  }
}

/** Where an object or a place is. */
export function placeIn(name: string, value: Value): Vec3 | undefined {
  if (value.kind === 'transform') return value.value.translation;
  return value.kind === 'vector' && isPlace(name, value) ? toVec3(value.value) : undefined;
}
