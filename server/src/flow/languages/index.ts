import type { HostLanguage } from '../../conventions/languages';
import type { Outline } from '../../source/host/symbols/outline';
import { C, CPP } from './c';
import { CSHARP } from './csharp';
import { GDSCRIPT } from './gdscript';
import { JAVASCRIPT } from './javascript';
import { EMPTY_LIBRARY } from './library';
import { LUA } from './lua';
import { PYTHON } from './python';
import { type HostRules, STATIC_RULES } from './rules';
import { RUST } from './rust';
import { GDSHADER, GLSL, HLSL } from './shaders';

/** The code of Go, Java and WGSL is only outlined, so their rules are never consulted. */
const NOT_INTERPRETED: HostRules = { ...STATIC_RULES, library: EMPTY_LIBRARY };

export const RULES: Readonly<Record<HostLanguage, HostRules>> = {
  c: C,
  cpp: CPP,
  csharp: CSHARP,
  gdscript: GDSCRIPT,
  gdshader: GDSHADER,
  glsl: GLSL,
  go: NOT_INTERPRETED,
  hlsl: HLSL,
  java: NOT_INTERPRETED,
  lua: LUA,
  python: PYTHON,
  rust: RUST,
  shaderlab: HLSL,
  tsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  wgsl: NOT_INTERPRETED,
};

export const rulesOf = ({ file }: Outline): HostRules => RULES[file.language];

export type { HostRules } from './rules';
