import { ENGINES, type Annotation } from '../../../engines';
import type { Macro } from './macros';

// Macros of engines and platforms whose headers we do not read. They mean nothing to a value, and upset the grammar.

const withArguments = (body: string): Macro => ({ parameters: ['__VA_ARGS__'], variadic: true, body });
const MACROS: readonly (readonly [Annotation, Macro])[] = [
  ['serialized', withArguments('__declspec(serialized)')],
  ['call', withArguments('')],
  ['word', { body: '' }],
  ['const', { body: 'const' }],
];

/** Those of compilers and platforms, and the names that most libraries give theirs. */
const COMMON: readonly Partial<Record<Annotation, RegExp>>[] = [
  { call: /^(?:DECLSPEC_\w+|_(?:In|Out|Inout)\w*_(?:reads|writes|updates)\w*_)$/ },
  { word: /^[A-Z][A-Z\d_]*_(?:API|EXPORT|IMPORT|INLINE|CALLCONV|FUNC_QUALIFIER|FUNC_DECL|NOEXCEPT|NODISCARD)$/ },
  { word: /^(?:FORCE(?:NO)?INLINE\w*|WINAPI|CALLBACK|APIENTRY|Q_OBJECT)$/ },
  { word: /^(?:_(?:In|Out|Inout)(?:_opt|_z)*_|_Use_decl_annotations_)$/ },
];

const ANNOTATIONS = MACROS.flatMap(([kind, macro]) =>
  [...ENGINES.map(({ annotations }) => annotations), ...COMMON]
    .flatMap((table) => table?.[kind] ?? [])
    .map((pattern) => [pattern, macro] as const),
);

const ANY = new RegExp(ANNOTATIONS.map(([{ source }]) => source).join('|'));

export function annotation(name: string): Macro | undefined {
  return ANY.test(name) ? ANNOTATIONS.find(([pattern]) => pattern.test(name))?.[1] : undefined;
}
