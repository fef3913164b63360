import { joinSpans } from '../../../language/span';
import type { NameNode } from '../../../language/syntax';
import { isPlainPath } from '../../any-script';
import { blockOf, evaluated, expression } from '../lowering/lower';
import { opaque, unknownResult, withBindings } from '../lowering/opaque';
import { binary, type Choice, firstThatHolds, MAX_CHOICES, startOf } from '../lowering/synthetic';
import { NotUnderstood, required, type Syntax } from '../parsing/syntax';
import type { HostExpression, HostStatement } from '../tree';
import { asOneStatement, blockValue } from './blocks';
import { boundNames, condition, destructured } from './patterns';

interface Arm {
  readonly node: Syntax;
  /** None for a last `_`. A pattern that does more than compare is an opaque node. */
  readonly tests: readonly HostExpression[];
  readonly names: readonly NameNode[];
}

export function matchStatement(node: Syntax): HostStatement {
  const cases = arms(node).map(({ node: arm, tests, names }) => {
    return { tests, body: withBindings(blockOf(arm.span, [asOneStatement(arm.need('value'))]), names) };
  });
  return { kind: 'switch', span: node.span, subject: subjectOf(node), cases, fallsThrough: false };
}

/** The arms are exhaustive, so the last needs no test. */
export function matchValue(node: Syntax): HostExpression {
  const { span } = node;
  const subject = subjectOf(node);
  const isRepeatable = isPlainPath(node.need('value').code);
  const choices = arms(node).map((arm): Choice => {
    const value = blockValue(arm.node.need('value'), arm.names);
    const test = (isRepeatable ? comparison(subject, arm) : undefined) ?? unknownResult(startOf(span), arm.tests, true);
    return { span: joinSpans(value.span, span), test, value };
  });
  const result = firstThatHolds(choices.slice(0, -1), required(choices.at(-1)).value);
  return { kind: 'block-expression', span, statements: [evaluated(subject)], result };
}

/** Nothing unless the arm's pattern is a range or literals. */
function comparison(subject: HostExpression, { node, tests }: Arm): HostExpression | undefined {
  const span = startOf(node.span);
  const range = rangeIn(node.need('pattern'));
  if (range) {
    const [from, to] = range.children.map(expression);
    return binary(
      span,
      '&&',
      binary(span, '>=', subject, from),
      binary(span, range.has('..') ? '<' : '<=', subject, to),
    );
  }
  if (tests.length === 0 || tests.length > MAX_CHOICES || tests.some(({ kind }) => kind === 'opaque')) return undefined;
  return tests
    .map((test) => binary(span, '==', subject, test))
    .reduce((left, right) => binary(span, '||', left, right));
}

/** The pattern `0..=5` or `0.0..0.5`, without a guard. */
function rangeIn({ all }: Syntax): Syntax | undefined {
  const isClosed = all.length === 1 && all[0].type === 'range_pattern' && all[0].children.length === 2;
  return isClosed ? all[0] : undefined;
}

function subjectOf(node: Syntax): HostExpression {
  const value = node.need('value');
  const binds = node.need('body').children.some((arm) => boundNames(arm.need('pattern')).length > 0);
  return binds ? destructured(value, node.need('body')) : expression(value);
}

function arms(node: Syntax): Arm[] {
  const list = node.need('body').children;
  if (list.length > MAX_CHOICES) throw new NotUnderstood();
  return list.map((arm) => {
    if (arm.child('attribute_item')) throw new NotUnderstood();
    const whole = arm.need('pattern');
    const guard = whole.field('condition');
    const [shape] = whole.all;
    const names = [...boundNames(shape), ...(guard ? condition(guard).names : [])];
    if (guard) return { node: arm, tests: [opaque(guard)], names };
    if (shape.type === '_' && arm === list.at(-1)) return { node: arm, tests: [], names };
    return { node: arm, tests: testsOf(shape), names };
  });
}

function testsOf(shape: Syntax): HostExpression[] {
  if (shape.type === 'or_pattern') return shape.children.flatMap(testsOf);
  const isLiteral = /^(?:integer|boolean|negative)_literal$|^scoped_identifier$/.test(shape.type);
  return [isLiteral ? expression(shape) : unknownResult(shape.span, [], true)];
}
