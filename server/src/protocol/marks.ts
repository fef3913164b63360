/** In the engine's own coordinates. A flat drawing leaves z at 0. */
export type Point = readonly [x: number, y: number, z: number];

/** A colour by its job; the theme decides the rest. The marks of one series share a colour throughout a scene. */
export type Ink = 'x' | 'y' | 'z' | 'guide' | 'good' | 'warning' | 'bad' | `series:${string}`;

/** `screen` is flat with Y down, as for pixels; `complex` is flat with a real and an imaginary axis. */
export type Space = 'world' | 'flat' | 'screen' | 'complex';

/** A picture made of general marks. */
export interface Drawing {
  readonly kind: 'drawing';
  readonly title: string;
  readonly space: Space;
  readonly marks: readonly Mark[];
  readonly film?: Film;
  readonly inset?: Inset;
  /** The direction from which it reads best. It is taken until the user turns the view. */
  readonly viewFrom?: Point;
  /** It shows a camera, beside which flat drawings would be taken for things in the world. */
  readonly hasCamera?: boolean;
  /** It shows only a turn, about the origin and at a size of 1. Beside other things, the stage picks its place and size. */
  readonly isPlaceless?: boolean;
}

/** Marks that change. The panel offers a scrubber and a play button, and draws one frame over the fixed marks. */
export interface Film {
  readonly frames: readonly { readonly caption: string; readonly marks: readonly Mark[] }[];
  /** The frame to show at rest. */
  readonly start: number;
  readonly seconds: number;
}

/** A camera whose view is shown in a corner. The four edges are measured on the near plane. */
export interface Inset {
  readonly title: string;
  readonly eye: Point;
  readonly screenRight: Point;
  readonly screenUp: Point;
  readonly forward: Point;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  readonly near: number;
  readonly far: number;
  readonly orthographic: boolean;
}

export interface Style {
  readonly ink: Ink;
  readonly weight?: 'fine' | 'normal' | 'bold';
  readonly dashed?: boolean;
  /** From 0 to 1. Lines are solid by default, surfaces and balls translucent. */
  readonly opacity?: number;
  readonly label?: string;
  /** Fit to View pays it no heed: the far end of a ray, say. */
  readonly endless?: boolean;
  /** No thing in the world, as the camera itself or a direction is none, and so left out of the inset. */
  readonly offCamera?: boolean;
  /** Drawn only while its item is the chosen one. */
  readonly isDetail?: boolean;
  /** Its label names a value. Where a drawing has such labels, the rest show only while its item is the chosen one. */
  readonly isName?: boolean;
  /** Where several drawings have marks of one group, only one drawing's are shown. */
  readonly group?: string;
}

export type Mark = Style & Geometry;

export type Geometry =
  | { readonly kind: 'arrow'; readonly from: Point; readonly to: Point }
  /** Dots of a fixed size on screen. */
  | { readonly kind: 'dots'; readonly points: readonly Point[] }
  /** A polyline, with an arrowhead at its end if `head` is set. */
  | { readonly kind: 'line'; readonly points: readonly Point[]; readonly head?: boolean }
  /** Each two points make one stroke. */
  | { readonly kind: 'strokes'; readonly points: readonly Point[] }
  /** Each three indices make a triangle. With `colors`, sRGB from 0 to 1 for each point, it is opaque. */
  | {
      readonly kind: 'surface';
      readonly points: readonly Point[];
      readonly triangles: readonly number[];
      readonly colors?: readonly Point[];
    }
  | { readonly kind: 'ball'; readonly center: Point; readonly radius: number }
  /** `axis` is its unit normal. */
  | { readonly kind: 'circle'; readonly center: Point; readonly axis: Point; readonly radius: number }
  /** The label alone, on the side of `at` that `away` points to if there is room, and at least `clearance` from it. */
  | { readonly kind: 'text'; readonly at: Point; readonly away?: Point; readonly clearance?: number }
  /** A camera of a fixed size on screen, with its lens at `at`. The three directions have unit length. */
  | { readonly kind: 'camera'; readonly at: Point; readonly right: Point; readonly up: Point; readonly forward: Point }
  /** An aeroplane that, unturned, faces the engine's forward. `size` is from its centre to its nose. */
  | {
      readonly kind: 'model';
      readonly at: Point;
      readonly rotation: readonly [x: number, y: number, z: number, w: number];
      readonly size: number;
      readonly ghost?: boolean;
      /** A film camera takes the aeroplane's place. */
      readonly isCamera?: boolean;
    };

/** The points that fix where a mark is. */
export function pointsOf(mark: Geometry): readonly Point[] {
  switch (mark.kind) {
    case 'arrow':
      return [mark.from, mark.to];
    case 'ball':
    case 'circle':
      return [mark.center];
    case 'text':
    case 'camera':
    case 'model':
      return [mark.at];
    default:
      return mark.points;
  }
}
