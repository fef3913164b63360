import type { ChangePicture } from './charts';
import type { Handle } from './handle';
import type { Drawing, Ink, Point } from './marks';

/** Everything that the panel shows. It is plain JSON: every number in it is finite. */
export interface Scene {
  readonly items: readonly Item[];
  /** Why the line under the cursor has no value. The panel holds its last picture meanwhile. */
  readonly trouble?: string;
  /** Something in it reads `clock()`, so it can be played. */
  readonly hasClock?: boolean;
}

/** One value: a row of the list, and its pictures. */
export interface Item {
  /** Stays the same while the value is edited. */
  readonly id: string;
  readonly name: string;
  readonly value: string;
  /** The value in words. */
  readonly reading?: string;
  readonly ink: Ink;
  readonly basis: 'exact' | 'assumed' | 'live';
  /** What was assumed, what it is computed from, why it is not drawn. */
  readonly notes: readonly string[];
  readonly axes: Axes;
  /** Ways to look at it. The first is shown until another is chosen. */
  readonly pictures: readonly Picture[];
  /** The operands and the other things that its pictures show beside it. */
  readonly parts: readonly ItemPart[];
  /** Other ways to write it, each ready to copy. */
  readonly forms: readonly Form[];
  readonly handles: readonly Handle[];
  /** Nothing for a value that comes from no text, such as a debugger's. */
  readonly source?: Source;
  /** It comes from no text, and yet is not the user's to take away: a trial's plot, say. */
  readonly isFixture?: boolean;
  /** What a selection is about, such as its camera. It is chosen until the user chooses another. */
  readonly isMain?: boolean;
  /** No longer current, as when a debugged program has run on. */
  readonly stale?: boolean;
  /** Its picture is still coarse. Asking for the scene again refines it. */
  readonly unfinished?: boolean;
}

/** Where an item stands in the text, and why it is shown. */
export interface Source {
  readonly place: SourceRange;
  /** The pin that keeps it, or would: a cursor for a whole statement, which may then grow as it likes. */
  readonly pin: SourceRange;
  readonly pinned: boolean;
  readonly selected: boolean;
}

/** The engine's frame, in which an item's pictures give their coordinates. */
export interface Axes {
  readonly engine: string;
  readonly handedness: 'left' | 'right';
  readonly right: Point;
  readonly up: Point;
  readonly forward: Point;
}

/** Drawings share one stage. Each other kind has a view of its own, which gets all the pictures of that kind. */
export type Picture = Drawing | Swatch | ChangePicture;

export interface Swatch {
  readonly kind: 'swatch';
  readonly title: string;
  /** sRGB and alpha, each from 0 to 1. */
  readonly color: readonly [red: number, green: number, blue: number, alpha: number];
  readonly caption: string;
}

export interface ItemPart {
  readonly name: string;
  readonly value: string;
  readonly ink: Ink;
}

export interface Form {
  readonly label: string;
  readonly text: string;
  /** The convention of its numbers. */
  readonly remark: string;
}

/** UTF-16 offsets into a document. */
export interface SourceRange {
  readonly uri: string;
  readonly start: number;
  readonly end: number;
}
