import { boxBetween, boxesOverlap, boxFrom, boxHolds, boxSize, boxWith, growBox } from '../../math/box';
import { boxCorners, boxOfPoints, boxOverlap, boxUnion } from '../../math/box-sets';
import { filled } from '../../math/components';
import { identity } from '../../math/matrix';
import { signedDistance } from '../../math/shapes/plane';
import { raycast } from '../../math/shapes/raycast';
import type { Box, Ray, Segment } from '../../math/shapes/shape';
import { add, normalize, subtract, type Vector } from '../../math/vector';
import {
  accessor,
  anySize,
  bool,
  boxContent,
  boxInFloat32,
  field,
  fn,
  hold,
  int,
  isInteger,
  long,
  nullable,
  part,
  point,
  scalarOf,
  segmentOf,
  sizeOf,
  unspecified,
  within,
  type Binding,
} from '../toolkit';
import { bindVariant, real, type Types } from './types';

export function bindBoxes(types: Types): void {
  bindRect(types.Rect2, anySize(types.Vector2));
  bindRect(types.Rect2i, anySize(types.Vector2i));
  types.Rect2.convertsFrom(types.Rect2i, (rect) => rect).methods({
    intersects: fn([types.Rect2, types.Rect2, bool], bool, (a, b, withBorders) =>
      boxesOverlap(held(a), held(b), withBorders ? 'closed' : 'open'),
    ),
  });
  types.Rect2i.convertsFrom(types.Rect2, (rect) => boxFrom(rect.min.map(Math.trunc), boxSize(rect).map(Math.trunc)));
  bindAabb(types);
}

function held(box: Box): Box {
  if (boxSize(box).some((side) => side < 0))
    return unspecified('Godot does not support a negative size here. Use abs() first.');
  return boxInFloat32(box);
}

const isSolid = (box: Box) => boxSize(box).every((side) => side > 0);

/** `bounds` says whether boxes that only touch have an intersection, and whether the far sides hold their points. */
function bindBox(B: Binding<Box>, V: Binding<Vector>, bounds: 'closed' | 'halfOpen'): void {
  const [zero, isWhole] = [filled<Vector>(sizeOf(V), 0), isInteger(V.type.format)];
  const middle = (box: Box) =>
    add(
      box.min,
      boxSize(box).map((side) => (isWhole ? Math.trunc(side / 2) : side / 2)),
    );
  bindVariant(B, boxFrom(zero, zero), (box) => [...box.min, ...boxSize(box)].map((each) => hold(each, V.type.format)));
  B.constructors(fn([V, V], B, boxFrom, { names: 'position size' }))
    .fields({
      position: accessor(
        V,
        (box) => box.min,
        (box, position) => boxFrom(position, boxSize(box)),
      ),
      size: accessor(V, boxSize, (box, size) => boxFrom(box.min, size)),
    })
    .properties({ end: part(field(V, 'max')) })
    .methods({
      abs: fn([B], B, ({ min, max }) => boxOfPoints(min.length, [min, max])),
      get_center: fn([B], point(V), middle),
      grow: fn([B, scalarOf(V)], B, (box, by) =>
        growBox(
          box,
          zero.map(() => by),
        ),
      ),
      expand: fn([B, V], B, (box, to) => boxWith(held(box), to)),
      merge: fn([B, B], B, (a, b) => boxUnion(held(a), held(b))),
      has_point: fn([B, V], bool, (box, at) => boxHolds(held(box), at, bounds)),
      encloses: fn([B, B], bool, (box, { min, max }) =>
        [min, max].every((at) => boxHolds(held(box), at.map(Math.fround), 'closed')),
      ),
      intersects: fn([B, B], bool, (a, b) => boxesOverlap(held(a), held(b), 'open')),
      intersection: fn([B, B], B, (a, b) =>
        boxesOverlap(held(a), held(b), bounds === 'closed' ? 'closed' : 'open')
          ? boxOverlap(a, b)
          : boxFrom(zero, zero),
      ),
    });
  if (isWhole) return;
  B.methods({
    get_support: fn([B, V], point(V), ({ min, max }, towards) =>
      towards.map((each, axis) => (each > 0 ? max : min)[axis]),
    ),
  });
}

const grown = ({ min, max }: Box, [left, top, right, bottom]: Vector) =>
  boxBetween(subtract(min, [left, top]), add(max, [right, bottom]));

function bindRect(R: Binding<Box>, V: Binding<Vector>): void {
  const S = scalarOf(V);
  bindBox(R, V, 'halfOpen');
  R.constructors(
    fn([S, S, S, S], R, (x, y, width, height) => boxFrom([x, y], [width, height]), { names: 'x y width height' }),
  ).methods({
    get_area: fn([R], isInteger(S.type.format) ? long : real, boxContent),
    has_area: fn([R], bool, isSolid),
    grow_individual: fn([R, S, S, S, S], R, (rect, ...sides) => grown(rect, sides)),
    grow_side: fn([R, long, S], R, (rect, side, by) =>
      grown(
        rect,
        [0, 1, 2, 3].map((each) => (each === side ? by : 0)),
      ),
    ),
  });
}

function bindAabb({ AABB: B, Vector3, Plane }: Types): void {
  const V = anySize(Vector3);
  bindBox(B, V, 'closed');
  B.methods({
    get_volume: fn([B], real, boxContent),
    has_volume: fn([B], bool, isSolid),
    has_surface: fn([B], bool, (box) => boxSize(box).some((side) => side > 0)),
    get_endpoint: fn([B, int], point(V), ({ min, max }, index) =>
      min.map((low, axis) => (within(index, 8) & (4 >> axis) ? max[axis] : low)),
    ),
    intersects_plane: fn(
      [B, Plane],
      bool,
      (box, plane) => new Set(boxCorners(box).map((at) => signedDistance(plane, at) > 0)).size > 1,
    ),
    intersects_ray: fn([B, V, V], nullable(point(V)), (box, origin, direction) =>
      entering(box, { kind: 'ray', origin, direction: normalize(direction) }),
    ),
    intersects_segment: fn([B, V, V], nullable(point(V)), (box, from, to) => entering(box, segmentOf(from, to))),
  });
  for (const [name, pick] of [
    ['longest', Math.max],
    ['shortest', Math.min],
  ] as const) {
    const axis = (box: Box) =>
      boxSize(box)
        .map(Math.fround)
        .indexOf(Math.fround(pick(...boxSize(box))));
    B.methods({
      [`get_${name}_axis`]: fn([B], V, (box) => identity(3)[axis(box)]),
      [`get_${name}_axis_index`]: fn([B], long, axis),
      [`get_${name}_axis_size`]: fn([B], real, (box) => pick(...boxSize(box))),
    });
  }
}

function entering(box: Box, straight: Ray | Segment): Vector | undefined {
  const start = straight.kind === 'segment' ? straight.from : straight.origin;
  if (boxHolds(held(box), start, 'closed'))
    return unspecified('Versions of Godot 4 differ for a start inside the box.');
  return raycast(straight, held(box))?.point;
}
