import type { NumberFormat } from '../../language/host-type';
import type { Scoping } from '../../source/host/walk';
import type { Library } from './library';

/** Everything that the interpreter knows of one host language. Each rule names a behaviour, never a language. */
export interface HostRules
  extends Scoping, NumberRules, ExpressionRules, StorageRules, CallRules, ClassRules, FileRules {
  readonly library: Library;
}

export interface NumberRules {
  /** The format of a literal without a point. */
  readonly whole: NumberFormat;
  /** The format of a literal with one. Undefined if it takes that of whatever it meets. */
  readonly fraction: NumberFormat | undefined;
  /** Nothing converts implicitly: both operands have one type, which a literal adopts. */
  readonly infersLiterals: boolean;
  /** `7 / 2` is 3. */
  readonly dividesWhole: boolean;
  /** The sign of `%` follows the dividend, or the divisor, or is not specified for negative operands. */
  readonly remainder: 'truncates' | 'floors' | 'unspecified';
  /** Which integers wrap round. Any other overflow has no value. */
  readonly wraps: 'all' | 'unsigned' | 'none';
  /** A float that is cast to an integer stops at the ends of its range. */
  readonly saturates: boolean;
  /** Bit operators work on 32 bits of a float. */
  readonly bitsOfFloats: boolean;
  /** `&`, `|` and `^` of two booleans give a number. */
  readonly promotesBooleans: boolean;
  /** `!` inverts the bits of an integer. */
  readonly notIsBitwise: boolean;
  /** Dividing a float by zero raises an error. */
  readonly refusesZeroDivisor: boolean;
  /** A float may be passed for an integer, and a double for a float. */
  readonly narrowsArguments: boolean;
}

interface ExpressionRules {
  /** Every expression has a type before it runs, so both branches of a conditional share one. */
  readonly isStatic: boolean;
  /** A declared type converts what is stored. Otherwise it is a mere annotation. */
  readonly typesConvert: boolean;
  /** 0 and the empty string count as false. */
  readonly zeroIsFalse: boolean;
  /** An object may count as false, as an empty list does. */
  readonly emptyIsFalse: boolean;
  readonly zeroVectorIsFalse: boolean;
  /** `&&` and `||` give one of their operands. */
  readonly logicGivesOperand: boolean;
  /** Operands and arguments may be evaluated in any order. */
  readonly orderIsUnspecified: boolean;
  /** `x += f()` reads `x` before the call. */
  readonly readsTargetFirst: boolean;
  /** For an object, `a += b` is `a = a + b`, or an operator of its own, or whichever of the two its type has. */
  readonly compoundAssignment: 'derived' | 'own' | 'either';
  readonly firstIndex: 0 | 1;
  /** A negative index counts from the end. */
  readonly indexesFromEnd: boolean;
  /** What a pattern of items takes apart, besides lists and tuples. */
  readonly destructures: 'struct' | 'vector' | undefined;
  /** `(T)0` is a struct full of zeros. */
  readonly castsZeroToStruct: boolean;
}

interface StorageRules {
  /** Lists and instances of classes are shared by assignment, not copied. */
  readonly sharesObjects: boolean;
  /** An object is a table of its members: `v['x']` is `v.x`, and a member holds the very object that is assigned to it. */
  readonly objectsAreTables: boolean;
  /** No method of a vector or a transform changes it. */
  readonly valuesAreImmutable: boolean;
  /** The lists and tables in a constant cannot be changed either. */
  readonly constantsAreDeep: boolean;
  /** Raw pointers take arithmetic, and arrays decay to them. A borrowed one is the only way to its target while it lives. */
  readonly pointers: 'raw' | 'borrowed' | undefined;
  /** `T&` is another name for a variable, so two parameters may be one. Otherwise a reference is a value, like a pointer. */
  readonly referencesAreNames: boolean;
  /** A property gives a copy of a struct, though it is written like a field. */
  readonly gettersCopy: boolean;
  /** What a typed variable holds without an initialiser: what its type gives it, zeros, or nothing that can be read. */
  readonly uninitialised: 'constructed' | 'zeroed' | 'unusable';
  /** A global with an initialiser is a uniform unless it is `static`. */
  readonly globalsAreUniform: boolean;
  /** Which local declarations hold from the start of their block. */
  readonly hoists: readonly ('functions' | 'statics')[];
}

interface CallRules {
  /** Several functions may share a name. */
  readonly overloads: boolean;
  /** A call may have more or fewer arguments than the function has parameters. */
  readonly takesAnyArguments: boolean;
  /** What an opaque function may do to a variable that is passed with no mark: get a copy, write it, or keep its address too. */
  readonly plainArguments: 'copied' | 'written' | 'kept';
  /** A default is evaluated if its argument is left out, or also if that is `undefined`, or once, where it is defined. */
  readonly defaults: 'if-omitted' | 'if-undefined' | 'at-definition';
  readonly hasExtensionMethods: boolean;
}

interface ClassRules {
  /** Members are in scope without `this`. */
  readonly implicitThis: boolean;
  /** Undefined if a constructor is named after its class. */
  readonly constructorName: string | undefined;
  /** Whether the constructor of a base class runs without being called. */
  readonly baseConstructor: 'implicit' | 'explicit' | 'unspecified';
  /**
   * When the initialisers of fields run: before any constructor, among the constructor's own member initialisers, after
   * the base's constructor, or once for the whole class, as its body is defined.
   */
  readonly fieldInitialisers: 'first' | 'interleaved' | 'after-base' | 'once';
  /** A class may define its own copy constructor, `operator=` and `operator()`, and an assignment gives the variable. */
  readonly hasSpecialMembers: boolean;
  /** The name of the function that defines an operator for the user's class. Undefined if there can be none. */
  operatorName(symbol: string, operandCount: number): string | undefined;
}

/** How the names of other files come into view. */
interface FileRules {
  /** A file sees all that its `#include`s declare, and a declaration may have its definition in another file. */
  readonly hasHeaders: boolean;
  /** Every file of the project can name every class of it. */
  readonly hasGlobalClasses: boolean;
  /** Each file is a module, whose names others have only by importing them. */
  readonly filesAreModules: boolean;
  /** The names by which a path starts from the root module, and from the parent of this one. */
  readonly moduleKeywords: { readonly root: string; readonly parent: string } | undefined;
}

/** What most statically typed languages do. A language's module lists where it differs. */
export const STATIC_RULES: Omit<HostRules, 'library'> = {
  locals: 'declared',
  isScript: false,
  fileIsClass: false,
  whole: 'i32',
  fraction: 'f64',
  infersLiterals: false,
  dividesWhole: true,
  remainder: 'truncates',
  wraps: 'all',
  saturates: false,
  bitsOfFloats: false,
  promotesBooleans: false,
  notIsBitwise: false,
  refusesZeroDivisor: false,
  narrowsArguments: true,
  isStatic: true,
  typesConvert: true,
  zeroIsFalse: true,
  emptyIsFalse: false,
  zeroVectorIsFalse: false,
  logicGivesOperand: false,
  orderIsUnspecified: false,
  readsTargetFirst: false,
  compoundAssignment: 'derived',
  firstIndex: 0,
  indexesFromEnd: false,
  destructures: undefined,
  castsZeroToStruct: false,
  sharesObjects: false,
  objectsAreTables: false,
  valuesAreImmutable: false,
  constantsAreDeep: false,
  pointers: undefined,
  referencesAreNames: false,
  gettersCopy: false,
  uninitialised: 'constructed',
  globalsAreUniform: false,
  hoists: [],
  overloads: false,
  takesAnyArguments: false,
  plainArguments: 'copied',
  defaults: 'if-omitted',
  hasExtensionMethods: false,
  implicitThis: true,
  constructorName: undefined,
  baseConstructor: 'implicit',
  fieldInitialisers: 'first',
  hasSpecialMembers: false,
  operatorName: (symbol) => `operator${symbol}`,
  hasHeaders: false,
  hasGlobalClasses: false,
  filesAreModules: false,
  moduleKeywords: undefined,
};

/** What most scripting languages do. */
export const SCRIPT_RULES: Omit<HostRules, 'library'> = {
  ...STATIC_RULES,
  isScript: true,
  whole: 'f64',
  dividesWhole: false,
  wraps: 'none',
  isStatic: false,
  typesConvert: false,
  logicGivesOperand: true,
  readsTargetFirst: true,
  sharesObjects: true,
  implicitThis: false,
  baseConstructor: 'explicit',
  operatorName: () => undefined,
  filesAreModules: true,
};
