import { describeDirection } from '../../language/display';
import { dropNoise, formatDegrees, formatNumber, formatTuple } from '../../language/display/numbers';
import type { NumberFormat } from '../../language/host-type';
import { poseOfView, type Camera } from '../../math/camera';
import { tryInvert } from '../../math/inverse';
import { readLens, type Lens } from '../../math/lens';
import { transformDirection, transformPoint } from '../../math/transform';
import { length, normalize, ORIGIN, type Vec3 } from '../../math/vector';
import type { ViewMatrix } from './view';

/** Reading a camera back from float32 entries loses digits, so it is given with at most this many. */
const MAX_DIGITS = 4;

export function readCamera({ view, projection, clipDepth, reversedZ }: Camera, digits: number): string[] {
  const lens = readLens(projection, clipDepth, reversedZ);
  const toWorld = tryInvert(view);
  if (!lens || !toWorld) return [];
  const eye = transformPoint(toWorld, lens.kind === 'perspective' ? lens.eye : ORIGIN);
  const forward = normalize(transformDirection(toWorld, lens.forward));
  return [...describeLens(lens, digits), describeAim(forward, eye, digits)];
}

export function readView({ matrix, handedness, isGuess }: ViewMatrix, digits: number): string[] {
  const { eye, forward } = poseOfView(matrix, handedness);
  return [
    isGuess ? 'view matrix, by its name' : 'view matrix',
    `eye ${describePosition(eye, digits)}`,
    describeAim(forward, ORIGIN, digits),
    `${isGuess ? 'taken as ' : ''}${handedness}-handed`,
  ];
}

/** Without `hasEye`, an orthographic lens has only the distance between its planes. */
export function describeLens(lens: Lens, wanted: number, hasEye = true): string[] {
  const digits = Math.min(wanted, MAX_DIGITS);
  const number = (value: number) => formatNumber(value, digits);
  const opening =
    lens.kind === 'perspective'
      ? [
          `${formatDegrees(lens.verticalFovRadians, digits)} vertical`,
          `${formatDegrees(lens.horizontalFovRadians, digits)} horizontal`,
        ]
      : [`${number(lens.width)} wide`, `${number(lens.height)} high`];
  const near = lens.kind === 'orthographic' && Math.abs(lens.near) < 1e-7 * Math.abs(lens.far) ? 0 : lens.near;
  const planes =
    hasEye || lens.kind === 'perspective'
      ? [`near ${number(near)}`, Number.isFinite(lens.far) ? `far ${number(lens.far)}` : 'no far plane']
      : [`${number(lens.far - lens.near)} deep`];
  return [lens.kind, ...opening, `aspect ${number(lens.aspect)}`, ...planes, ...(lens.reversedZ ? ['reversed Z'] : [])];
}

/**
 * The shortest number that a perspective matrix of this format cannot tell from `far`. It holds near / far as a
 * difference from 1, so in float32 a far plane at 1000 reads back as 999.9.
 */
export function roundFar(near: number, far: number, format: NumberFormat | undefined): number {
  const error = format === 'f32' ? Math.min((2 ** -23 * far) / near, 0.1) * far : 0;
  const rounded = Array.from({ length: MAX_DIGITS }, (_, digits) => Number(far.toPrecision(digits + 1)));
  return rounded.find((each) => Math.abs(each - far) <= error) ?? far;
}

/** `looks along -Z from (0, 2, 6)`. An eye at the origin is left out. */
export function describeAim(forward: Vec3, eye: Vec3, digits: number): string {
  const from = length(eye) > 1e-6 ? ` from ${describePosition(eye, digits)}` : '';
  return `looks along ${describeDirection(forward, Math.min(digits, MAX_DIGITS))}${from}`;
}

function describePosition(eye: Vec3, digits: number): string {
  return formatTuple(dropNoise(eye, 1e-6, Math.max(1, length(eye))), Math.min(digits, MAX_DIGITS + 1));
}
