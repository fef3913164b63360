import type { HostLanguage } from '../../conventions/languages';
import type { NumberFormat } from '../../language/host-type';
import type { Span } from '../../language/span';
import type {
  Argument,
  BinaryNode,
  BooleanNode,
  CallNode,
  ConditionalNode,
  GroupNode,
  IndexNode,
  MemberNode,
  NameNode,
  NumberNode,
  SequenceNode,
  StringNode,
  UnaryNode,
} from '../../language/syntax';

// The one tree that every host language is lowered to. Any property may be a getter that lowers on first use, as long
// as it gives the same object each time. What a macro expands to has the span of the macro's use.

/** One version of a source file. */
export interface HostFile {
  readonly language: HostLanguage;
  readonly text: string;
  /** The top level, in order. Only scripts have more than declarations here. */
  readonly items: readonly HostStatement[];
  readonly imports: readonly Import[];
  /** A JavaScript file that imports or exports, and so runs in strict mode. */
  readonly isModule?: boolean;
  /** The branches of an `#if` that are not compiled. */
  readonly skipped?: readonly Span[];
  /** Set where a limit kept the code from being parsed. Any of its words may then be a name that it declares. */
  readonly unread?: { readonly reason: string; hasWord(word: string): boolean };
  /** What a macro without parameters stands for at an offset, for the comments that name it. */
  macroAt(name: string, offset: number): HostExpression | undefined;
}

export interface Import {
  readonly span: Span;
  /** As written, without quotes: `tuning.h`, `./level.js`, `terrain_tools`, `crate.physics`, `UnityEngine.Mathf`. */
  readonly source: string;
  /** An `#include`, or C#'s `using static`, as against a directive that opens a namespace or a module. */
  readonly form?: 'include' | 'static';
  /**
   * The names that it binds. `imported` is absent for the module as a whole, and `default` for a default export.
   * The list is absent where it brings in every name: `#include`, `using namespace`, `using static`, `import *`, `use a::*`.
   */
  readonly names?: readonly { readonly local: string; readonly imported?: string }[];
}

export interface TypeNode {
  readonly span: Span;
  /** Dotted, without qualifiers: `glm.vec3`, `unsigned int`. Empty for `auto` and `var`, and `?` where it is not understood. */
  readonly path: string;
  /** A number among them has its digits as its path. */
  readonly arguments?: readonly TypeNode[];
  /** What a C# tuple calls the item of this type. A tuple's path is `tuple`, and its items are its arguments. */
  readonly label?: string;
  readonly indirection?: 'reference' | 'pointer';
  /** What it holds or refers to cannot be changed through it: `const T`, `const T&`, `const T*`, Rust's `&T`. */
  readonly readOnly?: boolean;
  /** One entry for each dimension of an array, outermost first. */
  readonly lengths?: readonly (HostExpression | undefined)[];
}

// Expressions

/** An integer beyond 2^53 is lowered as an opaque node. */
export interface HostNumberNode extends NumberNode {
  /** Written without a point or an exponent. */
  readonly whole: boolean;
  /** Only where a suffix gives it, or the size of an integer does. */
  readonly format?: NumberFormat;
}

export interface HostArgument extends Argument<HostExpression> {
  readonly passing?: 'ref' | 'out';
  /** For `out float x` and `out var x`, whose value is then the name. */
  readonly declares?: TypeNode;
  /** A call that comes last in Lua, whose further results are further arguments. */
  readonly mayBeSeveral?: boolean;
}

/** Lua's `a:f(x)` is a call of the member `f`. A spread argument is an opaque node that `spreads`. */
export interface HostCallNode extends CallNode<HostExpression> {
  readonly args: readonly HostArgument[];
  readonly typeArguments?: readonly TypeNode[];
  /** Written with `new`. */
  readonly constructs?: boolean;
  /** Lua's colon, which makes the receiver the first argument of a function that is not `receiving`. */
  readonly passesReceiver?: boolean;
}

/** Arguments for a type that the context gives: `{1, 2}`, the `(1, 2)` of `vec2 v(1, 2)`, C#'s `new(1, 2)`. */
export interface ConstructNode {
  readonly kind: 'construct';
  readonly span: Span;
  /** Where the expression names it: `vec2{1, 2}`, `float[2](1., 2.)`, `new float[3]`, `default(T)`. */
  readonly type?: TypeNode;
  readonly args: readonly HostExpression[];
  readonly braces: boolean;
  /** C#'s `default`, which runs no constructor and no initialiser. */
  readonly isZeroed?: boolean;
}

/** Named fields: an object, table or dictionary, a struct literal, designated initialisers, an object initialiser. */
export interface RecordNode {
  readonly kind: 'record';
  readonly span: Span;
  readonly type?: TypeNode;
  /** Gives the other fields: Rust's `..base`, a leading spread, the `new T(…)` before an object initialiser. */
  readonly base?: HostExpression;
  /** The base is Rust's `default()`, which takes its type from the literal. */
  readonly hasDefaultBase?: boolean;
  readonly fields: readonly { readonly name: string; readonly value: HostExpression }[];
}

/** `++x` is `x += 1`, and `x++` is the same with `yieldsOld`. A `tuple` or `list` as the target destructures. */
export interface AssignNode {
  readonly kind: 'assign';
  readonly span: Span;
  readonly target: HostExpression;
  /** The `+` of `+=`. */
  readonly operator?: string;
  readonly value: HostExpression;
  readonly yieldsOld?: boolean;
  /** A member initialiser. If the member's name is `super`, a base's or the class's own, it calls another constructor. */
  readonly isInitialiser?: boolean;
}

/** One that converts. TypeScript's `as` and `!` are lowered to a group, and `reinterpret_cast` to an opaque node. */
export interface CastNode {
  readonly kind: 'cast';
  readonly span: Span;
  readonly type: TypeNode;
  readonly operand: HostExpression;
}

/** `&x`, `&mut x` and C#'s `ref x` outside an argument list; `*p`. */
export interface PointerNode {
  readonly kind: 'address' | 'dereference';
  readonly span: Span;
  readonly operand: HostExpression;
  /** Rust's `&x`. */
  readonly readOnly?: boolean;
}

export interface ClosureNode {
  readonly kind: 'closure';
  readonly span: Span;
  readonly function: FunctionDeclaration;
}

/** Rust's block. An `if` or `match` that gives a value is a `conditional` of these. */
export interface BlockExpressionNode {
  readonly kind: 'block-expression';
  readonly span: Span;
  readonly statements: readonly HostStatement[];
  readonly result?: HostExpression;
}

/** Rust's `a..b`, and Lua's numeric `for`. The `range(…)` of Python and GDScript stays a call. */
export interface RangeNode {
  readonly kind: 'range';
  readonly span: Span;
  readonly from: HostExpression;
  readonly to: HostExpression;
  readonly step?: HostExpression;
  readonly inclusive: boolean;
}

/** `null`, `nullptr`, `None`, `nil`, `undefined`. */
export interface NullNode {
  readonly kind: 'null';
  readonly span: Span;
}

/** What the file does not settle, such as the condition of an `#if`. Equal spellings have the same value. */
export interface UnresolvedNode {
  readonly kind: 'unresolved';
  readonly span: Span;
  readonly spelling: string;
  /** It decides whether some code is compiled. */
  readonly isCondition?: boolean;
}

/** What is not understood, broken syntax included. Its value is unknown, and so is all that it could have written. */
export interface OpaqueNode {
  readonly kind: 'opaque';
  readonly span: Span;
  /** Evaluated in order, once, as the arguments of an unknown call are: `await x`, `x is T`, an interpolated string. */
  readonly parts?: readonly HostExpression[];
  /** Set where it only reads its parts and runs no other code. */
  readonly harmless?: boolean;
  /** Every identifier in what was not lowered. Each variable among them may be read, written or kept. */
  readonly mentions?: readonly string[];
  /** Names that it declares, or may declare, in the enclosing block: a pattern's, or those of a broken statement. */
  readonly binds?: readonly NameNode[];
  /** It may hold a `return`, `break`, `continue` or `goto`, or is Rust's `?`. */
  readonly jumps?: boolean;
  /** As an argument or an item, it stands for any number of them. */
  readonly spreads?: boolean;
}

/**
 * `this` and `self` are the name `this`, and `base` and `super` the name `super`. Operators are spelled as in C (`&&`, `!`, `!=`),
 * with these besides: `**` (also Lua's `^`), `//`, `@`, `>>>`, `??`, `===`, `!==`, and `,` for the comma operator.
 */
export type HostExpression =
  | HostNumberNode
  | StringNode
  | BooleanNode
  | NameNode
  | MemberNode<HostExpression>
  | IndexNode<HostExpression>
  | HostCallNode
  | UnaryNode<HostExpression>
  | BinaryNode<HostExpression>
  | ConditionalNode<HostExpression>
  | GroupNode<HostExpression>
  | SequenceNode<HostExpression>
  | ConstructNode
  | RecordNode
  | AssignNode
  | CastNode
  | PointerNode
  | ClosureNode
  | BlockExpressionNode
  | RangeNode
  | NullNode
  | UnresolvedNode
  | OpaqueNode;

// Declarations

/** What a declaration binds. One that is not understood is `unknown`, with the names in it. */
export type Pattern =
  | NameNode
  | { readonly kind: 'items'; readonly span: Span; readonly items: readonly (Pattern | undefined)[] }
  | {
      readonly kind: 'fields';
      readonly span: Span;
      readonly fields: readonly { readonly name: string; readonly pattern: Pattern }[];
    }
  | { readonly kind: 'unknown'; readonly span: Span; readonly names: readonly NameNode[] };

export type Modifier =
  /** The name is never bound again: `const`, `constexpr`, `readonly`, `final`, a Rust `let` or `static` without `mut`. */
  | 'constant'
  /** C#'s `readonly`, which unlike `const` is set at run time, in order, and again by a constructor. */
  | 'readonly'
  /** The initialiser is `Object.freeze(…)` or `… as const`. */
  | 'frozen'
  | 'static'
  /** Code outside its class or module may use it: `public`, `protected`, `internal`, `export`, `pub`. */
  | 'public'
  /** An editor may override it: `[SerializeField]`, `UPROPERTY`, `@export`. */
  | 'serialized'
  /** Given its value from outside: `extern`, `uniform`, `in`, `varying`, `volatile`, a member of a `cbuffer` or uniform block. */
  | 'external'
  /** JavaScript's `var`, which belongs to the whole function. */
  | 'hoisted'
  /** A subclass may replace it: `virtual`, `override` without `final` or `sealed`, `abstract`, a trait's default method. */
  | 'virtual'
  /** It stands in a branch of an unresolved `#if` or `#[cfg]`, outside any function. */
  | 'conditional'
  /** It does more than its text says: `async`, a generator, a decorator, a field with a setter or getter, broken syntax in its head. */
  | 'indirect'
  /** A closure that copies the variables that it uses when it is made. */
  | 'copying'
  /** A function that does not see the `this` of the code around it, as any but an arrow function in JavaScript. */
  | 'unbound'
  /** A Lua function that is declared with a colon. */
  | 'receiving'
  /** C++'s `= default`. */
  | 'defaulted'
  /** An auto-property, which gives a copy of a struct. */
  | 'property'
  /** A C# extension method, whose first parameter is its receiver. */
  | 'extension'
  /** A default export. */
  | 'default';

/** One declarator: `float a, b;` is two. An auto-property is a variable too. Python has none but annotated names. */
export interface VariableDeclaration {
  readonly kind: 'variable';
  readonly span: Span;
  readonly pattern: Pattern;
  /** The class in `float Mover::speed = 1;`. */
  readonly owner?: string;
  /** GDScript's `:=` has a type with an empty path; its plain `=` has none. */
  readonly type?: TypeNode;
  readonly initialiser?: HostExpression;
  readonly modifiers: readonly Modifier[];
}

/** `self` is not listed. */
export interface ParameterNode {
  readonly span: Span;
  readonly pattern: Pattern;
  readonly type?: TypeNode;
  readonly initialiser?: HostExpression;
  /** `inout` is `ref`. */
  readonly passing?: 'ref' | 'out' | 'rest';
}

export interface FunctionDeclaration {
  readonly kind: 'function';
  readonly span: Span;
  /** An operator's is its symbol after `operator`, as in `operator+`. A closure's is empty. */
  readonly name: NameNode;
  /** The dotted class or table in `void Mover::Tick()`, `impl Mover` and `function Mover:tick()`. */
  readonly owner?: string;
  readonly role?: 'constructor' | 'getter' | 'setter';
  readonly typeParameters?: readonly string[];
  readonly parameters: readonly ParameterNode[];
  readonly result?: TypeNode;
  /** A member without `self` is `static`. `constant` is C++'s trailing `const` and Rust's `&self` or `self`. */
  readonly modifiers: readonly Modifier[];
  /** Absent for a prototype. Reading it must not lower the body. */
  readonly bodySpan?: Span;
  /**
   * Lowered on first use. An expression body or a tail expression is a `return`. A constructor's starts with its member
   * initialisers, as assignments of a `construct` to `this.name`. With a `goto` anywhere, it is one opaque statement.
   */
  readonly body?: BlockStatement;
  /** Frees the lowered body. The next use lowers it again, to equal nodes that are not the same objects. */
  releaseBody?(): void;
}

/** Also a struct, union, interface, trait or record. A GDScript file's top level stays the file's items. */
export interface ClassDeclaration {
  readonly kind: 'class';
  readonly span: Span;
  readonly name: NameNode;
  /** `struct` where C# copies it. */
  readonly form: 'class' | 'struct' | 'union';
  readonly bases: readonly TypeNode[];
  readonly typeParameters?: readonly string[];
  /** Other files may add members. */
  readonly partial?: boolean;
  readonly members: readonly HostStatement[];
  readonly modifiers: readonly Modifier[];
}

export interface EnumDeclaration {
  readonly kind: 'enum';
  readonly span: Span;
  /** Empty where it has none. */
  readonly name: NameNode;
  /** Its members are known only through its name. */
  readonly scoped: boolean;
  readonly members: readonly { readonly name: NameNode; readonly initialiser?: HostExpression }[];
  readonly modifiers: readonly Modifier[];
}

/** Also a Rust `mod`. The name is dotted, and empty for an anonymous namespace or an `extern "C"` block. */
export interface NamespaceDeclaration {
  readonly kind: 'namespace';
  readonly span: Span;
  readonly name: NameNode;
  readonly members: readonly HostStatement[];
}

/** `typedef`, `using A = B`, `type A = B`. */
export interface AliasDeclaration {
  readonly kind: 'alias';
  readonly span: Span;
  readonly name: NameNode;
  readonly type: TypeNode;
  readonly modifiers: readonly Modifier[];
}

export type Declaration =
  | VariableDeclaration
  | FunctionDeclaration
  | ClassDeclaration
  | EnumDeclaration
  | NamespaceDeclaration
  | AliasDeclaration;

// Statements

export interface BlockStatement {
  readonly kind: 'block';
  /** An indented block reaches over the comments that end it. */
  readonly span: Span;
  readonly statements: readonly HostStatement[];
  /** What it declares outlives it, as in a branch of an `#if`. */
  readonly unscoped?: boolean;
}

/** A statement that is not understood is an opaque node in one of these. */
export interface ExpressionStatement {
  readonly kind: 'expression';
  readonly span: Span;
  readonly expression: HostExpression;
}

export interface IfStatement {
  readonly kind: 'if';
  readonly span: Span;
  readonly condition: HostExpression;
  readonly whenTrue: HostStatement;
  readonly whenFalse?: HostStatement;
  /** The offset of the `else`, where that is not the start of `whenFalse`. */
  readonly elseStart?: number;
}

/** A `for` is a block of its initialiser and one of these. */
export interface LoopStatement {
  readonly kind: 'loop';
  readonly span: Span;
  readonly label?: string;
  readonly condition?: HostExpression;
  /** As in `do … while`. */
  readonly testsLast?: boolean;
  readonly step?: HostExpression;
  readonly body: HostStatement;
}

/** Over the items of a list or range. For keys, as in `for … in` of JavaScript, the source is an opaque node. */
export interface EachStatement {
  readonly kind: 'each';
  readonly span: Span;
  readonly label?: string;
  readonly pattern: Pattern;
  readonly type?: TypeNode;
  readonly source: HostExpression;
  readonly body: HostStatement;
}

export interface SwitchCase {
  /** Any may equal the subject. None for the default; a pattern or a guard is an opaque node. */
  readonly tests: readonly HostExpression[];
  readonly body: BlockStatement;
}

export interface SwitchStatement {
  readonly kind: 'switch';
  readonly span: Span;
  readonly subject: HostExpression;
  readonly cases: readonly SwitchCase[];
  /** As in C, where `break` leaves it. In a `match`, `break` belongs to the enclosing loop. */
  readonly fallsThrough: boolean;
  /** A case matches only a subject of its own type, so 1 does not match 1.0. */
  readonly comparesTypes?: boolean;
}

export interface ReturnStatement {
  readonly kind: 'return';
  readonly span: Span;
  /** Several values are a tuple. */
  readonly value?: HostExpression;
}

export interface JumpStatement {
  /** `throw` also stands for `raise`, `panic!` and `discard`. */
  readonly kind: 'break' | 'continue' | 'throw';
  readonly span: Span;
  readonly label?: string;
}

export interface TryStatement {
  readonly kind: 'try';
  readonly span: Span;
  readonly body: BlockStatement;
  /** Each starts with an opaque statement that binds what it catches. */
  readonly handlers: readonly BlockStatement[];
  /** Python's `else`, which runs after a body that raised nothing. */
  readonly otherwise?: BlockStatement;
  readonly finally?: BlockStatement;
}

/** Python's `global` and `nonlocal`. */
export interface OuterNamesStatement {
  readonly kind: 'outer-names';
  readonly span: Span;
  readonly names: readonly string[];
}

export type HostStatement =
  | Declaration
  | BlockStatement
  | ExpressionStatement
  | IfStatement
  | LoopStatement
  | EachStatement
  | SwitchStatement
  | ReturnStatement
  | JumpStatement
  | TryStatement
  | OuterNamesStatement;
