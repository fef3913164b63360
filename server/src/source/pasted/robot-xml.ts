// The poses of robot descriptions: URDF, SDF, MuJoCo's MJCF and ROS's launch files. All have ROS's axes and metres.

import { asQuat } from '../../language/data-types';
import type { Span } from '../../language/span';
import { toRadians } from '../../math/scalar';
import { toVec3, type Vector } from '../../math/vector';
import { CUT_OFF, frameIn, type Context, type Candidate } from './context';
import { readRosArguments } from './lists';
import { eulerMeaning, quaternionMeaning, ROS_FORM, vectorMeaning } from './numbers';
import type { Meaning } from './reading';
import { transformMeaning } from './transforms';

const ATTRIBUTE = String.raw`([\w:]+)\s*=\s*(?:"([^"]*)"|'([^']*)')`;
/** An opening tag and the text after it, a comment, a tag that is cut off, or URDF's attributes copied without their tag. */
const ELEMENT = new RegExp(
  String.raw`<(?<tag>[\w:]+)(?<attributes>(?:\s+${ATTRIBUTE})*)\s*(?:/>|>(?<content>[^<]*)(?<closing></\k<tag>>)?)` +
    String.raw`|<!--[^]*?-->|(?<cut><(?:origin|axis|body)\s[^<>]*$)|(?<bare>(?:\b(?:xyz|rpy)\s*=\s*"\s*[-+.\d$][^"]*"\s*){1,2})`,
  'g',
);
const MUJOCO_TAGS = new Set(['body', 'geom', 'site', 'inertial', 'camera', 'frame']);
/** MuJoCo's other ways to write a rotation. The first two depend on the file's `<compiler>` element. */
const MUJOCO_ROTATIONS = ['euler', 'axisangle', 'xyaxes', 'zaxis', 'fromto'];

interface XmlElement {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  /** The text between its tags. Undefined where it has child elements, or is cut off. */
  readonly content?: string;
}

/** Why an element that should hold a value does not. */
class Fault extends Error {}

/** The value of each element that holds one, or its fault. Empty for any other text. */
export function readRobotXml(text: string, context: Context): Candidate[] {
  return Array.from(text.matchAll(ELEMENT)).flatMap(({ 0: whole, index, groups }): Candidate[] => {
    const { tag = 'origin', attributes, bare, content, closing, cut } = groups as Partial<Record<string, string>>;
    const pairs = Array.from((attributes ?? bare ?? '').matchAll(new RegExp(ATTRIBUTE, 'g')));
    const element = {
      tag,
      attributes: new Map(pairs.map((pair) => [pair[1], pair.at(2) ?? pair[3]])),
      content: closing && content,
    };
    const span: Span = { start: index, end: index + whole.trimEnd().length };
    const isCutOff = cut !== undefined || (tag === 'pose' && !closing && /\d/.test(content ?? ''));
    try {
      if (isCutOff) throw new Fault(CUT_OFF);
      const meaning = readElement(element);
      return meaning ? [{ span, key: '', meanings: [{ ...meaning, frame: frameIn(context, 'ros') }] }] : [];
    } catch (error) {
      if (error instanceof Fault) return [{ span, key: '', meanings: [], fault: error.message }];
      throw error;
    }
  });
}

function readElement({ tag, attributes, content }: XmlElement): Meaning | undefined {
  const read = <T>(name: string, count: number, meaningOf: (numbers: Vector) => T) => {
    const written = attributes.get(name);
    return written === undefined ? undefined : meaningOf(numbersIn(written, name, [count]));
  };
  if (tag === 'pose' && content?.trim()) return readSdfPose(content, attributes);
  if (tag === 'xyz' && content?.trim()) return vectorMeaning(numbersIn(content, tag, [3]), undefined, 'direction');
  if (tag === 'axis') return read('xyz', 3, (axis) => vectorMeaning(axis, undefined, 'direction'));
  if (tag === 'origin') {
    const rotation =
      read('quat_xyzw', 4, (quat) => quaternionMeaning(quat, 'xyzw')) ??
      read('rpy', 3, (angles) => eulerMeaning(toVec3(angles), ROS_FORM));
    return poseOf(read('xyz', 3, toVec3), rotation);
  }
  if (MUJOCO_TAGS.has(tag)) {
    const other = MUJOCO_ROTATIONS.find((name) => attributes.has(name));
    if (other) throw new Fault(`MuJoCo's ${other} is not read. Give the rotation as quat.`);
    return poseOf(
      read('pos', 3, toVec3),
      read('quat', 4, (quat) => quaternionMeaning(quat, 'wxyz')),
    );
  }
  const args = [...attributes.values()].includes('static_transform_publisher') ? attributes.get('args') : undefined;
  // The names of two frames follow the numbers, and in ROS 1 a period.
  const numbers = args?.startsWith('--') ? undefined : args?.replace(/(?:\s+[A-Za-z/_]\S*){2}(?:\s+[\d.]+)?\s*$/, '');
  return numbers === undefined ? undefined : readRosArguments(numbersIn(numbers, 'args', [6, 7]));
}

/** A pose of which only one part is written is that part. */
function poseOf(position: Vector | undefined, rotation: Meaning | undefined): Meaning | undefined {
  if (!position) return rotation;
  if (!rotation) return vectorMeaning(position, undefined, 'position');
  const transform = transformMeaning({ translation: toVec3(position), rotation: asQuat(rotation.value) });
  return { ...transform, label: `transform, with ${rotation.label}` };
}

function readSdfPose(content: string, attributes: XmlElement['attributes']): Meaning | undefined {
  const isQuaternion = attributes.get('rotation_format') === 'quat_xyzw';
  const numbers = numbersIn(content, 'pose', [isQuaternion ? 7 : 6]);
  const unit = /^(?:true|1)$/.test(attributes.get('degrees') ?? '') ? 'degrees' : 'radians';
  const turn = numbers.slice(3);
  const rotation = isQuaternion ? quaternionMeaning(turn, 'xyzw') : eulerMeaning(toVec3(turn), { ...ROS_FORM, unit });
  return poseOf(numbers.slice(0, 3), rotation);
}

function numbersIn(written: string, name: string, counts: readonly number[]): Vector {
  const items = written.match(/(?:\$\{[^}]*\}|\S)+/g) ?? [];
  const numbers = items.map((item) => (item.includes('$') ? xacroAngle(item.replace(/\s/g, '')) : Number(item)));
  const unread = numbers.findIndex(Number.isNaN);
  if (unread >= 0) throw new Fault(`No number can be read for ${items[unread]} in ${name}.`);
  if (!counts.includes(items.length))
    throw new Fault(`${name} takes ${counts.join(' or ')} numbers, not ${items.length}.`);
  return numbers;
}

/** The xacro expressions that need none of the file's properties: `${-pi/2}`, `${3*pi/4}`, `${radians(90)}`. Else NaN. */
function xacroAngle(item: string): number {
  const [, outerSign, sign, body = ''] = /^(-?)\$\{(-?)(.*)\}$/.exec(item) ?? [];
  const ofPi = /^(?:([\d.]+)\*)?pi(?:\*([\d.]+))?(?:\/([\d.]+))?$/.exec(body);
  const [before, after, divisor] = [1, 2, 3].map((group) => Number(ofPi?.at(group) ?? 1));
  const size = ofPi ? (before * Math.PI * after) / divisor : toRadians(Number(/^radians\((.+)\)$/.exec(body)?.[1]));
  return outerSign === sign ? size : -size;
}
