import type { EngineId } from '../conventions/engines';
import { bevy } from './bevy';
import { blender } from './blender';
import { directx } from './directx';
import type { Engine } from './engine';
import { glm } from './glm';
import { glsl } from './glsl';
import { godot } from './godot';
import { hlsl } from './hlsl';
import { numerics } from './numerics';
import { three } from './three';
import { unity } from './unity';
import { unreal } from './unreal';

/** Where the marks of two engines tie, the earlier wins. */
export const ENGINES: readonly Engine[] = [
  unity,
  unreal,
  godot,
  glm,
  three,
  bevy,
  directx,
  numerics,
  blender,
  glsl,
  hlsl,
];

/** Undefined for `generic`, which has no names of its own. */
export function engineOf(id: EngineId): Engine | undefined {
  return ENGINES.find((engine) => engine.id === id);
}
