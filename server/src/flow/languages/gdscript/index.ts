import { type AbstractValue, knownNumber, NULL } from '../../values/abstract-value';
import { evaluated } from '../../values/evaluated';
import { hostTypeOf, typeOfValue } from '../../values/queries';
import { append, concatenate, copy, first, last, len, length, range, slice } from '../collections';
import { EMPTY_LIBRARY, type LibraryType, type Runtime, table } from '../library';
import { type HostRules, STATIC_RULES } from '../rules';

/** `for i in 5` counts up to the number, in its type. */
function countUpTo(runtime: Runtime, bound: AbstractValue): AbstractValue | undefined {
  if (hostTypeOf(bound)?.kind !== 'number') return undefined;
  const numbers = evaluated(runtime.range([knownNumber(0, 'i64'), bound]));
  return runtime.memory.contentOf(runtime.convert(numbers, { kind: 'list', item: typeOfValue(bound) }));
}

/** Its math is Godot's, and is bound with the engine. */
export const GDSCRIPT: HostRules = {
  ...STATIC_RULES,
  fileIsClass: true,
  whole: 'i64',
  wraps: 'none',
  isStatic: false,
  emptyIsFalse: true,
  zeroVectorIsFalse: true,
  indexesFromEnd: true,
  sharesObjects: true,
  valuesAreImmutable: true,
  constantsAreDeep: true,
  uninitialised: 'zeroed',
  constructorName: '_init',
  // Godot 3 and Godot 4 differ.
  baseConstructor: 'unspecified',
  hasGlobalClasses: true,
  library: {
    ...EMPTY_LIBRARY,
    functions: table({ range, len }),
    methods: table({
      size: length(),
      'append|push_back': append(NULL),
      duplicate: copy,
      slice,
      front: first,
      back: last,
    }),
    operators: table({ '+': concatenate }),
    types: table<LibraryType>({ Array: 'list' }),
    iterate: countUpTo,
    invokers: { containers: 'new', functions: 'call' },
    readers: /^(print\w*|assert|str|JSON\.stringify|\.to_string)$/,
    inertBases: /^(I[A-Z]|RefCounted$)/,
  },
};
