import { isPlainPath } from '../../any-script';
import { blockOf, expression } from '../lowering/lower';
import { binary, type Choice, firstThatHolds, MAX_CHOICES, startOf } from '../lowering/synthetic';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostExpression } from '../tree';

/** A chain of conditionals, for a subject that can be read again and patterns that only compare. */
export function switchExpression(node: Syntax): HostExpression {
  const [written] = node.all;
  const arms = node.childrenOf('switch_expression_arm');
  if (!isPlainPath(written.code) || arms.length > MAX_CHOICES) throw new NotUnderstood();
  const subject = expression(written);
  const choices = arms.map((arm) => {
    const value = expression(required(arm.all.at(-1)));
    return { span: startOf(value.span), test: testOfArm(arm, subject), value };
  });
  const chain = firstThatHolds(choices.slice(0, -1), orThrow(required(choices.at(-1))));
  return chain.kind === 'conditional' ? { ...chain, span: node.span } : chain;
}

/** The last arm. Where that does not fit either, the expression throws. */
function orThrow({ span, test, value }: Choice): HostExpression {
  if (test.kind === 'boolean') return value;
  const guard = {
    kind: 'if',
    span,
    condition: test,
    whenTrue: blockOf(span, []),
    whenFalse: { kind: 'throw', span },
  } as const;
  return { kind: 'block-expression', span: value.span, statements: [guard], result: value };
}

function testOfArm(arm: Syntax, subject: HostExpression): HostExpression {
  const test = testOf(arm.all[0], subject);
  const guard = arm.child('when_clause');
  return guard ? joined('&&', test, expression(guard.last)) : test;
}

function testOf(pattern: Syntax, subject: HostExpression): HostExpression {
  const { all, type, text } = pattern;
  if (type === 'discard') return { kind: 'boolean', span: startOf(pattern.span), value: true };
  if (isComparison(pattern)) return joined('==', subject, expression(all[0]));
  if (type === 'relational_pattern') return joined(all[0].text, subject, expression(all[1]));
  // The grammar is not trusted with the precedence of `and`, `or` and `not`.
  const isUniform = new Set(text.match(/\b(?:and|or|not)\b/g)).size === 1;
  if (!isUniform || (type !== 'and_pattern' && type !== 'or_pattern')) throw new NotUnderstood();
  return joined(type === 'and_pattern' ? '&&' : '||', testOf(all[0], subject), testOf(all[2], subject));
}

function joined(operator: string, left: HostExpression, right: HostExpression): HostExpression {
  return binary(startOf(right.span), operator, left, right);
}

/** Whether the pattern is the same as `==`, which `float.NaN` is not: it matches a NaN. */
export function isComparison({ type, text }: Syntax): boolean {
  return type === 'constant_pattern' && !/\bNaN$/.test(text);
}
