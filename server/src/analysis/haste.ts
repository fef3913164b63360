import { Signal } from '../language/signal';

/** A statement of more steps is heavy: it would be felt between two keystrokes. */
export const LIGHT_STEPS = 100_000;

/** Ends work done in haste, which needed the heavy statement that starts at the offset. */
export class Postponed extends Signal {
  constructor(readonly offset: number) {
    super();
  }
}
