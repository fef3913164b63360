import * as vscode from 'vscode';
import type { FrameAction, FrameSummary } from '../../../server/src/protocol/debugger';
import type {
  FromPanel,
  HostState,
  SavedTrial,
  SceneResult,
  ShownTrial,
  ToPanel,
} from '../../../server/src/protocol/panel';
import type { Item, SourceRange } from '../../../server/src/protocol/scene';
import { copy } from '../commands';
import { openDocument } from '../documents';
import { showDocument } from '../editing';
import type { Server } from '../server';
import { PanelEdits } from './edits';
import { Follower } from './follower';
import { LooseItems } from './loose-items';
import { loadPage } from './page';
import { savePicture } from './save-picture';
import { withTrial, type TrialHost } from './trial-host';

export const VIEW_TYPE = 'gameMath.panel';
const WATCHES = 'watches';

/** The one panel, open or not. */
export class Panel implements vscode.Disposable {
  private current: { readonly view: vscode.WebviewPanel; readonly follower: Follower } | undefined;
  private followed: (SceneResult & { readonly clockSeconds: number }) | undefined;
  private readonly loose = new LooseItems();
  private trial: { readonly host: TrialHost; readonly shown: ShownTrial } | undefined;
  /** A restored panel shows nothing until its trial is back, or has turned out to be gone. */
  private awaitsTrial = false;
  private readonly restoredTrial = new vscode.EventEmitter<SavedTrial>();
  /** Must be answered with a call of `showTrial`. */
  readonly onDidRestoreTrial = this.restoredTrial.event;
  private readonly edits: PanelEdits;
  private refusal: string | undefined;
  private readonly removed = new vscode.EventEmitter<string>();
  /** Gives the id of an item from `showItems` that the user has taken away. */
  readonly onDidRemove = this.removed.event;
  private frame: FrameSummary | undefined;
  private readonly actedOnFrame = new vscode.EventEmitter<FrameAction>();
  readonly onDidActOnFrame = this.actedOnFrame.event;
  private readonly loaded = new vscode.EventEmitter<void>();
  readonly onDidLoad = this.loaded.event;

  constructor(
    private readonly server: Server,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.edits = new PanelEdits(server, {
      trial: () => this.trial?.host,
      scene: async () => {
        await this.current?.follower.refresh();
        return this.followed;
      },
      onPreview: () => {
        void this.current?.follower.refresh();
        void this.trial?.host.refresh();
      },
      onRefused: (reason) => {
        this.refusal = reason;
        this.postScene();
      },
    });
  }

  get isDraggingText(): boolean {
    return this.edits.isDraggingText;
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get pins(): readonly SourceRange[] {
    return this.current?.follower.pins ?? [];
  }

  /** Opens beside the editor, which keeps the focus. */
  open(): void {
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (this.current) this.current.view.reveal(undefined, true);
    else this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Game Math', place), undefined);
  }

  /** Opens on these places, until the cursor moves. */
  show(places: readonly SourceRange[]): void {
    this.open();
    this.current?.follower.select(places);
  }

  /** Shows a function that is being tried, or with undefined none. Closing the panel stops it. */
  showTrial(trial: Panel['trial']): void {
    this.trial = trial;
    this.awaitsTrial = false;
    if (this.current) this.postScene();
    else trial?.host.stop();
  }

  /** Shows values that come from no text, in place of those that the group had and of the value at the cursor. */
  showItems(group: string, items: readonly Item[]): void {
    const known = this.loose.of(group);
    if (items.some(({ id }) => !known.some((item) => item.id === id))) this.clearSelection();
    this.loose.set(group, items);
    this.postScene();
  }

  /** Shows the debugger's values beside whatever else is on show. */
  showWatches(items: readonly Item[]): void {
    this.loose.set(WATCHES, items);
    this.postScene();
  }

  /** Takes away the value at the cursor until the cursor moves, to make room for one that the user has asked for. */
  clearSelection(): void {
    this.current?.follower.clearSelection();
  }

  /** Offers the debugger's frame. Its values stand in for unknown ones, so the scene is made anew. */
  showFrame(frame: FrameSummary | undefined): void {
    this.frame = frame;
    void this.current?.follower.refresh();
  }

  /** Takes over a new webview, or one that the editor has restored. */
  adopt(view: vscode.WebviewPanel, state: HostState | undefined): void {
    this.current?.view.dispose();
    const follower = new Follower(this.server, state, {
      isVisible: () => this.current?.view === view && view.visible,
      // The debugger moves the cursor at every step, which must not take the picture from the watches.
      ignoresCommands: () => vscode.debug.activeDebugSession !== undefined && this.loose.of(WATCHES).length > 0,
      onSelect: (places) => {
        this.refusal = undefined;
        this.edits.forgetLastChange();
        if (places.length > 0) this.trial?.host.select(places[0]);
      },
      onScene: (result, clockSeconds) => {
        this.followed = { ...result, clockSeconds };
        this.postScene();
      },
    });
    this.current = { view, follower };
    const subscriptions = [
      follower,
      view.webview.onDidReceiveMessage((message: FromPanel) => {
        this.receive(message, follower).catch((error: unknown) =>
          vscode.window.showErrorMessage(`Game Math: ${String(error)}`),
        );
      }),
      view.onDidChangeViewState(() => (view.visible ? void follower.refresh() : this.edits.finishDrag('keep'))),
    ];
    view.onDidDispose(() => {
      this.edits.finishDrag('keep');
      this.current = this.followed = this.refusal = undefined;
      this.trial?.host.stop();
      // Like pins, values from no text end with the panel, or they would crowd whatever it is opened for next.
      for (const { id } of this.loose.all) this.remove(id);
      for (const subscription of subscriptions) subscription.dispose();
    });
    loadPage(view.webview, this.extensionUri);
    this.awaitsTrial = state?.trial !== undefined;
    if (state?.trial) this.restoredTrial.fire(state.trial);
  }

  /** The webview is left as it is, so that the editor can restore it. */
  dispose(): void {
    this.current?.follower.dispose();
    this.current = undefined;
    for (const emitter of [this.removed, this.actedOnFrame, this.loaded, this.restoredTrial]) emitter.dispose();
  }

  private async receive(message: FromPanel, follower: Follower): Promise<void> {
    switch (message.kind) {
      case 'ready':
        this.loaded.fire();
        follower.setClock(0);
        return;
      case 'dragStart':
        this.refusal = undefined;
        this.edits.startDrag(message.target, message.handleId);
        return;
      case 'dragMove':
        this.edits.moveDrag(message.gesture);
        return;
      case 'dragEnd':
      case 'dragCancel':
        this.edits.finishDrag(message.kind === 'dragEnd' ? 'keep' : 'cancel');
        return;
      case 'undo':
      case 'redo':
        this.edits.step(message.kind);
        return;
      case 'save':
        this.edits.save();
        return;
      case 'pin':
      case 'unpin':
        follower.setPinned(message.place, message.kind === 'pin');
        return this.trial?.host.refresh();
      case 'reveal':
        return this.reveal(message.place);
      case 'remove':
        this.remove(message.id);
        return;
      case 'frame':
        this.actedOnFrame.fire(message.action);
        return;
      case 'trial':
        this.refusal = undefined;
        this.edits.actOnTrial(message.action);
        return;
      case 'clock':
        follower.setClock(message.seconds);
        return;
      case 'copy':
        return copy(message.text);
      case 'savePicture':
        return savePicture(message.pngBase64);
    }
  }

  /** Puts the cursor at the start of a place. */
  private async reveal({ uri, start }: SourceRange): Promise<void> {
    const document = await openDocument(uri);
    const position = document.positionAt(start);
    await showDocument(document, { selection: new vscode.Range(position, position) });
  }

  private remove(id: string): void {
    this.loose.remove(id);
    this.postScene();
    this.removed.fire(id);
  }

  private postScene(): void {
    if (!this.current || !this.followed || this.awaitsTrial) return;
    const { scene, trial } = this.trial
      ? withTrial(this.followed.scene, this.trial.shown)
      : { scene: this.followed.scene, trial: undefined };
    void this.current.view.webview.postMessage({
      kind: 'scene',
      scene: { ...scene, items: this.loose.addedTo(scene.items) },
      clockSeconds: this.followed.clockSeconds,
      trial,
      frame: this.frame,
      refusal: this.refusal,
      host: { ...this.current.follower.state, trial: this.trial?.host.saved },
    } satisfies ToPanel);
  }
}
