import type { Distribution } from '../math/chance/distribution';
import type { Matrix } from '../math/matrix';
import type { Body, Method } from '../math/motion/integrators';
import type { Edge, Grid, Route } from '../math/paths/search';
import type { Quat } from '../math/quaternion';
import type { Vector } from '../math/vector';
import type { FunctionValue, RangeValue, Value } from './value';

type Range = RangeValue['value'];

/** The data behind a record, from which the panel draws it. Sampling is left to the panel. */
export type PlotData =
  | { readonly kind: 'plot'; readonly functions: readonly FunctionValue[]; readonly range: Range }
  | { readonly kind: 'field'; readonly function: FunctionValue; readonly xRange: Range; readonly yRange: Range }
  | { readonly kind: 'jump'; readonly height: number; readonly time: number }
  | {
      readonly kind: 'simulation';
      readonly acceleration: Value;
      readonly method: Method;
      readonly dt: number;
      readonly bodies: readonly Body[];
    }
  | { readonly kind: 'solution'; readonly times: readonly number[]; readonly states: readonly Vector[] }
  | {
      readonly kind: 'spin';
      readonly inertia: Matrix;
      readonly times: readonly number[];
      readonly omegas: readonly Vector[];
      readonly rotations: readonly Quat[];
    }
  | {
      readonly kind: 'distribution';
      readonly distribution: Distribution;
      /** For a table of named outcomes, which the distribution numbers from 0. */
      readonly names?: readonly string[];
    }
  | { readonly kind: 'histogram'; readonly labels: readonly string[]; readonly counts: readonly number[] }
  | { readonly kind: 'truthTable'; readonly inputs: readonly string[]; readonly rows: readonly (readonly boolean[])[] }
  | {
      readonly kind: 'graph';
      readonly names: readonly string[];
      readonly edges: readonly Edge<number>[];
      readonly start: number;
      readonly goal: number;
      readonly route: Route<number>;
    }
  | {
      readonly kind: 'grid';
      readonly grid: Grid;
      readonly start: number;
      readonly goal: number;
      readonly route: Route<number>;
    };

export type PlotDataOf<Kind extends PlotData['kind']> = Extract<PlotData, { kind: Kind }>;
