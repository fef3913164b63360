import { ROTATOR_FORM, xyzForm } from '../../conventions/euler-forms';
import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import type { FrameId } from '../../conventions/frames';
import { vectorValue } from '../../language/value';
import { buildMatrix } from '../../math/matrix';
import { scale, toVec3, type Vec3 } from '../../math/vector';
import { faultOfNamed, plainName } from './broken-components';
import { CUT_OFF, frameIn, partOf, UNREADABLE_ITEM, type Context } from './context';
import { readAxes, readMatrix } from './matrices';
import { eulerMeaning, isNearlyUnit, quaternionMeaning, readVector } from './numbers';
import type { Meaning } from './reading';
import { readAttitude, unitAtStart } from './roll-pitch-yaw';
import { keyOf, type Group, type Node, type Numeral } from './tree';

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

const FAMILIES: readonly Family[] = [
  { keys: /^[xyzw]$/, read: readCoordinates },
  { keys: /^q[xyzw]$/, read: (run, context) => readQuaternion(pick(run, 'qx qy qz qw'), frameIn(context)) },
  { keys: /^[pyr]$/, read: readShortRotator },
  { keys: /^(?:pitch|yaw|roll)$/, read: readRotator },
  { keys: /^[rgba]$/, read: readColor },
  { keys: /^[em]?[0-4][0-4]$/, read: readEntries },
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
    // What is left of a broken run must not pass for a smaller value.
    if (meanings.length === 0 && count < 2) continue;
    const fault = faultOfNamed(parent, from, run.numerals, family.keys, context) ?? faultOfUnions(parent, run);
    return { meanings: fault === undefined ? meanings : [], count, fault };
  }
  return undefined;
}

/** Stands before a component that came in one of GLM's unions, which only vectors have. */
export const UNION_MARK = ' glm::vec ';

/** A vector holds nothing but its unions, so anything else is one that could not be read. */
function faultOfUnions({ items, bracket, isWhole }: Group, { numerals }: Run): string | undefined {
  if (bracket === '' || !numerals[0].lead.includes(UNION_MARK)) return undefined;
  if (!isWhole) return CUT_OFF;
  return numerals.length < items.length ? UNREADABLE_ITEM : undefined;
}

export function plainKey(node: Node): string {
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

function impliedFrame({ numerals: [{ lead }] }: Run, { before }: Context): FrameId | undefined {
  if (/[XYZW]=$/.test(lead)) return 'unreal';
  if (/\b[XYZW]:$/.test(lead)) return 'numerics';
  if (/\b_[xyzw]\W+$/.test(lead)) return 'three';
  if (/\bVector[234]\s+x: $/.test(before)) return 'three';
  if (/\b(?:D?Vec[234]A?|D?Quat)\s+x: $/.test(before)) return 'bevy';
  if (lead.includes(UNION_MARK)) return 'glm';
  return /\b(?:Quaternion w|Euler x)=$/.test(before) ? 'blender' : undefined;
}

function readCoordinates(run: Run, context: Context): Meaning[] {
  const implied = impliedFrame(run, context);
  const four = pick(run, 'x y z w');
  if (four) {
    const isVector = /vec|float4|plane/i.test(context.before);
    const isRotation = context.part === 'rotation' || implied === 'three' || (!isVector && isNearlyUnit(four));
    return isRotation ? readQuaternion(four, frameIn(context, implied)) : readVector(four, context, implied, true);
  }
  // Old Unreal leaves out the fields that are zero.
  const isSparse = run.isProperty && run.values.has('z') && !run.values.has('w');
  const numbers = isSparse ? ['x', 'y', 'z'].map((key) => run.values.get(key) ?? 0) : pick(run, 'x y z');
  const order = /order["']?\s*[=:]\s*["']?([XYZ]{3})/.exec(run.after)?.[1];
  if (numbers && order)
    return readOrderedAngles(toVec3(numbers), order, implied === 'three' ? 'three' : 'blender', context);
  // Without its order, or its w, a rotation is only a part of one.
  if (/\b(?:is|_)?(?:Euler|Quat(?:ernion)?)\b/.test(context.before)) return [];
  const known = numbers ?? pick(run, 'x y');
  return known ? readVector(known, context, implied, true) : [];
}

/** Blender names an order as its turns are applied, and three.js as they are multiplied. */
export function readOrderedAngles(
  angles: Vec3,
  letters: string,
  engine: 'three' | 'blender',
  context: Context,
): Meaning[] {
  const product = engine === 'three' ? letters : Array.from(letters).reverse().join('');
  const order = INTRINSIC_ORDERS.find((each) => each === product);
  return order ? [eulerMeaning(angles, xyzForm(order, 'radians'), frameIn(context, engine))] : [];
}

function readShortRotator(run: Run, context: Context): Meaning[] {
  const angles = pick(run, 'p y r');
  return angles ? [eulerMeaning(toVec3(angles), ROTATOR_FORM, frameIn(context, 'unreal'))] : [];
}

const UNREALSCRIPT_UNITS_PER_TURN = 65_536;
/** Past this, a whole number is no likely count of degrees. */
const MOST_DEGREES = 720;

function readRotator(run: Run, context: Context): Meaning[] {
  const { values, numerals, isProperty } = run;
  const isSparse = values.size < 3;
  if (isSparse && !isProperty) return [];
  const [pitch, yaw, roll] = ['pitch', 'yaw', 'roll'].map((key) => values.get(key) ?? 0);
  const frame = frameIn(context, /^[A-Z]/.test(keyOf(numerals[0])) ? 'unreal' : undefined);
  // The options of ROS's tools are radians, however large.
  const unit = /--\w+ $/.test(numerals[0].lead) ? 'radians' : unitAtStart(numerals[numerals.length - 1].trail);
  const readings = readAttitude({ roll, pitch, yaw }, frame, unit);
  if (frame !== 'unreal') return readings;

  const [rotator] = readings;
  const largest = Math.max(...[pitch, yaw, roll].map(Math.abs));
  if (!isProperty || largest === 0 || numerals.some(({ text }) => /[.,e]/.test(text))) return [rotator];
  const degrees = scale<Vec3>([pitch, yaw, roll], 360 / UNREALSCRIPT_UNITS_PER_TURN);
  const old = { ...eulerMeaning(degrees, ROTATOR_FORM, frame), label: 'UnrealScript rotator, 65,536 units a turn' };
  if (largest > MOST_DEGREES) return [old];
  return isSparse ? [rotator, old] : [rotator];
}

function readColor(run: Run, context: Context): Meaning[] {
  const channels = pick(run, 'r g b a') ?? pick(run, 'r g b');
  return channels
    ? [{ value: { ...vectorValue(channels), role: 'color' }, label: 'colour', frame: frameIn(context) }]
    : [];
}

/** Unity counts from 0 and acts on column vectors; System.Numerics and DirectXMath count from 1 and act on rows. */
function readEntries({ values, numerals }: Run, context: Context): Meaning[] {
  const prefix = plainKey(numerals[0]).slice(0, -2);
  const first = values.has(`${prefix}00`) ? 0 : 1;
  const [height, width] = values.size === 16 ? [4, 4] : values.size === 6 ? [3, 2] : [3, 3];
  const entry = (row: number, column: number) => values.get(`${prefix}${row + first}${column + first}`);
  const isComplete = buildMatrix(height, width, (row, column) => Number(entry(row, column) !== undefined))
    .flat()
    .every(Boolean);
  if (!isComplete || values.size !== height * width) return [];
  const lists = buildMatrix(height, width, (row, column) => entry(row, column) ?? NaN);
  if (first === 0) return readMatrix(lists, 'rows', context, 'unity');
  const engine = prefix === '' ? 'directx' : 'numerics';
  return width === 2 ? readAxes(lists, context, engine) : readMatrix(lists, 'columns', context, engine);
}
