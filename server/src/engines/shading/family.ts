import type { EngineId } from '../../conventions/engines';
import type { HostType, NumberFormat } from '../../language/host-type';
import { Refusal } from '../../language/problem';
import type { Value } from '../../language/value';
import type { Matrix } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import {
  bool,
  booleansIn,
  commonFormat,
  fromEntries,
  hold,
  isInteger,
  maskType,
  matrixType,
  SCALARS,
  vectorType,
  type Binding,
  type EngineData,
} from '../toolkit';

export type Element = NumberFormat | 'bool';

/** A scalar, vector or matrix of any element type. */
export interface Numbers {
  /** Undefined for a number or vector of the expression language, which adapts to the other arguments. */
  readonly element: Element | undefined;
  /** Empty for a scalar; the size of a vector; the height and width of a matrix. */
  readonly shape: readonly number[];
  /** Row by row; a boolean is 0 or 1. */
  readonly items: readonly number[];
}

/** How one of the shader-like languages and libraries differs from the others. */
export interface Dialect {
  readonly engine: EngineId;
  readonly elements: readonly Element[];
  readonly vectorName: (element: Element, size: number) => string;
  readonly matrixName: (format: NumberFormat, height: number, width: number) => string;
  /** A scalar beside a vector takes the vector's element type, where otherwise the wider would win. */
  readonly scalarsAdapt?: boolean;
  /** Division by a matrix does not go by component. */
  readonly dividesByInverse?: boolean;
  /** Arguments of different sizes are cut to the smallest. */
  readonly truncates?: boolean;
}

const SIZES = [2, 3, 4] as const;
export const FLOATS = ['f32', 'f64'] as const;
export const isFloat = (element: Element): element is 'f32' | 'f64' => element === 'f32' || element === 'f64';

/** The vector and matrix types of GLSL, HLSL, GLM or Unity.Mathematics, whose functions take any of them. */
export class Family {
  readonly vectors: readonly { element: Element; size: number; binding: Binding<Vector> }[];
  readonly matrices: readonly { element: NumberFormat; height: number; width: number; binding: Binding<Matrix> }[];
  /** Any scalar, vector or matrix. */
  readonly any: EngineData<Numbers>;
  readonly scalarOrVector: EngineData<Numbers>;
  private readonly elementOf = new Map<string, Element>();

  constructor(readonly dialect: Dialect) {
    const { engine, elements, vectorName, matrixName } = dialect;
    this.vectors = elements.flatMap((element) =>
      SIZES.map((size) => {
        const name = vectorName(element, size);
        const binding =
          element === 'bool'
            ? maskType(engine, name, size)
            : vectorType<Vector>({ engine, format: element }, name, size);
        return { element, size, binding };
      }),
    );
    this.matrices = FLOATS.flatMap((element) =>
      SIZES.flatMap((height) =>
        SIZES.map((width) => {
          const binding = matrixType({ engine, format: element }, matrixName(element, height, width), height, width);
          return { element, height, width, binding };
        }),
      ),
    );
    for (const { element, binding } of [...this.vectors, ...this.matrices]) this.elementOf.set(binding.label, element);
    this.any = {
      label: 'value',
      read: (value) => this.read(value),
      write: (numbers, call) => this.resultOf(numbers).write(numbers.items, call),
    };
    this.scalarOrVector = {
      ...this.any,
      label: 'number or vector',
      read: (value) => (value.kind === 'matrix' ? undefined : this.read(value)),
    };
  }

  vector<V extends Vector = Vector>(element: Element, size: V['length']): Binding<V> {
    const found = this.vectors.find((each) => each.element === element && each.size === size);
    if (!found) throw new Refusal('type-mismatch', `There is no vector of ${size} such components.`);
    return found.binding as unknown as Binding<V>;
  }

  matrix(element: Element, height: number, width = height): Binding<Matrix> {
    const found = this.matrices.find(
      (each) => each.element === element && each.height === height && each.width === width,
    );
    if (!found) throw new Refusal('type-mismatch', 'Only matrices of floats are bound.');
    return found.binding;
  }

  /** A vector type, or for size 1 the scalar type, with a vector as its data either way. */
  items(element: Element, size: number): EngineData<Vector> {
    if (size > 1) return this.vector(element, size);
    if (element === 'bool') return asOneItem(bool, Number, Boolean);
    return asOneItem(SCALARS[element], Number, Number);
  }

  /** The element type in which a function of these computes. A function of reals turns integers into floats. */
  common(args: readonly Numbers[], wanted: 'any' | 'real' = 'any'): Element {
    const typed = args.filter(({ element }) => element !== undefined);
    const wide = typed.filter(({ shape }) => shape.length > 0);
    const deciding = this.dialect.scalarsAdapt && wide.length > 0 ? wide : typed;
    if (deciding.length === 0) return args.some(({ shape }) => shape.length > 0) ? 'f32' : 'f64';
    const formats = deciding.map(({ element }) => element).filter((each) => each !== undefined && each !== 'bool');
    const element = formats.length > 0 ? formats.reduce(commonFormat) : 'bool';
    const hasFractions = args.some((each) => !each.element && !each.items.every(Number.isInteger));
    return !isFloat(element) && (wanted === 'real' || hasFractions) ? 'f32' : element;
  }

  /** Gives every argument one shape and element type, spreading scalars. */
  align(
    args: readonly Numbers[],
    wanted?: 'any' | 'real',
  ): { element: Element; shape: readonly number[]; lists: Vector[] } {
    const element = this.common(args, wanted);
    const shapes = args.map(({ shape }) => shape).filter((shape) => shape.length > 0);
    const shape = (shapes.at(0) ?? []).map((_, axis) => Math.min(...shapes.map((each) => each[axis])));
    const fits = (each: readonly number[]) =>
      each.length === shape.length &&
      (this.dialect.truncates === true || each.every((size, axis) => size === shape[axis]));
    if (!shapes.every(fits)) throw new Refusal('size-mismatch', 'The arguments differ in size.');
    return { element, shape, lists: args.map((each) => convertItems(reshape(each, shape), element)) };
  }

  /** Lets another library's type stand for the family's own, as Unity's `Vector3` does for `float3`. */
  admit({ type }: { readonly type: HostType }): void {
    this.elementOf.set(type.name, type.format);
  }

  private read(value: Value): Numbers | undefined {
    if (value.kind === 'number') return { element: value.format, shape: [], items: [value.value] };
    if (value.kind === 'boolean') return { element: 'bool', shape: [], items: [Number(value.value)] };
    const element = value.type?.engine === this.dialect.engine ? this.elementOf.get(value.type.name) : undefined;
    if (value.type && !element) return undefined;
    if (value.kind === 'matrix')
      return { element, shape: [value.value.length, value.value[0].length], items: value.value.flat() };
    const items = value.kind === 'vector' ? value.value : element && booleansIn(value);
    return items && items.length <= 4 ? { element, shape: [items.length], items } : undefined;
  }

  private resultOf({ element = 'f32', shape }: Numbers): Pick<EngineData<Vector>, 'write'> {
    if (shape.length < 2) return this.items(element, shape.at(0) ?? 1);
    const binding = this.matrix(element, shape[0], shape[1]);
    return { write: (items, call) => binding.write(fromEntries(items, shape[1], 'rows'), call) };
  }
}

export const matrixOf = ({ shape, items }: Numbers): Matrix => fromEntries(items, shape[1], 'rows');

/** The items in another shape: a scalar is spread, and anything else keeps its upper left part. */
export function reshape(numbers: Numbers, shape: readonly number[]): Vector {
  const count = shape.reduce((product, size) => product * size, 1);
  if (numbers.shape.length === 0) return new Array<number>(count).fill(numbers.items[0]);
  if (numbers.shape.length === 1 || shape.length < 2) return numbers.items.slice(0, count);
  return matrixOf(numbers)
    .slice(0, shape[0])
    .flatMap((row) => row.slice(0, shape[1]));
}

export function convertItems(items: Vector, element: Element): Vector {
  return items.map((item) => (element === 'bool' ? Number(item !== 0) : hold(item, element)));
}

export const isWhole = (element: Element): boolean => element === 'bool' || isInteger(element);

function asOneItem<T>(
  scalar: Binding<T>,
  toItem: (data: T) => number,
  fromItem: (item: number) => T,
): EngineData<Vector> {
  const listed = (data: T | undefined) => (data === undefined ? undefined : [toItem(data)]);
  return {
    label: scalar.label,
    type: scalar.type,
    read: (value, call) => listed(scalar.read(value, call)),
    coerce: (value, call) => listed(scalar.coerce?.(value, call)),
    write: ([item]) => scalar.of(fromItem(item)),
  };
}
