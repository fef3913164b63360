import type { Call } from '../../language/call';
import { anything, asComplex, asMatrix, listOf, number, vec2 } from '../../language/data-types';
import { Refusal } from '../../language/problem';
import { named, optional, overload, theCall, type Parameter } from '../../language/signature';
import { typeName } from '../../language/type-names';
import type { Value } from '../../language/value';
import type { Complex } from '../../math/complex';
import { chaosGame, escapeTime } from '../../math/fractals/iteration';
import { fbm, noise } from '../../math/fractals/noise';
import { determinant, resizeMatrix } from '../../math/matrix';
import { transformAffine } from '../../math/transform';
import type { Vector } from '../../math/vector';
import { componentsOf } from '../componentwise';
import type { Topic } from '../definition';
import { point, refined, wholeNumber } from '../parameters';
import { outOfRange, requireSameSize, sizeMismatch } from '../refusals';
import { finiteNumeric, formula, generatorFor, itemCount, range, requireFinite, seed, spending } from './arguments';
import { weights } from './distributions';
import { componentsGiven, pointArguments, probe } from './probe';
import { record, recordAbout } from './results';

const DEFAULT_OCTAVES = 5;
/** Finer octaves lie below a float's precision. */
const MAX_OCTAVES = 50;
/** A map that flattens the plane still draws a part, such as a fern's stem. */
const LEAST_WEIGHT = 0.01;

const place = named('p', refined(finiteNumeric, componentsOf));
const planePoint: Parameter<Complex> = {
  label: 'complex or vec2',
  read(value, call) {
    const parts = asComplex(value) ?? vec2.read(value, call);
    parts?.forEach(requireFinite);
    return parts;
  },
};

export const FRACTALS: Topic = {
  title: 'Fractals',
  functions: [
    {
      name: 'noise',
      summary: 'Perlin noise at a number or a point: smooth, within −1..1, and 0 at whole coordinates.',
      examples: ['noise((3, 4)) => 0', 'abs(noise((0.3, 0.6), 7)) <= 1 => true'],
      overloads: [
        overload([place, seed, theCall], number, (at, chosen, call) => {
          call.budget.spend(2 ** at.length);
          return noise(at, chosen ?? 0);
        }),
      ],
    },
    {
      name: 'fbm',
      summary: 'Octaves of noise, five by default, each twice as fine and half as strong as the last. Within −1..1.',
      examples: ['fbm(0.3, 1) == noise(0.3) => true'],
      overloads: [
        overload(
          [place, optional(named('octaves', wholeNumber(1, MAX_OCTAVES))), seed, theCall],
          number,
          (at, octaves, chosen, call) => {
            call.budget.spend((octaves ?? DEFAULT_OCTAVES) * 2 ** at.length);
            return fbm(at, octaves ?? DEFAULT_OCTAVES, chosen ?? 0);
          },
        ),
      ],
    },
    {
      name: 'ifs',
      summary:
        '`n` points of an iterated function system. A transform is an affine matrix (2×3, 3×3 or 4×4) or a function of a 2D point. Without `weights`, each is picked by the area that it keeps.',
      examples: ['ifs([p -> p/2 + (1, 2)], 1, 0) => [(2, 4)]'],
      overloads: [
        overload(
          [
            named('transforms', listOf(anything)),
            named('n', itemCount),
            seed,
            optional(named('weights', weights)),
            theCall,
          ],
          listOf(point),
          attractor,
        ),
      ],
    },
    {
      name: 'escapeTime',
      summary:
        'The steps of z² + c, from 0, until the modulus passes 2; `limit` if it never does. `c` may be a 2D point.',
      examples: ['escapeTime(1 + 0i, 50) => 3', 'escapeTime(-1, 50) => 50'],
      overloads: [
        overload([named('c', planePoint), named('limit', wholeNumber(0)), theCall], number, (c, limit, call) =>
          escapeTime(c, limit, spending(call)),
        ),
      ],
    },
    {
      name: 'field',
      summary: 'Draws `p -> …` or `(x, y) -> …` over a rectangle: a heat map of numbers, or arrows for vectors.',
      examples: ['field(p -> length(p), -1..1, 0..2).yRange.to => 2'],
      overloads: [
        overload(
          [formula, named('xRange', range), named('yRange', range), theCall],
          record,
          (f, xRange, yRange, call) => {
            // One trial, so that a function that cannot be drawn is reported on its own line.
            const trial = probe(f, pointArguments(f)([xRange[0], yRange[0]]), call.evaluation);
            if (trial) componentsGiven(trial);
            const fields = {
              xRange: { kind: 'range', value: xRange },
              yRange: { kind: 'range', value: yRange },
            } as const;
            return recordAbout(
              { kind: 'field', function: f, xRange, yRange },
              fields,
              (show) => `field over ${show(fields.xRange)} × ${show(fields.yRange)}`,
            );
          },
        ),
      ],
    },
  ],
};

function attractor(
  transforms: readonly Value[],
  count: number,
  chosen: number | undefined,
  shares: readonly number[] | undefined,
  call: Call,
): Vector[] {
  if (transforms.length === 0) throw outOfRange('The list of transforms is empty.', 'Give at least one.', 0);
  if (shares && shares.length !== transforms.length) {
    throw sizeMismatch(
      `There are ${transforms.length} transforms but ${shares.length} weights.`,
      'Give one weight for each.',
    );
  }
  const maps = transforms.map((transform) => readMap(transform, call));
  const [{ origin }] = maps;
  for (const map of maps) requireSameSize(origin, map.origin);
  const points = chaosGame(
    maps.map(({ apply }) => apply),
    shares ?? maps.map(({ weight }) => weight),
    origin,
    count,
    generatorFor(chosen, call),
  );
  if (points.every((each) => each.every(Number.isFinite))) return points;
  throw outOfRange('The points fly off to infinity.', 'Each transform must shrink distances.', 0);
}

function readMap(transform: Value, call: Call): { apply: (at: Vector) => Vector; origin: Vector; weight: number } {
  if (transform.kind === 'function') {
    const argumentsFor = pointArguments(transform);
    const apply = (at: Vector) => {
      const moved = componentsGiven(call.invoke(transform.value, ...argumentsFor(at)));
      requireSameSize(at, moved);
      return moved;
    };
    return { apply, origin: [0, 0], weight: 1 };
  }
  const matrix = asMatrix(transform);
  const size = (matrix?.[0].length ?? 0) - 1;
  if (!matrix || size < 2 || matrix.length < size) {
    const hint = 'Write rows((a, b, e), (c, d, f)), or a function such as p -> p/2 + (1, 0).';
    throw new Refusal('type-mismatch', `A ${typeName(transform)} is no affine transform.`, { hint, parameter: 0 });
  }
  const weight = Math.max(LEAST_WEIGHT, Math.abs(determinant(resizeMatrix(matrix, size))));
  return { apply: (at) => transformAffine(matrix, at), origin: new Array<number>(size).fill(0), weight };
}
