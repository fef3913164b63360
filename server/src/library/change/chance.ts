import { requireWithin } from '../../language/budget';
import type { Call } from '../../language/call';
import { anything, listOf, number, string } from '../../language/data-types';
import { formatNumber } from '../../language/display/numbers';
import { LIMITS } from '../../language/limits';
import { Refusal } from '../../language/problem';
import { named, optional, overload, theCall } from '../../language/signature';
import { typeName } from '../../language/type-names';
import {
  booleanValue,
  listValue,
  numberValue,
  stringValue,
  type FunctionValue,
  type RecordValue,
  type Value,
} from '../../language/value';
import { evenPoints } from '../../math/calculus/real-function';
import { choose, factorial } from '../../math/chance/counting';
import { shuffled } from '../../math/chance/random';
import { binCounts, extentOf } from '../../math/chance/statistics';
import type { Topic } from '../definition';
import { wholeNumber } from '../parameters';
import { emptyList, outOfRange } from '../refusals';
import { finite, formula, generatorFor, seed } from './arguments';
import { parameterNames } from './probe';
import { record, recordAbout } from './results';

const DEFAULT_BINS = 10;
/** Whole numbers that span no more than this get a bin each. */
const MAX_WHOLE_BINS = 60;
/** No product of more factors than this fits in a float. */
const MAX_FACTORS = 1030;

export const CHANCE: Topic = {
  title: 'Counting and shuffling',
  functions: [
    {
      name: 'shuffle',
      summary: 'The list in an order that depends on the seed alone. Every order is equally likely.',
      examples: ['shuffle(range(10), 42) => [8, 1, 5, 0, 7, 2, 9, 4, 3, 6]'],
      overloads: [
        overload([named('list', listOf(anything)), seed, theCall], listOf(anything), (items, chosen, call) =>
          shuffled(items, generatorFor(chosen, call)),
        ),
      ],
    },
    {
      name: 'histogram',
      summary:
        'The `.counts` of a list in equal bins between `.edges`. Without `bins`, names and close whole numbers are counted each by itself, as `.values`.',
      examples: ['histogram([1, 2, 2, 4]).counts => [1, 2, 0, 1]', 'histogram([0, 0.1, 0.2, 1], 2).counts => [3, 1]'],
      overloads: [
        overload([named('list', listOf(finite)), optional(named('bins', wholeNumber(1))), theCall], record, histogram),
        overload([named('list', listOf(string))], record, tally),
      ],
    },
    {
      name: 'factorial',
      summary: 'The number of orders of `n` things.',
      examples: ['factorial(5) => 120'],
      overloads: [
        overload([named('n', wholeNumber(0)), theCall], number, (n, call) => counted(n, call, () => factorial(n))),
      ],
    },
    {
      name: 'choose',
      summary: 'The number of ways to pick `k` of `n` things, in any order.',
      examples: ['choose(52, 5) => 2598960'],
      overloads: [
        overload([named('n', wholeNumber(0)), named('k', wholeNumber()), theCall], number, (n, k, call) =>
          counted(Math.abs(k), call, () => choose(n, k)),
        ),
      ],
    },
    {
      name: 'truthTable',
      summary: 'The `.results` of a function for every mix of true and false, counting up from all false.',
      examples: ['truthTable((a, b) -> a && !b).results => [false, false, true, false]'],
      overloads: [overload([formula, theCall], record, truthTable)],
    },
  ],
};

function counted(factors: number, call: Call, count: () => number): number {
  call.budget.spend(Math.min(factors, MAX_FACTORS));
  const ways = count();
  if (ways < Infinity) return ways;
  throw outOfRange(
    'The result is too large for a number, which ends near 1.8e308.',
    'For odds, use binomial, which never overflows.',
  );
}

function histogram(values: readonly number[], bins: number | undefined, call: Call): RecordValue {
  if (values.length === 0) throw emptyList();
  const [least, greatest] = extentOf(values);
  if (bins === undefined && values.every(Number.isInteger) && greatest - least < MAX_WHOLE_BINS) {
    const counts = binCounts(values, least - 0.5, greatest + 0.5, greatest - least + 1);
    const each = counts.map((_, at) => least + at);
    return counting(each.map(String), counts, { values: listValue(each.map(numberValue)) });
  }
  const count = bins ?? DEFAULT_BINS;
  requireWithin(LIMITS.listLength, count);
  call.budget.spend(count);
  const [from, to] = least < greatest ? [least, greatest] : [least - 0.5, greatest + 0.5];
  const edges = evenPoints(from, to, count);
  const labels = edges.slice(1).map((edge, at) => `${formatNumber(edges[at], 3)}..${formatNumber(edge, 3)}`);
  return counting(labels, binCounts(values, from, to, count), { edges: listValue(edges.map(numberValue)) });
}

function tally(names: readonly string[]): RecordValue {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const labels = [...counts.keys()];
  return counting(labels, [...counts.values()], { values: listValue(labels.map(stringValue)) });
}

function counting(labels: readonly string[], counts: readonly number[], bins: Record<string, Value>): RecordValue {
  return recordAbout({ kind: 'histogram', labels, counts }, { counts: listValue(counts.map(numberValue)), ...bins });
}

function truthTable(f: FunctionValue, call: Call): RecordValue {
  const inputs = parameterNames(f).map((name, at) => name ?? `input ${at + 1}`);
  requireWithin(LIMITS.listLength, 2 ** inputs.length);
  call.budget.spend(inputs.length * 2 ** inputs.length);
  const rows = Array.from({ length: 2 ** inputs.length }, (_, row) => {
    const truths = inputs.map((_name, at) => ((row >> (inputs.length - 1 - at)) & 1) === 1);
    const result = call.invoke(f.value, ...truths.map(booleanValue));
    if (result.kind === 'boolean') return [...truths, result.value];
    throw new Refusal('type-mismatch', `The function must give true or false, not ${typeName(result)}.`, {
      parameter: 0,
    });
  });
  return recordAbout(
    { kind: 'truthTable', inputs, rows },
    { results: listValue(rows.map((row) => booleanValue(row[inputs.length]))) },
  );
}
