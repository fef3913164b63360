import type { CameraPose } from '../../../math/camera';
import { angleBetween, reject } from '../../../math/direction';
import { cull } from '../../../math/shapes/cull';
import { planeOf } from '../../../math/shapes/frustum';
import type { Frustum } from '../../../math/shapes/shape';
import { reachAlong } from '../../../math/shapes/skeleton';
import {
  add,
  addScaled,
  dot,
  length,
  lerpVectors,
  negate,
  normalize,
  ORIGIN,
  scale,
  subtract,
  toVec3,
  tryNormalize,
  type Vec3,
} from '../../../math/vector';
import { isInViewSpace } from '../../../math/lens';
import type { Drawing, Inset, Mark, Style } from '../../../protocol/marks';
import { roundFar } from '../../reading/camera';
import type { SceneCamera } from '../cameras';
import type { Exhibit } from '../exhibit';
import { asDetail, brief, briefDegrees, drawing, fan, hexahedron, loop, wedge } from '../marks';
import { outlineOf, type Outline } from './frustum-outline';
import { cameraAt, isJudgeable } from './visibility';

/** The most culled shapes that have a say in the direction from which the picture is seen. */
const MAX_WEIGHED_SHAPES = 12;

/** Cameras among other marks. A second picture is offered where a frustum had to be cut short. */
export function withCameras(exhibit: Exhibit, cameras: readonly SceneCamera[], others: readonly Mark[]): Drawing[] {
  const { landmarks, isCrowded } = exhibit.workshop.surroundings;
  const draw = (whole: boolean) => {
    const drawn = cameras.flatMap((camera) => {
      const outline = outlineOf(camera, landmarks, whole);
      return outline ? [{ camera, outline }] : [];
    });
    const marks = drawn.flatMap(({ camera, outline }) => {
      const isAdrift = !camera.isPlaced && !camera.members.some(({ workshop }) => workshop.mayChange);
      const label = isCrowded && isAdrift ? `${camera.label} · not placed` : camera.label;
      const angles = others.length > 0 ? [] : asDetail(fieldsOfView(outline, !isCrowded));
      return inGroup([...frustumMarks({ ...camera, label }, outline), ...angles], camera);
    });
    const first = drawn.at(0);
    const picture: Drawing = {
      ...drawing(whole ? 'Whole' : 'Near part', 'world', [...others, ...marks]),
      hasCamera: true,
      inset: first?.camera.isPlaced ? insetOf(first.outline, titleOf(exhibit, first.camera)) : undefined,
      viewFrom: first?.camera.frustum && clearestDirection(exhibit, first.camera.frustum, first.outline),
    };
    return {
      picture,
      isCut: drawn.some(({ outline }) => outline.depth < outline.fullDepth && outline.fullDepth < Infinity),
    };
  };
  const { picture, isCut } = draw(false);
  return isCut ? [picture, draw(true).picture] : [{ ...picture, title: 'Shapes' }];
}

/** Each value of a camera carries the camera's marks, and the stage draws them once. */
export function inGroup(marks: readonly Mark[], { id }: SceneCamera): Mark[] {
  return marks.map((mark) => ({ ...mark, group: id, offCamera: true }));
}

/** The camera's body, with its name. */
export function bodyMarks({ eye, right, up, forward }: CameraPose, { ink, label }: Style): Mark[] {
  return [{ kind: 'camera', at: eye, right, up, forward, ink, label, weight: 'bold', isName: true }];
}

function titleOf({ workshop }: Exhibit, { label }: SceneCamera): string {
  return workshop.surroundings.cameras.length > 1 ? `View of ${label}` : 'Camera’s view';
}

function axesOf({ near: [bottomLeft, bottomRight, , topLeft] }: Outline): { right: Vec3; up: Vec3 } {
  return { right: normalize(subtract(bottomRight, bottomLeft)), up: normalize(subtract(topLeft, bottomLeft)) };
}

function frustumMarks(camera: SceneCamera, outline: Outline): Mark[] {
  const { near, end, forward, apex, eye, depth, fullDepth } = outline;
  const { ink, label } = camera;
  const isCut = depth < fullDepth;
  const [, faces] = hexahedron(near, end, { ink }, { ink, opacity: 0.05 });
  const between = (from: readonly Vec3[], to: readonly Vec3[]) => from.flatMap((corner, index) => [corner, to[index]]);
  const named = (name: string, at: Vec3, from: Vec3): Mark => ({
    kind: 'text',
    at,
    away: subtract(at, from),
    ink,
    label: name,
  });
  const [nearName, farName] = planeNames(camera, outline);
  const upMarker = [
    lerpVectors(end[2], end[3], 0.45),
    lerpVectors(end[2], end[3], 0.55),
    addScaled(lerpVectors(end[2], end[3], 0.5), subtract(end[3], end[0]), 0.08),
  ];
  const fine: Style = { ink, weight: 'fine' };
  const marks: Mark[] = [
    faces,
    { kind: 'strokes', points: between(near, end), ink },
    loop(near, { ink }),
    fan(near, { ink, opacity: apex ? 0.3 : 0.12 }),
    loop(end, isCut ? { ...fine, dashed: true } : { ink }),
    fan(upMarker, { ink, opacity: 0.7 }),
    named(nearName, near[1], near[2]),
    named(isCut ? `${farName} (not to scale)` : farName, end[2], end[0]),
  ];
  if (isCut)
    marks.push({
      kind: 'strokes',
      points: between(end, outline.sliceAt(1.25 * depth)),
      ...fine,
      dashed: true,
      endless: true,
    });
  if (!eye) return [...marks, { ...named(label, near[3], near[1]), weight: 'bold', isName: true }];
  marks.push(...bodyMarks({ eye, forward, ...axesOf(outline) }, { ink, label }));
  if (!apex) return marks;
  return [...marks, { kind: 'strokes', points: near.flatMap((corner) => [apex, corner]), ...fine }];
}

/** Distances are from the eye. An orthographic matrix that holds an unknown view has only that between its planes. */
function planeNames(
  { members, format }: SceneCamera,
  { near, forward, apex, eye, fullDepth }: Outline,
): [string, string] {
  const figure = (value: number) => (value === Infinity ? '∞' : brief(value));
  const isBare = ({ value, trace }: Exhibit) =>
    value.kind === 'matrix' && !value.role && trace?.form !== 'operator' && isInViewSpace(value.value);
  const from = eye ?? (members.some(isBare) ? ORIGIN : undefined);
  if (!from) return ['near', `far, ${figure(fullDepth)} beyond`];
  const exact = dot(subtract(near[0], from), forward);
  const distance = !Number.isFinite(fullDepth) || Math.abs(exact) > 1e-7 * fullDepth ? exact : 0;
  const far = apex ? roundFar(distance, distance + fullDepth, format) : distance + fullDepth;
  return [`near ${figure(distance)}`, `far ${figure(far)}`];
}

/** The angles between the middles of opposite edges. Without arcs, they stand on the edges that they span. */
function fieldsOfView({ apex, end }: Outline, hasArcs: boolean): Mark[] {
  if (!apex) return [];
  const [bottom, right, top, left] = end.map((corner, at) =>
    subtract(lerpVectors(corner, end[(at + 1) % 4], 0.5), apex),
  );
  const besideMarker = subtract(lerpVectors(end[2], end[3], 0.7), apex);
  const radius = 0.35 * length(add(left, right));
  const angle = (name: string, a: Vec3, b: Vec3, edge: Vec3, opposite: Vec3): Mark[] => {
    const text = { kind: 'text', ink: 'guide', label: `${briefDegrees(angleBetween(a, b))} ${name}` } as const;
    if (!hasArcs) return [{ ...text, at: add(apex, edge), away: subtract(edge, opposite), weight: 'fine' }];
    const arcs = wedge(a, b, radius, { ink: 'guide', label: undefined }, apex).slice(0, 1);
    return [...arcs, { ...text, at: addScaled(apex, normalize(b), radius), away: subtract(b, a) }];
  };
  return [...angle('vertical', bottom, top, right, left), ...angle('horizontal', left, right, besideMarker, bottom)];
}

function insetOf(outline: Outline, title: string): Inset {
  const { near, forward, apex, depth, fullDepth } = outline;
  const { right, up } = axesOf(outline);
  const from = apex ?? scale(add(near[0], near[2]), 0.5);
  const [low, high] = [near[0], near[2]].map((corner) => subtract(corner, from));
  return {
    title,
    eye: from,
    screenRight: right,
    screenUp: up,
    forward,
    left: dot(low, right),
    right: dot(high, right),
    bottom: dot(low, up),
    top: dot(high, up),
    near: dot(low, forward),
    far: dot(low, forward) + Math.min(fullDepth, 50 * depth),
    orthographic: !apex,
  };
}

/**
 * The direction from which most of what is culled is seen clear of the frustum. Usually that is from above its right
 * side, since from behind its edges would hide one another; otherwise it lies in a plane that culls something.
 */
function clearestDirection(exhibit: Exhibit, frustum: Frustum, outline: Outline): Vec3 {
  const { right, up } = axesOf(outline);
  const { forward, near, end } = outline;
  const sky = exhibit.frame.up;
  const side = dot(right, sky) < -0.1 ? negate(right) : right;
  const usual = addScaled(addScaled(side, forward, -0.7), sky, 0.45);
  const overhead = addScaled(dot(up, sky) < 0 ? negate(up) : up, forward, -0.6);
  const culled = exhibit.workshop.surroundings.shapes
    .filter((shape) => isJudgeable(shape) && !(shape.kind === 'ball' && cameraAt(exhibit, toVec3(shape.center))))
    .flatMap((shape) => {
      const { rejection } = cull(frustum, shape);
      const plane = rejection && planeOf(frustum, rejection.side);
      return plane ? [{ shape, normal: plane.normal, gap: rejection.distance }] : [];
    })
    .slice(0, MAX_WEIGHED_SHAPES);
  const inPlanes = culled.flatMap(({ normal }) =>
    (Math.abs(dot(normal, right)) > 0.1 ? [overhead, usual] : [usual]).map((base) => reject(base, normal)),
  );
  const candidates = [usual, ...inPlanes, addScaled(overhead, forward, 0.55), side].flatMap((each) => {
    const direction = tryNormalize(each);
    return direction && dot(direction, sky) > -0.3 ? [direction] : [];
  });
  const clearCount = (direction: Vec3) =>
    culled.filter(({ shape, normal, gap }) => {
      const inwards = tryNormalize(reject(normal, direction));
      if (!inwards) return false;
      const edge = Math.min(...[...near, ...end].map((corner) => dot(corner, inwards)));
      return edge - reachAlong(shape, inwards) > 0.4 * gap;
    }).length;
  const counts = candidates.map(clearCount);
  return candidates.at(counts.indexOf(Math.max(...counts))) ?? usual;
}
