import { MISLEADING } from '../spellings';
import { blankComments } from '../../comments';
import type { Dialect } from '../lowering/dialect';
import { isSound } from '../lowering/recovery';
import type { Syntax } from '../parsing/syntax';
import { C_DECLARATIONS, usings } from './declarations';
import { C_EXPRESSIONS, C_OPERATORS } from './expressions';
import { respellShader } from './shaders';
import { C_STATEMENTS } from './statements';

export const CPP: Dialect = {
  grammar: 'cpp',
  layout: 'braces',
  blocks: new Set(['compound_statement', 'declaration_list', 'field_declaration_list']),
  expressions: C_EXPRESSIONS,
  statements: { ...C_DECLARATIONS, ...C_STATEMENTS },
  operators: C_OPERATORS,
  debugCalls: /^(?:assert|check(?:f|Slow|fSlow)?)$/,
  misleading: MISLEADING.preprocessed,
  normalForm: undefined,
  tolerates: hasOnlyBrokenHead,
  imports: usings,
};

export const C: Dialect = { ...CPP, debugCalls: /^assert$/ };

export const SHADER: Dialect = { ...CPP, debugCalls: undefined, adapt: respellShader };

/** An unknown macro among a function's specifiers or parameters leaves its body as good as any. */
function hasOnlyBrokenHead(node: Syntax): boolean {
  const body = node.type === 'function_definition' ? node.field('body') : undefined;
  if (!body || !isSound(body)) return false;
  return !/[{};]/.test(blankComments(node.source.parsed.text.slice(node.start, body.start), node.source.language));
}
