import * as vscode from 'vscode';
import type { Handle } from '../../../server/src/protocol/handle';
import type { Place } from '../../../server/src/protocol/scene';
import type { InputText, TrialAction, TrialParams, TrialSetup, TrialView } from '../../../server/src/protocol/trial';
import { END_TRIAL_REQUEST, TRIAL_REQUEST } from '../../../server/src/protocol/requests';
import { isReadable } from '../documents';
import type { Panel, TrialHost } from '../panel';
import { untilCurrent } from '../panel/current';
import { placesOf } from '../panel/follower';
import { placeAfter } from '../panel/places';
import type { Server } from '../server';
import { Decorations } from './decorations';
import { InputDrag } from './input-drag';
import { saveAsComment } from './save';
import { setupAfter } from './setup';
import type { SetupStore } from './store';

const GONE = 'The function is no longer in the file. Its inputs are kept.';

/** One function being tried. It keeps the panel and the editor in step with its inputs, the cursor and the text. */
export class ActiveTrial implements TrialHost {
  view: TrialView | undefined;
  private setup: TrialSetup;
  /** The last cursor in its document. */
  private selection: Place | undefined;
  /** Where the user is, which may be another document. */
  private cursor: Place;
  private isOutdated = false;
  private isOver = false;
  private running: Promise<void> | undefined;
  private readonly decorations = new Decorations();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly services: { readonly server: Server; readonly panel: Panel; readonly store: SetupStore },
    readonly id: string,
    readonly start: Place,
  ) {
    this.selection = this.cursor = start;
    this.setup = services.store.read(start.uri, id);
    const follow = (editor: vscode.TextEditor | undefined) => {
      if (editor && editor === vscode.window.activeTextEditor && isReadable(editor.document))
        this.select(placesOf(editor)[0]);
    };
    this.subscriptions = [
      vscode.Disposable.from(this.decorations),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.window.onDidChangeVisibleTextEditors(() => this.decorations.show(start.uri, this.view)),
      vscode.workspace.onDidChangeTextDocument((event) => this.track(event)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (uri.toString() === start.uri) this.stop();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('gameMath')) void this.refresh();
      }),
      services.server.onDidStart(() => void this.refresh()),
    ];
  }

  get isActive(): boolean {
    return !this.isOver;
  }

  select(place: Place): void {
    this.cursor = place;
    if (place.uri === this.start.uri) this.selection = place;
    void this.refresh();
  }

  async act(action: TrialAction): Promise<void> {
    if (action.kind === 'stop') this.stop();
    else if (action.kind === 'save') await this.save();
    else {
      this.change(action);
      await this.keep();
    }
  }

  /** Takes those of the texts that are for inputs of the function. */
  async supply(inputs: readonly InputText[]): Promise<void> {
    for (const [name, text] of inputs) this.setup = setupAfter(this.setup, { kind: 'setInput', name, text });
    await this.refresh();
    const controls = this.view?.controls;
    if (controls) this.keepOnly((name) => controls.some((control) => control.name === name));
    await this.keep();
  }

  drag(handle: Handle, [name, text]: InputText): InputDrag {
    const before = this.setup.inputs.find(([other]) => other === name)?.[1];
    return new InputDrag(this.services.server, handle, text, {
      write: (dragged) => this.change({ kind: 'setInput', name, text: dragged }),
      restore: () => this.change({ kind: 'setInput', name, text: before }),
      settle: () => this.keep(),
    });
  }

  /** Resolves once the view is current, though a plot may still be growing. */
  refresh(): Promise<void> {
    this.isOutdated = true;
    return (this.running ??= this.catchUp().finally(() => {
      this.running = undefined;
      if (this.isOutdated || this.view?.items.some(({ unfinished }) => unfinished)) this.goOn();
    }));
  }

  stop(): void {
    if (this.isOver) return;
    this.isOver = true;
    for (const subscription of this.subscriptions) subscription.dispose();
    const { server, panel } = this.services;
    panel.showTrial(undefined);
    if (server.isStarted) server.request(END_TRIAL_REQUEST, {}).catch(() => undefined);
  }

  private goOn(): void {
    if (!this.isOver) void this.refresh();
  }

  private change(action: TrialAction): void {
    this.setup = setupAfter(this.setup, action);
    void this.refresh();
  }

  private keepOnly(isKept: (name: string) => boolean): void {
    this.setup = { ...this.setup, inputs: this.setup.inputs.filter(([name]) => isKept(name)) };
  }

  private keep(): Promise<void> {
    return this.services.store.write(this.start.uri, this.id, this.setup);
  }

  /** What the comment now gives is the start, and no longer the user's change. */
  private async save(): Promise<void> {
    const unsaved = await saveAsComment(this.services.server, { uri: this.start.uri, id: this.id, setup: this.setup });
    if (!unsaved) return;
    this.keepOnly((name) => unsaved.includes(name));
    await Promise.all([this.keep(), this.refresh()]);
  }

  private async catchUp(): Promise<void> {
    const { server, panel } = this.services;
    const { uri } = this.start;
    while (this.isOutdated && this.isActive) {
      this.isOutdated = false;
      const { id, setup, selection } = this;
      const parameters: TrialParams = { uri, id, setup, selection, pins: panel.pins.filter((pin) => pin.uri === uri) };
      const version = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri)?.version ?? 0;
      const answer = await untilCurrent(
        // A request after the end would start the trial again on the server.
        async () => (this.isOver ? null : server.request(TRIAL_REQUEST, parameters)),
        (view) => this.isOutdated || this.isOver || (view !== null && view.version >= version),
      ).catch((error: unknown) => `The language server did not answer: ${String(error)}`);
      this.show(answer ?? GONE);
    }
  }

  /** Given a trouble in place of a view, it holds the last one, marked stale. */
  private show(answer: TrialView | string): void {
    if (this.isOver) return;
    const isTrouble = typeof answer === 'string';
    const stale = this.view?.items.map((item) => ({ ...item, stale: true, unfinished: false })) ?? [];
    const view = (this.view = isTrouble ? this.view && { ...this.view, items: stale, trouble: answer } : answer);
    const { uri } = this.start;
    this.decorations.show(uri, isTrouble ? undefined : view);
    if (!view) return;
    const { cursor } = this;
    const isAway = cursor.uri !== uri || cursor.end < view.span.start || cursor.start > view.span.end;
    this.services.panel.showTrial({ host: this, shown: { uri, view, isAway } });
  }

  /** An edit in any source file may change a value that the function reads from it. */
  private track({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || !isReadable(document)) return;
    if (document.uri.toString() === this.start.uri) {
      this.selection = this.selection && placeAfter(this.selection, contentChanges);
      if (this.cursor.uri === this.start.uri) this.cursor = this.selection ?? this.cursor;
    }
    void this.refresh();
  }
}
