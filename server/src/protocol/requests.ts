// Our requests beyond LSP's own. They stand apart from their types so that the webview bundles no JSON-RPC.

import { RequestType } from 'vscode-languageserver-protocol';
import type { ConventionParams, ConventionResult, ConvertParams, Offer } from './convert';
import type { SceneFileParams, SceneFileResult } from './convert';
import type { AdapterAnswer, AdapterParams, Capture, ExpressionParams, RowExpression } from './debugger';
import type { LiveParams, LiveResult } from './debugger';
import type { EngineStatus, FolderEntry, Insertion } from './document';
import type { DragParams, PreviewParams, SceneParams, SceneResult, TextSceneParams } from './panel';
import type { SourceRange, Scene } from './scene';
import type { SavedInputs, TrialParams, TrialView, TriedFunction } from './trial';

type NoParams = Record<string, never>;
type NoResult = null;

function request<Params, Result>(name: string) {
  return new RequestType<Params, Result, void>(`gameMath/${name}`);
}

// From client to server. A request about a document gives null if the server does not read that document.

export const ENGINE_REQUEST = request<{ uri: string }, EngineStatus | null>('engine');
/** The edit that adds a `given` for what is unknown at a place. */
export const GIVEN_REQUEST = request<SourceRange, Insertion | null>('given');

export const SCENE_REQUEST = request<SceneParams, SceneResult>('scene');
export const TEXT_SCENE_REQUEST = request<TextSceneParams, Scene>('sceneOfText');
/** The new text of each of the handle's literals. */
export const DRAG_REQUEST = request<DragParams, string[]>('drag');
/** Every answer about the document goes by the replacements, until the next preview or edit. */
export const PREVIEW_REQUEST = request<PreviewParams, NoResult>('preview');

export const CONVERT_REQUEST = request<ConvertParams, Offer | null>('convert');
export const CONVENTION_REQUEST = request<ConventionParams, ConventionResult>('whichConvention');
/** Null where the scene file has no value at the offset. */
export const SCENE_FILE_REQUEST = request<SceneFileParams, SceneFileResult | null>('sceneFile');

/** The id of the function around a place. The id outlives edits. */
export const FUNCTION_REQUEST = request<SourceRange, string | null>('function');
/** Null while there is no such function. Hints, lenses and hovers show the trial until the next one or its end. */
export const TRIAL_REQUEST = request<TrialParams, TrialView | null>('trial');
export const END_TRIAL_REQUEST = request<NoParams, NoResult>('endTrial');
export const SAVE_TRIAL_REQUEST = request<TriedFunction, SavedInputs | null>('saveTrial');

/** Null where a later request has overtaken this one. */
export const LIVE_REQUEST = request<LiveParams, LiveResult | null>('live');
/** The expression of a row in the Variables or Watch view, given the rows from the top down to it. */
export const EXPRESSION_REQUEST = request<ExpressionParams, RowExpression>('expressionOfRow');
/** Null unless a function is paused. */
export const CAPTURE_REQUEST = request<NoParams, Capture | null>('capture');

// From server to client, for what only the editor can reach: the debugger, virtual workspaces, and all files in a browser.

export const ADAPTER_REQUEST = request<AdapterParams, AdapterAnswer>('askDebugger');
/** The file's bytes in base64, or null if it cannot be read. */
export const READ_FILE_REQUEST = request<{ uri: string }, string | null>('readFile');
export const READ_FOLDER_REQUEST = request<{ uri: string }, FolderEntry[]>('readFolder');
/** The grammar's bytes in base64. */
export const READ_GRAMMAR_REQUEST = request<{ name: string }, string>('readGrammar');
