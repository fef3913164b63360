import type { EngineId } from '../../conventions/engines';
import { ENGINES } from '../../engines';

/** How one debugger differs from what the protocol lets us assume. */
export interface AdapterTraits {
  /** Listing an object's members runs none of its getters. The debuggers of .NET and Python run them all. */
  readonly opensQuietly?: boolean;
  /** It leaves anonymous unions out of a list of members, as gdb does, so GLM's components must be asked for by name. */
  readonly hidesUnions?: boolean;
  /** The program goes on with the text that it loaded, whatever is saved meanwhile. */
  readonly keepsCode?: boolean;
  /** It calls a module's own variables expensive, like the global scope that it lists last. */
  readonly hidesModule?: boolean;
  /** It is this engine's own debugger, which gives a type only in front of a value. */
  readonly engine?: EngineId;
}

const NATIVE: AdapterTraits = { opensQuietly: true, keepsCode: true };
const JAVASCRIPT = /^(pwa-)?(node(-terminal)?|chrome|msedge|extensionHost)$/;

/** By the `type` of a launch configuration. An unknown debugger has none of the traits. */
export function traitsOf(type: string): AdapterTraits {
  if (type === 'gdb') return { ...NATIVE, hidesUnions: true };
  const engine = ENGINES.find(({ debugged }) => debugged?.adapter === type)?.id;
  if (engine) return { opensQuietly: true, engine };
  // Visual Studio's debugger serves Unreal, whose Live Coding replaces functions.
  if (type === 'cppvsdbg') return { opensQuietly: true };
  if (JAVASCRIPT.test(type)) return { ...NATIVE, hidesModule: true };
  return /^(cppdbg|lldb(-\w+)?)$/.test(type) ? NATIVE : {};
}
