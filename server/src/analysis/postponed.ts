import { Signal } from '../language/signal';

/** A statement of more steps is heavy: it would be felt between two keystrokes. */
export const MAX_LIGHT_STEPS = 100_000;

/** Aborts work with a low budget, which needed the heavy statement that starts at the offset. */
export class Postponed extends Signal {
  constructor(readonly offset: number) {
    super();
  }
}
