import type { Convention } from '../../conventions/engines';
import { isUnit } from '../../language/display';
import type { Value } from '../../language/value';
import type { Frame } from '../../math/frame';
import { rotateVector, type Quat } from '../../math/quaternion';
import { TAU } from '../../math/scalar';
import { add, dot, length, scale, toVec3, tryNormalize, type Vec2, type Vec3, type Vector } from '../../math/vector';
import { channelsOf, hexOf } from '../reading/color';
import { cleanQuat } from '../reading/rotation';
import { flatSpace, UNIT_AXES, withinOneTurn } from '../scene/marks';

// An image cannot read the theme, so each colour has enough contrast on both a white and a near-black ground.
export const GUIDE = '#8a8a8a';
export const ACCENT = '#c9780a';
export const AXIS_COLORS = ['#e5484d', '#2f9e55', '#3d86f0'];
const [WIDTH, HEIGHT, RADIUS] = [140, 116, 42];

/** A small SVG of a vector, angle, rotation or colour; nothing for any other value. */
export function pictureOf(value: Value, convention: Convention): string | undefined {
  switch (value.kind) {
    case 'number':
      if (!value.angle || !Number.isFinite(value.value)) return undefined;
      // With Y down, a positive angle turns clockwise.
      return svg(anglePicture(convention.isScreen2D ? -value.value : value.value));
    case 'complex':
      return vectorPicture(value.value, flatView(1), ['re', 'im']);
    case 'vector':
      if (value.role === 'color') return value.value.every(Number.isFinite) ? swatch(channelsOf(value)) : undefined;
      if (value.angle || value.value.length > 3) return undefined;
      if (value.value.length === 3) return vectorPicture(value.value, spaceView(convention.frame), ['X', 'Y', 'Z']);
      return vectorPicture(value.value, flatView(flatSpace(convention, value) === 'screen' ? -1 : 1), ['X', 'Y']);
    case 'quat':
    case 'euler':
      return isUnit(cleanQuat(value)) ? svg(rotationPicture(cleanQuat(value), convention.frame)) : undefined;
    default:
      return undefined;
  }
}

/** From the engine's coordinates to the picture's, where the unit circle has radius 1 and Y points up. */
type Projector = (point: Vec3) => Vec2;

function flatView(upwards: number): Projector {
  return ([x, y]) => [x, y * upwards];
}

/** From behind, above and to the right, so that each engine's handedness shows as it is. */
function spaceView({ right, up, forward }: Frame): Projector {
  return (point) => {
    const [across, height, depth] = [dot(point, right), dot(point, up), dot(point, forward)];
    return [0.87 * across + 0.5 * depth, 0.91 * height - 0.21 * across + 0.37 * depth];
  };
}

function vectorPicture(vector: Vector, view: Projector, names: readonly string[]): string | undefined {
  const direction = tryNormalize(vector);
  if (!direction) return undefined;
  const tip = toVec3([...direction, 0]);
  const axes = names.map((name, axis) => {
    const unit = UNIT_AXES[axis];
    return line([view(scale(unit, -1)), view(unit)], GUIDE, 1) + label(view(unit), name, AXIS_COLORS[axis]);
  });
  const stairs: Vec3[] = [[0, 0, 0], [tip[0], 0, 0], [tip[0], 0, tip[2]], tip];
  return svg([...axes, line(stairs.map(view), GUIDE, 1, true), arrow(view(tip), ACCENT)]);
}

function anglePicture(radians: number): string[] {
  const turn = withinOneTurn(radians);
  const arc = (sweep: number, size: number) =>
    Array.from({ length: 49 }, (_, step): Vec2 =>
      scale<Vec2>([Math.cos((sweep * step) / 48), Math.sin((sweep * step) / 48)], size),
    );
  return [
    line(arc(TAU, 1), GUIDE, 1),
    line(
      [
        [0, 0],
        [1, 0],
      ],
      GUIDE,
      1.5,
    ),
    `<polygon points="${places([[0, 0], ...arc(turn, 0.5)])}" fill="${ACCENT}" fill-opacity="0.35"/>`,
    arrow([Math.cos(turn), Math.sin(turn)], ACCENT),
  ];
}

/** Where the three axes end up, over their rest position. */
function rotationPicture(rotation: Quat, frame: Frame): string[] {
  const view = spaceView(frame);
  const axes = Object.entries({ right: frame.right, up: frame.up, fwd: frame.forward });
  const colorOf = (axis: Vec3) => AXIS_COLORS[axis.findIndex((component) => component !== 0)];
  return [
    ...axes.map(([, axis]) => line([[0, 0], view(axis)], colorOf(axis), 1, true)),
    ...axes.map(([name, axis]) => {
      const tip = view(rotateVector(rotation, axis));
      return arrow(tip, colorOf(axis)) + label(tip, name, colorOf(axis));
    }),
  ];
}

function swatch(channels: Vector): string {
  return svg(
    [`<rect x="0.5" y="0.5" width="95" height="27" rx="4" fill="${hexOf(channels)}" stroke="${GUIDE}"/>`],
    96,
    28,
  );
}

export function svg(shapes: readonly string[], width = WIDTH, height = HEIGHT): string {
  const style = 'font-family="sans-serif" font-size="11" font-weight="600" text-anchor="middle" stroke-linecap="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${style}>${shapes.join('')}</svg>`;
}

function place([x, y]: Vec2): [string, string] {
  return [(WIDTH / 2 + x * RADIUS).toFixed(1), (HEIGHT / 2 - y * RADIUS).toFixed(1)];
}

function places(points: readonly Vec2[]): string {
  return points.map((point) => place(point).join(',')).join(' ');
}

function line(points: readonly Vec2[], color: string, width: number, isDashed = false): string {
  return `<polyline points="${places(points)}" fill="none" stroke="${color}" stroke-width="${width}"${isDashed ? ' stroke-dasharray="2 3"' : ''}/>`;
}

function arrow(tip: Vec2, color: string): string {
  const [x, y] = tryNormalize(tip) ?? [1, 0];
  const neck = add(tip, scale<Vec2>([x, y], -Math.min(0.2, length(tip))));
  const barb = (side: number) => add(neck, scale<Vec2>([-y, x], 0.09 * side));
  return `${line([[0, 0], neck], color, 2.5)}<polygon points="${places([tip, barb(1), barb(-1)])}" fill="${color}"/>`;
}

function label(tip: Vec2, text: string, color: string): string {
  const [outX, outY] = tryNormalize(tip) ?? [1, 0];
  const [x, y] = place(add(tip, [outX * (0.14 + 0.06 * text.length), outY * 0.2 - 0.09]));
  return `<text x="${x}" y="${y}" fill="${color}">${text}</text>`;
}
