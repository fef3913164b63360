import * as vscode from 'vscode';
import { ADAPTER_REQUEST, LIVE_REQUEST } from '../../../server/src/protocol/requests';
import type { LiveParams, LiveResult } from '../../../server/src/protocol/debugger';
import type { Panel } from '../panel';
import type { Server } from '../server';
import type { Pauses } from './pauses';
import { Readings } from './readings';

/** How long after a resume or an edit the values are updated. Most steps end sooner, so nothing flickers between stops. */
const DELAY_MILLISECONDS = 150;

/** Keeps the server, the panel and the editor in step with the debugger. */
export class LiveValues implements vscode.Disposable {
  private watches: readonly string[] = [];
  private readonly opened = new Set<string>();
  /** The result on show, and the watch expression of each of its items. */
  private shown: { readonly result: LiveResult; readonly watches: readonly string[] } | undefined;
  private client: unknown;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private updates = 0;
  private readonly readings = new Readings();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly server: Server,
    private readonly panel: Panel,
    private readonly pauses: Pauses,
  ) {
    const whilePaused = () => pauses.isPaused && this.schedule(DELAY_MILLISECONDS);
    this.subscriptions = [
      vscode.Disposable.from(this.readings),
      pauses.onDidChange(() => this.schedule(pauses.isPaused ? 0 : DELAY_MILLISECONDS)),
      pauses.onDidEvaluate((expression) => this.watches.some((watch) => watch.startsWith(expression)) && whilePaused()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme !== 'output' && whilePaused()),
      vscode.workspace.onDidOpenTextDocument(whilePaused),
      vscode.workspace.onDidChangeConfiguration(whilePaused),
      server.onDidStart(whilePaused),
      panel.onDidLoad(whilePaused),
      panel.onDidRemove((id) => {
        const { result, watches = [] } = this.shown ?? {};
        const watch = watches.find((_, position) => result?.items.at(position)?.id === id);
        if (watch !== undefined) this.setWatched(watch, false);
      }),
    ];
  }

  setWatched(expression: string, isWatched: boolean): void {
    this.watches = [...this.watches.filter((watch) => watch !== expression), ...(isWatched ? [expression] : [])];
    if (isWatched) this.panel.clearSelection();
    this.schedule(0);
  }

  /** Allows these objects to be expanded until the debug session ends, although that may run their getters. */
  open(paths: readonly string[]): void {
    for (const path of paths) this.opened.add(path);
    this.schedule(0);
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private schedule(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const turn = ++this.updates;
      this.update(turn).catch((error: unknown) => {
        const frame = { title: '', locals: [], closed: [], canCapture: false, notice: String(error) };
        const items = this.shown?.result.items.map((item) => ({ ...item, stale: true })) ?? [];
        if (turn === this.updates) this.show({ items, frame, readings: [] }, this.shown?.watches ?? [], undefined);
      });
    }, milliseconds);
  }

  private async update(turn: number): Promise<void> {
    const { server, panel, pauses } = this;
    if (pauses.hasEnded) this.opened.clear();
    // Debugging other programs is no reason to start the server.
    if (!server.isStarted && !panel.isOpen) return;
    const [client, pause] = await Promise.all([server.start(), pauses.describe()]);
    if (turn !== this.updates) return;
    if (client !== this.client) client.onRequest(ADAPTER_REQUEST, (parameters) => pauses.ask(parameters));
    this.client = client;
    const parameters: LiveParams = {
      session: pauses.sessionId,
      pause,
      watches: panel.isOpen ? this.watches : [],
      opened: [...this.opened],
      listsLocals: panel.isOpen,
      settings: vscode.workspace.getConfiguration().get('gameMath'),
    };
    const result = await server.request(LIVE_REQUEST, parameters);
    if (!result || turn !== this.updates || (pause && !pauses.isPaused)) return;
    const earlier = pause || pauses.hasEnded ? undefined : this.shown?.result.frame;
    this.show(
      { ...result, frame: earlier ? { ...earlier, stale: true } : result.frame },
      parameters.watches,
      pause?.uri,
    );
  }

  private show(result: LiveResult, watches: readonly string[], uri: string | undefined): void {
    this.shown = { result, watches };
    this.readings.show(uri, result.readings);
    this.panel.showWatches(result.items);
    this.panel.showFrame(result.frame);
  }
}
