import type * as vscode from 'vscode';
import { FRESH_SETUP, type TrialSetup } from '../../../server/src/protocol/trial';

/** Raised when a change to `TrialSetup` would misread older setups. A setup of another version is left unread. */
const FORMAT_VERSION = 1;

/** What the user has chosen for each function, kept with the workspace. */
export class SetupStore {
  constructor(private readonly state: Pick<vscode.Memento, 'get' | 'update'>) {}

  read(uri: string, id: string): TrialSetup {
    const stored = this.state.get<{ readonly version?: unknown; readonly setup: TrialSetup } | null>(keyOf(uri, id));
    return stored?.version === FORMAT_VERSION ? stored.setup : FRESH_SETUP;
  }

  async write(uri: string, id: string, setup: TrialSetup): Promise<void> {
    const { inputs, turns, written = [], study, drawsAllTurns } = setup;
    const isFresh = inputs.length + turns.length + written.length === 0 && !study && !drawsAllTurns;
    if (!isStorable(uri)) return;
    await this.state.update(keyOf(uri, id), isFresh ? undefined : { version: FORMAT_VERSION, setup });
  }
}

/** The next untitled document may get the same name, so nothing is stored under it. */
export function isStorable(uri: string): boolean {
  return !uri.startsWith('untitled:');
}

function keyOf(uri: string, id: string): string {
  return `trial ${uri} ${id}`;
}
