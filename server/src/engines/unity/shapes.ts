import {
  boxAround,
  boxBetween,
  boxCenter,
  boxesOverlap,
  boxFrom,
  boxHolds,
  boxSize,
  boxWith,
  growBox,
} from '../../math/box';
import { areIdentical, withComponent } from '../../math/components';
import { closestPoint, distanceTo } from '../../math/shapes/closest';
import { planeThrough, projectOnPlane, signedDistance } from '../../math/shapes/plane';
import { raycast } from '../../math/shapes/raycast';
import type { Box, Plane as PlaneShape, Ray as RayShape } from '../../math/shapes/shape';
import { cross, dot, negate, scale, subtract, type Vec3, type Vector } from '../../math/vector';
import {
  accessor,
  anySize,
  bindEquality,
  bool,
  boxInFloat32,
  either,
  field,
  float,
  fn,
  getter,
  mutator,
  out,
  point,
  pointOnRay,
  rayOf,
  unspecified,
  type Accessor,
  type Binding,
} from '../toolkit';
import { bindGridBoxes } from './grid-boxes';
import { clampedInverseLerp, clampedLerp } from './mathf';
import type { Types } from './types';
import { areClose, normalized } from './vectors';

export function bindShapes(types: Types): void {
  bindRect(types);
  bindBounds(types);
  bindGridBoxes(types);
  bindPlane(types);
  bindRay(types.Ray, anySize(types.Vector3));
  bindRay(types.Ray2D, anySize(types.Vector2));
}

function bindRect({ Rect, Vector2, Vector3 }: Types): void {
  const V = anySize(Vector2);
  const zero = boxFrom([0, 0], [0, 0]);
  const views = {
    position: [(rect) => rect.min, (rect, position) => boxFrom(position, boxSize(rect))],
    size: [boxSize, (rect, size) => boxFrom(rect.min, size)],
    center: [boxCenter, (rect, center) => boxAround(center, boxSize(rect))],
    min: [(rect) => rect.min, (rect, min) => boxBetween(min, rect.max)],
    max: [(rect) => rect.max, (rect, max) => boxBetween(rect.min, max)],
  } satisfies Record<string, BoxAccessor>;
  const whole = ([get, set]: BoxAccessor): Accessor<Box> => accessor(V, get, set);
  const along = ([get, set]: BoxAccessor, axis: number): Accessor<Box> =>
    accessor<Box, number>(
      float,
      (rect) => get(rect)[axis],
      (rect, value) => set(rect, withComponent(get(rect), axis, value)),
    );
  const four = [float, float, float, float] as const;
  const fromFour = (x: number, y: number, width: number, height: number) => boxFrom([x, y], [width, height]);

  bindEquality(Rect, (a, b) => areIdentical([...a.min, ...a.max], [...b.min, ...b.max]));
  Rect.defaultsTo(zero)
    .constructors(fn(four, Rect, fromFour, { names: 'x y width height' }), fn([V, V], Rect, boxFrom))
    .constructors(
      fn([Rect], Rect, (rect) => rect),
      fn([], Rect, () => zero),
    )
    .properties(Object.fromEntries(Object.entries(views).map(([name, view]) => [name, whole(view)])))
    .properties({ x: along(views.position, 0), y: along(views.position, 1) })
    .properties({ width: along(views.size, 0), height: along(views.size, 1) })
    .properties({
      xMin: along(views.min, 0),
      yMin: along(views.min, 1),
      xMax: along(views.max, 0),
      yMax: along(views.max, 1),
    })
    .methods({
      Set: mutator([Rect, ...four], (_, ...numbers) => fromFour(...numbers)),
      Contains: fn([Rect, either<Vector>(Vector2, Vector3)], bool, (rect, at) =>
        boxHolds(boxInFloat32(rect), at, 'halfOpen'),
      ),
      Overlaps: fn([Rect, Rect], bool, (a, b) => boxesOverlap(boxInFloat32(a), boxInFloat32(b), 'open')),
    });
  Rect.statics.add({
    zero: Rect.of(zero),
    MinMaxRect: fn(four, Rect, (left, bottom, right, top) => boxBetween([left, bottom], [right, top])),
    NormalizedToPoint: fn([Rect, V], V, ({ min, max }, at) =>
      at.map((t, axis) => clampedLerp(min[axis], max[axis], t)),
    ),
    PointToNormalized: fn([Rect, V], V, ({ min, max }, at) =>
      at.map((x, axis) => clampedInverseLerp(min[axis], max[axis], x)),
    ),
  });
}

type BoxAccessor = readonly [get: (box: Box) => Vector, set: (box: Box, value: Vector) => Box];

function bindBounds({ Bounds, Vector3, Ray }: Types): void {
  const V = anySize(Vector3);
  const zero = boxFrom([0, 0, 0], [0, 0, 0]);
  const resize = (box: Box, size: Vector) => boxAround(boxCenter(box), size);
  bindEquality(
    Bounds,
    (a, b) => areClose(boxCenter(a), boxCenter(b)) && areClose(scale(boxSize(a), 0.5), scale(boxSize(b), 0.5)),
  );
  Bounds.defaultsTo(zero)
    .constructors(
      fn([V, V], Bounds, boxAround, { names: 'center size' }),
      fn([], Bounds, () => zero),
    )
    .properties({
      center: accessor(V, boxCenter, (box, center) => boxAround(center, boxSize(box))),
      size: accessor(V, boxSize, resize),
      extents: accessor(
        V,
        (box) => scale(boxSize(box), 0.5),
        (box, extents) => resize(box, scale(extents, 2)),
      ),
      min: field(V, 'min'),
      max: field(V, 'max'),
    })
    .methods({
      SetMinMax: mutator([Bounds, V, V], (_, min, max) => boxBetween(min, max)),
      Encapsulate: [
        mutator([Bounds, V], boxWith),
        mutator([Bounds, Bounds], (box, { min, max }) => boxWith(boxWith(box, min), max)),
      ],
      Expand: [
        mutator([Bounds, float], (box, amount) => growBox(box, scale([0.5, 0.5, 0.5], amount))),
        mutator([Bounds, V], (box, amounts) => growBox(box, scale(amounts, 0.5))),
      ],
      Contains: fn([Bounds, V], bool, (box, at) => boxHolds(boxInFloat32(box), at, 'closed')),
      Intersects: fn([Bounds, Bounds], bool, (a, b) => boxesOverlap(boxInFloat32(a), boxInFloat32(b), 'closed')),
      ClosestPoint: fn([Bounds, V], point(V), closestPoint),
      SqrDistance: fn([Bounds, V], float, (box, at) => distanceTo(box, at) ** 2),
      IntersectRay: [
        fn([Bounds, Ray], bool, (box, ray) => raycast(ray, box) !== undefined, 'raycast'),
        fn([Bounds, Ray, out(float)], bool, (box, ray, setDistance) => {
          const hit = raycast(ray, box);
          if (!hit || hit.inside)
            return unspecified('Unity documents the distance only for a ray that enters the box.');
          setDistance(hit.distance);
          return true;
        }),
      ],
    });
}

function bindPlane({ Plane, Vector3: V, Ray }: Types): void {
  const planeOf = (normal: Vec3, offset: number): PlaneShape => ({ kind: 'plane', normal: normalized(normal), offset });
  const through = (normal: Vec3, at: Vec3) => planeThrough(normalized(normal), at);
  const throughThree = (a: Vec3, b: Vec3, c: Vec3) => through(cross(subtract(b, a), subtract(c, a)), a);
  const flipped = ({ normal, offset }: PlaneShape) => planeOf(negate(normal), -offset);
  // Unity moves the plane by the negative of the translation.
  const translated = (plane: PlaneShape, by: Vec3) => ({ ...plane, offset: signedDistance(plane, by) });
  const isAbove = (plane: PlaneShape, at: Vec3) => signedDistance(plane, at) > 0;
  Plane.defaultsTo(planeOf([0, 0, 0], 0))
    .constructors(fn([V, V], Plane, through), fn([V, float], Plane, planeOf), fn([V, V, V], Plane, throughThree))
    .properties({ normal: field(V, 'normal'), distance: field(float, 'offset'), flipped: getter(Plane, flipped) })
    .methods({
      SetNormalAndPosition: mutator([Plane, V, V], (_, normal, at) => through(normal, at)),
      Set3Points: mutator([Plane, V, V, V], (_, a, b, c) => throughThree(a, b, c)),
      Flip: mutator([Plane], (plane) => ({ ...plane, normal: negate(plane.normal), offset: -plane.offset })),
      Translate: mutator([Plane, V], translated),
      ClosestPointOnPlane: fn([Plane, V], point(anySize(V)), projectOnPlane),
      GetDistanceToPoint: fn([Plane, V], float, signedDistance),
      GetSide: fn([Plane, V], bool, isAbove),
      SameSide: fn([Plane, V, V], bool, (plane, a, b) => isAbove(plane, a) === isAbove(plane, b)),
      Raycast: fn(
        [Plane, Ray, out(float)],
        bool,
        (plane, { origin, direction }, setEnter) => {
          const approach = dot(direction, plane.normal);
          const enter = approach === 0 ? 0 : -signedDistance(plane, origin) / approach;
          setEnter(enter);
          return enter > 0;
        },
        'raycast',
      ),
    });
  Plane.statics.add({
    Translate: fn([Plane, V], Plane, (plane, by) => planeOf(plane.normal, translated(plane, by).offset)),
  });
}

function bindRay(Ray: Binding<RayShape>, V: Binding<Vector>): void {
  const build = (origin: Vector, direction: Vector) => rayOf(origin, normalized(direction));
  Ray.constructors(fn([V, V], Ray, build, { names: 'origin direction' }))
    .properties({
      origin: field(V, 'origin'),
      direction: accessor(
        V,
        (ray) => ray.direction,
        (ray, direction) => build(ray.origin, direction),
      ),
    })
    .methods({
      GetPoint: fn([Ray, float], point(V), pointOnRay),
    });
}
