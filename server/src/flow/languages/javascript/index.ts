import { type AbstractValue, knownNumber, list, NULL, UNKNOWN } from '../../values/abstract-value';
import { type Evaluated, evaluated } from '../../values/evaluated';
import { append, length, slice, visitItems } from '../collections';
import { EMPTY_LIBRARY, type LibraryFunction, type LibraryType, type Runtime, standardMath, table } from '../library';
import { type HostRules, SCRIPT_RULES } from '../rules';
import { javascriptNames } from './math';

/** Calls the closure as `map` and `forEach` do. Undefined if that could not be followed for every item. */
function resultsOf(runtime: Runtime, args: readonly Evaluated[]): AbstractValue[] | undefined {
  if (args.length !== 2) return undefined;
  const [receiver, callback] = args;
  const results: AbstractValue[] = [];
  const isComplete = visitItems(runtime, receiver, (each, position) => {
    results.push(runtime.call(callback.value, [each, knownNumber(position, 'f64'), receiver.value]));
  });
  return isComplete ? results : undefined;
}

const map: LibraryFunction = (runtime, args) => {
  const results = resultsOf(runtime, args);
  return results && evaluated(runtime.allocate(list(results)));
};

/** Writing to a frozen object throws in a module, so no line after such a write has a value to get wrong. */
const freeze: LibraryFunction = ({ isModule }, args) =>
  isModule && args.length === 1 ? evaluated(args[0].value) : undefined;

export const JAVASCRIPT: HostRules = {
  ...SCRIPT_RULES,
  locals: 'block',
  bitsOfFloats: true,
  promotesBooleans: true,
  destructures: 'vector',
  objectsAreTables: true,
  hoists: ['functions'],
  takesAnyArguments: true,
  defaults: 'if-undefined',
  constructorName: 'constructor',
  fieldInitialisers: 'after-base',
  library: {
    ...EMPTY_LIBRARY,
    math: standardMath(javascriptNames),
    functions: table({ 'Object.freeze': freeze }),
    methods: table({
      push: append(UNKNOWN),
      slice,
      map,
      forEach: (runtime, args) => resultsOf(runtime, args) && evaluated(NULL),
    }),
    properties: table({ length: length() }),
    types: table<LibraryType>({ Array: 'list', Record: 'map' }),
    readers: /^(console\.\w+|print\w*|assert|JSON\.stringify|\.(toString|toFixed|toJSON))$/,
  },
};
