import type { Gesture, Handle } from '../../../server/src/protocol/handle';
import { DRAG_REQUEST } from '../../../server/src/protocol/requests';
import type { Server } from '../server';

/** One drag of an input's handle. It rewrites the input's text, and no document. Only the newest gesture is written. */
export class InputDrag {
  private gesture: Gesture | undefined;
  private queue = Promise.resolve();
  private isQueued = false;

  constructor(
    private readonly server: Server,
    private readonly handle: Handle,
    private readonly text: string,
    private readonly input: { write(text: string): void; restore(): void; settle(): Promise<void> },
  ) {}

  move(gesture: Gesture): void {
    this.gesture = gesture;
    if (this.isQueued) return;
    this.isQueued = true;
    // A server that does not answer is reported by the trial's own request.
    this.queue = this.queue.then(() => this.write()).catch(() => undefined);
  }

  async finish(outcome: 'keep' | 'cancel'): Promise<undefined> {
    await this.queue;
    if (outcome === 'cancel') this.input.restore();
    await this.input.settle();
    return undefined;
  }

  private async write(): Promise<void> {
    const { handle, gesture } = this;
    this.isQueued = false;
    if (!gesture) return;
    const texts = await this.server.request(DRAG_REQUEST, { handle, gesture });
    const lastFirst = handle.literals
      .map((literal, index) => ({ literal, now: texts[index] }))
      .sort((a, b) => b.literal.start - a.literal.start);
    this.input.write(
      lastFirst.reduce(
        (text, { literal: { start, text: old }, now }) => text.slice(0, start) + now + text.slice(start + old.length),
        this.text,
      ),
    );
  }
}
