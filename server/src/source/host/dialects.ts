import type { HostLanguage } from '../../conventions/languages';
import { C, CPP, SHADER } from './c';
import { CSHARP } from './csharp';
import { GDSCRIPT } from './gdscript';
import type { Dialect } from './lowering/dialect';
import { LUA } from './lua';
import type { OutlinedLanguage } from './outline';
import { PYTHON } from './python';
import { RUST } from './rust';
import { TSX, TYPESCRIPT } from './script';

/** A language without one is only outlined, from its tokens. */
export const DIALECTS: {
  readonly [Language in HostLanguage]: Language extends OutlinedLanguage ? undefined : Dialect;
} = {
  c: C,
  cpp: CPP,
  csharp: CSHARP,
  gdscript: GDSCRIPT,
  gdshader: SHADER,
  glsl: SHADER,
  go: undefined,
  hlsl: SHADER,
  java: undefined,
  lua: LUA,
  python: PYTHON,
  rust: RUST,
  shaderlab: SHADER,
  tsx: TSX,
  typescript: TYPESCRIPT,
  wgsl: undefined,
};
