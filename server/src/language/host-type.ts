import type { EngineId } from '../conventions/engines';
import type { Evaluation } from './evaluation';
import type { Callable } from './signature';
import type { Value } from './value';

export type NumberFormat = 'f32' | 'f64' | 'i8' | 'i16' | 'i32' | 'i64' | 'u8' | 'u16' | 'u32' | 'u64';

/** A field or property. `get` takes the receiver; `set` takes the receiver and the new value, and returns the changed receiver. */
export interface Property {
  readonly get: Callable;
  readonly set?: Callable;
  /**
   * What `get` gives is a place inside the receiver, not a copy: changing it, through a method or an alias, changes the
   * receiver by way of `set`. True of `ray.origin` in three.js, and not of `transform.position` in Unity.
   */
  readonly isPart?: boolean;
}

/** An engine's type, or one of the host's scalars. A member that is not bound is `undefined`, and may do anything. */
export interface HostType {
  readonly name: string;
  readonly engine: EngineId;
  /** The kind of its values. */
  readonly kind: Value['kind'];
  /** How its components are held. */
  readonly format: NumberFormat;
  /** Assignment and passing share the object, as in three.js; otherwise they copy it. */
  readonly isReference: boolean;
  /** The position, rotation and scale of an object in a scene. The engine may move it between any two frames. */
  readonly isPose: boolean;
  /** The engine computes v × M, so it writes a matrix as the transpose of our data. */
  readonly usesRowVectors?: boolean;
  /** What `default(T)`, `T{}` or a C# field without an initialiser holds, where the engine defines it. */
  readonly defaultValue?: Value;
  /** What `T v;` holds, as a local or as a C++ member. Undefined where it is left uninitialised. */
  readonly declaredValue?: Value;
  /** The properties that between them hold the whole value. With all of them set, nothing of the old value remains. */
  readonly fields: readonly string[];
  /** For `new T(…)`, `T(…)` and `T v(…)`. */
  readonly construct?: Callable;
  /** For `T{…}` and `T v = {…}`. Inner braces arrive as lists. */
  readonly braces?: Callable;
  /** As by assignment to a variable of this type. A list counts as braces. Undefined where no such conversion is bound. */
  convert(value: Value, evaluation: Evaluation): Value | undefined;
  /** As by a written cast. Undefined where no such conversion is bound. */
  cast(value: Value, evaluation: Evaluation): Value | undefined;
  /** A non-degenerate value to start from. Different variants are neither equal, parallel nor perpendicular. */
  example(variant?: number): Value;
  property(name: string): Property | undefined;
  /** The receiver is the first argument. A method that changes it marks that parameter `inout`, like any other. */
  method(name: string): Callable | undefined;
  /**
   * Asked of the left operand's type, then of the right's. Unary and binary forms share a symbol. `[]` takes the
   * receiver, then the indices; `[]=` takes the new value after those, and returns the changed receiver.
   * A compound symbol such as `*=` is bound only where it changes a shared object in place.
   */
  operator(symbol: string): Callable | undefined;
  /** For completion and suggestions. */
  memberNames(): readonly string[];
}
