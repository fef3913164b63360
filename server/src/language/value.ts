import type { EulerForm } from '../conventions/euler-forms';
import type { Camera } from '../math/camera';
import type { Complex } from '../math/complex';
import type { Handedness } from '../math/frame';
import type { Matrix } from '../math/matrix';
import type { Quat } from '../math/quaternion';
import type { Shape } from '../math/shapes/shape';
import type { Transform } from '../math/transform';
import type { Vec3, Vector } from '../math/vector';
import type { HostType, NumberFormat } from './host-type';
import type { Callable } from './signature';
import type { PlotData } from './plot-data';
import type { Expression } from './syntax';

/** Immutable, and in our own terms whichever engine made it; only `type` knows the engine's members and operators. */
export type Value =
  | NumberValue
  | BooleanValue
  | StringValue
  | ComplexValue
  | VectorValue
  | QuatValue
  | EulerValue
  | MatrixValue
  | TransformValue
  | ShapeValue
  | CameraValue
  | ListValue
  | RangeValue
  | RecordValue
  | FunctionValue
  | NothingValue;

export type ValueOf<Kind extends Value['kind']> = Extract<Value, { kind: Kind }>;

interface Typed {
  readonly type?: HostType;
}

/**
 * Both hold radians. A `written` angle had a unit, and an engine function that takes degrees converts it.
 * A `measured` one, as from `acos`, is a plain number that is merely shown with its degrees too.
 */
export type AngleMark = 'written' | 'measured';

export interface NumberValue extends Typed {
  readonly kind: 'number';
  readonly value: number;
  readonly angle?: AngleMark;
  /** Set on an engine's conversion constants, such as `Mathf.Rad2Deg`. */
  readonly convertsTo?: 'degrees' | 'radians';
  /** The number format in host code. The expression language ignores it. */
  readonly format?: NumberFormat;
}

export interface BooleanValue extends Typed {
  readonly kind: 'boolean';
  readonly value: boolean;
}

export interface StringValue extends Typed {
  readonly kind: 'string';
  readonly value: string;
}

export interface ComplexValue extends Typed {
  readonly kind: 'complex';
  readonly value: Complex;
}

export interface VectorValue extends Typed {
  readonly kind: 'vector';
  readonly value: Vector;
  readonly angle?: AngleMark;
  /** Where only some components were written as angles: which ones. */
  readonly writtenAngles?: readonly boolean[];
  /** How to draw it, where it is known to be no direction. */
  readonly role?: 'point' | 'pixel' | 'color';
}

export interface QuatValue extends Typed {
  readonly kind: 'quat';
  readonly value: Quat;
}

/** An engine's type for Euler angles, such as `FRotator`. The angles are as the engine holds them. */
export interface EulerValue extends Typed {
  readonly kind: 'euler';
  readonly value: Vec3;
  readonly form: EulerForm;
}

export interface MatrixValue extends Typed {
  readonly kind: 'matrix';
  readonly value: Matrix;
  /** Set by whatever built a projection, and kept by products, since the numbers alone do not tell. */
  readonly clipDepth?: Camera['clipDepth'];
  /** Kept in the same way. Only an orthographic projection needs it. */
  readonly reversedZ?: boolean;
  /** Set only where the functions that built it prove it. */
  readonly role?: MatrixRole;
  /** Of a view matrix: a right-handed one looks down −Z of view space, a left-handed one down +Z. */
  readonly handedness?: Handedness;
}

export type MatrixRole =
  | 'view'
  | 'viewProjection'
  | 'modelViewProjection'
  | 'inverseProjection'
  | 'transposedProjection'
  /** A projection and then a transform that changes its depth, such as a shadow map's bias. */
  | 'remappedProjection';

export interface TransformValue extends Typed {
  readonly kind: 'transform';
  readonly value: Transform;
  /** The lens of an object that is a camera. It looks along its own −Z. */
  readonly lens?: Pick<Camera, 'projection' | 'clipDepth'>;
}

export interface ShapeValue extends Typed {
  readonly kind: 'shape';
  readonly value: Shape;
}

export interface CameraValue extends Typed {
  readonly kind: 'camera';
  readonly value: Camera;
}

export interface ListValue extends Typed {
  readonly kind: 'list';
  readonly value: readonly Value[];
}

export interface RangeValue extends Typed {
  readonly kind: 'range';
  readonly value: readonly [from: number, to: number];
}

export interface RecordValue extends Typed {
  readonly kind: 'record';
  readonly value: ReadonlyMap<string, Value>;
  /** Shown in place of the fields, given the means to write a value. */
  readonly summary?: (show: (value: Value) => string) => string;
  readonly subject?: PlotData;
  /** By name, why a field that such a record usually has could not be given. */
  readonly withheld?: ReadonlyMap<string, string>;
}

/** The text of a function written in the expression language, for those who work on it symbolically. */
export interface Formula {
  readonly parameters: readonly string[];
  readonly body: Expression;
  /** What a free name of the body stands for. */
  readonly lookUp: (name: string) => Value | undefined;
}

export interface FunctionValue extends Typed {
  readonly kind: 'function';
  readonly value: Callable;
  readonly formula?: Formula;
  /** How to show a function that was worked out rather than written: `x -> 3*x^2`. */
  readonly text?: string;
}

/** Host code's `void`, `null` or `None`, and an `out` argument before the call. */
export interface NothingValue extends Typed {
  readonly kind: 'nothing';
}

export const NOTHING: NothingValue = { kind: 'nothing' };

export const numberValue = (value: number): NumberValue => ({ kind: 'number', value });
export const angleValue = (radians: number, angle?: AngleMark): NumberValue => ({
  kind: 'number',
  value: radians,
  angle,
});
export const booleanValue = (value: boolean): BooleanValue => ({ kind: 'boolean', value });
export const stringValue = (value: string): StringValue => ({ kind: 'string', value });
export const complexValue = (value: Complex): ComplexValue => ({ kind: 'complex', value });
export const vectorValue = (value: Vector): VectorValue => ({ kind: 'vector', value });
export const quatValue = (value: Quat): QuatValue => ({ kind: 'quat', value });
export const matrixValue = (value: Matrix): MatrixValue => ({ kind: 'matrix', value });
export const shapeValue = (value: Shape): ShapeValue => ({ kind: 'shape', value });
export const listValue = (value: readonly Value[]): ListValue => ({ kind: 'list', value });
export const functionValue = (value: Callable): FunctionValue => ({ kind: 'function', value });

export function recordValue(fields: Readonly<Record<string, Value>>, summary?: RecordValue['summary']): RecordValue {
  return { kind: 'record', value: new Map(Object.entries(fields)), summary };
}
