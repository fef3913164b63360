import type { FrameAction, FrameSummary } from './debugger';
import type { Gesture, Handle } from './handle';
import type { Place, Scene } from './scene';
import type { InputText, TrialAction, TrialView } from './trial';

export interface SceneParams {
  /** The cursors and selections. */
  readonly selections: readonly Place[];
  readonly pins: readonly Place[];
  readonly clockSeconds: number;
}

export interface SceneResult {
  readonly scene: Scene;
  readonly versions: readonly DocumentVersion[];
}

/** The text that a scene was made from. */
export interface DocumentVersion {
  readonly uri: string;
  readonly version: number;
}

export interface TextSceneParams {
  /** An expression that stands in no document. */
  readonly text: string;
  /** The document whose engine and settings apply, if we read it. */
  readonly uri?: string;
  /** Otherwise, the `gameMath` section of the settings. */
  readonly settings: unknown;
}

export interface DragParams {
  readonly handle: Handle;
  readonly gesture: Gesture;
}

/** New text for a span, in UTF-16 offsets. */
export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface PreviewParams extends DocumentVersion {
  /** They do not overlap. An empty list ends the preview. */
  readonly replacements: readonly Replacement[];
}

/** What the panel's host remembers, and has the page keep for it across a reload. */
export interface HostState {
  readonly selections: readonly Place[];
  readonly pins: readonly Place[];
}

/** Raised whenever `SavedPanel` changes shape. State of another version is dropped. */
export const SAVED_PANEL_VERSION = 1;

export interface SavedPanel<View = unknown> {
  readonly version: typeof SAVED_PANEL_VERSION;
  readonly host?: HostState;
  /** The page's own: its camera, and what is hidden. */
  readonly view?: View;
}

export function isSavedPanel(state: unknown): state is SavedPanel {
  return typeof state === 'object' && state !== null && 'version' in state && state.version === SAVED_PANEL_VERSION;
}

export interface ShownTrial {
  readonly uri: string;
  readonly view: TrialView;
  /** The user is looking at something outside the function. */
  readonly isAway: boolean;
}

/** The text that a handle's literals are in: a document's, or that of an input being tried. */
export type DragTarget = DocumentVersion | { readonly input: InputText };

export type ToPanel =
  | ({
      readonly kind: 'scene';
      readonly host: HostState;
      readonly frame?: FrameSummary;
      readonly trial?: ShownTrial;
    } & SceneResult)
  /** The drag is over without the page's asking, for this reason. */
  | { readonly kind: 'dragRefused'; readonly reason: string };

export type FromPanel =
  | { readonly kind: 'ready' }
  | { readonly kind: 'dragStart'; readonly handle: Handle; readonly target: DragTarget }
  | { readonly kind: 'dragMove'; readonly gesture: Gesture }
  | { readonly kind: 'dragEnd' | 'dragCancel' }
  | { readonly kind: 'pin' | 'unpin' | 'reveal'; readonly place: Place }
  /** Takes away an item that comes from no text. */
  | { readonly kind: 'remove'; readonly id: string }
  | { readonly kind: 'frame'; readonly action: FrameAction }
  | { readonly kind: 'trial'; readonly action: TrialAction }
  | { readonly kind: 'clock'; readonly seconds: number }
  | { readonly kind: 'copy'; readonly text: string }
  | { readonly kind: 'savePicture'; readonly pngBase64: string };
