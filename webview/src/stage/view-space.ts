import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Point, Space } from '../../../server/src/protocol/marks';
import type { Axes } from '../../../server/src/protocol/scene';

const FLAT_AXIS_NAMES = { flat: ['X', 'Y'], screen: ['X', 'Y'], complex: ['Re', 'Im'] } as const;
const CIRCLE_PIECES = 96;
export const AXIS_INKS = ['x', 'y', 'z'] as const;

/**
 * Carries an engine's coordinates to the stage's, where +X is right, +Y up and −Z forward.
 * For a left-handed engine that is a mirroring, which is what makes it look left-handed on screen.
 */
export class ViewSpace {
  private readonly stageFromEngine = new Matrix4();

  constructor(
    readonly space: Space,
    readonly axes: Axes,
  ) {
    const [right, up, forward] = [axes.right, axes.up, axes.forward].map((axis) => new Vector3(...axis));
    if (space === 'world') this.stageFromEngine.makeBasis(right, up, forward.negate()).transpose();
    else if (space === 'screen') this.stageFromEngine.makeScale(1, -1, 1);
  }

  get flat(): boolean {
    return this.space !== 'world';
  }

  get axisNames(): readonly string[] {
    return this.space === 'world' ? ['X', 'Y', 'Z'] : FLAT_AXIS_NAMES[this.space];
  }

  /** Equal for two that map alike. */
  get key(): string {
    return `${this.space} ${this.stageFromEngine.elements.join()}`;
  }

  /** The convention, written out. */
  get caption(): string {
    const { engine, handedness, right, up, forward } = this.axes;
    if (this.space === 'complex') return 'Complex plane';
    if (this.flat) return `${engine} · 2D · +X right, +Y ${this.space === 'screen' ? 'down' : 'up'}`;
    const directions = `${signedName(right)} right, ${signedName(up)} up, ${signedName(forward)} forward`;
    return `${engine} · ${handedness}-handed · ${directions}`;
  }

  toStage(point: Point): Vector3 {
    return new Vector3(...point).applyMatrix4(this.stageFromEngine);
  }

  fromStage(point: Vector3): Point {
    return point.clone().applyMatrix4(this.stageFromEngine.clone().transpose()).toArray();
  }

  /** Where the engine's X, Y or Z points. */
  axis(index: number): Vector3 {
    return new Vector3().setFromMatrixColumn(this.stageFromEngine, index);
  }

  /** A closed outline. */
  circle({ center, axis, radius }: { center: Point; axis: Point; radius: number }): Vector3[] {
    const tilt = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), this.toStage(axis));
    return Array.from({ length: CIRCLE_PIECES + 1 }, (_, piece) => {
      const radians = (2 * Math.PI * piece) / CIRCLE_PIECES;
      const outwards = new Vector3(Math.cos(radians), Math.sin(radians), 0).applyQuaternion(tilt);
      return this.toStage(center).addScaledVector(outwards, radius);
    });
  }

  rotationToStage([x, y, z, w]: readonly number[]): Quaternion {
    // An axis of rotation is a pseudovector: a mirroring also reverses it.
    const axis = this.toStage([x, y, z]).multiplyScalar(this.stageFromEngine.determinant());
    return new Quaternion(axis.x, axis.y, axis.z, w).normalize();
  }
}

export function axisIndexOf(direction: Point): number {
  return direction.findIndex((component) => component !== 0);
}

function signedName(direction: Point): string {
  const index = axisIndexOf(direction);
  return `${direction[index] > 0 ? '+' : '−'}${'XYZ'[index]}`;
}
