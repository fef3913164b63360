import type { Gesture, Handle } from '../../../server/src/protocol/handle';
import type { Replacement } from '../../../server/src/protocol/panel';
import { DRAG_REQUEST } from '../../../server/src/protocol/requests';
import { Coalescer } from '../coalescer';
import type { Server } from '../server';

/** The text that a drag rewrites. Replacements are always in offsets of that text as it was when the drag began. */
export interface DraggedText {
  readonly handle: Handle;
  /** Shows the effect of the replacements, in place of the previous ones. */
  preview(replacements: readonly Replacement[]): Promise<void>;
  /** Ends the preview, and keeps the replacements as one undo step. With none, it leaves no trace. */
  commit(replacements: readonly Replacement[]): Promise<void>;
}

/** One drag of one handle. It previews the newest gesture, and commits once, at its end. */
export class Drag {
  private gesture: Gesture | undefined;
  private replacements: readonly Replacement[] = [];
  private hasFailed = false;
  private readonly previews = new Coalescer(() => this.preview().catch((error: unknown) => this.fail(error)));

  /** Gestures may come before `text` is found. After `onError`, the drag is as good as cancelled. */
  constructor(
    private readonly server: Server,
    private readonly text: Promise<DraggedText | undefined>,
    private readonly onError: (error: unknown) => void,
  ) {}

  move(gesture: Gesture): void {
    this.gesture = gesture;
    void this.previews.request();
  }

  /** Resolves once the text is final, and never rejects. */
  async finish(outcome: 'keep' | 'cancel'): Promise<void> {
    await this.previews.request();
    const text = await this.text;
    await text?.commit(outcome === 'keep' && !this.hasFailed ? this.replacements : []).catch(this.onError);
  }

  private async preview(): Promise<void> {
    const text = await this.text;
    const { gesture } = this;
    this.gesture = undefined;
    if (!text || !gesture || this.hasFailed) return;
    const { handle } = text;
    const texts = await this.server.request(DRAG_REQUEST, { handle, gesture });
    const replacements = handle.literals.flatMap(({ start, text: old }, index) =>
      texts[index] === old ? [] : [{ start, end: start + old.length, text: texts[index] }],
    );
    // Most moves of the pointer stay within one step.
    if (JSON.stringify(replacements) === JSON.stringify(this.replacements)) return;
    this.replacements = replacements;
    await text.preview(replacements);
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    this.onError(error);
  }
}
