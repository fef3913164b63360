import * as vscode from 'vscode';
import { COMMANDS } from '../../../server/src/protocol/commands';
import type { SavedTrial } from '../../../server/src/protocol/panel';
import type { SourceRange } from '../../../server/src/protocol/scene';
import { FRAME_COUNTS, type InputText } from '../../../server/src/protocol/trial';
import { FUNCTION_REQUEST } from '../../../server/src/protocol/requests';
import { openDocument } from '../documents';
import type { Panel } from '../panel';
import { placesOf } from '../panel/follower';
import type { Server } from '../server';
import { untilCurrent } from '../until-current';
import { ActiveTrial } from './active-trial';
import { SetupStore } from './store';

/** Opens functions in the panel, one at a time. */
export class Trials implements vscode.Disposable {
  private readonly store: SetupStore;
  private current: ActiveTrial | undefined;
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly panel: Panel,
    workspaceState: vscode.Memento,
  ) {
    this.store = new SetupStore(workspaceState);
    this.subscription = panel.onDidRestoreTrial((saved) => void this.resume(saved));
  }

  /** Tries the function around a place, with those of `inputs` that it has. Resolves to undefined if there is none. */
  async start(place: SourceRange, inputs?: readonly InputText[]): Promise<ActiveTrial | undefined> {
    const { server, panel, store } = this;
    await openDocument(place.uri);
    const id = await untilCurrent(
      () => server.request(FUNCTION_REQUEST, place),
      (found) => found !== null,
    );
    if (id === null) {
      void vscode.window.showInformationMessage(
        'Put the cursor in a function of C#, C++, GDScript, JavaScript, TypeScript, Rust, Python, Lua or a shader first.',
      );
      return undefined;
    }
    const isSame = this.current?.isActive && this.current.id === id && this.current.uri === place.uri;
    if (!isSame) this.current?.stop();
    const trial = (this.current =
      (isSame ? this.current : undefined) ?? new ActiveTrial({ server, panel, store }, { id, place }));
    panel.open();
    trial.select(place);
    await (inputs ? trial.supply(inputs) : trial.refresh());
    return trial;
  }

  dispose(): void {
    this.subscription.dispose();
    this.current?.stop();
  }

  /** Takes up a trial after a reload, unless its file or its function is gone. */
  private async resume(saved: SavedTrial): Promise<void> {
    const { server, panel, store } = this;
    this.current?.stop();
    const trial = (this.current = new ActiveTrial({ server, panel, store }, saved));
    await openDocument(trial.uri).then(
      () => trial.refresh(),
      () => undefined,
    );
    if (!trial.view) trial.stop();
  }
}

export function registerTrials(trials: Trials): vscode.Disposable[] {
  const atCursor = () => {
    const editor = vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors.at(0);
    if (editor) return trials.start(placesOf(editor)[0]);
    void vscode.window.showInformationMessage('Open a source file, and put the cursor in a function first.');
    return Promise.resolve(undefined);
  };
  return [
    vscode.Disposable.from(trials),
    // Menus pass the document's URI, and no offset.
    vscode.commands.registerCommand(COMMANDS.tryFunction, async (uri?: unknown, offset?: unknown) => {
      await (typeof uri === 'string' && typeof offset === 'number'
        ? trials.start({ uri, start: offset, end: offset })
        : atCursor());
    }),
    vscode.commands.registerCommand('gameMath.plotAgainst', async () => plotAgainst(await atCursor())),
    vscode.commands.registerCommand('gameMath.runFrames', async () => runFrames(await atCursor())),
  ];
}

async function plotAgainst(trial: ActiveTrial | undefined): Promise<void> {
  if (!trial?.view) return;
  const { numbers } = trial.view;
  if (numbers.length === 0) {
    void vscode.window.showInformationMessage('This function has no number among its inputs to plot against.');
    return;
  }
  const against = await vscode.window.showQuickPick(numbers, {
    title: 'Plot Against',
    placeHolder: 'The input to vary',
    ignoreFocusOut: true,
  });
  if (against !== undefined) await trial.act({ kind: 'study', study: { kind: 'plot', against } });
}

async function runFrames(trial: ActiveTrial | undefined): Promise<void> {
  if (!trial) return;
  const { usual, least, most } = FRAME_COUNTS;
  const isCount = (text: string) => /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
  const count = await vscode.window.showInputBox({
    title: 'Run for N Frames',
    prompt: 'Frames at 60 Hz. The same time is run at 30 and 144 Hz too.',
    value: String(usual),
    ignoreFocusOut: true,
    validateInput: (text) => (isCount(text) ? undefined : `Give a whole number from ${least} to ${most}.`),
  });
  if (count !== undefined) await trial.act({ kind: 'study', study: { kind: 'frames', count: Number(count) } });
}
