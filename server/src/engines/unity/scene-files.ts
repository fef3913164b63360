import { xyzForm } from '../../conventions/euler-forms';
import { asQuat } from '../../language/data-types';
import { formatDegrees } from '../../language/display/numbers';
import { touches, type Span } from '../../language/span';
import { quatValue, vectorValue, type Value } from '../../language/value';
import { angleBetweenRotations } from '../../math/rotation';
import { toRadians } from '../../math/scalar';
import { toVec3 } from '../../math/vector';
import {
  fieldsIn,
  recordAround,
  sceneAngle,
  transformOf,
  type ReadPrinted,
  type SceneFormat,
  type SceneValue,
} from '../toolkit/scene-files';

const DOCUMENT = /^--- !u!/gm;
const ROTATION = 'm_LocalRotation';
const HINT = 'm_LocalEulerAnglesHint';
const TRANSFORM_KEYS = ['m_LocalPosition', ROTATION, 'm_LocalScale'];
const KEYS = [...TRANSFORM_KEYS, HINT].join('|');
const HINT_TOLERANCE = toRadians(0.5);
const SHOWS_QUATERNION = 'This is m_LocalRotation. The hint only serves the inspector.';
const SHOWS_HINT = 'This is only a hint for the inspector. Unity uses m_LocalRotation, which may differ.';

const ANGLE_NOTES: Readonly<Record<string, string>> = {
  'field of view': 'The full vertical field of view.',
  m_SpotAngle: "The full angle of the light's cone.",
  m_InnerSpotAngle: "The full angle of the light's inner cone.",
  m_SlopeLimit: 'The steepest slope that the controller climbs.',
};
const ANGLE_KEYS = Object.keys(ANGLE_NOTES).join('|');

const PROPERTY = new RegExp(String.raw`\b(${KEYS}): \{x: [^{}]{1,200}\}`, 'g');
const ANGLE = new RegExp(String.raw`\b(${ANGLE_KEYS})(?::|\s+value:) \S+`, 'g');
const OVERRIDE = new RegExp(
  String.raw`- target: (\{[^{}]{1,200}\})\s+propertyPath: (${KEYS})\.([xyzw])\s+value: (\S+)`,
  'g',
);

export const SCENE_FILES: SceneFormat = { endings: ['unity', 'prefab'], read };

/** Unity's YAML. The Euler hint is often stale, so the rotation is always the quaternion's. */
function read(text: string, offset: number, readPrinted: ReadPrinted): SceneValue | undefined {
  const document = recordAround(text, offset, DOCUMENT);
  const angle = fieldsIn(text, document, ANGLE).find(({ span }) => touches(span, offset));
  if (angle) return sceneAngle(angle, 'degrees', ANGLE_NOTES[angle.key]);

  const fields = fieldsIn(text, document, PROPERTY);
  const field = fields.find(({ span }) => touches(span, offset));
  if (!field) return readOverride(text, offset, document);
  const valueOf = (key: string) => readPrinted(fields.find((each) => each.key === key)?.text);
  const found = readProperty(field.key, field.span, valueOf);
  const [position, rotation, scale] = TRANSFORM_KEYS.map(valueOf);
  return found && position && rotation && scale
    ? { ...found, whole: transformOf(position, rotation, scale), name: 'Transform' }
    : found;
}

/** `valueOf` gives the properties of the same transform. */
function readProperty(key: string, span: Span, valueOf: (key: string) => Value | undefined): SceneValue | undefined {
  const [rotation, hint] = [valueOf(ROTATION), valueOf(HINT)];
  const [turn, hinted] = [rotation, hint].map((value) => value && asQuat(value));
  const error = turn && hinted && (key === HINT || key === ROTATION) ? angleBetweenRotations(turn, hinted) : 0;
  const value = key === HINT ? (rotation ?? hint) : valueOf(key);
  const notes = [
    ...(key === HINT ? [rotation ? SHOWS_QUATERNION : SHOWS_HINT] : []),
    ...(error > HINT_TOLERANCE
      ? [`The Euler hint is ${formatDegrees(error, 4)} away from the quaternion, which is what Unity uses.`]
      : []),
  ];
  return value && { span, value, whole: value, name: key, notes };
}

/** A prefab instance overrides one component at a time. Those that it leaves alone are in the prefab, not here. */
function readOverride(text: string, offset: number, document: Span): SceneValue | undefined {
  const entries = fieldsIn(text, document, OVERRIDE).map((field) => {
    const [target, key, axis, number] = field.groups;
    return { field, target: target.replace(/\s/g, ''), key, axis, number: Number(number) };
  });
  const entry = entries.find(({ field }) => touches(field.span, offset));
  if (!entry) return undefined;
  const { field, target, key, axis } = entry;
  const found = readProperty(key, field.span, (wanted) => {
    const own = entries.filter((each) => each.target === target && each.key === wanted);
    const axes = wanted === ROTATION ? 'xyzw' : 'xyz';
    const numbers = Array.from(axes, (name) => own.find((each) => each.axis === name)?.number ?? NaN);
    if (!numbers.every(Number.isFinite)) return undefined;
    if (wanted === HINT) return { kind: 'euler', value: toVec3(numbers), form: xyzForm('YXZ', 'degrees') };
    return wanted === ROTATION ? quatValue([...toVec3(numbers), numbers[3]]) : vectorValue(numbers);
  });
  if (found) return { ...found, notes: [`${key}, from this instance's overrides.`, ...found.notes] };
  const note = `The hint's angle about ${axis.toUpperCase()}. The rotation is not all overridden here. ${SHOWS_HINT}`;
  return key === HINT ? sceneAngle({ ...field, key }, 'degrees', note) : undefined;
}
