import * as vscode from 'vscode';
import type { HistoryStep, Replacement, SavedTrial } from '../../../server/src/protocol/panel';
import { END_TRIAL_REQUEST, TRIAL_REQUEST } from '../../../server/src/protocol/requests';
import type { SourceRange } from '../../../server/src/protocol/scene';
import type { InputText, TrialAction, TrialParams, TrialSetup, TrialView } from '../../../server/src/protocol/trial';
import { Coalescer } from '../coalescer';
import { isReadable } from '../documents';
import type { Panel, TrialHost } from '../panel';
import type { DraggedText } from '../panel/drag';
import { placeAfter } from '../panel/places';
import type { Server } from '../server';
import { untilCurrent } from '../until-current';
import { Decorations } from './decorations';
import { History } from './history';
import { saveAsComment } from './save';
import { setupAfter, setupAfterSaving } from './setup';
import { isStorable, type SetupStore } from './store';

const GONE = 'The function is no longer in the file. Its inputs are kept.';

/** One function being tried. It keeps the panel and the editor in step with its inputs, the cursor and the text. */
export class ActiveTrial implements TrialHost {
  readonly id: string;
  readonly uri: string;
  view: TrialView | undefined;
  private setup: TrialSetup;
  private readonly history = new History<TrialSetup>();
  /** The last cursor in its document. */
  private selection: SourceRange | undefined;
  /** Where the user is, which may be another document. */
  private cursor: SourceRange;
  private isOver = false;
  private readonly updates = new Coalescer(() => this.update());
  private readonly decorations = new Decorations();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly services: { readonly server: Server; readonly panel: Panel; readonly store: SetupStore },
    { id, place, setup }: SavedTrial,
  ) {
    [this.id, this.uri] = [id, place.uri];
    this.selection = this.cursor = place;
    this.setup = setup ?? services.store.read(place.uri, id);
    this.subscriptions = [
      vscode.Disposable.from(this.decorations),
      vscode.window.onDidChangeVisibleTextEditors(() => this.decorations.show(this.uri, this.view)),
      vscode.workspace.onDidChangeTextDocument((event) => this.track(event)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (uri.toString() === this.uri) this.stop();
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

  get saved(): SavedTrial {
    const { id, uri, selection = { uri, start: 0, end: 0 } } = this;
    return { id, place: selection, setup: isStorable(uri) ? undefined : this.setup };
  }

  select(place: SourceRange): void {
    this.cursor = place;
    if (place.uri === this.uri) this.selection = place;
    void this.refresh();
  }

  async act(action: TrialAction): Promise<void> {
    if (action.kind === 'stop') this.stop();
    else if (action.kind === 'save') await this.save();
    else {
      this.history.record(this.setup);
      await this.adopt(setupAfter(this.setup, action));
    }
  }

  step(step: HistoryStep): Promise<void> {
    return this.adopt(this.history.step(step, this.setup));
  }

  /** Sets several inputs at once. Names that are no inputs of the function are dropped. */
  async supply(inputs: readonly InputText[]): Promise<void> {
    this.history.record(this.setup);
    for (const [name, text] of inputs) this.setup = setupAfter(this.setup, { kind: 'setInput', name, text });
    await this.refresh();
    const isInput = ([name]: InputText) => this.view?.controls.some((control) => control.name === name) ?? true;
    await this.adopt({ ...this.setup, inputs: this.setup.inputs.filter(isInput) });
  }

  async draggedInput(name: string, handleId: string): Promise<DraggedText | undefined> {
    await this.refresh();
    const control = this.view?.controls.find((each) => each.name === name);
    const handle = control?.handles.find(({ id }) => id === handleId);
    if (!control || !handle) return undefined;
    const before = this.setup;
    const setupWith = (replacements: readonly Replacement[]) =>
      replacements.length === 0
        ? before
        : setupAfter(before, { kind: 'setInput', name, text: replaced(control.text, replacements) });
    return {
      handle,
      preview: (replacements) => {
        this.setup = setupWith(replacements);
        return this.refresh();
      },
      commit: (replacements) => {
        if (replacements.length > 0) this.history.record(before);
        return this.adopt(setupWith(replacements));
      },
    };
  }

  /** Resolves once a view that was requested after this call is on show, though a plot may still be growing. */
  refresh(): Promise<void> {
    return this.updates.request();
  }

  stop(): void {
    if (this.isOver) return;
    this.isOver = true;
    for (const subscription of this.subscriptions) subscription.dispose();
    const { server, panel } = this.services;
    panel.showTrial(undefined);
    if (server.isStarted) server.request(END_TRIAL_REQUEST, {}).catch(() => undefined);
  }

  /** Shows and stores a setup. */
  private async adopt(setup: TrialSetup): Promise<void> {
    this.setup = setup;
    void this.refresh();
    await this.services.store.write(this.uri, this.id, setup);
  }

  private async save(): Promise<void> {
    const written = await saveAsComment(this.services.server, { uri: this.uri, id: this.id, setup: this.setup });
    await this.adopt(setupAfterSaving(this.setup, written));
  }

  private async update(): Promise<void> {
    const { server, panel } = this.services;
    const { uri, id, setup, selection } = this;
    const parameters: TrialParams = { uri, id, setup, selection, pins: panel.pins.filter((pin) => pin.uri === uri) };
    const version = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri)?.version ?? 0;
    const answer = await untilCurrent(
      // A request after the end would start the trial again on the server.
      async () => (this.isOver ? null : server.request(TRIAL_REQUEST, parameters)),
      (view) => this.isOver || (view !== null && view.version >= version),
    ).catch((error: unknown) => `The language server did not answer: ${String(error)}`);
    if (this.isOver) return;
    this.show(answer ?? GONE);
    if (this.view?.items.some(({ unfinished }) => unfinished)) void this.refresh();
  }

  /** Given a message in place of a view, it shows that over the last view, marked stale. */
  private show(answer: TrialView | string): void {
    const { uri, cursor } = this;
    const { panel } = this.services;
    const isMessage = typeof answer === 'string';
    const stale = this.view?.items.map((item) => ({ ...item, stale: true, unfinished: false })) ?? [];
    const view = (this.view = isMessage ? this.view && { ...this.view, items: stale, trouble: answer } : answer);
    // While numbers of the text are dragged, the view's offsets are not those of the editor.
    if (!panel.isDraggingText) this.decorations.show(uri, isMessage ? undefined : view);
    if (!view) return;
    const isAway = cursor.uri !== uri || cursor.end < view.span.start || cursor.start > view.span.end;
    panel.showTrial({ host: this, shown: { uri, view, isAway } });
  }

  /** An edit in any source file may change a value that the function reads from it. */
  private track({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || !isReadable(document)) return;
    if (document.uri.toString() === this.uri) {
      this.selection = this.selection && placeAfter(this.selection, contentChanges);
      if (this.cursor.uri === this.uri) this.cursor = this.selection ?? this.cursor;
    }
    void this.refresh();
  }
}

function replaced(text: string, replacements: readonly Replacement[]): string {
  return [...replacements]
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, text: part }) => result.slice(0, start) + part + result.slice(end), text);
}
