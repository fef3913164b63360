import type { Budget } from './budget';
import { Refusal } from './problem';
import type { Callable, ScalarForm } from './signature';
import type { Expression } from './syntax';
import type { Formula, Value } from './value';

// Plots and integrals call a function a great many times, nearly always on plain numbers. Here such a function becomes
// a tree of closures on bare numbers. NaN stands for "ask the evaluator", and every closure passes it on.

type Compute = ScalarForm['compute'];

const MAX_PARAMETERS = 3;
/** So many nodes of closures take as long as one step of the evaluator. */
const NODES_PER_STEP = 8;

/** The result of a call, where the function has a scalar form and the arguments are plain numbers. Else undefined. */
export function tryScalarCall(callable: Callable, args: readonly Value[], budget: Budget): Value | undefined {
  const form = formFor(callable, args.length);
  if (!form) return undefined;
  const x = plainNumber(args[0]);
  const y = args.length > 1 ? plainNumber(args[1]) : 0;
  const z = args.length > 2 ? plainNumber(args[2]) : 0;
  if (Number.isNaN(x + y + z)) return undefined;
  const value = computeScalar(form, budget, x, y, z);
  return Number.isNaN(value) ? undefined : { kind: 'number', value, angle: form.angle };
}

/** NaN where the function itself must be asked. */
export function computeScalar(form: ScalarForm, budget: Budget, x: number, y = 0, z = 0): number {
  budget.spend(form.steps);
  try {
    return form.compute(x, y, z);
  } catch (error) {
    if (error instanceof Refusal) return NaN;
    throw error;
  }
}

/** A function of the expression language gains its form once it has been called a few times. */
export function formFor({ overloads }: Callable, arity: number): ScalarForm | undefined {
  const form = overloads.length > 0 ? overloads[0].scalarForm?.() : undefined;
  return form?.arity === arity ? form : undefined;
}

function plainNumber(value: Value | undefined): number {
  return value?.kind === 'number' && !value.angle && !value.convertsTo ? value.value : NaN;
}

/** Undefined for a formula that uses anything but plain numbers, and functions that have a scalar form themselves. */
export function scalarFormOf(formula: Formula): ScalarForm | undefined {
  const arity = formula.parameters.length;
  const compiler = new Compiler(formula);
  const compute = arity > 0 && arity <= MAX_PARAMETERS ? compiler.number(formula.body, true) : undefined;
  return compute && { arity, compute, steps: Math.ceil(compiler.steps) };
}

/** Each call between closures boxes a number, so the commonest uses of the first parameter have closures of their own. */
const PARAMETERS: readonly Compute[] = [(x) => x, (_x, y) => y, (_x, _y, z) => z];

class Compiler {
  steps = 0;

  constructor(private readonly formula: Formula) {}

  /** `isResult` says that an angle mark on this node would show in the function's result. */
  number(node: Expression, isResult: boolean): Compute | undefined {
    this.steps += 1 / NODES_PER_STEP;
    switch (node.kind) {
      case 'number':
        return node.unit ? undefined : constant(node.value);
      case 'name': {
        const position = this.formula.parameters.indexOf(node.name);
        return position < 0 ? constant(plainNumber(this.formula.lookUp(node.name))) : PARAMETERS[position];
      }
      case 'group':
        return this.number(node.inner, isResult);
      case 'unary': {
        const operand = node.operator === '-' ? this.number(node.operand, isResult) : undefined;
        return operand === PARAMETERS[0] ? (x) => -x : operand && ((x, y, z) => -operand(x, y, z));
      }
      case 'binary': {
        const [left, right] = [this.number(node.left, false), this.number(node.right, false)];
        const isSquare = /^(\^|\*\*)$/.test(node.operator) && node.right.kind === 'number' && node.right.value === 2;
        return left && right && (isSquare ? square(left) : arithmetic(node.operator, left, right));
      }
      case 'call':
        return node.args.some(({ name }) => name)
          ? undefined
          : this.call(
              node.callee,
              node.args.map(({ value }) => value),
              isResult,
            );
      default:
        return undefined;
    }
  }

  private call(callee: Expression, args: readonly Expression[], isResult: boolean): Compute | undefined {
    const isFree = callee.kind === 'name' && !this.formula.parameters.includes(callee.name);
    const value = isFree ? this.formula.lookUp(callee.name) : undefined;
    const form = value?.kind === 'function' ? formFor(value.value, args.length) : undefined;
    const operands = args.map((argument) => this.number(argument, isResult));
    if (!form || (isResult && form.angle) || !operands.every((operand) => operand !== undefined)) return undefined;
    this.steps += form.steps / NODES_PER_STEP;
    const { compute } = form;
    const [first, second = constant(0), third = constant(0)] = [operands[0], operands.at(1), operands.at(2)];
    if (operands.length === 1 && first === PARAMETERS[0]) return (x) => compute(x, 0, 0);
    if (operands.length === 1) {
      return (x, y, z) => {
        const a = first(x, y, z);
        return Number.isNaN(a) ? NaN : compute(a, 0, 0);
      };
    }
    return (x, y, z) => {
      const [a, b, c] = [first(x, y, z), second(x, y, z), third(x, y, z)];
      return Number.isNaN(a + b + c) ? NaN : compute(a, b, c);
    };
  }
}

function constant(value: number): Compute {
  return () => value;
}

function square(base: Compute): Compute {
  if (base === PARAMETERS[0]) return (x) => x * x;
  return (x, y, z) => {
    const value = base(x, y, z);
    return value * value;
  };
}

/** Each operator has a closure of its own, which lets the engine specialise it. */
function arithmetic(operator: string, left: Compute, right: Compute): Compute | undefined {
  switch (operator) {
    case '+':
      return (x, y, z) => left(x, y, z) + right(x, y, z);
    case '-':
      return (x, y, z) => left(x, y, z) - right(x, y, z);
    case '*':
      return (x, y, z) => left(x, y, z) * right(x, y, z);
    case '/':
      return (x, y, z) => left(x, y, z) / right(x, y, z);
    case '%':
      return (x, y, z) => left(x, y, z) % right(x, y, z);
    case '^':
    case '**':
      return (x, y, z) => {
        const base = left(x, y, z);
        return Number.isNaN(base) ? NaN : base ** right(x, y, z);
      };
    default:
      return undefined;
  }
}
