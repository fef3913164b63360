import { ROTATOR_FORM, rotationOfAngles } from '../../conventions/euler-forms';
import type { Quat } from '../../math/quaternion';
import { toVec3, type Vector } from '../../math/vector';
import { orderAfter, readOrderedAngles } from './components';
import { frameIn, type Context } from './context';
import { frameUsing, keyAtEnd } from './forms';
import { chunk, readBasisAndOrigin, readEitherWay, readMatrix, squareOf } from './matrices';
import { isNearlyUnit, readTuple, readVector, ROS_FORM } from './numbers';
import type { Meaning } from './reading';
import { transformMeaning } from './transforms';
import {
  isEvenlyParted,
  isPlainList,
  listsOf,
  numbersOf,
  numeralsOf,
  separatorOf,
  type Group,
  type Numeral,
} from './tree';

/** Brackets with no type's name before them. Undefined where they hold more than a list. */
export function readList(group: Group, context: Context): Meaning[] | undefined {
  const numerals = numeralsOf(group.items);
  const numbers = numbersOf(group);
  const hasCommas = group.items.some(({ lead }) => lead.includes(','));
  if (numbers) {
    const square = squareOf(numbers);
    const key = keyAtEnd(context.before);
    if (square && key?.holds === 'columns') return readMatrix(square, 'columns', context, key.frame);
    if (square) return readEitherWay(square, context, group.bracket === '{' ? 'columns' : undefined);
    if (group.bracket === '<') return readVector(numbers, context, frameUsing('angle brackets'));
    // NumPy and GLM's visualiser print any vector so.
    return hasCommas || isNearlyUnit(numbers) ? readTuple(numbers, context) : readVector(numbers, context);
  }
  const order = orderAfter(group.items[group.items.length - 1]);
  if (order && numerals?.length === 3 && group.bracket === '[')
    return readOrderedAngles(
      toVec3(numerals.map(({ value }) => value)),
      order,
      frameUsing('order as multiplied'),
      context,
    );

  const lists = isPlainList(group) && group.items.length > 1 ? listsOf(group.items) : undefined;
  if (!lists) return undefined;
  if (group.bracket === '[' && !hasCommas) return readMatrix(lists, 'rows', context);
  return /\bvalue =\s*$/.test(context.before)
    ? readMatrix(lists, 'columns', context, frameUsing('unions'))
    : readEitherWay(lists, context);
}

/** Numbers without brackets, with nothing but punctuation between them. */
export function readRun(numerals: readonly Numeral[], context: Context): Meaning[] {
  const numbers = numerals.map(({ value }) => value);
  const positionsOf = (test: (numeral: Numeral) => boolean) =>
    numerals.flatMap((numeral, position) => (position > 0 && test(numeral) ? [position] : [])).join();

  if (numbers.length === 12 && positionsOf(isAfterDash) === '9')
    return readBasisAndOrigin(numbers, context, frameUsing('dashed origin'));
  if (numbers.length === 9 && positionsOf((numeral) => separatorOf(numeral) === 'bar') === '3,6') {
    const [translation, angles, scale] = chunk(numbers, 3).map(toVec3);
    const rotation = rotationOfAngles(angles, ROTATOR_FORM);
    return [transformMeaning({ translation, rotation, scale }, frameIn(context, frameUsing('barred triples')))];
  }
  if (!isEvenlyParted(numerals)) return [];
  if (frameIn(context) === 'ros' && (numbers.length === 6 || numbers.length === 7)) return [readRosArguments(numbers)];

  const square = squareOf(numbers);
  if (!square) return readTuple(numbers, context);
  const isLaidOut = positionsOf(({ lead }) => /[\r\n]/.test(lead)) === (square.length === 3 ? '3,6' : '4,8,12');
  if (numerals[1].lead === '\t' && square.length === 4)
    return readMatrix(square, 'rows', context, frameUsing('tabbed rows'));
  return readEitherWay(square, context, isLaidOut ? 'rows' : undefined);
}

/** Godot 3 prints ` - ` between a transform's basis and its origin. */
export function isAfterDash({ lead }: Pick<Numeral, 'lead'>): boolean {
  return /^\s+-\s+$/.test(lead);
}

/** `static_transform_publisher` takes x y z, then yaw pitch roll or a quaternion. */
export function readRosArguments(numbers: Vector): Meaning {
  const [a, b, c, d] = numbers.slice(3);
  const rotation: Quat = numbers.length === 7 ? [a, b, c, d] : rotationOfAngles([c, b, a], ROS_FORM);
  const label = `transform (x, y, z, ${numbers.length === 7 ? 'qx, qy, qz, qw' : 'yaw, pitch, roll'})`;
  return { ...transformMeaning({ translation: toVec3(numbers), rotation }, 'ros'), label };
}
