import type { Gesture, Handle } from '../../server/src/protocol/handle';
import type { DragTarget } from '../../server/src/protocol/panel';
import { send } from './host';

/** A handle, with what it belongs to. */
export interface Grip {
  readonly handle: Handle;
  readonly target: DragTarget;
}

let current: Drag | undefined;

export function isDragging(): boolean {
  return current !== undefined;
}

export function cancelDrag(): void {
  current?.finish('dragCancel');
}

/** One drag, and so one undo step. Escape cancels it. */
export class Drag {
  private readonly ended = new AbortController();
  private lastSent = '';

  private constructor({ handle, target }: Grip) {
    send({ kind: 'dragStart', target, handleId: handle.id });
    const cancel = (event: KeyboardEvent) => {
      if (event.key === 'Escape') this.finish('dragCancel');
    };
    window.addEventListener('keydown', cancel, { signal: this.signal });
    window.addEventListener('blur', () => this.finish('dragEnd'), { signal: this.signal });
  }

  static begin(grip: Grip): Drag {
    current?.finish('dragEnd');
    return (current = new Drag(grip));
  }

  /** Aborted once the drag is over. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  move(gesture: Gesture): void {
    const key = JSON.stringify(gesture);
    if (this.signal.aborted || key === this.lastSent || !gesture.by.every(Number.isFinite)) return;
    this.lastSent = key;
    send({ kind: 'dragMove', gesture });
  }

  finish(kind: 'dragEnd' | 'dragCancel'): void {
    if (this.signal.aborted) return;
    this.ended.abort();
    current = undefined;
    send({ kind });
  }
}

/** Follows the pointer from a press to its release. */
export function dragByPointer(
  press: PointerEvent,
  grip: Grip,
  read: (move: PointerEvent) => Gesture | undefined,
): void {
  if (press.button !== 0) return;
  press.preventDefault();
  (press.currentTarget as HTMLElement | SVGElement).focus({ preventScroll: true });
  // The handle's element may be replaced along the way, so the page holds the pointer.
  document.body.setPointerCapture(press.pointerId);
  const drag = Drag.begin(grip);
  const options = { signal: drag.signal };
  const follow = (move: PointerEvent) => {
    const gesture = read(move);
    if (gesture) drag.move(gesture);
  };
  window.addEventListener('pointermove', follow, options);
  window.addEventListener('pointerup', () => drag.finish('dragEnd'), options);
  window.addEventListener('pointercancel', () => drag.finish('dragCancel'), options);
}

/** Moves a handle by one step, and by another for each repeat until the key is let go. */
export function dragByKey(press: KeyboardEvent, grip: Grip, { by, step }: Gesture): void {
  press.preventDefault();
  if (press.repeat) return;
  const drag = Drag.begin(grip);
  const options = { signal: drag.signal };
  let count = 0;
  const advance = () => {
    count++;
    drag.move({ by: by.map((amount) => amount * count), step });
  };
  const repeat = (event: KeyboardEvent) => {
    if (event.repeat && event.key === press.key) advance();
  };
  advance();
  window.addEventListener('keydown', repeat, options);
  window.addEventListener('keyup', () => drag.finish('dragEnd'), options);
}

/** +1 for the keys that raise a value, −1 for those that lower it. */
export function keyDirection({ key }: KeyboardEvent): number {
  if (key === 'ArrowRight' || key === 'ArrowUp') return 1;
  return key === 'ArrowLeft' || key === 'ArrowDown' ? -1 : 0;
}

/** Holding Alt snaps ten times finer. */
export function snapFor(event: { readonly altKey: boolean }, step: number): number {
  return event.altKey ? step / 10 : step;
}
