import type { Call } from '../../language/call';
import { anything, listOf, number, string } from '../../language/data-types';
import { Refusal } from '../../language/problem';
import { named, optional, overload, theCall, type Parameter } from '../../language/signature';
import type { PlotDataOf } from '../../language/plot-data';
import { numberValue, stringValue, type RecordValue } from '../../language/value';
import { binomial } from '../../math/chance/binomial';
import { exponential, gaussian, uniform } from '../../math/chance/continuous';
import { dice, type Handful } from '../../math/chance/dice';
import { weighted, type Distribution } from '../../math/chance/distribution';
import { meanOf, stddevOf } from '../../math/chance/statistics';
import { numeric } from '../componentwise';
import type { LibraryFunction, Topic } from '../definition';
import { reduceList } from '../lists';
import { positive, refined, wholeNumber } from '../parameters';
import { emptyList, outOfRange, sizeMismatch } from '../refusals';
import { between, finite, fraction, generatorFor, itemCount, seed, spending } from './arguments';
import { record, recordAbout } from './results';

const table: Parameter<PlotDataOf<'distribution'>> = {
  label: 'distribution',
  read: (value) => (value.kind === 'record' && value.subject?.kind === 'distribution' ? value.subject : undefined),
};

const ofNumbers = refined(table, ({ distribution, names }) => {
  if (!names) return distribution;
  throw new Refusal('type-mismatch', 'The outcomes of this table are names, not numbers.', {
    hint: 'Ask for chance(table, "name").',
  });
});

export const weights = refined(listOf(number), (all) => {
  if (all.every((weight) => weight >= 0 && weight < Infinity) && all.some((weight) => weight > 0)) return all;
  throw outOfRange('Weights must be finite and not negative, and one must be above 0.', 'They need not add up to 1.');
});

const outcome = named('x', between(-Infinity, Infinity, 'Look for 0/0.'));

export const DISTRIBUTIONS: Topic = {
  title: 'Distributions',
  functions: [
    {
      name: 'uniform',
      summary: 'Any number from `min` up to `max`, each as likely as another.',
      examples: ['mean(uniform(2, 6)) => 4'],
      overloads: [
        overload([named('min', finite), named('max', finite)], record, (min, max) => {
          if (min < max) return described(uniform(min, max));
          throw outOfRange('The minimum must be below the maximum.', 'Check the order of the arguments.');
        }),
      ],
    },
    {
      name: 'gaussian',
      summary: 'The normal distribution: a bell curve.',
      examples: ['cdf(gaussian(0, 1), 1) => 0.841345'],
      overloads: [
        overload([named('mean', finite), named('stddev', positive)], record, (mean, stddev) =>
          described(gaussian(mean, stddev)),
        ),
      ],
    },
    {
      name: 'exponential',
      summary: 'The wait for something that happens `rate` times a unit of time on average.',
      examples: ['mean(exponential(4)) => 0.25'],
      overloads: [overload([named('rate', positive)], record, (rate) => described(exponential(rate)))],
    },
    {
      name: 'binomial',
      summary: 'The number of successes in `n` tries that each succeed with the chance `p`.',
      examples: ['cdf(binomial(4, 0.5), 1) => 0.3125'],
      overloads: [
        overload([named('n', wholeNumber(0)), named('p', fraction)], record, (n, p) => described(binomial(n, p))),
      ],
    },
    {
      name: 'weighted',
      summary:
        'A loot table. It gives the positions 0, 1, 2…, or the numbers or names in `outcomes`, in proportion to the weights.',
      examples: ['mean(weighted([3, 1])) => 0.25', 'chance(weighted([9, 1], ["coin", "gem"]), "gem") => 0.1'],
      overloads: [
        overload([named('weights', weights), optional(named('outcomes', listOf(finite)))], record, (all, outcomes) =>
          described(weighted(oneEach(all, outcomes ?? [...all.keys()]), all)),
        ),
        overload([named('weights', weights), named('outcomes', listOf(string))], record, lootTable),
      ],
    },
    {
      name: 'dice',
      summary: 'The sum of a roll such as `"2d6"`, `"d20 + 5"` or `"1d8 + 2d6 - 1"`.',
      examples: ['mean(dice("2d6 + 3")) => 10'],
      overloads: [overload([named('roll', string), theCall], record, (roll, call) => described(readDice(roll, call)))],
    },
    statistic('mean', 'The average of a list, or the exact mean of a distribution.', 'mean([1, 2, 6]) => 3', meanOf),
    statistic(
      'stddev',
      'The standard deviation of a list, dividing by its count, or the exact one of a distribution.',
      'stddev([2, 4, 4, 4, 5, 5, 7, 9]) => 2',
      stddevOf,
    ),
    {
      name: 'cdf',
      summary: 'The chance of `x` or less.',
      examples: ['cdf(dice("2d6"), 4) => 0.166667'],
      overloads: [
        overload([named('d', ofNumbers), outcome, theCall], number, (distribution, x, call) =>
          distribution.cdf(x, spending(call)),
        ),
      ],
    },
    {
      name: 'chance',
      summary: 'The chance of exactly one outcome.',
      examples: ['chance(dice("2d6"), 12) => 0.0277778'],
      overloads: [
        overload(
          [named('d', table), named('name', string), theCall],
          number,
          ({ distribution, names = [] }, name, call) => {
            call.budget.spend(names.length);
            if (names.includes(name)) return distribution.weight(names.indexOf(name), spending(call));
            throw outOfRange(`The table has no outcome named "${name}".`, 'Check its spelling.', 1);
          },
        ),
        overload([named('d', ofNumbers), outcome, theCall], number, (distribution, x, call) => {
          if (distribution.support !== 'continuous') return distribution.weight(x, spending(call));
          throw outOfRange(
            'No single value of a continuous distribution has a chance above 0.',
            'Use cdf(d, b) - cdf(d, a).',
            0,
          );
        }),
      ],
    },
    {
      name: 'sample',
      summary: '`n` draws from a distribution. The same seed gives the same list everywhere.',
      examples: ['sample(uniform(0, 1), 2, 42) => [0.37454, 0.950714]'],
      overloads: [
        overload(
          [named('d', table), named('n', itemCount), seed, theCall],
          listOf(anything),
          ({ distribution, names }, count, chosen, call) => {
            const [draw, random] = [distribution.sampler(spending(call)), generatorFor(chosen, call)];
            return Array.from({ length: count }, () =>
              names ? stringValue(names[draw(random)]) : numberValue(draw(random)),
            );
          },
        ),
      ],
    },
  ],
};

function described(distribution: Distribution): RecordValue {
  return recordAbout(
    { kind: 'distribution', distribution },
    { mean: numberValue(distribution.mean), stddev: numberValue(distribution.stddev) },
  );
}

function oneEach<T>(all: readonly number[], outcomes: readonly T[]): readonly T[] {
  if (outcomes.length === all.length) return outcomes;
  throw sizeMismatch(`There are ${all.length} weights but ${outcomes.length} outcomes.`, 'Give one weight for each.');
}

function lootTable(all: readonly number[], outcomes: readonly string[]): RecordValue {
  const names = [...new Set(oneEach(all, outcomes))];
  const positions = new Map(names.map((name, at) => [name, at]));
  const distribution = weighted(
    outcomes.map((name) => positions.get(name) ?? 0),
    all,
  );
  return recordAbout({ kind: 'distribution', distribution, names }, {}, () => `table of ${names.length} outcomes`);
}

function statistic(
  name: 'mean' | 'stddev',
  summary: string,
  example: string,
  ofValues: (values: number[]) => number,
): LibraryFunction {
  const ofList = overload([named('list', listOf(numeric))], numeric, (items) => {
    if (items.length === 0) throw emptyList();
    return reduceList(items, ofValues);
  });
  return {
    name,
    summary,
    examples: [example],
    overloads: [ofList, overload([named('d', ofNumbers)], number, (distribution) => distribution[name])],
  };
}

const DICE_PART = /^([+-]?)\s*(?:(\d{0,9})d([1-9]\d{0,8})|(\d{1,15}))$/i;

function readDice(roll: string, call: Call): Distribution {
  call.budget.spend(roll.length);
  const handfuls: Handful[] = [];
  let bonus = 0;
  for (const part of roll.trim().split(/(?=[+-])/)) {
    const match = DICE_PART.exec(part.trim());
    if (!match)
      throw outOfRange(
        `"${roll}" is not a roll of dice.`,
        'Write dice and whole numbers with + or - between, as in "2d6 + 3".',
        0,
      );
    const [, sign, count, sides, flat] = match;
    if (sides) handfuls.push({ count: Number(sign + (count || '1')), sides: Number(sides) });
    else bonus += Number(sign + flat);
  }
  return dice(handfuls, bonus);
}
