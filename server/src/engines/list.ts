import type { EngineId } from '../conventions/engines';
import type { HostLanguage } from '../conventions/languages';
import { bevy } from './bevy';
import { blender } from './blender';
import { directx } from './directx';
import type { Engine, Host } from './engine';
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

/** Undefined where the engine lacks the language. Without a language, its usual host. */
export function hostOf(id: EngineId, language?: HostLanguage): Host | undefined {
  return engineOf(id)?.hosts.find(({ languages }) => !language || languages.includes(language));
}
