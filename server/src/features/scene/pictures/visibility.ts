import { basisOf } from '../../../language/fact';
import { containsPoint } from '../../../math/shapes/closest';
import { contains } from '../../../math/shapes/contains';
import { cull, type Culling } from '../../../math/shapes/cull';
import { planeOf } from '../../../math/shapes/frustum';
import type { Frustum, Shape } from '../../../math/shapes/shape';
import { anchorsOf, reachAlong } from '../../../math/shapes/skeleton';
import { addScaled, distance, dot, length, lerpVectors, toVec3, type Vec3 } from '../../../math/vector';
import type { Mark, Style } from '../../../protocol/marks';
import type { SceneCamera } from '../cameras';
import type { Exhibit } from '../exhibit';
import { asDetail, brief, fan, line, loop, squareFacing } from '../marks';
import { faceOf, outlineOf, type Outline } from './frustum-outline';

/** How a shape is drawn, and the marks that show why it is culled. */
export interface Judgement {
  readonly style: Style;
  readonly marks: readonly Mark[];
}

interface Verdict extends Style {
  readonly words: string;
  readonly marks: readonly Mark[];
}

/** The cameras that what stands in the world is judged against. */
export function placedCameras({ workshop }: Exhibit): SceneCamera[] {
  return workshop.surroundings.cameras.filter(({ isPlaced, frustum }) => isPlaced && frustum);
}

export function isJudgeable(shape: Shape): boolean {
  return anchorsOf(shape).every((anchor) => anchor.length === 3 && anchor.every(Number.isFinite));
}

/** A shape's own colour and name; or, before cameras, whether it is inside, crossing or culled for each. */
export function judge(
  exhibit: Exhibit,
  shape: Shape,
  cameras: readonly SceneCamera[],
  name = exhibit.label,
): Judgement {
  const { ink, workshop } = exhibit;
  const verdicts = isJudgeable(shape)
    ? cameras.flatMap((camera) => {
        const outline = outlineOf(camera, workshop.surroundings.landmarks);
        return camera.frustum && outline ? [{ camera, ...verdictOn(shape, camera, camera.frustum, outline) }] : [];
      })
    : [];
  if (verdicts.length === 0) return { style: { ink, label: exhibit.label, isName: true }, marks: [] };

  const namesCameras = workshop.surroundings.cameras.filter(({ frustum }) => frustum).length > 1;
  const phrases = verdicts.map(({ camera, words }) => {
    const isAssumed = [exhibit, ...camera.members].some(restsOnAssumption);
    // Under a question about shapes, the answer itself says it.
    const isOperand = workshop.parts.some((part) => part.name === exhibit.name);
    const caveat = isAssumed ? ', with the values that are assumed' : '';
    if (!isOperand) exhibit.note(`For ${namesCameras ? camera.label : 'the camera'}, ${name} is ${words}${caveat}.`);
    return `${namesCameras ? `${camera.label}: ` : ''}${words}${isAssumed ? ', assumed' : ''}`;
  });
  const [first] = verdicts;
  const shared = verdicts.every((verdict) => verdict.ink === first.ink)
    ? { ink: first.ink, dashed: first.dashed }
    : { ink };
  return {
    style: { ...shared, label: [name, ...phrases].join(' · '), isName: true },
    marks: verdicts.flatMap(({ marks }) => marks),
  };
}

function restsOnAssumption({ written }: Exhibit): boolean {
  return written?.fact.status === 'known' && basisOf(written.fact) === 'assumed';
}

function verdictOn(shape: Shape, camera: SceneCamera, frustum: Frustum, outline: Outline): Verdict {
  const isPoint = shape.kind === 'ball' && shape.radius === 0;
  if (isPoint ? containsPoint(frustum, shape.center) : contains(frustum, shape))
    return { ink: 'good', words: 'inside', marks: [] };
  const { visible, rejection } = cull(frustum, shape);
  if (visible) return { ink: 'warning', words: 'crossing', marks: [] };
  const culled = { ink: 'bad', dashed: true } as const;
  if (!rejection) return { ...culled, words: 'culled (past a corner)', marks: [] };
  const { eye, forward } = outline;
  const isBehind = rejection.side === 'near' && eye && reachAlong(shape, forward) < dot(eye, forward);
  const isInDoubt = camera.mayBeFlipped && (rejection.side === 'top' || rejection.side === 'bottom');
  const side = isInDoubt ? undefined : rejection.side;
  const marks = rejectionMarks(shape, frustum, outline, rejection, side ? `${side} plane` : 'this plane');
  return { ...culled, words: isBehind ? 'culled (behind)' : side ? `culled (${side})` : 'culled', marks };
}

/** The face that culls a shape, and the gap between the two. */
function rejectionMarks(
  shape: Shape,
  frustum: Frustum,
  outline: Outline,
  { side, distance: gap }: NonNullable<Culling['rejection']>,
  name: string,
): Mark[] {
  const normal = planeOf(frustum, side)?.normal;
  if (!normal) return [];
  const style: Style = { ink: 'bad', offCamera: true };
  const face = faceOf(outline, side);
  const marks = [fan(face, { ...style, opacity: 0.12 }), loop(face, { ...style, weight: 'bold' })];
  const from = nearestAlong(shape, normal);
  const foot = addScaled(from, normal, gap);
  // The near face of a perspective frustum is too small to see, so its plane is drawn out to meet the gap.
  const middle = lerpVectors(face[0], face[2], 0.5);
  const reach = 0.6 * distance(middle, foot) + 0.25 * gap;
  const sheet =
    side === 'near' && outline.apex ? squareFacing(lerpVectors(middle, foot, 0.5), normal, 1.3 * reach) : [];
  const details: Mark[] = [
    line([from, foot], { ...style, weight: 'fine' }),
    { kind: 'text', at: foot, away: normal, ink: 'bad', label: `${brief(gap)} outside the ${name}` },
    ...(sheet.length > 0 ? [fan(sheet, { ...style, opacity: 0.1, endless: true })] : []),
  ];
  return [...marks, ...asDetail(details)];
}

/** The point of a shape that lies farthest along a unit direction. */
function nearestAlong(shape: Shape, direction: Vec3): Vec3 {
  if (shape.kind === 'ball') return addScaled(toVec3(shape.center), direction, shape.radius);
  if (shape.kind === 'box') return toVec3(direction.map((part, axis) => (part > 0 ? shape.max : shape.min)[axis]));
  const anchors = anchorsOf(shape).map(toVec3);
  return anchors.reduce((best, anchor) => (dot(anchor, direction) > dot(best, direction) ? anchor : best));
}

/** The camera that stands at a point, if one does. */
export function cameraAt({ workshop: { surroundings } }: Exhibit, point: Vec3): SceneCamera | undefined {
  return surroundings.cameras.find((camera) => {
    const eye = camera.isPlaced ? (camera.pose?.eye ?? outlineOf(camera, [])?.eye) : undefined;
    return eye && distance(eye, point) <= 1e-4 * Math.max(1, length(point));
  });
}
