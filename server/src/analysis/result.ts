import type { Language } from '../conventions/languages';
import { checkHolds } from '../language/check';
import { updatedCheck } from '../language/check-update';
import { display } from '../language/display';
import { toLiteral } from '../language/display/literal';
import type { Fact, Known, Unknown } from '../language/fact';
import { type Parsed, parseStatement } from '../language/parser/statements';
import type { Problem } from '../language/problem';
import type { Span } from '../language/span';
import type { Check, Expression } from '../language/syntax';
import type { Value } from '../language/value';
import type { Entry } from './entries';

/** The outcome of evaluating one entry. */
export interface Result {
  readonly entry: Entry;
  /** One for each expression of the statement: its value, or those of a `given`. */
  readonly facts: readonly Fact[];
  readonly notes: readonly string[];
  /** The value to show beside it. A failed check keeps its value. */
  readonly shown?: Known;
  readonly problem?: Problem;
  readonly isExplicit: boolean;
}

/** Whether an entry is certainly meant as math, so that its failure is always reported. Any other comment may be prose. */
export function isExplicit(entry: Entry, language: Language): boolean {
  if (language === 'gmath') return true;
  const { statement, problem } = entry.parsed;
  if (problem) return problem.code === 'limit-exceeded' && endsInCheck(entry.text);
  return statement.kind !== 'value' || statement.check !== undefined;
}

/** For a statement that is too large to parse. Its check must not pass in silence. */
function endsInCheck(text: string): boolean {
  const arrow = text.lastIndexOf('=>');
  return arrow >= 0 && !parseStatement(`0 ${text.slice(arrow)}`).problem;
}

/** Applies the check and the quiet rules to an entry that has been evaluated. */
export function toResult(
  entry: Entry,
  { statement, problem }: Parsed,
  facts: readonly Fact[],
  notes: readonly string[],
  language: Language,
): Result {
  const explicit = isExplicit(entry, language);
  if (problem) return { entry, facts, notes, problem, isExplicit: explicit };
  if (statement.kind !== 'value') {
    const problems =
      statement.kind === 'given'
        ? statement.bindings.map(({ value }, position) => problemOf(facts[position], value.span))
        : [];
    return { entry, facts, notes, problem: problems.find((found) => found !== undefined), isExplicit: explicit };
  }
  const { name, expression, check } = statement;
  const fact = facts[0];
  if (fact.status !== 'known')
    return { entry, facts, notes, problem: problemOf(fact, expression.span), isExplicit: explicit };
  const isShown = explicit || name !== undefined || !mayBeProse(expression, fact.value);
  return {
    entry,
    facts,
    notes,
    shown: isShown ? fact : undefined,
    problem: check && checkProblem(fact.value, check, entry.text),
    isExplicit: explicit,
  };
}

/** A default value such as `0.3f` or `false`, or a word that happens to name a function of ours. */
function mayBeProse(expression: Expression, value: Value): boolean {
  switch (expression.kind) {
    case 'number':
    case 'string':
    case 'boolean':
      return true;
    case 'unary':
      return '+-'.includes(expression.operator) && expression.operand.kind === 'number';
    case 'group':
      return mayBeProse(expression.inner, value);
    default:
      return expression.kind !== 'call' && value.kind === 'function' && !value.formula;
  }
}

function problemOf(fact: Fact, span: Span): Problem | undefined {
  if (fact.status === 'known') return undefined;
  if (fact.status === 'failed') return fact.problem;
  const hint = fact.inputs.length > 0 ? `Supply a value above, with: given ${fact.inputs[0].name} = …` : undefined;
  return { code: 'unknown-value', span, message: describeUnknown(fact), hint };
}

export function describeUnknown({ inputs, reason }: Unknown): string {
  if (inputs.length === 0) return reason ?? 'This has no value before the program runs.';
  return `This depends on ${inputs.map(({ name }) => name).join(', ')}.`;
}

function checkProblem(value: Value, check: Check, statement: string): Problem | undefined {
  if (checkHolds(value, check)) return undefined;
  const text = updatedCheck(value, check, /=>.*°/.test(statement) ? '°' : 'deg');
  return {
    code: 'check-failed',
    span: check.span,
    message: `The check fails: the value is ${toLiteral(value) ?? display(value)}.`,
    fix: text === undefined ? undefined : { title: 'Update check', edits: [{ span: check.span, text }] },
  };
}
