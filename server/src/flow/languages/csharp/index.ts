import { UNKNOWN } from '../../values/abstract-value';
import { append, item, length } from '../collections';
import { EMPTY_LIBRARY, type LibraryType, standardMath, table } from '../library';
import { type HostRules, STATIC_RULES } from '../rules';
import { dotnetNames } from './math';

const TUPLE_ITEMS = Object.fromEntries(
  Array.from({ length: 9 }, (_, position) => [`Item${position + 1}`, item(() => position)]),
);

export const CSHARP: HostRules = {
  ...STATIC_RULES,
  narrowsArguments: false,
  readsTargetFirst: true,
  sharesObjects: true,
  referencesAreNames: true,
  gettersCopy: true,
  hoists: ['functions'],
  overloads: true,
  hasExtensionMethods: true,
  hasGlobalClasses: true,
  library: {
    ...EMPTY_LIBRARY,
    math: standardMath(dotnetNames),
    methods: table({ Add: append(UNKNOWN) }),
    properties: table({ 'Length|Count': length(), ...TUPLE_ITEMS }),
    types: table<LibraryType>({
      List: 'list',
      tuple: 'tuple',
      Dictionary: 'map',
      'Func|System.Func': 'function',
      'Action|System.Action': 'procedure',
    }),
    readers: /^((System\.)?Console\.Write\w*|print\w*|\.(ToString|GetHashCode|Equals))$/,
    inertBases: /^(I[A-Z]|object$)/,
  },
};
