import { type AbstractList, type AbstractValue, known, list, NULL } from '../../values/abstract-value';
import { unknownFrom } from '../../values/derive';
import { evaluated } from '../../values/evaluated';
import { applyPure } from '../../values/parts';
import { provenanceOf } from '../../values/provenance';
import { hostTypeOf } from '../../values/queries';
import { OPAQUE } from '../../values/storage';
import { append, concatenate, copy, enumerated, len, listOf, range, rearrange, repeat, sliced } from '../collections';
import { EMPTY_LIBRARY, type LibraryFunction, type LibraryType, type Runtime, standardMath, table } from '../library';
import { type HostRules, SCRIPT_RULES } from '../rules';
import { pythonNames } from './math';

const SPECIAL_METHODS = table({ '+': '__add__', '-': '__sub__', '*': '__mul__', '/': '__truediv__' });

/** The numbers that one of the engine's values gives to a loop. */
function iterate({ evaluation }: Runtime, content: AbstractValue): AbstractValue | undefined {
  const method = hostTypeOf(content)?.method('__iter__');
  const listed = method && applyPure(method, [content], evaluation)?.value;
  if (listed?.kind !== 'known' || listed.concrete.kind !== 'list') return undefined;
  const items = listed.concrete.value.map((each) => known(each));
  return items.every(({ concrete }) => concrete.kind === 'number') ? list(items, listed.provenance) : undefined;
}

/** An iterator runs out, and sees later changes to its lists. So it is followed only as the source of a loop. */
function iterator(itemsOf: (lists: readonly AbstractList[]) => AbstractList['items'] | undefined): LibraryFunction {
  return (runtime, args) => {
    if (args.length === 0 || !runtime.isOnlyIterated(/^(enumerate|zip|reversed|len)$/)) return undefined;
    const lists = args.map((argument) => listOf(runtime, argument));
    if (!lists.every((each) => each !== undefined)) return undefined;
    const items = itemsOf(lists);
    return items && evaluated(list(items, provenanceOf(lists)));
  };
}

const zip = iterator((lists) => {
  const count = Math.min(...lists.map(({ items }) => items.length));
  return Array.from({ length: count }, (_, position) => list(lists.map(({ items }) => items[position])));
});

function collect(isObject: boolean): LibraryFunction {
  return (runtime, args) => {
    const source = args.length === 1 ? listOf(runtime, args[0]) : undefined;
    const result = source && list(source.items, source.provenance);
    return result && evaluated(isObject ? runtime.allocate(result) : result);
  };
}

/** `items[from:to:step]`. It changes nothing, but a slice of an unknown object may share that object's storage. */
const subscript: LibraryFunction = (runtime, args) => {
  const result = rearrange(sliced)(runtime, args);
  if (!result) runtime.memory.escape(args[0].value);
  return result ?? evaluated(unknownFrom(args.map(({ value }) => runtime.memory.contentOf(value))), OPAQUE);
};

/** For a function that means something else for one of the engine's values, though a loop can run over that too. */
function ofList(apply: LibraryFunction): LibraryFunction {
  return (runtime, args) =>
    runtime.memory.contentOf(args[0].value).kind === 'list' ? apply(runtime, args) : undefined;
}

const times = ofList(repeat);

/** `+=` and `*=` change a list in place, so that its other names see it. */
function inPlace(operator: LibraryFunction): LibraryFunction {
  return (runtime, [target, right]) => {
    const subject = runtime.dereference(target);
    if (subject.value.kind !== 'list' || target.value.kind !== 'reference') return undefined;
    const result = operator(runtime, [target, right]);
    if (!result) return runtime.callOpaque([right], target);
    runtime.write(subject, runtime.memory.contentOf(result.value));
    return evaluated(target.value);
  };
}

export const PYTHON: HostRules = {
  ...SCRIPT_RULES,
  locals: 'function',
  whole: 'i64',
  remainder: 'floors',
  refusesZeroDivisor: true,
  emptyIsFalse: true,
  compoundAssignment: 'either',
  indexesFromEnd: true,
  defaults: 'at-definition',
  constructorName: '__init__',
  fieldInitialisers: 'once',
  operatorName: (symbol, operandCount) => (operandCount === 2 ? SPECIAL_METHODS.get(symbol) : undefined),
  library: {
    ...EMPTY_LIBRARY,
    math: standardMath(pythonNames),
    functions: table({
      range,
      len,
      zip,
      enumerate: iterator((lists) => (lists.length === 1 ? enumerated(lists[0], 'i64').items : undefined)),
      reversed: iterator((lists) => (lists.length === 1 ? lists[0].items.toReversed() : undefined)),
      list: collect(true),
      tuple: collect(false),
    }),
    methods: table({ append: append(NULL), copy: ofList(copy), '[:]': subscript }),
    operators: table({ '+': concatenate, '*': times, '+=': inPlace(concatenate), '*=': inPlace(times) }),
    types: table<LibraryType>({ 'list|List': 'list', tuple: 'tuple', 'dict|Dict': 'map' }),
    iterate,
    readers: /^(print\w*|str|repr|gl(Program)?Uniform\w+)$/,
    inertBases: /^(I[A-Z]|object$)/,
  },
};
