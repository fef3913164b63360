import { closure } from '../lowering/functions';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostExpression, Modifier } from '../tree';
import { parameters } from './functions';
import { declaredType } from './types';

export function lambda(node: Syntax): HostExpression {
  const captures = node.need('captures');
  // `[x = 1]` declares a name that the tree has no place for.
  if (captures.child('lambda_capture_initializer')) throw new NotUnderstood();
  const declarator = node.field('declarator');
  const parameterList = declarator?.field('parameters');
  return closure(node, {
    body: node.need('body'),
    parameterList,
    signature() {
      const result = declarator?.child('trailing_return_type');
      return {
        parameters: parameterList ? parameters(parameterList) : [],
        result: result ? declaredType(result.first) : { span: captures.span, path: '' },
        modifiers: modifiersOfCaptures(captures),
      };
    },
  });
}

/** A closure that copies some variables and refers to others is not followed. */
function modifiersOfCaptures({ code }: Syntax): Modifier[] {
  const captures = code
    .slice(1, -1)
    .split(',')
    .filter((each) => each !== '' && each !== 'this');
  if (captures.every((each) => each.startsWith('&'))) return [];
  return captures.some((each) => /[&*]/.test(each)) ? ['indirect'] : ['copying'];
}
