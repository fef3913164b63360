import * as vscode from 'vscode';
import type { HostState, SceneParams, SceneResult } from '../../../server/src/protocol/panel';
import { SCENE_REQUEST } from '../../../server/src/protocol/requests';
import type { Item, Place } from '../../../server/src/protocol/scene';
import { isReadable, openDocument } from '../documents';
import type { Server } from '../server';
import { untilCurrent } from './current';
import { isSamePlace, placeAfter } from './places';

/** Keeps a scene in step with the cursors, the pins and the text. One request is under way at a time. */
export class Follower implements vscode.Disposable {
  private pins: readonly Place[];
  /** The last selections that had a value. They stay on show while the cursor is on lines that have none. */
  private shown: readonly Place[];
  private wanted: readonly Place[] = [];
  private lastItems: readonly Item[] = [];
  private clockSeconds = 0;
  private isOutdated = false;
  private running: Promise<void> | undefined;
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly server: Server,
    state: HostState | undefined,
    private readonly client: { isWatching(): boolean; onScene(result: SceneResult): void },
  ) {
    this.pins = state?.pins ?? [];
    this.shown = state?.selections ?? [];
    this.subscriptions = [
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === vscode.window.activeTextEditor) this.follow(textEditor);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.workspace.onDidChangeTextDocument((event) => this.track(event)),
      vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
        if (isUntitled) this.movePlaces(uri.toString(), () => undefined);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('gameMath')) void this.refresh();
      }),
      server.onDidStart(() => void this.refresh()),
    ];
    if (!state) this.follow(vscode.window.activeTextEditor);
  }

  get state(): HostState {
    return { selections: this.shown, pins: this.pins };
  }

  follow(editor: vscode.TextEditor | undefined): void {
    if (editor && isReadable(editor.document)) void this.select(placesOf(editor));
  }

  select(places: readonly Place[]): Promise<void> {
    this.wanted = places;
    return this.refresh();
  }

  setPinned(place: Place, pinned: boolean): void {
    this.pins = [...this.pins.filter((pin) => !isSamePlace(pin, place)), ...(pinned ? [place] : [])];
    void this.refresh();
  }

  setClock(seconds: number): void {
    if (seconds === this.clockSeconds) return;
    this.clockSeconds = seconds;
    void this.refresh();
  }

  /** Resolves once the scene is current. */
  refresh(): Promise<void> {
    this.isOutdated = true;
    return (this.running ??= this.catchUp().finally(() => (this.running = undefined)));
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async catchUp(): Promise<void> {
    while (this.isOutdated && this.client.isWatching()) {
      this.isOutdated = false;
      const result = await this.nextScene().catch((error: unknown) =>
        this.held({
          scene: { items: [], trouble: `The language server did not answer: ${String(error)}` },
          versions: [],
        }),
      );
      this.client.onScene(result);
      if (result.scene.items.some(({ unfinished, stale }) => unfinished && !stale)) this.isOutdated = true;
    }
  }

  private async nextScene(): Promise<SceneResult> {
    const { wanted } = this;
    let result = await this.request(wanted);
    if (result.scene.items.some(isSelected)) this.shown = wanted;
    else if (result.scene.trouble) return this.held(result);
    else if (this.shown.length > 0) result = await this.request(this.shown);
    if (result.scene.trouble && !result.scene.items.some(isSelected)) return this.held(result);
    this.lastItems = result.scene.items.filter(isSelected);
    return result;
  }

  /** Adds the last good items, marked stale. Their offsets are out of date, so they lose their handles. */
  private held({ scene, versions }: SceneResult): SceneResult {
    const missing = this.lastItems.filter(({ id }) => !scene.items.some((item) => item.id === id));
    const stale = missing.map((item) => ({ ...item, handles: [], stale: true }));
    return { scene: { ...scene, items: [...scene.items, ...stale] }, versions };
  }

  private async request(selections: readonly Place[]): Promise<SceneResult> {
    const parameters: SceneParams = { selections, pins: this.pins, clockSeconds: this.clockSeconds };
    const uris = new Set([...selections, ...this.pins].map(({ uri }) => uri));
    const documents = (await Promise.all([...uris].map((uri) => this.open(uri)))).filter(
      (found) => found !== undefined,
    );
    if (documents.length === 0) return { scene: { items: [] }, versions: [] };
    const expected = documents.map(({ uri, version }) => ({ uri: uri.toString(), version }));
    return untilCurrent(
      () => this.server.request(SCENE_REQUEST, parameters),
      ({ versions }) =>
        expected.every(({ uri, version }) => versions.some((known) => known.uri === uri && known.version >= version)),
    );
  }

  /** The server knows only open documents, and a pin outlives its editor. A file that is gone takes its places along. */
  private async open(uri: string): Promise<vscode.TextDocument | undefined> {
    try {
      const document = await openDocument(uri);
      return isReadable(document) ? document : undefined;
    } catch {
      this.movePlaces(uri, () => undefined);
      return undefined;
    }
  }

  private track({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    // An edit in any source file may change a value that another reads from it.
    if (contentChanges.length > 0 && isReadable(document)) {
      this.movePlaces(document.uri.toString(), (place) => placeAfter(place, contentChanges));
    }
  }

  private movePlaces(uri: string, move: (place: Place) => Place | undefined): void {
    [this.pins, this.shown, this.wanted] = [this.pins, this.shown, this.wanted].map((places) =>
      places.flatMap((place) => (place.uri === uri ? (move(place) ?? []) : place)),
    );
    void this.refresh();
  }
}

export function placesOf({ document, selections }: vscode.TextEditor): Place[] {
  const uri = document.uri.toString();
  return selections.map(({ start, end }) => ({ uri, start: document.offsetAt(start), end: document.offsetAt(end) }));
}

export function isSelected({ source }: Item): boolean {
  return source?.selected ?? false;
}
