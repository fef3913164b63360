import { Color, ExtrudeGeometry, Group, LatheGeometry, Mesh, Shape, Vector2, Vector3 } from 'three';
import type { Mark, Point } from '../../../server/src/protocol/marks';
import { CAMERA_GEOMETRIES } from './camera-body';
import type { Materials } from './materials';
import { AXIS_INKS, axisIndexOf, type ViewSpace } from './view-space';

type ModelMark = Extract<Mark, { kind: 'model' }>;
type Outline = readonly (readonly [outwards: number, forwards: number])[];

const THICKNESS = 0.035;
const BODY_COLOR = '#d5d9e0';

/** A solid of revolution about the forward axis. */
function hull(...outline: Outline) {
  const profile = outline.map((point) => new Vector2(...point));
  return new LatheGeometry(profile, 24).rotateX(-Math.PI / 2);
}

/** A thin plate that reaches out to the right. */
function plate(...outline: Outline) {
  const shape = new Shape(outline.map((point) => new Vector2(...point)));
  const geometry = new ExtrudeGeometry(shape, { depth: THICKNESS, bevelEnabled: false });
  return geometry.translate(0, 0, -THICKNESS / 2).rotateX(-Math.PI / 2);
}

const wing = () => plate([0.05, 0.3], [0.82, -0.14], [0.82, -0.3], [0.05, -0.16]);
const tailplane = () => plate([0, -0.55], [0.32, -0.76], [0.32, -0.86], [0, -0.8]);

/** The nose, the fin and the right wing wear the colours of the engine's forward, up and right axes. */
const PARTS = [
  { geometry: hull([0, -0.84], [0.05, -0.83], [0.1, -0.4], [0.13, 0], [0.135, 0.3], [0.125, 0.55]) },
  { geometry: hull([0.125, 0.55], [0.105, 0.7], [0.065, 0.86], [0, 1]), side: 'forward' },
  { geometry: plate([0, -0.36], [0.5, -0.72], [0.5, -0.88], [0, -0.78]).rotateZ(Math.PI / 2), side: 'up' },
  { geometry: wing(), side: 'right' },
  { geometry: wing().rotateZ(Math.PI) },
  { geometry: tailplane() },
  { geometry: tailplane().rotateZ(Math.PI) },
] as const;

/** It turns about its middle, and is shorter than the aeroplane since it is bulkier. */
const CAMERA_PARTS = CAMERA_GEOMETRIES.map((geometry) => ({
  geometry: geometry.clone().translate(0, 0, -0.6).scale(0.9, 0.9, 0.9),
}));

export const MODEL_GEOMETRIES = [...PARTS, ...CAMERA_PARTS].map(({ geometry }) => geometry);

const LANDMARKS = [
  { text: 'nose', side: 'forward', at: [0, 0, -1] },
  { text: 'top', side: 'up', at: [0, 0.5, 0.8] },
  { text: 'right', side: 'right', at: [0.82, 0, 0.22] },
] as const;

export function buildModel(mark: ModelMark, space: ViewSpace, materials: Materials): Group {
  const model = new Group();
  const opacity = mark.opacity ?? 1;
  const body = new Color(BODY_COLOR).lerp(materials.color(mark.ink), 0.3);
  const plain = mark.isCamera ? materials.color(mark.ink) : body;
  for (const part of mark.isCamera ? CAMERA_PARTS : PARTS) {
    const color = 'side' in part ? materials.color(inkOf(space.axes[part.side])) : plain;
    const material = mark.ghost ? materials.tint(mark.ink, 0.1 * opacity) : materials.lit(color, opacity);
    model.add(new Mesh(part.geometry, material));
  }
  model.position.copy(space.toStage(mark.at));
  model.quaternion.copy(space.rotationToStage(mark.rotation));
  // A ghost is a little smaller, so that it does not flicker through a model in the same pose.
  model.scale.setScalar(mark.size * (mark.ghost ? 0.99 : 1));
  return model;
}

/** The named ends of a model, on the stage. */
export function landmarksOf(mark: ModelMark, space: ViewSpace) {
  const [center, rotation] = [space.toStage(mark.at), space.rotationToStage(mark.rotation)];
  return LANDMARKS.map(({ text, side, at }) => ({
    text,
    ink: inkOf(space.axes[side]),
    at: new Vector3(...at).multiplyScalar(mark.size).applyQuaternion(rotation).add(center),
    from: center,
  }));
}

function inkOf(direction: Point) {
  return AXIS_INKS[axisIndexOf(direction)];
}
