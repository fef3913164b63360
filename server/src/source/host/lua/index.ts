import type { Dialect } from '../lowering/dialect';
import { LUA_EXPRESSIONS, LUA_OPERATORS } from './expressions';
import { LUA_STATEMENTS } from './statements';

export const LUA: Dialect = {
  grammar: 'lua',
  layout: 'keywords',
  blocks: new Set(['block']),
  expressions: LUA_EXPRESSIONS,
  statements: LUA_STATEMENTS,
  operators: LUA_OPERATORS,
  debugCalls: undefined,
  misleading: undefined,
  normalForm: undefined,
  imports: () => [],
};
