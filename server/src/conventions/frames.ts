import type { Frame } from '../math/frame';
import { Y_UP_RIGHT_HANDED } from './axes';
import { CONVENTIONS, ENGINE_IDS, type EngineId } from './engines';

export type FrameId = EngineId | 'gltf' | 'gltf-model' | 'ros';

/** Every frame that a value can be converted between: one for each engine, and three of file formats and robots. */
export const FRAMES: Readonly<Record<FrameId, Frame>> = {
  ...(Object.fromEntries(ENGINE_IDS.map((id) => [id, CONVENTIONS[id].frame])) as Record<EngineId, Frame>),
  gltf: Y_UP_RIGHT_HANDED,
  'gltf-model': { right: [-1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1], metresPerUnit: 1 },
  ros: { right: [0, -1, 0], up: [0, 0, 1], forward: [1, 0, 0], metresPerUnit: 1 },
};

export function isFrameId(text: string): text is FrameId {
  return Object.hasOwn(FRAMES, text);
}
