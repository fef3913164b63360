import type { Environment } from './environment';
import type { Evaluation } from './evaluation';
import { Evaluator } from './evaluator';
import { Halt, mergeByName, type Fact, type Input } from './fact';
import { requirementsOf } from './requirements';
import type { Expression } from './syntax';
import type { Trace } from './trace';

export interface Outcome {
  readonly fact: Fact;
  /** The notes of the functions that were called: a gimbal lock, the plane that culls. */
  readonly notes: readonly string[];
}

export function evaluate(expression: Expression, environment: Environment, evaluation: Evaluation): Outcome {
  const evaluator = new Evaluator(environment, evaluation);
  const fact = attempt(expression, evaluator, evaluation);
  return { fact: withAllInputs(fact, expression, environment), notes: evaluator.notes };
}

/** Slower than `evaluate`. Where the whole has no value, the parts that were reached still do. */
export function trace(expression: Expression, environment: Environment, evaluation: Evaluation): Trace {
  const evaluator = new Evaluator(environment, evaluation);
  const traces: Trace[] = (evaluator.traces = []);
  const fact = attempt(expression, evaluator, evaluation);
  const whole: Trace = traces.at(0) ?? { span: expression.span, form: 'other', fact, operands: [] };
  return { ...whole, fact: withAllInputs(fact, expression, environment) };
}

function attempt(expression: Expression, evaluator: Evaluator, evaluation: Evaluation): Fact {
  try {
    return evaluation.conclude(evaluator.evaluate(expression));
  } catch (error) {
    if (error instanceof Halt) return error.fact;
    // Nesting and call depth are each bounded, but together they can still outgrow the stack.
    if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
    return {
      status: 'failed',
      problem: {
        code: 'limit-exceeded',
        span: expression.span,
        message: 'This goes past the limits of nesting and nested calls.',
      },
    };
  }
}

/** Evaluation stops at the first unknown name, but the user wants to hear of them all. */
function withAllInputs(fact: Fact, expression: Expression, environment: Environment): Fact {
  if (fact.status !== 'unknown') return fact;
  let inputs: readonly Input[] = fact.inputs;
  for (const required of requirementsOf(expression, environment, () => false)) {
    if (required.status === 'unknown') inputs = mergeByName(inputs, required.inputs);
  }
  return { ...fact, inputs };
}
