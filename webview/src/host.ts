import {
  isSavedPanel,
  SAVED_PANEL_VERSION,
  type FromPanel,
  type SavedPanel,
  type ToPanel,
} from '../../server/src/protocol/panel';
import type { Pose } from './stage/viewport';

/** What the user has chosen in the page. It outlives the page, which is destroyed whenever it is hidden. */
export interface ViewState {
  readonly pose?: Pose;
  /** The ids of the items whose pictures are hidden. */
  readonly hidden?: readonly string[];
  /** The titles of the pictures that were chosen, the latest first. */
  readonly preferred?: readonly string[];
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPanel): void;
  getState(): unknown;
  setState(state: SavedPanel<ViewState>): void;
};

const editor = acquireVsCodeApi();
const found = editor.getState();
let saved = (isSavedPanel(found) ? found : { version: SAVED_PANEL_VERSION }) as SavedPanel<ViewState>;

export function send(message: FromPanel): void {
  editor.postMessage(message);
}

/** Returns a function that removes the listener. */
export function listen(receive: (message: ToPanel) => void): () => void {
  const listener = ({ data }: MessageEvent<ToPanel>) => {
    save({ host: data.host });
    receive(data);
  };
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}

export function savedView(): ViewState {
  return saved.view ?? {};
}

export function saveView(change: ViewState): void {
  save({ view: { ...saved.view, ...change } });
}

function save(change: Partial<SavedPanel<ViewState>>): void {
  const before = JSON.stringify(saved);
  saved = { ...saved, ...change };
  // Each call is a message to the workbench, which is busy enough during a drag.
  if (JSON.stringify(saved) !== before) editor.setState(saved);
}
