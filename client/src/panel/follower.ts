import * as vscode from 'vscode';
import type { HostState, SceneParams, SceneResult } from '../../../server/src/protocol/panel';
import { SCENE_REQUEST } from '../../../server/src/protocol/requests';
import type { Item, SourceRange } from '../../../server/src/protocol/scene';
import { Coalescer } from '../coalescer';
import { isReadable } from '../documents';
import type { Server } from '../server';
import { untilCurrent } from '../until-current';
import { isSamePlace } from './places';
import { TrackedPlaces } from './tracked-places';

/** What the follower needs of the panel. */
interface FollowerHost {
  isVisible(): boolean;
  /** Whether only the keyboard and the mouse move the selection, and no commands do. */
  ignoresCommands(): boolean;
  onSelect(places: readonly SourceRange[]): void;
  onScene(result: SceneResult, clockSeconds: number): void;
}

const NO_SCENE: SceneResult = { scene: { items: [] }, versions: [] };

/** Keeps a scene in step with the cursors, the pins and the text. One request is under way at a time. */
export class Follower implements vscode.Disposable {
  private readonly places = new TrackedPlaces(
    {
      pins: [],
      /** The editor's selections, as last seen. */
      cursors: [],
      /** What is to be shown: the cursors, or what a lens has pointed at since they last moved. */
      wanted: [],
      /** `wanted`, as of the request under way. */
      requested: [],
      /** The last selections that had a value. They stay on show while the cursor is on lines that have none. */
      shown: [],
    },
    () => void this.refresh(),
  );
  private lastItems: readonly Item[] = [];
  private clockSeconds = 0;
  private readonly restored: Promise<unknown> | undefined;
  private readonly updates = new Coalescer(() => this.update());
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly server: Server,
    state: HostState | undefined,
    private readonly host: FollowerHost,
  ) {
    const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
    this.subscriptions = [
      vscode.Disposable.from(this.places),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (textEditor === vscode.window.activeTextEditor) this.follow(textEditor, kind === Keyboard || kind === Mouse);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor, false)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('gameMath')) void this.refresh();
      }),
      server.onDidStart(() => void this.refresh()),
    ];
    const cursors = cursorsOf(vscode.window.activeTextEditor);
    this.places.set('cursors', cursors);
    this.places.set('wanted', state ? [] : cursors);
    this.restored =
      state &&
      Promise.all([
        this.places.restore('pins', state.pins, state.pinnedLines),
        this.places.restore('shown', state.selections),
      ]);
  }

  get pins(): readonly SourceRange[] {
    return this.places.lists.pins;
  }

  get state(): HostState {
    return { selections: this.places.lists.shown, pins: this.pins, pinnedLines: this.places.linesOf('pins') };
  }

  /** Shows these places until the cursor moves. */
  select(places: readonly SourceRange[]): void {
    this.places.set('wanted', places);
    this.host.onSelect(places);
    void this.refresh();
  }

  /** Shows only the pins until the cursor moves. */
  clearSelection(): void {
    for (const name of ['wanted', 'requested', 'shown'] as const) this.places.set(name, []);
    void this.refresh();
  }

  setPinned(place: SourceRange, pinned: boolean): void {
    this.places.set('pins', [...this.pins.filter((pin) => !isSamePlace(pin, place)), ...(pinned ? [place] : [])]);
    void this.refresh();
  }

  setClock(seconds: number): void {
    this.clockSeconds = seconds;
    void this.refresh();
  }

  /** Resolves once a scene that was requested after this call has been passed on, though it may still be coarse. */
  refresh(): Promise<void> {
    return this.updates.request();
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** An editor that gains the focus, or a cursor that an edit pushes along, is no move. */
  private follow(editor: vscode.TextEditor | undefined, isByHand: boolean): void {
    if (!editor) return;
    const [before, now] = [this.places.lists.cursors, cursorsOf(editor)];
    const hasMoved = now.length !== before.length || now.some((place, index) => !isSamePlace(place, before[index]));
    this.places.set('cursors', now);
    if (now.length > 0 && (isByHand || (hasMoved && !this.host.ignoresCommands()))) this.select(now);
  }

  private async update(): Promise<void> {
    await this.restored;
    if (!this.host.isVisible()) return;
    const { clockSeconds } = this;
    const result = await this.nextScene(clockSeconds).catch((error: unknown) =>
      this.withStaleItems({
        scene: { items: [], trouble: `The language server did not answer: ${String(error)}` },
        versions: [],
      }),
    );
    this.host.onScene(result, clockSeconds);
    if (result.scene.items.some(({ unfinished, stale }) => unfinished && !stale)) void this.refresh();
  }

  private async nextScene(clockSeconds: number): Promise<SceneResult> {
    const { lists } = this.places;
    this.places.set('requested', lists.wanted);
    let result = await this.request('requested', clockSeconds);
    if (result.scene.items.some(isSelected)) this.places.set('shown', lists.requested);
    else if (result.scene.trouble) return this.withStaleItems(result);
    else if (lists.shown.length > 0) result = await this.request('shown', clockSeconds);
    if (result.scene.trouble && !result.scene.items.some(isSelected)) return this.withStaleItems(result);
    this.lastItems = result.scene.items.filter(isSelected);
    return result;
  }

  /** Adds the last good items, marked stale. Their offsets are out of date, so they lose their handles. */
  private withStaleItems({ scene, versions }: SceneResult): SceneResult {
    const missing = this.lastItems.filter(({ id }) => !scene.items.some((item) => item.id === id));
    const stale = missing.map((item) => ({ ...item, handles: [], stale: true }));
    return { scene: { ...scene, items: [...scene.items, ...stale] }, versions };
  }

  private async request(selections: 'requested' | 'shown', clockSeconds: number): Promise<SceneResult> {
    const { lists } = this.places;
    // The server knows only open documents, and a pin outlives its editor.
    const uris = new Set([...lists[selections], ...lists.pins].map(({ uri }) => uri));
    const opened = await Promise.all([...uris].map((uri) => this.places.open(uri)));
    const expected = opened.flatMap((found) => (found ? { uri: found.uri.toString(), version: found.version } : []));
    if (expected.length === 0) return NO_SCENE;
    const parameters: SceneParams = { selections: lists[selections], pins: lists.pins, clockSeconds };
    return untilCurrent(
      () => this.server.request(SCENE_REQUEST, parameters),
      ({ versions }) =>
        expected.every(({ uri, version }) => versions.some((known) => known.uri === uri && known.version >= version)),
    );
  }
}

function cursorsOf(editor: vscode.TextEditor | undefined): SourceRange[] {
  return editor && isReadable(editor.document) ? placesOf(editor) : [];
}

export function placesOf({ document, selections }: vscode.TextEditor): SourceRange[] {
  const uri = document.uri.toString();
  return selections.map(({ start, end }) => ({ uri, start: document.offsetAt(start), end: document.offsetAt(end) }));
}

export function isSelected({ source }: Item): boolean {
  return source?.selected ?? false;
}
