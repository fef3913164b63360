import { BoxGeometry, CylinderGeometry, Group, Matrix4, Mesh } from 'three';
import type { Mark } from '../../../server/src/protocol/marks';
import type { Materials } from './materials';
import type { ViewSpace } from './view-space';

/** From its lens to its back, on screen. */
export const CAMERA_PIXELS = 34;

const reel = (back: number) => new CylinderGeometry(0.19, 0.19, 0.16, 20).rotateZ(Math.PI / 2).translate(0, 0.38, back);

/** A film camera, one unit long, that looks along −Z with the front of its lens on the origin. Its reels are on top. */
export const CAMERA_GEOMETRIES = [
  new BoxGeometry(0.32, 0.42, 0.66).translate(0, 0, 0.67),
  new CylinderGeometry(0.09, 0.21, 0.34, 20).rotateX(Math.PI / 2).translate(0, 0, 0.17),
  reel(0.48),
  reel(0.86),
];

export function buildCameraBody(
  mark: Extract<Mark, { kind: 'camera' }>,
  space: ViewSpace,
  materials: Materials,
): Group {
  const material = materials.lit(materials.color(mark.ink), mark.opacity ?? 1);
  const body = new Group().add(...CAMERA_GEOMETRIES.map((geometry) => new Mesh(geometry, material)));
  const [up, back] = [space.toStage(mark.up), space.toStage(mark.forward).negate()];
  body.position.copy(space.toStage(mark.at));
  body.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(up.clone().cross(back), up, back)).normalize();
  return body;
}
