import type { HostLanguage } from '../../conventions/languages';
import type { NumberFormat } from '../../language/host-type';
import type { Outline } from '../../source/host/symbols/outline';
import type { Scoping } from '../../source/host/walk';

/** How one host language differs from the others. */
export interface HostRules extends Scoping {
  /** For what one language alone has, such as Rust's `into` or Python's `__add__`. Whatever two may share is a rule below. */
  readonly family: 'c' | 'cpp' | 'csharp' | 'gdscript' | 'glsl' | 'hlsl' | 'javascript' | 'lua' | 'python' | 'rust';
  /** The format of a literal without a point. */
  readonly whole: NumberFormat;
  /** The format of a literal with one. Nothing where it takes that of whatever it meets. */
  readonly fraction: NumberFormat | undefined;
  /** Both operands have one type, so a literal adopts the other's, and small integers are not widened. */
  readonly infersLiterals?: boolean;
  /** `7 / 2` is 3. */
  readonly dividesWhole: boolean;
  /** The sign of `%` follows the dividend, or the divisor, or is not specified for negative operands. */
  readonly remainder: 'truncates' | 'floors' | 'unspecified';
  /** Which integers wrap round. Any other overflow has no value. */
  readonly wraps: 'all' | 'unsigned' | 'none';
  /** A float that is cast to an integer stops at the ends of its range. */
  readonly saturates?: boolean;
  /** Bit operators work on 32 bits of a float. */
  readonly bitsOfFloats?: boolean;
  /** Dividing a float by zero raises an error. */
  readonly refusesZeroDivisor?: boolean;
  /** What counts as false besides `false` and null. */
  readonly falsy: 'zero' | 'zero-and-empty' | 'nothing-else';
  /** `&&` and `||` give one of their operands. */
  readonly logicGivesOperand?: boolean;
  /** Every expression has a type before it runs, so both arms of a conditional share one. */
  readonly isStatic: boolean;
  /** A declared type converts what is stored. Otherwise it is a mere annotation. */
  readonly typesConvert: boolean;
  /** Members are in scope without `this`. */
  readonly implicitThis: boolean;
  /** Lists and instances of classes are shared by assignment, not copied. */
  readonly sharesObjects: boolean;
  /** Assigning an object to a part of an engine's object stores that object, not a copy. */
  readonly partsAreShared?: boolean;
  /** What a function that we cannot read may do to a variable that is passed with no mark. */
  readonly plainArguments: 'copied' | 'written' | 'kept';
  /** No method of a vector or a transform changes it, and a vector is true unless it is zero. */
  readonly valuesAreImmutable?: boolean;
  /** Arrays turn into pointers, and pointers take arithmetic. */
  readonly hasPointers?: boolean;
  /** A parameter by reference may be the same variable as another, or as a field. */
  readonly parametersAlias?: boolean;
  /** `T&` names a variable. Where it does not, a reference is a value like a pointer. */
  readonly referencesAreNames?: boolean;
  /** A property gives a copy of a struct, though it is written like a field. */
  readonly gettersCopy?: boolean;
  /** Several functions may share a name. */
  readonly overloads?: boolean;
  /** For the user's own type, `+=` is an operator of its own, and not made from `+`. */
  readonly compoundsAreOwn?: boolean;
  /** A global with an initialiser is a uniform unless it is `static`. */
  readonly globalsAreUniform?: boolean;
  readonly firstIndex: 0 | 1;
  /** A negative index counts from the end. */
  readonly indexesFromEnd?: boolean;
  /** Operands and arguments may be evaluated in any order. */
  readonly orderIsUnspecified?: boolean;
  /** `x += f()` reads `x` before the call. */
  readonly readsTargetFirst?: boolean;
  /** How names of other files come into view. */
  readonly linkage: 'includes' | 'classes' | 'modules';
}

const C: HostRules = {
  family: 'c',
  whole: 'i32',
  fraction: 'f64',
  dividesWhole: true,
  remainder: 'truncates',
  wraps: 'unsigned',
  falsy: 'zero',
  isStatic: true,
  typesConvert: true,
  locals: 'declared',
  implicitThis: true,
  sharesObjects: false,
  plainArguments: 'copied',
  hasPointers: true,
  firstIndex: 0,
  orderIsUnspecified: true,
  linkage: 'includes',
};

const CPP: HostRules = {
  ...C,
  family: 'cpp',
  plainArguments: 'kept',
  parametersAlias: true,
  referencesAreNames: true,
  compoundsAreOwn: true,
  overloads: true,
};

const GLSL: HostRules = {
  ...C,
  family: 'glsl',
  fraction: 'f32',
  remainder: 'unspecified',
  wraps: 'all',
  plainArguments: 'written',
  hasPointers: false,
  overloads: true,
  orderIsUnspecified: false,
};

const HLSL: HostRules = { ...GLSL, family: 'hlsl', remainder: 'truncates', globalsAreUniform: true };

const CSHARP: HostRules = {
  ...C,
  family: 'csharp',
  wraps: 'all',
  sharesObjects: true,
  hasPointers: false,
  parametersAlias: true,
  referencesAreNames: true,
  overloads: true,
  gettersCopy: true,
  readsTargetFirst: true,
  orderIsUnspecified: false,
  linkage: 'classes',
};

const RUST: HostRules = {
  ...C,
  family: 'rust',
  whole: 'i64',
  fraction: undefined,
  infersLiterals: true,
  wraps: 'none',
  saturates: true,
  implicitThis: false,
  hasPointers: false,
  compoundsAreOwn: true,
  orderIsUnspecified: false,
  linkage: 'modules',
};

const JAVASCRIPT: HostRules = {
  family: 'javascript',
  whole: 'f64',
  fraction: 'f64',
  dividesWhole: false,
  remainder: 'truncates',
  wraps: 'none',
  bitsOfFloats: true,
  falsy: 'zero',
  logicGivesOperand: true,
  isStatic: false,
  typesConvert: false,
  locals: 'block',
  isScript: true,
  implicitThis: false,
  sharesObjects: true,
  partsAreShared: true,
  readsTargetFirst: true,
  plainArguments: 'copied',
  firstIndex: 0,
  linkage: 'modules',
};

const PYTHON: HostRules = {
  ...JAVASCRIPT,
  family: 'python',
  whole: 'i64',
  remainder: 'floors',
  bitsOfFloats: false,
  refusesZeroDivisor: true,
  falsy: 'zero-and-empty',
  locals: 'function',
  partsAreShared: false,
  indexesFromEnd: true,
};

const LUA: HostRules = {
  ...JAVASCRIPT,
  family: 'lua',
  remainder: 'floors',
  bitsOfFloats: false,
  falsy: 'nothing-else',
  locals: 'declared',
  firstIndex: 1,
};

const GDSCRIPT: HostRules = {
  family: 'gdscript',
  whole: 'i64',
  fraction: 'f64',
  dividesWhole: true,
  remainder: 'truncates',
  wraps: 'none',
  falsy: 'zero-and-empty',
  isStatic: false,
  typesConvert: true,
  locals: 'declared',
  fileIsClass: true,
  valuesAreImmutable: true,
  implicitThis: true,
  sharesObjects: true,
  plainArguments: 'copied',
  firstIndex: 0,
  indexesFromEnd: true,
  linkage: 'classes',
};

/** The code of Go, Java and WGSL is not lowered, so their rules are never consulted. */
export const RULES: Readonly<Record<HostLanguage, HostRules>> = {
  c: C,
  cpp: CPP,
  csharp: CSHARP,
  gdscript: GDSCRIPT,
  gdshader: GLSL,
  glsl: GLSL,
  go: C,
  hlsl: HLSL,
  java: CSHARP,
  lua: LUA,
  python: PYTHON,
  rust: RUST,
  shaderlab: HLSL,
  tsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  wgsl: GLSL,
};

export const rulesOf = ({ file }: Outline): HostRules => RULES[file.language];
