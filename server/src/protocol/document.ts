import type { EngineId } from '../conventions/engines';

/** Sent by our own client in `initialize`. Other editors get no links to commands that they lack. */
export interface InitializationOptions {
  readonly hasCommands?: boolean;
}

export interface EngineStatus {
  readonly id: EngineId;
  readonly title: string;
  readonly axes: string;
  /** Why this engine, as a phrase: `from the project's files`. */
  readonly origin: string;
  /** False for a file with no engine and no math comment, where we stay out of sight. */
  readonly isRelevant: boolean;
  readonly choices: readonly { readonly id: EngineId; readonly title: string; readonly axes: string }[];
}

export interface Insertion {
  readonly offset: number;
  readonly text: string;
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}
