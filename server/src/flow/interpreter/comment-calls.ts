import type { Budget } from '../../language/budget';
import { anything } from '../../language/data-types';
import type { Assumption, Fact } from '../../language/fact';
import { Refusal } from '../../language/problem';
import type { Callable, Overload, Parameter } from '../../language/signature';
import type { Value } from '../../language/value';
import type { FunctionEntry } from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import { hostNumber, known } from '../values/abstract-value';
import { sameValue } from '../values/equality';
import { factOf } from '../values/facts';
import { fromOutside } from './convert';
import { type Frame, frameIn, Run, topFrame } from './frame';
import { defaultOfParameter } from './overloads';
import { operandOf } from './traces';
import { resolveType } from './types';
import { callUsersFunction } from './user-calls';

/** The user's functions as a comment calls them: on their own, with nothing known but the arguments and the `given`s. */
export function callableOf(frame: Frame, name: string, functions: readonly FunctionEntry[]): Callable {
  const assumptions = frame.run.supplies.current;
  const overloadOf = (entry: FunctionEntry): Overload => ({
    parameters: entry.declaration.parameters.map(({ pattern, type }, position): Parameter => ({
      ...anything,
      label: labelOf(type?.path),
      name: pattern.kind === 'name' ? pattern.name : undefined,
      count: defaultOfParameter(entry, position) ? 'optional' : undefined,
    })),
    result: { label: labelOf(entry.declaration.result?.path) },
    run(_, call) {
      const values = entry.declaration.parameters.map((_parameter, position) => call.argumentFor(position));
      const attempt = (isWhole: boolean) =>
        callAlone(frame, { functions, entry, values, assumptions, isWhole }, call.budget);
      const fact = attempt(false);
      if (fact.status === 'failed') throw new Refusal('engine-error', fact.problem.message);
      return call.evaluation.use(
        fact.status === 'known' && dependsOnWholeness(entry, values, fact.value, attempt) ? AMBIGUOUS : fact,
      );
    },
  });
  return { name, overloads: functions.map(overloadOf) };
}

const labelOf = (path = '') => (path === '' ? anything.label : path);

const AMBIGUOUS: Fact = {
  status: 'unknown',
  inputs: [],
  reason:
    'The function gives one result for an integer and another for a float, and a comment does not tell them apart.',
};

/** A comment's 7 may be meant as the code's 7 or as its 7.0. */
function dependsOnWholeness(
  entry: FunctionEntry,
  values: readonly (Value | undefined)[],
  result: Value,
  attempt: (isWhole: boolean) => Fact,
) {
  const { parameters, typeParameters } = entry.declaration;
  const isOpen = (position: number) =>
    labelOf(parameters[position].type?.path) === anything.label ||
    typeParameters?.includes(parameters[position].type?.path ?? '');
  const mayMatter =
    rulesOf(entry.container.outline).dividesWhole &&
    values.some((value, position) => isWholeNumber(value) && isOpen(position));
  const other = mayMatter ? attempt(true) : undefined;
  const plain = (value: Value): Value => (value.kind === 'number' ? hostNumber(value.value, 'f32') : value);
  return other?.status === 'known' && !sameValue(plain(other.value), plain(result));
}

const isWholeNumber = (value: Value | undefined) =>
  value?.kind === 'number' && !value.format && Number.isInteger(value.value);

interface CommentCall {
  readonly functions: readonly FunctionEntry[];
  /** The overload whose parameters the values are in the order of. */
  readonly entry: FunctionEntry;
  readonly values: readonly (Value | undefined)[];
  readonly assumptions: readonly Assumption[];
  readonly isWhole: boolean;
}

function callAlone(
  origin: Frame,
  { functions, entry, values, assumptions, isWhole }: CommentCall,
  budget: Budget,
): Fact {
  const { program, container } = origin.run;
  const run = new Run(program, container);
  const frame = topFrame(run);
  for (const assumption of assumptions) run.supplies.give(frame, assumption);
  const home = frameIn(run, program.names.homeOf(entry));
  const node = { kind: 'null', span: { start: 0, end: 0 } } as const;
  const args = values.flatMap((value, position) => {
    if (!value) return [];
    const { pattern, type } = entry.declaration.parameters[position];
    const isTyped = functions.length === 1 && value.kind !== 'number';
    const held =
      value.kind === 'number'
        ? known(isWhole && isWholeNumber(value) ? hostNumber(value.value, home.rules.whole) : value)
        : fromOutside(home, value, isTyped ? resolveType(home, type) : undefined);
    const name = pattern.kind === 'name' && values.slice(0, position).includes(undefined) ? pattern.name : undefined;
    return [{ ...operandOf(frame, node, { held }, { form: 'other' }), name }];
  });
  const reading = callUsersFunction(frame, { functions, self: frame.self, args });
  budget.spend(run.budget.spent);
  if (!reading) return { status: 'unknown', inputs: [], reason: 'It is not sure which overload is meant.' };
  return factOf(reading.held, run.memory);
}
