import type { EngineId } from '../../conventions/engines';
import { engineOf, ENGINES } from '../../engines';
import type { DebugVariable } from '../../protocol/debugger';
import type { AdapterTraits } from './adapters';

/** What the name of a variable's type tells. */
export interface TypeName {
  /** As the engine's users write it: `vec3`, `FVector`, `float`. */
  readonly name: string;
  /** Set where the type's namespace or prefix names one. */
  readonly engine?: EngineId;
  /** Set for the small value types of math libraries, which are safe to open. `lanes` are those of a SIMD register. */
  readonly kind?: 'vector' | 'color' | 'lanes' | 'quat' | 'euler' | 'matrix' | 'transform';
  /** The number of a vector's components. */
  readonly size?: number;
}

const KINDS: readonly [TypeName['kind'], RegExp][] = [
  ['lanes', /^(__m(128d?|256d)|XMVECTOR|(Persistent)?VectorRegister\w*|float(32x4|64x2)_t)$/],
  ['quat', /^[fd]?quat(ernion)?(4?[fd])?$/i],
  ['euler', /^(Euler|FRotator(3[fd])?)$/],
  ['matrix', /^([fd]?mat(rix)?([234](x?[234])?[adf]?)?|(XM)?(float|double)[234]x[234]|XMMATRIX|Basis|Projection)$/i],
  ['transform', /^(F?Transform([23][Ddf])?|Affine3A?)$/],
  ['vector', /^([fdiu]?vec(tor)?([234]([adfi]|int)?)?|(XM)?(float|double|int)[234])$/i],
  ['color', /^(FLinear)?Color$/],
];

export function typeNameOf(variable: DebugVariable, traits: AdapterTraits): TypeName {
  // .NET's debuggers may have the type behind the name.
  const printed = traits.engine ? /^(\w+)\(/.exec(variable.value)?.[1] : / \[(.+)\]$/.exec(variable.name)?.[1];
  const full = (variable.type ?? printed ?? '').replace(/\b(const|volatile|struct|class|mut)\b|[*&]/g, '').trim();
  const engine = traits.engine ?? ENGINES.find(({ marks }) => marks.types?.test(full))?.id;
  const name = usualName(full, engine);
  // `std::vector` is a list.
  const isForeign = /^(std|alloc)::/.test(full) || (engine && engineOf(engine)?.debugged?.objects?.test(full));
  const kind = isForeign ? undefined : KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  const size = kind === 'vector' ? /[234]/.exec(name)?.[0] : undefined;
  return { name, engine, kind, size: size === undefined ? undefined : Number(size) };
}

function usualName(full: string, engine: EngineId | undefined): string {
  if (full.endsWith(']')) return 'array';
  const [, qualified = '', list = '', rest = ''] = /^([^<]*)(?:<(.*)>)?(.*)$/.exec(full) ?? [];
  // A bundler renames a class to `_Vector3` or `Vector3$1`.
  const name = (qualified.split(/::|\./).at(-1) ?? '').replace(/^_(?=[A-Z])|\$\d+$/g, '');
  const parameters = list.split(',').map((parameter) => parameter.trim());
  return (engine && engineOf(engine)?.debugged?.typeName?.(name, parameters, rest)) ?? name;
}
