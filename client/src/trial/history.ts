import type { HistoryStep } from '../../../server/src/protocol/panel';

const MAX_STEPS = 100;

/** The earlier and the undone states of something that is no text, and so has no undo of the editor's. */
export class History<State> {
  private readonly stacks: Record<HistoryStep, State[]> = { undo: [], redo: [] };

  /** Notes the state before a change. */
  record(before: State): void {
    this.stacks.undo = [...this.stacks.undo, before].slice(-MAX_STEPS);
    this.stacks.redo = [];
  }

  /** Returns the state to go to from `current`, which is `current` itself if there is none. */
  step(step: HistoryStep, current: State): State {
    const state = this.stacks[step].pop();
    if (state === undefined) return current;
    this.stacks[step === 'undo' ? 'redo' : 'undo'].push(current);
    return state;
  }
}
