// How an engine's values look outside code. These are data: source/pasted and source/debugger do the reading.

/** What each list of numbers is, in the matrix that acts on column vectors. */
export type Layout = 'rows' | 'columns';

/** How its logs, inspectors and files write values. Text in one of these forms is taken to come from it. */
export interface PrintedForms {
  /** The types that print as a name and a list. `count` is for a flat list whose name does not give its size. */
  readonly types?: readonly (readonly [name: RegExp, shape: PrintedShape, count?: number])[];
  /** The text before some numbers, where that says for sure what they are. */
  readonly keys?: readonly (readonly [before: RegExp, holds: KeyedValue])[];
  /** The text up to the number of a first named component, where that is written in its own way: `X=`, `_x: `. */
  readonly components?: RegExp;
  /** Matches the keys of a matrix's columns, joined by spaces. A last key `O` is an origin. */
  readonly columns?: RegExp;
  /** The names of a matrix's entries, in lower case and without a leading underscore. */
  readonly entries?: readonly EntryName[];
  readonly notations?: readonly Notation[];
  /** Of four bare numbers. Left out where its users have no one custom. */
  readonly quaternionOrder?: 'xyzw' | 'wxyz';
  /** Of a bare matrix. Left out likewise. */
  readonly layout?: Layout;
  /** Parts of its output whose digits belong to no value. */
  readonly noise?: RegExp;
}

/** The row and column count from 0, in the matrix that acts on column vectors. */
export type EntryName = (row: number, column: number) => string;

export type PrintedShape =
  | 'vector' // T(1, 2, 3) or T((1, 2, 3))
  | 'xyzw' // T(0, 0, 0, 1)
  | 'suffixed xyzw' // T(0f, 0f, 0f, 1f)
  | 'wrapped wxyz' // T((1, 0, 0, 0))
  | 'real and imaginary' // T(1, {0, 0, 0})
  | 'ordered angles' // T((0, 0, 0), 'XYZ')
  | Layout // T((1, 0), (0, 1))
  | `flat ${Layout}` // T(1, 0, 0, 1)
  | 'flat axes' // The axes and origin of a 2D transform.
  | 'flat basis and origin'; // Three rows, then an origin.

/** `angles` are in the engine's Euler form, and `degrees` the same in that unit. `columns` are a flat matrix's. */
export type KeyedValue = 'position' | 'scale' | 'quaternion' | 'angles' | 'degrees' | 'columns';

/** The ways to write a value that have no name or key to tell them by. */
export type Notation =
  | 'angle brackets' // <1, 2, 3>
  | 'sum' // 1 + 2i + 3j + 4k
  | 'unions' // {{x = 1, r = 1, s = 1}, …}, and a matrix as {value = {…}}
  | 'rotator' // P=0 Y=90 R=0, or Pitch, Yaw and Roll with capitals
  | 'order as multiplied' // Euler angles whose XYZ is Rx·Ry·Rz
  | 'order as applied' // Euler angles whose XYZ is Rz·Ry·Rx
  | 'tabbed rows' // A 4×4 matrix as a table
  | 'bracketed columns' // [1 0 0 0] [0 1 0 0] …
  | 'sized rows' // <Matrix 3x3 (…) (…) (…)>
  | 'dashed origin' // Nine numbers of a basis, a dash, and an origin
  | 'barred triples'; // A translation|rotator|scale

/** How its values appear among a debugger's variables, where their members' names do not say it all. */
export interface DebuggerForms {
  /** The launch type of its own debugger, which runs no getters, and gives a type only in front of a value. */
  readonly adapter?: string;
  /** The types that are named like math values but are objects of a scene, whose getters must not be run. */
  readonly objects?: RegExp;
  /** The name that its users write, for a type as a debugger gives it: `name<parameters>rest`. */
  typeName?(name: string, parameters: readonly string[], rest: string): string | undefined;
  /** Where a matrix type keeps its numbers; or why it cannot be read, as the end of a sentence about the variable. */
  matrix?(type: string, isOwnAdapter: boolean): MatrixMembers | string;
  /** Where a quaternion has no x, y, z and w: it is a SIMD register's lanes in that order, or a vector in this member. */
  readonly quaternion?: 'lanes' | { readonly member: string };
}

export interface MatrixMembers {
  readonly layout: Layout;
  /** The members that are its rows or columns: spaced lists in lower case, of which the first that it has counts. */
  readonly members?: readonly string[];
  /** Or else the member that is an array of them. */
  readonly array?: string;
  /** Or the member that is one array of all their numbers. */
  readonly flat?: string;
  /** How many numbers of each count, where the rest are padding. */
  readonly length?: number;
  /** The last column is an origin, and the bottom row is left out. */
  readonly isAffine?: boolean;
}
