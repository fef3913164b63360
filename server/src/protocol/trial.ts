import type { Handle } from './handle';
import type { Item, SourceRange } from './scene';

export interface TriedFunction {
  readonly uri: string;
  readonly id: string;
  readonly setup: TrialSetup;
}

export interface TrialParams extends TriedFunction {
  readonly selection?: Range;
  readonly pins: readonly Range[];
}

type Range = Omit<SourceRange, 'uri'>;

/** An input's structure key, and its value as an expression, as in a `given`. */
export type InputText = readonly [name: string, text: string];

/** All that the user has chosen for one function. */
export interface TrialSetup {
  /** Only those that differ from their start. */
  readonly inputs: readonly InputText[];
  readonly written?: readonly WrittenInput[];
  readonly turns: readonly (readonly [loop: number, turn: number])[];
  readonly drawsAllTurns?: boolean;
  readonly study?: Study;
}

/**
 * A value of the user's that was saved as a comment. It applies again whenever the input's start is back at what the
 * comment replaced, as after an undo or a revert.
 */
export interface WrittenInput {
  readonly name: string;
  readonly text: string;
  /** The start before the comment was written, as an expression. Empty if it had none. */
  readonly replaced: string;
}

export const FRESH_SETUP: TrialSetup = { inputs: [], turns: [] };

export type Study =
  /** The expression at the cursor over one of `TrialView.numbers`. */
  | { readonly kind: 'plot'; readonly against: string; readonly from?: number; readonly to?: number }
  /** `count` is at 60 Hz. Without a `variable`, the expression at the cursor is plotted. */
  | { readonly kind: 'frames'; readonly count: number; readonly variable?: string };

export const FRAME_COUNTS = { usual: 120, least: 2, most: 1200 } as const;

export interface TrialView {
  readonly name: string;
  /** Of the text that it was made from. */
  readonly version: number;
  readonly span: Range;
  readonly controls: readonly Control[];
  /** The names of all the single numbers among the inputs: `speed`, `target.x`. */
  readonly numbers: readonly string[];
  /** The pinned lines, and the line at the cursor or the study of it. */
  readonly items: readonly Item[];
  /** Why the line at the cursor has no value. */
  readonly trouble?: string;
  /** Those around the cursor, outermost first. */
  readonly loops: readonly LoopView[];
  readonly drawsAllTurns: boolean;
  readonly study?: StudyView;
  readonly untaken: readonly Range[];
  readonly returned?: Range;
  readonly nonFinite?: Finding;
  /** The calls that are not modelled, and are taken to change nothing. */
  readonly skipped: readonly Finding[];
  /** Set where the budget ran out before the function's end. */
  readonly isCutShort?: boolean;
}

/** One input. */
export interface Control {
  readonly name: string;
  /** Its value as an expression, into which the handles' literals point. Empty while it has none. */
  readonly text: string;
  /** Its value, where that cannot be written as an expression. */
  readonly fixed?: string;
  /** Where the value comes from, as a phrase. */
  readonly origin: string;
  readonly isChanged: boolean;
  /** Why what the user typed is not used. */
  readonly problem?: string;
  readonly toggle?: boolean;
  readonly handles: readonly Handle[];
  /** Its picture, if it has one. */
  readonly item?: Item;
  /** The line at the cursor depends on it. */
  readonly isUsed: boolean;
  /** Its picture is shown until the user says otherwise. */
  readonly isStaged: boolean;
}

export interface LoopView {
  readonly index: number;
  /** Its first line. */
  readonly header: string;
  readonly count: number;
  readonly turn: number;
}

export type StudyView =
  | { readonly kind: 'plot'; readonly against: string; readonly from: number; readonly to: number }
  | {
      readonly kind: 'frames';
      readonly count: number;
      readonly variables: readonly string[];
      readonly variable?: string;
      /** The user has named the variable, so it does not follow the cursor. */
      readonly isPicked: boolean;
      /** How far the three frame rates are apart. Nothing until the run is over. */
      readonly verdict?: Verdict;
    };

export interface Verdict {
  readonly kind: 'agrees' | 'differs' | 'none';
  /** The seconds at which rates that differ are farthest apart. */
  readonly time?: number;
  readonly text: string;
}

export interface Finding {
  readonly text: string;
  readonly place: SourceRange;
}

export interface SavedInputs {
  readonly version: number;
  readonly edits: readonly { readonly span: Range; readonly text: string }[];
  readonly written: readonly WrittenInput[];
  /** The inputs that a `given` cannot spell. */
  readonly unsaved: readonly string[];
}

/** What the user does in the panel's sections for a trial. */
export type TrialAction =
  /** Without a text, the input goes back to its start. */
  | { readonly kind: 'setInput'; readonly name: string; readonly text?: string }
  | { readonly kind: 'setTurn'; readonly loop: number; readonly turn: number }
  | { readonly kind: 'drawAllTurns'; readonly isOn: boolean }
  | { readonly kind: 'study'; readonly study?: Study }
  | { readonly kind: 'reset' | 'save' | 'stop' };
