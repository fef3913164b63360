import type { FrameAction, FrameSummary } from './debugger';
import type { Gesture, Handle } from './handle';
import type { SourceRange, Scene } from './scene';
import type { TrialAction, TrialSetup, TrialView } from './trial';

export interface SceneParams {
  /** The cursors and selections. */
  readonly selections: readonly SourceRange[];
  readonly pins: readonly SourceRange[];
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
  readonly selections: readonly SourceRange[];
  readonly pins: readonly SourceRange[];
  /** The line of each pin, by which it is found if its file has changed while the window was closed. */
  readonly pinnedLines?: readonly (PinnedLine | null)[];
  readonly trial?: SavedTrial;
}

export interface PinnedLine {
  readonly start: number;
  readonly text: string;
}

/** The function that was being tried. */
export interface SavedTrial {
  readonly id: string;
  readonly place: SourceRange;
  /** Only for an untitled document. The setups of files are kept with the workspace. */
  readonly setup?: TrialSetup;
}

/** Raised when a change to `SavedPanel` would misread older state. State of another version is dropped. */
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

/** What a handle belongs to: an item of the scene, by id, or an input of the trial, by name. */
export type DragTarget = { readonly item: string } | { readonly input: string };

export type HistoryStep = 'undo' | 'redo';

/** All that the page shows. */
export interface ToPanel {
  readonly kind: 'scene';
  readonly scene: Scene;
  /** The value of `clock()` in this scene. */
  readonly clockSeconds: number;
  readonly host: HostState;
  readonly frame?: FrameSummary;
  readonly trial?: ShownTrial;
  /** Why the user's last change was not made. */
  readonly refusal?: string;
}

export type FromPanel =
  | { readonly kind: 'ready' }
  | { readonly kind: 'dragStart'; readonly target: DragTarget; readonly handleId: string }
  | { readonly kind: 'dragMove'; readonly gesture: Gesture }
  | { readonly kind: 'dragEnd' | 'dragCancel' }
  | { readonly kind: HistoryStep | 'save' }
  | { readonly kind: 'pin' | 'unpin' | 'reveal'; readonly place: SourceRange }
  /** Takes away an item that comes from no text. */
  | { readonly kind: 'remove'; readonly id: string }
  | { readonly kind: 'frame'; readonly action: FrameAction }
  | { readonly kind: 'trial'; readonly action: TrialAction }
  | { readonly kind: 'clock'; readonly seconds: number }
  | { readonly kind: 'copy'; readonly text: string }
  | { readonly kind: 'savePicture'; readonly pngBase64: string };
