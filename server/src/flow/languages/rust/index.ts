import { NULL } from '../../values/abstract-value';
import { withProvenance } from '../../values/derive';
import { evaluated } from '../../values/evaluated';
import { flatten } from '../../values/facts';
import { applyPure } from '../../values/parts';
import { hostOf, isScalarType } from '../../values/types';
import { append, enumerated, length, listOf, rearrange, repeat, sliced, swap } from '../collections';
import { EMPTY_LIBRARY, type LibraryFunction, type LibraryType, standardMath, table } from '../library';
import { type HostRules, STATIC_RULES } from '../rules';
import { rustNames } from './math';

/** An iterator over a list is represented by that list. */
const iter: LibraryFunction = ({ memory }, args) => {
  const content = memory.contentOf(args[0].value);
  return content.kind === 'list' && args.length === 1 ? evaluated(content) : undefined;
};

const enumerate: LibraryFunction = (runtime, [receiver]) => {
  const source = listOf(runtime, receiver);
  return source && evaluated(enumerated(source, 'u64'));
};

const sum: LibraryFunction = (runtime, [receiver]) => {
  const source = listOf(runtime, receiver);
  if (!source || source.items.length === 0) return undefined;
  const total = source.items.reduce((left, right) => runtime.operate('+', [left, right]));
  return evaluated(withProvenance(total, source.provenance));
};

const clone: LibraryFunction = ({ memory }, args) => {
  const content = memory.contentOf(args[0].value);
  return content.kind === 'known' && args.length === 1 ? evaluated(content) : undefined;
};

/** `into` converts to the type that its context expects, by that type's `from` if one is bound. */
const into: LibraryFunction = (runtime, args) => {
  const host = hostOf(runtime.expectedType);
  if (!host || args.length !== 1) return undefined;
  const from = isScalarType(host) ? undefined : runtime.vocabulary.find(`${host.name}.from`);
  const source = flatten(args[0].value, runtime.memory);
  const made = from?.kind === 'function' ? applyPure(from.value, [source], runtime.evaluation) : undefined;
  return made ?? evaluated(runtime.convert(args[0], runtime.expectedType, true));
};

export const RUST: HostRules = {
  ...STATIC_RULES,
  whole: 'i64',
  fraction: undefined,
  infersLiterals: true,
  wraps: 'none',
  saturates: true,
  notIsBitwise: true,
  compoundAssignment: 'own',
  pointers: 'borrowed',
  uninitialised: 'unusable',
  hoists: ['functions', 'statics'],
  implicitThis: false,
  filesAreModules: true,
  moduleKeywords: { root: 'crate', parent: 'super' },
  library: {
    ...EMPTY_LIBRARY,
    math: standardMath(rustNames),
    functions: table({
      'mem.swap|std.mem.swap|core.mem.swap': (runtime, args) =>
        swap(
          runtime,
          args.map((each) => runtime.dereference(each)),
        ),
    }),
    methods: table({
      len: length('u64'),
      push: append(NULL),
      'iter|into_iter|copied|cloned': iter,
      rev: rearrange((items) => items.toReversed()),
      step_by: rearrange((items, [step = 0]) => (step > 0 ? sliced(items, [0, items.length, step]) : undefined)),
      repeat,
      enumerate,
      sum,
      clone,
      into,
    }),
    types: table<LibraryType>({ Vec: 'list', tuple: 'tuple', HashMap: 'map' }),
    readers: /^(print\w*|\.to_string)$/,
  },
};
