import { MISLEADING } from '../spellings';
import type { Dialect } from '../lowering/dialect';
import type { Syntax } from '../parsing/syntax';
import { CSHARP_DECLARATIONS, items, usings } from './declarations';
import { CSHARP_EXPRESSIONS, CSHARP_OPERATORS } from './expressions';
import { CSHARP_STATEMENTS } from './statements';

const DESIGNATIONS = [
  'declaration_expression',
  'declaration_pattern',
  'var_pattern',
  'recursive_pattern',
  'list_pattern',
  'parenthesized_variable_designation',
];

export const CSHARP: Dialect = {
  grammar: 'c_sharp',
  layout: 'braces',
  blocks: new Set(['block', 'declaration_list']),
  expressions: CSHARP_EXPRESSIONS,
  statements: { ...CSHARP_DECLARATIONS, ...CSHARP_STATEMENTS },
  operators: CSHARP_OPERATORS,
  debugCalls: /^(?:\w+\.)*(?:Debug\.(?:Assert|LogAssertion)\w*|Assert\.\w+)$/,
  misleading: MISLEADING.escapedOrInvisible,
  normalForm: undefined,
  boundInside,
  items,
  imports: usings,
};

function boundInside(node: Syntax): Syntax[] {
  const designations = node.descendants(...DESIGNATIONS).filter((each) => each.field('type')?.type !== 'pointer_type');
  // The grammar reads `a is var (b, c)` as a call.
  const calls = node.mentions('var', /\bis var\(/) ? node.descendants('invocation_expression') : [];
  const tuples = calls.filter(({ first }) => /\bis var$/.test(first.code));
  return [
    ...designations.flatMap((each) => each.fields('name')),
    ...tuples.flatMap(({ last }) => last.descendants('identifier')),
  ];
}
