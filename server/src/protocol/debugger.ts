import type { Item, SourceRange } from './scene';

export interface LiveParams {
  /** The debug session. Trails start afresh with another. */
  readonly session: string;
  /** Left out while the program runs, and once it has ended. */
  readonly pause?: Pause;
  /** Expressions. */
  readonly watches: readonly string[];
  /** The objects, by path, that the user lets the debugger open even though it then runs their getters. */
  readonly opened: readonly string[];
  readonly listsLocals: boolean;
  /** The `gameMath` section of the settings, for a frame in a file that we do not read. */
  readonly settings: unknown;
}

/** One frame of one stop. */
export interface Pause {
  /** Never used again, unlike the debugger's own numbers. */
  readonly id: number;
  /** The `type` of the launch configuration. */
  readonly debugger: string;
  readonly name: string;
  readonly uri?: string;
  /** Counts from 1, as the column does. Some debuggers know no column, and give 0 or 1. */
  readonly line: number;
  readonly column: number;
  /** A part of the line may have run: the frame is a caller's, a call has just returned, or it was interrupted. */
  readonly isMidLine: boolean;
  /** The file as the program loaded it, and as it was saved since. Left out where the frame has no file. */
  readonly versions?: { readonly loaded: string; readonly saved: string };
  /** What the Watch view has evaluated in this frame, each named by its expression. */
  readonly evaluated: readonly DebugVariable[];
}

export interface LiveResult {
  /** One for each watch, in order. */
  readonly items: readonly Item[];
  readonly frame?: FrameSummary;
  /** What the rotations of the paused function mean. Lines count from 0. */
  readonly readings: readonly { readonly line: number; readonly text: string }[];
}

/** What the panel offers of a paused frame. */
export interface FrameSummary {
  readonly title: string;
  readonly locals: readonly Local[];
  /** The objects that were left unread, because the debugger would run their getters. */
  readonly closed: readonly string[];
  readonly canCapture: boolean;
  readonly notice?: string;
  /** The program has run on since. */
  readonly stale?: boolean;
}

export interface Local {
  readonly name: string;
  /** Its value, or why it has none. */
  readonly text: string;
  readonly hasValue: boolean;
  readonly isWatched: boolean;
}

export type FrameAction =
  { readonly kind: 'watch' | 'unwatch' | 'open'; readonly name: string } | { readonly kind: 'capture' };

export interface ExpressionParams {
  readonly rows: readonly DebugVariable[];
}

export interface RowExpression {
  readonly expression: string;
  /** The objects above it, which the view has opened already. */
  readonly owners: readonly string[];
}

/** The paused frame, as the inputs for trying its function. */
export interface Capture {
  readonly place: SourceRange;
  readonly inputs: readonly (readonly [key: string, text: string])[];
  /** Why trying the function may not retrace the frame. */
  readonly caution?: string;
}

export interface AdapterParams {
  /** The `id` of the pause that the question is about. */
  readonly pause: number | undefined;
  readonly question: AdapterQuestion;
}

export type AdapterQuestion =
  | { readonly command: 'scopes' }
  | { readonly command: 'variables'; readonly variablesReference: number }
  /** For a hover, in which a debugger must not change the program. */
  | { readonly command: 'evaluate'; readonly expression: string };

/** The body of the debugger's response, or why there is none. */
export interface AdapterAnswer {
  readonly scopes?: readonly DebugScope[];
  readonly variables?: readonly DebugVariable[];
  readonly result?: string;
  readonly type?: string;
  readonly error?: string;
  /** Asking more is of no use: the debugger did not answer in time, or the program has run on. */
  readonly isFinal?: boolean;
}

/** The parts of the Debug Adapter Protocol's `Scope` that we read. */
export interface DebugScope {
  readonly name: string;
  readonly variablesReference: number;
  readonly presentationHint?: string;
  readonly expensive?: boolean;
  readonly namedVariables?: number;
}

/** The parts of the Debug Adapter Protocol's `Variable` that we read. */
export interface DebugVariable {
  readonly name: string;
  readonly value: string;
  readonly type?: string;
  readonly variablesReference: number;
  readonly namedVariables?: number;
  readonly indexedVariables?: number;
  readonly presentationHint?: { readonly kind?: string; readonly lazy?: boolean; readonly attributes?: string[] };
}
