import type { Call } from '../language/call';
import { angle, asCamera, matrix, number, valueOf, vec3 } from '../language/data-types';
import { pointValue } from '../language/members';
import { named, optional, overload, theCall, type Parameter, type Result } from '../language/signature';
import {
  angleValue,
  booleanValue,
  numberValue,
  recordValue,
  shapeValue,
  stringValue,
  vectorValue,
  type MatrixValue,
  type RecordValue,
  type Value,
} from '../language/value';
import { viewMatrix, viewProjection, type Camera, type ClipDepth } from '../math/camera';
import { isAffine } from '../math/decompose';
import { handednessOf, type Handedness } from '../math/frame';
import { readLens } from '../math/lens';
import type { Matrix } from '../math/matrix';
import {
  horizontalFov,
  orthographic,
  perspective,
  perspectiveOffCenter,
  type ClipConvention,
  type PerspectiveLens,
  type ViewVolume,
} from '../math/projection';
import { distance, subtract, type Vec3 } from '../math/vector';
import {
  aspect,
  CLIP_OPTIONS,
  clipConvention,
  clipDepth,
  describeClipDepth,
  describeHandedness,
  far,
  fov,
  frustumOfViewer,
  handedness,
  near,
  noProjection,
  reversedZ,
  viewer,
  type ClipOptions,
} from './camera-parameters';
import type { Topic } from './definition';
import { direction3 } from './parameters';
import { degenerate, outOfRange, parallelToUp, refuse } from './refusals';

const projection: Result<MatrixValue> = { ...valueOf('matrix'), label: 'mat4' };
const viewResult: Result<MatrixValue> = { ...valueOf('matrix'), label: matrix.label };
const cameraResult: Result<Camera> = { label: 'camera', write: (value) => ({ kind: 'camera', value }) };
const sides = [named('left', number), named('right', number), named('bottom', number), named('top', number)] as const;
const aim = [named('eye', vec3), named('target', vec3)] as const;
const up = optional(named('up', direction3));
const matrix4: Parameter<Camera> = {
  label: 'mat4',
  read: (value, call) => (asCamera(value) ? undefined : viewer.read(value, call)),
};

export const CAMERAS: Topic = {
  title: 'Cameras',
  functions: [
    {
      name: 'perspective',
      summary:
        'A perspective projection. `fov` is the full vertical angle, and `far` may be `inf`. The engine sets the defaults of `clipDepth` (`"zeroToOne"` or `"minusOneToOne"`) and `handedness` (`"left"` or `"right"`).',
      examples: [
        'perspective(90deg, 2, 1, 3) => rows((0.5, 0, 0, 0), (0, 1, 0, 0), (0, 0, -2, -3), (0, 0, -1, 0))',
        'transformPoint(perspective(90deg, 1, 1, inf, reversedZ: true, clipDepth: "zeroToOne"), (0, 0, -4)).z => 0.25',
      ],
      overloads: [
        overload(
          [fov, aspect, near, far, ...CLIP_OPTIONS, theCall],
          projection,
          (fovRadians, aspect, near, far, ...options) =>
            projectionValue(options, (convention) =>
              perspective(ordered({ fovRadians, aspect, near, far }), convention),
            ),
        ),
      ],
    },
    {
      name: 'perspectiveOffCenter',
      summary:
        'A perspective projection from the sides of its near plane, as for one eye of a headset or for a portal.',
      examples: ['transformPoint(perspectiveOffCenter(0, 2, 0, 1, 1, 10), (2, 0, -1)) => (1, -1, -1)'],
      overloads: [
        overload(
          [...sides, near, far, ...CLIP_OPTIONS, theCall],
          projection,
          (left, right, bottom, top, near, far, ...options) =>
            projectionValue(options, (convention) =>
              perspectiveOffCenter(roomy(ordered({ left, right, bottom, top, near, far })), convention),
            ),
        ),
      ],
    },
    {
      name: 'ortho',
      summary: 'An orthographic projection. `near` and `far` are distances ahead, and may be negative.',
      examples: ['transformPoint(ortho(0, 800, 600, 0, -1, 1), (200, 150, 0)) => (-0.5, 0.5, 0)'],
      overloads: [
        overload(
          [...sides, named('near', number), far, ...CLIP_OPTIONS, theCall],
          projection,
          (left, right, bottom, top, near, far, ...options) => {
            if (!Number.isFinite(far - near))
              throw outOfRange('An orthographic view must end somewhere.', 'Give near and far finite distances.');
            return projectionValue(options, (convention) =>
              orthographic(roomy({ left, right, bottom, top, near, far }), convention),
            );
          },
        ),
      ],
    },
    {
      name: 'lookAt',
      summary:
        'The view matrix, from the world to the space of an eye that looks at a target. To aim an object, use `lookRotation`.',
      examples: ['transformPoint(lookAt((5, 0, 0), (0, 0, 0), (0, 1, 0)), (0, 1, -2)) => (2, 1, -5)'],
      overloads: [
        overload([...aim, up, handedness, theCall], viewResult, (eye, target, upwards, chosen, call) => {
          const hand = chosen ?? handednessOf(call.convention.frame);
          call.note(describeHandedness(hand));
          const value = view(eye, target, upwards ?? call.convention.frame.up, hand);
          return { kind: 'matrix', value, role: 'view', handedness: hand } as const;
        }),
      ],
    },
    {
      name: 'camera',
      summary:
        'A camera, with a `.view` and a `.projection`: from where it stands and its lens, or from those two matrices.',
      examples: [
        'toNdc(camera(eye: (0, 0, 5), target: (0, 0, 0), fov: 90deg, aspect: 2, near: 1, far: 100), (5, 5, 0)).xy => (0.5, 1)',
        'contains(camera(lookAt((0, 9, 0), (0, 0, 0), forward), ortho(-4, 4, -3, 3, 0, 20)), (3, 0, 2)) => true',
      ],
      overloads: [
        overload(
          [...aim, fov, aspect, near, far, up, ...CLIP_OPTIONS, theCall],
          cameraResult,
          (eye, target, fovRadians, aspect, near, far, upwards, ...options) =>
            aimedCamera(eye, target, upwards, ordered({ fovRadians, aspect, near, far }), options),
        ),
        overload(
          [named('view', matrix4), named('projection', matrix4), reversedZ],
          cameraResult,
          (first, second, reversed) => {
            const joined = { ...second, view: first.projection, reversedZ: reversed ?? second.reversedZ };
            if (!isAffine(joined.view))
              throw degenerate('The view matrix has perspective in it.', 'The order is camera(view, projection).', 0);
            frustumOfViewer(joined);
            return joined;
          },
        ),
      ],
    },
    {
      name: 'frustum',
      summary:
        "What a camera, projection or view-projection matrix can see, as a shape with the planes `.left`, `.right`, `.bottom`, `.top`, `.near` and `.far`. A matrix written out by hand is read with the engine's clip depth, unless `clipDepth` says otherwise.",
      examples: [
        'frustum(perspective(90deg, 1, 1, 10)).left.normal => (0.707107, 0, -0.707107)',
        'contains(frustum(perspective(60deg, 1, 0.1, inf)), (0, 0, -1e9)) => true',
      ],
      overloads: [
        overload([named('m', viewer, 'matrix'), clipDepth, reversedZ, theCall], valueOf('shape'), (...reading) =>
          shapeValue(frustumOfViewer(readAs(...reading))),
        ),
      ],
    },
    {
      name: 'readProjection',
      summary:
        'Reads a projection or view-projection matrix back: `.near`, `.far`, `.aspect`, `.forward` and `.reversedZ`, with `.fov`, `.horizontalFov` and `.eye` for perspective, or `.width` and `.height` without.',
      examples: [
        'readProjection(rows((0.5, 0, 0, 0), (0, 1, 0, 0), (0, 0, -2, -3), (0, 0, -1, 0))).far => 3',
        'readProjection(ortho(-4, 4, -3, 3, 0, 20)).width => 8',
      ],
      overloads: [
        overload([named('m', viewer, 'matrix'), clipDepth, reversedZ, theCall], valueOf('record'), (...reading) =>
          lensRecord(readAs(...reading)),
        ),
      ],
    },
    {
      name: 'horizontalFov',
      summary: 'The full horizontal angle that goes with a vertical one.',
      examples: ['horizontalFov(60deg, 3) => 120deg'],
      overloads: [overload([fov, aspect], angle, horizontalFov)],
    },
    {
      name: 'verticalFov',
      summary: "The full vertical angle that goes with a horizontal one, such as Unreal's.",
      examples: ['verticalFov(120deg, 3) => 60deg'],
      overloads: [overload([fov, aspect], angle, (radians, ratio) => horizontalFov(radians, 1 / ratio))],
    },
  ],
};

function projectionValue(options: ClipOptions, build: (convention: ClipConvention) => Matrix): MatrixValue {
  const convention = clipConvention(...options);
  return { kind: 'matrix', value: build(convention), clipDepth: convention.clipDepth, reversedZ: convention.reversedZ };
}

function ordered<Lens extends Pick<ViewVolume, 'near' | 'far'>>(lens: Lens): Lens {
  if (lens.far > lens.near) return lens;
  throw outOfRange(
    'The far plane must lie beyond the near one.',
    'For reversed depth, keep them in order and add reversedZ: true.',
  );
}

function roomy(volume: ViewVolume): ViewVolume {
  if (volume.left !== volume.right && volume.bottom !== volume.top && volume.near !== volume.far) return volume;
  throw degenerate(
    'Two opposite sides of the view are in the same place.',
    'The order is left, right, bottom, top, near, far.',
  );
}

function view(eye: Vec3, target: Vec3, upwards: Vec3, hand: Handedness): Matrix {
  if (distance(eye, target) === 0)
    throw degenerate('The eye is at its target, so it looks nowhere.', 'For a direction, pass eye + direction.', 1);
  return viewMatrix(eye, subtract(target, eye), upwards, hand) ?? refuse(parallelToUp());
}

function aimedCamera(
  eye: Vec3,
  target: Vec3,
  upwards: Vec3 | undefined,
  lens: PerspectiveLens,
  options: ClipOptions,
): Camera {
  const convention = clipConvention(...options);
  return {
    view: view(eye, target, upwards ?? options[3].convention.frame.up, convention.handedness),
    projection: perspective(lens, convention),
    clipDepth: convention.clipDepth,
  };
}

function readAs(camera: Camera, depth: ClipDepth | undefined, reversed: boolean | undefined, call: Call): Camera {
  const read = { ...camera, clipDepth: depth ?? camera.clipDepth, reversedZ: reversed ?? camera.reversedZ };
  call.note(`Read with clip depth ${describeClipDepth(read.clipDepth)}.`);
  return read;
}

function lensRecord(camera: Camera): RecordValue {
  const lens = readLens(viewProjection(camera), camera.clipDepth, camera.reversedZ) ?? refuse(noProjection());
  const opening: Record<string, Value> =
    lens.kind === 'perspective'
      ? {
          fov: angleValue(lens.verticalFovRadians, 'measured'),
          horizontalFov: angleValue(lens.horizontalFovRadians, 'measured'),
          eye: pointValue(lens.eye),
        }
      : { width: numberValue(lens.width), height: numberValue(lens.height) };
  return recordValue({
    kind: stringValue(lens.kind),
    ...opening,
    aspect: numberValue(lens.aspect),
    near: numberValue(lens.near),
    far: numberValue(lens.far),
    forward: vectorValue(lens.forward),
    reversedZ: booleanValue(lens.reversedZ),
  });
}
