import { isUnit } from '../../../language/display';
import { project, reject } from '../../../math/direction';
import { NO_ROTATION, toAxisAngle, type Quat } from '../../../math/quaternion';
import { saturate } from '../../../math/scalar';
import { dot, length, negate, ORIGIN, scale, type Vec3 } from '../../../math/vector';
import type { Drawing, Mark, Style } from '../../../protocol/marks';
import { isOfCamera } from '../cameras/parts';
import type { Builder, Exhibit } from '../exhibit';
import { arcPoints, arrow, asDetail, AXIS_INKS, briefDegrees, drawing, fan, withinOneTurn } from '../marks';
import { eulerSteps, gimbalAt, ringRadius, type EulerStep } from './euler-steps';
import { offerRotation, rotationOf, writtenTurn } from './rotation-handles';

const FRAMES_PER_STEP = 15;
/** The cosine of a degree: outer and inner rings this close are as good as locked. */
const LOCK_COSINE = Math.cos(Math.PI / 180);

export const rotationPose: Builder = (exhibit) => {
  const rotation = rotationOf(exhibit);
  if (!rotation) return undefined;
  if (exhibit.value.kind === 'quat' && !isUnit(exhibit.value.value)) {
    exhibit.note('Its length is not 1, so it is drawn normalised.');
  }
  offerRotation(exhibit, ORIGIN, 1, 'Pose');
  const turn = writtenTurn(exhibit, rotation) ?? shortTurn(rotation);
  const marks = [model(rotation, exhibit), ...asDetail([ghost(NO_ROTATION, exhibit), ...turnMarks(exhibit, turn)])];
  return [turnDrawing('Pose', exhibit, marks), gimbal(exhibit, eulerSteps(exhibit, rotation))];
};

/** A drawing of a model about the origin, with its name below. */
export function turnDrawing(title: string, { frame: { up }, ink, label }: Exhibit, marks: readonly Mark[]): Drawing {
  const name: Mark = { kind: 'text', at: ORIGIN, away: negate(up), clearance: 0.85, ink, label, isName: true };
  return { ...drawing(title, 'world', [...marks, name]), isPlaceless: true };
}

export function model(rotation: Quat, exhibit: Exhibit, at = ORIGIN, size = 1): Mark {
  return { kind: 'model', at, rotation, size, ink: exhibit.ink, weight: 'bold', isCamera: isOfCamera(exhibit) };
}

export function ghost(rotation: Quat, exhibit: Exhibit, ink: Style['ink'] = 'guide', size = 1): Mark {
  return { kind: 'model', at: ORIGIN, rotation, size, ink, ghost: true, isCamera: isOfCamera(exhibit) };
}

/** A turn about a negative axis reads as the opposite turn about the positive one, as it does in words. */
function shortTurn(rotation: Quat) {
  const { axis, radians } = toAxisAngle(rotation);
  return Math.min(...axis) < -1 + 1e-9 ? { axis: negate(axis), radians: -radians } : { axis, radians };
}

/** The axis, and the path of the nose; or of the wing, where the nose hardly moves. */
function turnMarks({ frame, ink }: Exhibit, { axis, radians }: { axis: Vec3; radians: number }): Mark[] {
  if (Math.abs(radians) < 1e-9) return [];
  const swung = scale(length(reject(frame.forward, axis)) > 0.5 ? frame.forward : frame.right, 1.08);
  const hub = project(swung, axis);
  const points = arcPoints(hub, reject(swung, axis), axis, withinOneTurn(radians));
  return [
    arrow(scale(axis, -0.9), scale(axis, 1.35), { ink, weight: 'fine', dashed: true, label: 'axis' }),
    { kind: 'line', points, head: true, ink, weight: 'bold', label: briefDegrees(radians) },
    fan([hub, ...points], { ink, opacity: 0.1 }),
  ];
}

/** Three nested rings, each carried by those outside it, which turn one after another. */
function gimbal(exhibit: Exhibit, steps: readonly EulerStep[]): Drawing {
  const describe = ({ name, radians, sign }: EulerStep, share = 1) =>
    `${name} ${briefDegrees(Math.abs(radians) < 1e-6 ? 0 : radians * sign * share)}`;
  const frames = Array.from({ length: 3 * FRAMES_PER_STEP + 1 }, (_, frame) => {
    const progress = frame / FRAMES_PER_STEP;
    const current = Math.max(Math.ceil(progress) - 1, 0);
    const { rotation, axes } = gimbalAt(steps, progress);
    const isLocked = Math.abs(dot(axes[0], axes[2])) > LOCK_COSINE;
    const rings = steps.flatMap((step, index): Mark[] => {
      const [axis, radius, ink] = [axes[index], ringRadius(index), AXIS_INKS[step.axis]];
      const label = describe(step, saturate(progress - index));
      const weight = index === current && frame < 3 * FRAMES_PER_STEP ? 'bold' : 'normal';
      return [
        { kind: 'circle', center: ORIGIN, axis, radius, ink, weight },
        arrow(ORIGIN, scale(axis, radius + 0.2), { ink, weight: 'fine', dashed: true }),
        { kind: 'text', at: scale(axis, radius + 0.2), away: axis, ink, label, weight: 'bold' },
      ];
    });
    const lock = `Gimbal lock: ${steps[0].name} and ${steps[2].name} share an axis`;
    const warning: Mark[] = isLocked
      ? [
          {
            kind: 'text',
            at: scale(axes[0], -1.55),
            away: negate(axes[0]),
            ink: 'warning',
            weight: 'bold',
            label: lock,
          },
        ]
      : [];
    const caption =
      frame === 3 * FRAMES_PER_STEP
        ? steps.map(({ name }) => name).join(', then ')
        : `Step ${current + 1} of 3: ${steps[current].name}`;
    return { caption, marks: [model(rotation, exhibit), ...asDetail([...warning, ...rings])] };
  });
  return {
    ...turnDrawing('Gimbal', exhibit, asDetail([ghost(NO_ROTATION, exhibit)])),
    film: { frames, start: frames.length - 1, seconds: 4.5 },
  };
}
