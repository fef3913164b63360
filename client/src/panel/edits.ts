import * as vscode from 'vscode';
import type { Gesture } from '../../../server/src/protocol/handle';
import type { DragTarget, HistoryStep, SceneResult } from '../../../server/src/protocol/panel';
import type { TrialAction } from '../../../server/src/protocol/trial';
import { openDocument } from '../documents';
import { EditRefusal, showDocument } from '../editing';
import type { Server } from '../server';
import { Drag, type DraggedText } from './drag';
import { DraggedDocument, TEXT_CHANGED } from './dragged-document';
import { isSelected } from './follower';
import type { TrialHost } from './trial-host';

/** What edits need of the panel. */
interface EditHost {
  trial(): TrialHost | undefined;
  /** Evaluates the shown values anew. */
  scene(): Promise<SceneResult | undefined>;
  onPreview(): void;
  onRefused(reason: string): void;
}

/**
 * The changes that the user makes in the panel, and their undoing. Each waits for the one before it, so that a quick
 * second key press starts from the result of the first.
 */
export class PanelEdits {
  private drag: Drag | undefined;
  /** Settles once all earlier changes are complete. */
  private queue = Promise.resolve();
  /** What undo applies to: the inputs of the trial, or a document. */
  private lastChanged: 'inputs' | { readonly uri: string } | undefined;

  constructor(
    private readonly server: Server,
    private readonly host: EditHost,
  ) {}

  get isDraggingText(): boolean {
    return this.drag !== undefined && this.lastChanged !== 'inputs';
  }

  startDrag(target: DragTarget, handleId: string): void {
    this.finishDrag('keep');
    const text = this.queue
      .then(() => ('input' in target ? this.findInput(target.input, handleId) : this.findItem(target.item, handleId)))
      .catch((error: unknown) => this.refuse(error));
    this.drag = new Drag(this.server, text, (error) => this.refuse(error));
  }

  moveDrag(gesture: Gesture): void {
    this.drag?.move(gesture);
  }

  finishDrag(outcome: 'keep' | 'cancel'): void {
    const { drag } = this;
    this.drag = undefined;
    if (drag) this.enqueue(() => drag.finish(outcome));
  }

  actOnTrial(action: TrialAction): void {
    this.enqueue(async () => {
      const trial = this.host.trial();
      if (!trial) return;
      this.lastChanged = action.kind === 'save' ? { uri: trial.uri } : 'inputs';
      await trial.act(action);
    });
  }

  /** Undoes or redoes in the trial's inputs if the panel changed those last, and else in the document. */
  step(step: HistoryStep): void {
    this.enqueue(async () => {
      if (this.lastChanged === 'inputs') return this.host.trial()?.step(step);
      const document = await this.document();
      if (!document) return;
      // The command acts on whatever has the focus, and there is no API to undo in a given document.
      await showDocument(document);
      await vscode.commands.executeCommand(step);
    });
  }

  save(): void {
    this.enqueue(async () => {
      const document = await this.document();
      await document?.save();
    });
  }

  /** The user has gone on to something else, so undo no longer applies to the last change. */
  forgetLastChange(): void {
    this.lastChanged = undefined;
  }

  /** The document that the panel changed last, or else that of the value on show. */
  private async document(): Promise<vscode.TextDocument | undefined> {
    const { lastChanged } = this;
    const changed = lastChanged === 'inputs' ? this.host.trial() : lastChanged;
    const uri = changed?.uri ?? (await this.host.scene())?.scene.items.find(isSelected)?.source?.place.uri;
    return uri === undefined ? undefined : openDocument(uri);
  }

  private async findInput(name: string, handleId: string): Promise<DraggedText | undefined> {
    this.lastChanged = 'inputs';
    return this.host.trial()?.draggedInput(name, handleId);
  }

  /** The page's own copy of the handle may be older than the last edit, so it is looked up in a new scene. */
  private async findItem(itemId: string, handleId: string): Promise<DraggedText> {
    const result = await this.host.scene();
    const item = result?.scene.items.find(({ id }) => id === itemId);
    const handle = item?.handles.find(({ id }) => id === handleId);
    const evaluated = result?.versions.find(({ uri }) => uri === item?.source?.place.uri);
    const document = evaluated && (await openDocument(evaluated.uri));
    if (!handle || !document || document.version !== evaluated.version) throw new EditRefusal(TEXT_CHANGED);
    // A document that was closed and opened again counts its versions afresh.
    const text = document.getText();
    if (!handle.literals.every((literal) => text.startsWith(literal.text, literal.start)))
      throw new EditRefusal(TEXT_CHANGED);
    this.lastChanged = { uri: evaluated.uri };
    return new DraggedDocument(this.server, document, handle, () => this.host.onPreview());
  }

  private enqueue(change: () => Promise<void>): void {
    this.queue = this.queue.then(change).catch((error: unknown) => this.refuse(error));
  }

  private refuse(error: unknown): undefined {
    this.host.onRefused(error instanceof Error ? error.message : String(error));
    return undefined;
  }
}
