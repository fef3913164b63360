import { cosine, sine } from '../../../math/trigonometry';
import { length, ORIGIN, toVec3, UNIT_X, UNIT_Z, type Vec3 } from '../../../math/vector';
import type { Mark } from '../../../protocol/marks';
import type { Builder, Exhibit } from '../exhibit';
import { offerAngle, offerPoint } from '../handles';
import { arcPoints, arrow, brief, briefDegrees, drawing, fan, flatSpace, GUIDE, line, withinOneTurn } from '../marks';

const TRIGONOMETRY = /^(sin|cos|tan)f?$/i;
/** A longer tangent is cut off, and does not count in fitting the view. */
const MAX_TANGENT = 2;

const UNIT_CIRCLE: Mark = { kind: 'circle', center: ORIGIN, axis: UNIT_Z, radius: 1, ink: 'guide', weight: 'fine' };

/** An angle, or the argument of a sine, cosine or tangent, on the unit circle. */
export const angleCircle: Builder = (exhibit) => {
  const { value, trace, meaning } = exhibit;
  if (value.kind !== 'number') return undefined;
  const isAngle = value.angle !== undefined || meaning === 'toRadians';
  const isTrigonometry = trace?.call && TRIGONOMETRY.test(trace.label ?? '');
  const angle = isAngle ? exhibit : isTrigonometry ? exhibit.operands.at(-1)?.introduce() : undefined;
  if (angle?.value.kind !== 'number' || !Number.isFinite(angle.value.value)) return undefined;
  if (angle.written) {
    const place = { id: 'angle', label: angle.label, ink: angle.ink, center: ORIGIN, axis: UNIT_Z, radius: 1 };
    offerAngle(exhibit, { trace: angle.written, user: isAngle ? undefined : trace, inDegrees: false }, place);
  }
  return [drawing('Unit circle', flatSpace(exhibit.convention), angleMarks(angle, angle.value.value))];
};

function angleMarks({ ink }: Exhibit, radians: number): Mark[] {
  const [cos, sin] = [cosine(radians), sine(radians)];
  const tip: Vec3 = [cos, sin, 0];
  const named = (name: string, value: number) => `${name} ${brief(value)}`;
  const height = Math.sign(sin / cos) * Math.min(Math.abs(sin / cos), 50);
  const endless = Math.abs(height) > MAX_TANGENT;
  const tangent: Mark[] = [
    line([UNIT_X, [1, height, 0]], { ink: 'z', endless }),
    line([ORIGIN, [1, height, 0]], { ...GUIDE, endless }),
    { kind: 'text', at: [1, endless ? Math.sign(height) : height, 0], ink: 'z', label: named('tan', sin / cos) },
  ];
  return [
    UNIT_CIRCLE,
    arrow(ORIGIN, tip, { ink, weight: 'bold' }),
    ...sweep(radians, 0.3, ink),
    line([ORIGIN, [cos, 0, 0]], { ink: 'x' }),
    { kind: 'text', at: [cos / 2, 0, 0], away: [0, -sin, 0], ink: 'x', label: named('cos', cos) },
    line([[cos, 0, 0], tip], { ink: 'y' }),
    { kind: 'text', at: [cos, sin / 2, 0], away: [cos, 0, 0], ink: 'y', label: named('sin', sin) },
    ...(cos === 0 ? [] : tangent),
  ];
}

/** From +X round to the angle, less any whole turns. */
function sweep(radians: number, radius: number, ink: Exhibit['ink']): Mark[] {
  const points = arcPoints(ORIGIN, [radius, 0, 0], UNIT_Z, withinOneTurn(radians));
  return [line(points, { ink, weight: 'fine', label: briefDegrees(radians) }), fan([ORIGIN, ...points], { ink })];
}

/** A complex number with its complex operands. */
export const complexPlane: Builder = (exhibit) => {
  const { value } = exhibit;
  if (value.kind !== 'complex') return undefined;
  const spoke = (shown: Exhibit, weight: Mark['weight']): Mark[] => {
    if (shown.value.kind !== 'complex') return [];
    offerPoint(shown);
    return [arrow(ORIGIN, toVec3(shown.value.value), { ink: shown.ink, label: shown.label, weight })];
  };
  const operands = exhibit.operands.filter(({ value, trace }) => value.kind === 'complex' && trace?.form !== 'literal');
  const marks = [
    { ...UNIT_CIRCLE, dashed: true },
    ...spoke(exhibit, 'bold'),
    ...operands.flatMap((operand) => spoke(operand.introduce(), 'normal')),
    ...(length(value.value) > 0
      ? sweep(Math.atan2(value.value[1], value.value[0]), 0.3 * length(value.value), exhibit.ink)
      : []),
  ];
  return [drawing('Complex plane', 'complex', marks)];
};
