import { touches, type Span } from '../../language/span';
import type { Value } from '../../language/value';
import {
  fieldsIn,
  sceneAngle,
  transformOf,
  type Field,
  type ReadPrinted,
  type SceneFormat,
  type SceneValue,
} from '../../engines/toolkit/scene-files';

const PROPERTY = /"(translation|rotation|scale|matrix)"\s*:\s*\[[^[\]{}"]{1,2000}\]/g;
const ANGLE_NOTES: Readonly<Record<string, string>> = {
  yfov: 'The full vertical field of view.',
  innerConeAngle: "The angle from the light's axis at which it starts to fade.",
  outerConeAngle: "The angle from the light's axis to the edge of its cone.",
  rotation: 'Turns the texture coordinates counter-clockwise about their origin.',
};
const ANGLE = new RegExp(String.raw`"(${Object.keys(ANGLE_NOTES).join('|')})"\s*:\s*[-+.\deE]+`, 'g');
const PARTS = ['translation', 'rotation', 'scale'];
const PART_KEY = /"(translation|rotation|scale)"\s*:/g;
const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"|[{}]/g;
const NAME = /"name"\s*:\s*"((?:[^"\\\n]|\\.){1,80})"/;

export const GLTF_FILES: SceneFormat = { endings: ['gltf'], read };

/** A glTF node, pretty-printed or on one line. A part that a node leaves out is the identity. */
function read(text: string, offset: number, readPrinted: ReadPrinted): SceneValue | undefined {
  const fields = fieldsIn(text, { start: 0, end: text.length }, PROPERTY);
  const field = fields.find(({ span }) => touches(span, offset));
  if (!field) return readAngle(text, offset);
  const value = readPrinted(field.text);
  if (!value) return undefined;

  const node = objectAround(text, field.span);
  const isOwn = (wanted: string) => (each: Field) => each.key === wanted && node?.isOwn(each.span.start);
  const keys = node ? fieldsIn(text, node, PART_KEY) : [];
  const parts = PARTS.map((key) => readPrinted(fields.find(isOwn(key))?.text));
  // A part that is there but unreadable is not the identity.
  const isBroken = PARTS.some((key, position) => keys.some(isOwn(key)) && !isPart(key, parts[position]));
  const whole = !node || field.key === 'matrix' || isBroken ? value : transformOf(...parts);
  const name = node && NAME.exec(text.slice(node.start, node.end))?.[1];
  return { span: field.span, value, whole, name: name ?? field.key, notes: [] };
}

function readAngle(text: string, offset: number): SceneValue | undefined {
  const field = fieldsIn(text, { start: 0, end: text.length }, ANGLE).find(({ span }) => touches(span, offset));
  const isOfTexture = /"KHR_texture_transform"\s*:\s*\{[^{}]*$/.test(text.slice(0, field?.span.start));
  if (!field || (field.key === 'rotation' && !isOfTexture)) return undefined;
  return sceneAngle(field, 'radians', ANGLE_NOTES[field.key]);
}

function isPart(key: string, value?: Value): boolean {
  return key === 'rotation' ? value?.kind === 'quat' : value?.kind === 'vector' && value.value.length === 3;
}

/** The innermost object around a property, and whether an offset lies in it and in none below. Undefined if it is cut off. */
function objectAround(text: string, property: Span): (Span & { isOwn(offset: number): boolean }) | undefined {
  // The piece may start inside a string, so quotes are paired from its first key on.
  const from = Math.max(text.search(/[{,]\s*"\w+"\s*:/), 0);
  const open: number[] = [];
  const objects: Span[] = [];
  for (const { 0: token, index } of text.slice(from).matchAll(STRING_OR_BRACE)) {
    if (token === '{') open.push(from + index);
    const start = token === '}' ? open.pop() : undefined;
    if (start !== undefined) objects.push({ start, end: from + index + 1 });
  }
  // Objects close from the inside out.
  const innermost = (offset: number) => objects.find((object) => touches(object, offset));
  const own = innermost(property.start);
  return own && { ...own, isOwn: (offset) => innermost(offset) === own };
}
