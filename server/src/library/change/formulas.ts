import type { Budget } from '../../language/budget';
import { numberWithUnit } from '../../language/literals';
import type { Callable } from '../../language/signature';
import type { Expression } from '../../language/syntax';
import { childrenOf } from '../../language/tree';
import type { Formula, FunctionValue } from '../../language/value';
import {
  applied,
  derivativeOf,
  literal,
  negated,
  power,
  product,
  quotient,
  substitute,
  sum,
} from '../../math/calculus/algebra';
import { evaluateTerm, isConstant, isElementary, sizeOf, type Term } from '../../math/calculus/term';

/** A larger formula is of no use to read, and differences serve as well. */
const MAX_TERM = 400;
/** About the work, in evaluation steps, of simplifying and writing even a small formula. */
const DERIVING_STEPS = 1000;
const MAX_LANDMARKS = 32;

/** What `derivative(f)` made a function from. */
export interface Derivation {
  readonly original: FunctionValue;
  /** One for each order up to its own; nothing from where there is no formula. */
  readonly terms: readonly (Term | undefined)[];
}

export const derivations = new WeakMap<Callable, Derivation>();

export function deriveOnceMore(f: FunctionValue, budget: Budget): Derivation {
  const { original, terms } = derivations.get(f.value) ?? { original: f, terms: [] };
  const variable: Term = { kind: 'variable', name: original.formula?.parameters[0] ?? 'x' };
  const term = callTerm(f, [variable], budget);
  budget.spend(DERIVING_STEPS + terms.length + (term ? sizeOf(term) ** 2 : 0));
  return { original, terms: [...terms, term && manageable(derivativeOf(term))] };
}

const manageable = (term: Term | undefined) => (term && sizeOf(term) <= MAX_TERM ? term : undefined);
const logarithm = (base: number) => (u: Term) => quotient(applied('log', u), applied('log', literal(base)));

const OF_ONE = new Map<string, (u: Term) => Term>([
  ['exp2', (u) => power(literal(2), u)],
  ['log2', logarithm(2)],
  ['log10', logarithm(10)],
  ['inversesqrt', (u) => quotient(literal(1), applied('sqrt', u))],
]);

const OPERATORS = new Map<string, (left: Term, right: Term) => Term>([
  ['+', sum],
  ['-', (left, right) => sum(left, negated(right))],
  ['*', product],
  ['/', quotient],
  ['^', power],
  ['**', power],
]);

/** The functions whose bodies are being read, so that one that calls itself is given up. */
type Callers = readonly FunctionValue[];

/** Nothing unless the function is elementary. */
function callTerm(f: FunctionValue, args: readonly Term[], budget: Budget, callers: Callers = []): Term | undefined {
  const { formula, value: callable } = f;
  if (formula) {
    if (formula.parameters.length !== args.length || callers.includes(f)) return undefined;
    return budget.descend(() => read(formula.body, { formula, args, budget, callers: [...callers, f] }));
  }
  const derived = derivations.get(callable)?.terms.at(-1);
  if (derived) return args.length === 1 ? substitute(derived, args[0]) : undefined;
  // A user's own function may bear the name of one of the library's, and only the library's have examples.
  if (!('examples' in (callable.otherwise ?? callable))) return undefined;
  const { name } = callable;
  if (args.length === 2) return name === 'pow' ? power(args[0], args[1]) : undefined;
  if (args.length !== 1) return undefined;
  return isElementary(name) ? applied(name, args[0]) : OF_ONE.get(name)?.(args[0]);
}

interface FormulaCall {
  readonly formula: Formula;
  readonly args: readonly Term[];
  readonly budget: Budget;
  readonly callers: Callers;
}

function read(node: Expression, reading: FormulaCall): Term | undefined {
  const { formula, args, budget, callers } = reading;
  if (node.kind === 'number' || node.kind === 'name') {
    if (node.kind === 'name' && formula.parameters.includes(node.name))
      return args.at(formula.parameters.indexOf(node.name));
    const value = node.kind === 'name' ? formula.lookUp(node.name) : numberWithUnit(node.value, node.unit);
    if (value?.kind !== 'number') return undefined;
    return node.kind === 'name' ? { kind: 'constant', name: node.name, value: value.value } : literal(value.value);
  }
  const parts: Term[] = [];
  for (const child of node.kind === 'call' ? node.args.map(({ value }) => value) : childrenOf(node)) {
    const part = read(child, reading);
    if (!part) return undefined;
    budget.spend(sizeOf(part));
    parts.push(part);
  }
  switch (node.kind) {
    case 'group':
      return parts[0];
    case 'unary':
      return node.operator === '-' ? negated(parts[0]) : node.operator === '+' ? parts[0] : undefined;
    case 'binary':
      return manageable(OPERATORS.get(node.operator)?.(parts[0], parts[1]));
    case 'call': {
      const { callee } = node;
      if (callee.kind !== 'name' || formula.parameters.includes(callee.name)) return undefined;
      const f = formula.lookUp(callee.name);
      return f?.kind === 'function' && !node.args.at(-1)?.name
        ? manageable(callTerm(f, parts, budget, callers))
        : undefined;
    }
    default:
      return undefined;
  }
}

const COMPARISONS = ['-', '<', '<=', '>', '>=', '==', '!='];

/**
 * The places that a function's text points at: where a linear part such as `1000*x - 300` is zero, and each number
 * that it names. A spike or a step too narrow for sampling to find nearly always stands on one.
 */
export function landmarksOf(f: FunctionValue, budget: Budget): number[] {
  const [zeros, numbers] = [new Set([0]), new Set<number>()];
  const functions = new Set([derivations.get(f.value)?.original ?? f]);

  function visit(node: Expression, reading: FormulaCall): void {
    budget.spend();
    const value = node.kind === 'name' ? reading.formula.lookUp(node.name) : undefined;
    if (value?.kind === 'function') functions.add(derivations.get(value.value)?.original ?? value);
    if (value?.kind === 'number') numbers.add(value.value);
    if (node.kind === 'number' || node.kind === 'unary' || node.kind === 'binary') {
      const isComparison = node.kind === 'binary' && COMPARISONS.includes(node.operator);
      const term = read(isComparison ? { ...node, operator: '-' } : node, reading);
      const slope = term && derivativeOf(term);
      if (term && isConstant(term)) numbers.add(evaluateTerm(term, 0).value);
      else if (slope && isConstant(slope)) zeros.add(-evaluateTerm(term, 0).value / evaluateTerm(slope, 0).value);
    }
    for (const child of childrenOf(node)) visit(child, reading);
  }

  for (const { formula } of functions) {
    if (formula) visit(formula.body, { formula, args: [{ kind: 'variable', name: 'x' }], budget, callers: [] });
  }
  return [...new Set([...zeros, ...numbers])].filter(Number.isFinite).slice(0, MAX_LANDMARKS);
}
