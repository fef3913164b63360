import { ENGINE_SCENE_ENDINGS } from '../conventions/generated';
import type { Item } from './scene';

export const CONVERT_COMMANDS = {
  any: 'gameMath.convert',
  engine: 'gameMath.convertToEngine',
  quaternion: 'gameMath.eulerToQuaternion',
  euler: 'gameMath.quaternionToEuler',
  radians: 'gameMath.degreesToRadians',
  degrees: 'gameMath.radiansToDegrees',
  value: 'gameMath.evaluateSelection',
  inspect: 'gameMath.inspectClipboard',
  code: 'gameMath.pasteAsCode',
} as const;

/** What the user wants of a value. Each has its command. */
export type Goal = keyof typeof CONVERT_COMMANDS;

/** A piece of a document, for text that the server has not been sent. Offsets are the document's. */
export interface Excerpt {
  readonly start: number;
  readonly text: string;
}

export interface Cursor {
  readonly start: number;
  readonly end: number;
  /** The selected text, or what stands around a bare cursor. */
  readonly excerpt: Excerpt;
}

export interface ConvertParams extends Answers {
  readonly goal: Goal;
  readonly uri?: string;
  readonly cursors: readonly Cursor[];
  /** Read in place of what is at the cursors: the clipboard, or a typed value. */
  readonly text?: string;
  readonly digits: number;
}

/** What the user has said in earlier steps of the picker. */
export interface Answers {
  /** The frame that the value is in. */
  readonly from?: string;
  /** Which of several readings is meant. */
  readonly reading?: string;
  /** What a vector's numbers are. */
  readonly as?: string;
  /** The aspect ratio for a field of view, as it was typed. */
  readonly aspect?: string;
}

export type Offer =
  | {
      readonly kind: 'choices';
      /** What was read, and how. */
      readonly heading: string;
      readonly choices: readonly Choice[];
      /** For the panel, where the goal is to inspect. */
      readonly items?: readonly Item[];
      /** What to tell the user once a conversion has been applied. */
      readonly notice?: string;
    }
  /** There is no value at the cursors, so the user is asked for one. */
  | { readonly kind: 'noValue'; readonly missingInputs?: string }
  | { readonly kind: 'refused'; readonly reason: string };

export type Choice = Conversion | Question;

interface Listed {
  readonly group: string;
  readonly title: string;
  readonly preview: string;
  /** The convention, or the mapping of axes and units. */
  readonly remark?: string;
}

export interface Conversion extends Listed {
  /** What copying it gives: a line for each cursor that has a value. */
  readonly text: string;
  /** In order: any imports that it needs, and one for each of those cursors. */
  readonly edits: readonly { readonly start: number; readonly end: number; readonly text: string }[];
  /** What accepting it does. The other stays on offer. */
  readonly action: 'replace' | 'copy';
  /** What the user must see before it is applied. */
  readonly caution?: string;
}

/** Leads to another step. */
export interface Question extends Listed {
  readonly answers: Answers & { readonly goal?: Goal };
  readonly typed?: TypedAnswer;
}

/** An answer that the user types before the next step. */
export interface TypedAnswer {
  readonly answer: 'aspect' | 'text';
  readonly prompt: string;
  readonly example: string;
}

export interface ConventionParams {
  readonly angles: string;
  readonly quaternion: string;
}

export type ConventionResult =
  { readonly matches: readonly ConventionMatch[]; readonly note?: string } | { readonly reason: string };

export interface ConventionMatch {
  readonly title: string;
  readonly components: string;
  readonly engines: string;
}

export const SCENE_FILE_ENDINGS = [...ENGINE_SCENE_ENDINGS, 'gltf'];

/** How many characters the client sends on either side of a position, so that no large file is synced. */
export const SCENE_FILE_REACH = 8000;

export interface SceneFileParams {
  readonly uri: string;
  readonly excerpt: Excerpt;
  readonly offset: number;
  readonly digits: number;
}

export interface SceneFileResult {
  readonly start: number;
  readonly end: number;
  readonly markdown: string;
  /** The whole transform that the value is a part of. */
  readonly item: Item;
}
