import { evaluated } from '../../values/evaluated';
import { EMPTY_LIBRARY, standardMath, table } from '../library';
import { type HostRules, SCRIPT_RULES } from '../rules';
import { luaNames } from './math';

export const LUA: HostRules = {
  ...SCRIPT_RULES,
  remainder: 'floors',
  zeroIsFalse: false,
  firstIndex: 1,
  objectsAreTables: true,
  takesAnyArguments: true,
  library: {
    ...EMPTY_LIBRARY,
    math: standardMath(luaNames),
    // The table that `assert` returns is the very one that it was given.
    functions: table({
      assert: (_, args) => (args.at(0)?.value.kind === 'reference' ? evaluated(args[0].value) : undefined),
    }),
    readers: /^(print\w*|tostring|assert)$/,
  },
};
