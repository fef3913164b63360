import type { AngleUnit } from '../../conventions/engines';
import type { EulerForm } from '../../conventions/euler-forms';
import type { HostLanguage } from '../../conventions/languages';
import type { Role } from '../../engines/spelling';
import type { HostType, NumberFormat } from '../../language/host-type';
import type { Meaning } from '../../language/signature';
import type { Span } from '../../language/span';
import type { EulerOrder } from '../../math/euler';

/** What the code around an expression asks of it. Whatever is not known is left out. */
export interface Expectation {
  /** The types that compile there, the best first. */
  readonly types?: readonly HostType[];
  /** The name of its type, where that is none of the engine's. */
  readonly foreignType?: string;
  readonly role?: Role;
  /** The unit in which an angle there is read, and the function or member that reads it. */
  readonly angle?: { readonly unit: AngleUnit; readonly taker: string };
  /** How a vector there is read as a rotation. */
  readonly eulerForm?: EulerForm;
  /** Where it is the whole argument list of a call such as `v.set(‸)`, the meaning of the numbers that the call takes. */
  readonly spreadAs?: Meaning;
}

/**
 * A stretch of a document that is about to be replaced, and what must hold of the new text for it to compile and to
 * mean what was asked. It is plain data, so it outlives the analysis that made it.
 */
export interface Destination extends Expectation {
  readonly span: Span;
  /** Set in host code; absent in math comments, sheets and plain text. */
  readonly language?: HostLanguage;
  /** How a number there is held. */
  readonly format?: NumberFormat;
  /** A number with a fraction would not compile there, or would be cut off. */
  readonly isWholeOnly?: boolean;
  /** A number there must name its format, as Rust's `90.0_f32` does, since the code around it does not. */
  readonly needsSuffix?: boolean;
  /** The code around it takes only some types, and we could not tell which. */
  readonly hasUnknownType?: boolean;
  /** The rows of a matrix there, for engines whose one type serves all sizes. */
  readonly rows?: number;
  /** The order of the Euler angles that it holds, where an object keeps one. */
  readonly eulerOrder?: EulerOrder;
  /** It must be a constant expression, as after `constexpr`. */
  readonly isConstant?: boolean;
  /** It is an operand, so a product or a sign in its place needs parentheses. */
  readonly isOperand?: boolean;
  /** It is a part of a larger expression. */
  readonly isNested?: boolean;
  /** What must stand around it, where it is only the arguments of a declaration: `glm::quat q(…)`. */
  readonly brackets?: readonly [open: string, close: string];
  /** The user's own text that the new text starts with: `transform.rotation = `, `mesh.quaternion.`. */
  readonly prefix?: string;
  /** The value is stored by a method of the object that the prefix names. */
  readonly isSetter?: boolean;
  /** Wider stretches whose replacement has the same effect and takes other types, the widest first. */
  readonly alternatives?: readonly Destination[];
  /** Why no replacement would mean the same. */
  readonly hazard?: string;
  /** What the user must know before anything is written there. */
  readonly caution?: string;
}

export function isFloat(format: NumberFormat | undefined): format is 'f32' | 'f64' {
  return format === 'f32' || format === 'f64';
}
