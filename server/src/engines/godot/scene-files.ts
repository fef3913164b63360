import type { AngleUnit } from '../../conventions/engines';
import { xyzForm } from '../../conventions/euler-forms';
import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import { touches, type Span } from '../../language/span';
import type { Value } from '../../language/value';
import { toVec3 } from '../../math/vector';
import {
  fieldsIn,
  recordAround,
  sceneAngle,
  type ReadPrinted,
  type SceneFormat,
  type SceneValue,
} from '../toolkit/scene-files';

const SECTION = /^\[(?:node|sub_resource|resource)\b/gm;
const CONSTRUCTOR = /\b(Transform(?:[23]D)?|Basis|Quat(?:ernion)?|Vector[23])\([^()]{1,600}\)/g;

export const SCENE_FILES: SceneFormat = { endings: ['tscn', 'tres'], read };

/** Godot's text scenes and resources, where a basis is listed by rows. */
function read(text: string, offset: number, readPrinted: ReadPrinted): SceneValue | undefined {
  const section = recordAround(text, offset, SECTION);
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const key = /^([\w/]+) = /.exec(text.slice(lineStart, lineStart + 200));
  const valueStart = key ? lineStart + key[0].length : undefined;
  const field = fieldsIn(text, section, CONSTRUCTOR).find(({ span }) =>
    touches(span.start === valueStart ? { start: lineStart, end: span.end } : span, offset),
  );
  if (!field) return readAngle(text, offset, section);
  const property = (field.span.start === valueStart && key?.[1]) || field.key;
  const printed = readPrinted(field.text);
  const header = section.hasHeader ? text.slice(section.start, section.end) : '';
  const value = printed?.kind === 'vector' ? vectorOf(printed.value, property, header) : printed;
  const node = /^\[node name="([^"\n]{1,80})"/.exec(header)?.[1];
  return value && { span: field.span, value, whole: value, name: node ?? property, notes: [] };
}

const CLOCKWISE = 'A turn in 2D, clockwise on the screen, relative to its parent.';
/** By property. A script may export most of these names in any unit, so those count only in a node of their own type. */
const ANGLES: Readonly<Record<string, { readonly unit: AngleUnit; readonly note: string; readonly owner?: RegExp }>> = {
  rotation: { unit: 'radians', note: CLOCKWISE },
  rotation_degrees: { unit: 'degrees', note: CLOCKWISE },
  rect_rotation: { unit: 'degrees', note: CLOCKWISE },
  skew: { unit: 'radians', note: 'How far the Y axis leans from a right angle with the X axis.', owner: /2D$/ },
  floor_max_angle: { unit: 'radians', note: 'The steepest slope that counts as a floor.', owner: /^CharacterBody/ },
  spot_angle: {
    unit: 'degrees',
    note: "The angle from the light's axis to the edge of its cone.",
    owner: /^SpotLight/,
  },
  fov: {
    unit: 'degrees',
    note: 'The full field of view: vertical, unless keep_aspect is 0.',
    owner: /^Camera(?:3D)?$/,
  },
};
const ANGLE = new RegExp(String.raw`^(${Object.keys(ANGLES).join('|')}) = [-+.\de]+$`, 'gm');

function readAngle(text: string, offset: number, section: Span): SceneValue | undefined {
  const field = fieldsIn(text, section, ANGLE).find(({ span }) => touches(span, offset));
  if (!field) return undefined;
  const above = text.slice(section.start, field.span.start);
  const { unit, note, owner } = ANGLES[field.key];
  // A script's variables are saved after the script.
  const isOwn = !/^script = /m.test(above) && (owner?.test(/^\[node .*?\btype="(\w+)"/.exec(above)?.[1] ?? '') ?? true);
  return isOwn ? sceneAngle(field, unit, note) : undefined;
}

/** Of a node's vectors, only those of its transform are ours. */
function vectorOf(numbers: readonly number[], property: string, section: string): Value | undefined {
  const name = property.split('/').at(-1);
  if (name === 'position' || name === 'translation') return { kind: 'vector', value: numbers, role: 'point' };
  if (name === 'scale') return { kind: 'vector', value: numbers };
  if ((name !== 'rotation' && name !== 'rotation_degrees') || numbers.length !== 3) return undefined;
  // The enumeration counts XYZ, XZY, YXZ, YZX, ZXY, ZYX.
  const order = INTRINSIC_ORDERS.at(Number(/^rotation_order = (\d)/m.exec(section)?.[1] ?? 2));
  return (
    order && {
      kind: 'euler',
      value: toVec3(numbers),
      form: xyzForm(order, name === 'rotation' ? 'radians' : 'degrees'),
    }
  );
}
