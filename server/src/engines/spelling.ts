import type { AngleUnit, Convention } from '../conventions/engines';
import type { HostType } from '../language/host-type';
import type { EulerOrder } from '../math/euler';
import type { Matrix } from '../math/matrix';
import type { Quat } from '../math/quaternion';
import { toDegrees } from '../math/scalar';
import type { Transform } from '../math/transform';
import type { Vec3, Vector } from '../math/vector';
import type { FloatFormat, NumberStyle } from './number-style';
import type { Table } from './toolkit/namespace';

/**
 * How an engine writes values, each as one expression. The data is in our terms and in the engine's own frame. A form
 * that the engine lacks is left out, or returns undefined. Names are written as `modules` lists them, and are qualified
 * or imported when the code is put into a file.
 */
export interface Spelling {
  /** The precision of the literals in its forms. */
  readonly format: FloatFormat;
  /** Where the engine's custom differs from its language's. */
  numbers?(format: FloatFormat | undefined): Partial<NumberStyle>;
  vector(vector: Vector, pen: Pen): string | undefined;
  quaternion(quat: Quat, pen: Pen): string;
  /** The rotation. The angles are as `eulerFormOf` the engine has them, in unit, sign and position, but for this order. */
  euler?(angles: Vec3, order: EulerOrder, pen: Pen): string | undefined;
  /** The axis has unit length. */
  axisAngle?(axis: Vec3, radians: number, pen: Pen): string;
  matrix(matrix: Matrix, pen: Pen): string | undefined;
  transform?(transform: Transform, pen: Pen): string;
  /** The rotation that turns the frame's forward and up axes to these unit directions. */
  lookRotation?(forward: Vec3, up: Vec3, pen: Pen): string;

  /** The spelling for a place that wants a type of another family, such as `dvec3` or `Vector3Int`. */
  forType?(type: HostType): Spelling | undefined;
  /** By the name of a type, the ways to turn code of that type into the same thing of another type. */
  readonly conversions?: Table<readonly TypeConversion[]>;
  readonly modules?: readonly Module[];
  readonly headers?: readonly Header[];
  /** The members whose name tells what they hold, whether or not their owner's type is known. */
  readonly members?: Table<Slot>;
  /** The same for the arguments of functions and methods, in order. */
  readonly parameters?: Table<readonly Slot[]>;
  /** The same for named arguments, whichever function takes them. */
  readonly namedArguments?: Table<Slot>;
  /** For an engine whose objects are overwritten by their methods, not by assignment. */
  readonly setters?: Setters;
}

export type TypeConversion = (code: string, pen: Pen) => string;

/** A namespace, module or crate that written code takes names from. */
export interface Module {
  /** Dotted, or as a JavaScript module is written. Where there are several, a file uses the first that it mentions. */
  readonly paths: readonly string[];
  /** Its names as written code spells them, spaced: `Vector3 Quaternion`, `math.pi`. */
  readonly names: string;
  /** What scripts call the whole module without importing it: `THREE`. */
  readonly global?: string;
}

/** A header that some written code needs. */
export interface Header {
  /** The folder that holds the library's headers, and the path below it. */
  readonly folder: string;
  readonly path: string;
  readonly neededBy: RegExp;
  /** The included paths that bring it in. */
  readonly includedBy: RegExp;
}

/** What a value means where it is put. Each role changes frame in its own way. */
export type Role = 'position' | 'direction' | 'scale' | 'angles';

/** What a member or a parameter of the engine takes. */
export interface Slot {
  /** The names of the types that it may have, spaced. */
  readonly types: string;
  readonly role?: Role;
  /** The unit in which it reads an angle. */
  readonly unit?: AngleUnit;
  /** The function takes this vector as separate numbers. */
  readonly isSpread?: boolean;
  /** The member of the same object that holds the same rotation in another type. */
  readonly twin?: string;
}

export interface Setters {
  /** The methods that may replace all of their receiver's value. */
  readonly names: RegExp;
  /** The call, without its receiver, that gives an object the value of this code of its own type. */
  callFor(code: string): string;
}

/** Writes the small parts of an expression. */
export interface Pen {
  readonly number: (value: number) => string;
  /** Separated by commas. */
  readonly numbers: (values: readonly number[]) => string;
  /** As a simple fraction of π, or else converted from whole degrees, or else as a number. */
  readonly radians: (value: number) => string;
  /** That of the place, where a macro may have changed a quaternion's order, or an object its Euler order. */
  readonly convention?: Convention;
  /** Whether the file has a name that only some versions or parts of the engine have. */
  readonly has: (name: string) => boolean;
}

/** `tidy` writes one finite number without a suffix: `90`, `-0.5`, `1e-7`. */
export function penFor(
  style: NumberStyle,
  tidy: (value: number) => string,
  place: Partial<Pick<Pen, 'convention' | 'has'>> = {},
): Pen {
  const pen: Pen = {
    convention: place.convention,
    has: place.has ?? (() => true),
    number(value) {
      const digits = tidy(value);
      return `${digits}${/[.e]/i.test(digits) ? '' : style.point}${style.suffix}`;
    },
    numbers: (values) => values.map(pen.number).join(', '),
    radians(value) {
      const degrees = Number(tidy(toDegrees(value)));
      if (degrees === 0 || !Number.isInteger(degrees)) return pen.number(value);
      const ofPi = style.pi === undefined ? undefined : fractionOfPi(degrees, style.pi, pen.number);
      return ofPi ?? style.toRadians?.(pen.number(degrees)) ?? pen.number(value);
    },
  };
  return pen;
}

const SIMPLE_DIVISORS = [1, 2, 3, 4, 6];

/** An angle as `2 * PI / 3`. Undefined where no small divisor gives it. */
export function fractionOfPi(degrees: number, pi: string, number: Pen['number']): string | undefined {
  const divisor = SIMPLE_DIVISORS.find((each) => (degrees * each) % 180 === 0);
  if (divisor === undefined) return undefined;
  const factor = (degrees * divisor) / 180;
  const multiple = Math.abs(factor) === 1 ? `${factor < 0 ? '-' : ''}${pi}` : `${number(factor)} * ${pi}`;
  return divisor === 1 ? multiple : `${multiple} / ${number(divisor)}`;
}

/** The pen for a vector of whole numbers. A fraction stays one, so that the code does not read back as that type. */
export function wholePen(pen: Pen): Pen {
  const number = (value: number) => (Number.isInteger(value) ? String(value) : pen.number(value));
  return { ...pen, number, numbers: (values) => values.map(number).join(', ') };
}
