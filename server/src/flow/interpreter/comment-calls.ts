import type { Budget } from '../../language/budget';
import { anything } from '../../language/data-types';
import type { Assumption, Fact } from '../../language/fact';
import { Refusal } from '../../language/problem';
import type { Callable, Overload, Parameter } from '../../language/signature';
import type { Value } from '../../language/value';
import type { FunctionEntry } from '../../source/host/symbols/entries';
import type { ParameterNode, TypeNode } from '../../source/host/tree';
import { rulesOf } from '../languages';
import { hostNumber, known } from '../values/abstract-value';
import { sameValue } from '../values/equality';
import { evaluated } from '../values/evaluated';
import { factOf } from '../values/facts';
import { fromComment } from './convert';
import { type Frame, frameIn, topFrame } from './frame';
import { syntheticOperand } from './operand';
import { defaultOfParameter } from './overloads';
import { Run } from './run';
import { resolveType } from './types';
import { callUserFunction } from './user-calls';

const AMBIGUOUS: Fact = {
  status: 'unknown',
  inputs: [],
  reason:
    'The function gives one result for an integer and another for a float, and a comment does not tell them apart.',
};

/** A call from a comment. The values are in the order of the parameters of `entry`, which is one of the `functions`. */
interface CommentCall {
  readonly functions: readonly FunctionEntry[];
  readonly entry: FunctionEntry;
  readonly values: readonly (Value | undefined)[];
  readonly assumptions: readonly Assumption[];
  readonly budget: Budget;
}

/** The user's functions as a comment calls them: on their own, with nothing known but the arguments and the `given`s. */
export function callableOf(frame: Frame, name: string, functions: readonly FunctionEntry[]): Callable {
  const assumptions = frame.run.supplied.current;
  const overloadOf = (entry: FunctionEntry): Overload => ({
    parameters: entry.declaration.parameters.map(({ pattern, type }, position): Parameter => ({
      ...anything,
      label: labelOf(type),
      name: pattern.kind === 'name' ? pattern.name : undefined,
      count: defaultOfParameter(entry, position) ? 'optional' : undefined,
    })),
    result: { label: labelOf(entry.declaration.result) },
    run(_, call) {
      const values = entry.declaration.parameters.map((_parameter, position) => call.argumentFor(position));
      const request = { functions, entry, values, assumptions, budget: call.budget };
      const fact = callAlone(frame, request, false);
      if (fact.status === 'failed') throw new Refusal('engine-error', fact.problem.message);
      return call.evaluation.use(
        fact.status === 'known' && differsForIntegers(frame, request, fact.value) ? AMBIGUOUS : fact,
      );
    },
  });
  return { name, overloads: functions.map(overloadOf) };
}

const labelOf = (type: TypeNode | undefined) => (type && type.path !== '' ? type.path : anything.label);
const isWholeNumber = (value: Value | undefined) =>
  value?.kind === 'number' && !value.format && Number.isInteger(value.value);

/** A comment's 7 may be meant as the code's 7 or as its 7.0, which matters for a parameter that takes either. */
function differsForIntegers(frame: Frame, request: CommentCall, result: Value): boolean {
  const { declaration, container } = request.entry;
  const takesEither = ({ type }: ParameterNode) =>
    labelOf(type) === anything.label || declaration.typeParameters?.includes(labelOf(type));
  const mayMatter =
    rulesOf(container.outline).dividesWhole &&
    declaration.parameters.some((each, at) => takesEither(each) && isWholeNumber(request.values[at]));
  const other = mayMatter ? callAlone(frame, request, true) : undefined;
  const plain = (value: Value): Value => (value.kind === 'number' ? hostNumber(value.value, 'f32') : value);
  return other?.status === 'known' && !sameValue(plain(other.value), plain(result));
}

function callAlone(
  origin: Frame,
  { functions, entry, values, assumptions, budget }: CommentCall,
  passesIntegers: boolean,
): Fact {
  const { program, container } = origin.run;
  const run = new Run(program, container);
  const frame = topFrame(run);
  for (const assumption of assumptions) run.supplied.give(frame, assumption);
  const home = frameIn(run, program.names.homeOf(entry));
  const args = values.flatMap((concrete, position) => {
    if (!concrete) return [];
    const { pattern, type } = entry.declaration.parameters[position];
    const value =
      concrete.kind === 'number'
        ? known(passesIntegers && isWholeNumber(concrete) ? hostNumber(concrete.value, home.rules.whole) : concrete)
        : fromComment(home, concrete, functions.length === 1 ? resolveType(home, type) : undefined);
    const operand = syntheticOperand(frame, evaluated(value));
    if (pattern.kind === 'name' && values.slice(0, position).includes(undefined)) operand.marks = { name: pattern };
    return [operand];
  });
  const result = callUserFunction(frame, { functions, self: frame.self, args });
  budget.spend(run.budget.spent);
  return result
    ? factOf(result.value, run.memory)
    : { status: 'unknown', inputs: [], reason: 'It is not sure which overload is meant.' };
}
