import { asMatrix } from '../../../language/data-types';
import { isProjectionByproduct } from '../../../language/matrix-roles';
import { decompose, isAffine } from '../../../math/decompose';
import { columnOf, resizeMatrix, type Matrix } from '../../../math/matrix';
import { NO_ROTATION } from '../../../math/quaternion';
import { add, length, ORIGIN, toVec3, type Vec3 } from '../../../math/vector';
import type { Drawing, Mark, Style } from '../../../protocol/marks';
import type { Builder, Exhibit } from '../exhibit';
import { offerPoint } from '../handles';
import {
  arrow,
  asDetail,
  AXIS_INKS,
  dots,
  drawing,
  fan,
  flatSpace,
  GUIDE,
  hexahedron,
  line,
  loop,
  parallelogram,
  UNIT_AXES,
} from '../marks';
import { offerRotation, rotationOf } from './rotation-handles';
import { ghost, model } from './rotations';
import { dropLine, tipOf } from './vectors';
import { cameraAt, judge, placedCameras } from './visibility';

/** Beyond this many of its own sizes from the origin, a transform is fitted alone. */
const FARTHEST_WITH_ORIGIN = 12;

/** Where a matrix takes the axes, and the unit square or cube. */
export const matrixBasis: Builder = (exhibit) => {
  const matrix = asMatrix(exhibit.value);
  if (!matrix) return undefined;
  const [height, width] = [matrix.length, matrix[0].length];
  const { value } = exhibit;
  if (value.kind === 'matrix' && isProjectionByproduct(value)) return [];
  if (height === 4 && width === 4 && !isAffine(matrix)) {
    const edge = value.type?.usesRowVectors ? 'last column' : 'bottom row';
    exhibit.note(`Its ${edge} is not (0, 0, 0, 1), so it is no transform, and it is no projection either.`);
    return [];
  }
  if (height === 4 && width === 4 && exhibit.workshop.surroundings.cameras.length > 0)
    return [located(exhibit, matrix)];
  if (height === 2 && width <= 3) return [square(exhibit, matrix)];
  if (height < 3 || width < 3 || (height === 4 && width === 3)) return [];
  const spatial = [cube(exhibit, matrix), ...pose(exhibit, resizeMatrix(matrix, 4))];
  if (width === 4 || matrix[2].join() !== '0,0,1') return spatial;
  const flat = square(exhibit, matrix.slice(0, 2));
  const isFlat = /2D|3x2|2$/.test(exhibit.value.type?.name ?? '') || matrix[0][2] !== 0 || matrix[1][2] !== 0;
  return isFlat ? [flat, ...spatial] : [...spatial, flat];
};

function partsOf(exhibit: Exhibit, matrix: Matrix, size: number) {
  const columns = UNIT_AXES.slice(0, size).map((_, index) => toVec3(columnOf(matrix, index)));
  const origin = matrix[0].length > size ? toVec3(columnOf(matrix, size)) : ORIGIN;
  const endless = length(origin) > FARTHEST_WITH_ORIGIN * Math.max(...columns.map(length));
  const rest: Style = { ...GUIDE, opacity: 0.7, endless };
  const marks: Mark[] = [
    ...columns.map((column, index) =>
      arrow(origin, add(origin, column), { ink: AXIS_INKS[index], weight: 'bold', label: `${'XYZ'[index]}′` }),
    ),
    ...(length(origin) > 0 ? [line([ORIGIN, origin], { ...rest, ink: exhibit.ink })] : []),
  ];
  // A vector among the operands that ends where the origin goes, or where an axis does, is that very part.
  const ends = length(origin) > 0 ? [origin] : columns;
  const isPart = (operand: Exhibit) => ends.some((end) => end.join() === tipOf(operand).join());
  if (length(origin) > 0 || exhibit.trace?.label === 'cols') {
    for (const part of exhibit.operands.filter(isPart).slice(0, ends.length)) offerPoint(part, exhibit.ink);
  }
  return { columns, origin, rest, marks };
}

function square(exhibit: Exhibit, matrix: Matrix): Drawing {
  const { columns, origin, rest, marks } = partsOf(exhibit, matrix, 2);
  const corners = parallelogram(origin, columns[0], columns[1]);
  const { ink, label } = exhibit;
  return drawing('2D basis', flatSpace(exhibit.convention), [
    ...marks,
    fan(corners, { ink }),
    line(corners.slice(1), { ink, weight: 'fine', label }),
    loop(parallelogram(ORIGIN, UNIT_AXES[0], UNIT_AXES[1]), rest),
  ]);
}

function cube(exhibit: Exhibit, matrix: Matrix): Drawing {
  const { columns, origin, rest, marks } = partsOf(exhibit, matrix, 3);
  const box = (corner: Vec3, [x, y, z]: readonly Vec3[], edges: Style) =>
    hexahedron(parallelogram(corner, x, y), parallelogram(add(corner, z), x, y), edges, {
      ink: edges.ink,
      opacity: 0.06,
    });
  const { ink, label } = exhibit;
  const name: Mark = { kind: 'text', at: columns.reduce(add, origin), ink, label };
  const [restEdges] = box(ORIGIN, UNIT_AXES, rest);
  return drawing('Basis', 'world', [
    ...marks,
    name,
    ...box(origin, columns, { ink, weight: 'fine' }),
    ...asDetail([restEdges]),
  ]);
}

/** Beside a camera, a transform is a place with axes. The size of what it places is not known, so it gets no cube. */
function located(exhibit: Exhibit, matrix: Matrix): Drawing {
  const { origin, marks } = partsOf(exhibit, matrix, 3);
  const isObject = exhibit.value.type?.isPose && !exhibit.workshop.mayChange && length(origin) > 0;
  const cameras = isObject && !cameraAt(exhibit, origin) ? placedCameras(exhibit) : [];
  const verdict = judge(exhibit, { kind: 'ball', center: origin, radius: 0 }, cameras, `${exhibit.label}’s origin`);
  const axes = marks.filter(({ kind }) => kind === 'arrow').map((mark): Mark => ({ ...mark, weight: 'normal' }));
  return drawing('Basis', 'world', [
    ...axes,
    dots([origin], { ...verdict.style, weight: 'bold' }),
    ...verdict.marks,
    ...dropLine(exhibit, origin),
  ]);
}

/** The model, where the matrix neither shears nor mirrors it. */
function pose(exhibit: Exhibit, matrix: Matrix): Drawing[] {
  const parts = decompose(matrix);
  if (!parts || parts.sheared || parts.mirrored) return [];
  const at = toVec3(parts.translation);
  const size = Math.max(1, length(at) / 4);
  const turn = exhibit.operands.find(rotationOf);
  const isOwnTurn = exhibit.trace?.form === 'call' && exhibit.operands.every(({ value }) => !asMatrix(value));
  if (turn && isOwnTurn) offerRotation(turn, at, size, 'Unscaled pose');
  const marks = [
    model(parts.rotation, exhibit, at, size),
    ...asDetail([ghost(NO_ROTATION, exhibit, 'guide', size), line([ORIGIN, at], GUIDE)]),
  ];
  return [drawing('Unscaled pose', 'world', marks)];
}
