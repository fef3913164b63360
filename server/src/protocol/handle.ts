import type { Ink, Point } from './marks';

/** Something to drag. It holds all that its drag needs, so the edits depend on the gesture alone. */
export type Handle = PointHandle | RingHandle | NumberHandle;

interface HandleBase {
  /** Unique within its item, and the same throughout a drag. */
  readonly id: string;
  readonly label: string;
  /** The numbers that it rewrites. */
  readonly literals: readonly Literal[];
}

/** A vector's tip or a position. */
export interface PointHandle extends HandleBase {
  readonly kind: 'point';
  readonly ink: Ink;
  readonly at: Point;
  /** The axis that each literal moves it along. It cannot move along the others. */
  readonly axes: readonly number[];
}

/** Turns one angle, or the x, y, z and w of a quaternion, about an axis. */
export interface RingHandle extends HandleBase {
  readonly kind: 'ring';
  readonly ink: Ink;
  readonly center: Point;
  /** Unit length. */
  readonly axis: Point;
  readonly radius: number;
  /** The titles of the pictures that it belongs in, if it does not suit them all. */
  readonly pictures?: readonly string[];
}

/** One number, as it is written. */
export interface NumberHandle extends HandleBase {
  readonly kind: 'number';
  /** What it is a part of: the `target` of `target.x`. Numbers of one group share a row. */
  readonly group: string;
  readonly step: number;
  /** A slider's ends. */
  readonly range?: readonly [min: number, max: number];
}

/** A number in the text. */
export interface Literal {
  readonly start: number;
  readonly text: string;
  /** As written: 90 for `90deg`. */
  readonly value: number;
  /** How much the written number changes for one unit of a gesture: 180/π for degrees on a ring. */
  readonly rate: number;
  /** It must stay a whole number. */
  readonly whole?: boolean;
  /** What it needs once it has a fraction: the `f` of C#. */
  readonly fractionSuffix?: string;
  /** A bare minus sign would mean something else where it stands, as in `a-1` or `2^x`. */
  readonly bracketsNegative?: boolean;
  /** Set for a fraction of π, such as `Math.PI / 2`, whose value is then in degrees. */
  readonly pi?: PiSpelling;
}

export interface PiSpelling {
  /** The constant as it is written, and the angle that it stands for: 360 for `TAU`. */
  readonly name: string;
  readonly degrees: number;
  /** What follows the whole numbers around it: `.0`, `f` or nothing. */
  readonly ending: string;
}

/** How far a handle has come since its drag began. */
export interface Gesture {
  /** Along X, Y and Z for a point; radians by the right-hand formula for a ring; the change for a number. */
  readonly by: readonly number[];
  /** Results are rounded to a multiple of this, in the same unit. */
  readonly step: number;
}
