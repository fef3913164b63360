import { NULL, UNKNOWN } from '../../values/abstract-value';
import { evaluated } from '../../values/evaluated';
import { hostTypeOf } from '../../values/queries';
import { storageOfPart } from '../../values/storage';
import { isScalarType } from '../../values/types';
import { append, first, item, last, length, swap } from '../collections';
import { EMPTY_LIBRARY, type LibraryFunction, type LibraryType, standardMath, table } from '../library';
import { type HostRules, STATIC_RULES } from '../rules';
import { cNames } from './math';

/** GLM's `value_ptr`. What is written through the pointer changes the vector in a way that we do not follow. */
const valuePointer: LibraryFunction = (runtime, args) =>
  args.length === 1 ? runtime.pointerTo(evaluated(args[0].value, storageOfPart(args[0].storage, '*'))) : undefined;

/** A stream reads into its right side, and Unreal's archives do so with `<<` as well. The result is left open. */
const stream: LibraryFunction = (runtime, operands) => {
  const left = runtime.memory.contentOf(operands[0].value);
  if (left.kind === 'unknown' && /^(std\.)?(cout|cerr|clog)$/.test(left.path ?? '')) return evaluated(left);
  if (!isScalarType(hostTypeOf(left))) runtime.callOpaque(operands);
  return undefined;
};

export const C: HostRules = {
  ...STATIC_RULES,
  wraps: 'unsigned',
  promotesBooleans: true,
  orderIsUnspecified: true,
  pointers: 'raw',
  hasHeaders: true,
  library: {
    ...EMPTY_LIBRARY,
    math: standardMath(() => cNames('c')),
    functions: table({
      'std.size|UE_ARRAY_COUNT|_countof|ARRAYSIZE': (runtime, args) =>
        args.length === 1 ? length('u64')(runtime, args) : undefined,
    }),
    readers:
      /^((std\.)?(print\w*|fprintf|puts|assert)|gl(Program)?Uniform\w+|\.(ToString|ToCompactString|toString|to_string|Equals))$/,
  },
};

export const CPP: HostRules = {
  ...C,
  compoundAssignment: 'own',
  destructures: 'struct',
  referencesAreNames: true,
  overloads: true,
  plainArguments: 'kept',
  fieldInitialisers: 'interleaved',
  hasSpecialMembers: true,
  library: {
    ...C.library,
    math: standardMath(() => cNames('cpp')),
    functions: new Map([
      ...C.library.functions,
      ...table({ 'std.swap|Swap': swap, 'value_ptr|glm.value_ptr': valuePointer }),
    ]),
    methods: table({
      size: length('u64'),
      Num: length(),
      push_back: append(NULL),
      Add: append(UNKNOWN),
      at: item((_, [position]) => position),
      front: first,
      back: last,
    }),
    properties: table({ first, second: item(() => 1) }),
    operators: table({ '<<': stream, '>>': stream }),
    types: table<LibraryType>({
      'array|std.array|vector|std.vector|list|TArray': 'list',
      'tuple|std.tuple|pair|std.pair': 'tuple',
      'std.map|std.unordered_map|TMap': 'map',
      'TObjectPtr|TWeakObjectPtr': 'pointer',
    }),
    returningArgument: ['min', 'max', 'clamp'],
  },
};
