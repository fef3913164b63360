import type { Frame } from '../math/frame';

export const Y_UP_LEFT_HANDED: Frame = { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1], metresPerUnit: 1 };
export const Y_UP_RIGHT_HANDED: Frame = { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1], metresPerUnit: 1 };

const keyOf = ({ right, up, forward, metresPerUnit }: Frame) => [right, up, forward, metresPerUnit].join();
const SHARED = new Map([Y_UP_LEFT_HANDED, Y_UP_RIGHT_HANDED].map((frame) => [keyOf(frame), frame]));

/** The one object for these axes and this unit, so that `===` compares frames. */
export function sharedFrame(frame: Frame): Frame {
  const shared = SHARED.get(keyOf(frame)) ?? frame;
  SHARED.set(keyOf(frame), shared);
  return shared;
}
