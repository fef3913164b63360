import type { FrameId } from '../../conventions/frames';
import type { PrintedForms, PrintedShape } from '../../engines/forms';
import type { Matrix } from '../../math/matrix';
import { toVec3, type Vector } from '../../math/vector';
import { orderAfter, readOrderedAngles } from './components';
import { frameIn, type Context } from './context';
import { formsOf, frameWhere, SOURCES } from './forms';
import { chunk, readAxes, readBasisAndOrigin, readEitherWay, readMatrix, squareOf } from './matrices';
import { quaternionMeaning, readTuple, readVector } from './numbers';
import type { Meaning } from './reading';
import { isPlainList, listsOf, numbersOf, numeralsOf, type Group } from './tree';

/** What follows the name of a type, in each of the shapes that it may have. */
interface Printed {
  readonly name: string;
  readonly group: Group;
  /** `T(1, 2)` */
  readonly flat?: Vector;
  /** `T((1, 2))` */
  readonly wrapped?: Vector;
  /** `T((1, 2), (3, 4))` or `T(((1, 2), (3, 4)))` */
  readonly lists?: Matrix;
}

/** Undefined where the numbers do not have this shape. */
type Reader = (printed: Printed, context: Context, implied?: FrameId) => Meaning[] | undefined;

const READERS: Readonly<Record<PrintedShape, Reader>> = {
  vector: readSizedVector,
  xyzw: ({ flat }, context, implied) => readQuaternion(flat, 'xyzw', context, implied),
  'suffixed xyzw': ({ flat, group }, context, implied) =>
    numeralsOf(group.items)?.every(({ text }) => text.endsWith('f'))
      ? readQuaternion(flat, 'xyzw', context, implied)
      : undefined,
  'wrapped wxyz': ({ wrapped }, context, implied) => readQuaternion(wrapped, 'wxyz', context, implied),
  'real and imaginary': readRealAndImaginary,
  'ordered angles': readAnglesAndOrder,
  rows: ({ lists }, context, implied) => lists && readMatrix(lists, 'rows', context, implied),
  columns: ({ lists }, context, implied) => lists && readMatrix(lists, 'columns', context, implied),
  'flat rows': (printed, context, implied) => readFlatMatrix(printed, 'rows', context, implied),
  'flat columns': (printed, context, implied) => readFlatMatrix(printed, 'columns', context, implied),
  'flat axes': ({ flat }, context, implied) => flat && readAxes(chunk(flat, 2), context, implied),
  'flat basis and origin': ({ flat }, context, implied) => flat && readBasisAndOrigin(flat, context, implied),
};

/** The names that many libraries share, and which so imply no frame. They are tried after the engines' own. */
const COMMON_TYPES: readonly [name: RegExp, read: Reader][] = [
  [/^Vector[234]i?$/, readSizedVector],
  [
    /^Quaternion$/,
    ({ flat, group }, context) =>
      group.bracket === '('
        ? readQuaternion(flat, formsOf(context.frame).quaternionOrder ?? 'xyzw', context)
        : undefined,
  ],
  // Python's quaternion package puts w first, and others last.
  [/^quaternion$/, ({ flat }, context) => (flat?.length === 4 ? readTuple(flat, context) : undefined)],
  [/^(?:array|tensor|matrix)$/, readArray],
];

/** Undefined where the name is no known type's, or the group is not how that type prints. Code is the evaluator's. */
export function readPrintedType(name: string, group: Group, context: Context): Meaning[] | undefined {
  if (!group.isWhole) return undefined;
  const [first] = group.items;
  const isWrapper = first.kind === 'group' && group.items.length === 1 && isPlainList(group);
  const outer = isWrapper ? first : group;
  const lists = isPlainList(outer) ? listsOf(outer.items) : undefined;
  const printed = { name, group, flat: numbersOf(group), wrapped: isWrapper ? numbersOf(first) : undefined, lists };

  const shapeIn = ({ types }: PrintedForms) =>
    types?.find(([pattern, , count]) => pattern.test(name) && (!count || count === printed.flat?.length))?.[1];
  const shape = [formsOf(context.frame), ...SOURCES].map(shapeIn).find(Boolean);
  const own =
    shape &&
    READERS[shape](
      printed,
      context,
      frameWhere((forms) => shapeIn(forms) === shape),
    );
  return own ?? COMMON_TYPES.find(([pattern]) => pattern.test(name))?.[1](printed, context);
}

/** A name with a size takes that many numbers. One without may wrap them in a second bracket. */
function readSizedVector({ name, flat, wrapped }: Printed, context: Context, implied?: FrameId) {
  const size = /[234]/.exec(name)?.[0];
  const numbers = size === undefined ? (wrapped ?? flat) : flat?.length === Number(size) ? flat : undefined;
  return numbers && readVector(numbers, context, implied);
}

function readQuaternion(numbers: Vector | undefined, order: 'xyzw' | 'wxyz', context: Context, implied?: FrameId) {
  const stated = context.as === 'xyzw' || context.as === 'wxyz' ? context.as : undefined;
  return numbers?.length === 4 ? [quaternionMeaning(numbers, stated ?? order, frameIn(context, implied))] : undefined;
}

function readRealAndImaginary({ group }: Printed, context: Context, implied?: FrameId): Meaning[] | undefined {
  if (group.items.length !== 2 || !isPlainList(group)) return undefined;
  const [real, imaginary] = [group.items[0], numbersOf(group.items[1])];
  if (real.kind !== 'number' || imaginary?.length !== 3) return undefined;
  return [quaternionMeaning([real.value, ...imaginary], 'wxyz', frameIn(context, implied))];
}

function readAnglesAndOrder({ group: { items } }: Printed, context: Context, implied?: FrameId): Meaning[] | undefined {
  const [angles, order] = [items.length === 1 ? numbersOf(items[0]) : undefined, orderAfter(items[0])];
  return angles?.length === 3 && order ? readOrderedAngles(toVec3(angles), order, implied, context) : undefined;
}

/** It is square, unless its name ends in another size: `float3x4`. */
function readFlatMatrix({ name, flat = [] }: Printed, layout: 'rows' | 'columns', context: Context, implied?: FrameId) {
  const [count, length] = /\dx\d$/.exec(name)?.[0].split('x').map(Number) ?? [];
  const lists = !count ? squareOf(flat) : flat.length === count * length ? chunk(flat, length) : undefined;
  return lists && readMatrix(lists, layout, context, implied);
}

function readArray({ wrapped, lists }: Printed, context: Context): Meaning[] | undefined {
  if (!wrapped) return lists && readMatrix(lists, 'rows', context);
  const square = squareOf(wrapped);
  return square ? readEitherWay(square, context) : readTuple(wrapped, context);
}
