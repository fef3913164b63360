import * as vscode from 'vscode';
import type { AdapterAnswer, AdapterParams, DebugVariable, Pause } from '../../../server/src/protocol/debugger';
import { AdapterTracker, type PausedFrame } from './adapter-tracker';
import { FrameRequests, RESUMED } from './frame-requests';
import { SourceVersions } from './source-versions';

interface Tracked {
  readonly tracker: AdapterTracker;
  readonly versions: SourceVersions;
}

interface Current extends Tracked {
  readonly id: number;
  readonly session: vscode.DebugSession;
  readonly frame: PausedFrame;
  readonly revision: number;
  readonly requests: FrameRequests;
}

/** Tracks the stack frame that the user has selected in any debug session, and sends requests about it. */
export class Pauses implements vscode.Disposable {
  private readonly tracked = new Map<string, Tracked>();
  private latest: Current | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  /** The program has stopped, run on or ended, a variable was set, another frame was chosen, or a late answer came. */
  readonly onDidChange = this.changed.event;
  private readonly evaluated = new vscode.EventEmitter<string>();
  /** Fires with an expression that the Watch view has evaluated. */
  readonly onDidEvaluate = this.evaluated.event;
  private announcedId: number | undefined;
  private readonly subscriptions = [
    this.changed,
    this.evaluated,
    vscode.debug.registerDebugAdapterTrackerFactory('*', { createDebugAdapterTracker: ({ id }) => this.track(id) }),
    vscode.debug.onDidChangeActiveStackItem(() => this.announce()),
    vscode.debug.onDidTerminateDebugSession(({ id }) => {
      this.tracked.get(id)?.versions.dispose();
      this.tracked.delete(id);
      this.changed.fire();
    }),
  ];

  get isPaused(): boolean {
    return this.current() !== undefined;
  }

  /** The session that was last paused. */
  get sessionId(): string {
    return this.latest?.session.id ?? '';
  }

  get hasEnded(): boolean {
    return !this.tracked.has(this.sessionId);
  }

  /** Resolves to undefined unless the program is paused. Opens the frame's file without showing it. */
  async describe(): Promise<Pause | undefined> {
    const current = this.current();
    if (!current) return undefined;
    const { id, session, frame, tracker, versions } = current;
    const { name, line, column, isMidLine, source } = frame;
    const document =
      source?.path !== undefined && !source.sourceReference
        ? await vscode.workspace
            .openTextDocument(vscode.debug.asDebugSourceUri(source, session))
            .then(undefined, () => undefined)
        : undefined;
    const file = document && { uri: document.uri.toString(), versions: versions.of(document) };
    return {
      id,
      debugger: session.type,
      name,
      line,
      column,
      isMidLine,
      ...file,
      evaluated: tracker.evaluatedIn(frame.id),
    };
  }

  ask({ pause, question }: AdapterParams): Promise<AdapterAnswer> {
    const current = this.current();
    return current && current.id === pause ? current.requests.ask(question) : Promise.resolve(RESUMED);
  }

  rowsDownTo(sessionId: string, reference: number | undefined): DebugVariable[] {
    return this.tracked.get(sessionId)?.tracker.rowsDownTo(reference) ?? [];
  }

  dispose(): void {
    for (const { versions } of this.tracked.values()) versions.dispose();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private track(sessionId: string): AdapterTracker {
    this.tracked.get(sessionId)?.versions.dispose();
    const versions = new SourceVersions();
    const tracker = new AdapterTracker({
      onChange: () => this.announce(),
      onEvaluate: (expression) => this.evaluated.fire(expression),
      onLoad: (path) => versions.reloaded(path),
    });
    this.tracked.set(sessionId, { tracker, versions });
    return tracker;
  }

  private announce(): void {
    const id = this.current()?.id;
    if (id === this.announcedId) return;
    this.announcedId = id;
    this.changed.fire();
  }

  private current(): Current | undefined {
    const item = vscode.debug.activeStackItem;
    if (!(item instanceof vscode.DebugStackFrame)) return undefined;
    const tracked = this.tracked.get(item.session.id);
    const frame = tracked?.tracker.frameOf(item.frameId, item.threadId);
    if (!tracked || !frame) return undefined;
    const { latest } = this;
    const { revision } = tracked.tracker;
    if (latest?.tracker === tracked.tracker && latest.revision === revision && latest.frame.id === frame.id)
      return latest;
    const requests = new FrameRequests(
      item.session,
      frame.id,
      () => tracked.tracker.revision === revision,
      () => this.changed.fire(),
    );
    return (this.latest = { ...tracked, id: (latest?.id ?? 0) + 1, session: item.session, frame, revision, requests });
  }
}
