import { ROTATOR_FORM, xyzForm } from '../../conventions/euler-forms';
import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import type { FrameId } from '../../conventions/frames';
import type { EntryName, Notation, PrintedForms } from '../../engines/forms';
import { matrixValue, vectorValue } from '../../language/value';
import type { EulerOrder } from '../../math/euler';
import { transpose } from '../../math/matrix';
import { scale, toVec3, type Vec3 } from '../../math/vector';
import { faultOfNamed, plainName } from './broken-components';
import { CUT_OFF, frameIn, partOf, UNREADABLE_ITEM, type Context } from './context';
import { formsOf, frameUsing, frameWhere, SOURCES } from './forms';
import { chunk, readAxes } from './matrices';
import { eulerFormIn, eulerMeaning, isNearlyUnit, quaternionMeaning, readVector } from './numbers';
import type { Meaning } from './reading';
import { readAttitude, unitAtStart, type Attitude } from './roll-pitch-yaw';
import { keyOf, type Group, type TextNode, type Numeral } from './tree';

/** Numbers in a row that each have a name: `X=1 Y=2 Z=3`, `{_x: 0, _y: 0, _z: 0, _w: 1}`, `M11:1 M12:0 …`. */
interface Run {
  readonly numerals: readonly Numeral[];
  /** By key, in lower case and without underscores. */
  readonly values: ReadonlyMap<string, number>;
  /** They are all that a pair of round brackets holds, as in Unreal's property text. */
  readonly isProperty: boolean;
  /** The text after them. */
  readonly after: string;
}

interface Family {
  readonly keys: RegExp;
  read(run: Run, context: Context): Meaning[];
}

const ENTRIES = SOURCES.flatMap(({ entries }) => entries ?? []);
const namesOfEntries = (nameOf: EntryName, height: number, width: number) =>
  Array.from({ length: height * width }, (_, at) => nameOf(Math.floor(at / width), at % width));

const FAMILIES: readonly Family[] = [
  { keys: /^[xyzw]$/, read: readCoordinates },
  { keys: /^q[xyzw]$/, read: (run, context) => readQuaternion(pick(run, 'qx qy qz qw'), frameIn(context)) },
  { keys: /^[pyr]$/, read: readShortRotator },
  { keys: /^(?:pitch|yaw|roll)$/, read: readRotator },
  { keys: /^[rgba]$/, read: readColor },
  {
    keys: new RegExp(`^(?:${ENTRIES.flatMap((nameOf) => namesOfEntries(nameOf, 4, 4)).join('|')})$`),
    read: readEntries,
  },
];

/** The value whose first named component is the item at `from`, and how many items it takes. */
export function readComponents(
  parent: Group,
  from: number,
  context: Context,
): { readonly meanings: Meaning[]; readonly count: number; readonly fault?: string } | undefined {
  for (const family of FAMILIES) {
    const run = runOf(parent, from, family.keys, context);
    const count = run.numerals.length;
    const meanings = count > 0 ? family.read(run, context) : [];
    // Two or more keys of one family are claimed even without a meaning, so that none is read as a smaller value.
    if (meanings.length === 0 && count < 2) continue;
    const fault = faultOfNamed(parent, from, run.numerals, family.keys, context) ?? faultOfUnions(parent, run);
    return { meanings: fault === undefined ? meanings : [], count, fault };
  }
  return undefined;
}

/** Stands before a component that came in one of GLM's unions, which only vectors have. */
export const UNION_MARK = ' union of vec ';

/** A vector's bracket holds only its unions, so any other item in it is a union that could not be read. */
function faultOfUnions({ items, bracket, isWhole }: Group, { numerals }: Run): string | undefined {
  if (bracket === '' || !numerals[0].lead.includes(UNION_MARK)) return undefined;
  if (!isWhole) return CUT_OFF;
  return numerals.length < items.length ? UNREADABLE_ITEM : undefined;
}

export function plainKey(node: TextNode): string {
  return plainName(keyOf(node));
}

function runOf(parent: Group, from: number, keys: RegExp, { part }: Context): Run {
  const numerals: Numeral[] = [];
  const values = new Map<string, number>();
  for (const node of parent.items.slice(from, from + 16)) {
    const key = plainKey(node);
    if (node.kind !== 'number' || !keys.test(key) || values.has(key)) break;
    if (numerals.length > 0 && (partOf(node.lead) ?? part) !== part) break;
    numerals.push(node);
    values.set(key, node.value);
  }
  const isAll = numerals.length === parent.items.length && parent.isWhole;
  const trail = numerals.at(-1)?.trail ?? '';
  const isProperty = isAll && parent.bracket === '(' && trail.trim() === '' && /^\s*[A-Z]\w*=$/.test(numerals[0].lead);
  return { numerals, values, isProperty, after: trail + (isAll ? parent.trail : '') };
}

/** The values of these keys, if the run has them all and no others. */
function pick({ values }: Run, keys: string): number[] | undefined {
  const picked = keys.split(' ').map((key) => values.get(key));
  return picked.length === values.size && picked.every((value) => value !== undefined) ? picked : undefined;
}

function readQuaternion(xyzw: number[] | undefined, frame?: FrameId): Meaning[] {
  return xyzw ? [{ ...quaternionMeaning(xyzw, 'xyzw', frame), label: 'quaternion with named components' }] : [];
}

function readCoordinates(run: Run, context: Context): Meaning[] {
  const [{ lead }] = run.numerals;
  const implied = lead.includes(UNION_MARK)
    ? frameUsing('unions')
    : frameWhere(({ components }) => components?.test(context.before));
  const four = pick(run, 'x y z w');
  if (four) {
    const isVector = /vec|float4|plane/i.test(context.before);
    // Only a quaternion has private components such as `_x`.
    const isRotation = context.part === 'rotation' || (!isVector && (/\b_\w\W+$/.test(lead) || isNearlyUnit(four)));
    return isRotation ? readQuaternion(four, frameIn(context, implied)) : readVector(four, context, implied, true);
  }
  // Old Unreal leaves out the fields that are zero.
  const isSparse = run.isProperty && run.values.has('z') && !run.values.has('w');
  const numbers = isSparse ? ['x', 'y', 'z'].map((key) => run.values.get(key) ?? 0) : pick(run, 'x y z');
  const order = /order["']?\s*[=:]\s*["']?([XYZ]{3})/.exec(run.after)?.[1];
  if (numbers && order) {
    const owner = [implied, frameIn(context)].find((frame) => namingOfOrders(frame)) ?? frameUsing('order as applied');
    return readOrderedAngles(toVec3(numbers), order, owner, context);
  }
  // Without its order, or its w, a rotation is only a part of one.
  if (/\b(?:is|_)?(?:Euler|Quat(?:ernion)?)\b/.test(context.before)) return [];
  const known = numbers ?? pick(run, 'x y');
  return known ? readVector(known, context, implied, true) : [];
}

function namingOfOrders(frame: FrameId | undefined): Notation | undefined {
  return formsOf(frame).notations?.find((notation) => notation.startsWith('order as'));
}

/** The order that some letters name in a frame's own words, such as Blender's `XYZ` for our `ZYX`. */
export function orderNamed(letters: string, frame: FrameId | undefined): EulerOrder | undefined {
  const product = namingOfOrders(frame) === 'order as applied' ? Array.from(letters).reverse().join('') : letters;
  return INTRINSIC_ORDERS.find((each) => each === product);
}

/** The letters of `, 'XYZ'` at the end of a list. */
export function orderAfter({ trail }: TextNode): string | undefined {
  return /^\s*,\s*["']([XYZ]{3})["']\s*$/.exec(trail)?.[1];
}

/** `owner` is the frame whose form this is, and so whose name for the order. */
export function readOrderedAngles(
  angles: Vec3,
  letters: string,
  owner: FrameId | undefined,
  context: Context,
): Meaning[] {
  const order = orderNamed(letters, owner);
  return order ? [eulerMeaning(angles, xyzForm(order, 'radians'), frameIn(context, owner))] : [];
}

function readShortRotator(run: Run, context: Context): Meaning[] {
  const [pitch, yaw, roll] = pick(run, 'p y r') ?? [];
  return run.values.size === 3 ? readNamedAttitude({ roll, pitch, yaw }, run, context) : [];
}

/** Capitals imply a rotator. */
function readNamedAttitude(attitude: Attitude, { numerals }: Run, context: Context): Meaning[] {
  const frame = frameIn(context, /^[A-Z]/.test(keyOf(numerals[0])) ? frameUsing('rotator') : undefined);
  // The options of ROS's tools are radians, however large.
  const unit = /--\w+ $/.test(numerals[0].lead) ? 'radians' : unitAtStart(numerals[numerals.length - 1].trail);
  return readAttitude(attitude, frame, unit);
}

const UNREALSCRIPT_UNITS_PER_TURN = 65_536;
/** Past this, a whole number is no likely count of degrees. */
const MAX_DEGREES = 720;

function readRotator(run: Run, context: Context): Meaning[] {
  const { values, numerals, isProperty } = run;
  const isSparse = values.size < 3;
  if (isSparse && !isProperty) return [];
  const [pitch, yaw, roll] = ['pitch', 'yaw', 'roll'].map((key) => values.get(key) ?? 0);
  const readings = readNamedAttitude({ roll, pitch, yaw }, run, context);
  const [rotator] = readings;
  const { frame } = rotator;
  if (readings.length > 1 || !frame || eulerFormIn(frame) !== ROTATOR_FORM) return readings;

  const largest = Math.max(...[pitch, yaw, roll].map(Math.abs));
  if (!isProperty || largest === 0 || numerals.some(({ text }) => /[.,e]/.test(text))) return [rotator];
  const degrees = scale<Vec3>([pitch, yaw, roll], 360 / UNREALSCRIPT_UNITS_PER_TURN);
  const old = { ...eulerMeaning(degrees, ROTATOR_FORM, frame), label: 'UnrealScript rotator, 65,536 units a turn' };
  if (largest > MAX_DEGREES) return [old];
  return isSparse ? [rotator, old] : [rotator];
}

function readColor(run: Run, context: Context): Meaning[] {
  const channels = pick(run, 'r g b a') ?? pick(run, 'r g b');
  return channels
    ? [{ value: { ...vectorValue(channels), role: 'color' }, label: 'colour', frame: frameIn(context) }]
    : [];
}

/** Sixteen or nine entries, or the six of a 2D transform. */
function readEntries(run: Run, context: Context): Meaning[] {
  const { size } = run.values;
  const [height, width] = size === 16 ? [4, 4] : size === 6 ? [2, 3] : [3, 3];
  const entriesIn = ({ entries }: PrintedForms) =>
    entries?.map((nameOf) => pick(run, namesOfEntries(nameOf, height, width).join(' '))).find(Boolean);
  const entries = [formsOf(context.frame), ...SOURCES].map(entriesIn).find(Boolean);
  if (!entries) return [];
  const [rows, implied] = [chunk(entries, width), frameWhere((forms) => entriesIn(forms) !== undefined)];
  if (size === 6) return readAxes(transpose(rows), context, implied);
  return [{ value: matrixValue(rows), label: 'matrix with named entries', frame: frameIn(context, implied) }];
}
