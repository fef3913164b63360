import type { Dialect } from '../lowering/dialect';
import { RUST_CONTROL } from './control';
import { RUST_EXPRESSIONS, RUST_OPERATORS } from './expressions';
import { imports } from './imports';
import { RUST_ITEMS } from './items';

export const RUST: Dialect = {
  grammar: 'rust',
  layout: 'braces',
  blocks: new Set(['block', 'declaration_list']),
  expressions: RUST_EXPRESSIONS,
  statements: { ...RUST_ITEMS, ...RUST_CONTROL },
  operators: RUST_OPERATORS,
  debugCalls: undefined,
  misleading: undefined,
  normalForm: 'NFC',
  imports,
};
