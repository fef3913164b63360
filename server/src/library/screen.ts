import type { Call } from '../language/call';
import { number, valueOf, vec2, vec3 } from '../language/data-types';
import { formatNumber } from '../language/display/numbers';
import { Refusal } from '../language/problem';
import { named, overload, theCall } from '../language/signature';
import { booleanValue, numberValue, recordValue, shapeValue, stringValue, type RecordValue } from '../language/value';
import { ndcToPixel, pixelToNdc, viewProjection, type Camera } from '../math/camera';
import { readLens } from '../math/lens';
import { applyMatrix } from '../math/matrix';
import { cull, type Culling } from '../math/shapes/cull';
import { frustumCorners, rayThrough } from '../math/shapes/frustum';
import type { Ray, Shape } from '../math/shapes/shape';
import { transformPoint } from '../math/transform';
import type { Vec2, Vec3 } from '../math/vector';
import { frustumOfViewer, noProjection, screenSize, viewer } from './camera-parameters';
import type { Topic } from './definition';
import { pixel, point3, wholeNumber } from './parameters';
import { degenerate, outOfRange, refuse } from './refusals';
import { comparable, figure } from './shape-parameters';

const camera = named('camera', viewer);

export const SCREEN: Topic = {
  title: 'From world to screen',
  functions: [
    {
      name: 'cull',
      summary:
        'Whether any of a shape or point is `.visible`. If not, `.plane` names the plane that rejects it and `.distance` says by how much; for whatever lies behind the camera, that is the near plane. The plane is `"none"` for a shape that only a corner of the frustum hides.',
      examples: [
        'cull(perspective(90deg, 1, 1, 10), sphere((0, 0, -15), 2)).plane => "far"',
        'cull(perspective(90deg, 1, 1, 10), sphere((0, 0, -15), 2)).distance => 3',
        'cull(perspective(90deg, 1, 1, 10), sphere((0, 0, -11), 2)).visible => true',
      ],
      overloads: [
        overload(
          [named('camera', { ...figure, label: viewer.label }), named('shape', figure), theCall],
          valueOf('record'),
          cullingRecord,
        ),
      ],
    },
    {
      name: 'toNdc',
      summary:
        'A point in normalised device coordinates: x and y run from −1 to 1 across the screen, and z over the clip depth.',
      examples: ['toNdc(perspective(90deg, 1, 1, 3), (1, -2, -2)) => (0.5, -1, 0.5)'],
      overloads: [
        overload([camera, named('point', vec3, 'p'), theCall], point3, (seer, point, call) => {
          if (clipW(seer, point) === 0)
            throw degenerate(
              'The point is level with the eye, so w is 0.',
              'Only points ahead of the camera reach the screen.',
              1,
            );
          if (clipW(seer, point) < 0)
            call.note(
              'The point is behind the camera: w is negative, so dividing by it mirrors the point. It is not on the screen.',
            );
          return transformPoint(viewProjection(seer), point);
        }),
      ],
    },
    {
      name: 'toScreen',
      summary: 'The pixel at which a point appears, counted from the top left.',
      examples: ['toScreen(perspective(90deg, 2, 1, 10), (2, 1, -2), (800, 400)) => (600, 100)'],
      overloads: [
        overload([camera, named('point', vec3, 'p'), screenSize], pixel, (seer, point, size) => {
          if (clipW(seer, point) <= 0)
            throw outOfRange(
              'The point is behind the camera, so it has no pixel.',
              'Test contains(camera, point) first.',
              1,
            );
          const [x, y] = transformPoint(viewProjection(seer), point);
          return ndcToPixel([x, y], size);
        }),
      ],
    },
    {
      name: 'screenRay',
      summary:
        'The ray under a pixel, counted from the top left. It starts at the eye, or on the near plane of an orthographic camera.',
      examples: ['screenRay(perspective(90deg, 2, 1, 10), (600, 100), (800, 400)).direction * 3 => (2, 1, -2)'],
      overloads: [
        overload([camera, named('pixel', vec2), screenSize], valueOf('shape'), (seer, position, size) =>
          shapeValue(rayUnder(seer, pixelToNdc(position, size))),
        ),
      ],
    },
    {
      name: 'depthStep',
      summary:
        'How far apart two surfaces at this distance must be for a fixed-point depth buffer to tell them apart. Closer ones flicker.',
      examples: [
        'depthStep(perspective(60deg, 1, 1, inf), 255, 16) => 0.992218',
        'depthStep(ortho(-1, 1, -1, 1, 0, 510), 10, 8) => 2',
      ],
      overloads: [overload([camera, named('distance', number), named('bits', wholeNumber(1, 64))], number, depthStep)],
    },
  ],
};

/** The sentence that says why a shape is hidden. */
export function explainCulling({ rejection }: Culling): string {
  if (!rejection)
    return 'It passes by a corner of the frustum. No single plane rejects it, so a test plane by plane would keep it.';
  return `It lies ${formatNumber(rejection.distance)} outside the ${rejection.side} plane.`;
}

function cullingRecord(frustum: Shape, shape: Shape, call: Call): RecordValue {
  if (frustum.kind !== 'frustum') {
    throw new Refusal('wrong-arguments', 'cull needs a camera, a projection or a frustum first.', {
      hint: 'For two other shapes, use intersects.',
      parameter: 0,
    });
  }
  const culling = cull(frustum, comparable(frustum, shape, call)[1]);
  if (culling.visible) return recordValue({ visible: booleanValue(true) }, () => 'visible');
  call.note(explainCulling(culling));
  const { rejection } = culling;
  const fields = { visible: booleanValue(false), plane: stringValue(rejection?.side ?? 'none') };
  if (!rejection) return recordValue(fields, () => 'culled: it passes by a corner');
  const distance = numberValue(rejection.distance);
  return recordValue(
    { ...fields, distance },
    (show) => `culled by the ${rejection.side} plane, ${show(distance)} outside`,
  );
}

function clipW(seer: Camera, point: Vec3): number {
  return applyMatrix(viewProjection(seer), [...point, 1])[3];
}

function rayUnder(seer: Camera, ndc: Vec2): Ray {
  const { origin, direction } = rayThrough(frustumCorners(frustumOfViewer(seer)) ?? refuse(noProjection()), ndc);
  const lens = readLens(viewProjection(seer), seer.clipDepth, seer.reversedZ);
  return { kind: 'ray', origin: lens?.kind === 'perspective' ? lens.eye : origin, direction };
}

function depthStep(seer: Camera, distance: number, bits: number): number {
  const { kind, near, far } = readLens(seer.projection, seer.clipDepth, seer.reversedZ) ?? refuse(noProjection());
  const slack = 1e-9 * Math.abs(distance);
  if (!(distance >= near - slack && distance <= far + slack)) {
    throw outOfRange(
      'That distance is clipped, so it has no depth.',
      `Stay between ${formatNumber(near)} and ${formatNumber(far)}.`,
      1,
    );
  }
  const wholeRange = kind === 'perspective' ? distance * distance * (1 / near - 1 / far) : far - near;
  return wholeRange / (2 ** bits - 1);
}
