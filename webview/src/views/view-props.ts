import type { Item, Picture } from '../../../server/src/protocol/scene';
import type { Grip } from '../drag';
import type { Palette } from '../palette';

export interface Shown<P extends Picture = Picture> {
  readonly item: Item;
  readonly picture: P;
  readonly grips: readonly Grip[];
  /** The one whose details are open. */
  readonly chosen: boolean;
  /** The title of the picture that the user asked for last. */
  readonly tab?: string;
}

/** A view gets all the visible pictures of its kind, and at least one. */
export interface ViewProps<P extends Picture> {
  readonly shown: readonly Shown<P>[];
  readonly palette: Palette;
}
