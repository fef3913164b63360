import type { HistoryStep, SavedTrial, ShownTrial } from '../../../server/src/protocol/panel';
import type { Item, SourceRange, Scene } from '../../../server/src/protocol/scene';
import type { TrialAction } from '../../../server/src/protocol/trial';
import type { DraggedText } from './drag';
import { isSelected } from './follower';

/** A function that is being tried, as far as the panel deals with it. */
export interface TrialHost {
  readonly uri: string;
  readonly saved: SavedTrial;
  act(action: TrialAction): Promise<void>;
  /** Undoes or redoes a change of its setup. */
  step(step: HistoryStep): Promise<void>;
  /** Resolves to undefined if the input no longer has that handle. */
  draggedInput(name: string, handleId: string): Promise<DraggedText | undefined>;
  select(place: SourceRange): void;
  refresh(): Promise<void>;
  stop(): void;
}

/**
 * Replaces the scene's items with the trial's, keeping pins outside the function. While the cursor is on a value outside
 * the function, that value is shown instead of the trial's.
 */
export function withTrial(scene: Scene, trial: ShownTrial): { scene: Scene; trial: ShownTrial } {
  const { span } = trial.view;
  const isOutside = ({ source }: Item) =>
    !source || source.place.uri !== trial.uri || source.place.start < span.start || source.place.end > span.end;
  const outside = scene.items.filter(isOutside);
  const view = { ...trial.view, items: [] };
  if (trial.isAway && outside.some(isSelected))
    return { scene: { ...scene, items: outside }, trial: { ...trial, view } };
  const items = [...outside.filter(({ source }) => source?.pinned), ...trial.view.items];
  return { scene: { items, trouble: trial.view.trouble }, trial: { ...trial, view, isAway: false } };
}
