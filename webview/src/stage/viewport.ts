import {
  Box3,
  MathUtils,
  MOUSE,
  OrthographicCamera,
  PerspectiveCamera,
  Raycaster,
  Vector2,
  Vector3,
  type Box2,
  type Ray,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Point } from '../../../server/src/protocol/marks';

/** Where the stage is seen from, in the stage's coordinates. */
export interface Pose {
  readonly target: Point;
  /** From the target towards the eye, in three dimensions. */
  readonly direction: Point;
  readonly distance: number;
  readonly orthographic: boolean;
  /** What it was last fitted to. */
  readonly subject: string;
  /** The user has moved it since. */
  readonly moved: boolean;
  /** The user has chosen the direction, which then stays from one subject to the next. */
  readonly turned: boolean;
}

/** The top view leans a hair backwards, so that forward is up the screen. */
export const VIEWS = {
  Corner: [0.55, 0.5, 1],
  Back: [0, 0, 1],
  Front: [0, 0, -1],
  Right: [1, 0, 0],
  Top: [0, 1, 1e-4],
} satisfies Record<string, Point>;

const FIRST_POSE: Pose = {
  target: [0, 0, 0],
  direction: VIEWS.Corner,
  distance: 5,
  orthographic: false,
  subject: '',
  moved: false,
  turned: false,
};

/** The tangent of half the field of view across the shorter side. */
const SPREAD = 0.25;
/** Pixels kept free around a fitted picture, for its labels. */
const MARGIN = 44;
/** The factors by which a fitted view may back away, to keep clear of the inset. */
const RETREATS = [1, 1.1, 1.2, 1.3, 1.45];
const KEY_TURN_RADIANS = Math.PI / 24;
const KEY_PAN_PIXELS = 24;

/** The camera and its controls. The controls always steer a perspective camera, which the orthographic one copies. */
export class Viewport {
  readonly size = new Vector2(1, 1);
  /** A part of the bottom right corner that a fitted picture should keep out of. */
  covered: Box2 | undefined;
  private readonly perspective = new PerspectiveCamera();
  private readonly parallel = new OrthographicCamera();
  private readonly controls: OrbitControls;
  private flat = false;

  constructor(
    element: HTMLElement,
    public pose = FIRST_POSE,
    private readonly onChange: () => void,
  ) {
    this.controls = new OrbitControls(this.perspective, element);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener('change', () => this.followControls());
  }

  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.flat || this.pose.orthographic ? this.parallel : this.perspective;
  }

  get target(): Vector3 {
    return new Vector3(...this.pose.target);
  }

  /** Half the shorter side of the view, at the target. */
  get reach(): number {
    return this.pose.distance * SPREAD;
  }

  resize(width: number, height: number): void {
    this.size.set(Math.max(width, 1), Math.max(height, 1));
    this.change({});
  }

  setFlat(flat: boolean): void {
    if (flat === this.flat) return;
    this.flat = flat;
    this.controls.enableRotate = !flat;
    this.controls.mouseButtons.LEFT = flat ? MOUSE.PAN : MOUSE.ROTATE;
    this.change({});
  }

  change(change: Partial<Pose>): void {
    this.pose = { ...this.pose, ...change };
    const { target, direction, distance } = this.pose;
    const { x: width, y: height } = this.size;
    const { perspective, parallel } = this;
    const halfHeight = (this.reach * height) / Math.min(width, height);
    const halfWidth = (halfHeight * width) / height;
    this.controls.target.set(...target);
    perspective.position.set(...(this.flat ? VIEWS.Back : direction));
    perspective.position.setLength(distance).add(this.controls.target);
    perspective.lookAt(this.controls.target);
    perspective.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight / distance));
    Object.assign(perspective, { aspect: width / height, near: distance / 50, far: distance * 200 });
    Object.assign(parallel, { left: -halfWidth, right: halfWidth, bottom: -halfHeight, top: halfHeight });
    Object.assign(parallel, { near: -distance * 20, far: distance * 20 });
    parallel.position.copy(perspective.position);
    parallel.quaternion.copy(perspective.quaternion);
    for (const camera of [perspective, parallel]) {
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld();
    }
    this.onChange();
  }

  /** The target and distance that show all the points, from the present direction. */
  framing(points: readonly Vector3[]): Pick<Pose, 'target' | 'distance'> {
    if (points.length === 0) return { target: FIRST_POSE.target, distance: FIRST_POSE.distance };
    const toCamera = this.perspective.quaternion.clone().invert();
    const seen = points.map((point) => point.clone().applyQuaternion(toCamera));
    const center = new Box3().setFromPoints(seen).getCenter(new Vector3());
    const shorter = Math.min(this.size.x, this.size.y);
    const [across, upwards] = this.size
      .toArray()
      .map((side) => (SPREAD * Math.max(side - 2 * MARGIN, side / 2)) / shorter);
    const depthCounts = this.camera === this.perspective ? 1 : 0;
    const distance = seen.reduce((most, point) => {
      const { x, y, z } = point.sub(center);
      return Math.max(most, Math.max(Math.abs(x) / across, Math.abs(y) / upwards) + z * depthCounts, Math.abs(z) * 2);
    }, 0);
    // The picture shrinks towards the top left until it is clear of what covers the opposite corner.
    const choices = RETREATS.map((factor) => {
      const shift = new Vector3(across, -upwards, 0).multiplyScalar((factor - 1) * distance);
      return { shift, distance: factor * distance };
    });
    const isCovered = (point: Vector3, choice: (typeof choices)[number]) => {
      const scale = shorter / (2 * SPREAD * (choice.distance - point.z * depthCounts));
      const offset = new Vector2(point.x - choice.shift.x, choice.shift.y - point.y).multiplyScalar(scale);
      return this.covered?.containsPoint(offset.addScaledVector(this.size, 0.5));
    };
    const clear = choices.find((choice) => !seen.some((point) => isCovered(point, choice))) ?? choices[0];
    const target = center.add(clear.shift).applyQuaternion(this.perspective.quaternion).toArray();
    return { target, distance: clear.distance || FIRST_POSE.distance };
  }

  /** Pixels from the top left; nothing for a point behind the eye. */
  project(point: Vector3): Vector2 | undefined {
    const { x, y, z } = point.clone().project(this.camera);
    if (this.camera === this.perspective && !(Math.abs(z) <= 1)) return undefined;
    return new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.size);
  }

  contains(pixel: Vector2 | undefined): pixel is Vector2 {
    return pixel !== undefined && pixel.x >= 0 && pixel.y >= 0 && pixel.x <= this.size.x && pixel.y <= this.size.y;
  }

  rayThrough(pixel: Vector2): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * pixel.x) / this.size.x - 1, 1 - (2 * pixel.y) / this.size.y), this.camera);
    if (this.camera === this.parallel) caster.ray.recast(this.parallel.near);
    return caster.ray;
  }

  /** How long a pixel is at a point. */
  pixelAt(point: Vector3): number {
    return pixelLength(this.camera, this.size.y, point);
  }

  /** Arrows orbit, or pan with Shift and in a flat view; plus and minus zoom. Says whether the key was one of these. */
  steer({ key, shiftKey }: KeyboardEvent): boolean {
    const across = Number(key === 'ArrowLeft') - Number(key === 'ArrowRight');
    const upwards = Number(key === 'ArrowUp') - Number(key === 'ArrowDown');
    const zoom = Number(key === '-') - Number(key === '+' || key === '=');
    if (zoom !== 0) this.change({ distance: this.pose.distance * 1.25 ** zoom, moved: true });
    else if (across === 0 && upwards === 0) return false;
    else if (shiftKey || this.flat) this.controls.pan(across * KEY_PAN_PIXELS, upwards * KEY_PAN_PIXELS);
    else if (across === 0) this.controls.rotateUp(upwards * KEY_TURN_RADIANS);
    else this.controls.rotateLeft(across * KEY_TURN_RADIANS);
    return true;
  }

  dispose(): void {
    this.controls.dispose();
  }

  private followControls(): void {
    const offset = this.perspective.position.clone().sub(this.controls.target);
    const distance = offset.length();
    const isTurned = !this.flat && offset.angleTo(new Vector3(...this.pose.direction)) > 1e-5;
    const turn = isTurned ? { direction: offset.normalize().toArray(), turned: true } : {};
    this.change({ target: this.controls.target.toArray(), distance, moved: true, ...turn });
  }
}

export function pixelLength(camera: PerspectiveCamera | OrthographicCamera, height: number, point: Vector3): number {
  const depth = camera instanceof PerspectiveCamera ? -point.clone().applyMatrix4(camera.matrixWorldInverse).z : 1;
  return Math.abs((2 * depth) / (camera.projectionMatrix.elements[5] * height));
}

/** The smallest of 1, 2 and 5 times a power of ten that is no less than `least`. */
export function roundStep(least: number): number {
  const exponent = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= least) ?? least;
}
